"""Takes `Options` through every check to a finished document."""
