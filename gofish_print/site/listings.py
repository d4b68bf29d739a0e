"""A preset or a ready deck as the site shows it, in one language."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup, escape

from gofish_print.analysis.measuring import youngest_age
from gofish_print.built_in import ReadyName, content
from gofish_print.files.inputs import Inputs
from gofish_print.jobs.print_job import read_job
from gofish_print.jobs.read_options import read_options
from gofish_print.options import CHOICES, Options
from gofish_print.rendering.png import pictures
from gofish_print.sheets.components.basics import facts
from gofish_print.sheets.context import GameContext
from gofish_print.text import instructions
from gofish_print.text.phrasebook import sentences
from gofish_print.web.samples import SampleCard, sample_card

_THUMBNAIL_DPI = 48
_CARDS_NAMED = 4


class Download(NamedTuple):
    sheet: str
    title: Markup
    about: Markup


class Listing(NamedTuple):
    option: str  # the option that names it: "variants" or "deck"
    name: str
    options: Options
    paper: str
    title: Markup
    about: Markup
    who: Markup | None
    age: int | None
    facts: list[Markup]
    downloads: list[Download]
    slides: Download
    cards: list[list[SampleCard]]  # of a deck, set by set

    @property
    def stem(self) -> str:
        """The listing's path within the site, as its language and name, with no ending."""
        return f"{self.options.lang}/{self.name}"


def listing(option: str, name: str, lang: str, more_sheets: Sequence[str]) -> Listing:
    """Gather what the site shows of one preset or ready deck, in one language."""
    is_deck = option == "deck"
    options = (
        Options(lang=lang, deck=ReadyName(name)) if is_deck else Options(lang=lang, variants=[name])
    )
    context = read_options(options, Inputs())
    voice, deck = context.voice, context.deck
    sheets = ["rules", "cards"] if is_deck else ["rules", "large-print"]

    def download(sheet: str) -> Download:
        """Describe a sheet for its download link, with its translated title and summary."""
        return Download(sheet, voice.translate(f"title.{sheet}"), voice.translate(f"about.{sheet}"))

    sets = deck.distinct_sets if is_deck else []
    return Listing(
        option,
        name,
        options,
        context.paper,
        title=context.edition,
        about=_about_a_deck(context)
        if is_deck
        else instructions.summary(voice, context.variant.classic),
        who=None if is_deck else voice.translate(f"variant.{name}.who"),
        age=deck.age if is_deck else youngest_age(context.setup),
        facts=facts(context),
        downloads=[download(sheet) for sheet in dict.fromkeys([*sheets, *more_sheets])],
        slides=download("slides"),
        cards=[[sample_card(context, card) for card in book] for book in sets],
    )


def _about_a_deck(context: GameContext) -> Markup:
    """Describe a deck by what makes a book, and by its first cards and its last.

    Many decks match in the same way, so it is the cards that tell them apart.
    """
    voice = context.voice
    cards = chain(*context.deck.distinct_sets)
    words = dict.fromkeys(voice.index(card) if card.suit else card.face.text for card in cards)
    named = [each for each in words if each]
    first = Markup(", ").join(dict.fromkeys([*named[: _CARDS_NAMED - 1], *named[-1:]]))
    on_the_cards = escape(content("site.yaml")[context.language.code]["on_the_cards"])
    return sentences(instructions.book(voice), on_the_cards.format(cards=first))


def documents(game: Listing) -> dict[str, bytes]:
    """Make a listing's PDFs, web sheet, slides and thumbnail, keyed by their paths in the site."""
    # The documents for one paper share a job, and so the games that are played to make them.
    jobs = {
        paper: read_job(replace(game.options, paper=paper), Inputs()) for paper in CHOICES["paper"]
    }

    def made(sheet: str, paper: str, file_format: str) -> bytes:
        """Render one sheet on this paper and in this format, and return the file's bytes."""
        return replace(jobs[paper], sheets=[sheet], format=file_format).document().data

    files = {
        f"{game.stem}-{each.sheet}-{paper}.pdf": made(each.sheet, paper, "pdf")
        for each in game.downloads
        for paper in jobs
    }
    files[f"{game.stem}-sheet.html"] = made("rules", game.paper, "html")
    files[f"{game.stem}-slides.html"] = made("slides", game.paper, "html")
    shown = files[f"{game.stem}-{'cards' if game.cards else 'rules'}-letter.pdf"]
    files[f"{game.stem}.png"] = pictures(shown, _THUMBNAIL_DPI, 1)[0]
    return files
