"""Turns a set into what a task shows and what the child answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gofish_print.cards.deck import Card, Cards, sign_between
from gofish_print.cards.kinds import BY_SOUND, SAME, declared
from gofish_print.drawing.diagrams.counters import MOST_DOTS, TenFrame
from gofish_print.drawing.diagrams.tally import Tally
from gofish_print.sheets.components.tiles import Subject, subject_of
from gofish_print.sheets.context import PrintContext
from gofish_print.sheets.tasks.task import Practice
from gofish_print.words.picture_words import is_plural_of, languages
from gofish_print.words.sounds import has_many_rhymes


class Word(NamedTuple):
    """The word that a set teaches, with its picture if it has a clear one."""

    book: Cards
    subject: Subject

    @property
    def text(self) -> str:
        return self.subject.text


class Pair(NamedTuple):
    """One side of a set to show, and the side that is being learned."""

    book: Cards
    prompt: Subject
    answer: Subject
    has_one_answer: bool = True  # in the deck, even with nothing to choose from
    sign: str = ""  # that stands between them, in a deck of equal things


class Group(NamedTuple):
    """What heads a set in a task of sorting, and the cards that go under it."""

    book: Cards
    head: Subject
    members: list[Subject]


def teaches_words(context: PrintContext) -> bool:
    """Tell whether each set is one word, with or without its picture."""
    deck = context.deck
    return deck.repeats_cards or deck.match == "picture"


def word_of(context: PrintContext, book: Cards) -> Word:
    """Return the word and the picture of a set that is one word. Either may be missing."""
    worded = next((card for card in book if card.face.text), book[0])
    pictured = next(filter(context.has_a_clear_picture, book), None)
    subject = subject_of(context, pictured) if pictured else Subject()
    text = worded.face.text or worded.face.depicts
    return Word(book, subject._replace(text=text, language=worded.face.language))


def words(practice: Practice) -> Iterator[Word]:
    """Yield the word of each set that has one."""
    for book in practice.sets if teaches_words(practice.context) else ():
        if (word := word_of(practice.context, book)).text:
            yield word


def pictured_words(practice: Practice) -> Iterator[Word]:
    """Yield the words whose pictures tell them from all the others."""
    return (word for word in words(practice) if _is_told_by_its_picture(practice, word))


def _is_told_by_its_picture(practice: Practice, word: Word) -> bool:
    """Tell whether a word has a picture that no other word has, or could be taken for."""
    deck = practice.deck
    pictures = {card.face.picture for card in word.book if card.face.picture}
    sharing = (book for book in deck.distinct_sets if any(c.face.picture in pictures for c in book))
    is_its_own = {word_of(practice.context, book).text for book in sharing} == {word.text}
    return bool(word.subject.picture) and is_its_own and deck.mistakable.isdisjoint(word.book)


def is_drawn_only_once(practice: Practice, book: Cards) -> bool:
    """Tell whether a set's word is a plural, such as "apples", whose picture shows one thing."""
    emoji = next((card.face.emoji for card in book if card.face.emoji), "")
    if practice.deck.is_ready or not emoji:
        return False
    text = word_of(practice.context, book).text
    return any(is_plural_of(text, emoji, language) for language in languages())


def members(practice: Practice, book: Cards, is_for_writing: bool = False) -> list[Subject]:
    """Return a set's cards, less any that could be taken for another family's.

    In a deck of sounds they are shown by their pictures, so that a child must hear the words.
    """
    deck = practice.deck
    cards = [card for card in book if not deck.has_families or card not in deck.mistakable]
    if is_for_writing:
        return [subject_of(practice.context, card) for card in cards]
    return [_as_shown(practice, card) for card in cards]


def _as_shown(practice: Practice, card: Card) -> Subject:
    subject = subject_of(practice.context, card)
    is_by_ear = practice.deck.match in BY_SOUND and practice.context.has_a_clear_picture(card)
    return subject.by_picture if is_by_ear else subject


def pairs(practice: Practice, is_for_writing: bool = False) -> Iterator[Pair]:
    """Yield a prompt and its answer from each set that has them, and never a card and its twin."""
    for book in practice.sets:
        pair = pair_of(practice, book, is_for_writing)
        if pair and not _says_the_answer(pair):
            yield pair


def pair_of(practice: Practice, book: Cards, is_for_writing: bool = False) -> Pair | None:
    """Pick a prompt and its answer from one set, or return None if it has no such pair."""
    context, deck = practice.context, practice.deck
    if deck.has_families:
        group = group_of(practice, book)
        return Pair(book, group.members[0], group.head) if group else None
    if teaches_words(context):
        word = word_of(context, book)
        if not (word.text and word.subject.picture):
            return None
        has_one = _is_told_by_its_picture(practice, word) and not is_drawn_only_once(practice, book)
        return Pair(book, word.subject.by_picture, word.subject.in_words, has_one)
    related, prompts = book, list(book)
    if deck.is_mixed:  # the task names a relation, so it takes the word and a card that has it
        related = tuple(card for card in book if card.face.relation == deck.match)
        prompts = [card for card in book if card.face.relation == SAME]
    if not related:
        return None
    answer = _side_being_learned(related)
    if deck.adds_up:  # the less there is to count on, the easier
        smaller = min(book, key=lambda card: card.number)
        answer = smaller if practice.difficulty == "easier" else practice.chance.choice(book)
    prompt = _prompt(practice, [card for card in prompts if card is not answer])
    partners = (
        c for c in deck.by_key[prompt.wanted_key] if c is not prompt and prompt.goes_with(c)
    )
    rivals = {c.face.text for c in partners if c.face.relation == answer.face.relation} - {""}
    answered = subject_of(context, answer) if is_for_writing else _as_shown(practice, answer)
    return Pair(
        book,
        _as_shown(practice, prompt),
        answered.in_words if is_for_writing else answered,
        has_one_answer=deck.mistakable.isdisjoint(book) and len(rivals) == 1,
        sign=sign_between(prompt, answer),
    )


def group_of(practice: Practice, book: Cards, is_for_writing: bool = False) -> Group | None:
    """Split a set into its head and its other cards, in a random order.

    The head is a family's name, a sound's letter, or else one of the cards. Children who cannot
    read get a picture from the family in place of its name.
    """
    deck, cards = practice.deck, members(practice, book, is_for_writing)
    if not cards or not (deck.has_families or deck.match in BY_SOUND) or deck.is_mixed:
        return None
    is_by_picture = practice.level == 1 and len(cards) > 1 and all(each.picture for each in cards)
    if deck.has_families and not is_by_picture:
        head = Subject(book[0].set_name)
    else:
        cards = [each.by_picture for each in cards] if deck.has_families else cards
        letter = next((each for each in cards if each.text == _label(book)), None)
        head = cards.pop(cards.index(letter) if letter else 0)
    return Group(book, head, practice.chance.sample(cards, len(cards))) if cards else None


def _label(book: Cards) -> str | None:
    """Return the text of the card by which all of a set is asked for, if there is one."""
    asked_with = {card.asks_with for card in book}
    face = asked_with.pop() if len(asked_with) == 1 else None
    return face.text if face else None


def _side_being_learned(cards: Cards) -> Card:
    """Pick the card that a child must come up with.

    It is the simplest form of a number, or the one word by which players ask, or else the second.
    """
    worded = [card for card in cards if card.face.text] or [cards[-1]]
    if cards[0].face.amount:
        return min(worded, key=lambda card: len(card.face.text))
    asked_with = [card for card in worded if card.face.text == _label(cards)]
    return asked_with[0] if asked_with else worded[:2][-1]


def _prompt(practice: Practice, cards: list[Card]) -> Card:
    """Pick the card to show: a picture for the youngest, any form of an amount, or the first."""
    pictured = [card for card in cards if card.face.picture]
    if practice.level == 1 and pictured:
        # A child who counts one by one misses the stroke across a tally.
        plain = [card for card in pictured if not isinstance(card.face.picture, Tally)]
        return practice.chance.choice(plain or pictured)
    return practice.chance.choice(cards) if cards[0].face.amount else cards[0]


def _says_the_answer(pair: Pair) -> bool:
    """Tell whether a prompt is its own answer, as when low ink names a colour.

    Two playing cards do not count, since they differ by their pips.
    """
    text = pair.prompt.text
    has_its_words = bool(text) and text == pair.answer.text and not pair.prompt.is_playing_card
    return has_its_words or pair.prompt == pair.answer


def is_open_ended(practice: Practice) -> bool:
    """Tell whether right answers lie beyond the deck, as other rhymes and opposites do."""
    return bool(declared(practice.deck.match, "open_ended"))


def can_be_added_to(practice: Practice, book: Cards) -> bool:
    """Tell whether a child could think of one more for a set. Few words rhyme with "mouse"."""
    face, spoken = book[0].face, practice.context.voice.spoken.primary
    if practice.deck.match != "rhyme" or (face.language or spoken) != "en":
        return True
    return any(has_many_rhymes(card.face.text or card.face.depicts) for card in book)


def are_counted(practice: Practice, taken: Sequence[Pair]) -> bool:
    """Tell whether each pair is a drawing to count, and its number."""
    return practice.deck.match == "value" and all(
        pair.prompt.drawing and not pair.prompt.text and pair.answer.text.isdigit()
        for pair in taken
    )


def with_dots(practice: Practice, number: Subject) -> Subject:
    """Show a number of a deck of sums with its dots, to children who still count them."""
    total = practice.deck.total
    if not total or total > MOST_DOTS or practice.level > 2:
        return number
    frame = TenFrame(int(number.text), total)
    alt = practice.translate("alt.ten_frame", count=frame.dots)
    # The youngest would take its numeral for one of the choices.
    return Subject(
        number.text if practice.level > 1 else "",
        frame.draw(practice.context.palette),
        alt,
        drawing=frame,
    )
