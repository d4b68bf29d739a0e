"""Lists whose rows are meant to be equal: in value, or in the time that they show."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gofish_print.cards.faces import Face
from gofish_print.cards.maths import (
    Amount,
    exact_amount,
    has_decimal_commas,
    read_amount,
    read_time,
    sign_between,
)
from gofish_print.cards.time_words import read_any_time
from gofish_print.drawing.diagrams.clock import Clock
from gofish_print.drawing.diagrams.diagram import Diagram

Faces = tuple[Face, ...]  # those of one row


class Slip(NamedTuple):
    card: Face
    should_equal: Face

    @property
    def named(self) -> dict[str, object]:
        """For a message."""
        return {
            "line": self.card.line,
            "card": shown_by(self.card),
            "other": shown_by(self.should_equal),
        }


def with_values(rows: Sequence[Faces]) -> list[Faces]:
    commas = has_decimal_commas(face.text for faces in rows for face in faces)
    return _read(rows, partial(read_amount, decimal_commas=commas))


def with_times(rows: Sequence[Faces]) -> list[Faces]:
    """Words are read only beside clocks or figures: by themselves they may be translations."""
    faces = [face for row in rows for face in row]
    has_times = any(isinstance(f.picture, Clock) or read_time(f.one_line) for f in faces)
    return _read(rows, read_any_time if has_times else read_time)


def _read(rows: Sequence[Faces], read: Callable[[str], Amount | None]) -> list[Faces]:
    return [tuple(face._replace(amount=read(shown_by(face))) for face in faces) for faces in rows]


def shown_by(face: Face) -> str:
    return face.one_line or (face.picture.value if isinstance(face.picture, Diagram) else "")


def amounts(faces: Faces) -> list[Amount]:
    return [face.amount for face in faces if face.amount]


def are_mostly_equal(rows: Sequence[Faces]) -> bool:
    """Not so a list of numbers to round."""
    equal = [found for faces in rows if (found := amounts(faces))[1:] and exact_amount(found)]
    exactly = [found for found in equal if sum(map(found[0].equals, found)) > 1 or found[2:]]
    return 2 * len(equal) > len(rows) and 2 * len(exactly) >= len(equal)


def slips(rows: Sequence[Faces]) -> Iterator[Slip]:
    """Each card that differs from the most of its row."""
    for faces in rows:
        read = [face for face in faces if face.amount]
        if read and not exact_amount(amounts(faces)):
            support = [
                [each for each in read if sign_between(each.amount, one.amount)] for one in read
            ]
            best = max(support, key=len)
            odd = [face for face in read if face not in best] or read[-1:]
            yield from (Slip(face, best[0]) for face in odd)


def with_amounts(rows: Sequence[Faces]) -> Sequence[Faces]:
    """With their times or their values, if most rows are equal in either."""
    readings = (read(rows) for read in (with_times, with_values))
    return next(filter(are_mostly_equal, readings), rows)


def slips_on_one_card(faces: Sequence[Face]) -> Iterator[Slip]:
    """Where a drawing stands over a number or a time that it does not show."""
    both = [face for face in faces if face.text and isinstance(face.picture, Diagram)]
    return slips(with_amounts([(face._replace(text=""), face) for face in both]))
