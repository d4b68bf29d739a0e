"""A progress bar on standard error."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import typer

Item = TypeVar("Item")


def with_progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """Yield the items, while showing a progress bar on standard error."""
    step = max(1, total // 100)
    with typer.progressbar(items, total, label, file=sys.stderr, update_min_steps=step) as bar:
        yield from bar
