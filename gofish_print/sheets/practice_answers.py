"""The practice page again, filled in."""

from gofish_print.sheets.practice import build

__all__ = ["build"]
