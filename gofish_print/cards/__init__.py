"""Decks and their faces. Nothing here knows of a game."""
