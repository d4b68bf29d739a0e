"""Shapes and geometry. Words are never drawn: they are set in HTML beside the shapes."""
