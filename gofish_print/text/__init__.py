"""This package puts the game into a language’s sentences."""
