"""A picture prints as its workbook shows it, and what the workbook hides is not in the output."""

import io
from zipfile import ZipFile

import pytest
from helpers import faults, file, pdf
from pictured import (
    check_framed,
    framed_workbook,
    group,
    look,
    photos_in,
    photos_on_cards,
    pic,
    quarters,
    saved,
    workbook_of,
)
from PIL import Image, ImageDraw
from saved_lists import edited

from gofish_print import Options, render

QUARTERS = saved(quarters())


def cards(book, sheets=("cards",)):
    return render(Options(deck=file(book, "a.xlsx"), sheets=sheets, format="html")).data


def test_each_row_shows_its_own_crop_turn_and_flip_of_one_file():
    check_framed(cards(framed_workbook()))


def red_among_green(shape):
    picture = Image.new("RGB", (2000, 2000), "lime")
    if shape == "ellipse":
        ImageDraw.Draw(picture).ellipse((490, 490, 1510, 1510), "red")
    else:
        picture.paste("red", (500, 500, 1500, 1500))
    return saved(picture)


@pytest.mark.parametrize("shape", ["rect", "ellipse"])
@pytest.mark.parametrize("turn", ["", 'rot="1000000"'])
def test_no_pixel_that_was_cut_away_is_in_the_output_even_unseen(shape, turn):
    middle = pic('l="25000" t="25000" r="25000" b="25000"', turn, shape)
    book = workbook_of([middle] * 4, red_among_green(shape))
    (page,) = pdf(deck=file(book, "a.xlsx"), sheets=["cards"]).pages
    in_pdf = [each.image for each in page.images]
    in_html = photos_in(cards(book, ["rules", "cards"]))
    assert in_pdf
    assert len(in_html) == 2
    assert {each.getchannel("G").getextrema() for each in in_pdf + in_html} == {(0, 0)}


def test_a_small_part_of_a_large_photo_stays_sharp():
    book = workbook_of([pic('r="80000" b="80000"')] * 4, saved(quarters((4000, 4000)), "jpeg"))
    assert min(photos_on_cards(cards(book))["word 1"].size) >= 799


@pytest.mark.parametrize(
    "crop",
    ['l="-2000000000"', 'l="99999"', 'l="200000" r="-300000"', 't="-300000" b="200000"'],
)
def test_a_crop_of_any_size_gives_a_picture_of_a_cards_size(crop):
    book = workbook_of([pic(crop)] * 4, QUARTERS)
    assert max(photos_on_cards(cards(book))["word 1"].size) <= 800


@pytest.mark.parametrize(
    "hidden",
    [
        pic(flags='hidden="1"'),
        group(pic(), flags='hidden="1"'),
        pic().replace('cx="171450"', 'cx="0"'),
        pic('l="60000" r="60000"'),
    ],
    ids=["itself", "its group", "its column", "cropped to nothing"],
)
def test_a_hidden_picture_is_not_printed(hidden):
    red = pic('r="50000" b="50000"')
    html = cards(workbook_of([red, group(hidden + red), red, red], QUARTERS))
    assert set(map(look, photos_in(html))) == {"RR/RR"}


@pytest.mark.parametrize(
    "shape",
    [
        pic(shape="star5"),
        pic().replace("prstGeom", "custGeom"),
        pic().replace("a:stretch", "a:tile"),
    ],
    ids=["star", "freehand", "tiled"],
)
def test_a_shape_that_cannot_be_cut_is_refused_with_what_to_do(shape):
    (fault,) = faults(deck=file(workbook_of([pic(), shape, pic(), pic()], QUARTERS), "a.xlsx"))
    assert "line 3: The picture for “word 2” is cut to a shape" in fault
    assert "crop it to a rectangle or an oval" in fault


def with_svg(crop, fallback):
    blip = f"""<a:blip {fallback}><a:extLst><a:ext><s:svgBlip r:embed="rId2"
      xmlns:s="http://schemas.microsoft.com/office/drawing/2016/SVG/main"/></a:ext></a:extLst></a:blip>"""
    book = workbook_of([pic(crop, blip=blip)] * 4, QUARTERS, QUARTERS)
    with ZipFile(changed := io.BytesIO(edited(book, "image2.png", "a.svg")), "a") as parts:
        parts.writestr("xl/media/a.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    return changed.getvalue()


def test_a_cropped_svg_is_printed_from_its_png_and_refused_without_one():
    assert (
        look(photos_on_cards(cards(with_svg('l="50000"', 'r:embed="rId1"')))["word 1"]) == "GG/YY"
    )
    assert "Save it again as a PNG" in faults(deck=file(with_svg('l="50000"', ""), "a.xlsx"))[0]
