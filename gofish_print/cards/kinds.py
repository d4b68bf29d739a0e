"""The reasons why cards match, from content/matches.yaml."""

import re

from gofish_print.built_in import content

SAME = "same"  # copies of one card, for which there is nothing to work out
PARTNER = "partner"  # cards that go together, which is true of any list
RHYME, FIRST_SOUND = "rhyme", "first-sound"
BY_SOUND = (RHYME, FIRST_SOUND)


def kind_names() -> list[str]:
    """List the names of all the kinds of match, with that of identical cards first."""
    return [SAME, *content("matches.yaml")]


def declared(kind: str, key: str) -> str:
    """Return what content/matches.yaml says of a kind under this key, or an empty string."""
    return str(content("matches.yaml").get(kind, {}).get(key, ""))


def is_named_by(kind: str, heading: str) -> bool:
    """Tell whether a column's heading names the kind."""

    def has_one_of(key: str) -> bool:
        """Tell whether the heading has any word that the kind lists under this key."""
        words = content("matches.yaml")[kind].get(key, ())
        return any(re.search(rf"\b{each}\b", heading.casefold()) for each in words)

    return has_one_of("headings") and not has_one_of("unless")
