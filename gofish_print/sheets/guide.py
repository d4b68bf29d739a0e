"""The full rules, with diagrams, questions, tips and variations."""

from typing import Any, NamedTuple

from markupsafe import Markup

from gofish_print.game.advice import SECONDS_PER_ASK
from gofish_print.reading.figures import helpful_tips, playing_minutes
from gofish_print.reading.layers import preset_variants
from gofish_print.sheets import rules as rules_sheet
from gofish_print.sheets.kit import Kit
from gofish_print.sheets.parts.scene import scene
from gofish_print.wording import guide, rules
from gofish_print.wording.voice import Voice


class Variation(NamedTuple):
    name: Markup
    changes: Markup
    who: Markup
    time: Markup
    current: bool


def build(kit: Kit) -> dict[str, Any]:
    say, setup = kit.voice.say, kit.setup
    happenings = kit.happenings
    running_out = "empty_hand" if "empty_hand" in happenings else "last"
    topics = {
        "asking": "several" if "several" in happenings else "catch",
        "fishing" if setup.has_pond else "missing": "miss",
        "book": "book",
        "running_out": running_out,
    }
    tips = helpful_tips(kit.variant)
    return {
        **rules_sheet.basics(kit),
        "match": say("guide.match.books" if setup.counts_books else "guide.match.wins"),
        "scenes": [
            scene(kit, name, happenings[name])._replace(title=say(f"guide.{topic}"))
            for topic, name in topics.items()
            if name in happenings
        ],
        "questions": guide.questions(kit.voice),
        "what_ifs": rules.what_ifs(kit.voice, kit.flow),
        "tips": guide.tips(kit.voice, tips),
        "tips_source": say("tip.measured" if any(tips.values()) else "tip.unmeasured"),
        "variations": _variations(kit),
        "pace": say("guide.pace", seconds=SECONDS_PER_ASK),
    }


def _variations(kit: Kit) -> list[Variation]:
    say, found = kit.voice.say, []
    for name, variant in preset_variants(kit.variant.classic.deck).items():
        found.append(
            Variation(
                kit.voice.preset(name),
                rules.summary(Voice(kit.language, variant.setup), variant.classic),
                say(f"variant.{name}.who"),
                kit.voice.minutes(*playing_minutes(variant)),
                current=variant.setup.rules == kit.setup.rules,
            )
        )
    return found
