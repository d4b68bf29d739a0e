"""Makes the deck of a list whose rows are different cards that go together."""

from gofish_print.cards import matching, sets
from gofish_print.cards.deck import Deck
from gofish_print.cards.description import DeckDescription
from gofish_print.cards.equal_sets import (
    Faces,
    shown_by,
    slips,
    with_amounts,
    with_times,
    with_values,
)
from gofish_print.cards.sayings import with_sayings
from gofish_print.cards.sets import Cells, Complain
from gofish_print.errors import Message

_READERS = {"time": with_times, "value": with_values}


def matched_deck(
    cells: Cells, description: DeckDescription, complain: Complain, notices: list[Message]
) -> Deck:
    rows = [tuple(cell.face for cell in row) for row in cells.values()]
    listed = matching.Listed(rows, description)
    kind = description.match_by or matching.first_that_fits(listed)
    if kind == matching.SAME or (
        matching.is_set(kind, "must_fit") and not matching.fits(kind, listed)
    ):
        complain(
            None, Message("decks.other_match", kind=kind, fitting=matching.first_that_fits(listed))
        )
        return Deck(())
    read = _READERS.get(kind, with_amounts)(rows)
    for slip in slips(read):
        if kind in _READERS:
            complain(slip.card.line, Message("decks.must_be_equal", **slip.named))
        else:
            notices.append(Message("decks.unequal", **slip.named))
    cells = {
        row: [
            cell._replace(face=face)
            for cell, face in zip(cells[row], _named(faces, kind), strict=True)
        ]
        for row, faces in zip(cells, read, strict=True)
    }
    cards = sets.equal_values(cells) if kind == "value" else sets.matches(cells, complain)
    deck = Deck(tuple(cards), "matches", match=kind)
    if deck.has_shared_cards and description.may_have_slips:
        notices += sets.shared_cards(cells)
    return with_sayings(deck, description.speak, description.lang)


def _named(faces: Faces, kind: str) -> Faces:
    """A picture is called by its own word, or by none."""
    words = [face.one_line for face in faces if face.text]
    has_one_picture = len(faces) - len(words) == 1
    word = words[0] if words and has_one_picture and matching.is_set(kind, "depicts") else ""
    return tuple(
        face
        if face.text or face.depicts
        else face._replace(depicts=shown_by(face) if face.amount else word)
        for face in faces
    )
