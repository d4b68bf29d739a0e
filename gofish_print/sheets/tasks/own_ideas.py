"""Tasks of drawing and free writing, whose answers vary from child to child."""

from collections.abc import Sequence

from markupsafe import Markup

from gofish_print.cards.deck import Cards
from gofish_print.cards.kinds import BY_SOUND, PARTNER
from gofish_print.sheets.components.tiles import Subject, subject_of
from gofish_print.sheets.tasks import blanks
from gofish_print.sheets.tasks.pairs import (
    can_be_added_to,
    members,
    pairs,
    pictured_words,
    word_of,
    words,
)
from gofish_print.sheets.tasks.pieces import GAP, column, grid, row, tiles
from gofish_print.sheets.tasks.task import WIDTH, Piece, Practice, Task
from gofish_print.text.scripts import direction

_WIDEST_WORD = 45  # mm
_MOST_WORDS_IN_A_TERM = 3
_OF_VOCABULARY = ("translation", "meaning", "opposite")  # kinds of match
_FULL_LINE = WIDTH - GAP - 1


def read_and_draw(practice: Practice) -> Task | None:
    """Have a child read a word and draw it."""
    if not (taken := practice.take(pictured_words(practice))):
        return None
    cues = tiles(practice, [word.subject.in_words for word in taken], widest=55)
    items = blanks.canvases(practice, cues, [word.subject for word in taken])
    return _task(
        practice.translate("task.draw"),
        grid(items, from_the_top=True),
        [word.book for word in taken],
    )


def write_a_sentence(practice: Practice) -> Task | None:
    """Have a child choose two of the deck's words for a sentence, on so many lines."""
    if practice.deck.is_wordless and not any(words(practice.with_all_sets)):
        return None
    lines = blanks.empty_lines(practice, practice.count, _FULL_LINE)
    return _task(practice.translate("task.sentence"), grid([lines]), [], practice.all_sets)


def use_in_a_sentence(practice: Practice) -> Task | None:
    """Have a child write a sentence with each of a few words."""
    found = [(word.book, word.subject.in_words) for word in words(practice)]
    if practice.deck.match in (*_OF_VOCABULARY, PARTNER):
        # Partners may be anything, such as letters and their names, so both must be words.
        found = [
            (pair.book, pair.answer)
            for pair in pairs(practice, is_for_writing=True)
            if practice.deck.match != PARTNER or _is_a_term(pair.prompt.text)
        ]
    taken = practice.take(each for each in found if _is_a_term(each[1].text))
    return _beside_lines(practice, "task.use", taken)


def _is_a_term(text: str) -> bool:
    """Tell whether a text is a word or two that could stand in a sentence, and no mere letter."""
    is_a_letter = len(text) == 1 and text.isascii()
    is_short = len(text.split()) <= _MOST_WORDS_IN_A_TERM and text[-1:] not in ".?!"
    return is_short and not is_a_letter and any(map(str.isalpha, text))


def write_about_pictures(practice: Practice) -> Task | None:
    """Have a child write a sentence about each of a few pictures."""
    return _beside_lines(practice, "task.describe", practice.take(_pictures(practice)))


def name_the_pictures(practice: Practice) -> Task | None:
    """Have a child write a name for each picture, in a deck that has no words."""
    if not (taken := practice.take(_pictures(practice))):
        return None
    width = blanks.line_width(practice, [], count=len(taken))
    cues = tiles(practice, [picture for _, picture in taken])
    items = [column(cue, blanks.empty_lines(practice, 1, width)) for cue in cues]
    return _task(practice.translate("task.name"), grid(items), [book for book, _ in taken])


def _pictures(practice: Practice) -> list[tuple[Cards, Subject]]:
    found = ((book, word_of(practice.context, book).subject) for book in practice.sets)
    return [(book, each.by_picture) for book, each in found if each.picture]


def add_one_more(practice: Practice) -> Task | None:
    """Have a child think of one more for a set: to draw if young, or else to write."""
    deck = practice.deck
    if deck.match not in BY_SOUND or deck.is_mixed:
        return None
    if not (books := practice.take(b for b in practice.sets if can_be_added_to(practice, b))):
        return None
    shown = [members(practice, book)[:2] for book in books]
    everything = iter(tiles(practice, [each for cards in shown for each in cards], _WIDEST_WORD))
    cues = [row(*(next(everything) for _ in cards)) for cards in shown]
    if deck.match == "first-sound" and practice.level < 3:
        items = blanks.canvases(practice, cues, [Subject()] * len(cues))
        return _task(
            practice.translate("task.draw.same_sound"), grid(items, from_the_top=True), books
        )
    width = blanks.line_width(practice, [], cues[0].width + GAP, len(cues))
    items = [row(cue, blanks.empty_lines(practice, 1, width)) for cue in cues]
    return _task(practice.translate(f"match.{deck.match}.add"), grid(items), books)


def draw_or_write(practice: Practice) -> Task | None:
    """Have a child show what a card brings to mind. It claims nothing, and so suits any deck."""
    books = list(practice.sets or practice.deck.distinct_sets)[: practice.count]
    cues = tiles(
        practice, [subject_of(practice.context, book[0]) for book in books], WIDTH / 2 - 2 * GAP
    )
    items = blanks.canvases(practice, cues, [Subject()] * len(cues))
    return _task(
        practice.translate("task.free", level=practice.level), grid(items, from_the_top=True), books
    )


def _beside_lines(
    practice: Practice, key: str, taken: Sequence[tuple[Cards, Subject]]
) -> Task | None:
    if not taken:
        return None
    cues = tiles(practice, [cue for _, cue in taken], _WIDEST_WORD)
    width = int(_FULL_LINE - cues[0].width - GAP)
    items = [row(cue, blanks.empty_lines(practice, 2, width)) for cue in cues]
    return _task(
        practice.translate(key, count=len(taken)), grid(items), [book for book, _ in taken]
    )


def _task(
    instruction: Markup, rows: Sequence[Piece], used: Sequence[Cards], about: Sequence[Cards] = ()
) -> Task:
    script = direction("".join(card.face.text for book in about or used for card in book))
    return Task(instruction, rows, used, has_answers=False, direction=script)
