"""Decks, their faces and the readers of lists. Nothing here knows of a game."""
