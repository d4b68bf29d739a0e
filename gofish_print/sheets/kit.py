"""All that a sheet is made from, read and checked."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup, escape

from gofish_print.drawing.svg import PALETTES, Palette
from gofish_print.drawing.typeface import Typeface, lexend
from gofish_print.game.faces import Image
from gofish_print.game.flow import Flow, build_flow
from gofish_print.game.happenings import find_happenings
from gofish_print.game.log import Moment
from gofish_print.game.setup import Setup
from gofish_print.reading.figures import playing_minutes
from gofish_print.reading.layers import Variant
from gofish_print.reading.scenarios import Scenario
from gofish_print.wording.language import Language
from gofish_print.wording.story import Storyteller
from gofish_print.wording.voice import Voice

_PRESETS_IN_A_TITLE = 2


@dataclass(frozen=True)
class Kit:
    variant: Variant
    language: Language
    names: tuple[str, ...]
    name_slots: tuple[str, ...]  # for sheets that players keep: the names given, and blanks
    seed: int
    scenario: Scenario | None
    paper: str
    ink: str
    level: int
    font: Typeface | None  # the user's own, for the words on cards
    card_size: str
    backs: str
    groups: int
    notices: tuple[str, ...]

    @property
    def setup(self) -> Setup:
        return self.variant.setup

    @property
    def palette(self) -> Palette:
        return PALETTES[self.ink]

    @property
    def card_typeface(self) -> Typeface:
        return self.font or lexend()

    @cached_property
    def credit(self) -> Markup | None:
        pictures = (card.face.picture for card in self.setup.deck.cards)
        owed = any(isinstance(picture, Image) and picture.credited for picture in pictures)
        return self.voice.say("page.credit") if owed else None

    @cached_property
    def flow(self) -> Flow:
        return build_flow(self.setup)

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.language, self.setup)

    @cached_property
    def teller(self) -> Storyteller:
        return Storyteller(self.voice, self.names)

    @cached_property
    def happenings(self) -> dict[str, Moment]:
        return find_happenings(self.setup, len(self.names), self.seed)

    @cached_property
    def minutes(self) -> tuple[int, int]:
        return playing_minutes(self.variant)

    @cached_property
    def edition(self) -> Markup:
        """What this game is called: by its deck, its rules, or both."""
        deck = self.setup.deck
        if deck.kind == "standard":
            return self._rules_name()
        name = escape(deck.title) or self.voice.say("title.sums", total=deck.total or 0)
        if self.variant.is_usual and not self.variant.title:
            return name
        return Markup(" · ").join((name, self._rules_name()))

    def _rules_name(self) -> Markup:
        variant, say = self.variant, self.voice.say
        if variant.title:
            return escape(variant.title)
        if 0 < len(variant.presets) <= _PRESETS_IN_A_TITLE:
            return Markup(" + ").join(map(self.voice.preset, variant.presets))
        return say("variant.house" if variant.changes else "variant.classic")
