"""From a name or a file to a checked deck."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from gofish_print import limits
from gofish_print.errors import Fault, quoted
from gofish_print.game.deck import Deck
from gofish_print.options import Reference, Source
from gofish_print.reading.decks.columns import read_rows
from gofish_print.reading.decks.delimited import read_lines, read_table
from gofish_print.reading.decks.described import Described, read_described
from gofish_print.reading.decks.kinds import CardMaker
from gofish_print.reading.decks.rows import without_list_marks
from gofish_print.reading.layers import LoadedDeck
from gofish_print.reading.source import Inputs, content
from gofish_print.reading.variants import Layer, Setting

_FEWEST_BOOKS = 4
_TWO_THINGS = re.compile(r"[,;] ?\D| [-–=] |: ")


def load_deck(
    reference: Reference,
    inputs: Inputs,
    languages: Sequence[str],
    copies: int | None,
    header: bool | None,
) -> LoadedDeck:
    if any_sum := re.fullmatch(r"make-([0-9]{1,9})", str(reference)[:20].lower()):
        reference = Source(f"{any_sum[0]}.yaml", f"sum: {any_sum[1]}".encode(), encoding="utf-8")
    source, notices = inputs.find("deck", reference), list[str]()
    described, remark = _describe(source, languages, header, notices)
    described.copies = copies or described.copies
    kind, cards = CardMaker(source, described, inputs, notices).cards()
    if len(cards) > limits.DECK_CARDS:
        raise source.error(f"This makes {len(cards)} cards. A deck may have {limits.DECK_CARDS}.")
    deck = Deck(tuple(cards), kind, described.title, described.question, described.total)
    if (books := deck.book_count if cards else 0) < _FEWEST_BOOKS:
        raise source.error(
            f"Too few cards to play: list {_FEWEST_BOOKS} sets or more, not {books}."
        )
    deck = replace(deck, source=source.name, standards=described.standards or _standards(deck))
    exact = Setting("ask_for", "card", Fault("", source.name, option="deck"))
    layers = [Layer((exact,))] * (kind == "families") + described.layers
    what = f"{books} words" if kind == "copies" else f"{books} sets of {deck.book_size}"
    summary = f"Read {source.name}: {what}, {len(cards)} cards{remark}."
    return LoadedDeck(deck, layers, [summary, *notices, *_alike_in_sound(deck)])


def _describe(
    source: Source, languages: Sequence[str], header: bool | None, notices: list[str]
) -> tuple[Described, str]:
    name = PurePath(source.name)
    match name.suffix.lower():
        case ".yaml" | ".yml":
            described = read_described(source, languages)
            if described.rows and not described.title:
                described.title = _title(name)
            return described, ""
        case ".txt" | "":
            table = read_lines(source)
        case ".csv" | ".tsv":
            table = read_table(source)
        case ".xlsx":
            from gofish_print.reading.decks.workbook import read_workbook  # slow to import

            table = read_workbook(source, notices)
        case _:
            raise source.error("Save the list as .txt, .csv, .tsv, .xlsx or .yaml.")
    rows, has_header = read_rows(table, source, header, notices)
    rows = without_list_marks(rows)
    if rows[1:] and all(_TWO_THINGS.search(row.word) and not row.matches for row in rows):
        notices.append(
            "Each line was taken for one card. For words and their matches, use columns."
        )
    guessed = rows and not has_header and header is None
    remark = (
        f", taking row {rows[0].line} ({quoted(rows[0].word)}) for cards (see --header)"
        if guessed
        else ""
    )
    return Described(rows, _title(name)), remark


def _title(name: PurePath) -> str:
    words = " ".join(re.findall(r"[^\W_]+", name.stem))[: limits.TITLE_LENGTH]
    return words[:1].upper() + words[1:]


def _standards(deck: Deck) -> tuple[str, ...]:
    """Those that follow from the cards alone. A list cannot say what its words are for."""
    if not deck.total or deck.total > 20:
        return ()
    return ("K.OA.A.4", "1.OA.C.6") if deck.total == 10 else ("1.OA.C.6",)


def _alike_in_sound(deck: Deck) -> list[str]:
    words = {rank.lower().replace("’", "'"): rank for rank in deck.by_rank}
    groups = (group.lower().split() for group in content("homophones.yaml"))
    found = ([quoted(words[word]) for word in group if word in words] for group in groups)
    return [
        f"{' and '.join(alike)} sound alike: have players spell the one that they ask for."
        for alike in found
        if len(alike) > 1
    ]
