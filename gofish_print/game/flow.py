"""The turn as a graph. The engine walks it, the charts draw it and the prose words it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from gofish_print.game.answers import TO_THE_LEFT, NextPlayer
from gofish_print.game.setup import Setup


class Step(StrEnum):
    IS_SHORT = auto()
    TOP_UP = auto()
    HAS_HAND = auto()
    CAN_REFILL = auto()
    REFILL = auto()
    HAS_RIVAL = auto()
    SKIP = auto()
    ASK = auto()
    HAS_MATCH = auto()
    TAKE = auto()
    PASS_AFTER_CATCH = auto()
    GO_FISH = auto()
    CAN_DRAW = auto()
    DRAW = auto()
    IS_LUCKY = auto()
    SHOW = auto()
    KEEP = auto()
    PASS_AFTER_MISS = auto()


# The steps that share each number on a sheet, in order.
_NUMBERED = (
    (Step.IS_SHORT, Step.TOP_UP),
    (Step.ASK, Step.HAS_MATCH),
    (Step.TAKE, Step.PASS_AFTER_CATCH),
    (Step.GO_FISH, Step.CAN_DRAW, Step.DRAW, Step.IS_LUCKY),
    (Step.SHOW,),
    (Step.KEEP, Step.PASS_AFTER_MISS),
)

# A question is left by True or False, any other step by None.
Exits = Mapping[bool | None, Step]


@dataclass(frozen=True)
class Flow:
    """The steps of a turn, and the step to which each one leads."""

    start: Step
    exits: Mapping[Step, Exits]
    turn_ends: Mapping[Step, NextPlayer]  # the steps that end a turn, and who then plays

    def __contains__(self, step: Step) -> bool:
        return step in self.exits

    def is_question(self, step: Step) -> bool:
        """Tell whether a step branches on a yes or a no."""
        return True in self.exits[step]

    def asks_again_after(self, step: Step) -> bool:
        """Tell whether this step of a turn leads straight to another ask by the same player."""
        back_to_start = self.exits[step].get(None) is self.start
        after_the_ask = self.numbers.get(step, 0) > self.numbers[Step.ASK]
        return back_to_start and after_the_ask and step not in self.turn_ends

    @property
    def has_second_asks(self) -> bool:
        """Whether any step lets a player ask again in the same turn."""
        return any(map(self.asks_again_after, self.exits))

    @property
    def has_sitting_out(self) -> bool:
        """True if a player with no cards can find nothing to draw."""
        empty_handed = self.exits.get(Step.HAS_HAND, {}).get(False)
        return empty_handed in (Step.SKIP, Step.CAN_REFILL)

    def leads(self, number: int) -> dict[bool | None, int]:
        """Return the numbers that can follow this numbered stage within a turn.

        Each is keyed by the answer to the stage's last step.
        """
        last = self.stages[number][-1]
        if last in self.turn_ends:
            return {}
        ask = self.numbers[Step.ASK]
        if number < ask:
            return {None: number + 1}
        return {answer: self.numbers.get(to, ask) for answer, to in self.exits[last].items()}

    @cached_property
    def stages(self) -> dict[int, list[Step]]:
        """The steps under each number on a sheet."""
        groups = ([step for step in group if step in self] for group in _NUMBERED)
        return dict(enumerate(filter(None, groups), 1))

    @cached_property
    def numbers(self) -> dict[Step, int]:
        """The number under which each numbered step stands on a sheet."""
        return {step: number for number, steps in self.stages.items() for step in steps}


def build_flow(setup: Setup) -> Flow:
    """Build the turn under these rules, without the steps that no game can reach."""
    ready = Step.HAS_HAND if setup.plays_on_empty else Step.ASK
    start = Step.IS_SHORT if setup.tops_up else ready
    if not setup.has_pond:
        empty_handed, fishing = Step.SKIP, Step.PASS_AFTER_MISS
    elif setup.can_run_dry:
        empty_handed, fishing = Step.CAN_REFILL, Step.CAN_DRAW
    else:
        empty_handed, fishing = Step.REFILL, Step.DRAW
    if setup.tops_up:  # a hand that is still empty has found the pond empty too
        empty_handed = Step.SKIP
        if setup.plays_on_empty and not setup.can_run_dry:
            ready = Step.HAS_RIVAL
    exits: dict[Step, Exits] = {
        Step.IS_SHORT: {True: Step.TOP_UP, False: ready},
        Step.TOP_UP: {None: Step.IS_SHORT},
        # With no pond, the rest of any book that you have begun is in a rival's hand.
        Step.HAS_HAND: {True: Step.HAS_RIVAL if setup.has_pond else Step.ASK, False: empty_handed},
        Step.CAN_REFILL: {True: Step.REFILL, False: Step.SKIP},
        Step.REFILL: {None: Step.HAS_HAND},
        Step.HAS_RIVAL: {True: Step.ASK, False: Step.SKIP},
        Step.SKIP: {None: start},
        Step.ASK: {None: Step.HAS_MATCH},
        Step.HAS_MATCH: {True: Step.TAKE, False: Step.GO_FISH},
        Step.TAKE: {None: start if setup.rules.go_again else Step.PASS_AFTER_CATCH},
        Step.PASS_AFTER_CATCH: {None: start},
        Step.GO_FISH: {None: fishing},
        Step.CAN_DRAW: {True: Step.DRAW, False: Step.PASS_AFTER_MISS},
        Step.DRAW: {None: Step.IS_LUCKY if setup.has_lucky_fish else Step.KEEP},
        Step.IS_LUCKY: {True: Step.SHOW, False: Step.KEEP},
        Step.SHOW: {None: start},
        Step.KEEP: {None: Step.PASS_AFTER_MISS},
        Step.PASS_AFTER_MISS: {None: start},
    }
    turn_ends = {
        Step.SKIP: TO_THE_LEFT,
        Step.PASS_AFTER_CATCH: TO_THE_LEFT,
        Step.PASS_AFTER_MISS: setup.rules.next_player,
    }
    reached = [start]
    for step in reached:
        reached += [onward for onward in exits[step].values() if onward not in reached]
    return Flow(start, {step: exits[step] for step in Step if step in reached}, turn_ends)
