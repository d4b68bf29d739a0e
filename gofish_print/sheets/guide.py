"""The full rules, with diagrams, questions, tips and variations."""

from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.measuring import SECONDS_PER_ASK
from gofish_print.loading.figures import helpful_tips, playing_minutes
from gofish_print.loading.layers import preset_variants
from gofish_print.sheets.components.basics import basics
from gofish_print.sheets.components.scene import has_tall_cards, legend_for, scene
from gofish_print.sheets.context import Content, GameContext
from gofish_print.text import guide, instructions
from gofish_print.text.voice import Voice

_PAGES = 4


class Variation(NamedTuple):
    name: Markup
    changes: Markup
    who: Markup
    time: Markup
    current: bool


def build(context: GameContext) -> Content:
    translate, setup = context.voice.translate, context.setup
    situations = context.situations
    titles = {
        "several" if "several" in situations else "catch": "guide.asking",
        "miss": "guide.fishing" if setup.has_pond else "guide.missing",
        "book": "guide.book",
    }
    if "top_up" in situations:
        titles["top_up"] = "example.top_up"
    elif "empty_hand" in situations:
        titles["empty_hand"] = "guide.running_out"
    else:
        titles["last"] = "example.last"
    scenes = [
        scene(context, name, situations[name])._replace(title=translate(title))
        for name, title in titles.items()
        if name in situations
    ]
    if has_tall_cards(context):  # four such scenes would not fit their page
        scenes = scenes[:3]
    questions, what_ifs = guide.questions(context.voice), instructions.what_ifs(context.voice)
    first_column = (len(questions) + len(what_ifs)) // 2
    tips = helpful_tips(context.variant)
    values = {
        "basics": basics(context),
        "match": translate("guide.match.books" if setup.counts_books else "guide.match.wins"),
        "scenes": scenes,
        "legend": legend_for(context, scenes),
        "question_columns": (questions[:first_column], questions[first_column:]),
        "what_ifs": what_ifs,
        "tips": guide.tips(context.voice, tips),
        "tips_source": translate("tip.measured" if any(tips.values()) else "tip.unmeasured"),
        "variations": _variations(context),
        "pace": translate("guide.timing", seconds=SECONDS_PER_ASK),
    }
    return Content(values, _PAGES)


def _variations(context: GameContext) -> list[Variation]:
    """Describe each preset that this deck can be played with."""
    voice, own = context.voice, context.variant
    return [
        Variation(
            voice.preset(name),
            instructions.summary(Voice(context.language, variant.setup), variant.classic),
            voice.translate(f"variant.{name}.who"),
            voice.minutes(*playing_minutes(variant)),
            current=variant.setup.rules == context.setup.rules,
        )
        for name, variant in preset_variants(own.classic.deck, own.decks_own).items()
    ]
