"""Variants, decks, scenarios and languages, from files and options to checked values."""
