"""A whole game as lines for a terminal."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from gofish_print.game.engine import Game
from gofish_print.text.language import plain
from gofish_print.text.phrasebook import sentences
from gofish_print.text.speech import Speech
from gofish_print.text.story import Storyteller
from gofish_print.text.voice import Voice


def narrate(game: Game, names: Sequence[str], voice: Voice) -> list[str]:
    """Tell a whole game as lines of plain text."""
    return [plain(line) for line in _lines(game, Storyteller(voice, names)) if line]


def _lines(game: Game, teller: Storyteller) -> Iterator[Markup]:
    """Yield the lines of a game's transcript: the hands, each ask and its outcome, and scores."""
    voice, names, speech = teller.voice, teller.names, Speech(teller.voice)
    for name, hand in zip(names, game.dealt, strict=True):
        yield voice.translate("play.hand", name=name, cards=" ".join(card.name for card in hand))
    yield teller.opening(game)
    askers = [move.player for move in game.moves] + [game.player]
    for number, move in enumerate(game.moves, 1):
        yield voice.translate(
            "play.ask",
            number=str(number),
            name=names[move.player],
            target=names[move.target],
            question=speech.question(move.want, move.held),
            reply=speech.reply(move),
        )
        winners = game.winners if number == len(game.moves) else ()
        told = teller.move(move, winners, askers[number])
        yield "    " + sentences(*(line.text for line in told))
    if game.winners and not game.moves:
        yield sentences(voice.translate("story.over"), teller.result(game.winners))
    for name, books in zip(names, game.books, strict=True):
        yield voice.translate("story.score", name=name, count=len(books))
