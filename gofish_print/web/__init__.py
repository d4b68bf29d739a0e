"""The doors for people with a browser: the embed snippet, the static site and the form."""
