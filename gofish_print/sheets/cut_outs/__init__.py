"""The layout of cards to cut out, at their true size."""
