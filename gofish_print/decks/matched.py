"""Makes the deck of a list whose rows are different cards that go together."""

from collections.abc import Sequence

from gofish_print.cards.deck import Card, Deck
from gofish_print.cards.faces import Face, Faces
from gofish_print.cards.kinds import BY_SOUND, FIRST_SOUND, RHYME, SAME, declared
from gofish_print.cards.maths import sign_between
from gofish_print.decks import matching, sets, sound_sets
from gofish_print.decks.asking import is_in, with_asks
from gofish_print.decks.checks import Checked, check_rows, label_of, mostly_hold
from gofish_print.decks.description import DeckDescription
from gofish_print.decks.equal_sets import (
    mismatches,
    name_in_a_notice,
    shown_by,
    with_amounts,
    with_times,
    with_values,
)
from gofish_print.decks.findings import Findings
from gofish_print.decks.sets import CellsByRow
from gofish_print.errors import Message

_READERS = {"time": with_times, "value": with_values}
_FAILS = {
    RHYME: "decks.no_rhyme",
    FIRST_SOUND: "decks.other_sound",
    "opposite": "decks.no_opposite",
}


def matched_deck(cells: CellsByRow, description: DeckDescription, findings: Findings) -> Deck:
    """Work out why the rows' cards match, check them, and make their deck.

    If the rows name families, they must match by sound, and each family is then one set.
    """
    has_names = any(row.family for row in cells)
    cells = sound_sets.by_label(cells) if has_names else cells
    listed = matching.Listed(_faces(cells), description)
    kind = description.match_by or matching.first_that_fits(listed)
    rows = listed.related_by(kind) if kind != SAME else listed.rows
    is_mixed = any(face.relation for faces in rows for face in faces)
    is_by_sound = kind in BY_SOUND and not is_mixed
    is_loose = is_by_sound and (has_names or sound_sets.are_loose_sets(cells))
    if not (is_loose or sets.have_one_size(cells, findings)):
        return Deck((), "matches")
    if kind == SAME or (declared(kind, "must_fit") and not matching.fits(kind, listed)):
        fitting = matching.first_that_fits(listed)
        findings.fault(None, Message("decks.other_match", kind=kind, fitting=fitting))
        return Deck(())
    if is_loose and not has_names:
        cells = sound_sets.with_labels_as_names(cells)
        rows = _faces(cells)
    checked = _checked(rows, kind, description, findings)
    rows = [_marked(faces, found) for faces, found in zip(rows, checked, strict=True)]
    rows = _with_mismatches_marked(rows, kind, description.language, findings)
    rows = rows if is_loose else list(map(_in_doubt_as_a_whole, rows))
    cells = _with_faces(cells, [_named(faces, kind) for faces in rows])
    if is_loose:
        cards = sound_sets.in_pairs(sound_sets.joined_rows(cells, checked), findings)
    elif is_by_sound and not (kind == FIRST_SOUND and all(map(label_of, rows))):
        cards = sound_sets.in_books(sound_sets.joined_rows(cells, checked))
    else:
        cards = sets.equal_values(cells) if kind in _READERS else sets.matches(cells, findings)
    return _deck(cards, kind, cells, description, findings)


def _deck(
    cards: list[Card],
    kind: str,
    cells: CellsByRow,
    description: DeckDescription,
    findings: Findings,
) -> Deck:
    """Make a deck of the cards, give each its way to ask, and add any notices about the whole."""
    deck = Deck(tuple(cards), "matches", match=kind, is_mixed=any(c.face.relation for c in cards))
    if deck.has_shared_cards and description.warns_of_shared_cards:
        findings.notices += sets.shared_cards(cells)
    deck = with_asks(deck, _faces(cells), description)
    said = [cards[0].asks_with or cards[0].face for cards in deck.by_key.values()]
    is_a_guess = kind == "translation" and description.speak and said and not said[0].language
    if is_a_guess and not is_in(description.speak, said):
        findings.notices.append(Message("decks.which_is_spoken", word=said[0].one_line))
    return deck


def _faces(cells: CellsByRow) -> list[Faces]:
    """List the faces of the cells, row by row."""
    return [tuple(cell.face for cell in row) for row in cells.values()]


def _with_faces(cells: CellsByRow, rows: Sequence[Faces]) -> CellsByRow:
    """Return the cells with their faces replaced by these, row by row."""
    return {
        row: [cell._replace(face=face) for cell, face in zip(cells[row], faces, strict=True)]
        for row, faces in zip(cells, rows, strict=True)
    }


def _checked(
    rows: Sequence[Faces], kind: str, description: DeckDescription, findings: Findings
) -> list[Checked]:
    """Check each row against the kind of match, and add a notice for each that fails.

    If half or more fail, none is doubted: the teacher hears something that the check cannot.
    """
    if description.is_ready:
        return [Checked()] * len(rows)
    checked = check_rows(rows, kind, description.language)
    if not mostly_hold(checked):
        return [found._replace(odd=()) for found in checked]
    for faces, found in zip(rows, checked, strict=True):
        if found.odd:
            other = next((face for face in faces if face not in found.odd), faces[0])
            words = {"card": name_in_a_notice(found.odd[-1]), "other": name_in_a_notice(other)}
            findings.notices.append(Message(_FAILS[kind], line=faces[0].line, **words))
    return checked


def _marked(faces: Faces, found: Checked) -> Faces:
    """Mark a row's faces with what its check found: what they may match, and which are doubted."""
    return tuple(
        face._replace(likeness=found.possible, is_doubted=face in found.odd) for face in faces
    )


def _in_doubt_as_a_whole(faces: Faces) -> Faces:
    """Mark every face of a row as doubted if any one of them is."""
    is_doubted = any(face.is_doubted for face in faces)
    return tuple(face._replace(is_doubted=is_doubted) for face in faces)


def _with_mismatches_marked(
    rows: Sequence[Faces], kind: str, language: str, findings: Findings
) -> list[Faces]:
    """Read the rows' times or values, if they are meant to be equal, and name any that are not."""
    read = _READERS.get(kind, with_amounts)(rows, language)
    found = list(mismatches(read))
    for mismatch in found:
        if kind in _READERS:
            findings.fault(mismatch.card.line, Message("decks.must_be_equal", **mismatch.named))
        else:
            findings.notices.append(Message("decks.unequal", **mismatch.named))
    odd = [mismatch.card for mismatch in found]
    return [tuple(f._replace(is_doubted=True) if f in odd else f for f in faces) for faces in read]


def _named(faces: Faces, kind: str) -> Faces:
    """Give each wordless picture of a row the word for what it depicts, if the row has one."""
    worded = [face for face in faces if face.text]
    depicts = len(faces) - len(worded) == 1 and declared(kind, "depicts")
    word = worded[0].one_line if worded and depicts else ""

    def called(picture: Face) -> str:
        """Return the word or the amount that a picture is called by.

        Coins go by the 36¢ of their row, which is plainer than their own $0.36.
        """
        if not picture.amount:
            return word
        equal = (face for face in worded if sign_between(face.amount, picture.amount) == "=")
        plain = (face for face in equal if kind == "time" or (face.amount and face.amount.is_plain))
        return shown_by(next(plain, picture))

    return tuple(f if f.text or f.depicts else f._replace(depicts=called(f)) for f in faces)
