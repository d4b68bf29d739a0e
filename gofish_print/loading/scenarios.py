"""A user's own position and asks, played by the engine."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from gofish_print.cards.deck import Card, take_books
from gofish_print.errors import Message, unknown
from gofish_print.files.schema import KeyPath, ListOf, MapOf, OneOf, Record, Text, YamlFile
from gofish_print.game.engine import Foul, Game, IllegalAskError
from gofish_print.game.log import Moment
from gofish_print.game.setup import Setup
from gofish_print.game.switches import PLAYERS
from gofish_print.limits import NAME_LENGTH, SCENARIO_ASKS
from gofish_print.source import Source

_NAME = Text(NAME_LENGTH, "expected.player")
_CARDS = ListOf(Text(200, "expected.card"), "expected.cards", 1000)
_ASK = Record(
    {"ask": _NAME, "for": Text(200, "expected.want")},
    "expected.ask",
    required=("ask", "for"),
)
SCENARIO = Record(
    {
        "hands": MapOf(_NAME, _CARDS, "expected.hands"),
        "pond": _CARDS,
        "other_cards": OneOf("pond", "gone"),
        "asks": ListOf(_ASK, "expected.asks", SCENARIO_ASKS),
    },
    "expected.scenario",
    required=("hands",),
)

_RANK_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King", "X": "Joker"}
_SUIT_SIGNS = str.maketrans("♠♥♦♣", "SHDC", " \ufe0f")


@dataclass(frozen=True)
class Scenario:
    names: tuple[str, ...]
    game: Game  # as it stands after the last ask
    moments: tuple[Moment, ...]


def read_scenario(source: Source, setup: Setup) -> Scenario:
    """Read a scenario file, lay out its cards and play its asks."""
    file = YamlFile(source)
    data = file.read(SCENARIO) or {}
    names = tuple(data.get("hands", ()))
    hands, pond = _lay_out(data, setup, file)
    asks = [
        (_seat(ask, names, ("asks", n), file), _want(ask, setup, ("asks", n), file))
        for n, ask in enumerate(data.get("asks", ()))
    ]
    file.raise_any()
    # With cards gone, even two players can run dry: play on the flow of a full table.
    game = Game(replace(setup, players=PLAYERS), hands, pond)
    moments = []
    for n, (target, want) in enumerate(asks):
        try:
            moments.append(game.watch(target, want))
        except IllegalAskError as error:
            raise source.error(
                _explain(error.foul, game, names, target, want), file.lines["asks", n]
            ) from None
    return Scenario(names, game, tuple(moments))


def scenario_seats(source: Source) -> int:
    """Count a scenario's players, and raise the faults that show without knowing the rules."""
    file = YamlFile(source)
    data = file.read(SCENARIO) or {}
    file.raise_any()
    return len(data["hands"])


def _lay_out(
    data: dict[str, Any], setup: Setup, file: YamlFile
) -> tuple[list[list[Card]], list[Card]]:
    """Return the hands and the pond that the file describes, and note any faults in them."""
    unused = list(setup.deck.cards)

    def take(codes: list[str | None] | None, path: KeyPath) -> list[Card]:
        """Take the named cards from those unused, and record a fault for any that is not there."""
        cards = []
        for n, written in enumerate(codes or ()):
            code = written and _spelled(written, setup.deck.by_name)
            if card := next((card for card in unused if card.name == code), None):
                unused.remove(card)
                cards.append(card)
            elif code:
                file.fault((*path, n), Message("scenarios.card_used_up", code=code))
            elif written:
                file.fault((*path, n), _not_in_deck(written, setup, exact=True))
        return cards

    hands = [take(codes, ("hands", name)) for name, codes in data.get("hands", {}).items()]
    pond = take(data.get("pond"), ("pond",))
    if hands and len(hands) not in setup.players:
        fewest, most = setup.players[0], setup.players[-1]
        problem = Message("scenarios.wrong_hands", fewest=fewest, most=most, hands=len(hands))
        file.fault(("hands",), problem)
    if file.faults:
        return hands, pond
    if data.get("other_cards") == "gone":
        spare = [card for cards in (*hands, pond) for card in cards]
        take_books(spare, tuple(spare))
        if spare:
            codes = [card.name for card in spare]
            file.fault(("other_cards",), Message("scenarios.stray_cards", codes=codes))
    else:
        pond += unused
    if not (pond or any(hands)):
        file.fault(("hands",), Message("scenarios.no_cards"))
    if pond and not setup.has_pond:
        file.fault(("pond",) if "pond" in data else ("hands",), Message("scenarios.no_pond"))
    return hands, pond


def _spelled(written: str, known: Iterable[str]) -> str | None:
    """Return the known code, rank or name that was meant, whatever its letter case."""
    spellings = {spelling.upper(): name for name, spelling in _RANK_NAMES.items() if name in known}
    spellings |= {name.upper(): name for name in known} | {name: name for name in known}
    guesses = (written, written.upper(), written.upper().translate(_SUIT_SIGNS))
    return next((spellings[guess] for guess in guesses if guess in spellings), None)


def _not_in_deck(written: str, setup: Setup, exact: bool) -> Message:
    """Word the fault that a text names no card of the deck or, unless `exact`, no rank."""
    known = setup.deck.by_name if exact else setup.askable
    if not setup.deck.has_suits:
        return unknown("card", written, known)
    if exact:
        return Message("scenarios.not_a_card", text=written)
    return Message("scenarios.not_a_rank", text=written, ranks=list(known))


def _seat(ask: dict[str, str] | None, names: tuple[str, ...], at: KeyPath, file: YamlFile) -> int:
    """Return the seat of the player whom an ask names, or else 0; an unknown name is a fault."""
    written = (ask or {}).get("ask")
    seat = written and _spelled(written, names)
    if written and names and not seat:
        file.fault((*at, "ask"), unknown("player", written, names))
    return names.index(seat) if seat else 0


def _want(ask: dict[str, str] | None, setup: Setup, at: KeyPath, file: YamlFile) -> str:
    """Return what an ask is for, or else ""; a card or rank that is not in the deck is a fault."""
    written, exact = (ask or {}).get("for"), setup.ask.names_one_card
    want = written and _spelled(written, setup.askable)
    if written and not want and setup.deck.match == "value":  # a set answers to each row's name
        code = _spelled(written, setup.deck.by_name)
        want = code and setup.deck.by_name[code].set_key
    if written and not want:
        file.fault((*at, "for"), _not_in_deck(written, setup, exact))
    return want or ""


def _explain(foul: Foul, game: Game, names: tuple[str, ...], target: int, want: str) -> Message:
    """Return the message that tells the user why an ask is against the rules."""
    player, key = names[game.player], game.setup.wanted(want).wanted_key
    needed = game.setup.deck.by_key[key][0].set_name
    laid = [card.name for book in game.books[game.player] for card in book if card.set_key == key]
    return Message(
        f"scenarios.{foul}",
        player=player,
        target=names[target],
        want=want,
        needed=_RANK_NAMES.get(needed, needed),
        targets=[names[seat] for seat in game.targets()],
        wants=game.wants(),
        laid=Message("scenarios.laid", player=player, codes=laid) if laid else None,
    )
