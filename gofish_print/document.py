"""A finished document, and saving it whole or not at all."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from gofish_print.errors import Message, input_error


@dataclass(frozen=True)
class Document:
    stem: str  # a telling file name, less its suffix
    format: str
    files: tuple[bytes, ...]
    messages: tuple[Message, ...] = ()
    inputs: frozenset[Path] = frozenset()

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(map(str, self.messages))

    @property
    def data(self) -> bytes:
        """The document as one file."""
        if len(self.files) > 1:
            raise input_error("output.needs_a_name", count=len(self.files))
        return self.files[0]

    @property
    def name(self) -> str:
        return self.stem + ("-fragment.html" if self.format == "fragment" else f".{self.format}")

    def save(self, output: str | Path = "output/") -> list[Path]:
        """Writes to a file, or into a folder: a path that is one, ends in / or has no suffix."""
        path = Path(output)
        with _writing(path):
            is_folder = path.is_dir() or not (path.suffix or path.exists())
            if is_folder := is_folder or str(output).endswith(("/", "\\")):
                path /= self.name
            numbered = len(self.files) > 1 or (is_folder and self.format == "png")
            paths = _numbered(path, len(self.files)) if numbered else [path]
            for path in filter(Path.exists, paths):
                if any(path.samefile(file) for file in self.inputs if file.exists()):
                    raise input_error("output.is_an_input", path=path)
        write_whole(dict(zip(paths, self.files, strict=True)))
        return paths


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise input_error("output.unwritable", path=path, reason=reason) from None


def _numbered(path: Path, pages: int) -> list[Path]:
    return [path.with_stem(f"{path.stem}-{n:0{len(str(pages))}}") for n in range(1, pages + 1)]


def write_whole(files: Mapping[Path, bytes]) -> None:
    """Writes every file under another name first, so that a failure harms no earlier one."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with _writing(path):
                if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
                    path.write_bytes(data)
                    continue
                target = path.resolve()
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts[target] = target.with_name(f".{secrets.token_hex(8)}.part")
                drafts[target].write_bytes(data)
        for target, draft in drafts.items():
            with _writing(target):
                draft.replace(target)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
