"""A one-page plan for the teacher."""

from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.measuring import youngest_age
from gofish_print.cards.deck import JOKER, RANKS, Cards, sign_between
from gofish_print.cards.sounds import alike_in_sound
from gofish_print.game.flow import Step
from gofish_print.options import RANGES
from gofish_print.sheets.catalog import pack
from gofish_print.sheets.components.small_cards import sample_ask
from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import instructions
from gofish_print.text.language import plain
from gofish_print.text.phrasebook import sentences

_MINUTES = {
    "match": 5,
    "name": 5,
    "drill": 5,
    "show": 5,
    "open": 10,
    "worksheet": 10,
    "practice": 10,
}
_MOST_LISTED = 700  # letters of the deck's content
_TAKING_TURNS = "SL.K.1a"  # a standard of kindergarten
_KINDERGARTEN_AGE = 5


class Stage(NamedTuple):
    shortest: int
    longest: int
    text: Markup


def build(context: GameContext) -> Content:
    voice, setup, deck = context.voice, context.setup, context.deck
    say, own_deck, open_hands = voice.say, deck.kind != "standard", setup.rules.hands.are_open

    def those(section: str, **holds: bool) -> list[Markup]:
        return [say(f"lesson.{section}.{name}") for name in holds if holds[name]]

    stages = _stages(context)
    could_name_cards = not setup.ask.names_one_card and deck.book_size > 2 and not deck.has_twins
    can_go_higher = context.level < RANGES["level"][1]
    standards = _standards(context)
    values = {
        "facts": [voice.minutes(sum(s.shortest for s in stages), sum(s.longest for s in stages))],
        "aims": [
            say(voice.match_key("aim") or f"lesson.aim.{deck.topic}"),
            *those("aim", turns=True, listen=not open_hands),
        ],
        "materials": [
            _cards_needed(context),
            *those("need", sheets=not own_deck, worksheet=not own_deck),
            *those(
                "need", rules=own_deck, practice=own_deck, recording="recording" in pack(context)
            ),
        ],
        "content": _content(context) if own_deck else None,
        "warnings": [
            say("lesson.sound_alike", words=voice.listed([voice.quoted(word) for word in words]))
            for words in alike_in_sound(deck)
        ],
        "stages": [(voice.minutes(stage.shortest, stage.longest), stage.text) for stage in stages],
        "watch": those("watch", ask=True, honest=True, lucky=Step.SHOW in context.flow, books=True),
        "easier": those("easier", pairs=deck.splits_into_pairs, fewer=True, open=not open_hands),
        "harder": those(
            "harder",
            explain=True,
            hide=open_hands,
            exact=could_name_cards and not open_hands,
            worksheet=can_go_higher and not own_deck,
            practice=can_go_higher and own_deck,
        ),
        "other_games": those(
            "also", memory=deck.book_size == 2, memory_of_twos=deck.book_size > 2, sorting=True
        ),
        "standards": standards,
        "standards_heading": say(
            "lesson.standards" if all(text for _, text in standards) else "lesson.own_standards"
        ),
    }
    return Content(values)


def _cards_needed(context: GameContext) -> Markup:
    voice, deck = context.voice, context.deck
    players = voice.span(context.setup.players)
    needed = voice.say("lesson.need.deck", count=len(deck.cards), players=players)
    if not deck.has_suits:
        return needed
    ranks = [voice.phrase(f"rank.{rank}").form("many") for rank in RANKS if rank not in deck.ranks]
    ranks += [] if JOKER in deck.ranks else [voice.phrase(f"rank.{JOKER}").form("many")]
    return sentences(
        needed,
        voice.say("lesson.need.take_out", cards=voice.listed(ranks)) if ranks else None,
        voice.say("change.jokers") if JOKER in deck.ranks else None,
    )


def _stages(context: GameContext) -> list[Stage]:
    """From level 3 the players are old enough to skip a game with open hands."""
    open_hands = context.setup.rules.hands.are_open
    names = ["name" if context.deck.kind == "copies" else "match", "show"]
    if context.deck.kind != "standard":
        names.insert(1, "drill")
    if context.level < 3 and not open_hands:
        names.append("open")
    names.append("game" if open_hands or context.level >= 3 else "hidden")
    names.append("worksheet" if context.deck.kind == "standard" else "practice")
    stages = []
    for name in names:
        minutes = (_MINUTES[name], _MINUTES[name]) if name in _MINUTES else context.minutes
        text = _drill(context) if name == "drill" else context.voice.say(f"lesson.stage.{name}")
        stages.append(Stage(*minutes, text))
    return stages


def _drill(context: GameContext) -> Markup:
    voice, sample = context.voice, sample_ask(context)
    want = context.setup.ask.want_for(sample.wanted)
    drill = voice.say(
        "lesson.stage.drill",
        card=voice.card(sample.held),
        question=context.speech.question(want, sample.held),
    )
    finding = voice.say("lesson.stage.drill.find", card=voice.card(sample.wanted))
    return sentences(drill, finding if sample.held.face != sample.wanted.face else None)


def _content(context: GameContext) -> Markup:
    """Every set, or as many as there is room for."""
    listed: list[Markup] = []
    sets, letters = context.deck.distinct_sets, 0
    for book in sets:
        entry = _entry(context, book)
        letters += len(plain(entry)) + 3
        if letters > _MOST_LISTED:
            break
        listed.append(entry)
    more = len(sets) - len(listed)
    return sentences(
        instructions.why_they_match(context.voice),
        Markup(" " if context.deck.topic == "pictures" else "; ").join(listed),
        context.voice.say("lesson.more", count=more) if more else None,
    )


def _entry(context: GameContext, book: Cards) -> Markup:
    voice = context.voice
    if context.deck.total:
        return voice.equation(book)
    faces = [voice.face(card.face) for card in book]
    if context.deck.kind == "families":
        return Markup("<b>{}</b> ({})").format(
            voice.written(book[0].rank), Markup(", ").join(faces)
        )
    if len(faces) == 1:
        return faces[0]
    entry = Markup("<b>{}</b>").format(faces[0])
    for two, face in zip(pairwise(book), faces[1:], strict=True):
        entry += Markup("\xa0{} {}").format(sign_between(*two) or "–", face)
    return entry


def _standards(context: GameContext) -> list[tuple[str, Markup | None]]:
    """The deck's own, each with its words if it is one that we know."""
    deck, messages = context.deck, context.language.messages
    codes = list(deck.standards)
    for_kindergarten = any(".K." in f".{code}" for code in codes)
    if deck.kind == "standard":
        for_kindergarten = context.level < 3 and youngest_age(context.setup) <= _KINDERGARTEN_AGE
    if for_kindergarten and _TAKING_TURNS not in codes:
        codes.append(_TAKING_TURNS)
    keys = {code: f"standard.{code}" for code in codes}
    return [
        (code, context.voice.say(key) if key in messages else None) for code, key in keys.items()
    ]
