"""Builds a deck from its description. The columns that are filled decide its kind."""

from gofish_print import limits
from gofish_print.built_in import content
from gofish_print.cards import sets
from gofish_print.cards.deck import Card, Deck, Kind
from gofish_print.cards.description import DeckDescription, Row, with_worksheet_named
from gofish_print.cards.faces import Image
from gofish_print.cards.pictures import read_image, read_picture
from gofish_print.drawing.diagrams import Diagram
from gofish_print.errors import Fault, Faults, InputError, Message
from gofish_print.files.source import Inputs
from gofish_print.files.typed_text import one_line, text_fault
from gofish_print.options import Source


def build_deck(
    description: DeckDescription, source: Source, inputs: Inputs, notices: list[Message]
) -> Deck:
    """Raises `InputError` with every fault. What was read goes first among the notices."""
    try:
        deck = _deck(description, source, inputs, notices)
    except InputError as error:
        raise with_worksheet_named(error, description.other_worksheets, source) from None
    summary = Message(
        "decks.read_words" if deck.kind == "copies" else "decks.read_sets",
        file=source.name,
        books=deck.book_count,
        size=deck.book_size,
        cards=len(deck.cards),
        taken_for=description.taken_for,
    )
    notices.insert(0, summary)
    if description.other_worksheets:
        notices.append(description.other_worksheets)
    notices += [Message("decks.sound_alike", words=words) for words in alike_in_sound(deck)]
    return deck


def _deck(
    description: DeckDescription, source: Source, inputs: Inputs, notices: list[Message]
) -> Deck:
    kind, cards = _CardMaker(source, description, inputs, notices).cards()
    if len(cards) > limits.DECK_CARDS:
        problem = Message("decks.too_many_cards", cards=len(cards), most=limits.DECK_CARDS)
        raise source.error(problem)
    deck = Deck(
        tuple(cards),
        kind,
        description.title,
        description.question,
        description.total,
        description.standards or _standards(description.total),
        source.name,
    )
    books = deck.book_count if cards else 0
    if books < limits.FEWEST_SETS:
        raise source.error(Message("decks.too_few_cards", fewest=limits.FEWEST_SETS, books=books))
    return deck


def _standards(total: int | None) -> tuple[str, ...]:
    """Those that follow from the cards alone. A list cannot say what its words are for."""
    if not total or total > 20:
        return ()
    return ("K.OA.A.4", "1.OA.C.6") if total == 10 else ("1.OA.C.6",)


def alike_in_sound(deck: Deck) -> list[list[str]]:
    """The groups of English words in the deck that a child cannot tell apart by ear."""
    words = {card.rank.lower().replace("’", "'"): card.rank for card in deck.cards}
    groups = (group.lower().split() for group in content("homophones.yaml"))
    found = ([words[word] for word in group if word in words] for group in groups)
    return [alike for alike in found if len(alike) > 1]


class _CardMaker:
    def __init__(
        self, source: Source, description: DeckDescription, inputs: Inputs, notices: list[Message]
    ) -> None:
        self.source, self.description, self.inputs, self.notices = (
            source,
            description,
            inputs,
            notices,
        )
        self.faults = Faults()

    def complain(self, line: int | None, message: Message) -> None:
        self.faults.append(Fault(message, self.source.name, line))

    def cards(self) -> tuple[Kind, list[Card]]:
        if self.description.total:
            return "sums", self._sums(self.description.total)
        rows, copies = self.description.rows, self.description.copies
        # Counted before any picture is read, which takes time.
        cells = sum(1 + len(row.matches) for row in rows)
        pictured = {row.word for row in rows if row.picture and not row.family}
        if cells + len(pictured) > limits.DECK_CARDS:
            raise self.source.error(Message("decks.too_many_rows", most=limits.DECK_CARDS))
        pictures = self._check_cells(rows)
        made: tuple[Kind, list[Card]]
        if any(row.family for row in rows):
            made = "families", sets.families(rows, pictures, self.complain)
        elif any(row.matches or (row.picture and not copies) for row in rows):
            made = "matches", sets.matches(rows, pictures, self.complain)
        else:
            made = "copies", sets.copies(self._distinct(rows), pictures, copies or 2)
        if copies and made[0] != "copies":
            self.complain(None, Message("decks.copies_of_sets"))
        elif copies == 1:
            self.complain(None, Message("decks.one_copy"))
        self.faults.sort(key=lambda fault: fault.line or 0)
        self.faults.raise_any()
        return made

    def _check_cells(self, rows: list[Row]) -> dict[str, Image | Diagram]:
        pictures = {}
        for row in rows:
            for text in (row.word, *row.matches, row.family, row.ask, row.caption):
                if problem := text_fault(text, limits.CARD_TEXT):
                    self.complain(row.line, problem)
            try:
                if row.picture and row.picture not in pictures:
                    pictures[row.picture] = self._picture(row)
            except InputError as error:
                self.faults += (
                    Fault(fault.problem, self.source.name, row.line) for fault in error.faults
                )
        return pictures

    def _picture(self, row: Row) -> Image | Diagram:
        if row.picture in self.description.pictures:
            name = Message("decks.picture_of", word=row.word)
            return read_image(self.description.pictures[row.picture], row.picture, name)
        return read_picture(row.picture, self.source, self.inputs)

    def _distinct(self, rows: list[Row]) -> list[Row]:
        first: dict[str, Row] = {}
        again = [row for row in rows if first.setdefault(one_line(row.word), row) is not row]
        for row in again:
            if row.picture != first[one_line(row.word)].picture:
                self.complain(row.line, Message("decks.another_picture", word=row.word))
        if again:
            words = list(dict.fromkeys(row.word for row in again[:10]))
            self.notices.append(Message("decks.repeated", words=words))
        return list(first.values())

    def _sums(self, total: int) -> list[Card]:
        numbers = set(self.description.numbers or range(1, total))
        if alone := sorted(n for n in numbers if total - n not in numbers):
            self.notices.append(Message("decks.numbers_left_out", numbers=alone))
        copies = self.description.copies or (4 if len(numbers) < 14 else 2)
        return sets.sums(total, sorted(numbers.difference(alone)), copies)
