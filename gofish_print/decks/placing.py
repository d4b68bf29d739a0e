"""Gives a list's words their pictures, and settles which of those share a card with their word."""

from collections.abc import Sequence
from itertools import zip_longest

from gofish_print.cards.emoji import emoji_in
from gofish_print.cards.faces import Face
from gofish_print.cards.kinds import BY_SOUND
from gofish_print.decks import matching
from gofish_print.decks.description import DeckDescription, Row
from gofish_print.decks.findings import Findings
from gofish_print.errors import Message
from gofish_print.limits import CARD_TEXT
from gofish_print.words import picture_words
from gofish_print.words.senses import Column, Found, find_drawings

_MOST_NAMED = 30
_OF_ONE_THING = ("translation", "meaning")  # kinds of match in which only the word is pictured


def placed(description: DeckDescription, findings: Findings) -> list[Row]:
    """Return the rows with each picture in its place, finding missing pictures if asked to.

    A row's `picture_beside` then go on its words' own cards, and its `pictures` are separate cards.
    """
    rows, faces = description.rows, description.faces
    has_families = any(row.family for row in rows)
    if faces == "apart" and (description.copies or has_families):
        findings.fault(None, Message("decks.apart_from_what"))
    has_gaps = description.find_pictures and not all(row.pictures for row in rows)
    is_joined = faces != "apart" if faces else bool(description.copies or has_families or has_gaps)
    rows = [_joined(row, is_joined) for row in rows]
    columns = _pictured_columns(description, rows) if is_joined else 1
    if description.find_pictures:
        rows = _with_found(rows, columns, description, findings)
    for row in rows if faces in ("apart", "pictures") else ():
        for text, picture in zip(row.texts[:columns], row.picture_beside, strict=False):
            if not (picture or (faces == "apart" and row.pictures) or _is_a_picture(text)):
                findings.fault(row.line, Message("decks.needs_a_picture", word=text))
    return list(map(_parted, rows)) if faces == "apart" else rows


def _joined(row: Row, takes_its_columns: bool) -> Row:
    """Move a row's pictures onto the cards of its words.

    An emoji that is typed beside a word always joins it. With `takes_its_columns`, a single picture
    column joins the first word, and several each join the word on their left.
    """
    if not row.word:
        return row
    given = (row.picture_beside or row.pictures)[: len(row.texts)] if takes_its_columns else ()
    left = list(row.pictures)
    for picture in filter(left.__contains__, given):
        left.remove(picture)
    cells = [
        (text, own) if own else _split(text)
        for text, own in zip_longest(row.texts, given, fillvalue="")
    ]
    (word, *matches), beside = zip(*cells, strict=True)
    joined = row._replace(word=word, matches=tuple(matches), picture_beside=beside)
    return joined.with_pictures(left)


def _split(cell: str) -> tuple[str, str]:
    """Split a cell such as "cat 🐈" into its word and its picture.

    A sentence such as "I like 🍎" stays whole.
    """
    found = [] if cell.isascii() else list(emoji_in(cell[:CARD_TEXT]))
    word = cell.removeprefix(found[0]).removesuffix(found[0]).strip() if len(found) == 1 else ""
    if word == cell or not any(map(str.isalpha, word)):
        return cell, ""
    is_one_word = (
        " " not in picture_words.without_article(word, each)
        or picture_words.drawing_for(word, each)
        for each in picture_words.languages()
    )
    return (word, found[0]) if any(is_one_word) else (cell, "")


def _is_a_picture(text: str) -> bool:
    """Tell whether a text is a single emoji and nothing else."""
    return text in emoji_in(text[:CARD_TEXT])


def _parted(row: Row) -> Row:
    """Make each of a row's pictures a card of its own."""
    return row._replace(picture_beside=()).with_pictures(row.all_pictures)


def _pictured_columns(description: DeckDescription, rows: Sequence[Row]) -> int:
    """Count how many of a row's words, from the left, should each have a picture."""
    widest = max(len(row.texts) for row in rows)
    has_later_pictures = any(any(row.picture_beside[1:]) for row in rows)
    if widest < 2 or not (description.find_pictures or has_later_pictures):
        return 1
    return 1 if _kind(description, rows) in _OF_ONE_THING else widest


def _kind(description: DeckDescription, rows: Sequence[Row]) -> str:
    """Return the kind of match that the words have, before they are given their pictures."""
    if description.match_by or not any(row.matches for row in rows):
        return description.match_by

    def face(row: Row, n: int) -> Face:
        """Make a face of a row's nth text, with the language and heading of its column."""
        return Face(row.texts[n], language=row.language(n), heading=row.heading(n))

    words = [tuple(face(row, n) for n in range(len(row.texts))) or (Face(),) for row in rows]
    return matching.first_that_fits(matching.Listed(words, description))


def _with_found(
    rows: list[Row], columns: int, description: DeckDescription, findings: Findings
) -> list[Row]:
    """Find drawings for the words that have no picture, and report those left without one.

    A picture that the teacher gave wins, and no drawing stands for two different words.
    """
    word_of = {
        _bare(picture): text.casefold()
        for row in rows
        for text, picture in zip_longest(row.texts, row.picture_beside + row.pictures, fillvalue="")
        if picture
    }
    any_sense = _kind(description, rows) in BY_SOUND
    widest = max(len(row.texts) for row in rows)
    worded = [
        _column(rows, n, description, findings if n < columns else None) for n in range(widest)
    ]
    drawings = [_drawings(worded, n, any_sense) for n in range(min(columns, widest))]
    pictured, without, unsettled = [], [], []
    for place, row in enumerate(rows):
        beside = list(row.picture_beside)
        for n, (text, column) in enumerate(zip(row.texts, drawings, strict=False)):
            if beside[n] or (n == 0 and row.pictures) or _is_a_picture(text):
                continue
            (emoji, choices), word = column[place], text.casefold()
            if emoji and word_of.setdefault(_bare(emoji), word) == word:
                beside[n] = emoji
            elif choices:
                unsettled.append(Message("decks.which_sense", word=text, pictures=list(choices)))
            else:
                without.append(text)
        pictured.append(row._replace(picture_beside=tuple(beside)))
    if without:
        named, rest = without[:_MOST_NAMED], without[_MOST_NAMED:]
        more = Message("decks.and_more", count=len(rest)) if rest else None
        findings.notices.append(Message("decks.no_picture_found", words=named, more=more))
    findings.notices += unsettled[:_MOST_NAMED]
    return pictured


def _bare(emoji: str) -> str:
    """Return an emoji without the selector that keyboards add or leave out."""
    return emoji.replace("\ufe0f", "")


def _column(
    rows: Sequence[Row], n: int, description: DeckDescription, findings: Findings | None
) -> Column:
    """Return a column's words with their language. `findings` is given if it is to be pictured."""
    words = [row.texts[n] if len(row.texts) > n else "" for row in rows]
    if headed := next((row.language(n) for row in rows if len(row.texts) > n), ""):
        return Column(words, headed, is_a_guess=False)
    language = description.language
    other = picture_words.likelier_language(words, language)
    # With two languages, the spoken words may come second.
    if other and findings and not (description.speak and any(row.matches for row in rows)):
        word = next(filter(None, words))
        findings.notices.append(Message("decks.other_language", word=word, language=other))
        return Column(words, "")
    return Column(words, other or language)


def _drawings(columns: Sequence[Column], n: int, any_sense: bool) -> list[Found]:
    """Find the drawings for one column.

    If the first column is in a language that has no drawings, its words go by their translation.
    """
    is_unknown = columns[n].language not in ("", *picture_words.languages())
    n = len(columns) - 1 if n == 0 and is_unknown else n
    return find_drawings(columns[n], [*columns[:n], *columns[n + 1 :]], any_sense)
