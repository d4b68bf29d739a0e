"""Sets up what is missing, then runs gofish-print with the arguments given."""

from bootstrap import run_module, set_up

set_up(for_tests=False)
run_module("gofish_print")
