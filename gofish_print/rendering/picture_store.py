"""A store that holds each picture of a document once, however often it is shown."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.drawing.svg import picture
from gofish_print.text.language import plain

SCHEME = "picture"
_NOTHING = picture(1, 1, "")


class Plate(NamedTuple):
    """A page's worth of HTML that the PDF holds as a picture. Its size is in millimetres."""

    sheet: str
    html: Markup
    width: float
    height: float | None  # None for as tall as it needs


class PictureStore:
    def __init__(self, for_browser: bool) -> None:
        self._for_browser = for_browser
        self._numbers: dict[str, int] = {}
        self._plates: dict[Plate, str] = {}

    def img(
        self, uri: str, alt: str, look: str = "", style: str = "", *, repeated: bool = False
    ) -> Markup:
        """Return the `<img>` tag that shows a picture.

        WeasyPrint fetches every picture from this store, and a browser's styles hold those that
        class sets repeat. Others stay in their tags, where they outlive a host that strips styles.
        """
        attributes = {"class": look, "style": style, "src": uri, "alt": plain(alt)}
        if not self._for_browser:
            attributes["src"] = f"{SCHEME}:{self._number(uri)}"
        elif repeated:
            attributes |= {"src": _NOTHING, "data-picture": str(self._number(uri))}
        pairs = (Markup('{}="{}"').format(*pair) for pair in attributes.items() if pair[1])
        return Markup("<img {}>").format(Markup(" ").join(pairs))

    def plate(self, sheet: str, size: tuple[float, float | None], alt: str, html: Markup) -> Markup:
        """Store some HTML as a plate, and return the `<img>` tag that shows it in a PDF.

        Plates are for what is too much to lay out in one go, or is shown many times.
        """
        address = self._plates.setdefault(Plate(sheet, html, *size), f"plate:{len(self._plates)}")
        width, height = size
        style = f"width: {width}mm" + (f"; height: {height}mm" if height else "")
        tag = Markup('<img class="plate" src="{}" alt="{}" style="{}">')
        return tag.format(address, plain(alt), style)

    @property
    def plates(self) -> dict[str, Plate]:
        """The stored plates, by their addresses."""
        return {address: plate for plate, address in self._plates.items()}

    def uri(self, address: str) -> str:
        """Return the data URI behind one of this store's addresses."""
        return list(self._numbers)[int(address.removeprefix(f"{SCHEME}:"))]

    def css(self) -> str:
        """Return the style rules that hold the repeated pictures. Only a browser needs any."""
        rules = (
            f'[data-picture="{n}"] {{ content: url({uri}); }}' for uri, n in self._numbers.items()
        )
        return "\n".join(rules) if self._for_browser else ""

    def _number(self, uri: str) -> int:
        """Return a picture's number, giving it the next one if it is new."""
        return self._numbers.setdefault(uri, len(self._numbers))
