"""Reads and checks lists whose rows are meant to be equal, in value or in the time shown."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gofish_print.cards.faces import Face, Faces
from gofish_print.cards.maths import (
    AM,
    PM,
    Amount,
    exact_amount,
    read_amount,
    read_time,
    sign_between,
)
from gofish_print.drawing.diagrams.clock import Clock
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.words.number_styles import has_decimal_comma
from gofish_print.words.time_words import read_any_time, with_colons


class Mismatch(NamedTuple):
    """A card whose amount differs from its row's, and a card that it should equal."""

    card: Face
    should_equal: Face

    @property
    def named(self) -> dict[str, object]:
        """The line and the two cards, as the arguments of a message."""
        return {
            "line": self.card.line,
            "card": shown_by(self.card),
            "other": shown_by(self.should_equal),
        }


def with_values(rows: Sequence[Faces], language: str) -> list[Faces]:
    """Return the rows with each card's value read into its `amount`.

    Numbers are read as their language writes them, unless the other decimal mark makes more sense.
    """

    def value(face: Face, with_commas: bool) -> Face:
        """Return the face with its amount read; its own language decides on decimal commas."""
        if face.language:
            with_commas = has_decimal_comma(face.language)
        return face._replace(amount=read_amount(_as_read(face), with_commas and bool(face.text)))

    def sense(read: list[Faces]) -> tuple[int, int]:
        """Score a reading by its equal rows, and then by how many different values they have.

        Of two readings that are both right, the one that tells 9 from 9.000 is the one meant.
        """
        equal = _equal_rows(read)
        return len(equal), len({found[0].value for found in equal})

    usual = has_decimal_comma(language)
    readings = (
        [_in_one_unit(tuple(value(face, with_commas) for face in faces)) for faces in rows]
        for with_commas in (usual, not usual)
    )
    return max(readings, key=sense)


def _in_one_unit(faces: Faces) -> Faces:
    """Give a row's cents the currency of its other cards, if those name exactly one."""
    named = {each.units for each in amounts(faces) if len(each.units) == 1}
    unit = named.pop() if len(named) == 1 else "none"
    return tuple(
        face._replace(amount=face.amount._replace(units=unit))
        if face.amount and unit in face.amount.units
        else face
        for face in faces
    )


def with_times(rows: Sequence[Faces], language: str) -> list[Faces]:
    """Return the rows with each card's time read into its `amount`.

    Words are read only in a list with clocks or figures, since alone they may be translations.
    """
    faces = [face for row in rows for face in row]
    texts = ["", *map(_as_read, faces)]
    written = dict(zip(texts, with_colons(texts), strict=True))
    has_times = any(isinstance(f.picture, Clock) or read_time(written[f.one_line]) for f in faces)
    widest = max(map(len, rows), default=0)
    columns = [[written[row[n].one_line] for row in rows if len(row) > n] for n in range(widest)]
    on_24_hours = [_is_on_24_hours(column, faces) for column in columns]

    def time(face: Face, column: int) -> Face:
        """Return the face with the time that it shows, if any, as its amount."""
        text = written[_as_read(face)]
        in_figures = read_time(text, on_24_hours[column] and bool(face.text))
        return face._replace(amount=in_figures or (read_any_time(text) if has_times else None))

    return [tuple(time(face, n) for n, face in enumerate(row)) for row in rows]


def _is_on_24_hours(column: Sequence[str], faces: Sequence[Face]) -> bool:
    """Tell whether 08:00 is in the morning, as it is above 21:30 or beside times with am and pm."""
    unmarked = [text for text in column if not _says_its_half(text)]
    if any(time.units in (AM, PM) for time in map(read_time, unmarked) if time):
        return True
    has_zeros = any(re.match(r"0\d", text) for text in unmarked)
    return has_zeros and any(_says_its_half(face.text) for face in faces)


def _says_its_half(text: str) -> bool:
    """Tell whether a time says which half of the day it is in, with a.m. or p.m."""
    return bool(re.search(r"\d ?[ap]\.? ?m\b", text, re.IGNORECASE))


def _as_read(face: Face) -> str:
    """Return the text to read an amount from: a face's words, or else its diagram's value."""
    return face.one_line or (face.picture.value if isinstance(face.picture, Diagram) else "")


def shown_by(face: Face) -> str:
    """Return a face's words, or else the amount that its drawing shows."""
    return face.one_line or face.worth or _as_read(face)


def name_in_a_notice(face: Face) -> str:
    """Return what to call a card in a notice, even if it has no words."""
    return shown_by(face) or face.depicts or face.emoji or "…"


def amounts(faces: Faces) -> list[Amount]:
    """List the amounts of those faces that show one."""
    return [face.amount for face in faces if face.amount]


def _equal_rows(rows: Sequence[Faces]) -> list[list[Amount]]:
    """List the amounts of each row that has several, all equal or roundings of one of them."""
    return [found for faces in rows if len(found := amounts(faces)) > 1 and exact_amount(found)]


def are_mostly_equal(rows: Sequence[Faces]) -> bool:
    """Tell whether most rows hold equal amounts.

    A list of numbers to round does not count: at least half of the equal rows must be exactly
    equal, or have more than two amounts.
    """
    equal = _equal_rows(rows)
    exactly = [found for found in equal if sum(map(found[0].equals, found)) > 1 or len(found) > 2]
    return 2 * len(equal) > len(rows) and 2 * len(exactly) >= len(equal)


def mismatches(rows: Sequence[Faces]) -> Iterator[Mismatch]:
    """Yield a mismatch for each card whose amount differs from most of its row."""
    for faces in rows:
        read = [face for face in faces if face.amount]
        if read and not exact_amount(amounts(faces)):
            support = [
                [each for each in read if sign_between(each.amount, one.amount)] for one in read
            ]
            best = max(support, key=len)
            odd = [face for face in read if face not in best] or read[-1:]
            yield from (Mismatch(face, best[0]) for face in odd)


def with_amounts(rows: Sequence[Faces], language: str) -> Sequence[Faces]:
    """Return the rows with their times or their values read, if most rows are equal in either.

    Otherwise return them as they are.
    """
    readings = (read(rows, language) for read in (with_times, with_values))
    return next(filter(are_mostly_equal, readings), rows)


def mismatches_on_one_card(faces: Sequence[Face], language: str) -> Iterator[Mismatch]:
    """Find each card on which a drawing stands over a number or time that it does not show."""
    both = [face for face in faces if face.text and isinstance(face.picture, Diagram)]
    return mismatches(with_amounts([(face._replace(text=""), face) for face in both], language))
