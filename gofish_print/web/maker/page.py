"""The maker's page, with its menus from the definitions that the command line uses."""

from functools import cache
from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print import limits, menus
from gofish_print.api import render
from gofish_print.built_in import ReadyName, content
from gofish_print.cards.pictures import PICTURE_SUFFIXES
from gofish_print.files import photos
from gofish_print.files.source import Inputs
from gofish_print.game.switches import PLAYERS, SWITCHES
from gofish_print.lists.columns import ROLES
from gofish_print.lists.reader import LIST_SUFFIXES
from gofish_print.lists.settings import ListSettings
from gofish_print.loading import kits
from gofish_print.loading.decks import YAML_SUFFIXES
from gofish_print.options import CHOICES, RANGES, Options
from gofish_print.read_options import read_options
from gofish_print.rendering.html import script_hashes
from gofish_print.rendering.templates import read
from gofish_print.sheets.catalog import SHEET_NAMES
from gofish_print.web.maker.protocol import Settings
from gofish_print.web.pages import stylesheet, web_page
from gofish_print.web.samples import SampleCard, sample_cards

_SCRIPTS = ("maker", "dom", "form", "kit", "files", "messages", "photos", "preview", "saved")


class ReadyDeck(NamedTuple):
    title: str
    cards: list[SampleCard]
    is_printed: bool  # or else it is played with an ordinary pack


@cache
def page_files(is_local: bool) -> dict[str, str]:
    """All but Python itself, which `python.js` reaches in the way of that home."""
    return {
        "index.html": _page(is_local),
        "first.html": render(Options(format="html")).data.decode(),
        "maker.css": stylesheet() + read("maker/maker.css"),
        "python.js": read("maker/python-on-server.js" if is_local else "maker/python-in-worker.js"),
        **{f"{name}.js": read(f"maker/{name}.js") for name in _SCRIPTS},
    }


def _page(is_local: bool) -> Markup:
    ui = content("maker.yaml")
    settings: Settings = {
        "words": ui["said"],
        "roles": {role: ui["roles"][role] for role in ROLES},
        "version": {kits.VERSION_KEY: kits.VERSION},
        "howToRead": ListSettings._fields,
        "texts": kits.TEXTS,
        "numbers": kits.NUMBERS,
        "suffixes": {"pictures": PICTURE_SUFFIXES, "deck": LIST_SUFFIXES, "yaml": YAML_SUFFIXES},
        "switches": list(SWITCHES),
        "listNames": ui["list_names"],
        "sheetTitles": ui["sheets"],
        "mostBytes": limits.FILE_BYTES,
        "photoSizes": [photos.LARGE, photos.SMALL],
    }
    return web_page(
        "maker/index.html",
        ui=ui,
        is_local=is_local,
        script_hashes=script_hashes(),
        settings=settings,
        menus=_menus(ui),
        ranges=RANGES | {"sum": (2, limits.SUM)},
        defaults=Options(),
        switches=SWITCHES,
        games=menus.variant_titles(),
        sources={
            "playing": _ready_deck("standard", "").cards,
            "ready": _ready_deck("animals", "").cards,
            "own": [SampleCard(Markup(word)) for word in ui["own_cards"]],
        },
        decks=_ready_decks(ui),
        sheets=SHEET_NAMES,
        sheet_abouts=menus.sheets(),
    )


def _ready_decks(ui: Any) -> dict[str, ReadyDeck]:
    titles = menus.decks() | {"sum": ui["any_sum"]}
    return {
        name: _ready_deck("make-20" if name == "sum" else name, titles[name])
        for name in dict.fromkeys([*ui["first_decks"], *titles])
    }


def _ready_deck(name: str, title: str) -> ReadyDeck:
    context = read_options(Options(deck=ReadyName(name)), Inputs(), [])
    return ReadyDeck(title, sample_cards(context), not context.deck.has_suits)


def _menus(ui: Any) -> dict[str, dict[str, str]]:
    labels = ui["choices"]
    chosen = {name: values for name, values in CHOICES.items() if name != "format"}
    fixed = {name: {value: labels[name][value] for value in chosen[name]} for name in chosen}
    levels = range(RANGES["level"][0], RANGES["level"][1] + 1)
    return {
        **fixed,
        **{name: {"": ui["said"]["as_in_the_game"], **SWITCHES[name].answers} for name in SWITCHES},
        "paper": {"": labels["paper"][""]} | fixed["paper"],
        "header": labels["header"],
        "as_typed": labels["as_typed"],
        "level": {str(level): labels["level"][str(level)] for level in levels},
        "players": labels["players"] | {str(players): str(players) for players in PLAYERS},
        "lang": menus.languages(),
        "speak": labels["speak"] | menus.languages(),
    }
