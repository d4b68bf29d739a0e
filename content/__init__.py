"""Variants, decks and languages, shipped as the package gofish_print_content."""
