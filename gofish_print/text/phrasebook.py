"""A language, speaking of one deck: its cards and its word for a book. It needs no game."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property

from markupsafe import Markup, escape

from gofish_print.cards.deck import JOKER, Card, Cards, Deck
from gofish_print.cards.faces import Face, Image, picture_uri
from gofish_print.cards.maths import read_time
from gofish_print.decks.equal_sets import shown_by
from gofish_print.drawing.diagrams.clock import Clock
from gofish_print.drawing.diagrams.detailed import Detailed
from gofish_print.drawing.diagrams.diagram import Diagram
from gofish_print.drawing.diagrams.shape import Shape, shape_names
from gofish_print.drawing.svg import PALETTES, Palette
from gofish_print.text.articles import as_it_follows, with_fitting_article
from gofish_print.text.language import Language, Phrase, Value, plain
from gofish_print.text.scripts import direction, set_apart
from gofish_print.words.time_words import read_any_time

_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=[^\W\d]{1,3}\b|[€%])|(?<=\d h) (?=\d)")  # 12 ct, 7 h 15
_LETTER = re.compile(r"[^\W\d]")
_ABOUT_TWO_CARDS = ("join", "choose", "write", "aim")  # parts that stay true of a mixed deck
# What follows a teacher's own question, which need not ask for a card to be handed over.
_PLAIN_REPLIES = {"yes": "talk.plain_yes", "go_fish": "talk.plain_go_fish", "no": "talk.plain_no"}


class Phrasebook:
    def __init__(
        self,
        language: Language,
        deck: Deck,
        palette: Palette = PALETTES["color"],
        spoken: Language | None = None,
        has_pond: bool = True,
    ) -> None:
        self._has_pond = has_pond
        self.language = language
        self.deck = deck
        self.palette = palette
        self.spoken = spoken or language  # by the players
        terms = {name: Phrase(language, entry, {}) for name, entry in language.terms.items()}
        self._known: dict[str, Value] = {
            **terms,
            "book": terms[_term_for_a_book(deck)],
            "total": deck.total or 0,
        }
        speaker = self
        if self.speaks_another_language:
            speaker = Phrasebook(self.spoken, deck, palette, has_pond=has_pond)
        self._known["go_fish"] = self.as_speech(speaker.player_line("go_fish", "…"))

    @property
    def speaks_another_language(self) -> bool:
        return self.spoken is not self.language

    def player_line(self, occasion: str, what: Value) -> Markup:
        """Return what a player says on this occasion, in the deck's own words if it has some.

        Other code gets this through `Speech`, or as {go_fish} in the instructions.
        """
        if frame := self.deck.dialogue.get(occasion):
            return self._in_own_words(frame, what)
        occasion = "no" if occasion == "go_fish" and not self._has_pond else occasion
        if "ask" in self.deck.dialogue and occasion in _PLAIN_REPLIES:
            return self.translate(_PLAIN_REPLIES[occasion])
        return self.translate(f"talk.{occasion}", what=what)

    def _in_own_words(self, frame: str, what: Value) -> Markup:
        """Fill the gap of a teacher's sentence, which runs in the direction of its own script."""
        filling = escape(self.language.as_typed(what) if isinstance(what, str) else what)
        frame = with_fitting_article(frame, plain(filling), self.deck)
        around, own = self.language.text_direction, direction(frame)
        runs_the_other_way = own not in (None, around)
        if runs_the_other_way and direction(plain(filling)) == around:
            filling = Markup(set_apart(filling, around))
        said = filling.join(map(self.with_emoji, map(escape, frame.split("…"))))
        return Markup(set_apart(said, str(own))) if runs_the_other_way else said

    def as_speech(self, said: Markup) -> Markup:
        """Mark the words with the players' language, if it is not that of the instructions."""
        return _in_language(said, self.spoken.code) if self.speaks_another_language else said

    def phrase(self, key: str, /, **arguments: Value) -> Phrase:
        """Return a message with its arguments, leaving its form to be chosen later."""
        return Phrase(self.language, self.language.messages[key], self._known | arguments)

    def translate(self, key: str, /, **arguments: Value) -> Markup:
        """Fill in a message, and return it as HTML."""
        return self.phrase(key, **arguments).form()

    def match_key(self, part: str) -> str | None:
        """Return the key of the message that the deck's kind of match has for this part, if any."""
        deck = self.deck
        kinds = [deck.wording, deck.match]
        if deck.is_mixed:
            kinds = [deck.match if part in _ABOUT_TWO_CARDS else deck.wording]
        keys = (f"match.{kind}.{part}" for kind in kinds)
        return next((key for key in keys if key in self.language.messages), None)

    def language_name(self, face: Face) -> str:
        return (
            self.language.locale.languages.get(face.language) or face.language_name or face.language
        )

    def listed(self, items: Sequence[Value]) -> Value:
        """Join the items as a sentence lists them: "a, b and c"."""
        *others, last = items
        if not others:
            return last
        joined = others[0]
        for item in others[1:]:
            joined = self.translate("list.comma", first=joined, last=item)
        return self.phrase("list.and", first=joined, last=last)

    def span(self, numbers: Sequence[int]) -> Value:
        """Word a run of numbers: 2, or "2 or 3", or "4 to 6"."""
        if len(numbers) == 1:
            return numbers[0]
        key = "list.either" if len(numbers) == 2 else "list.span"
        return self.phrase(key, first=numbers[0], last=numbers[-1])

    def minutes(self, shortest: int, longest: int) -> Markup:
        return self.translate("fact.minutes", minutes=self.span(range(shortest, longest + 1)))

    def some(self, count: int) -> Phrase:
        """Word a number of cards, without naming them."""
        return self.phrase("card.some", count=count)

    def with_emoji(self, html: Markup) -> Markup:
        """Replace each emoji with the deck's own drawing of it, which follows the choice of ink."""
        if not self.deck.emoji or html.isascii():
            return html
        return Markup(
            self._emoji.sub(lambda found: self._inline(self.deck.emoji[found[0]], found[0]), html)
        )

    @cached_property
    def _emoji(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, sorted(self.deck.emoji, key=len, reverse=True))))

    def _inline(self, picture: Image | Diagram, name: str, look: str = "emoji") -> Markup:
        uri = picture_uri(picture, self.palette, small=True)
        return Markup('<img class="{}" src="{}" alt="{}">').format(look, uri, name)

    def user_text(self, text: str, language: str = "") -> Markup:
        """Return a user's words as HTML that can stand within a sentence."""
        html = self.with_emoji(Markup(self.language.as_typed(text)))
        return _in_language(html, language) if language not in ("", self.language.code) else html

    def quoted(self, text: str, language: str = "") -> Phrase:
        return self.phrase("card.word", word=self.user_text(text, language))

    def face(self, face: Face) -> Markup:
        """Show a face within a sentence: by its words, or else by its picture."""
        if face.picture and not face.text:
            return self._inline(face.picture, plain(self.picture_of(face)), "emoji alone")
        text = _BEFORE_A_UNIT.sub("\xa0", face.one_line) if face.amount else face.one_line
        return self.user_text(text, face.language)

    def equation(self, book: Cards) -> Markup:
        """Write the sum that a pair of number cards makes."""
        terms = "\xa0+\xa0".join(str(card.number) for card in book)
        return escape(f"{terms}\xa0=\xa0{self.deck.total}")

    def rank(self, card: Card) -> Phrase:
        """Name the rank of a playing card: 7, Queen."""
        return self.phrase(f"rank.{card.rank}")

    def index(self, card: Card) -> Markup:
        """Return what the corner of a playing card says."""
        return self.rank(card).form("index")

    def one_like(self, card: Card) -> Value:
        """Name any one card of its rank: a 7, “said”, or a card of the family."""
        if card.suit:
            return self.phrase("want.one", value=self.rank(card))
        if self.deck.adds_up:
            return self.phrase("want.number", number=int(card.set_name))
        if self.deck.has_families:
            return self.phrase("want.family", word=self.user_text(card.set_name))
        return self.face_in_sentence(card.face)

    def card(self, card: Card, is_asked_for: bool = False) -> Value:
        """Name one exact card: the 8 of hearts, “0.50”, the picture of “cat”, or the bus."""
        if card.suit and card.rank == JOKER:
            return self.phrase(f"card.joker.{card.suit}")
        if card.suit:
            suit = self.phrase(f"suit.{card.suit}")
            return self.phrase("card.exact", value=self.rank(card), suit=suit)
        if self.deck.adds_up:
            return self.one_like(card)
        # Outside a question, "a duck" suits only a card that shows one.
        is_as_asked = is_asked_for or card.face.picture
        name = (self.face_as_asked_for if is_as_asked else self.face_in_sentence)(card.face)
        is_money = card.face.amount and card.face.amount.units and not self.time(card.face)
        if is_money and not is_as_asked and not is_worded(card.face):
            name = self.phrase("card.with_amount", amount=name)
        if self.deck.has_families and card.is_in_two_families:
            return self.phrase("card.in_family", what=name, family=self.user_text(card.set_name))
        return name

    def face_as_asked_for(self, face: Face) -> Value:
        """Name a face as it reads in an ask.

        The deck's own wording is used, unless that is meant for another language or question.
        """
        is_for_here = not self.speaks_another_language and "ask" not in self.deck.dialogue
        if face.spoken and is_for_here:
            return self.user_text(face.spoken, face.language)
        return self.face_in_sentence(face)

    def time(self, face: Face) -> Markup | None:
        """Return the time that a face shows, if any, as a sentence has it: las 4:30, 4:30 Uhr."""
        text = face.one_line or _depicted(face)
        is_of_times = self.deck.match == "time" or isinstance(face.picture, Clock)
        if not (is_of_times and read_time(text)):
            return None
        hour = int(re.findall(r"\d+", text)[0])
        unbroken = self.user_text(text.replace(" ", "\xa0"), face.language)
        said = self.phrase("card.time", time=unbroken, hour=hour)
        return said.form("text" if _LETTER.search(text) else "digits")

    def face_in_sentence(self, face: Face) -> Value:
        """Name a face in a sentence: as a quoted word, a bare number or time, or a picture."""
        if time := self.time(face):
            key = "card.with_time" if face.text else "card.drawing"
            return self.phrase(key, time=time, word=time)
        if word := _depicted(face):
            key = "card.picture" if is_worded(face) else "card.drawing"
            return self.phrase(key, word=self.user_text(word))
        return self.quoted(face.one_line, face.language) if is_worded(face) else self.face(face)

    def word_for_gap(self, face: Face, occasion: str = "ask") -> Markup:
        """Return a card's word as it reads in the gap of the teacher's own sentence."""
        frame = self.deck.dialogue.get(occasion, "")
        text = as_it_follows(frame, face.spoken or face.one_line or _depicted(face), self.deck)
        return self.user_text(text, face.language) if text else self.face(face)

    def picture_of(self, face: Face) -> Markup:
        """Describe a face's picture for those who cannot see it.

        A picture with no word is given a number, not its file's name.
        """
        picture, word = face.picture, face.one_line or face.depicts
        if word and not face.amount:
            return self.translate("alt.picture", word=word)
        if isinstance(picture, Diagram):
            value = self.time(Face(picture=picture)) or face.worth or picture.value
            if isinstance(picture, Shape):
                value = shape_names()[picture.name].get(self.language.primary, value)
            return self.translate(picture.description_key, value=value)
        if picture and picture.emoji and unicodedata.category(picture.emoji[0]) != "Co":
            return escape(picture.emoji)
        return self.translate("alt.numbered", number=self.deck.picture_numbers.get(picture, 0))


def is_worded(face: Face) -> bool:
    """Tell whether a face is in words, as "cat" and "ten to six" are, but not 36, 50p or 4 pm."""
    text = face.one_line or _depicted(face)
    if not _LETTER.search(text):
        return False
    return not face.amount or bool(not read_time(text) and read_any_time(text))


def _depicted(face: Face) -> str:
    """Return the words that stand for a face's picture in a sentence, if there are any.

    A drawing that must be counted or read would be too small there, so it is named.
    """
    is_detailed = isinstance(face.picture, Detailed) and not face.text
    return face.depicts or (shown_by(face) if is_detailed else "")


def _in_language(html: Markup, code: str) -> Markup:
    return Markup('<span lang="{}">{}</span>').format(code, html)


def _term_for_a_book(deck: Deck) -> str:
    if deck.book_size == 2:
        return "pair"
    if deck.has_families:
        return "family"
    if deck.book_size == 4:
        return "book" if deck.has_suits else "four"
    return "set"


def sentences(*parts: Markup | None) -> Markup:
    """Join whole sentences with spaces, skipping any that are None or empty."""
    return Markup(" ").join(filter(None, parts))
