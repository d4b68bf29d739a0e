"""The experiment again, with what can be known beforehand filled in."""

from gofish_print.sheets.experiment import build

__all__ = ["build"]
