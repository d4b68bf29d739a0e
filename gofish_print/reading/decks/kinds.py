"""Picks the kind of deck from the columns that are filled, and gathers every fault."""

from gofish_print import limits
from gofish_print.errors import Fault, Faults, InputError, quoted
from gofish_print.game.deck import Card, Kind
from gofish_print.game.faces import Diagram, Image
from gofish_print.options import Source
from gofish_print.reading.decks import sets
from gofish_print.reading.decks.described import Described
from gofish_print.reading.decks.pictures import read_picture
from gofish_print.reading.decks.rows import Row
from gofish_print.reading.source import Inputs
from gofish_print.reading.text import text_fault


class CardMaker:
    def __init__(
        self, source: Source, described: Described, inputs: Inputs, notices: list[str]
    ) -> None:
        self.source, self.described, self.inputs, self.notices = source, described, inputs, notices
        self.faults = Faults()

    def complain(self, line: int | None, message: str) -> None:
        self.faults.append(Fault(message, self.source.name, line))

    def cards(self) -> tuple[Kind, list[Card]]:
        if self.described.total:
            return "sums", self._sums(self.described.total)
        rows, copies = self.described.rows, self.described.copies
        if len(rows) > limits.DECK_CARDS:
            raise self.source.error(f"A deck may have {limits.DECK_CARDS} cards at most.")
        pictures = self._check_cells(rows)
        made: tuple[Kind, list[Card]]
        if any(row.family for row in rows):
            made = "families", sets.families(rows, pictures, self.complain)
        elif any(row.matches or (row.picture and not copies) for row in rows):
            made = "matches", sets.matches(rows, pictures, self.complain)
        else:
            made = "copies", sets.copies(self._distinct(rows), pictures, copies or 2)
        if copies and made[0] != "copies":
            self.complain(None, "This list’s sets are of different cards. Leave out “copies”.")
        elif copies == 1:
            self.complain(None, "One copy of a word has no partner. Print 2 copies or more.")
        self.faults.sort(key=lambda fault: fault.line or 0)
        self.faults.raise_any()
        return made

    def _check_cells(self, rows: list[Row]) -> dict[str, Image | Diagram]:
        pictures = {}
        for row in rows:
            for text in (row.word, *row.matches, row.family, row.ask):
                if problem := text_fault(text, limits.CARD_TEXT):
                    self.complain(row.line, problem)
            try:
                if row.picture and row.picture not in pictures:
                    pictures[row.picture] = read_picture(row.picture, self.source, self.inputs)
            except InputError as error:
                self.complain(row.line, str(error))
        return pictures

    def _distinct(self, rows: list[Row]) -> list[Row]:
        first: dict[str, Row] = {}
        again = [row for row in rows if first.setdefault(row.word, row) is not row]
        for row in again:
            if row.picture != first[row.word].picture:
                self.complain(row.line, f"{quoted(row.word)} already has another picture.")
        if again:
            words = ", ".join(dict.fromkeys(quoted(row.word) for row in again[:10]))
            self.notices.append(f"Listed more than once, and used once: {words}.")
        return list(first.values())

    def _sums(self, total: int) -> list[Card]:
        numbers = set(self.described.numbers or range(1, total))
        if alone := sorted(n for n in numbers if total - n not in numbers):
            self.notices.append(f"Left out, having no partner: {', '.join(map(str, alone))}.")
        copies = self.described.copies or (4 if len(numbers) < 14 else 2)
        return sets.sums(total, sorted(numbers.difference(alone)), copies)
