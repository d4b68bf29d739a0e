"""The maker's Python under Pyodide, where the browser scales photos and fetches what is wanted."""

import json
from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

from gofish_print.errors import input_error
from gofish_print.files.inputs import Inputs
from gofish_print.files.photos import LARGE, SMALL, Framed, Photo
from gofish_print.maker.replies import answer

# Takes a file and its sizes and `Frame` as JSON. Gives a data URI for each size, if it can.
Scale = Callable[[bytes, str], Awaitable[Sequence[str]]]

# Large files that the build takes out of these packages, and puts beside the libraries.
ON_DEMAND = {
    "picture_words.yaml.json": "gofish_print_content",
    "pronunciations.txt": "gofish_print_content",
    "models.bin": "chardet/models",
}


class Fetched(Protocol):
    """A JavaScript buffer, as Pyodide hands it over."""

    def to_bytes(self) -> bytes: ...


def emoji_file(name: str) -> str:
    """Return the path of the file that holds this emoji.

    Each file holds a few neighbours, so that a request does not tell which one a list has.
    """
    return f"emoji/{name[:4]}.json"


class Maker:
    """The object to which the browser's worker passes the page's questions."""

    def __init__(self, scale: Scale, fetch: Callable[[str], Fetched]) -> None:
        self._scale, self._fetch = scale, fetch
        self._emoji_group = cache(lambda path: json.loads(fetch(path).to_bytes()))
        self._photos: dict[Framed, Sequence[str]] = {}  # those of the last kit

    async def answer(self, question: str, lang: str, sent: str) -> str:
        """Answer one of the page's questions, as JSON.

        Scaling must be awaited, so a kit with new photos is read twice: first to find them.
        """
        wanted: set[Framed] = set()

        def scaled(framed: Framed) -> Photo:
            wanted.add(framed)
            uris = self._photos.get(framed, ("", ""))
            if not uris:
                raise input_error("decks.not_a_picture")
            return Photo(*uris)

        def attempt() -> str:
            return answer(question, lang, sent.encode(), Inputs(scaled, self._emoji))

        found = self._with_content(attempt)
        if new := wanted.difference(self._photos):
            self._photos = {each: uris for each, uris in self._photos.items() if each in wanted}
            for each in new:
                how = json.dumps({"sizes": [LARGE, SMALL], "frame": each.frame._asdict()})
                self._photos[each] = list(await self._scale(each.data, how))
            found = self._with_content(attempt)
        return found

    def _emoji(self, name: str) -> str:
        return str(self._emoji_group(emoji_file(name))[name])

    def _with_content(self, attempt: Callable[[], str]) -> str:
        """Run `attempt`, and run it again after fetching any on-demand file that it lacks."""
        while True:
            try:
                return attempt()
            except FileNotFoundError as error:
                path = Path(error.filename)
                if path.name not in ON_DEMAND:
                    raise
                path.write_bytes(self._fetch(path.name).to_bytes())
