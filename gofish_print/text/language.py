"""A language's messages, and how their placeholders are filled. Nothing in them is ever run."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from babel import Locale, localedata
from babel.numbers import format_decimal
from markupsafe import Markup, escape

from gofish_print.errors import Message
from gofish_print.text.scripts import isolated

# Text; or a choice, `{by: placeholder, case: entry…}`; or the forms of a noun, `{form: entry…}`.
Entry = str | Mapping[str, Any]

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_QUOTE_ENDS_MID_SENTENCE = re.compile(r"\s?[”»“](?:[.,;]| [a-zà-ÿ])")
_LAST_FULL_STOP = re.compile(r"(?<!\.)\.(?=(?:</\w+>|\N{POP DIRECTIONAL ISOLATE})*$)")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_UNBROKEN = re.compile(r"\w+(?:\N{NON-BREAKING HYPHEN}\w+)+")
_FIRST_LETTER = re.compile(r'^((?:<b>|<span class="unbroken">)*)(\w)')
# The only markup in a sentence.
_TAG = re.compile(r'</?(?:b|span)\b[^>]*>|<img [^>]*alt="([^"]*)">')
_LAST_WORD = re.compile(r"(\w+) $")
# Babel lacks CLDR's minimum grouping digits, by which Spanish writes 3000 but 30.000.
_LEAST_GROUPED = {"es": 10_000}


class SoundChange(NamedTuple):
    """A word that changes before certain beginnings, as "a" does before "8"."""

    word: str
    becomes: str
    before: Sequence[str]
    unless: Sequence[str] = ()


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    paper: str
    names: Sequence[str]
    sound_changes: Sequence[SoundChange]
    terms: Mapping[str, Entry]
    messages: Mapping[str, Entry]
    base: str  # the built-in language that it is, or extends
    direction: str = ""
    notices: Sequence[Message] = field(default=(), compare=False)  # about the file that it is from

    @property
    def primary(self) -> str:
        """The language's code without its region or script: `pt` for `pt-BR`."""
        return self.code.partition("-")[0].lower()

    @property
    def fallbacks(self) -> tuple[str, ...]:
        """The tags to try in turn: the full code, the code without its region, and the base."""
        return (self.code, self.primary, self.base)

    @cached_property
    def locale(self) -> Locale:
        """CLDR's plurals and number formats, or the base's for a language that it does not know."""
        tags = (tag.replace("-", "_") for tag in self.fallbacks)
        return Locale.parse(next(filter(localedata.exists, tags)))

    @property
    def text_direction(self) -> str:
        """The direction, "ltr" or "rtl", that the language declares, or else its locale's."""
        return self.direction or self.locale.text_direction

    def as_typed(self, text: str) -> str:
        """Return a user's text as HTML. It keeps its letter case, and its own direction."""
        return text if isinstance(text, Markup) else escape(isolated(text, self.text_direction))

    def joined(self, text: str, following: str) -> str:
        """Return `text`, with its last word as it must be before `following`."""
        if not self.sound_changes or not (last := _LAST_WORD.search(text)):
            return text
        sound = unicodedata.normalize("NFD", following.lower())
        for word, becomes, before, unless in self.sound_changes:
            if last[1].lower() == word and _begins(sound, before) and not _begins(sound, unless):
                changed = becomes if last[1].islower() else capitalized(becomes)
                return text[: last.start()] + changed + ("" if becomes[-1] in "’'" else " ")
        return text


def _begins(sound: str, beginnings: Sequence[str]) -> bool:
    """Tell whether a text, already decomposed (NFD), starts with any of these beginnings."""
    return any(sound.startswith(unicodedata.normalize("NFD", start)) for start in beginnings)


def _as_html(entry: str) -> str:
    """Turn an entry's text into HTML, with its stressed words and those that may not be broken."""
    stressed = _BOLD.sub(r"<b>\1</b>", str(escape(entry)))
    return _UNBROKEN.sub(_on_one_line, stressed)


def _on_one_line(word: re.Match[str]) -> str:
    """Keep a word on one line by its style, since the font lacks the non-breaking hyphen."""
    with_plain_hyphens = word[0].replace("\N{NON-BREAKING HYPHEN}", "-")
    return f'<span class="unbroken">{with_plain_hyphens}</span>'


def capitalized(html: str) -> str:
    """Return HTML with its first letter made a capital, even inside a message's opening tags."""
    return _FIRST_LETTER.sub(lambda match: match[1] + match[2].upper(), html)


@dataclass(frozen=True)
class Phrase:
    """An entry with its arguments. The sentence that takes it in picks the form."""

    language: Language
    entry: Entry
    arguments: Mapping[str, "Value"]

    def form(self, name: str = "text") -> Markup:
        """Return the named form as HTML, or the `text` form if there is no such form."""
        entry = self.entry
        while not isinstance(entry, str):
            entry = self._case(entry) if "by" in entry else entry.get(name, entry["text"])
        pieces = PLACEHOLDER.split(_as_html(entry))
        html = pieces[0]
        for placeholder, text in zip(pieces[1::2], pieces[2::2], strict=True):
            filling = self._fill(placeholder)
            if filling.endswith(".") and not text.startswith(".."):  # as "4 p.m." does
                text = text.removeprefix(".")
            if placeholder == "go_fish" and _QUOTE_ENDS_MID_SENTENCE.match(text):
                filling = _LAST_FULL_STOP.sub("", filling)
            html = self.language.joined(html, filling) + filling + text
        return Markup(html)

    def __html__(self) -> str:
        return self.form()

    def _case(self, choice: Mapping[str, Any]) -> Any:
        """Pick the entry of a choice that suits the argument that it goes by."""
        value = self.arguments.get(choice["by"])
        if isinstance(value, int):
            cases = [str(value), self.language.locale.plural_form(value)]
        else:
            cases = [self._fill(choice["by"])]
        return next(choice[case] for case in (*cases, "other") if case in choice and case != "by")

    def _fill(self, placeholder: str) -> str:
        """Return the HTML for a placeholder: its argument in the form and case that it asks for."""
        name, _, form = placeholder.partition(".")
        value = self.arguments[name.lower()]
        if isinstance(value, int) and form.startswith("word"):
            spelled = self.language.messages.get(f"number.{value}")
            value = Phrase(self.language, spelled, self.arguments) if spelled else value
        if isinstance(value, Phrase):
            html = str(value.form(form or "text"))
        elif isinstance(value, int | float):
            locale = self.language.locale
            is_grouped = abs(value) >= _LEAST_GROUPED.get(locale.language, 0)
            html = format_decimal(value, locale=locale, group_separator=is_grouped)
        else:
            return str(self.language.as_typed(value))
        return capitalized(html) if name[0].isupper() else html


Value = str | int | float | Phrase


def plain(html: str) -> str:
    """Turn a sentence's HTML into plain text, for a terminal or a text alternative."""
    return Markup(_TAG.sub(r"\1", html)).unescape()
