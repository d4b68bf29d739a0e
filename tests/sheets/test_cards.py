"""What goes wrong with printed cards, checked on the PDF itself."""

import io
import math
import subprocess
from collections import Counter
from math import dist
from random import Random

import pypdfium2
import pytest
from helpers import faults, file, html, laid_out, lines_of, pdf, pdf_pages, words
from PIL import Image, ImageChops, ImageOps

from gofish_print import Options, render
from gofish_print.decks.building import build_deck
from gofish_print.files.inputs import Inputs
from gofish_print.lists.reader import read_list
from gofish_print.lists.settings import ListSettings
from gofish_print.loading.languages import built_in_language
from gofish_print.rendering.filling import fill_all
from gofish_print.rendering.pdf import pdf as write_pdf
from gofish_print.sheets.catalog import SHEETS
from gofish_print.sheets.context import PrintContext
from gofish_print.sheets.cut_outs.card_grid import SIZES, grid
from gofish_print.sheets.paper import PAPERS

FIVE = file("ant\nbee\ncow\ndog\nelk", "five.txt")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10">{}</svg>'


def card_pages(**options):
    """Each page in grey, at two pixels to the millimetre."""
    document = pypdfium2.PdfDocument(render(Options(sheets=["cards"], **options)).data)
    return [page.render(2 * 25.4 / 72).to_pil().convert("L") for page in document]


def cell(page, column, row):
    left, top = (page.width - 381) / 2 + 127 * column, (page.height - 533.4) / 2 + 177.8 * row
    return page.crop((left + 10, top + 10, left + 117, top + 168))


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
    alone, _ = card_pages(deck=FIVE)
    changed_from, *_ = ImageChops.difference(alone, front).getbbox()
    assert changed_from >= (front.width + 381) // 2  # only the margin's note on how to print


def test_backs_run_4_mm_past_the_outer_cuts():
    back = ImageOps.invert(card_pages(deck=FIVE, backs="long-edge", paper="a4")[1])
    left, top, right, bottom = back.getbbox()
    assert (right - left) / 2 == pytest.approx(3 * 63.5 + 2 * 4, abs=1)
    assert (bottom - top) / 2 == pytest.approx(3 * 88.9 + 2 * 4, abs=2)  # the pattern has gaps


def test_separate_backs_follow_all_the_fronts_and_ask_for_no_duplex():
    _, last, full_back, last_back = card_pages(deck=FIVE, backs="separate")
    assert (inked(last), len(inked(full_back)), inked(last_back)) == ({(0, 0)}, 9, {(2, 0)})
    document = pdf(sheets=["cards"], deck=FIVE, backs="separate")
    assert "/Duplex" not in document.root_object["/ViewerPreferences"]
    assert [bool(page.extract_text()) for page in document.pages] == [True, True, False, False]


@pytest.mark.parametrize(
    ("backs", "advice"),
    [
        ("none", "on one side only"),
        ("long-edge", "Flip on the long edge"),
        ("short-edge", "Flip on the short edge"),
        ("separate", "turn it over left to right"),
    ],
)
def test_the_margin_says_how_to_print_and_has_a_line_of_the_length_that_it_says(backs, advice):
    page = laid_out(["cards"], deck=FIVE, backs=backs)[0]
    said = " ".join(box.text for box in page if box.kind == "text")
    assert advice in said and "This is 5 cm" in said
    (line,) = {box.rect for box in page if box.attributes.get("class") == "check-line"}
    assert line.right - line.left == pytest.approx(50, abs=0.01)


def frames(page):
    """The frame of each card, which lies 3 mm inside a poker card's cut."""
    looks = ((box.rect, box.attributes.get("class", "")) for box in page if box.kind == "block")
    return list(dict.fromkeys(rect for rect, look in looks if look.startswith("full ")))


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("gap", [0, 3, 20])
def test_a_gap_parts_the_cards_and_their_backs_alike(paper, gap):
    front, back, *_ = laid_out(
        ["cards"], deck=FIVE, gap=gap, paper=paper, backs="long-edge", groups=2
    )
    lefts = sorted({round(frame.left, 2) for frame in frames(front)})
    tops = sorted({round(frame.top, 2) for frame in frames(front)})
    assert lefts[1] - lefts[0] == pytest.approx(63.5 + gap, abs=0.02)
    assert tops[1] - tops[0] == pytest.approx(88.9 + gap, abs=0.02)
    assert min(lefts[0], tops[0]) - 3 >= 6
    width = {"letter": 215.9, "a4": 210}[paper]
    for face, reverse in zip(frames(front), frames(back), strict=True):
        assert (width - reverse.right, reverse.top) == pytest.approx(face[:2], abs=0.02)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_mini_cards_are_sixteen_to_a_page_in_legible_type(paper):
    page, *_ = laid_out(["cards"], deck="families", card_size="mini", paper=paper)
    assert len(frames(page)) >= 16
    assert min(box.points for box in page if box.kind == "text") >= 8


def test_a_frame_lies_inside_the_cut():
    first = frames(laid_out(["cards"], deck=FIVE)[0])[0]
    cut = ((215.9 - 3 * 63.5) / 2, (279.4 - 3 * 88.9) / 2)
    inset = (cut[0] + 3, cut[1] + 3, cut[0] + 60.5, cut[1] + 85.9)
    assert first == pytest.approx(inset, abs=0.02)


@pytest.mark.parametrize("cut_out", ["cards", "table-cards"])
def test_printed_on_both_sides_no_cut_out_shares_paper_with_a_handout(cut_out):
    def blanks(**options):
        deck = file("a\nb\nc\nd", "four.txt")
        document = render(Options(sheets=["scores", cut_out, "recording"], deck=deck, **options))
        return [n for n, page in enumerate(pdf_pages(document.data), 1) if "on purpose" in page]

    assert blanks() == []
    assert blanks(backs="long-edge") == ([2] if cut_out == "cards" else [2, 4])


def test_a_one_sided_printer_is_given_no_blank_pages():
    page = html(sheets=["pack"], deck=FIVE, backs="separate")
    assert page.select(".backs") and "blank on purpose" not in words(page.body)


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
def test_cuts_are_shared_straight_and_clear_of_the_edge(size, pitch, cuts):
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
    main = lines_of(page, "main")
    assert (
        " ".join(box.text.strip() for box in main).split()
        == " ".join(f"{t} {t}" for t in texts).split()
    )
    assert min(box.points for box in main) >= 10


def test_other_scripts_print_shaped_and_in_order():
    texts = ["żółć", "собака", "שלום", "房子", "كتاب"]
    deck = file("\n".join(texts), "world.txt")
    data = render(Options(sheets=["cards"], deck=deck, header=False)).data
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


@pytest.mark.weasyprint_complains
def test_many_letters_that_no_font_has_are_one_fault():
    words = "\n".join(chr(0x10FF00 + n) for n in range(4))
    (fault,) = faults(format="pdf", sheets=["cards"], deck=file(words, "odd.txt"))
    assert "or 3 more of the letters" in fault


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
    corners = lines_of(boxes, "index")
    assert set(Counter(box.text for box in corners).values()) == {8}
    assert {box.text for box in corners if "underlined" in box.attributes["class"]} == {"6", "9"}
    assert len({box.text for box in boxes if box.attributes.get("class") == "pips"}) == 52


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
    (_, corner), (size, photo) = sorted({(i.image.size, i.data) for i in document.pages[0].images})
    assert size == (400, 800)
    assert b"Secret" not in photo + corner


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
    deck = build_deck(read_list(FIVE, ListSettings()), FIVE, Inputs())
    printing = {"paper": "a4", "ink": "low", "card_size": "poker", "backs": "none", "groups": 1}
    context = PrintContext(
        deck=deck, language=built_in_language("en"), edition="Five", font=None, **printing
    )
    sheets = fill_all([SHEETS["cards"]], context, for_browser=False)
    data, _ = write_pdf(sheets)
    assert "elk" in pdf_pages(data)[1]


def test_short_words_are_no_larger_than_others():
    (page,) = laid_out(["cards"], deck=file("a\nthe\ncome\nI", "short.txt"))
    main = lines_of(page, "main")
    assert {round(box.points) for box in main} == {40}


def test_only_long_texts_are_smaller():
    deck = file("a\nthe\nwas\nthe sum of the lengths of all the sides of a shape", "one-long.txt")
    (page,) = laid_out(["cards"], deck=deck)
    sizes = {line.text: round(line.points) for line in lines_of(page, "main")}
    assert [sizes.pop(word) for word in ("a", "the", "was")] == [40, 40, 40]
    assert max(sizes.values()) < 30


@pytest.mark.parametrize("size", ["mini", "poker", "large"])
def test_a_picture_keeps_clear_of_its_copy_in_the_corner(size):
    rows = "word,picture,caption\ncat,🐈,\ndog,🐕,a pet\nthe big grey elephant,🐘,\nfox,🦊,\n"
    page = laid_out(["cards"], deck=file(rows, "a.csv"), faces="together", card_size=size)[0]
    corners, pictures = (
        [box.rect for box in page if box.attributes.get("class") == name]
        for name in ("corner", "art")
    )
    assert corners
    for corner in corners:
        picture = min(pictures, key=lambda rect: dist(rect[:2], corner[:2]))
        assert picture.top - corner.bottom > 0.5


def test_the_corner_is_upright_at_the_top_left_and_is_the_picture_if_there_is_one():
    deck = file("word,picture\ncat,🐈\ndog,🐕\ncow,🐄\npig,🐖", "farm.csv")
    (page,) = laid_out(["cards"], deck=deck)
    corners = lines_of(page, "index") + [b for b in page if b.attributes.get("class") == "corner"]
    for frame, name in zip(frames(page)[:2], ["cat", "A picture of cat"], strict=True):
        (corner,) = (box for box in corners if frame.holds(box.rect))
        assert corner.text == name
        assert corner.rect.left - frame.left < 4 and corner.rect.top - frame.top < 4
    assert not html(sheets=["cards"], deck=deck).select(".turned")


def test_families_differ_by_colour_mark_and_number():
    looks = {}
    for card in html(sheets=["cards"], deck="families").select(".member"):
        number, colour = card.select_one(".family-number"), card.select_one(".heading")["style"]
        looks.setdefault(words(card.select_one(".family")), set()).add(
            (colour, number.img["data-picture"], words(number))
        )
    assert [len(alike) for alike in looks.values()] == [1] * 8
    colours, marks, numbers = map(set, zip(*set().union(*looks.values()), strict=True))
    assert len(colours) == len(marks) == len(numbers) == 8


def test_the_marks_of_families_differ_in_low_ink_too():
    page = html(sheets=["cards"], deck="families", ink="low")
    assert len({mark["data-picture"] for mark in page.select(".family-number img")}) == 8


def test_fractions_are_stacked():
    page = laid_out(["cards"], deck=file("3/4\n1 1/2\nand/or\n24/7/365", "slashes.txt"))[0]
    over, under = lines_of(page, "over"), lines_of(page, "under")
    assert {(a.text, b.text) for a, b in zip(over, under, strict=True)} == {("3", "4"), ("1", "2")}
    for top, bottom in zip(over, under, strict=True):
        assert top.rect.bottom <= bottom.rect.top
        assert top.rect.left < bottom.rect.right and bottom.rect.left < top.rect.right


def test_a_caption_is_under_its_word_and_smaller():
    rows = "".join(f"{word},Fact about {word}\n" for word in ("owl", "hen", "cod", "eel"))
    (page,) = laid_out(["cards"], deck=file("word,caption\n" + rows, "facts.csv"))
    for word, caption in zip(lines_of(page, "main"), lines_of(page, "caption"), strict=True):
        assert caption.text == f"Fact about {word.text}"
        assert caption.rect.top >= word.rect.bottom - 0.01 and caption.points < word.points


def set_as(cell, size="poker"):
    """The lines of one card's words, in a deck of short ones."""
    deck = file(f'word,match\n"{cell}",x\nmar,sea\nsol,sun\nojo,eye', "list.csv")
    page = laid_out(["cards"], deck=deck, card_size=size)[0]
    lines = {}
    for box in page:
        if (
            box.kind == "text"
            and frames(page)[0].holds(box.rect)
            and box.rect.top > frames(page)[0].top + 3
        ):
            lines[box.rect.top] = lines.get(box.rect.top, "") + box.text
    return [" ".join(line.replace("\u200b", "").split()) for line in lines.values()]


@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize(
    "cell", ["Schmetterlingsflügel", "コンピューター", "100 − 45", "ice cream"]
)
def test_text_shrinks_before_it_breaks(cell, size):
    assert set_as(cell, size) == [cell]


def test_typed_lines_are_kept():
    assert set_as("ich bin\ndu bist\ner ist") == ["ich bin", "du bist", "er ist"]


def test_text_wraps_after_a_slash():
    *lines, last = set_as("admit/accept/allow/confess/concede")
    assert lines and all(line.endswith("/") for line in lines)
    assert "".join([*lines, last]) == "admit/accept/allow/confess/concede"


def test_thai_wraps_between_its_words():
    thai = ["ฉัน", "ชอบ", "กิน", "ข้าว", "กับ", "ปลา", "และ", "ไก่", "ที่", "บ้าน", "ของ", "เพื่อน"]
    lines = set_as("".join(thai))
    assert len(lines) > 1 and "".join(lines) == "".join(thai)
    assert all(line.endswith(tuple(thai)) for line in lines)


def test_text_takes_its_direction_from_its_letters():
    deck = file("sun\nTV של סבא\nsea\neye", "mixed.txt")
    page = pypdfium2.PdfDocument(render(Options(sheets=["cards"], deck=deck)).data)[
        0
    ].get_textpage()
    letters = [(page.get_text_range(n, 1), page.get_charbox(n)) for n in range(page.count_chars())]
    x = {letter: box[0] for letter, box in letters if box[3] - box[1] > 12}
    assert x["T"] > x["ש"] > x["א"]


def test_a_long_family_name_is_whole_on_its_cards():
    homes = ["sea", "forest", "desert", "Arctic"]
    rows = "".join(f"Animals that live in the {home},{home}{n}\n" for home in homes for n in (1, 2))
    (page,) = laid_out(["cards"], deck=file("family,word\n" + rows, "habitats.csv"))
    headings = " ".join(line.text.strip() for line in lines_of(page, "family"))
    assert headings == " ".join(
        f"Animals that live in the {home}" for home in homes for _ in (1, 2)
    )


def test_thirty_sets_of_twenty_photos_are_at_most_twice_the_html_of_one(folder):
    for n in range(20):
        noise = Image.frombytes("L", (400, 400), Random(n).randbytes(400 * 400))
        noise.save(folder / f"{n}.jpg")
    one, thirty = (
        render(Options(sheets=["cards"], deck=folder, format="html", groups=groups)).data
        for groups in (1, 30)
    )
    assert thirty.count(b'class="art"') == 30 * one.count(b'class="art"') == 30 * 40
    assert len(thirty) <= 2 * len(one)


def test_a_class_set_puts_each_photo_in_the_pdf_once(folder):
    for n in range(4):
        Image.frombytes("L", (400, 400), Random(n).randbytes(400 * 400)).save(folder / f"{n}.jpg")
    one, three = (render(Options(sheets=["cards"], deck=folder, groups=n)).data for n in (1, 3))
    assert len(three) < 1.3 * len(one)


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("size", "gap"), [("poker", 0), ("poker", 6), ("mini", 0), ("large", 2.5)])
def test_every_card_has_the_same_back(size, gap, flip):
    """Each lies at the same point of the same tile. PDFium's pictures round a tile to whole pixels."""
    options = {"card_size": size, "gap": gap, "backs": flip, "paper": "a4"}
    deck = file("\n".join("abcdefghijk"), "two-pages.txt")
    layout, tiles, offsets = grid(PAPERS["a4"], SIZES[size], gap), set(), []
    for page in pdf(sheets=["cards"], deck=deck, **options).pages[1::2]:
        (name,) = (used[0] for used, verb in page.get_contents().operations if verb == b"scn")
        pattern = page["/Resources"]["/Pattern"][name]
        scale, _, _, _, left, bottom = pattern["/Matrix"]
        origin = (left / scale, (page.mediabox.height - bottom) / scale)
        steps = (pattern["/XStep"], pattern["/YStep"])
        (drawing,) = pattern["/Resources"]["/XObject"].values()
        tiles.add((steps, drawing.get_data()))
        for corner in map(layout.corner, range(layout.rows * layout.columns)):
            offsets.append([at - start for at, start in zip(corner, origin, strict=True)])
    assert len(tiles) == 1 and len(offsets) >= 22
    for offset in offsets:
        for along, first, step in zip(offset, offsets[0], steps, strict=True):
            assert math.remainder(along - first, step) == pytest.approx(0, abs=0.02)


def test_the_cards_share_one_drawing_in_the_pdf():
    (page,) = pdf(sheets=["cards"], deck=file("a\nb\nc\nd", "four.txt")).pages
    shown = [used[0] for used, verb in page.get_contents().operations if verb == b"Do"]
    assert max(map(shown.count, shown), default=0) == 8
