"""Tells a table's title and header from its cards. Where it cannot tell, it asks."""

import re

from gofish_print.built_in import content
from gofish_print.cards.lists.rows import Cells
from gofish_print.errors import Message
from gofish_print.options import Source

_HEADER_WITHIN = 12  # rows


def role_of(heading: str) -> str | None:
    if heading.isdecimal():
        return None  # with its digits stripped it would pass for "#", and its column be skipped
    plain = re.sub(r"[\s\d_:#.*]+$", "", heading.casefold())
    roles: dict[str, list[str]] = content("headers.yaml")["columns"]
    return next((role for role in roles if plain in roles[role]), None)


def _sounds_like_title(text: str) -> bool:
    words = re.findall(r"\w+", text.casefold())
    telling = not set(words).isdisjoint(content("headers.yaml")["titles"])
    return text.endswith(":") or (len(words) > 1 and telling)


def starts_with_title(table: list[Cells]) -> bool:
    """A lone cell on top that is set apart from the list, or is unlike what is in it."""
    first, *rest = table
    if len(first.filled) > 1 or not rest:
        return False
    set_apart, several_words = rest[0].line > first.line + 1, " " in first.filled[0]
    if len(first.texts) > 1:
        return set_apart or several_words
    titles = [_sounds_like_title(row.filled[0]) for row in table]
    return (set_apart and several_words) or (titles[0] and sum(titles) <= len(titles) / 3)


def find_header(table: list[Cells], source: Source, promised: bool) -> int | None:
    """Its place in the table. If one is `promised` and none is known, it is the first full row."""
    one_column, doubtful = len(table[0].texts) == 1, []
    for at, row in enumerate(table[:_HEADER_WITHIN]):
        if one_column and role_of(row.filled[0]) == "word":
            return at
        if one_column and not starts_with_title(table[at:]):
            break  # "word" is a sight word too, so as a header it must stand on top
        verdict = bool(row.filled[1:]) and _is_header(row, table[:at], promised)
        if verdict:
            return at
        if verdict is None:
            doubtful.append(row)
    if promised:
        return next((at for at, row in enumerate(table) if row.filled[1:]), 0)
    if doubtful:
        raise source.error(Message("lists.maybe_header"), doubtful[0].line)
    return None


def _is_header(row: Cells, above: list[Cells], promised: bool) -> bool | None:
    """None if in doubt. "front" and "back" may be cards, so a row's place counts too."""
    roles = list(map(role_of, row.filled))
    telling = [role for role in roles if role not in (None, "skip")]
    under_titles = all(len(other.filled) < len(row.filled) for other in above)
    set_apart = not above or row.line > above[-1].line + 1
    says_word = "word" in map(str.casefold, row.filled)
    reads_as_one = len(telling) > 1 or (says_word and all(roles))
    if reads_as_one and (under_titles or set_apart or says_word or promised):
        return True
    hints = says_word or "either" in roles or all(map(_sounds_like_title, row.filled))
    return None if reads_as_one or (under_titles and hints) else False
