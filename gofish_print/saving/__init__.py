"""A finished document, and how it is saved without harm to other files."""
