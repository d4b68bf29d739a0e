"""Each drawing's value is read back from its geometry, as a child would read it."""

import re
from base64 import b64decode
from collections import Counter
from itertools import combinations, product
from math import atan2, degrees, dist
from random import Random
from xml.etree import ElementTree

import pytest

from gofish_print import InputError
from gofish_print.drawing.diagrams.kinds import KINDS, read_diagram
from gofish_print.drawing.svg import PALETTES
from gofish_print.drawing.typeface import lexend

every_look = pytest.mark.parametrize(("ink", "small"), list(product(PALETTES, (False, True))))
# The mints' diameters, in millimetres.
COINS = {
    "us-coins": {1: 19.05, 5: 21.21, 10: 17.91, 25: 24.26, 50: 30.61, 100: 26.49},
    "euro-coins": {
        1: 16.25, 2: 18.75, 5: 21.25, 10: 19.75, 20: 22.25, 50: 24.25, 100: 23.25, 200: 25.75,
    },
    "uk-coins": {1: 20.3, 2: 25.9, 5: 18, 10: 24.5, 20: 21.4, 50: 27.3, 100: 23.43, 200: 28.4},
}  # fmt: skip


def paths(cell, ink="color", small=False):
    uri = read_diagram(cell).draw(PALETTES[ink], small)
    return [each.attrib for each in ElementTree.fromstring(b64decode(uri.partition(",")[2]))]


def numbers(text):
    return [float(each) for each in re.findall(r"-?\d*\.?\d+", text)]


def parts(path):
    """The numbers of each stroke or outline."""
    return [numbers(part) for part in path["d"].split("M")[1:]]


def bearing(x, y):
    return degrees(atan2(x - 50, 50 - y)) % 360


@every_look
def test_a_clocks_hands_show_its_time_and_differ_without_colour(ink, small):
    chance = Random(1)
    times = [(chance.randrange(24), chance.randrange(60)) for _ in range(20)]
    for hour, minute in [(0, 0), (4, 30), (23, 59), *times]:
        thick, thin, _ = paths(f"clock:{hour}:{minute:02}", ink, small)[-3:]
        short, long = (parts(hand)[0][2:] for hand in (thick, thin))
        assert bearing(*short) == pytest.approx(hour % 12 * 30 + minute / 2, abs=0.1)
        assert bearing(*long) == pytest.approx(6 * minute, abs=0.1)
        assert dist(long, (50, 50)) > 1.5 * dist(short, (50, 50))
        assert float(thick["stroke-width"]) > 2 * float(thin["stroke-width"])


def test_a_clock_has_sixty_marks_and_each_numeral_at_its_hour():
    _, minutes, _, numerals, *_ = paths("clock:4")
    assert [round(bearing(*mark[:2])) for mark in parts(minutes)] == list(range(0, 360, 6))
    at_the_hour = Counter(
        round(bearing(sum(each[::2]) / len(each[::2]), sum(each[1::2]) / len(each[1::2])) / 30) % 12
        for each in parts(numerals)
    )
    assert at_the_hour == {
        n % 12: lexend().outline(str(n), (0, 0), 1).count("M") for n in range(1, 13)
    }


def circle_of(path):
    """A coin's centre and diameter. That of a coin with seven sides is the same every way."""
    if "a" in path["d"]:
        x, y, radius, *_ = numbers(path["d"])
        return (x + radius, y), 2 * radius
    corners = {tuple(numbers(step)[-2:]) for step in re.split("[MLA]", path["d"])[1:]}
    centre = [sum(axis) / len(corners) for axis in zip(*corners, strict=True)]
    if len(corners) == 7:
        return centre, max(dist(*two) for two in combinations(corners, 2))
    return centre, 2 * dist(centre, min(corners))


@every_look
@pytest.mark.parametrize("kind", COINS)
def test_coins_have_their_true_sizes_and_lie_apart(kind, ink, small):
    chance = Random(2)
    for worths in [
        list(COINS[kind]),
        *(chance.choices(list(COINS[kind]), k=n) for n in (1, 5, 12)),
    ]:
        drawn = paths(f"{kind}:{'+'.join(map(str, worths))}", ink, small)
        coins = [circle_of(each) for each in drawn if float(each.get("stroke-width", 0)) > 0.5]
        assert [size for _, size in coins] == pytest.approx(
            [COINS[kind][w] for w in worths], abs=0.05
        )
        assert all(dist(a, b) > (m + n) / 2 for (a, m), (b, n) in combinations(coins, 2))


def test_the_two_metals_of_one_euro_change_places_on_two():
    one, two = ([each["fill"] for each in paths(f"euro-coins:{n}")[:2]] for n in (100, 200))
    assert one == two[::-1] != two


@every_look
@pytest.mark.parametrize("faces", [[5], [3, 4], [6, 6, 1], [1, 2, 3, 4, 5, 6]])
def test_each_die_has_its_pips(faces, ink, small):
    squares, pips = map(parts, paths(f"dice:{'+'.join(map(str, faces))}", ink, small))
    centres = [(x + 16, y + 24) for x, y, *_ in squares]
    places = {tuple(pip[:2]) for pip in pips}
    assert [sum(dist(centre, pip) < 24 for pip in places) for centre in centres] == faces


@every_look
def test_every_fifth_tally_mark_crosses_four(ink, small):
    for count in range(1, 51):
        strokes = parts(paths(f"tally:{count}", ink, small)[0])
        upright = {tuple(each) for each in strokes if each[0] == each[2]}
        crossed = [
            sum(left < x < right and top < y < bottom for x, top, _, bottom in upright)
            for left, y, right, _ in strokes
            if left != right
        ]
        assert crossed == [4] * (count // 5)
        assert len(upright) + len(crossed) == count


@every_look
def test_base_ten_blocks_add_up_and_lie_apart(ink, small):
    for number in [1, 10, 99, 100, 506, 999, *Random(3).sample(range(1, 1000), 20)]:
        drawn = paths(f"base-ten:{number}", ink, small)
        blocks = [b[:4] for p in drawn if p["fill"] != "none" and "stroke" in p for b in parts(p)]
        worth = sum(
            (10 if width > 10 else 1) * (10 if tall > 10 else 1) for *_, width, tall in blocks
        )
        assert worth == number
        for (x, y, width, height), (u, v, wide, high) in combinations(blocks, 2):
            assert x + width < u or u + wide < x or y + height < v or v + high < y


@every_look
@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (3, 4), (4, 3), (12, 12)])
def test_an_array_has_its_rows_of_counters(rows, columns, ink, small):
    counters = {tuple(each[:2]) for each in parts(paths(f"array:{rows}x{columns}", ink, small)[0])}
    assert list(Counter(y for _, y in counters).values()) == [columns] * rows


VALUES = {
    "clock:4:30": "4:30", "Clock: 16:30": "4:30", "clock:4": "4:00", "clock:0:05": "12:05",
    "us-coins:25+10+1": "$0.36", "euro-coins:100 + 20": "€1.20", "uk-coins:50+2": "£0.52",
    "dice:5": "5", "dice:3+4": "3+4", "tally:7": "7", "base-ten:234": "234",
    "array:3x4": "3×4", "array:3 × 4": "3×4",
}  # fmt: skip


def test_every_kind_has_its_value_tested():
    of_any_shapes = {
        "ten-frame:7": "7", "fraction:3/4": "3/4", "fraction-bar:2/5": "2/5",
        "hundred-grid:75": "75/100", "shape:star": "star",
    }  # fmt: skip
    assert {cell: read_diagram(cell).value for cell in of_any_shapes} == of_any_shapes
    assert {cell.partition(":")[0] for cell in VALUES | of_any_shapes} >= KINDS.keys()


@pytest.mark.parametrize(("cell", "value"), VALUES.items())
def test_a_drawing_knows_its_value_and_is_a_few_paths_with_no_colour_in_low_ink(cell, value):
    assert read_diagram(cell).value == value
    drawn = paths(cell, "low")
    assert len(drawn) <= 7
    assert all("d" in each for each in drawn)
    colours = {each.get(paint, "none") for each in drawn for paint in ("fill", "stroke")}
    assert colours <= {"#000", "#fff", "none"}


BAD_SUBJECTS = {
    "clock": ["", "24:00", "4:60", "4:3", "noon"],
    "us-coins": ["", "2", "25+", "+".join("1" * 13)],
    "uk-coins": ["25"],
    "dice": ["0", "7", "+".join("1" * 7)],
    "tally": ["0", "51", "2+3", "²"],
    "base-ten": ["0", "1000", "-1"],
    "array": ["3", "0x4", "13x2", "2x2x2"],
}


@pytest.mark.parametrize("kind", BAD_SUBJECTS)
def test_what_cannot_be_drawn_is_refused_with_an_example_that_can(kind):
    for subject in BAD_SUBJECTS[kind]:
        with pytest.raises(InputError) as error:
            read_diagram(f"{kind}:{subject}")
        assert read_diagram(re.search(rf"{kind}:[\d:+x]+", error.value.faults[0].message)[0])
