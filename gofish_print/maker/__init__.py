"""The Python side of the maker, whose page and scripts are in templates/maker."""
