"""A static site of the presets and ready decks, for any file host."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print import menus
from gofish_print.api import render
from gofish_print.built_in import built_in_names
from gofish_print.errors import Faults
from gofish_print.files.source import Inputs
from gofish_print.game.switches import SWITCHES
from gofish_print.loading.languages import built_in_language
from gofish_print.loading.variants import preset_names
from gofish_print.options import CHOICES, Options, chosen
from gofish_print.read_options import read_options
from gofish_print.rendering.png import pictures
from gofish_print.rendering.templates import read
from gofish_print.sheets.catalog import SHEET_NAMES
from gofish_print.text import instructions
from gofish_print.web.embed import snippet
from gofish_print.web.pages import stylesheet, web_page, words
from gofish_print.web.site_folder import check_free, write_site

_THUMBNAIL_DPI = 48
Files = dict[str, bytes]
Progress = Callable[[Iterable[Files], int], Iterable[Files]]


class Listing(NamedTuple):
    """A preset or a ready deck, in one language."""

    kind: str
    name: str
    lang: str
    sheets: tuple[str, ...]
    title: Markup
    about: Markup

    @property
    def options(self) -> Options:
        return _options(self.kind, self.name, self.lang)


def _options(kind: str, name: str, lang: str) -> Options:
    return Options(lang=lang, deck=name) if kind == "decks" else Options(lang=lang, variants=[name])


def build_site(
    folder: Path,
    *,
    variants: Sequence[str] = (),
    decks: Sequence[str] = (),
    languages: Sequence[str] = (),
    sheets: Sequence[str] = (),
    progress: Progress = lambda made, total: made,
) -> Path:
    """All that is built in, unless some is named. `sheets` are downloads beside the usual ones."""
    faults = Faults()

    def picked(what: str, names: Sequence[str], known: Sequence[str]) -> list[str]:
        found = []
        for name in names:
            with faults.gather():
                found.append(chosen(what, name, known))
        return list(dict.fromkeys(found))

    if not (variants or decks):
        variants, decks = preset_names(), built_in_names("deck")
    shelves = {
        "variants": picked("variant", variants, preset_names()),
        "decks": picked("deck", decks, built_in_names("deck")),
    }
    built_in = list(menus.languages())
    codes = picked("language", languages or built_in, built_in)
    extra = picked("sheet", sheets, SHEET_NAMES)
    faults.raise_any()

    games = [_game(k, name, lang, extra) for lang in codes for k in shelves for name in shelves[k]]
    files = {path: text.encode() for path, text in _pages(games, codes)}
    check_free(folder, files)  # before the long wait
    with ProcessPoolExecutor() as pool:
        for made in progress(pool.map(_documents, games), len(games)):
            files |= made
    write_site(folder, files)
    return folder / "index.html"


def _game(kind: str, name: str, lang: str, extra: Sequence[str]) -> Listing:
    context = read_options(_options(kind, name, lang), Inputs(), [])
    if kind == "decks":
        about, sheets = instructions.book(context.voice), ("rules", "cards", *extra)
    else:
        about, sheets = (
            instructions.summary(context.voice, context.variant.classic),
            ("rules", *extra),
        )
    return Listing(kind, name, lang, tuple(dict.fromkeys(sheets)), context.edition, about)


def _documents(game: Listing) -> Files:
    stem = f"{game.lang}/{game.name}"
    files = {
        f"{stem}-{sheet}-{paper}.pdf": render(
            replace(game.options, sheets=[sheet], paper=paper)
        ).data
        for sheet in game.sheets
        for paper in CHOICES["paper"]
    }
    files[f"{stem}-sheet.html"] = render(replace(game.options, format="html")).data
    shown = "cards" if game.kind == "decks" else "rules"
    files[f"{stem}.png"] = pictures(files[f"{stem}-{shown}-letter.pdf"], _THUMBNAIL_DPI, 1)[0]
    return files


def _pages(games: list[Listing], codes: list[str]) -> Iterator[tuple[str, str]]:
    homes = {code: "index.html" if code == codes[0] else f"index-{code}.html" for code in codes}
    shared = {"homes": homes, "languages": {code: built_in_language(code).name for code in codes}}
    yield from {"web.css": stylesheet(), "site.js": read("web/site.js")}.items()
    for lang, home in homes.items():
        shelves = {
            kind: [game for game in games if (game.kind, game.lang) == (kind, lang)]
            for kind in ("variants", "decks")
        }
        at_root: dict[str, Any] = {"root": "", "lang": lang, "elsewhere": homes, **shared}
        yield home, web_page("gallery", shelves=shelves, **at_root)
        if lang == codes[0]:
            rows = [(game, _answers(game)) for game in shelves["variants"]]
            questions = [switch.question for switch in SWITCHES.values()]
            headings = [words()["site"]["time"], *questions]
            yield "compare.html", web_page("compare", rows=rows, headings=headings, **at_root)
    for game in games:
        address = f"{game.name}-sheet.html"
        yield (
            f"{game.lang}/{game.name}.html",
            web_page(
                "game",
                root="../",
                lang=game.lang,
                elsewhere={code: f"{code}/{game.name}.html" for code in codes},
                game=game,
                sheet_names=menus.sheets(),
                address=address,
                snippet=snippet(address, built_in_language(game.lang)),
                **shared,
            ),
        )


def _answers(game: Listing) -> list[tuple[str, bool]]:
    """A preset's row of the comparison: each cell's text, and whether it differs from classic."""
    context = read_options(replace(game.options, lang="en"), Inputs(), [])
    cells = [(str(context.voice.minutes(*context.minutes)), False)]
    for name, switch in SWITCHES.items():
        matters = switch.matters(context.setup)
        answer = switch.answers[context.setup.rules.typed(name)] if matters else "–"
        cells.append((answer, name in context.variant.changes))
    return cells
