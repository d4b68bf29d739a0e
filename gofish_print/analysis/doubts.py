"""This module tells which moments of a game may teach something false about the deck's cards."""

from collections.abc import Iterable

from gofish_print.cards.deck import Cards, Deck
from gofish_print.cards.kinds import BY_SOUND
from gofish_print.game.log import Moment
from gofish_print.game.setup import Setup


def is_doubtful(moment: Moment, setup: Setup) -> bool:
    """Tell whether a moment may teach something false about the cards.

    It may if a match is in doubt, or if a card that seems to answer the ask does not.
    """
    deck, move = setup.deck, moment.move
    books = [book for event in move.events for book in event.books]
    answers = set(setup.askable[move.want])
    if doubtful_books(books, deck) or not deck.doubted.isdisjoint(answers):
        return True
    # In rows that share a card, a second "large" answers the ask and yet makes no pair.
    if move.held.is_of_a_shared_row and deck.book_size == 2:
        answering = answers.intersection(move.gained)
        if answering and not any(map(move.held.goes_with, answering)):
            return True
    alike = (cards for cards in deck.lookalikes if not answers.isdisjoint(cards))
    seeming = {card for cards in alike for card in cards} - answers
    hands = moment.before.hands
    return not seeming.isdisjoint((*hands[move.player], *hands[move.target], *move.gained))


def doubtful_books(books: Iterable[Cards], deck: Deck) -> int:
    """Count the books with a card in doubt, or with a word that would rhyme only with itself."""

    def is_doubtful_book(book: Cards) -> bool:
        """Tell whether a book has a card in doubt, or one word twice in a deck of sounds."""
        has_twins = deck.match in BY_SOUND and len({card.name for card in book}) < len(book)
        return has_twins or not deck.doubted.isdisjoint(book)

    return sum(map(is_doubtful_book, books))


def is_puzzling(moment: Moment, setup: Setup) -> bool:
    """Tell whether a true moment may yet distract: by what is asked for, or by a card in doubt."""
    move, hands = moment.move, moment.before.hands
    shown = (*hands[move.player], *hands[move.target], *move.gained)
    return setup.is_puzzling(moment.move.want) or not setup.deck.doubted.isdisjoint(shown)
