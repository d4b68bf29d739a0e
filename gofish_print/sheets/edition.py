"""The name of a game, which comes from its deck, its rules, or both."""

from markupsafe import Markup, escape

from gofish_print.loading.layers import Variant
from gofish_print.text.voice import Voice

_PRESETS_IN_A_TITLE = 2


def edition(variant: Variant, voice: Voice) -> Markup:
    """Return the name that follows each sheet's title."""
    deck = variant.setup.deck
    if deck.is_ordinary_pack:
        return _name_of_rules(variant, voice)
    name = escape(deck.title) or voice.translate("title.sums")
    if variant.is_usual and not variant.title:
        return name
    return Markup(" · ").join((name, _name_of_rules(variant, voice)))


def _name_of_rules(variant: Variant, voice: Voice) -> Markup:
    if variant.title:
        return escape(variant.title)
    if 0 < len(variant.presets) <= _PRESETS_IN_A_TITLE:
        return Markup(" + ").join(map(voice.preset, variant.presets))
    return voice.translate("variant.house" if variant.changes else "variant.classic")
