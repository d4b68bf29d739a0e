"""Writes files whole or not at all, and says why if it cannot."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from gofish_print.errors import input_error


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Write the files, each under another name first, so that a failure harms no earlier file."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with writing(path):
                if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
                    path.write_bytes(data)
                    continue
                target = path.resolve()
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts[target] = target.with_name(f".{os.urandom(8).hex()}.part")
                drafts[target].write_bytes(data)
        for target in filter(Path.exists, drafts):
            with _replacing(target):
                target.rename(target)  # changes nothing, but Windows refuses it for an open file
        for target, draft in drafts.items():
            with _replacing(target):
                draft.replace(target)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def remove(paths: Iterable[Path]) -> None:
    """Delete those of the files that exist, and report a failure as one of writing."""
    for path in paths:
        with writing(path):
            path.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write to a path into an `InputError` that gives the reason."""
    try:
        yield
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise input_error("output.unwritable", path=path, reason=reason) from None


@contextmanager
def _replacing(path: Path) -> Iterator[None]:
    """Act as `writing` does, but report a file that may not be replaced as being in use."""
    with writing(path):
        try:
            yield
        except PermissionError:
            if not path.exists():
                raise
            raise input_error("output.in_use", name=path.name) from None
