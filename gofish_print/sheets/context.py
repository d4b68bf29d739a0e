"""All that a sheet is made from, read and checked."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print.analysis.situations import find_situations
from gofish_print.cards.deck import Card, Deck
from gofish_print.cards.faces import Image
from gofish_print.cards.kinds import BY_SOUND
from gofish_print.drawing.svg import PALETTES, Palette
from gofish_print.drawing.typeface import Typeface, lexend
from gofish_print.errors import Message
from gofish_print.game.flow import Flow
from gofish_print.game.log import Moment
from gofish_print.game.setup import Setup
from gofish_print.loading.figures import playing_minutes
from gofish_print.loading.layers import Variant
from gofish_print.loading.levels import Level, read_level
from gofish_print.loading.scenarios import Scenario
from gofish_print.options import DIFFICULTIES
from gofish_print.text.language import Language
from gofish_print.text.phrasebook import Phrasebook, sentences
from gofish_print.text.speech import Speech
from gofish_print.text.story import Storyteller
from gofish_print.text.voice import Voice
from gofish_print.words.picture_words import name_of

_LONGEST_NAMES = 120  # letters, which is a line


@dataclass(frozen=True, kw_only=True)
class PrintContext:
    """All that is needed to print a deck's cards, with no game."""

    deck: Deck
    language: Language
    spoken: Language | None = None  # what the players speak, if it is another
    edition: Markup  # the name that follows each sheet's title
    has_own_title: bool = False  # whether the user chose that name
    paper: str
    ink: str
    font: Typeface | None  # the user's own, for the words on cards
    card_size: str
    backs: str
    gap: float = 0
    groups: int
    group_sizes: tuple[int, ...] = ()  # if the number of children is known
    # What each sheet's `build` gave. A page and its key share one, and a pack counts their pages.
    built: dict[str, "Content"] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def voice(self) -> Phrasebook:
        return Phrasebook(self.language, self.deck, self.palette, self.spoken)

    @property
    def palette(self) -> Palette:
        return PALETTES[self.ink]

    @property
    def prints_one_side(self) -> bool:
        return self.backs in ("none", "separate")

    @property
    def card_typeface(self) -> Typeface:
        return self.font or lexend()

    def has_a_clear_picture(self, card: Card) -> bool:
        """Tell whether the card has a picture that, in this ink, differs by more than hatching."""
        picture = card.face.picture
        is_lost = isinstance(picture, Image) and picture.needs_colour and self.palette.is_line_work
        return bool(picture) and not is_lost

    def colour_name(self, card: Card) -> str:
        """Return the word of a picture that cannot be known without it."""
        return "" if self.has_a_clear_picture(card) else card.face.depicts

    @cached_property
    def credit(self) -> Markup | None:
        """The credit for the deck's borrowed pictures, or None if it has none."""
        borrowed = [each for each in self.deck.emoji.values() if isinstance(each, Image)]
        if not borrowed:
            return None
        translate = self.voice.translate
        if self.palette.is_line_work:
            return sentences(translate("page.credit"), translate("page.credit.altered"))
        is_patterned = any(each.is_patterned for each in borrowed)
        return sentences(
            translate("page.credit"), translate("page.credit.patterned") if is_patterned else None
        )

    @cached_property
    def language_note(self) -> Markup | None:
        """A note that a deck of sounds works only in its own language, if the page has another."""
        worded = [card.face for card in self.deck.cards if card.face.text or card.face.depicts]
        tags = {face.language for face in worded if face.language}
        in_use = {self.language.primary, (self.spoken or self.language).primary}
        if self.deck.match not in BY_SOUND or len(tags) != 1 or tags == in_use:
            return None
        named = next(face for face in worded if face.language)
        return self.voice.translate("page.one_language", language=self.voice.language_name(named))

    @cached_property
    def picture_names(self) -> Markup | None:
        """A note that tells the teacher what the pictures are called in the deck's language.

        Only a deck with a `language_note` has one, and only if all the names fit on a line.
        """
        if not self.language_note:
            return None
        tag = next(card.face.language for card in self.deck.cards if card.face.language)
        wordless = (card.face for card in self.deck.cards if not card.face.text)
        names = dict.fromkeys(face.depicts or name_of(face, tag) for face in wordless)
        if not names or "" in names or len(", ".join(names)) > _LONGEST_NAMES:
            return None
        return self.voice.translate(
            "page.picture_names", words=self.voice.user_text(", ".join(names), tag)
        )


@dataclass(frozen=True, kw_only=True)
class GameContext(PrintContext):
    """All that a sheet about a game is made from: the deck, rules, players and level."""

    variant: Variant
    names: tuple[str, ...]
    name_slots: tuple[str, ...]  # for sheets that players keep: the names given, and blanks
    seed: int
    scenario: Scenario | None
    level: int
    difficulty: str
    notes: tuple[str, ...] = ()  # the teacher's own sentences

    @property
    def notices(self) -> tuple[Message, ...]:
        """The notices that tell the user how the files were read."""
        return (*self.deck.notices, *self.language.notices, *self.variant.notices)

    @property
    def setup(self) -> Setup:
        return self.variant.setup

    @property
    def flow(self) -> Flow:
        return self.voice.flow

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.language, self.setup, self.palette, self.spoken)

    @property
    def palette(self) -> Palette:
        return PALETTES[self.ink]._replace(is_grown_up=self.age_group.oldest is None)

    @property
    def difficulties(self) -> tuple[str, ...]:
        """The difficulties for which there is a practice page."""
        return DIFFICULTIES if self.difficulty == "all" else (self.difficulty,)

    @cached_property
    def age_group(self) -> Level:
        return read_level(self.level, self.deck)

    @cached_property
    def speech(self) -> Speech:
        return Speech(self.voice)

    @cached_property
    def teller(self) -> Storyteller:
        return Storyteller(self.voice, self.names)

    @cached_property
    def situations(self) -> dict[str, Moment]:
        """An example of each thing that can happen, found in seeded games."""
        return find_situations(self.setup, len(self.names), self.seed)

    @cached_property
    def minutes(self) -> tuple[int, int]:
        """The range of minutes that a game is expected to take."""
        return playing_minutes(self.variant)


class Content(NamedTuple):
    """The result of a sheet's `build`: its template's values, and the room that it takes."""

    values: dict[str, Any]  # for its template
    pages: int = 1  # how many it is meant to take
    key: "Content | None" = None  # that of its answer key, if it is not the same
