"""The one check that a position which a page shows can arise under the rules that it prints."""

from gofish_print.game.engine import Game, IllegalAskError
from gofish_print.game.setup import Setup


class ImpossiblePositionError(Exception):
    """A position cannot arise under its rules. This is a bug, and never the user's mistake."""


def check_arises(game: Game, setup: Setup) -> None:
    """Raise `ImpossiblePositionError` unless the game can arise under these rules.

    It deals the same cards afresh and makes the same asks, which must lead to the same table.
    """
    players, hands = len(game.dealt), game.dealt
    rounds = range(max(map(len, hands)))
    cards = [*(hand[n] for n in rounds for hand in hands if n < len(hand)), *game.dealt_pond]
    is_whole = len(cards) == len(setup.deck.cards) and set(cards) == set(setup.deck.cards)
    if players not in setup.players or not is_whole:
        raise ImpossiblePositionError("It has other cards or players.")
    again = Game.deal_from(setup, players, cards)
    try:
        for move in game.moves:
            again.ask(move.target, move.want)
    except IllegalAskError as error:
        raise ImpossiblePositionError(f"It takes an ask that is a foul: {error.foul}.") from None
    if (again.moves, again.table()) != (game.moves, game.table()):
        raise ImpossiblePositionError("Its cards and asks lead elsewhere.")
