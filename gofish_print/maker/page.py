"""The maker's page in each language, and its scripts."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib.resources import files
from typing import Any

from markupsafe import Markup

from gofish_print import limits, menus
from gofish_print.api import render
from gofish_print.built_in import content
from gofish_print.cards.pictures import PICTURE_SUFFIXES
from gofish_print.drawing.diagrams.shape import shape_names
from gofish_print.files import photos
from gofish_print.lists.headings import language_tags
from gofish_print.loading import kits
from gofish_print.maker import choices
from gofish_print.maker.packing.build_name import build_name
from gofish_print.maker.protocol import Settings
from gofish_print.maker.tables import empty_table
from gofish_print.options import RANGES, Options
from gofish_print.rendering.html import hash_of, script_hashes
from gofish_print.rendering.templates import read
from gofish_print.web.pages import stylesheet, web_page

_NOT_AS_THEY_ARE = ("start.js", "python-on-server.js", "python-in-worker.js")


def site_files(front_pages: Mapping[str, str]) -> dict[str, str]:
    """Return the maker's files for a static site, all but Python itself.

    `front_pages` holds the site's front page for each language.
    """
    return {path: make() for path, make in _files(front_pages).items()}


@cache
def local_file(path: str) -> str | None:
    """Return the text of a file that the local server gives, or None if there is no such file."""
    make = _files({}).get(path)
    return make() if make else None


def _files(front_pages: Mapping[str, str]) -> dict[str, Callable[[], str]]:
    """Return a function that makes each file, by its path. Only a site has `front_pages`."""
    scripts = (each.name for each in (files("gofish_print_templates") / "maker").iterdir())
    of_the_build: dict[str, Callable[[], str]] = {
        name: partial(read, f"maker/{name}")
        for name in scripts
        if name.endswith(".js") and name not in _NOT_AS_THEY_ARE
    }
    python = "python-in-worker.js" if front_pages else "python-on-server.js"
    of_the_build["python.js"] = partial(read, f"maker/{python}")
    for lang in menus.languages():
        front_page = front_pages.get(lang, "index.html") if front_pages else ""
        of_the_build[f"{lang}.html"] = partial(_page, lang, front_page)
        of_the_build[f"{lang}-rules.html"] = partial(_usual_rules, lang)
    in_its_folder = {f"{build_name()}/{name}": make for name, make in of_the_build.items()}
    return {"index.html": _index, **in_its_folder}


def _index() -> Markup:
    script = Markup(read("maker/start.js"))
    return web_page(
        "maker/index.html",
        words={lang: choices.words(lang) for lang in menus.languages()},
        build=build_name(),
        script=script,
        script_hashes=[hash_of(script), *script_hashes()],
    )


def _usual_rules(lang: str) -> str:
    """Render the classic rules, which the preview shows until Python has started."""
    return render(Options(format="html", lang=lang)).data.decode()


def _page(lang: str, front_page: str) -> Markup:
    ui = choices.words(lang)
    return web_page(
        "maker/page.html",
        ui=ui,
        site=content("site.yaml")[lang],
        front_page=front_page,
        styles=Markup(stylesheet() + read("maker/maker.css")),
        settings=_settings(lang, ui),
        first=content("maker.yaml")["first"],
        menus=choices.of_fields(lang),
        questions=choices.questions(lang),
        games=choices.games(lang),
        sheets=choices.sheets(lang),
        shelves=choices.shelves(lang),
        ranges=RANGES | {"sum": (2, limits.SUM)},
        defaults=Options(),
        longest_title=limits.TITLE_LENGTH,
    )


def _settings(lang: str, ui: Any) -> Settings:
    offers = content("maker.yaml")
    return {
        "language": lang,
        "words": ui["said"],
        "copyEndings": [
            choices.words(each)["said"]["copy_of"].format(name="") for each in menus.languages()
        ],
        "newKit": {
            "gofish_kit": kits.VERSION,
            "cards": "playing",
            "sheets": ["rules"],
            "lang": lang,
        },
        "newTable": empty_table(),
        "numbers": kits.NUMBERS,
        "roles": ui["roles"],
        "columnLanguages": language_tags(),
        "drawings": offers["drawings"] | {"shape": [each[lang] for each in shape_names().values()]},
        "pictureSuffixes": PICTURE_SUFFIXES,
        "letterRegions": offers["letter_regions"],
        "mostBytes": limits.FILE_BYTES,
        "mostRows": limits.KIT_ROWS,
        "mostColumns": limits.KIT_COLUMNS,
        "photoSize": photos.LARGE,
    }
