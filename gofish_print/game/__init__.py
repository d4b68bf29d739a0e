"""The game itself: no input, no output and no words for a page."""
