"""A finished document, and the files that saving it may write, replace and remove."""

from dataclasses import dataclass
from pathlib import Path

from gofish_print.errors import Message, input_error
from gofish_print.saving.page_files import earlier_pages, numbered_pages
from gofish_print.saving.whole_files import remove, write_whole, writing

FORMATS_BY_SUFFIX = {".pdf": "pdf", ".html": "html", ".htm": "html", ".png": "png"}


@dataclass(frozen=True)
class Document:
    """A finished document, as the bytes of one file or of a file for each page."""

    stem: str  # a telling file name, less its suffix
    format: str
    files: tuple[bytes, ...]
    messages: tuple[Message, ...] = ()
    inputs: frozenset[Path] = frozenset()

    @property
    def notices(self) -> tuple[str, ...]:
        """The document's messages, as plain text."""
        return tuple(map(str, self.messages))

    @property
    def data(self) -> bytes:
        """The document as one file."""
        if len(self.files) > 1:
            raise input_error("output.needs_a_name", count=len(self.files))
        return self.files[0]

    @property
    def name(self) -> str:
        """The document's file name, with the ending of its format."""
        return self.stem + ("-fragment.html" if self.format == "fragment" else f".{self.format}")

    def save(self, output: str | Path = "output/") -> list[Path]:
        """Write the document to a file or into a folder, and return the paths written."""
        path = Path(output)
        with writing(path):
            is_folder = is_a_folder(output)
            if is_folder:
                path /= self.name
            elif not path.suffix and path.is_file() and path.stat().st_size:
                raise input_error("output.not_a_folder", path=path)
            numbered = len(self.files) > 1 or (is_folder and self.format == "png")
            paths = numbered_pages(path, len(self.files)) if numbered else [path]
            earlier = earlier_pages(path, is_folder) if self.format == "png" else []
            for existing in filter(Path.exists, paths):
                if self._is_an_input(existing):
                    raise input_error("output.is_an_input", path=existing)
                # The user named neither this file nor a folder for it.
                if existing != path and not is_folder and existing not in earlier:
                    raise input_error("output.not_our_page", path=existing)
                if existing not in earlier and _is_another_kind(existing):
                    raise input_error("output.not_a_document", path=existing)
        write_whole(dict(zip(paths, self.files, strict=True)))
        remove([page for page in earlier if page not in paths and not self._is_an_input(page)])
        return paths

    def _is_an_input(self, path: Path) -> bool:
        """Tell whether a path is one of the files that the document was made from."""
        return any(path.samefile(file) for file in self.inputs if file.exists())


def is_a_folder(output: str | Path) -> bool:
    """Tell whether a path means a folder: it is one, ends in /, or is new and has no suffix."""
    path = Path(output)
    with writing(path):
        is_new = str(output).endswith(("/", "\\")) or not (path.suffix or path.exists())
        return output != "-" and (is_new or path.is_dir())


def _is_another_kind(path: Path) -> bool:
    """Tell whether a path holds a file of another kind than the documents that are saved here.

    A device, a pipe or an empty file does not count, as it has nothing to lose.
    """
    is_a_document = path.resolve().suffix.lower() in FORMATS_BY_SUFFIX
    return path.is_file() and path.stat().st_size > 0 and not is_a_document
