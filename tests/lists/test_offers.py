"""A list in doubt is asked about once, and every offer gives cards."""

import io
from pathlib import Path
from random import Random

import pytest
from helpers import context_for, faults, file
from PIL import Image
from saved_lists import PAIRS, question, sets

from gofish_print import InputError, Options, Source
from gofish_print.files.inputs import Inputs
from gofish_print.files.photos import scaled_by_pillow
from gofish_print.jobs.read_options import read_options
from gofish_print.lists.reader import read_list
from gofish_print.lists.settings import ListSettings

SAMPLES = Path(__file__).parent / "samples"
SH_WORDS = "shell|shop|shark|brush|fish|wish|shut|dash"


def listed(text):
    return [tuple(cards.split(",")) for cards in text.split("|")]


def sample(name, **options):
    return read_list(file((SAMPLES / name).read_bytes(), name), ListSettings(**options))


@pytest.mark.parametrize(
    ("name", "answer", "title", "right"),
    [
        ("numbered-dash.txt", {"columns": ("skip", "word")}, "Week 9", SH_WORDS),
        ("numbered-tab.txt", {"columns": ("skip", "word")}, "", SH_WORDS),
        ("two-numbered-columns.txt", {}, "", "shell|fish|shop|wish|shark|shut|brush|dash"),
        ("blanks.txt", {}, "", SH_WORDS),
        ("label-and-words.txt", {}, "Spelling", SH_WORDS),
        ("words-in-a-row.txt", {"separator": "space"}, "", SH_WORDS),
        ("ture-words.txt", {"header": False}, "", "picture|nature|future|mixture|creature"),
        ("doubles.txt", {"separator": "="}, "Doubles", "|".join(f"{n}+{n},{2 * n}" for n in range(1, 8))),
        ("verb-table.csv", {"header": True, "columns": ("word", *["match"] * 4)}, "", "être,suis,est,sommes,êtes|avoir,ai,a,avons,avez|aller,vais,va,allons,allez|faire,fais,fait,faisons,faites"),
        ("example-translation.csv", {}, "", "cane,dog|sole,sun|pane,bread|mare,sea"),
        ("part-filled.csv", {"columns": ("word", "skip")}, "", "horse|quickly|goose|jump|leaf|soft"),
        ("alternate-lines.txt", {"separator": "lines"}, "", "alpha,α|beta,β|gamma,γ|delta,δ|omega,ω"),
        ("double-colon.md", {}, "", "le lait,milk|le pain,bread|le sel,salt|le riz,rice"),
        ("comment-lines.csv", {}, "", "dog,Hund|cat,Katze|bread,Brot|milk,Milch"),
        ("anki-ruby.txt", {}, "", "山,mountain|火,fire|月,moon|鱼,fish"),
        ("double-semicolon.md", {}, "", "owl,hibou|fox,renard|bee,abeille|hen,poule|cow,vache"),
        ("dash-comments.txt", {"separator": "="}, "Take-aways for Friday (written as sum = result)", "9 - 2,7|8 - 3,5|7 - 4,3|10 - 1,9|6 - 2,4|12 - 4,8"),
        ("big-families.csv", {"columns": ("skip", "skip", "skip", "word", "skip")}, "", "hop|mop|top|shop|stop|drop|crop|bug|hug|jug|mug|rug|plug|slug"),
        ("one-long-line.txt", {"separator": "space"}, "", "|".join((SAMPLES / "one-long-line.txt").read_text().split())),
        ("two-scripts.txt", {"separator": "lines"}, "", "b,β|g,γ|d,δ|k,κ|l,λ|m,μ"),
        ("sheets-times.xlsx", {}, "", "three o’clock,3:00 PM|half past four,4:30 PM|noon,12:00 PM|quarter past nine,9:15 AM"),
    ],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_a_sample_gives_its_cards_at_once_or_after_one_answer(name, answer, title, right):
    if answer:
        asked = question((SAMPLES / name).read_bytes(), name)
        assert answer in [choice.settings for choice in asked.choices]
    read = sample(name, **answer)
    assert [(row.word, *row.matches) for row in read.rows] == listed(right)
    assert read.title == title


@pytest.mark.parametrize(
    ("name", "encoding"), [("mac-roman.csv", "macroman"), ("dos.csv", "cp850")]
)
def test_a_sample_in_an_old_encoding_is_offered_with_its_accents(name, encoding):
    asked = question((SAMPLES / name).read_bytes(), name)
    assert {"encoding": encoding} in [choice.settings for choice in asked.choices]
    words = [row.word for row in sample(name, encoding=encoding).rows]
    assert words == ["niño", "árbol", "corazón", "lápiz", "baño", "casa"]


@pytest.mark.parametrize(
    ("name", "answer", "count", "first"),
    [
        ("numbered-heading.txt", {"header": True}, 11, ("quay", "where boats tie up")),
        ("label-first.csv", {"header": True, "columns": ("skip", "word", "match", "skip")}, 8, ("spoon", "der Löffel")),
        ("space-pairs.txt", {"separator": "space", "columns": ("word", "match", "skip")}, 10, ("knight", "night")),
    ],
)  # fmt: skip
def test_a_sample_with_more_than_its_pairs_is_asked_about(name, answer, count, first):
    saved = (SAMPLES / name).read_bytes()
    assert answer in [choice.settings for choice in question(saved, name).choices]
    pairs = sets(saved, name, **answer)
    assert (len(pairs), pairs[0]) == (count, first)


def test_ruby_is_the_caption():
    assert [row.caption for row in sample("anki-ruby.txt").rows] == ["shān", "huǒ", "yuè", "yú"]


@pytest.mark.parametrize(
    "cell", ["clock:4:30", "us-coins:25+10+1", "dice:3+4", "array:3x4", "base-ten:234"]
)
@pytest.mark.parametrize("line", ["{0}", "{1}: {0}", "{0} - {1}", "{1},{0}"])
def test_a_drawn_picture_is_never_split(cell, line):
    saved = "\n".join(line.format(cell, word) for word in ("an", "be", "do"))
    rows = read_list(file(saved, "a.txt"), ListSettings()).rows
    assert [(row.picture, row.matches) for row in rows] == [(cell, ())] * 3


@pytest.mark.parametrize("start", [0, 1], ids=["headed", "bare"])
def test_drawn_pictures_are_no_pairs(start):
    saved = "\n".join((SAMPLES / "shapes.csv").read_text("utf-8").splitlines()[start:])
    cards = context_for(deck=file(saved, "a.txt")).deck.cards
    shapes = ["star", "heart", "circle", "square"]
    assert [(c.face.text, c.name) for c in cards] == [
        ("", f"shape:{shape}") for shape in shapes for _ in range(2)
    ]


@pytest.mark.parametrize(
    ("saved", "named", "first"),
    [
        ((SAMPLES / "anki-cloze.txt").read_text("utf-8"), "a cloze gap", "We {{c1::swam}} today."),
        ((SAMPLES / "anki-tex.txt").read_text("utf-8"), "a formula in TeX", r"\(\frac{1}{2}\)"),
        ('a <img src="a.png">\tb\nc\td\ne\tf\ng\th', "a picture", 'a <img src="a.png">'),
        ("{{c1::an}}\n{{c1::be::hint}}\n{{c1::do}}\n{{c1::go}}", "a cloze gap", "{{c1::an}}"),
    ],
    ids=["cloze", "tex", "picture", "cloze alone"],
)
def test_markup_that_cannot_be_printed_is_named_and_kept_only_if_asked(saved, named, first):
    asked = question(saved)
    assert named in asked.message
    assert [choice.flag for choice in asked.choices] == ["--as-typed"]
    assert context_for(deck=file(saved, "a.txt"), as_typed=True).deck.cards[0].face.text == first


def test_as_typed_keeps_every_mark():
    lines = ["1. **a**", "2. b ____", "3. c,", "4. <i>d</i>"]
    assert sets("\n".join(lines), as_typed=True) == [(line,) for line in lines]


def test_the_first_two_columns_are_offered_whatever_is_asked():
    saved = "Beast,Young,Lair\n" + "".join(f"{a},{b},in {n}\n" for n, (a, b) in enumerate(PAIRS))
    offers = question(saved, "a.csv").choices
    assert sets(saved, "a.csv", **offers[2].settings) == PAIRS
    assert "without column 3" in str(offers[2].label)


@pytest.mark.parametrize("mark", [" ", ", "])
def test_long_lines_of_words_are_offered_as_words_and_need_no_shortening(mark):
    words = [f"w{n % 199}" for n in range(200)]
    saved = "\n".join(mark.join(words[n : n + 50]) for n in range(0, 200, 50))
    (offer,) = question(saved).choices
    assert sets(saved, **offer.settings) == [(word,) for word in words]


def test_a_list_that_is_too_long_says_how_to_take_a_part():
    (fault,) = faults(deck=file("\n".join(f"w{n}" for n in range(2000)), "a.txt"))
    assert "Copy the rows for one lesson" in fault


def test_a_slip_that_spoils_the_likeliest_reading_is_named_under_the_question():
    saved = "".join(f"{a}, {b}\n" for a, b in PAIRS) + "sol"
    asked, slip = faults(deck=file(saved, "a.txt"))
    assert "go together" not in asked
    assert "line 6: If none of those is right, correct this line. “sol” has no partner" in slip


def test_a_list_that_no_answer_saves_is_refused_at_its_slip():
    (fault,) = faults(deck=file("ojo,eye\npan,bread\nMöwe\nsal,salt", "a.csv"))
    assert fault.startswith("a.csv, line 3: “Möwe” has no partner")


def test_a_card_that_would_be_too_long_to_read_is_not_offered():
    saved = "".join(f"{'m' * 7}{n}~{'w' * 7}{n}~{'m' * 7}{n}{n}\n" for n in "abcd")
    (asked,) = faults(deck=file(saved, "a.txt"))
    assert ('--separator "~"' in asked, "--separator none" in asked) == (True, False)


def test_a_photo_is_scaled_once_however_many_readings_show_it():
    photos = []
    for colour in ("red", "green", "blue", "black"):
        Image.new("RGB", (9, 9), colour).save(data := io.BytesIO(), "png")
        photos.append(Source(f"{colour}.png", data.getvalue()))
    rows = "".join(f"{n},w{n},{photo.name}\n" for n, photo in enumerate(photos, 1))
    scaled = []
    inputs = Inputs(lambda framed: scaled.append(framed.data) or scaled_by_pillow(framed))
    with pytest.raises(InputError) as error:
        read_options(Options(deck=Source("a.csv", rows.encode(), pictures=tuple(photos))), inputs)
    assert len(error.value.faults[0].choices) > 1
    assert scaled == [photo.data for photo in photos]


def made_up_list(chance):
    """Words set out in one of the ways that people type them, with a slip here and there."""
    mark = chance.choice([",", ", ", ";", "\t", " | ", " - ", ": ", " / ", "=", " ", "   ", "\n"])
    start = chance.choice(["", "", "", "{n}. ", "{n} ", "{n}" + mark, "• ", "-"])
    odd = ["", "noun", "Big", "7", "a b c d", "x, y, z", "<b>b</b>", "{{c1::a}}", "shape:star"]
    width = chance.randint(1, 4)
    lines = [
        start.format(n=n)
        + mark.join(chance.choice([*odd, *[f"{c}{chr(96 + n)}t"] * 60]) for c in "bcdf"[:width])
        for n in range(1, chance.randint(5, 10))
    ]
    headings = ["word", "Animal", "category", "Week 1", "English", "notes", "family", "Zed"]
    if chance.random() < 0.4:
        lines.insert(0, mark.join(chance.sample(headings, width)))
    if chance.random() < 0.4:
        lines.insert(chance.choice([0, 3]), chance.choice(["Pets", "\nMore", "our list", "Hard:"]))
    return file("\n".join(lines), chance.choice(["a.txt", "a.csv"]))


def test_every_offer_gives_the_cards_that_it_shows_with_no_further_question():
    offered = set()
    for seed in range(150):
        deck = made_up_list(Random(seed))
        try:
            context_for(deck=deck)
        except InputError as error:
            assert len(error.faults[0].choices) <= 3
            for choice in error.faults[0].choices:
                cards = context_for(deck=deck, **choice.settings).deck.cards
                words = {text for text in choice.sample if text != "shape:star"}
                assert words <= {card.face.text for card in cards}, (deck.data, choice.flag)
                offered |= choice.settings.keys()
    assert offered == {"header", "columns", "separator", "as_typed"}


def test_the_question_about_an_encoding_is_followed_by_the_one_about_the_list():
    saved = "żółw, turtle\ngęś, goose\nźrebię, foal\nkot, cat".encode("cp1250")
    assert {"encoding": "windows-1250"} in [choice.settings for choice in question(saved).choices]
    assert question(saved, encoding="windows-1250").choices[0].sample == ("gęś", "goose")


def test_a_warning_about_markup_is_not_lost_in_the_question_about_an_encoding():
    saved = "kot\nżółw\ngęś\nźrebię\n{{c1::a}}".encode("cp1250")
    assert all(choice.settings.keys() == {"encoding"} for choice in question(saved).choices)


def test_a_list_that_is_too_long_is_refused_before_its_encoding_is_asked_about():
    saved = "".join(f"żółw{n}\ngęś{n}\n" for n in range(400)).encode("cp1250")
    (fault,) = faults(deck=file(saved, "a.txt"))
    assert "1,000" in fault
