"""The code that turns assembled sheets into files."""
