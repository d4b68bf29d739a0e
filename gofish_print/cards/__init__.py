"""Decks, their cards and the cards' faces. Nothing here knows of a game."""
