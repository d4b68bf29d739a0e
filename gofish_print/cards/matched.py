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
from gofish_print.cards.faces import Face
from gofish_print.cards.findings import Findings
from gofish_print.cards.maths import sign_between
from gofish_print.cards.sayings import is_in, with_sayings
from gofish_print.cards.sets import CellsByRow
from gofish_print.errors import Message

_READERS = {"time": with_times, "value": with_values}


def matched_deck(cells: CellsByRow, description: DeckDescription, findings: Findings) -> Deck:
    rows = [tuple(cell.face for cell in row) for row in cells.values()]
    listed = matching.Listed(rows, description)
    kind = description.match_by or matching.first_that_fits(listed)
    is_untrue = matching.is_set(kind, "must_fit") and not matching.fits(kind, listed)
    if kind == matching.SAME or is_untrue:
        fitting = matching.first_that_fits(listed)
        findings.fault(None, Message("decks.other_match", kind=kind, fitting=fitting))
        return Deck(())
    read = _READERS.get(kind, with_amounts)(rows)
    for slip in slips(read):
        if kind in _READERS:
            findings.fault(slip.card.line, Message("decks.must_be_equal", **slip.named))
        else:
            findings.notices.append(Message("decks.unequal", **slip.named))
    cells = {
        row: [
            cell._replace(face=face)
            for cell, face in zip(cells[row], _named(faces, kind), strict=True)
        ]
        for row, faces in zip(cells, read, strict=True)
    }
    cards = sets.equal_values(cells) if kind == "value" else sets.matches(cells, findings)
    deck = Deck(tuple(cards), "matches", match=kind)
    if deck.has_shared_cards and description.may_have_slips:
        findings.notices += sets.shared_cards(cells)
    deck = with_sayings(deck, description.speak, description.lang)
    said = [cards[0].says or cards[0].face for cards in deck.by_key.values()]
    is_a_guess = kind == "translation" and description.speak and said and not said[0].language
    if is_a_guess and not is_in(description.speak, said):
        findings.notices.append(Message("decks.which_is_spoken", word=said[0].one_line))
    return deck


def _named(faces: Faces, kind: str) -> Faces:
    """A picture is called by its own word, or by none."""
    worded = [face for face in faces if face.text]
    depicts = len(faces) - len(worded) == 1 and matching.is_set(kind, "depicts")
    word = worded[0].one_line if worded and depicts else ""

    def called(picture: Face) -> str:
        """Coins go by the 36¢ of their row, which is plainer than their own $0.36."""
        if not picture.amount:
            return word
        equal = (face for face in worded if sign_between(face.amount, picture.amount) == "=")
        plain = (face for face in equal if kind == "time" or (face.amount and face.amount.is_plain))
        return shown_by(next(plain, picture))

    return tuple(f if f.text or f.depicts else f._replace(depicts=called(f)) for f in faces)
