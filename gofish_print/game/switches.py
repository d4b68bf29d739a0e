"""The switches that make one game of Go Fish differ from another. Each is declared here.

Files, `--rule`, `list`, the menus, the JSON Schemas and the tests' games all come from `SWITCHES`.
`Setup.matters` says where one can make no difference.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from gofish_print.cards.deck import RANKS
from gofish_print.files.schema import Either, Flag, MapOf, OneOf, Pattern, Schema, Whole
from gofish_print.game import answers
from gofish_print.game.asks import AskForCard, AskForRank, AskKind
from gofish_print.game.endings import ENDINGS, Ending, ending_named

PLAYERS = range(2, 9)
USUAL_MOST_PLAYERS = 6
SEATS = Whole(PLAYERS[0], PLAYERS[-1])
_CARDS = Whole(1, 25)
_RANK = "(a|ace|1|[2-9]|10|j|jack|q|queen|k|king)"

# (players, cards) in rising order: each hand size holds from that many players upward.
# With none, the whole deck is dealt.
HandSizes = tuple[tuple[int, int], ...]
_REFILLS = {refill.name: refill for refill in (answers.AS_DEALT, answers.TOP_UP)}


@dataclass(frozen=True)
class Switch:
    """A rule that can vary, with the question that it asks and the answers on offer."""

    question: str
    # The values on offer, as typed, each in plain words. The first is classic's.
    answers: Mapping[str, str]
    # All that may be typed, if that is more than the answers, and how it becomes a field of Rules.
    schema: Schema | None = None
    convert: Callable[[Any], Any] = lambda value: value
    # Whether the engine reads it, so that games that differ in it are measured apart.
    bears_on_play: bool = True
    # The answers that the tests combine with the other switches', if not all.
    samples: tuple[str, ...] = ()

    @property
    def default(self) -> str:
        """The first of the switch's answers, which is the classic rule."""
        return next(iter(self.answers))

    @property
    def accepted(self) -> Schema:
        """The schema of what may be typed for the switch: its own, or else one of its answers."""
        return self.schema or OneOf(*self.answers)

    def field(self) -> Any:
        """Return a dataclass field for `Rules` that carries this switch."""
        return field(metadata={"switch": self})


def _one_of(question: str, *offered: answers.Answer | AskKind, **details: Any) -> Any:
    """Return a field for `Rules` whose switch takes only the answers offered."""
    by_name = {answer.name: answer for answer in offered}
    described = {answer.name: answer.description for answer in offered}
    return Switch(question, described, convert=by_name.__getitem__, **details).field()


def _hand_sizes(deal: int | dict[int, int] | str) -> HandSizes:
    """Turn a typed deal into sorted pairs of players and hand size, or none for "all"."""
    if deal == "all":
        return ()
    return tuple(sorted(deal.items())) if isinstance(deal, dict) else ((PLAYERS[0], int(deal)),)


class Span(NamedTuple):
    """A run of ranks of playing cards, such as A to 9."""

    first: str
    last: str

    @property
    def ranks(self) -> tuple[str, ...]:
        """The ranks from the first to the last, both included."""
        return RANKS[RANKS.index(self.first) : RANKS.index(self.last) + 1]

    def __str__(self) -> str:
        return f"{self.first}-{self.last}"


def _span(typed: str) -> Span:
    """Parse a typed range of ranks, such as "2-10" or "ace to king", taking 1 for the ace."""
    words = re.findall(r"[a-z]+|\d+", typed.replace("to", " "))
    first, last = (word if word.isdecimal() else word[0].upper() for word in words)
    return Span("A" if first == "1" else first, "A" if last == "1" else last)


@dataclass(frozen=True)
class Rules:
    """The answer to every switch."""

    deal: HandSizes = Switch(
        "How many cards are dealt?",
        {
            "{2: 7, 4: 5}": "7 each, or 5 each to four or more players",
            "{2: 7, 3: 5}": "7 each, or 5 each to three or more players",
            "7": "7 each",
            "5": "5 each",
            "4": "4 each",
            "3": "3 each",
            "all": "The whole deck, so there is no pond",
        },
        schema=Either(_CARDS, MapOf(SEATS, _CARDS, "expected.hand_sizes"), OneOf("all")),
        convert=_hand_sizes,
        samples=("{2: 7, 4: 5}", "all"),
    ).field()

    first_player: answers.Answer = _one_of(
        "Who starts?", answers.YOUNGEST, answers.DEALERS_LEFT, bears_on_play=False
    )
    book: answers.BookKind = _one_of(
        "What do you collect?", answers.SETS, answers.PAIRS, answers.COLOR_PAIRS
    )
    ranks: Span = Switch(
        "Which playing cards are used?",
        {"A-K": "All of them", "A-9": "Ace to 9", "A-6": "Ace to 6", "2-9": "2 to 9"},
        schema=Pattern(rf"{_RANK}_?(_|–|to)_?{_RANK}", "expected.span"),
        convert=_span,
        samples=("A-K", "A-9"),
    ).field()

    jokers: bool = Switch(
        "Are the jokers used?",
        {"false": "No", "true": "Yes, as one more pair"},
        schema=Flag(),
    ).field()

    hands: answers.Hands = _one_of(
        "Who sees your cards?", answers.SECRET, answers.OPEN, bears_on_play=False
    )
    ask_whom: answers.Whom = _one_of("Whom may you ask?", answers.ANYONE, answers.ON_THE_LEFT)
    ask_for: AskKind = _one_of("What do you ask for?", AskForRank(), AskForCard())
    hand_over: answers.HandOver = _one_of(
        "How many matching cards are handed over?", answers.ALL_MATCHES, answers.ONE_MATCH
    )
    go_again: bool = Switch(
        "Does a catch earn another ask?",
        {"true": "Yes, ask again", "false": "No, the turn ends"},
        schema=Flag(),
    ).field()

    lucky_fish: bool = Switch(
        "Does drawing what you asked for earn another ask?",
        {"true": "Yes, show it and ask again", "false": "No, the turn ends"},
        schema=Flag(),
    ).field()

    next_player: answers.NextPlayer = _one_of(
        "Who goes next after “Go fish!”?", answers.TO_THE_LEFT, answers.WHO_WAS_ASKED
    )
    refill: answers.RefillRule = Switch(
        "When do you draw more cards?",
        {
            "1": "An empty hand draws one card",
            "3": "An empty hand draws three cards",
            "5": "An empty hand draws five cards",
            **{name: refill.description for name, refill in _REFILLS.items()},
        },
        schema=Either(_CARDS, OneOf(*_REFILLS)),
        convert=lambda typed: (
            _REFILLS.get(typed) or answers.RefillRule(str(typed), "", "change.refill", typed, False)
        ),
        samples=("1", "5", *_REFILLS),
    ).field()
    ending: Ending = Switch(
        "When does the game end?",
        {
            **{name: ending.description for name, ending in ENDINGS.items()},
            **{f"first_to_{n}": f"When someone has made {n} sets or pairs" for n in (3, 5)},
        },
        schema=Either(OneOf(*ENDINGS), Pattern(r"first_to_\d{1,4}", "expected.first_to")),
        convert=ending_named,
        samples=(*ENDINGS, "first_to_5"),
    ).field()

    def hand_size(self, players: int) -> int | None:
        """Return the number of cards dealt to each player, or None if the whole deck is dealt."""
        return next((cards for fewest, cards in self.deal[::-1] if fewest <= players), None)

    def typed(self, switch: str) -> str:
        """Return a switch's value as a user would write it."""
        value = getattr(self, switch)
        if switch == "deal":
            return str(dict(value) or "all")
        return str(value).lower() if isinstance(value, bool) else str(value)


SWITCHES: dict[str, Switch] = {each.name: each.metadata["switch"] for each in fields(Rules)}
