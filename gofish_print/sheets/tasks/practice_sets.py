"""Picks the sets that a practice page draws on, so that each item has one right answer."""

from random import Random

from gofish_print.cards.deck import Cards, Deck, books_in, sign_between

_SETS_ON_A_PAGE = 24
_FEWEST_LEFT, _MOST_TAKEN_OUT = 5, 6
_STEPS_OF_A_CLOCK = (60, 30, 15, 5, 1)  # minutes, in the order in which children learn them


def sets_for(deck: Deck, difficulty: str, chance: Random) -> list[Cards]:
    """Pick the sets for a page, in the order in which its tasks take them.

    An easier page leaves out the deck's hardest sets, and a harder page starts with them.
    """
    sets = fair_sets(deck, chance)
    hardest = {book[0].set_key for book in hardest_sets(deck)}
    easy = [book for book in sets if book[0].set_key not in hardest]
    if difficulty == "easier" and len(easy) >= _FEWEST_LEFT:
        return easy
    if difficulty == "harder":
        return [*(book for book in sets if book not in easy), *easy]
    return sets


def hardest_sets(deck: Deck) -> list[Cards]:
    """List the sets that an easier table does without. A small deck has none to spare."""
    if deck.adds_up or deck.has_suits:  # which are learned as a whole
        return []
    sets = list({book[0].set_key: book for book in deck.distinct_sets}.values())
    count = min(len(sets) // 3, len(sets) - _FEWEST_LEFT, _MOST_TAKEN_OUT)
    return sorted(sets, key=lambda book: _effort(deck, book))[-count:] if count > 0 else []


def _effort(deck: Deck, book: Cards) -> tuple[float, float]:
    """Rank a set by how fine its time is, or else by how much it has to read and its amount."""
    amount = next((card.face.amount for card in book if card.face.amount), None)
    value = float(amount.value) if amount else 0
    if deck.match == "time":
        return next(n for n, step in enumerate(_STEPS_OF_A_CLOCK) if value % step == 0), 0
    return sum(len(card.face.text) for card in book), value


def fair_sets(deck: Deck, chance: Random) -> list[Cards]:
    """Pick enough sets for a page, in a random order.

    None of them is in doubt, and no two could be mixed up.
    """
    books = list(deck.distinct_sets if deck.has_partners else books_in(deck.cards))
    chance.shuffle(books)
    books.sort(key=deck.doubted.isdisjoint)  # since the last of each recipe is kept
    books = list({book[0].recipe: book for book in books}.values())
    books.sort(key=lambda book: not deck.mistakable.isdisjoint(book))
    kept: list[Cards] = []
    for book in books:
        if deck.doubted.isdisjoint(book) and not any(_clash(deck, book, other) for other in kept):
            kept.append(book)
        if len(kept) == _SETS_ON_A_PAGE:
            break
    return kept


def _clash(deck: Deck, book: Cards, other: Cards) -> bool:
    """Tell whether two sets could be mixed up in one task."""
    if deck.has_families:  # whose mistakable cards are left out
        return False
    if deck.has_suits and book[0].rank == other[0].rank:  # as in a game of red and black pairs
        return True
    groups = () if deck.mistakable.isdisjoint(book) else deck.lookalikes
    look_alike = any(set(cards) & set(book) and set(cards) & set(other) for cards in groups)
    # A task may show a picture without the word that it has on its card.
    drawn_alike = not set(_picture_likeness(book)).isdisjoint(_picture_likeness(other))
    return (
        look_alike
        or drawn_alike
        or any(sign_between(card, each) for card in book for each in other)
    )


def _picture_likeness(book: Cards) -> list[str]:
    return [group for card in book for group in card.face.picture_likeness]
