"""A user's own position and asks, played by the engine."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from gofish_print.errors import quoted, unknown
from gofish_print.game.deck import Card, take_books
from gofish_print.game.engine import Foul, Game, IllegalAskError
from gofish_print.game.log import Moment
from gofish_print.game.rules import PLAYERS
from gofish_print.game.setup import Setup
from gofish_print.limits import NAME_LENGTH, SCENARIO_ASKS
from gofish_print.options import Source
from gofish_print.reading.shapes import Choice, KeyPath, ListOf, MapOf, Reading, Record, Text

_NAME = Text(NAME_LENGTH, "a player’s name")
_CARDS = ListOf(Text(200, "a card, such as 8S"), "a list of cards, such as [8S, QD]", 1000)
_ASK = Record(
    {"ask": _NAME, "for": Text(200, "what is asked for, such as 8")},
    "{ask: Eli, for: 8}",
    required=("ask", "for"),
)
SCENARIO = Record(
    {
        "hands": MapOf(_NAME, _CARDS, "each player’s cards, such as “Nora: [8S, QD]”"),
        "pond": _CARDS,
        "other_cards": Choice("pond", "gone"),
        "asks": ListOf(_ASK, "a list such as “- {ask: Eli, for: 8}”", SCENARIO_ASKS),
    },
    "“hands:” and “asks:”",
    required=("hands",),
)

_RANK_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
_SUIT_SIGNS = str.maketrans("♠♥♦♣", "SHDC", " \ufe0f")
_FOULS = {
    Foul.GAME_OVER: "The game is over before this ask. Remove it and those after it.",
    Foul.ASKED_SELF: "It is {player}’s own turn here, so {player} cannot be asked. {others}",
    Foul.ASKED_EMPTY_HAND: "{target} has no cards here and cannot be asked. {others}",
    Foul.NOT_BEGUN: "{player} holds no {needed}, and so may not ask for {want}. {wants}",
    Foul.ALREADY_HELD: "{player} already holds {want}. {wants}",
    Foul.ALREADY_LAID: "{want} is already laid down. {wants}",
}


@dataclass(frozen=True)
class Scenario:
    names: tuple[str, ...]
    game: Game  # as it stands after the last ask
    moments: tuple[Moment, ...]


def read_scenario(source: Source, setup: Setup) -> Scenario:
    reading = Reading(source)
    data = reading.read(SCENARIO) or {}
    names = tuple(data.get("hands", ()))
    hands, pond = _lay_out(data, setup, reading)
    asks = [
        (_seat(ask, names, ("asks", n), reading), _want(ask, setup, ("asks", n), reading))
        for n, ask in enumerate(data.get("asks", ()))
    ]
    reading.raise_any()
    # With cards gone, even two players can run dry: play on the flow of a full table.
    game = Game(replace(setup, players=PLAYERS), hands, pond)
    moments = []
    for n, (target, want) in enumerate(asks):
        try:
            moments.append(game.watch(target, want))
        except IllegalAskError as error:
            raise source.error(
                _explain(error.foul, game, names, target, want), reading.lines["asks", n]
            ) from None
    return Scenario(names, game, tuple(moments))


def check_scenario(source: Source) -> None:
    """Raises the faults that can be seen without knowing the rules."""
    reading = Reading(source)
    reading.read(SCENARIO)
    reading.raise_any()


def _lay_out(
    data: dict[str, Any], setup: Setup, reading: Reading
) -> tuple[list[list[Card]], list[Card]]:
    unused = list(setup.deck.cards)

    def take(codes: list[str | None] | None, path: KeyPath) -> list[Card]:
        cards = []
        for n, written in enumerate(codes or ()):
            code = written and _spelled(written, setup.deck.by_code)
            if card := next((card for card in unused if card.code == code), None):
                unused.remove(card)
                cards.append(card)
            elif code:
                reading.fault(
                    (*path, n), f"There is no {code} left in the deck. Name it less often."
                )
            elif written:
                reading.fault((*path, n), _not_in_deck(written, setup, exact=True))
        return cards

    hands = [take(codes, ("hands", name)) for name, codes in data.get("hands", {}).items()]
    pond = take(data.get("pond"), ("pond",))
    if hands and len(hands) not in setup.players:
        allowed = f"{setup.players[0]} to {setup.players[-1]}"
        reading.fault(("hands",), f"These rules need {allowed} hands, not {len(hands)}.")
    if reading.faults:
        return hands, pond
    if data.get("other_cards") == "gone":
        spare = [card for cards in (*hands, pond) for card in cards]
        take_books(spare, tuple(spare))
        if spare:
            reading.fault(
                ("other_cards",),
                f"With the other cards gone, {', '.join(map(repr, spare))} can never make a book. "
                "Name whole books, or write “other_cards: pond”.",
            )
    else:
        pond += unused
    if not (pond or any(hands)):
        reading.fault(("hands",), "No card is in play. Name some in the hands.")
    if pond and not setup.has_pond:
        reading.fault(
            ("pond",) if "pond" in data else ("hands",),
            "These rules deal every card, so there is no pond. Put all the cards in hands, or "
            "name whole books in the hands and write “other_cards: gone”.",
        )
    return hands, pond


def _spelled(written: str, known: Iterable[str]) -> str | None:
    """The code or rank that was meant, whatever its letter case."""
    spellings = {spelling.upper(): name for name, spelling in _RANK_NAMES.items() if name in known}
    spellings |= {name.upper(): name for name in known} | {name: name for name in known}
    guesses = (written, written.upper(), written.upper().translate(_SUIT_SIGNS))
    return next((spellings[guess] for guess in guesses if guess in spellings), None)


def _not_in_deck(written: str, setup: Setup, exact: bool) -> str:
    if setup.deck.kind != "standard":
        return unknown("card", written, setup.deck.by_code if exact else setup.deck.by_rank)
    if exact:
        return f"{quoted(written)} is not a card. Write a rank and a suit (S, H, D, C), as in 10H."
    return f"{quoted(written)} is not a rank. Write one of {', '.join(setup.deck.by_rank)}."


def _seat(ask: dict[str, str] | None, names: tuple[str, ...], at: KeyPath, reading: Reading) -> int:
    written = (ask or {}).get("ask")
    seat = written and _spelled(written, names)
    if written and names and not seat:
        reading.fault((*at, "ask"), unknown("player", written, names))
    return names.index(seat) if seat else 0


def _want(ask: dict[str, str] | None, setup: Setup, at: KeyPath, reading: Reading) -> str:
    written, exact = (ask or {}).get("for"), setup.rules.ask_for == "card"
    want = written and _spelled(written, setup.every_want)
    if written and not want:
        reading.fault((*at, "for"), _not_in_deck(written, setup, exact))
    return want or ""


def _explain(foul: Foul, game: Game, names: tuple[str, ...], target: int, want: str) -> str:
    player, needed = names[game.player], game.setup.rank_held(want)
    explanation = _FOULS[foul].format(
        player=player,
        target=names[target],
        want=want,
        needed=_RANK_NAMES.get(needed, needed),
        others=f"Ask {' or '.join(names[seat] for seat in game.targets())}.",
        wants=f"Ask for {' or '.join(game.wants())}.",
    )
    laid = [card.code for book in game.books[game.player] for card in book if card.rank == needed]
    if foul is Foul.NOT_BEGUN and laid:
        explanation += f" ({player} has already laid down {', '.join(laid)}.)"
    return explanation
