"""Builds a deck from the rows of a list, and works out why its cards match."""
