"""The places in which a child writes or draws. Lengths are in millimetres."""

import re
from collections.abc import Collection, Sequence
from math import sqrt
from typing import NamedTuple

from gofish_print.drawing.svg import Point
from gofish_print.drawing.typeface import MM_PER_POINT
from gofish_print.sheets.components import card_text
from gofish_print.sheets.components.handwriting import hand_width, ruling
from gofish_print.sheets.components.tiles import Subject
from gofish_print.sheets.tasks.pieces import GAP, across, column
from gofish_print.sheets.tasks.task import WIDTH, Piece, Practice
from gofish_print.text.scripts import direction, pieces

_SHORTEST_LINE = 42
_LINE_PITCH = 1.7  # of the height of its letters, which leaves room for their tails
_BOX_SIDE, _PRINTED_LETTER = 1.45, 0.62  # of the height of the letters, and of a box
_NUMBER_BOX = 1.55  # of the height of its digits
_MOST_LINES = 3


class Missing(NamedTuple):
    """The box in a sum, with its answer. It is the top of a fraction if it has one `under` it."""

    answer: str
    under: str = ""


class Letter(NamedTuple):
    """One place in a word that is spelled in boxes."""

    text: str
    is_missing: bool
    width: float
    is_boxed: bool = True


def can_be_written(practice: Practice, text: str, width: float = WIDTH) -> bool:
    """Tell whether a child can write a text by hand, on a few lines of this width."""
    if not text or "\n" in text or any(emoji in text for emoji in practice.deck.emoji):
        return False
    context = practice.context
    is_narrow = all(hand_width(context, piece) <= width for piece in pieces(text))
    return is_narrow and len(_wrapped(practice, text, width)) <= _MOST_LINES


def fits_a_line(practice: Practice, text: str, width: float) -> bool:
    """Tell whether a child can write a text by hand on one line of this width."""
    return can_be_written(practice, text) and hand_width(practice.context, text) <= width


def _wrapped(practice: Practice, text: str, width: float) -> list[str]:
    """Split a text into the lines that it takes in a child's hand."""
    lines = [""]
    for piece in pieces(text):
        if lines[-1] and hand_width(practice.context, (lines[-1] + piece).rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return lines


def line_width(
    practice: Practice, answers: Sequence[str], beside: float = 0, count: int = 0
) -> float:
    """Return the width of lines that hold these answers and fill their rows.

    `beside` is what the rest of an item takes, and `count` the number of items if it is not that
    of the answers.
    """
    needed = max([_SHORTEST_LINE, *(hand_width(practice.context, each) for each in answers)])
    columns = across(needed + beside, count or len(answers))
    return int(WIDTH / columns - beside - GAP - 0.01)  # so that rounding cannot lose a column


def lines_for(
    practice: Practice, answers: Sequence[str], width: float, look: str = "answer"
) -> list[Piece]:
    """Return lines for each answer, all alike so that none gives its length away.

    The `look` is "answer" for words that only the key shows, "traced" for pale ones, or "done".
    """
    wrapped = [_wrapped(practice, each, width) for each in answers]
    count = max(map(len, wrapped))
    return [
        _lines(
            practice,
            [("", line) for line in [*each, *[""] * (count - len(each))]],
            width,
            look,
            "".join(answers),
        )
        for each in wrapped
    ]


def empty_lines(practice: Practice, count: int, width: float) -> Piece:
    """Return lines for a child's own words, ruled for the deck's script."""
    script = "".join(card.face.text for book in practice.all_sets[:4] for card in book)
    return _lines(practice, [("", "")] * count, width, "answer", script)


def lines_to_finish(practice: Practice, start: str, whole: str, width: float) -> Piece:
    """Return lines for a sentence whose start is printed on them."""
    texts = []
    for line in _wrapped(practice, whole, width):
        texts.append((line[: len(start)], line[len(start) :]))
        start = start[len(line) :]
    return _lines(practice, texts, width, "answer", whole)


def _lines(
    practice: Practice, texts: list[tuple[str, str]], width: float, look: str, script: str
) -> Piece:
    """Return ruled lines, each with the text that is printed on it and the text that is written."""
    context = practice.context
    ruled = ruling(context, width, context.age_group.letter_height, [script])
    pitch = max(_LINE_PITCH * context.age_group.letter_height, 1.2 * ruled.points * MM_PER_POINT)
    values = {"ruling": ruled, "texts": texts, "look": look, "pitch": round(pitch, 1)}
    return Piece(
        "lines", width, pitch * len(texts), values | {"direction": direction(script) or "ltr"}
    )


def has_separate_letters(text: str) -> bool:
    """Tell whether a text is in an alphabet whose letters can each stand in a box."""
    letters = re.sub(r"[ '’-]", "", text)
    return len(letters) > 1 and all(each.islower() or each.isupper() for each in letters)


def letter_boxes(
    practice: Practice, word: str, missing: Collection[int], is_all_boxed: bool = False
) -> Piece:
    """Return a word with an empty box for each missing letter, and maybe a box for the others.

    Any whole words before the first gap, such as an article, are printed as usual.
    """
    context = practice.context
    side = round(max(9, _BOX_SIDE * context.age_group.letter_height), 1)
    points, printed = round(1.9 * side), round(_PRINTED_LETTER * side, 1)
    start = word.rfind(" ", 0, min(missing)) + 1
    letters = [
        Letter(each, n in missing, side)
        if each.isalpha() and (n in missing or is_all_boxed)
        else Letter(each, False, printed, is_boxed=False)
        for n, each in enumerate(word[start:], start)
    ]
    if before := word[:start].strip():
        width = card_text.width_needed(before, context.card_typeface, points, WIDTH) + GAP
        letters.insert(0, Letter(before, False, round(width, 1), is_boxed=False))
    values = {"letters": letters, "side": side, "points": points}
    return Piece("letter_boxes", sum(each.width for each in letters) + 1, side + 1, values)


def sums(practice: Practice, all_terms: Sequence[Sequence[str | Missing]]) -> list[Piece]:
    """Set out sums that each have a box. The boxes are all as large as the longest answer needs."""
    context, age = practice.context, practice.context.age_group
    boxes = [each for terms in all_terms for each in terms if isinstance(each, Missing)]
    points = round(age.task_type * sqrt(practice.zoom))
    high = max(11, _NUMBER_BOX * age.letter_height) * sqrt(practice.zoom)
    wide = max(high + 2, *(hand_width(context, each.answer) for each in boxes))
    is_stacked = any(each.under or card_text.is_fraction(each.answer) for each in boxes)

    def width(term: str | Missing) -> float:
        if isinstance(term, Missing):
            return wide + 2.5
        return card_text.width_needed(term, context.card_typeface, points, WIDTH) + 2.5

    def values(terms: Sequence[str | Missing]) -> dict[str, object]:
        shown = [
            (each, None) if isinstance(each, Missing) else (None, card_text.card_html(each))
            for each in terms
        ]
        is_a_whole_fraction = any(card_text.is_fraction(each.answer) for each in boxes)
        box = (round(wide, 1), round(high * (1.6 if is_a_whole_fraction else 1), 1))
        return {"terms": shown, "box": box, "points": points}

    has_fractions = any(card_text.is_fraction(str(each)) for terms in all_terms for each in terms)
    height = high + (11 if is_stacked else 5 if has_fractions else 1)
    widest = max(sum(map(width, terms)) for terms in all_terms)
    return [Piece("sum", widest, height, values(terms)) for terms in all_terms]


def canvas(size: Point, answer: Subject, frame: str = "") -> Piece:
    """Return a place to draw in: an empty box, or a `frame` to fill. The key shows the answer."""
    size = (round(size[0], 1), round(size[1], 1))
    return Piece(
        "canvas", size[0] + 1, size[1] + 1, {"size": size, "answer": answer, "frame": frame}
    )


def canvases(practice: Practice, cues: Sequence[Piece], answers: Sequence[Subject]) -> list[Piece]:
    """Put an empty box to draw in above each cue."""
    columns = across(max(50, cues[0].width), len(cues))
    size = (WIDTH / columns - GAP - 2, 42 * practice.zoom)
    return [column(canvas(size, answer), cue) for cue, answer in zip(cues, answers, strict=True)]
