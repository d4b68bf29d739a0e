"""The maker's Python under Pyodide, where the browser scales photos and fetches emoji."""

import json
from collections.abc import Awaitable, Callable, Sequence
from functools import cache

from gofish_print.cards import emoji
from gofish_print.errors import input_error
from gofish_print.files.photos import Framed, Photo
from gofish_print.files.source import Inputs
from gofish_print.web.maker.answers import answer

# Takes a file and its `Frame` as JSON. Gives two data URIs, or none if it is no picture.
Scale = Callable[[bytes, str], Awaitable[Sequence[str]]]


EMOJI_NAMES = "emoji/names.json"


def emoji_file(name: str) -> str:
    """Each file holds a few neighbours, so that a request does not tell which one a list has."""
    return f"emoji/{name[:4]}.json"


class FetchedDrawings(emoji.Drawings):
    def __init__(self, fetch: Callable[[str], str]) -> None:
        self._fetch = cache(lambda path: json.loads(fetch(path)))

    def names(self) -> list[str]:
        return list(self._fetch(EMOJI_NAMES))

    def read(self, name: str) -> str:
        return str(self._fetch(emoji_file(name))[name])


class Maker:
    def __init__(self, scale: Scale, fetch: Callable[[str], str]) -> None:
        emoji.drawings = FetchedDrawings(fetch)
        self._scale = scale
        self._photos: dict[Framed, Sequence[str]] = {}  # those of the last kit

    async def answer(self, question: str, sent: str) -> str:
        """Scaling must be awaited, so a kit with new photos is read twice: first to find them."""
        wanted: set[Framed] = set()

        def scaled(framed: Framed) -> Photo:
            wanted.add(framed)
            uris = self._photos.get(framed, ("", ""))
            if not uris:
                raise input_error("decks.not_a_picture")
            return Photo(*uris)

        found = answer(question, sent.encode(), Inputs(scaled))
        if new := wanted.difference(self._photos):
            self._photos = {each: uris for each, uris in self._photos.items() if each in wanted}
            for each in new:
                frame = json.dumps(each.frame._asdict())
                self._photos[each] = list(await self._scale(each.data, frame))
            found = answer(question, sent.encode(), Inputs(scaled))
        return found
