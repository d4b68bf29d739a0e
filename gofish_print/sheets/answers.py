"""The worksheet again, with its answers marked."""

from gofish_print.sheets.worksheet import build

__all__ = ["build"]
