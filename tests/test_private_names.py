"""A picture's file may be named after a child, so its name reaches no document."""

import io

import pytest
from helpers import html
from PIL import Image
from pypdf import PdfReader

from gofish_print import Options, Source, render
from gofish_print.sheets.catalog import SHEETS


def photos():
    for n in range(8):
        Image.new("RGB", (9, 9), (30 * n, 0, 0)).save(data := io.BytesIO(), "png")
        yield Source(f"Zzyx {n} SEN.png", data.getvalue())


def listed(heading, row):
    lines = [
        heading,
        *(row.format(n, f"Zzyx {n} SEN.png", f"Zzyx {n + 4} SEN.png") for n in range(4)),
    ]
    return "\n".join(lines).encode()


LISTS = {
    "a folder": b"",
    "two pictures": listed("picture,picture", "{1},{2}"),
    "with words": listed("word,picture", "w{0},{1}"),
    "families": listed("family,picture", "f{0},{1}\nf{0},{2}"),
    "a shared picture": listed("picture,picture", "Zzyx 0 SEN.png,{2}"),
}


@pytest.mark.slow
@pytest.mark.parametrize("rules", [[], ["ask_for=card"]])
@pytest.mark.parametrize("kind", LISTS)
@pytest.mark.sweep(2)
def test_no_sheet_holds_a_pictures_file_name(kind, rules):
    deck = Source("Ours.csv", LISTS[kind], pictures=tuple(photos()))
    can_name_cards = kind not in ("a folder", "a shared picture")
    page = html(deck=deck, sheets=list(SHEETS), rules=rules * can_name_cards)
    assert "Zzyx" not in str(page)
    assert all(picture["alt"] for picture in page.select("img"))


def test_nor_do_the_tags_of_a_pdf():
    deck = Source("Ours", b"", pictures=tuple(photos()))
    pdf = PdfReader(io.BytesIO(render(Options(deck=deck, sheets=["rules", "cards"])).data))
    objects = " ".join(str(pdf.get_object(number)) for number in range(1, pdf.trailer["/Size"]))
    assert "Picture 3" in objects and "Zzyx" not in objects
