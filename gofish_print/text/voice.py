"""A language, speaking of one game: what is asked for, and what changes hands."""

from markupsafe import Markup

from gofish_print.cards.deck import JOKER, Card, Cards
from gofish_print.cards.faces import Face
from gofish_print.drawing.svg import PALETTES, Palette
from gofish_print.game.flow import build_flow
from gofish_print.game.setup import Setup
from gofish_print.text.language import Language, Value
from gofish_print.text.phrasebook import Phrasebook, is_worded

_LONGEST_NAMED = 32  # letters: a story points to a longer card, and does not read it out


class Voice(Phrasebook):
    def __init__(
        self,
        language: Language,
        setup: Setup,
        palette: Palette = PALETTES["color"],
        spoken: Language | None = None,
    ) -> None:
        super().__init__(language, setup.deck, palette, spoken, setup.has_pond)
        self.setup = setup
        self.flow = build_flow(setup)

    def preset(self, name: str) -> Markup:
        """Return a preset's name as the sheets print it."""
        if name == "ask-by-suit" and not self.deck.has_suits:
            return self.translate("variant.exact")
        return self.translate(f"variant.{name}")

    def cards(self, cards: Cards) -> Value:
        """Name cards of one rank, as closely as these rules care: an 8, two 6s."""
        first = cards[0]
        if not self.deck.has_suits:
            if len(cards) > 1 or len(first.face.text) > _LONGEST_NAMED or self.deck.is_wordless:
                return self.some(len(cards))
            return self.card(first)
        if self.setup.ask.names_one_card:
            return self.card(first)
        return self.phrase("card.counted", value=self.rank(first), count=len(cards))

    def want(self, want: str, held: Card) -> Value:
        """Name what the holder of a card asks for: any 7s, the 7 of clubs, a rhyme for “cat”."""
        card = self.setup.wanted(want)
        if self.setup.rules.book.by_color:
            color = "red" if card.is_red else "black"
            key = "want.joker" if card.rank == JOKER else f"want.{color}"
            return self.phrase(key, value=self.rank(card))
        if self.setup.catches_several and self.deck.has_suits:
            return self.phrase("want.any", value=self.rank(card))
        if self.setup.ask.names_one_card or self.deck.repeats_cards:
            return self.card(card, is_asked_for=True)
        if not held.asks_with:
            return self.one_like(card)
        if not self.match_key("want"):
            return self.face_as_asked_for(held.asks_with)
        word, said = (
            held.asks_with.one_line or held.asks_with.depicts,
            held.asks_with._replace(spoken=""),
        )
        quoted = self.quoted(word, said.language) if word else None
        if quoted and said.amount and is_worded(said):  # it may be a sentence: "It is ten to six."
            return self.in_its_frame(quoted, quoted)
        return self.in_its_frame(self.time(said) or self.word_for_gap(said), quoted)

    def in_its_frame(self, what: Value, quoted: Value | None = None) -> Value:
        """Put the words of the deck's kind of match, if any, round what is asked for.

        Their message takes {what} or {word}.
        """
        key = None if self.setup.ask.names_one_card else self.match_key("want")
        return self.phrase(key, what=what, word=quoted or what) if key else what

    def face_named(self, want: str, held: Card) -> Face | None:
        """Return the face that an ask names, or None if it names a rank or a family."""
        deck, is_exact = self.deck, self.setup.ask.names_one_card
        if not (deck.repeats_cards or deck.has_partners or (deck.has_families and is_exact)):
            return None
        return self.setup.wanted(want).face if is_exact or not held.asks_with else held.asks_with

    def refill(self) -> Value:
        """Word the number of cards that an empty hand draws."""
        count = self.setup.rules.refill.cards
        return self.some(count) if count else self.phrase("refill.deal")

    def full_hand(self) -> Value:
        """Word the size of a hand as dealt: by its number, if that is the same at every table."""
        sizes = set(map(self.setup.hand_size, self.setup.players))
        return self.some(sizes.pop()) if len(sizes) == 1 else self.phrase("refill.deal")

    @property
    def handing_over(self) -> str:
        """The word for what a catch brings: `all`, `one` of several, or `it`, the only match."""
        return self.setup.rules.hand_over.name if self.setup.can_hold_several else "it"
