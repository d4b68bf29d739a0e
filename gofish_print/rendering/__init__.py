"""Turns assembled sheets into files."""
