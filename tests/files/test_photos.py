"""Photos keep their colours."""

from helpers import file
from pictured import photos_in, profiled_workbook, wrong_colours

from gofish_print import Options, render


def test_colour_profiles_are_converted_to_srgb_and_then_dropped():
    deck = file(profiled_workbook(), "a.xlsx")
    html = render(Options(deck=deck, sheets=["cards"], format="html")).data
    assert wrong_colours(html) == {}
    assert not any("icc_profile" in photo.info for photo in photos_in(html))
