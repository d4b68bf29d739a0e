"""Finds the skill that a deck practises, and the tasks that content/practice.yaml sets for it."""

from collections.abc import Mapping

from gofish_print.built_in import content
from gofish_print.cards.kinds import BY_SOUND
from gofish_print.drawing.diagrams.clock import Clock
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.sheets.context import GameContext
from gofish_print.sheets.tasks.pairs import teaches_words, word_of

# One place on a page: the tasks that may fill it, the best first, each with its number of items.
Place = Mapping[str, int]


def skill_of(context: GameContext) -> str:
    """Return the name under which content/practice.yaml has the deck's tasks."""
    deck = context.deck
    if deck.is_ordinary_pack:
        return "playing cards"
    if deck.adds_up:
        return "sums"
    if deck.has_families:
        return "families"
    if deck.match in BY_SOUND:
        return "sounds"
    pictures = [card.face.picture for card in deck.cards]
    if deck.match == "time" or 2 * sum(isinstance(each, Clock) for each in pictures) >= len(
        pictures
    ):
        return "clocks"
    if deck.has_amounts:
        return "amounts" if any(isinstance(each, Diagram) for each in pictures) else "facts"
    if teaches_words(context):
        return _skill_with_words(context)
    return "pictures" if deck.is_wordless else "partners"


def _skill_with_words(context: GameContext) -> str:
    """Tell whether most of a deck's words have pictures, or most of its pictures have no words."""
    subjects = [word_of(context, book).subject for book in context.deck.distinct_sets]
    if 2 * sum(not each.text for each in subjects) > len(subjects):
        return "pictures"
    is_pictured = 2 * sum(bool(each.picture) for each in subjects) >= len(subjects)
    if is_pictured and context.deck.subject == "speech":
        return "speech"
    return "pictured words" if is_pictured else "spelling"


def places_for(context: GameContext, difficulty: str) -> list[Place]:
    """List the places on the page for this deck, level and difficulty, from the top."""
    places = _places(skill_of(context), context.level, difficulty)
    if "ask" in context.deck.dialogue and context.level > 1:
        return [*_places("own question", context.level, difficulty), places[0]]
    return places


def last_resort(context: GameContext) -> list[Place]:
    """Return the place for a deck that none of its skill's tasks suit."""
    return _places("any deck", context.level, "usual")


def _places(skill: str, level: int, difficulty: str) -> list[Place]:
    by_level = content("practice.yaml")[skill]
    nearest = max(each for each in by_level if int(each) <= level)
    return [
        {name: int(count) for name, count in each.items()} for each in by_level[nearest][difficulty]
    ]
