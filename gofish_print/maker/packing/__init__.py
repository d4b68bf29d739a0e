"""Packs the maker, with Python itself, to run in a browser with no server."""
