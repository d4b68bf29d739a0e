"""Builds a deck from its description. The columns that are filled decide its kind."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from gofish_print import limits
from gofish_print.cards.deck import Card, Cards, Deck
from gofish_print.cards.emoji import emoji_in, emoji_pictures, is_emoji
from gofish_print.cards.faces import Face, Image
from gofish_print.cards.kinds import BY_SOUND, SAME
from gofish_print.cards.pictures import read_image, read_picture
from gofish_print.decks import sets
from gofish_print.decks.causes import with_one_cause
from gofish_print.decks.description import DeckDescription, Row, with_worksheet_named
from gofish_print.decks.equal_sets import mismatches_on_one_card, name_in_a_notice
from gofish_print.decks.findings import Findings
from gofish_print.decks.matched import matched_deck
from gofish_print.decks.placing import placed
from gofish_print.decks.sets import Cell
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.diagrams.kinds import as_it_is_typed
from gofish_print.errors import InputError, Message
from gofish_print.files.inputs import Inputs
from gofish_print.files.typed_text import one_line, text_fault
from gofish_print.source import Source
from gofish_print.words.homophones import alike_in_sound
from gofish_print.words.number_styles import money_in
from gofish_print.words.picture_words import without_accents

_HIGHEST_PIPS = 10
_MOST_NAMED = 10


def build_deck(description: DeckDescription, source: Source, inputs: Inputs) -> Deck:
    """Build the deck that a description gives, with its notices.

    Raise `InputError` with every fault that is found.
    """
    try:
        deck = _deck(description, source, inputs)
    except InputError as error:
        cause = with_one_cause(error, len(description.rows))
        raise with_worksheet_named(cause, description.other_worksheets, source) from None
    return replace(deck, notices=tuple(_notices(deck, description)))


def _notices(deck: Deck, description: DeckDescription) -> Iterator[Message]:
    """Yield a summary of what was read, and then what the teacher may want to mend."""
    summaries = {"copies": "decks.read_words", "pictures": "decks.read_pictures"}
    yield Message(
        summaries.get(deck.topic, "decks.read_sets"),
        file=deck.source,
        books=deck.book_count,
        size=deck.book_size,
        cards=len(deck.cards),
        taken_for=description.taken_for,
    )
    if deck.has_partners and not description.match_by:
        yield Message("decks.matched_by", kind=deck.match)
    yield from deck.notices
    if description.other_worksheets:
        yield description.other_worksheets
    meant = ((card.face.text, as_it_is_typed(card.face.text)) for card in deck.cards)
    if undrawn := next((each for each in meant if each[1]), None):
        yield Message("diagrams.needs_a_colon", text=undrawn[0], typed=undrawn[1])
    yield from _asked_otherwise(description.rows)[:_MOST_NAMED]
    yield from map(_lookalike_notice, deck.lookalikes[:_MOST_NAMED])
    yield from (Message("decks.sound_alike", words=words) for words in alike_in_sound(deck))


def _asked_otherwise(rows: list[Row]) -> list[Message]:
    """Return a notice for each row whose way to ask lacks its word, if few rows are like that.

    This happens when the word was changed and the way to ask was not.
    """
    asked = [row for row in rows if row.ask and row.word]
    starts = {row: without_accents(row.word.split()[-1].casefold())[:2] for row in asked}
    odd = [row for row in asked if starts[row] not in without_accents(row.ask.casefold())]
    said = [Message("decks.asked_otherwise", line=r.line, word=r.word, ask=r.ask) for r in odd]
    return said if 2 * len(odd) < len(asked) else []


def _lookalike_notice(cards: Cards) -> Message:
    """Word the notice that cards of different sets have the same words or look alike."""
    *others, last = dict.fromkeys(card.face.line for card in cards)
    if len({card.face.picture for card in cards}) == 1 and cards[0].face.picture:
        return Message("decks.same_picture", lines=others or [last], last=last)
    texts = list(dict.fromkeys(name_in_a_notice(card.face) for card in cards))
    if all(card.face.picture_likeness and not card.face.text for card in cards):
        return Message("decks.alike_pictures", lines=others or [last], last=last, texts=texts)
    return Message("decks.same_words", lines=others or [last], last=last, texts=texts)


def _deck(description: DeckDescription, source: Source, inputs: Inputs) -> Deck:
    """Make the cards, check how many there are, and add the description's title and settings."""
    maker = _CardMaker(description, source, inputs)
    made = maker.deck()
    cards = made.cards
    if not made.match and (description.match_by or description.match_text):
        raise source.error(Message("decks.own_match"))
    if len(cards) > limits.DECK_CARDS:
        problem = Message("decks.too_many_cards", cards=len(cards), most=limits.DECK_CARDS)
        raise source.error(problem)
    deck = replace(
        made,
        title=description.title,
        dialogue=description.dialogue,
        total=description.total,
        standards=description.standards or _standards(description.total),
        source=source.name,
        is_ready=description.is_ready,
        emoji=maker.emoji,
        match_text=description.match_text,
        subject=description.subject,
        age=description.age,
        notices=maker.findings.notices,
    )
    books = deck.book_count if cards else 0
    if books < limits.FEWEST_SETS:
        raise source.error(Message("decks.too_few_cards", fewest=limits.FEWEST_SETS, books=books))
    return deck


def _standards(total: int | None) -> tuple[str, ...]:
    """Return the curriculum standards that a deck of sums with this total meets.

    Only these follow from the cards alone. A list cannot say what its words are for.
    """
    if not total or total > 20:
        return ()
    return ("K.OA.A.4", "1.OA.C.6") if total == 10 else ("1.OA.C.6",)


class _CardMaker:
    """Makes the cards of one description, collecting its emoji, faults and notices."""

    def __init__(self, description: DeckDescription, source: Source, inputs: Inputs) -> None:
        self.description, self.source, self.inputs = description, source, inputs
        self.findings = Findings(source.name)
        self.emoji: dict[str, Image | Diagram] = {}

    def deck(self) -> Deck:
        """Make a deck that has only its cards and why they match, or raise all its faults."""
        if self.description.total and (self.description.faces or self.description.find_pictures):
            raise self.source.error(Message("decks.faces_need_words"))
        if self.description.total:
            return Deck(tuple(self._sums(self.description.total)), "sums")
        rows, copies = self.description.rows, self.description.copies
        # Counted before any picture is read, which takes time.
        worded = sum(1 + len(row.matches) for row in rows)
        pictured = {sets.name_of(row) for row in rows if row.picture and not row.family}
        if worded + len(pictured) > limits.DECK_CARDS:
            raise self.source.error(Message("decks.too_many_rows", most=limits.DECK_CARDS))
        rows = placed(self.description, self.findings) if rows else []
        self.emoji = emoji_pictures(self._emoji_used(rows), self.inputs.read_emoji)
        pictures = self._check_cells(rows)
        cells = {row: self._cells(row, pictures) for row in rows}
        faces = [cell.face for row in cells.values() for cell in row]
        on_one_card = mismatches_on_one_card(faces, self.description.language)
        self.findings.notices += (
            Message("decks.unequal", **mismatch.named) for mismatch in on_one_card
        )
        made = self._of_its_kind(rows, cells)
        if copies and not made.repeats_cards:
            self.findings.fault(None, Message("decks.copies_of_sets"))
        elif copies == 1:
            self.findings.fault(None, Message("decks.one_copy"))
        self.findings.raise_any()
        return made

    def _of_its_kind(self, rows: list[Row], cells: sets.CellsByRow) -> Deck:
        """Make a deck of families, matches or copies, according to what the rows hold."""
        has_families = any(row.family for row in cells)
        if has_families and self.description.match_by not in BY_SOUND:
            return Deck(tuple(sets.families(cells, self.findings)), "families")
        if has_families or any(len(row) > 1 for row in cells.values()):
            return matched_deck(cells, self.description, self.findings)
        distinct = {row: cells[row] for row in self._distinct(rows)}
        if (kind := self.description.match_by) not in ("", SAME):
            self.findings.fault(None, Message("decks.other_match", kind=kind, fitting=SAME))
        cards = sets.copies(distinct, self.description.copies or 2)
        return Deck(tuple(cards), "copies", match=SAME)

    def _cells(self, row: Row, pictures: dict[str, Image | Diagram]) -> list[Cell]:
        """Make a cell for each card of a row. The first takes the row's caption and way to ask."""
        cells = []
        worded = zip_longest(row.texts, row.picture_beside, fillvalue="")
        for n, (text, beside) in enumerate(worded):
            face = Face(text, pictures.get(beside), line=row.line, language=row.language(n))
            cells.append(Cell(one_line(text), False, self._finished(face, row.heading(n))))
        for name in row.pictures:
            cells.append(
                Cell(name, True, self._priced(Face("", pictures.get(name), line=row.line)))
            )
        first = cells[0].face._replace(spoken=row.ask, caption=row.caption) if cells else Face()
        return [cell._replace(face=first) for cell in cells[:1]] + cells[1:]

    def _emoji_used(self, rows: list[Row]) -> list[str]:
        """List the emoji in the rows' pictures and texts and in the dialogue, repeats and all."""
        cells = (cell for row in rows for cell in row.all_pictures)
        found = [cell for cell in cells if not cell.isascii() and is_emoji(cell)]
        texts = [text for row in rows for text in row.all_texts]
        for text in (*texts, *self.description.dialogue.values()):
            found += emoji_in(text[: limits.CARD_TEXT])
        return found

    def _finished(self, face: Face, heading: str) -> Face:
        """Complete a face with its heading, its worth and any printed name of its language.

        An emoji that is typed in place of a word becomes the picture. In a deck of pictures alone,
        a word that has a picture is not printed.
        """
        face = self._priced(face._replace(heading=heading))
        if face.text in self.emoji and not face.picture:
            return face._replace(text="", picture=self.emoji[face.text])
        if face.picture and self.description.faces == "pictures":
            return face._replace(text="", depicts=face.one_line)
        return face._replace(language_name=self.description.language_names.get(face.language, ""))

    def _priced(self, face: Face) -> Face:
        """Give a face with coins on it their worth, as its language writes money."""
        if not isinstance(face.picture, Diagram):
            return face
        language = face.language or self.description.language
        return face._replace(worth=money_in(language, face.picture.value))

    def _check_cells(self, rows: list[Row]) -> dict[str, Image | Diagram]:
        """Report each text or picture that cannot be used, and return the pictures by cell."""
        pictures: dict[str, Image | Diagram] = dict(self.emoji)
        for row in rows:
            for text in row.all_texts:
                if problem := text_fault(text, limits.CARD_TEXT):
                    self.findings.fault(row.line, problem)
            try:
                for cell in row.all_pictures:
                    if cell not in pictures:
                        pictures[cell] = self._picture(row, cell)
            except InputError as error:
                for fault in error.faults:
                    self.findings.fault(row.line, fault.problem)
        return pictures

    def _picture(self, row: Row, cell: str) -> Image | Diagram:
        """Read the picture that a cell names: one that came with the list, or else any other."""
        if cell in self.description.pictures:
            name = Message("decks.picture_of", word=sets.name_of(row))
            return read_image(self.description.pictures[cell], cell, name, self.inputs)
        return read_picture(cell, self.source, self.inputs)

    def _distinct(self, rows: list[Row]) -> list[Row]:
        """Keep the first row for each word, and report the repeats and what is lost with them."""
        first: dict[str, Row] = {}
        again = [row for row in rows if first.setdefault(sets.name_of(row), row) is not row]
        for row in again:
            if row.all_pictures != first[sets.name_of(row)].all_pictures:
                self.findings.fault(
                    row.line, Message("decks.another_picture", word=sets.name_of(row))
                )
        if again:
            words = list(dict.fromkeys(map(sets.name_of, again)))
            self.findings.notices.append(Message("decks.repeated", words=words))
        used = {text for row in first.values() for text in row.all_texts}
        if unused := [text for row in again for text in row.all_texts if text and text not in used]:
            self.findings.notices.append(Message("decks.left_off", texts=unused))
        return list(first.values())

    def _sums(self, total: int) -> list[Card]:
        """Make the cards of a deck of sums, leaving out any number that has no partner."""
        on_playing_cards = self.description.on_playing_cards
        possible = range(1, _HIGHEST_PIPS + 1) if on_playing_cards else range(total + 1)
        chosen = set(self.description.numbers or range(1, total))
        usable = chosen.intersection(possible)
        numbers = sorted(n for n in usable if total - n in usable)
        if self.description.numbers and (alone := sorted(chosen.difference(numbers))):
            self.findings.notices.append(Message("decks.numbers_left_out", numbers=alone))
        if not on_playing_cards:
            copies = self.description.copies or (4 if len(chosen) < 14 else 2)
            return sets.sums(total, numbers, copies)
        if self.description.copies:
            raise self.source.error(Message("decks.copies_of_playing_cards"))
        return sets.sums_on_playing_cards(total, numbers)
