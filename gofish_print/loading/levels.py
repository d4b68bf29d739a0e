"""The levels that suit each age, from content/levels.yaml."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gofish_print.built_in import content
from gofish_print.cards.deck import Deck

USUAL_LEVEL = 2


class Level(NamedTuple):
    youngest: int
    oldest: int | None
    letter_height: int  # in millimetres
    task_type: int  # the points of the words in a practice task
    task_picture: int  # and the least millimetres of its pictures
    has_guide_lines: bool
    stages: Mapping[str, int | None]  # of its lesson, with their minutes
    pack: Sequence[str]


def level_for(deck: Deck) -> int:
    """Return the level that suits the deck's age, for use when none is chosen."""
    if not deck.age:
        return USUAL_LEVEL
    levels = content("levels.yaml")
    return max((int(n) for n in levels if int(levels[n]["youngest"]) <= deck.age), default=1)


def read_level(number: int, deck: Deck) -> Level:
    level = content("levels.yaml")[str(number)]
    lesson = level["playing_cards" if deck.is_ordinary_pack else "deck"]
    return Level(
        int(level["youngest"]),
        int(level["oldest"]) if "oldest" in level else None,
        int(level["letter_height"]),
        int(level["task_type"]),
        int(level["task_picture"]),
        "has_guide_lines" in level,
        {name: int(minutes) if minutes else None for name, minutes in lesson["stages"].items()},
        lesson["pack"],
    )
