"""Computer players: some that guess or remember, and one for each common tip."""

from collections.abc import Callable, Sequence
from random import Random

from gofish_print.analysis.memory import Memory
from gofish_print.game.engine import Game

Ask = tuple[int, str]
ASKS_A_CHILD_REMEMBERS = 4


class PlayerView:
    """The game as the player whose turn it is may know it. Strategies get nothing else."""

    def __init__(self, game: Game, first_heard: int = 0) -> None:
        self._game = game
        self._memory = Memory(game.setup, len(game.hands))
        self._heard = first_heard
        self.setup = game.setup
        self.targets = game.targets
        self.wants = game.wants

    @property
    def seat(self) -> int:
        """The seat of the player whose turn it is."""
        return self._game.player

    @property
    def pond_size(self) -> int:
        return len(self._game.pond)

    @property
    def memory(self) -> Memory:
        """What the asks so far have given away, brought up to date with the latest moves."""
        while self._heard < len(self._game.moves):
            self._memory.hear(self._game.moves[self._heard])
            self._heard += 1
        return self._memory

    def remembering(self, asks: int) -> "PlayerView":
        """Return the same view, with all but the last few asks forgotten."""
        return PlayerView(self._game, first_heard=max(0, len(self._game.moves) - asks))

    def hand_size(self, seat: int) -> int:
        return len(self._game.hands[seat])

    def begun(self, want: str) -> int:
        """Count the player's own cards that seek this want."""
        key = self.setup.wanted(want).set_key
        return sum(card.wanted_key == key for card in self._game.hands[self.seat])


Strategy = Callable[[PlayerView, Random], Ask]


def guess(view: PlayerView | Game, chance: Random) -> Ask:
    """Choose any legal ask, each as likely as the next."""
    return chance.choice(view.targets()), chance.choice(view.wants())


def _preferring(merit: Callable[[PlayerView, int, str], float]) -> Strategy:
    """Make a strategy that chooses the ask with the highest merit.

    It breaks ties by chance, since players of fixed habit can circle for ever.
    """

    def choose(view: PlayerView, chance: Random) -> Ask:
        """Choose the legal ask with the highest merit, and break a tie by chance."""
        targets = view.targets()
        merits = {(t, want): merit(view, t, want) for want in view.wants() for t in targets}
        best = max(merits.values())
        return chance.choice([ask for ask in merits if merits[ask] == best])

    return choose


def _asked_for_it(view: PlayerView, target: int, want: str) -> bool:
    """Tell whether the target's own asks have given away that it holds the wanted kind."""
    return view.setup.wanted(want).set_key in view.memory.known_to_hold[target]


def _was_handed_it(view: PlayerView, target: int, want: str) -> bool:
    """Tell whether a card that answers the want was seen to arrive in the target's hand."""
    return not view.memory.seen_cards[target].isdisjoint(view.setup.askable[want])


def _all_that_was_heard(view: PlayerView, target: int, want: str) -> int:
    """Score an ask by all that the table knows of the target's hand."""
    if want in view.memory.lacks[target]:
        return -1
    if _was_handed_it(view, target, want):
        return 2
    return 1 if _asked_for_it(view, target, want) else 0


def _nearly_a_book(view: PlayerView, target: int, want: str) -> bool:
    """Tell whether the player is at most one card short of a book of this want."""
    return view.begun(want) >= view.setup.deck.book_size - 1


def _a_single_card(view: PlayerView, target: int, want: str) -> bool:
    """Tell whether the player holds just one card that seeks this want."""
    return view.begun(want) == 1


def _gives_nothing_away(view: PlayerView, target: int, want: str) -> float:
    """Score an ask from memory, with a bonus if it reveals nothing new of the asker's hand."""
    known = view.setup.wanted(want).wanted_key in view.memory.known_to_hold[view.seat]
    return _all_that_was_heard(view, target, want) + (0.5 if known else 0)


def _likeliest_late_on(view: PlayerView, target: int, want: str) -> int:
    """Score an ask by the size of the target's hand, once the pond is down to a quarter deck."""
    if view.pond_size > len(view.setup.deck.cards) // 4:
        return 0
    return 0 if want in view.memory.lacks[target] else view.hand_size(target)


def _as_a_child(view: PlayerView, chance: Random) -> Ask:
    """Choose an ask from memory, recalling only the last few asks."""
    return STRATEGIES["memory"](view.remembering(ASKS_A_CHILD_REMEMBERS), chance)


STRATEGIES: dict[str, Strategy] = {
    "random": guess,
    "memory": _preferring(_all_that_was_heard),
    "child": _as_a_child,
    "listen": _preferring(_asked_for_it),
    "watch": _preferring(_was_handed_it),
    "finish": _preferring(_nearly_a_book),
    "singles": _preferring(_a_single_card),
    "discreet": _preferring(_gives_nothing_away),
    "endgame": _preferring(_likeliest_late_on),
}


def play_out(game: Game, chance: Random, seats: Sequence[Strategy] = ()) -> Game:
    """Play the game to its end, with a strategy for each seat or else with guessers."""
    view = PlayerView(game)
    while not game.winners:
        strategy = seats[game.player] if seats else guess
        game.ask(*strategy(view, chance))
    return game
