"""The static site, and the snippets that embed its sheets."""
