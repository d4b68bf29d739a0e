"""What a task is made from, and what it gives back. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple, TypeVar

from markupsafe import Markup

from gofish_print.built_in import content
from gofish_print.cards.deck import Cards, Deck
from gofish_print.cards.kinds import PARTNER
from gofish_print.options import DIFFICULTIES
from gofish_print.sheets.context import GameContext
from gofish_print.text.language import Value
from gofish_print.text.phrasebook import sentences

WIDTH = 186
FEWEST_ITEMS = 2

Candidate = TypeVar("Candidate")


class Piece(NamedTuple):
    """Something on a practice page that has its final size: a picture, a blank or a whole row."""

    macro: str  # in templates/components/tasks.html
    width: float
    height: float
    values: dict[str, Any]  # the macro's arguments


class Task(NamedTuple):
    """An instruction, and the rows of items beneath it."""

    instruction: Markup
    rows: Sequence[Piece]
    used: Sequence[Cards] = ()  # the sets that it shows or asks about
    has_answers: bool = True  # or else answers vary, or stand on the page, and there is no key
    is_plain_to_mark: bool = False  # as when a child circles the picture of a printed word
    direction: str | None = None  # that of the script which the child reads or writes in it


@dataclass(frozen=True)
class Practice:
    """The sets that one task may use, and how much of them it may take."""

    context: GameContext
    difficulty: str
    chance: Random
    sets: Sequence[Cards]  # those that no other task on the page shows
    all_sets: Sequence[Cards]
    count: int  # of the items that are wanted: questions, cards to sort or lines to write on
    share: int  # the most sets that it may use, so that the other tasks have some
    height: float
    zoom: float = 1  # of its pictures, where the page has room to spare

    @property
    def deck(self) -> Deck:
        return self.context.deck

    @property
    def level(self) -> int:
        return self.context.level

    @property
    def choices(self) -> int:
        """How many answers a child chooses from: two, three or four, by the difficulty."""
        return 2 + DIFFICULTIES.index(self.difficulty)

    @property
    def with_all_sets(self) -> "Practice":
        """The same, but with every set of the page, for the wrong answers to a question."""
        return replace(self, sets=self.all_sets)

    def take(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        """Take as many candidates, each from one set, as are wanted, or none if too few suit."""
        taken = list(islice(candidates, min(self.count, self.share)))
        return taken if len(taken) >= min(FEWEST_ITEMS, self.count) else []

    def translate(self, key: str, /, **arguments: Value) -> Markup:
        return self.context.voice.translate(key, **arguments)

    def about_the_match(self, part: str, usual: str) -> Markup:
        """Return an instruction that names why the cards match, in the teacher's words if any."""
        voice = self.context.voice
        if text := self.deck.match_text:
            own = voice.translate("book.own", text=voice.user_text(text))
            return sentences(own, voice.translate(usual))
        return sentences(self._columns(), voice.translate(voice.match_key(part) or usual))

    def _columns(self) -> Markup | None:
        """Name the two columns of a list of partners, if their headings say what they hold."""
        headings = [card.face.heading for card in self.deck.distinct_sets[0]]
        telling = {each.casefold() for each in headings} - {"", *content("headers.yaml")["sides"]}
        if self.deck.match != PARTNER or not len(headings) == len(telling) == 2:
            return None
        first, second = map(self.context.voice.user_text, headings)
        return self.translate("task.columns", first=first, second=second)
