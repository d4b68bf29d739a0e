"""What goes wrong with printed cards, checked on the PDF itself."""

import io
import subprocess
from collections import Counter

import pypdfium2
import pytest
from helpers import faults, file, laid_out, pdf, pdf_pages
from PIL import Image, ImageChops, ImageOps

from gofish_print import Options, render
from gofish_print.cards.building import build_deck
from gofish_print.cards.lists.reader import read_list
from gofish_print.files.source import Inputs
from gofish_print.loading.languages import built_in_language
from gofish_print.rendering.filling import fill_all
from gofish_print.rendering.pdf import pdf as write_pdf
from gofish_print.sheets.catalog import SHEETS
from gofish_print.sheets.context import PrintContext

FIVE = file("ant\nbee\ncow\ndog\nelk", "five.txt")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10">{}</svg>'


def card_pages(**options):
    """Each page in grey, at two pixels to the millimetre."""
    document = pypdfium2.PdfDocument(render(Options(sheets=["cards"], **options)).data)
    return [page.render(2 * 25.4 / 72).to_pil().convert("L") for page in document]


def cell(page, column, row):
    left, top = (page.width - 381) / 2 + 127 * column, (page.height - 533.4) / 2 + 177.8 * row
    return page.crop((left + 8, top + 8, left + 119, top + 170))


def inked(page):
    return {(x, y) for x in range(3) for y in range(3) if cell(page, x, y).getextrema()[0] < 150}


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("flip", "behind"), [("long-edge", (2, 0)), ("short-edge", (0, 2))])
def test_backs_are_mirrored_for_the_flip_on_a_short_last_page_too(paper, flip, behind):
    _, full_back, last, last_back = card_pages(deck=FIVE, backs=flip, paper=paper)
    assert (len(inked(full_back)), inked(last), inked(last_back)) == (9, {(0, 0)}, {behind})
    left, _, right, _ = ImageOps.invert(full_back).crop((0, 0, full_back.width, 400)).getbbox()
    assert left == pytest.approx(full_back.width - right, abs=2.5)


def test_backs_have_no_border_and_come_only_on_request():
    front, back, *_ = card_pages(deck=FIVE, backs="long-edge")
    seam = back.crop((151, 20, 154, 540))
    assert 0.02 < sum(seam.histogram()[:200]) / (3 * 520) < 0.4
    assert ImageChops.difference(card_pages(deck=FIVE)[0], front).getbbox() is None
    assert len(card_pages(deck=FIVE)) == 2


@pytest.mark.parametrize(("paper", "box"), [("letter", (612, 792)), ("a4", (595.28, 841.89))])
def test_the_page_is_exact_and_asks_for_no_scaling(paper, box):
    document = pdf(sheets=["cards"], deck=FIVE, paper=paper, backs="short-edge")
    assert all(
        list(map(float, p.mediabox[2:])) == pytest.approx(box, abs=0.01) for p in document.pages
    )
    preferences = document.root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == (
        "/None",
        "/DuplexFlipShortEdge",
    )


@pytest.mark.parametrize(("size", "pitch", "cuts"), [("poker", 63.5, 4), ("large", 88.9, 3)])
def test_cuts_are_shared_straight_marked_and_clear_of_the_edge(size, pitch, cuts):
    page = ImageOps.invert(card_pages(deck=FIVE, card_size=size)[0])
    left = (page.width - 2 * pitch * (cuts - 1)) / 2
    for n in range(cuts):
        line = page.crop((left + 2 * pitch * n - 1.5, 40, left + 2 * pitch * n + 1.5, 500))
        assert sum(line.histogram()[20:]) > 200
    depth = pitch * 1.4
    top = (page.height - 2 * depth * (cuts - 1)) / 2
    for n in range(cuts):
        line = page.crop((60, top + 2 * depth * n - 1.5, 370, top + 2 * depth * n + 1.5))
        assert sum(line.histogram()[20:]) > 300
    assert page.crop((left - 6, 200, left - 2, 500)).getbbox()  # a mark beyond the cards
    x1, y1, x2, y2 = page.getbbox()
    assert min(x1, y1, page.width - x2, page.height - y2) >= 2 * 6 - 1


def test_long_text_shrinks_or_wraps_and_is_never_clipped():
    texts = [
        "a",
        "Schmetterlingsflügel",
        "the sum of the lengths of all the sides of a shape",
        "ox",
    ]
    (page,) = laid_out(["cards"], deck=file("\n".join(texts), "long.txt"))
    main = [box for box in page if box.kind == "text" and "main" in box.attributes.get("class", "")]
    assert (
        " ".join(box.text.strip() for box in main).split()
        == " ".join(f"{t} {t}" for t in texts).split()
    )
    assert min(box.points for box in main) >= 10


def test_other_scripts_print_shaped_and_in_order():
    texts = ["żółć", "собака", "שלום", "房子", "كتاب"]
    data = render(Options(sheets=["cards"], deck=file("\n".join(texts), "world.txt"))).data
    page = pypdfium2.PdfDocument(data)[0].get_textpage()
    printed = page.get_text_range()
    assert all(set(text) <= set(printed) for text in texts)
    letters = [(page.get_text_range(n, 1), page.get_charbox(n)) for n in range(page.count_chars())]
    x = {letter: box[0] for letter, box in letters if box[3] - box[1] > 14}
    assert x["ש"] > x["ל"] > x["ם"]


@pytest.mark.weasyprint_complains
def test_a_glyph_that_no_font_has_names_the_word_and_its_row():
    (fault,) = faults(format="pdf", sheets=["cards"], deck=file("a\nb\nc\nd\U0010ff00g", "odd.txt"))
    assert fault.startswith("odd.txt, line 4: “d?g” cannot be printed")


def test_a_spreadsheets_export_prints_the_same_cards():
    clean = "word,match\nKäse,cheese\nLöffel,spoon\nTür,door\nFuß,foot\n"
    messy = clean.replace(",", ";").replace("\n", "\r\n").encode("cp1252")
    documents = (
        render(Options(sheets=["cards"], deck=file(saved, "a.csv"))) for saved in (clean, messy)
    )
    assert len({document.data for document in documents}) == 1


def test_class_sets_differ_in_grey_and_each_has_a_label():
    pages = card_pages(deck=FIVE, groups=3, backs="long-edge", ink="low")
    patterns = {cell(page, 0, 0).crop((0, 0, 100, 50)).tobytes() for page in pages[1::4]}
    marks = {cell(page, 0, 0).crop((0, 150, 8, 162)).tobytes() for page in pages[0::4]}
    assert len(patterns) == len(marks) == 3
    printed = " ".join(pdf_pages(render(Options(sheets=["cards"], deck=FIVE, groups=3)).data))
    assert (printed.count("Count 10 cards back"), printed.count("Set 2")) == (3, 11)


def test_the_standard_deck_has_52_cards_and_tells_6_from_9():
    boxes = [box for page in laid_out(["cards"]) for box in page]
    corners = [
        box for box in boxes if box.kind == "text" and "index" in box.attributes.get("class", "")
    ]
    assert set(Counter(box.text for box in corners).values()) == {8}
    assert {box.text for box in corners if "underlined" in box.attributes["class"]} == {"6", "9"}
    assert len({box.text for box in boxes if box.kind == "picture"}) == 52


def test_the_schools_font_sets_the_words():
    serif = subprocess.check_output(["fc-match", "--format=%{file}", "serif"], text=True)
    page = pdf(sheets=["cards"], deck=FIVE, font=serif).pages[0]
    assert any("own" in font["/BaseFont"] for font in page["/Resources"]["/Font"].values())
    assert "not a font" in faults(font=file("hello", "school.ttf"))[0]


@pytest.fixture
def picture_list(folder):
    """Writes a list in another folder than the working one, with this picture in its last row."""

    def write(name, data=None):
        (folder / "week").mkdir()
        if data is not None:
            (folder / "week" / name).write_bytes(data.encode() if isinstance(data, str) else data)
        rows = f"word,picture\na,🐈\nb,ten-frame:7\nc,fraction:3/4\nd,{name}\n"
        (folder / "week" / "list.csv").write_text(rows, encoding="utf-8")
        return "week/list.csv"

    return write


def saved(picture, kind, **options):
    picture.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


NOISE = Image.effect_noise((300, 300), 80)


def test_a_photo_beside_the_list_is_turned_upright_and_scaled_down(picture_list):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret Camera Co"
    photo = saved(Image.new("RGB", (4000, 2000), "red"), "jpeg", exif=exif)
    document = pdf(sheets=["cards"], deck=picture_list("d.JPG", photo))
    (embedded,) = {(image.image.size, image.data) for image in document.pages[0].images}
    assert embedded[0] == (400, 800)
    assert b"Secret" not in embedded[1]


@pytest.mark.parametrize("kind", ["webp", "gif", "avif"])
def test_pictures_from_the_web_are_read(picture_list, kind):
    picture = saved(Image.new("RGB", (60, 60), "black"), kind)
    (page,) = card_pages(deck=picture_list(f"d.{kind}", picture))
    assert cell(page, 1, 2).getpixel((55, 80)) < 20


def test_an_svg_beside_the_list_is_drawn(picture_list):
    (page,) = card_pages(deck=picture_list("d.svg", SVG.format('<rect width="10" height="10"/>')))
    assert cell(page, 1, 2).getpixel((55, 80)) == 0


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("gone.png", None, "There is no file “gone.png”"),
        ("cut.png", saved(NOISE, "png")[:9000], "“cut.png” is not a whole PNG, JPEG"),
        ("cut.jpg", saved(NOISE, "jpeg")[:9000], "“cut.jpg” is not a whole PNG, JPEG"),
        ("text.png", "hello", "“text.png” is not a whole PNG, JPEG"),
        ("a.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC photo. Save it as a JPEG"),
        ("cut.webp", saved(NOISE, "webp")[:900], "“cut.webp” is not a whole"),
        ("cut.avif", saved(NOISE, "avif")[:900], "“cut.avif” is not a whole"),
        ("🐈🐈", None, "neither one emoji nor"),
        ("shape:hexgon", None, "Did you mean “hexagon”?"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_missing_or_broken_picture_names_its_row(picture_list, name, data, reason):
    (fault,) = faults(deck=picture_list(name, data))
    assert fault.startswith("week/list.csv, line 5: ")
    assert reason in fault


def test_a_list_is_read_and_printed_with_no_game():
    deck = build_deck(read_list(FIVE, Options()).description, FIVE, Inputs(), [])
    printing = {"paper": "a4", "ink": "low", "card_size": "poker", "backs": "none", "groups": 1}
    context = PrintContext(
        deck=deck, language=built_in_language("en"), edition="Five", font=None, **printing
    )
    sheets = fill_all([SHEETS["cards"]], context, for_browser=False)
    assert "elk" in pdf_pages(write_pdf(context, sheets, []))[1]


def test_short_words_are_no_larger_than_others():
    (page,) = laid_out(["cards"], deck=file("an\nall\ncome\nit", "short.txt"))
    main = [box for box in page if box.kind == "text" and "main" in box.attributes.get("class", "")]
    assert {round(box.points) for box in main} == {40}
