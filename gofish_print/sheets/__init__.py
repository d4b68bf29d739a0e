"""Each sheet gathers finished sentences and pictures for the template of the same name."""
