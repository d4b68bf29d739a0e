"""Puts the game into a language’s sentences."""
