"""Checks a user's SVG picture, and rewrites it with nothing hidden in it."""
