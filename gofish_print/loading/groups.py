"""Shares a class out among its tables."""

from math import ceil

from gofish_print import limits
from gofish_print.errors import input_error

_BEST_TABLE = 4  # with more, a child waits too long for a turn


def group_sizes(children: int, players: range, groups: int | None = None) -> tuple[int, ...]:
    """Return the size of each group, the largest first, for a game of so many players.

    Unless their number is given, the groups are of at most four where the game allows that, and as
    few and as even as can be. If no number of groups suits the game, some are one too large.
    """
    if groups:
        sizes = _evenly(children, groups)
        if not (sizes[-1] >= players[0] and sizes[0] <= players[-1]):
            span = {"fewest": players[0], "most": players[-1]}
            raise input_error(
                "options.groups_do_not_suit", children=children, groups=groups, **span
            )
        return sizes
    if children < players[0]:
        raise input_error("options.too_few_children", fewest=players[0])
    wanted = ceil(children / max(players[0], min(_BEST_TABLE, players[-1])))
    count = min(wanted, children // players[0])
    if count > limits.GROUPS:
        raise input_error("options.too_many_groups", groups=count, most=limits.GROUPS)
    return _evenly(children, count)


def _evenly(children: int, groups: int) -> tuple[int, ...]:
    size, left_over = divmod(children, groups)
    return (size + 1,) * left_over + (size,) * (groups - left_over)
