"""The kinds of practice task. Each gives None for a deck that it does not suit."""
