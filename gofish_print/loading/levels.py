"""The levels that suit each age, from content/levels.yaml."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gofish_print.built_in import content
from gofish_print.cards.deck import Deck
from gofish_print.game.switches import PLAYERS
from gofish_print.loading.variants import Layer, Origin, Setting
from gofish_print.options import Options

USUAL_LEVEL = 2


class Stage(NamedTuple):
    """One stage of a lesson."""

    minutes: int | None  # or None if it takes as long as a game
    sheets: Sequence[str]  # those that are first used in it


class Level(NamedTuple):
    youngest: int
    oldest: int | None
    letter_height: int  # in millimetres
    task_type: int  # the points of the words in a practice task
    task_picture: int  # and the least millimetres of its pictures
    has_guide_lines: bool
    stages: Mapping[str, Stage]  # of its lesson

    @property
    def sheets(self) -> list[str]:
        """The names of the sheets that its lesson uses."""
        return [name for stage in self.stages.values() for name in stage.sheets]


def level_for(deck: Deck) -> int:
    """Return the level that suits the deck's age, for use when none is chosen."""
    if not deck.age:
        return USUAL_LEVEL
    levels = content("levels.yaml")
    return max((int(n) for n in levels if int(levels[n]["youngest"]) <= deck.age), default=1)


def with_small_hands(decks_own: Sequence[Layer], deck: Deck, options: Options) -> Sequence[Layer]:
    """Add the deal that the youngest can hold beneath a deck's own rules, if they are to play it.

    A game or a scenario that was chosen keeps its own deal.
    """
    is_chosen = options.variants or options.scenario or any(each.preset for each in decks_own)
    level = content("levels.yaml").get(str(options.level or level_for(deck)), {})
    if is_chosen or deck.is_ordinary_pack or "deal" not in level:
        return decks_own
    deal = ((PLAYERS[0], int(level["deal"])),)
    small_hands = Layer((Setting("deal", deal, Origin("", option="deck")),), is_a_change=False)
    return [small_hands, *decks_own]


def read_level(number: int, deck: Deck) -> Level:
    """Read a level from content/levels.yaml. The deck only decides which lesson it has."""
    level = content("levels.yaml")[str(number)]
    lesson = level["playing_cards" if deck.is_ordinary_pack else "deck"]
    return Level(
        int(level["youngest"]),
        int(level["oldest"]) if "oldest" in level else None,
        int(level["letter_height"]),
        int(level["task_type"]),
        int(level["task_picture"]),
        "has_guide_lines" in level,
        {
            name: Stage(int(each["minutes"]) if "minutes" in each else None, each.get("uses", ()))
            for name, each in lesson.items()
        },
    )
