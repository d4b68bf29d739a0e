"""A one-page plan for the teacher."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.measuring import youngest_age
from gofish_print.cards.deck import JOKER, RANKS, Cards, sign_between
from gofish_print.cards.kinds import BY_SOUND
from gofish_print.game.flow import Step
from gofish_print.loading.levels import Stage
from gofish_print.options import RANGES
from gofish_print.sheets.components import copying
from gofish_print.sheets.components.small_cards import sample_ask
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.pack import in_the_pack
from gofish_print.sheets.tasks.practice_sets import hardest_sets
from gofish_print.text import instructions
from gofish_print.text.language import plain
from gofish_print.text.phrasebook import sentences
from gofish_print.words.homophones import alike_in_sound

_MOST_LISTED = 500  # letters of the deck's content
_MOST_DOUBTED = 3
_MOST_TAKEN_OUT = 120  # letters
_USUAL_TABLE, _SMALL_HAND = 4, 4
# Sheets whose use is worded as that of another.
_USED_LIKE = {
    "practice": "worksheet", "experiment": "worksheet",
    "practice-answers": "answers", "experiment-answers": "answers",
}  # fmt: skip
_FEW_BOOKS = 5  # with two of them taken out, too few would be left to play
_TAKING_TURNS = "SL.K.1a"  # a standard of kindergarten
_KINDERGARTEN_AGE = 5


class Activity(NamedTuple):
    """One stage of the lesson, with the fewest and the most minutes that it takes."""

    shortest: int
    longest: int
    text: Markup


def build(context: GameContext) -> Content:
    voice, setup, deck = context.voice, context.setup, context.deck
    own_deck, open_hands = not deck.is_ordinary_pack, setup.rules.hands.are_open
    translate, is_on_chance = partial(voice.translate, level=context.level), _is_on_chance(context)

    def those(section: str, **holds: object) -> list[Markup]:
        """Return the section's sentence for each name whose condition holds."""
        return [translate(f"lesson.{section}.{name}") for name in holds if holds[name]]

    stages, standards = _stages(context), _standards(context)
    could_name_cards = not setup.ask.names_one_card and deck.book_size > 2 and not deck.has_twins
    hides = not open_hands and "helped" not in context.age_group.stages
    spare = deck.book_count > _FEW_BOOKS
    easier_table = _for_an_easier_table(context)
    can_go_higher = context.level < RANGES["level"][1]
    lists = {
        "aims": [
            translate(voice.match_key("aim") or f"lesson.aim.{deck.topic}"),
            *those("aim", turns=context.level < 4, listen=not open_hands),
        ],
        "watch": those("watch", ask=True, honest=True, lucky=Step.SHOW in context.flow, books=True),
        "easier": [
            *filter(None, [easier_table]),
            *those(
                "easier",
                pairs=deck.splits_into_pairs,
                fewer=spare and not easier_table,
                open=hides or not spare,
            ),
        ],
        "harder": those(
            "harder",
            explain=context.level > 1,
            hide=not hides,
            exact=could_name_cards and hides,
            worksheet=can_go_higher and not own_deck,
            practice=own_deck and "harder" not in context.difficulties,
        ),
        "other_games": those(
            "also", memory=deck.book_size == 2, memory_of_twos=deck.book_size > 2, sorting=True
        ),
    }
    if is_on_chance:
        lists = {name: [translate(f"lesson.chance.{name}.{n}") for n in (1, 2)] for name in lists}
    values = {
        **lists,
        "facts": [
            _ages(context),
            voice.minutes(sum(s.shortest for s in stages), sum(s.longest for s in stages)),
        ],
        "aims_heading": translate("lesson.aims"),
        "copying": copying.heading(context),
        "to_copy": list(copying.to_copy(context)),
        "also_needed": sentences(
            _playing_cards_needed(context),
            copying.sharing(context),
            None
            if context.group_sizes or deck.has_suits
            else translate("copy.group_size", players=voice.span(setup.players)),
            translate("lesson.need.slides"),
        ),
        "why": instructions.why_they_match(voice),
        "content": _content(context) if own_deck else None,
        "warnings": [
            translate(
                "lesson.sound_alike", words=voice.listed([voice.quoted(word) for word in words])
            )
            for words in alike_in_sound(deck)
        ],
        "doubted": _doubted(context),
        "stages": [(voice.minutes(stage.shortest, stage.longest), stage.text) for stage in stages],
        "standards": standards,
        "standards_heading": translate(
            "lesson.standards" if all(text for _, text in standards) else "lesson.own_standards"
        ),
    }
    return Content(values)


def _is_on_chance(context: GameContext) -> bool:
    """Tell whether this level's lesson is the one about chance."""
    return "experiment" in context.age_group.sheets


def _ages(context: GameContext) -> Markup:
    voice, age = context.voice, context.age_group
    own = context.deck.age or 0
    if age.youngest < own <= (age.oldest or 0):  # so that the plan and the rules give one age
        return voice.translate("fact.ages", age=own)
    if not age.oldest:
        return voice.translate("fact.ages", age=age.youngest)
    return voice.translate(
        "fact.ages.between", ages=voice.span(range(age.youngest, age.oldest + 1))
    )


def _playing_cards_needed(context: GameContext) -> Markup | None:
    """Say how many playing cards are needed and which to take out, if the game uses them."""
    voice, deck = context.voice, context.deck
    if not deck.has_suits:
        return None
    sizes = context.group_sizes
    players = voice.span(range(sizes[-1], sizes[0] + 1) if sizes else context.setup.players)
    key = "lesson.need.decks" if context.groups > 1 else "lesson.need.deck"
    needed = voice.translate(key, count=len(deck.cards), players=players, groups=context.groups)
    ranks = [voice.phrase(f"rank.{rank}").form("many") for rank in RANKS if rank not in deck.ranks]
    ranks += [] if JOKER in deck.ranks else [voice.phrase(f"rank.{JOKER}").form("many")]
    return sentences(
        needed,
        voice.translate("lesson.need.take_out", cards=voice.listed(ranks)) if ranks else None,
        voice.translate("change.jokers") if JOKER in deck.ranks else None,
    )


def _stages(context: GameContext) -> list[Activity]:
    """List the lesson's activities for this level, adapted to the deck and the rules."""
    renamed = {"match": "name"} if context.deck.repeats_cards else {}
    stages = dict(context.age_group.stages)
    if context.setup.rules.hands.are_open and "open" in stages:  # then that is the real game
        of_both = [*stages.pop("open").sheets, *stages["hidden"].sheets]
        stages["hidden"], renamed["hidden"] = Stage(None, of_both), "game"
    voice, in_use = context.voice, [sheet.name for sheet in in_the_pack(context)]
    activities = []
    for name, (minutes, sheets) in stages.items():
        uses = (
            voice.translate(
                f"lesson.use.{_USED_LIKE.get(each, each)}",
                page=voice.translate(f"title.{each}"),
                level=context.level,
            )
            for each in sheets
            if each in in_use
        )
        text = sentences(_told(context, renamed.get(name, name)), *uses)
        activities.append(Activity(*((minutes, minutes) if minutes else context.minutes), text))
    return activities


def _for_an_easier_table(context: GameContext) -> Markup | None:
    """Name the cards that an easier table does without, and the deal that then suits it."""
    voice, deck = context.voice, context.deck
    hardest = hardest_sets(deck)
    faces = [
        min((card.face for card in book), key=lambda face: (not face.text, len(face.text)))
        for book in hardest
    ]
    if not faces or sum(len(face.text) for face in faces) > _MOST_TAKEN_OUT:
        return None
    names = [
        voice.quoted(book[0].set_name) if deck.has_families else voice.face_in_sentence(face)
        for book, face in zip(hardest, faces, strict=True)
    ]
    left = len(deck.cards) - sum(len(deck.by_key[book[0].set_key]) for book in hardest)
    players = max(context.group_sizes, default=min(_USUAL_TABLE, context.setup.players[-1]))
    hand = min(context.setup.hand_size(players), _SMALL_HAND, (left - 1) // players)
    take_out = voice.translate("lesson.easier.take_out", cards=voice.listed(names))
    is_dealt_less = context.setup.has_pond and hand < context.setup.hand_size(players)
    deal = voice.translate("change.deal", sizes=voice.translate("deal.each", count=hand))
    return sentences(take_out, deal if is_dealt_less else None)


def _told(context: GameContext, stage: str) -> Markup:
    """Return the instructions for one stage of the lesson.

    Some stages drill the deck's own question, with one of its cards.
    """
    voice, sample = context.voice, sample_ask(context)
    question = context.speech.question(context.setup.ask.want_for(sample.wanted), sample.held)
    held, wanted = voice.card(sample.held), voice.card(sample.wanted)
    told = voice.translate(
        f"lesson.stage.{stage}", level=context.level, card=held, question=question
    )
    finds = stage == "drill" and sample.held.face != sample.wanted.face
    return sentences(
        told, voice.translate("lesson.stage.drill.find", card=wanted) if finds else None
    )


def _content(context: GameContext) -> Markup:
    """List every set of the deck that is not in doubt, or as many as there is room for."""
    listed: list[Markup] = []
    deck, letters = context.deck, 0
    sets = [book for book in deck.distinct_sets if deck.doubted.isdisjoint(book)]
    if deck.match in BY_SOUND and not deck.has_shared_cards:  # any of whose rows may be one set
        sure = {card for book in sets for card in book}
        sets = [
            kin
            for cards in deck.by_key.values()
            if (kin := tuple(filter(sure.__contains__, cards)))
        ]
    for book in sets:
        entry = _entry(context, book)
        letters += len(plain(entry)) + 3
        if letters > _MOST_LISTED:
            break
        listed.append(entry)
    more = len(sets) - len(listed)
    between = context.voice.translate("list.semicolon", first="", last="")
    return sentences(
        (Markup(" ") if context.deck.topic == "pictures" else between).join(listed),
        context.voice.translate("lesson.more", count=more) if more else None,
    )


def _doubted(context: GameContext) -> Markup | None:
    """Name the first few sets that fail their check. No example or task has them."""
    deck, between = context.deck, context.voice.translate("list.semicolon", first="", last="")
    sets = [book for book in deck.distinct_sets if not deck.doubted.isdisjoint(book)]
    entries = [_entry(context, book) for book in sets[:_MOST_DOUBTED]]
    entries += [Markup("…")] if len(sets) > _MOST_DOUBTED else []
    return context.voice.translate("lesson.doubted", sets=between.join(entries)) if sets else None


def _entry(context: GameContext, book: Cards) -> Markup:
    """Write one set as an entry in the plan's list of sets."""
    voice = context.voice
    if context.deck.total:
        return voice.equation(book)
    faces = [voice.face(card.face) for card in book]
    has_a_name = book[0].set_name not in (
        "",
        *(card.face.one_line for card in context.deck.by_key[book[0].set_key]),
    )
    if context.deck.has_families or (context.deck.match in BY_SOUND and has_a_name):
        family = voice.user_text(book[0].set_name)
        return Markup("<b>{}</b> ({})").format(family, Markup(", ").join(faces))
    if len(faces) == 1:
        return faces[0]
    entry = Markup("<b>{}</b>").format(faces[0])
    for two, face in zip(pairwise(book), faces[1:], strict=True):
        entry += Markup("\xa0{}\xa0{}").format(sign_between(*two) or "–", face)
    return entry


def _standards(context: GameContext) -> list[tuple[str, Markup | None]]:
    """List the standards that the lesson meets, each with its words if they are known.

    They are the deck's own, or those on chance. Kindergarten may get one on taking turns too.
    """
    deck, messages = context.deck, context.language.messages
    codes = ["7.SP.C.6", "7.SP.C.7"] if _is_on_chance(context) else list(deck.standards)
    for_kindergarten = any(".K." in f".{code}" for code in codes)
    if deck.is_ordinary_pack:
        for_kindergarten = youngest_age(context.setup) <= _KINDERGARTEN_AGE
    is_in_english = context.voice.spoken.primary == "en"
    if for_kindergarten and is_in_english and context.level < 3 and _TAKING_TURNS not in codes:
        codes.append(_TAKING_TURNS)
    keys = {code: f"standard.{code}" for code in codes}
    return [
        (code, context.voice.translate(key) if key in messages else None)
        for code, key in keys.items()
    ]
