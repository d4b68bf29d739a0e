"""Pictures and workbooks of pictures, each with how it must look when printed."""

import io
import re
import struct
import zipfile
from base64 import b64decode
from itertools import pairwise, product

import openpyxl
from bs4 import BeautifulSoup
from openpyxl.drawing.image import Image as Floating
from PIL import Image

COLOURS = {
    "R": (255, 0, 0), "G": (0, 255, 0), "B": (0, 0, 255), "Y": (255, 255, 0), ".": (255, 255, 255),
}  # fmt: skip
DRAWING = """<wsDr xmlns="http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing"
  xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">{}</wsDr>"""
PLACE = '<a:off x="0" y="0"/><a:ext cx="171450" cy="171450"/>'


def saved(picture, kind="png", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def quarters(size=(400, 400)):
    """Red and green over blue and yellow."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata([COLOURS[letter] for letter in "RGBY"])
    return picture.resize(size, Image.Resampling.NEAREST)


def from_a_phone():
    """With a note to turn it a quarter clockwise."""
    notes = Image.Exif()
    notes[0x0112] = 6
    return saved(quarters(), "jpeg", exif=notes, xmp=b'<x tiff:Orientation="6"/>', quality=95)


def outline(name="rect"):
    return f'<a:prstGeom prst="{name}"><a:avLst/></a:prstGeom>'


def pic(crop="", turn="", shape="rect", flags="", blip='<a:blip r:embed="rId1"/>'):
    return f"""<pic><nvPicPr><cNvPr id="1" name="Picture" {flags}/><cNvPicPr/></nvPicPr>
      <blipFill>{blip}<a:srcRect {crop}/><a:stretch><a:fillRect/></a:stretch></blipFill>
      <spPr><a:xfrm {turn}>{PLACE}</a:xfrm>{outline(shape)}</spPr></pic>"""


def group(inside, turn="", flags=""):
    children = PLACE.replace("a:off", "a:chOff").replace("a:ext", "a:chExt")
    return f"""<grpSp><nvGrpSpPr><cNvPr id="2" name="Group" {flags}/><cNvGrpSpPr/></nvGrpSpPr>
      <grpSpPr><a:xfrm {turn}>{PLACE}{children}</a:xfrm></grpSpPr>{inside}</grpSp>"""


def filled_shape(edges):
    return f"""<sp><nvSpPr><cNvPr id="3" name="Shape"/><cNvSpPr/></nvSpPr>
      <spPr><a:xfrm>{PLACE}</a:xfrm>{outline()}<a:blipFill><a:blip r:embed="rId1"/>
      <a:stretch><a:fillRect {edges}/></a:stretch></a:blipFill></spPr></sp>"""


def workbook_of(shapes, *files):
    """A row for each shape, from "word 1" on. The files are rId1, rId2 and so on."""
    book = openpyxl.Workbook()
    book.active.append(["Word", "Picture"])
    for n in range(max(len(shapes), 4)):
        book.active.append([f"word {n + 1}"])
    for data in files:
        book.active.add_image(Floating(io.BytesIO(data)))
    book.save(plain := io.BytesIO())
    anchors = "".join(
        f"""<oneCellAnchor><from><col>1</col><colOff>0</colOff><row>{n}</row><rowOff>0</rowOff></from>
        <ext cx="171450" cy="171450"/>{shape}<clientData/></oneCellAnchor>"""
        for n, shape in enumerate(shapes, 1)
    )
    with zipfile.ZipFile(plain) as parts, zipfile.ZipFile(changed := io.BytesIO(), "w") as new:
        for name in parts.namelist():
            is_drawing = name == "xl/drawings/drawing1.xml"
            new.writestr(name, DRAWING.format(anchors) if is_drawing else parts.read(name))
    return changed.getvalue()


def opened(uri):
    return Image.open(io.BytesIO(b64decode(uri.partition(",")[2])))


def photos_in(html):
    """Every one in the document, wherever it stands."""
    found = re.findall(r"data:image/(?:png|jpeg);base64,[\w+/=]+", html.decode())
    return [opened(uri) for uri in dict.fromkeys(found)]


def pictures_on_cards(html):
    """As data URIs, by the word on the card before each. The styles hold them."""
    uris = dict(re.findall(r'data-picture="(\d+)"\] \{ content: url\((.*?)\)', html.decode()))
    cards = BeautifulSoup(html, "html.parser").select(".full")
    return {
        word.select_one(".main").get_text(" ", strip=True): uris[image["data-picture"]]
        for word, card in pairwise(cards)
        for image in card.select("img.art")
    }


def photos_on_cards(html):
    return {
        word: opened(uri) for word, uri in pictures_on_cards(html).items() if "svg+" not in uri[:20]
    }


def look(picture, across=2):
    """The nearest colour on white paper at the middle of each square of a grid, row by row."""
    paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))

    def letter(row, column):
        place = (column + 0.5) * paper.width / across, (row + 0.5) * paper.height / across
        seen = paper.getpixel(place)[:3]
        return min(COLOURS, key=lambda each: distance(COLOURS[each], seen))

    return "/".join("".join(letter(row, n) for n in range(across)) for row in range(across))


def distance(colour, other):
    return max(abs(a - b) for a, b in zip(colour, other, strict=True))


PHONE = '<a:blip r:embed="rId2"/>'
QUARTER, EIGHTH = 'rot="5400000"', 'rot="2700000"'
ROUNDED = ".RRRGGG./RRRRGGGG/RRRRGGGG/RRRRGGGG/BBBBYYYY/BBBBYYYY/BBBBYYYY/.BBBYYY."
FRAMINGS = [
    (pic(), "RG/BY"),
    (pic('r="50000" b="50000"'), "RR/RR"),
    (pic('l="50000"'), "GG/YY"),
    (pic('t="50%"'), "BY/BY"),
    (pic('l="-100000" b="50000"'), "..RG/..RG/..RG/..RG"),
    (pic(turn=QUARTER), "BR/YG"),
    (pic(turn='rot="-5400000"'), "GY/RB"),
    (pic(turn='flipH="1"'), "GR/YB"),
    (pic(turn='flipV="1"'), "BY/RG"),
    (pic(turn='flipH="1" flipV="1"'), "YB/GR"),
    (pic(turn=f'{QUARTER} flipH="1"'), "YG/BR"),
    (pic('r="50000"', QUARTER), "BR/BR"),
    (pic('r="50000" b="50000"', EIGHTH), "..R../.RRR./RRRRR/.RRR./..R.."),
    (group(pic(), QUARTER), "BR/YG"),
    (group(pic(turn=QUARTER), 'flipH="1"'), "RB/GY"),
    (group(group(pic(turn='flipH="1"'), QUARTER), 'flipV="1"'), "BR/YG"),
    (pic(shape="ellipse"), ".RG./RRGG/BBYY/.BY."),
    (pic(shape="roundRect").replace("<a:avLst/>", '<a:avLst><a:gd name="adj" fmla="val 30000"/></a:avLst>'), ROUNDED),
    (filled_shape('l="-100000"'), "GG/YY"),
    (pic(blip=PHONE), "BR/YG"),
    (pic(turn=QUARTER, blip=PHONE), "BR/YG"),
    (pic('r="50000"', QUARTER, blip=PHONE), "BR/BR"),
]  # fmt: skip


def framed_workbook():
    return workbook_of([shape for shape, _ in FRAMINGS], saved(quarters()), from_a_phone())


def check_framed(html):
    photos = photos_on_cards(html)
    wanted = {f"word {n}": grid for n, (_, grid) in enumerate(FRAMINGS, 1)}
    seen = {word: look(photos[word], grid.count("/") + 1) for word, grid in wanted.items()}
    assert seen == wanted


def _profile(kind, space, connection, tags):
    """An ICC profile of version 2."""
    tags = {b"wtpt": _xyz(0.9642, 1, 0.8249), **tags}
    start, table, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(
        ">I4xI4s4s4s12x4s28x", start + len(body), 0x02100000, kind, space, connection, b"acsp"
    )
    return (
        (header + tags[b"wtpt"][8:]).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body
    )


def _xyz(*values):
    return struct.pack(">4s4x3i", b"XYZ ", *(round(value * 65536) for value in values))


def _gamma(value):
    return struct.pack(">4s4xIH", b"curv", 1, round(value * 256))


def _press():
    """Whose full cyan is L 55, a -30, b -40, and whose every other ink is black."""
    corners = {(0, 0, 0, 0): (255, 128, 128), (1, 0, 0, 0): (140, 98, 88)}
    grid = b"".join(bytes(corners.get(inks, (0, 128, 128))) for inks in product((0, 1), repeat=4))
    identity, ramp = [65536, 0, 0, 0, 65536, 0, 0, 0, 65536], bytes(range(256))
    table = struct.pack(">4s4x4B9i", b"mft1", 4, 3, 2, 0, *identity) + ramp * 4 + grid + ramp * 3
    return _profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table})


ADOBE_RGB = _profile(b"mntr", b"RGB ", b"XYZ ", {
    b"rXYZ": _xyz(0.60974, 0.31111, 0.01947), b"gXYZ": _xyz(0.20528, 0.62567, 0.06087),
    b"bXYZ": _xyz(0.14919, 0.06322, 0.74457), **dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), _gamma(2.2)),
})  # fmt: skip
LINEAR_GREY = _profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": _gamma(1)})


def _patch(mode, colour, kind, profile):
    return saved(Image.new(mode, (64, 64), colour), kind, icc_profile=profile)


# Each file, with its colour in sRGB.
PROFILED = {
    "Adobe RGB": (_patch("RGB", (100, 160, 60), "jpeg", ADOBE_RGB), (57, 161, 47)),
    "Adobe RGB with alpha": (_patch("RGBA", (100, 160, 60, 255), "png", ADOBE_RGB), (57, 161, 47)),
    "grey": (_patch("L", 128, "jpeg", LINEAR_GREY), (188, 188, 188)),
    "a damaged profile": (_patch("RGB", (100, 160, 60), "jpeg", b"damaged"), (100, 160, 60)),
    "CMYK": (_patch("CMYK", (255, 0, 0, 0), "jpeg", _press()), (0, 148, 199)),
}


def profiled_workbook():
    shapes = [pic(blip=f'<a:blip r:embed="rId{n + 1}"/>') for n in range(len(PROFILED))]
    return workbook_of(shapes, *(data for data, _ in PROFILED.values()))


def wrong_colours(html):
    photos = photos_on_cards(html)
    seen = {
        name: photos[f"word {n}"].convert("RGB").getpixel((32, 32))
        for n, name in enumerate(PROFILED, 1)
    }
    return {name: each for name, each in seen.items() if distance(each, PROFILED[name][1]) > 5}
