"""The answers to the switches. Code reads what an answer means, and never asks which one it is.

No field has a default, so a new answer cannot pass for an old one. A `…_key` names a message.
"""

from collections.abc import Callable
from dataclasses import dataclass

from gofish_print.cards.deck import Deck


@dataclass(frozen=True)
class Answer:
    name: str  # as it is typed
    description: str
    change_key: str  # how it differs from classic

    def __str__(self) -> str:
        return self.name


YOUNGEST = Answer("youngest", "The youngest player", "")
DEALERS_LEFT = Answer("dealers_left", "The player on the dealer’s left", "change.first_player")


@dataclass(frozen=True)
class BookKind(Answer):
    cards: Callable[[Deck], Deck]  # the same cards, with the recipes of such books
    size: int | None  # if it is not that of the deck's sets
    by_color: bool
    whole_pack_key: str | None  # what such a book is, if all thirteen ranks make it shorter to say


SETS = BookKind(
    "set", "Whole sets, such as four 9s", "", lambda deck: deck, None, False, "book.standard"
)
PAIRS = BookKind(
    "pair", "Pairs, such as two 9s", "change.book", Deck.in_pairs, 2, False, "book.pair"
)
COLOR_PAIRS = BookKind(
    "color_pair",
    "Pairs of one color, such as the two red 9s",
    "change.color_pair",
    Deck.in_color_pairs,
    2,
    True,
    None,
)


@dataclass(frozen=True)
class Hands(Answer):
    are_open: bool


SECRET = Hands("secret", "Only you", "", are_open=False)
OPEN = Hands("open", "Everyone: they lie face up", "change.hands", are_open=True)


@dataclass(frozen=True)
class Whom(Answer):
    """A rule on whom a player may ask.

    Once the pond is empty anyone may be asked, or most games would never end.
    """

    # Who may be asked, of the others who have cards, counting from the asker's left. None is all.
    place: int | None
    child: str  # who stands for them in a picture
    brief_key: str | None
    leeway_key: str | None  # what to do if they have no cards
    again_key: str


ANYONE = Whom("anyone", "Any player", "", None, "asked", None, None, "turn.again")
ON_THE_LEFT = Whom(
    "left",
    "Only the player on your left",
    "change.ask_whom",
    0,
    "left",
    "brief.left",
    "turn.whom.leeway",
    "turn.again.left",
)


@dataclass(frozen=True)
class HandOver(Answer):
    most: int | None


ALL_MATCHES = HandOver("all", "All of them", "", most=None)
ONE_MATCH = HandOver("one", "Only one", "change.hand_over", most=1)


@dataclass(frozen=True)
class NextPlayer(Answer):
    seat: Callable[[int, int], int]  # from the asker's and that of who was asked
    story_key: str


TO_THE_LEFT = NextPlayer(
    "left", "The player on the left", "", lambda asker, _: asker + 1, "story.next"
)
WHO_WAS_ASKED = NextPlayer(
    "asked",
    "The player who was asked",
    "change.next_player",
    lambda _, asked: asked,
    "story.next_asked",
)


@dataclass(frozen=True)
class RefillRule(Answer):
    cards: int | None  # None for as many as were dealt
    tops_up: bool  # or else it waits for a hand to be empty


AS_DEALT = RefillRule(
    "deal", "An empty hand draws as many as were dealt", "change.refill", None, False
)
TOP_UP = RefillRule(
    "top_up", "Before each ask, up to as many as were dealt", "change.top_up", None, True
)
