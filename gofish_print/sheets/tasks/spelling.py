"""Tasks in which a child traces or spells the deck's words."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from math import ceil

from gofish_print.sheets.components.tiles import Subject, subject_of
from gofish_print.sheets.tasks import blanks
from gofish_print.sheets.tasks.pairs import (
    Word,
    is_drawn_only_once,
    pairs,
    pictured_words,
    teaches_words,
    words,
)
from gofish_print.sheets.tasks.pieces import GAP, column, grid, row, tiles
from gofish_print.sheets.tasks.task import WIDTH, Piece, Practice, Task
from gofish_print.text.scripts import direction

_LONGEST_TO_TRACE = 6  # letters
_MOST_BOXES, _LONGEST_TO_MISTAKE = 14, 6
_SHARE_MISSING = {1: 0.2, 2: 0.4, 3: 0.5, 4: 0.6}  # of the letters after the first, by level
_WIDEST_MODEL = 62  # mm
_CHECK_BOX = Piece("check_box", 8, 8, {})
_CONSONANTS = re.compile(r"[b-df-hj-np-tv-xz]{1,3}", re.IGNORECASE)


def trace(practice: Practice) -> Task | None:
    """Have a child trace a few short words, each beside its picture if it has one."""
    found = words(practice) if teaches_words(practice.context) else _words_being_learned(practice)
    short = (word for word in found if len(word.text) <= _LONGEST_TO_TRACE)
    taken = practice.take(word for word in short if blanks.can_be_written(practice, word.text))
    if not taken:
        return None
    texts = [word.text for word in taken]
    is_pictured = all(word.subject.picture for word in taken)
    cues = tiles(practice, [word.subject.by_picture for word in taken]) if is_pictured else []
    beside = cues[0].width + GAP if cues else 0
    lines = blanks.lines_for(practice, texts, blanks.line_width(practice, texts, beside), "traced")
    items = list(map(row, cues, lines)) if cues else lines
    return _task(practice, "task.trace_only", grid(items), taken, has_answers=False)


def _words_being_learned(practice: Practice) -> Iterator[Word]:
    """Yield each set's answer, with its own picture or else with a picture that is its match."""
    for pair in pairs(practice, is_for_writing=True):
        cards = (subject_of(practice.context, card) for card in pair.book)
        own = next((each for each in cards if each.text == pair.answer.text), pair.answer)
        is_its_picture = pair.prompt.picture and not pair.prompt.text and not own.picture
        yield Word(pair.book, pair.prompt._replace(text=own.text) if is_its_picture else own)


def trace_and_write(practice: Practice) -> Task | None:
    """Have a child read a word, trace it, and write it."""
    width = int((WIDTH - _WIDEST_MODEL) / 2 - 2 * GAP)
    taken = practice.take(w for w in words(practice) if blanks.fits_a_line(practice, w.text, width))
    if not taken:
        return None
    texts = [word.text for word in taken]
    models = tiles(practice, [word.subject.in_words for word in taken], _WIDEST_MODEL)
    width = int((WIDTH - models[0].width) / 2 - 2 * GAP)
    traced = blanks.lines_for(practice, texts, width, "traced")
    items = list(map(row, models, traced, blanks.lines_for(practice, texts, width)))
    return _task(practice, "task.trace", grid(items), taken, has_answers=False)


def look_cover_write(practice: Practice) -> Task | None:
    """Have a child look at a word, cover it, write it and check it."""
    beside = _WIDEST_MODEL + _CHECK_BOX.width + 3 * GAP
    taken = practice.take(
        w for w in words(practice) if blanks.can_be_written(practice, w.text, WIDTH - beside)
    )
    if not taken:
        return None
    texts = [word.text for word in taken]
    models = tiles(practice, [word.subject.in_words for word in taken], _WIDEST_MODEL)
    width = blanks.line_width(practice, texts, models[0].width + _CHECK_BOX.width + 2 * GAP)
    lines = blanks.lines_for(practice, texts, width)
    items = [row(model, line, _CHECK_BOX) for model, line in zip(models, lines, strict=True)]
    return _task(practice, "task.cover", grid(items), taken, has_answers=False)


def missing_letter(practice: Practice) -> Task | None:
    """Have a child supply the start of each picture's word, or its end if they all start alike."""
    taken = _in_boxes(practice)
    starts = {"".join(word.text[place] for place in _start(word.text)) for word in taken}
    missing = _start if len(starts) > 1 else _end
    return _with_boxes(practice, "task.letter", taken, missing)


def letter_boxes(practice: Practice) -> Task | None:
    """Have a child spell each picture's word, with a box for each letter."""
    singular = [book for book in practice.sets if not is_drawn_only_once(practice, book)]
    taken = _in_boxes(replace(practice, sets=singular))
    return _with_boxes(practice, "task.boxes", taken, lambda text: range(len(text)))


def _in_boxes(practice: Practice) -> list[Word]:
    return practice.take(
        word
        for word in pictured_words(practice)
        if blanks.has_separate_letters(word.text) and len(word.text) <= _MOST_BOXES
    )


def _start(text: str) -> range:
    """Return the places of the consonants that start a text's last word, or of its first letter."""
    start = text.rfind(" ") + 1
    consonants = _CONSONANTS.match(text, start)
    return range(start, consonants.end() if consonants else start + 1)


def _end(text: str) -> range:
    """Return the places of the consonants that end a text, or of its last letter."""
    consonants = _CONSONANTS.match(text[:0:-1])
    return range(len(text) - (consonants.end() if consonants else 1), len(text))


def _with_boxes(
    practice: Practice, key: str, taken: list[Word], missing: Callable[[str], range]
) -> Task | None:
    if not taken:
        return None
    pictures = tiles(practice, [word.subject.by_picture for word in taken])
    boxes = (blanks.letter_boxes(practice, word.text, missing(word.text)) for word in taken)
    return _task(practice, key, grid(list(map(column, pictures, boxes))), taken)


def missing_letters(practice: Practice) -> Task | None:
    """Have a child write out words that are shown with gaps. Older children get more gaps."""
    everything = {card.face.text for card in practice.deck.cards}
    gapped = {}
    # To a beginner, "we__" could be "went" or "well". Older children know their list.
    sure = (w for w in words(practice) if practice.level > 2 or len(w.text) > _LONGEST_TO_MISTAKE)
    for word in sure:
        if blanks.has_separate_letters(word.text) and blanks.fits_a_line(
            practice, word.text, WIDTH / 2
        ):
            pattern = _with_gaps(practice, word.text)
            if sum(fnmatchcase(each, pattern.replace("_", "?")) for each in everything) == 1:
                gapped[word] = Subject("\N{NARROW NO-BREAK SPACE}".join(pattern))
    if not (taken := practice.take(gapped)):
        return None
    texts = [word.text for word in taken]
    cues = tiles(practice, [gapped[word] for word in taken])
    lines = blanks.lines_for(
        practice, texts, blanks.line_width(practice, texts, cues[0].width + GAP)
    )
    return _task(practice, "task.spell", grid(list(map(row, cues, lines))), taken)


def _with_gaps(practice: Practice, word: str) -> str:
    """Replace some of a word's letters after the first with underscores."""
    places = [n for n, letter in enumerate(word) if n and letter.isalpha()]
    gaps = practice.chance.sample(places, ceil(len(places) * _SHARE_MISSING[practice.level]))
    return "".join("_" if n in gaps else letter for n, letter in enumerate(word))


def _task(
    practice: Practice, key: str, rows: list[Piece], taken: Sequence[Word], has_answers: bool = True
) -> Task:
    script = direction("".join(word.text for word in taken))
    return Task(
        practice.translate(key), rows, [word.book for word in taken], has_answers, direction=script
    )
