"""Computer players."""

from random import Random

from gofish_print.game.engine import Game

Ask = tuple[int, str]


def guess(game: Game, chance: Random) -> Ask:
    """Any legal ask, each as likely as the next."""
    return chance.choice(game.targets()), chance.choice(game.wants())


def play_out(game: Game, chance: Random) -> Game:
    while not game.winners:
        game.ask(*guess(game, chance))
    return game
