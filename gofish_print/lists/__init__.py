"""Reads a teacher's list, in whatever form it was saved, into a deck."""
