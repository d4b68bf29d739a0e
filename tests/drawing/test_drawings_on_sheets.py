"""Drawings get the room that they need, and emoji the drawing that suits them."""

import re
import unicodedata
from base64 import b64decode

import pytest
from helpers import context_for, file

from gofish_print.cards.emoji import emoji_pictures
from gofish_print.drawing.diagrams.clock import Clock
from gofish_print.sheets.components.small_cards import small_card
from gofish_print.sheets.components.tiles import TileSetter, subject_of
from gofish_print.sheets.cut_outs.card_faces import CardDesigner

HOURS = "ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE"
CLOCKS = [f"clock:{hour}:30" for hour in range(1, 7)]


def printing(cells, heading="picture", **options):
    deck = file("\n".join([heading, *cells]), "deck.csv")
    return context_for(deck=deck, separator="none", **options)


def fronts(context):
    return list(map(CardDesigner(context).front, context.deck.by_name.values()))


def test_each_clock_emoji_shows_the_time_in_its_name():
    for hour, name in enumerate(HOURS.split(), 1):
        full, half = (
            unicodedata.lookup(f"CLOCK FACE {name}{end}") for end in (" OCLOCK", "-THIRTY")
        )
        assert emoji_pictures([full, half]) == {full: Clock(hour, 0), half: Clock(hour, 30)}


@pytest.mark.parametrize(
    ("heading", "cell"), [("picture", "{}"), ("word", "{}"), ("word", "At {} sharp")]
)
def test_clock_emoji_are_our_own_and_need_no_credit(heading, cell):
    context = printing(map(cell.format, "🕟🕐🕑🕒🕓🕔"), heading)
    shown = str(context.voice.face(context.deck.cards[0].face))
    assert Clock(4, 30).draw(context.palette, small=True) in shown
    assert context.credit is None
    assert "OpenMoji" in printing(map(cell.format, "🕟🕐🕑🕒🕓🐈"), heading).credit


def patterns(uri):
    return re.findall(r'pattern [^>]*><\S+ d="([^"]*)"', b64decode(uri.partition(",")[2]).decode())


@pytest.mark.parametrize("twins", ["🔴🔵🟢🟤⚫⚪", "❤💙🖤🤍🤎🩷🩶🩵"])
def test_pictures_that_differ_only_in_colour_have_one_pattern_each_in_both_inks(twins):
    images = emoji_pictures(twins).values()
    assert len({patterns(image.large)[0] for image in images}) == len(twins)
    assert all(patterns(image.large)[0] == patterns(image.line_work)[0] for image in images)
    assert "patterns" in printing(twins).credit


@pytest.mark.parametrize("emoji", [["🔴", "🐈"], ["👍", "👍🏻", "👍🏿"], ["❤️", "❤️‍🔥"]])
def test_other_pictures_stay_plain_in_colour(emoji):
    assert not any(patterns(image.large) for image in emoji_pictures(emoji).values())


def test_only_a_picture_that_can_be_read_there_is_copied_to_the_corner():
    cards = fronts(printing([*CLOCKS, "dice:5"]))
    assert [bool(card.corner_picture) for card in cards] == [False] * 6 + [True]


@pytest.mark.parametrize("card_size", ["mini", "poker", "large"])
def test_coins_keep_one_scale_from_card_to_card(card_size):
    handfuls = ["10", "25+1", "5+5+5", "25+10+5+1", "25+25+25+25+25+25", "1+1+1+1+1+1+1"]
    context = printing([f"us-coins:{each}" for each in handfuls], card_size=card_size)
    heights = [card.face.picture.least_size()[1] for card in context.deck.by_name.values()]
    zooms = [f.picture_height / least for f, least in zip(fronts(context), heights, strict=True)]
    assert max(zooms) == pytest.approx(min(zooms), rel=0.01)


def test_a_small_card_grows_with_what_there_is_to_count():
    context = printing([f"base-ten:{number}" for number in (1, 4, 34, 99, 506, 999)])
    widths = [small_card(context, card).width for card in context.deck.by_name.values()]
    assert widths[0] < widths[3] < widths[-1]


def test_a_tile_simplifies_a_clock_and_then_does_not_fit_it():
    context = printing(CLOCKS)
    subject = subject_of(context, context.deck.cards[0])
    roomy, tight, cramped = (TileSetter(context, [subject], 60, height) for height in (40, 17, 12))
    assert (roomy.fits, tight.fits, cramped.fits) == (True, True, False)
    assert roomy.tile(subject).picture == Clock(1, 30).draw(context.palette)
    assert tight.tile(subject).picture == Clock(1, 30).draw(context.palette, small=True)
