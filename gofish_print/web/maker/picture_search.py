"""Finds drawings by their words, for one cell or for a whole table."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cache

from gofish_print.cards import picture_words
from gofish_print.cards.emoji import emoji_in, is_emoji
from gofish_print.cards.time_words import clock_for
from gofish_print.drawing.diagrams.kinds import KINDS, read_diagram
from gofish_print.errors import InputError, Message
from gofish_print.files.emoji_files import emoji_names
from gofish_print.files.typed_text import tidy
from gofish_print.web.maker.protocol import Table

_MOST_FOUND, _MOST_NAMED = 18, 8
_SHORTEST_PART = 3  # letters that may match inside a word
_FIRST_PICTURE, _FIRST_FLAG_LETTER = 0x2300, 0x1F1E6
_NO_PICTURES = (range(_FIRST_FLAG_LETTER, 0x1F200), range(0x1F3FB, 0x1F400))  # parts of others


def search(typed: str, languages: Sequence[str]) -> dict[str, str]:
    """Picture cells, the best first, each with its name. The first languages count most."""
    known = picture_words.languages()
    in_order = [each for each in dict.fromkeys([*languages, *known]) if each in known]
    found = {cell: cell for cell in filter(None, [clock_for(typed), *_drawn(typed)])}
    matches, whole_word = _matches(tidy(typed), in_order), f" {_bare(tidy(typed))} "
    for emoji, name in sorted(matches, key=lambda each: whole_word not in f" {_bare(each[1])} "):
        if len(found) == _MOST_FOUND:
            break
        if not any(emoji.rstrip("\ufe0f") == each.rstrip("\ufe0f") for each in found):
            found[emoji] = next(iter(picture_words.words_for(emoji, in_order[0])), name)
    return found


def _drawn(text: str) -> Iterator[str]:
    """The cells of the kinds that can show it, as dice can show 3+4."""
    for kind in KINDS:
        with suppress(InputError):
            read_diagram(cell := f"{kind}:{tidy(text)}")
            yield cell


def _matches(typed: str, languages: Sequence[str]) -> Iterator[tuple[str, str]]:
    yield from ((emoji, emoji) for emoji in emoji_in(typed))
    exact = [emoji for each in languages if (emoji := picture_words.drawing_for(typed, each))]
    yield from ((emoji, typed) for emoji in exact)
    for language in languages:
        wanted = _bare(picture_words.without_article(typed, language))
        if wanted and (language == languages[0] or not exact):
            yield from (
                (e, word) for word, e in _bare_words(language) if _has_part(word, wanted, exact)
            )
    # Unicode names far more drawings, though only in English.
    english = [word for emoji in exact[:1] for word in picture_words.words_for(emoji, "en")[:1]]
    for word in filter(None, [*english, _bare(typed)]):
        yield from ((emoji, name) for name, emoji in _unicode_names() if f" {word} " in f" {name} ")


def _has_part(word: str, wanted: str, exact: Sequence[str]) -> bool:
    """Until she has typed a whole word, the start or end of one will do. "pig" wants no pigeon."""
    is_an_end = len(wanted) >= _SHORTEST_PART and word.endswith(wanted)
    return f" {wanted} " in f" {word} " or (not exact and (f" {wanted}" in f" {word}" or is_an_end))


def _bare(text: str) -> str:
    """In lower case, and without accents."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


@cache
def _bare_words(language: str) -> list[tuple[str, str]]:
    words = [(_bare(word), emoji) for word, emoji in picture_words.all_words(language).items()]
    return sorted(words, key=lambda each: len(each[0]))


@cache
def _unicode_names() -> list[tuple[str, str]]:
    codes = sorted(int(name, 16) for name in emoji_names() if "-" not in name)
    return [
        (unicodedata.name(chr(code), "").lower(), chr(code))
        for code in codes
        if code >= _FIRST_PICTURE and not any(code in parts for parts in _NO_PICTURES)
    ]


def with_pictures_found(table: Table, language: str) -> tuple[Table, list[Message]]:
    """Fills empty picture cells. `language` is for a column that does not show its own."""
    table = deepcopy(table)
    columns, rows = table["columns"], table["rows"]
    if all(column["role"] != "picture" for column in columns):
        columns.insert(0, {"role": "picture"})
        for row in rows:
            row.insert(0, "")
    pictured = [n for n, column in enumerate(columns) if column["role"] == "picture"]
    worded = [n for role in ("word", "match") for n, c in enumerate(columns) if c["role"] == role]
    found = [_drawings(table, n, language) for n in worded]
    if not any(row[n] for row in rows for n in pictured):
        table.setdefault("faces", "together")
        is_one_column = not any(row[n] for row in rows for n in worded[1:])
        cells = [cell for _, drawings in found for cell in drawings if cell]
        if is_one_column and cells and all(cell.startswith("clock:") for cell in cells):
            table["faces"] = "apart"  # or each clock would have its answer under it
    if found[1:] and not pictured[1:] and _is_translated(table, found[0][0], found[1][0]):
        found[0] = "", [own or other for own, other in zip(found[0][1], found[1][1], strict=True)]
    count, without, others = 0, [], []
    # No drawing may stand for two different words.
    word_of = {
        row[picture]: row[word].casefold()
        for picture, word in zip(pictured, worded, strict=False)
        for row in rows
    }
    for picture, word, (_, drawings) in zip(pictured, worded, found, strict=False):
        for row, emoji in zip(rows, drawings, strict=True):
            if emoji and is_emoji(row[picture]) and row[picture][0] != emoji[0]:
                others.append(row[word])
            if row[picture] or not row[word].strip() or is_emoji(row[word]):
                continue
            if emoji and word_of.setdefault(emoji, row[word].casefold()) == row[word].casefold():
                row[picture], count = emoji, count + 1
            else:
                without.append(row[word])
    return table, list(_told(count, without, others))


def _drawings(table: Table, place: int, language: str) -> tuple[str, list[str]]:
    """The language of a column, and the drawing for each of its cells."""
    words = [tidy(row[place]) for row in table["rows"]]
    own = table["columns"][place].get("language") or picture_words.likelier_language(
        words, language
    )
    return own or language, picture_words.drawings_for(words, own or language)


def _is_translated(table: Table, language: str, other: str) -> bool:
    """Only then is the picture of a match a picture of its word."""
    return language != other or table.get("match_by") == "translation"


def _told(count: int, without: Sequence[str], with_others: Sequence[str]) -> Iterator[Message]:
    if count:
        yield Message("table.found", count=count)
    if without:
        others = len(without) - _MOST_NAMED
        more = Message("decks.and_more", count=others) if others > 0 else None
        yield Message("table.not_found", words=without[:_MOST_NAMED], more=more)
    if with_others:
        yield Message("table.other_picture", words=with_others[:_MOST_NAMED])
    if not (count or without or with_others):
        yield Message("table.nothing_to_find")
