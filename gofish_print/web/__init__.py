"""The page rendering, styles and sample cards that the static site and the maker share."""
