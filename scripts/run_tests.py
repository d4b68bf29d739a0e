"""Sets up what is missing, then runs pytest with the arguments given, such as --quick."""

from bootstrap import ROOT, run_module, set_up

set_up(for_tests=True)
run_module("pytest", ROOT)
