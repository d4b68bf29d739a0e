"""A list comes out as it was typed, or its owner is asked."""

import re
import unicodedata
from dataclasses import replace

import pytest
from helpers import context_for, faults, file, notices
from saved_lists import PAIRS, question, sets

from gofish_print import Options, render
from gofish_print.lists.reader import likeliest_reading, read_list
from gofish_print.lists.settings import ListSettings

WORDS = [("ant",), ("bee",), ("polar bear",), ("owl",), ("elk",)]
LONG = "the water that covers most of the earth, and"
GRID = [f"{letter}ccommodate" for letter in "abcdefghi"]
SUMS = [("2 + 2", "4"), ("2 + 3", "5"), ("3 + 3", "6"), ("4 + 5", "9")]


def lines(pattern, rows=PAIRS, start=1):
    return "".join(pattern.format(*row, n=n) + "\n" for n, row in enumerate(rows, start))


def short(value):
    return str(value)[:24]


@pytest.mark.parametrize(
    "saved",
    [
        *(
            lines(f"{{}}{mark}{{}}")
            for mark in (",", ";", "\t", " | ", " - ", " – ", "—", ": ", "=")
        ),
        *(
            lines(f"{mark}{{}} - {{}}", start=11)
            for mark in ("{n}. ", "{n})\t", "\uf0b7\t", "* ", "#{n} ")
        ),
        lines("{n}.\t{},{}"),
        lines("{} - {},"),
        lines("{} - {}").replace("pan -", "pan ->"),
        "KS3 Spanish: Food\n=====\n\n" + lines("{} - {}"),
        "#separator:tab\n#tags column:3\n" + lines("{}\t{}&nbsp;\t"),
        lines("{},{}", PAIRS[:3]) + "\nSpanish,English\n" + lines("{},{}", PAIRS[3:]),
        lines("{},{}") + "Total,5",
        lines('"{}","{}"'),
        "ojo - eye\npan – bread\nel pez -fish\nrío- river\nsal-salt",
        "ojo - eye\npan: bread\nel pez = fish\nrío - river\nsal: salt",
        "ojo\t\teye\npan\t\tbread\nel pez\tfish\nrío\t\triver\nsal\t\tsalt",
        lines("{},{}").replace("\n", ";"),
        "Unit 3: Food\n" + lines("{}: {}"),
        "Food\n" + lines("{} - {}"),
        "Spanish - English\n" + lines("{n}. {} - {}"),
        "Name: ______\tDate: ______\n" + lines("{n}. {} - {}"),
        "Nouns:\n" + lines("{} - {}", PAIRS[:3]) + "\nMore nouns:\n" + lines("{} - {}", PAIRS[3:]),
        "# Food\n\nLearn these by Friday.\n\n| Spanish | English |\n|:-|:-|\n"
        + lines("| **{}** | {} |"),
        "#separator:Semicolon\n#guid column:1\n#tags column:4\n" + lines("g{n};{};{};food"),
        lines("{}[sound:{n}.mp3]\t<div><i>{}</i>&nbsp;</div>"),
    ],
    ids=short,
)
def test_pairs_are_read_however_they_are_typed(saved):
    assert sets(saved) == PAIRS


@pytest.mark.parametrize(
    "saved",
    [
        *(
            lines(f"{mark}{{}}", WORDS, 6)
            for mark in ("{n}.\t", "({n}) ", "•", "- [ ] ", "o\t", "\t")
        ),
        lines("{},", WORDS).rstrip(",\n"),
        lines("{}\n", WORDS),
        "Spelling list 4\n" + lines("{}", WORDS),
        "Animals\n" + lines("{}", WORDS),
        "Creatures\n\n" + lines("{}", WORDS),
        "Animals\n" + lines("{n}. {}", WORDS) + "\nTest on Friday",
        "Animals\nant, bee, polar bear, owl, elk",
        *(lines(f"{mark}{{}}", WORDS) for mark in ("☐ ", "#{n} ", "[{n}] ", "No. {n}) ")),
        lines("{}  ________", WORDS),
        lines("**{}**", WORDS),
        "I. ant\nII. bee\nIII. polar bear\nIV. owl\nV. elk*",
        "١. ant\n٢. bee\n٣. polar bear\n٤. owl\n٥. elk",
        "1.ant 2.bee 3.polar bear 4.owl 5.elk",
        '"ant", "bee", "polar bear", "owl", and "elk"',
        "Hi parents,\n\nHere are the words for this week.\n\n" + lines("{}", WORDS),
        lines("{}", WORDS) + "Page 1 of 1\n© 2024 Our School\n* = tricky",
        lines("{}", WORDS[:4]) + "Bonus words: elk",
        "1. ant\t\t2. bee\n3. polar bear\t4. owl\n5. elk",
    ],
    ids=short,
)
def test_words_are_read_however_they_are_typed(saved):
    assert sets(saved) == WORDS


@pytest.mark.parametrize(
    "words",
    [
        "1:4|2:3|3:5|1:9",
        "3 - 1|4 - 2|9 - 5|7 - 1",
        "3 + __ = 10|4 + __ = 10|5 + __ = 10|6 + __ = 10",
        "1,000|2,500|30,000|1,000,000",
        "<b>|<br>|a < b|&",
        "Monday|Tuesday|Friday|Sunday",
        "next week|today|last year|soon",
        "I|see|the|word",
        "We are all in year 2.|I can.|Look!|Can you spell these words?|It is red.",
        "I can.|Look!|We can all go to the park.|It is red.",
        "Sports day|Spelling bee|Book fair|Art show",
        "Yes, please|Thank you|Good night|Hello",
        "-ing|-ed|-er|-est",
        "3. Mai|1. Juni|24. Dezember|9. März",
        "don't|can't|won't|isn't",
        "J. Smith|A. Lincoln|G. Bush|M. Obama",
    ],
)
def test_what_only_looks_like_a_table_or_a_title_stays_whole(words):
    assert sets(words.replace("|", "\n")) == [(word,) for word in words.split("|")]


@pytest.mark.parametrize(
    ("name", "saved", "second"),
    [
        ("a.txt", "a,b\nc,d, or e\nf,g\nh,i", ("c", "d, or e")),
        ("a.txt", "a - b\nc - d - e\nf - g\nh - i", ("c", "d - e")),
        ("a.txt", "a - b, x\nc - d, y\nf - g, z\nh - i, w", ("c", "d, y")),
        ("a.txt", 'a\tb\n"Go on," he said\t"hi"\nf\tg', ('"Go on," he said', '"hi"')),
        ("a.txt", "a\tb\nx<sup>2</sup>\tone<br>two <x>\nf\tg", ("x²", "one\ntwo <x>")),
        ("a.csv", "a,b; x\nc,d; y\nf,g; z", ("c", "d; y")),
        ("a.csv", "1,5;a\n2,5;b\n3,5;c", ("2,5", "b")),
        ("a.csv", "sep=;\n1,5\n2,5\n3,5", ("2,5",)),
        ("a.csv", "5,cinco\n2,dos\n3,tres", ("2", "dos")),
        ("a.csv", "do,did,done\ngo,went,gone\nsee,saw,seen", ("go", "went", "gone")),
        ("a.txt", "do - did - done\ngo - went - gone\nsee - saw - seen", ("go", "went", "gone")),
        ("a.txt", "1 + __ = 10,9\n3 + __ = 10,7\n4 + __ = 10,6", ("3 + __ = 10", "7")),
        ("a.txt", "un- = not\nre- = again\npre- = before", ("re-", "again")),
        ("a.csv", "I ____,am\nShe ____,is\nWe ____,are", ("She ____", "is")),
        ("a.txt", "+ 1\n+ 2\n+ 5", ("+ 2",)),
        ("a.txt", "dog 🐕\ncat 🐈\nhen 🐔\npig 🐖", ("cat 🐈",)),
        ("a.txt", "half: one of two\nfraction: a part\nshape: a form", ("fraction", "a part")),
        ("a.csv", "1,9\n2,8\n3,7", ("2", "8")),
        ("a.csv", 'a,b\nc,"d\r\n e"\nf,g', ("c", "d\ne")),
        ("a.csv", "a,b\npalabra,word\nf,g", ("palabra", "word")),
        ("a.csv", "12,3×4\n12,2×6\n8,2×4\n8,1×8", ("12", "2×6")),
    ],
    ids=short,
)
def test_a_cell_keeps_what_is_part_of_it(name, saved, second):
    assert sets(saved, name)[1] == second


@pytest.mark.parametrize(
    ("header", "row", "roles"),
    [
        ("Country,Capital", "{},{}", "word match"),
        ("No.,Singular,Plural,Tags", "{n},{},{},x", "skip word match skip"),
        ("id,Spanish word,English word", "{n},{},{}", "skip word match"),
        ("hanzi,meaning,hsk_level", "{},{},1", "word match skip"),
        ("English,Cebuano", "{},{}", "word match"),
        ("Term,Definition,Example", "{},{},e{n}", "word match skip"),
        ("Word,Sentence", "{},{}", "word match"),
        ("Topic,French,English", "food,{},{}", "skip word match"),
        ("Unit,Abbreviation", "{},{}", "word match"),
        ("word,caption", "{},{}", "word caption"),
        ("Family,Name,Fact", "f,{},{}", "family word caption"),
        ("Family,Card 1,Card 2", "f{n},{},{}", "family word match"),
        ("Front,Back,,Front,Back", "{},{},,a{n},b{n}", "word match word match"),
    ],
)
def test_columns_get_their_roles(header, row, roles):
    columns = likeliest_reading(file(f"{header}\n{lines(row)}", "a.csv"), ListSettings()).columns
    assert [column.role for column in columns] == roles.split()
    assert max(len(column.cells) for column in columns) == len(PAIRS)


@pytest.mark.parametrize(
    ("name", "saved", "answer", "right"),
    [
        ("a.txt", lines("{}, {}"), {"separator": ","}, PAIRS),
        ("a.txt", lines("{}, {}"), {"separator": "none"}, [(f"{a}, {b}",) for a, b in PAIRS]),
        ("a.txt", "ant, bee, polar bear\nowl, elk\n", {"separator": ",", "columns": ("word",) * 3}, WORDS),
        ("a.txt", lines("{}\n{}\n"), {"columns": ("word", "match")}, PAIRS),
        ("a.csv", "english\n" + lines("{}", WORDS), {"header": True}, WORDS),
        ("a.txt", "a - b\nc\nd - e\nf\ng - h\ni", {"separator": "-", "columns": ("word", "skip")}, [(c,) for c in "acdfgi"]),
        ("a.txt", lines("{}", WORDS) + "\nThanks,\nMrs Lee", {"header": True}, WORDS),
        ("a.txt", lines("{} - {}") + "\nNote: quiz on Friday", {"header": True}, PAIRS),
        ("a.txt", "front - back\n" + lines("{} - {}"), {"header": False}, [("front", "back"), *PAIRS]),
        ("a.txt", "New York\n" + lines("{}", WORDS), {"header": False}, [("New York",), *WORDS]),
        ("a.txt", lines("{} - {}", PAIRS[:3]) + "Drinks\n" + lines("{} - {}", PAIRS[3:]), {"header": True}, PAIRS),
        ("a.txt", lines("-{}", [*WORDS[1:3], ("cat",), ("dog",)]), {"columns": ("skip", "word")}, [*WORDS[1:3], ("cat",), ("dog",)]),
        ("a.txt", lines("{n} o’clock"), {"as_typed": True}, [(f"{n} o’clock",) for n in range(1, 6)]),
        ("a.txt", lines("{n}0. {}", WORDS), {"columns": ("skip", "word")}, WORDS),
        ("a.txt", lines("{}: {}", SUMS), {"separator": ":"}, SUMS),
        ("a.txt", lines("Q: {}\nA: {}", SUMS), {"separator": "lines"}, SUMS),
        ("a.txt", "A a\nB b\nC c\nD d", {"separator": "space"}, [(c, c.lower()) for c in "ABCD"]),
        ("a.txt", "an\tbe\tdo\ngo\the\tif\nme\tno\tof\nso\tto\tup", {"columns": ("word",) * 3}, [(w,) for w in re.findall("..", "anbedogoheifmenoofsotoup")]),
        ("a.csv", "12,144\n11,121\n13,169\n15,225", {"separator": "none"}, [("12,144",), ("11,121",), ("13,169",), ("15,225",)]),
        ("a.txt", "1 ant\t4 owl\n2 bee\t5 elk\n3 cat\t6 emu", {"columns": ("skip", "word", "skip", "word")}, [(w,) for w in ("ant", "owl", "bee", "elk", "cat", "emu")]),
        ("a.txt", lines("el {}\nthe {}"), {"separator": "lines"}, [(f"el {a}", f"the {b}") for a, b in PAIRS]),
        ("a.csv", "Word,Said as,Meaning\n" + lines("{},p{n},{}"), {"columns": ("word", "skip", "match")}, PAIRS),
        ("Space.txt", "Space\nSun\nMoon\nStar\nComet", {"header": True}, [("Sun",), ("Moon",), ("Star",), ("Comet",)]),
        ("a.txt", "Our words\n\nant, bee, owl, elk, emu, yak, cod,\nhen, fox,pig, rat.", {"separator": ","}, [(w,) for w in re.findall("...", "antbeeowlelkemuyakcodhenfoxpigrat")]),
        ("a.csv", "yo,tú,él,ellos\n" + lines("{0}o,{0}as,{0}a,{0}an"), {"header": True}, [(f"{a}o", f"{a}as", f"{a}a", f"{a}an") for a, _ in PAIRS]),
        ("a.txt", lines("{} / {}"), {"separator": "/"}, PAIRS),
        ("a.csv", "Thing,What is it?\n" + lines("{},{}"), {"header": True}, PAIRS),
        ("a.txt", "春、夏、秋、冬、日、\n月、星、云", {"separator": "、"}, [(each,) for each in "春夏秋冬日月星云"]),
        ("a.txt", lines("{}, {}").replace("\n", "; "), {"separator": ","}, PAIRS),
        ("a.txt", "Word\nDefinition\n" + lines("{}\nit is called {}"), {"separator": "lines"}, [(a, f"it is called {b}") for a, b in PAIRS]),
        ("a.txt", lines("{} -> {}"), {"separator": "->"}, PAIRS),
        ("a.txt", lines("{} → {}").replace("pan →", "pan =>").replace("sal →", "sal ->"), {"separator": "->"}, PAIRS),
        ("a.txt", lines("{} / {}").replace("pan /", "pan -"), {"separator": "/"}, PAIRS),
        ("a.txt", lines("{} - {}") + f"mar - {LONG}\n{LONG}\nsalt", {"columns": ("word", "match")}, [*PAIRS, ("mar", f"{LONG} {LONG} salt")]),
        ("a.txt", "\t".join(GRID[:4]) + "\n" + "\t".join(GRID[4:8]) + f"\n{GRID[8]}", {"columns": ("word",) * 4}, [(w,) for w in GRID]),
        ("a.txt", lines("{} ({})"), {"separator": "("}, PAIRS),
        ("a.txt", lines("{}    {}"), {"separator": "spaces"}, PAIRS),
        ("a.txt", lines("{n} {}", WORDS), {"columns": ("skip", "word")}, WORDS),
        ("a.txt", lines("{} = {}", SUMS), {"separator": "="}, SUMS),
        ("a.txt", lines("{}={}", SUMS), {"separator": "none"}, [(f"{a}={b}",) for a, b in SUMS]),
        ("a.txt", lines("{n} - {} - {}", start=11), {"columns": ("skip", "word", "match")}, PAIRS),
        ("a.txt", lines("{n} {} / {}"), {"separator": "/", "columns": ("skip", "word", "match")}, PAIRS),
        ("a.csv", lines("{n},{}", WORDS), {"columns": ("word", "match")}, [(str(n), *w) for n, w in enumerate(WORDS, 1)]),
        ("a.csv", ",Spanish,English\n" + lines("{n},{},{}"), {"columns": ("skip", "word", "match")}, PAIRS),
        ("a.csv", "Spanish;English;Zu tun\n" + lines("{};{};").replace("eye;", "eye;again"), {"columns": ("word", "match", "skip")}, PAIRS),
        ("a.csv", "word,2\n" + lines("{},{}"), {"header": True, "columns": ("word", "match")}, PAIRS),
        ("a.csv", lines("{} - {}"), {"separator": "-"}, PAIRS),
        ("a.csv", lines("{};{},x"), {"separator": ";"}, [(a, f"{b},x") for a, b in PAIRS]),
        ("a.csv", "Animal,Baby\n" + lines("{},{}"), {"header": True}, PAIRS),
        ("a.csv", "Week 2\nPeru,Lima\n" + lines("{},{}"), {"header": False}, [("Peru", "Lima"), *PAIRS]),
        ("a.csv", "family,familia\n" + lines("{},{}"), {"header": False}, [("family", "familia"), *PAIRS]),
        ("a.csv", "task,outcome\n" + lines("{},{}", SUMS), {"header": True}, SUMS),
        ("a.txt", "Creatures\n" + lines("{}", WORDS), {"header": True}, WORDS),
        ("a.txt", "Week 2\nMonday\n" + lines("{}", WORDS), {"header": False}, [("Monday",), *WORDS]),
        ("a.csv", lines("{},{},noun"), {"columns": ("word", "match", "skip")}, PAIRS),
        ("a.csv", "List 1,List 2\nant,bee\npolar bear,owl\nelk,", {"columns": ("word", "word")}, WORDS),
        ("a.csv", lines("{},{}", SUMS).replace("2 + 2", "2 × 2").encode("cp1252"), {"encoding": "windows-1252"}, [("2 × 2", "4"), *SUMS[1:]]),
        ("a.txt", "żółw\ngęś\nźrebię\nkot".encode("cp1250"), {"encoding": "windows-1250"}, [("żółw",), ("gęś",), ("źrebię",), ("kot",)]),
    ],
    ids=short,
)  # fmt: skip
def test_two_readings_are_a_question_and_its_answer_gives_the_deck(name, saved, answer, right):
    offers = [choice.settings for choice in question(saved, name).choices]
    assert answer in offers and len(offers) <= 3
    assert sets(saved, name, **answer) == right


def test_a_reading_that_is_not_offered_is_reached_by_naming_the_columns_that_the_question_numbers():
    saved = "Timestamp,Pupil,Your word,It means\n" + lines("9:0{n},p{n},{},{}")
    asked = question(saved, "a.csv")
    assert asked.excerpt.rows[1] == ("9:01", "p1", "ojo", "eye")
    assert "name the columns yourself" in asked.message
    assert sets(saved, "a.csv", columns=("skip", "skip", "word", "match")) == PAIRS


@pytest.mark.parametrize("mark", [",", ", ", ";", " / ", "   "])
def test_a_first_row_of_known_headings_settles_the_separator(mark):
    assert sets(f"Spanish{mark}English\n" + lines(f"{{}}{mark}{{}}")) == PAIRS


def test_headings_settle_the_separator_though_most_rows_lack_a_second_cell():
    saved = "word,picture\ncat,🐈\ndog,\nhen,\npig,\ncow,"
    rows = read_list(file(saved, "a.txt"), ListSettings()).rows
    assert [(row.word, row.picture) for row in rows[:2]] == [("cat", "🐈"), ("dog", "")]


@pytest.mark.parametrize("mark", [", ", " / ", "   "])
def test_a_reason_for_matching_that_needs_pairs_settles_the_separator(mark):
    deck = context_for(deck=file(lines(f"{{}}{mark}{{}}"), "a.txt"), match_by="rhyme").deck
    assert [tuple(card.name for card in cards) for cards in deck.distinct_sets] == PAIRS


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("family,word\n" + "".join(f"F{n // 7},w{n}\n" for n in range(28)), "These sets are too large: “F0” has 7 cards"),
        ("family,word\n" + "".join(f"F{n // 3},w{n}\n" for n in (*range(12), 13, 14, 16, 17)), "The sets differ in size. Most have 3 cards, but “F4” has 2"),
        ("word,match\n" + lines("{},{}") + "sol,\nmar,\nluz,", "The rows differ in size"),
        ("word,picture\ncat,🐈\ndog,\nhen,\npig,\ncow,", "but 4 words have none"),
        ("word,picture\n" + lines("{0},{n}.png"), "The same goes for rows 3, 4, 5, 6."),
        ("word,match\n" + lines("{0},{n}" + "m" * 40), "is too long to read on a card"),
        ("word,match\n" + lines("{0},0{n}-feb"), "turned this cell into a date"),
    ],
    ids=short,
)  # fmt: skip
def test_a_list_that_cannot_be_a_deck_gets_one_message_with_the_cause(saved, cause):
    (fault,) = faults(deck=file(saved, "a.csv"))
    assert cause in fault


def test_several_sets_that_lack_a_partner_are_named_together():
    (fault,) = faults(deck=file("sets:\n- [a, b]\n- [c, d]\n- [e, f]\n- [sol]\n- [mar]"))
    assert "“sol” has no partner. Add one in each of rows 5, 6" in fault


def test_faults_of_a_few_rows_are_each_named():
    saved = "word,picture\n" + lines("{0},dice:{n}") + "sol,dice:9\nmar,clock:44"
    assert [fault[:13] for fault in faults(deck=file(saved, "a.csv"))] == [
        "a.csv, line 7",
        "a.csv, line 8",
    ]


def test_a_question_shows_a_line_as_each_answer_would_print_it():
    saved = lines("{}, {}")
    asked = question(saved)
    assert [choice.sample for choice in asked.choices[:2]] == [("pan", "bread"), ("pan, bread",)]
    assert str(asked).splitlines()[:7] == [
        "a.txt, line 2: Which cards should lines like this one make?",
        "    1      | 2",
        "    ojo    | eye",
        "    pan    | bread",
        "    el pez | fish",
        "Run it again with one of these:",
        '  --separator ","                      5 sets of cards that go together, such as “pan” and “bread”',
    ]
    assert str(asked).endswith('For example:\n  --separator "," --columns word,match')
    options = Options(deck=file(saved, "a.txt"), format="html")
    for choice in asked.choices:
        page = render(replace(options, **choice.settings, sheets=["cards"])).data
        assert all(text.encode() in page for text in choice.sample)


@pytest.mark.parametrize("mark", [": ", "\t"])
def test_a_name_and_its_list_may_be_a_family(mark):
    saved = "".join(f"F{n}{mark}a{n}, b{n}, c{n}\n" for n in range(4))
    family, pair, *_ = question(saved).choices
    deck = context_for(deck=file(saved, "a.txt"), columns=family.value).deck
    assert [card.name for card in deck.by_key["F1"]] == list(family.sample) == ["a1", "b1", "c1"]
    assert sets(saved, columns=pair.value)[1] == pair.sample == ("F1", "a1, b1, c1")


@pytest.mark.parametrize(
    "block",
    [
        "Kind{0}\n• a{0}\n• b{0}\n",
        "Kind{0}:\na{0}\nb{0}\n",
        "Kind{0}\na{0}\nb{0}\n\n",
        "Kind{0}\n\ta{0}\n\tb{0}\n",
    ],
    ids=["bullets", "colons", "empty lines", "indents"],
)
@pytest.mark.parametrize("title", ["", "Our Game\n\n"])
def test_words_under_headings_may_be_families(block, title):
    saved = title + "".join(map(block.format, "wxyz"))
    family, _, words = question(saved).choices
    deck = context_for(deck=file(saved, "a.txt"), columns=family.value).deck
    assert [card.name for card in deck.by_key["Kindw"]] == ["aw", "bw"]
    assert sets(saved, columns=words.value) == [(c + n,) for n in "wxyz" for c in "ab"]
    as_words = context_for(deck=file(saved, "a.txt"), columns=words.value).deck
    assert deck.title == as_words.title == (title.strip() or "A")


def test_named_columns_skip_the_rest_and_keep_the_header():
    saved = "Front,Back,Extra\n" + lines("{},{},x{n}")
    assert sets(saved, "a.csv", columns=["match", "word"]) == [pair[::-1] for pair in PAIRS]


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({"columns": ["word", "mach"]}, "Did you mean “match”?"),
        ({"columns": ["skip", "match"]}, "One column must be “word”"),
        ({"columns": ["word", "match", "match"]}, "has only 2"),
        ({"encoding": "rot13"}, "not the name of an encoding"),
        ({"encoding": "ascii"}, "not written in “ascii”"),
        ({"tab": "One"}, "Only an .xlsx workbook"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(options, fault):
    assert fault in faults(deck=file(lines("{},{}"), "a.csv"), **options)[0]


def test_all_that_is_no_card_is_named_and_a_plain_list_gets_one_short_line():
    saved = "Food\nMrs Lee\nid,Spanish,English\n" + lines("{n},{},{}")
    assert notices(deck=file(saved, "a.csv")) == [
        "Read a.csv: 5 sets of 2, 10 cards. Title: “Food”. Headings: “id”, “Spanish”, “English”. "
        "Column 1 was left out. It starts with “id”, “1”, “2”. Left out as headings or notes: “Mrs Lee”.",
        "Its cards match by “translation”. To choose why, as in --match-by rhyme, see “gofish-print list”.",
    ]
    assert notices(deck=file(lines("{} - {}"), "a.txt")) == [
        "Read a.txt: 5 sets of 2, 10 cards.",
        "Its cards match by “partner”. To choose why, as in --match-by rhyme, see “gofish-print list”.",
    ]


@pytest.mark.parametrize(
    ("saved", "fault"),
    [
        (lines("{} - {}") + "sol", "line 6: “sol” has no partner"),
        ("la mar\n" + lines("{} - {}"), "line 1: “la mar” has no partner"),
        (lines("{}\t{}") + "tarta\tpan", "Rows 2 and 6 share “pan”"),
        (lines("{}\t{}") + "medio\t01-feb", "line 6: The spreadsheet turned this cell into a date"),
        (lines("{}\t{}") + "más\t#NAME?", "line 6: This cell shows the error"),
    ],
    ids=short,
)
def test_a_slip_is_named_by_its_card_and_its_cause(saved, fault):
    (found,) = faults(deck=file(saved, "a.txt"))
    assert fault in found


def test_rows_that_share_a_card_are_named():
    said = notices(deck=file(lines("{},{}") + "pescado,fish", "a.csv"))
    assert said[2].startswith("Rows 3 and 6 share “fish”.")


@pytest.mark.parametrize("rules", [[], ["deal=all"]])
def test_a_deck_too_small_for_the_table_says_how_large_it_must_be(rules):
    def words(count):
        return file("\n".join("abcdefghijklmnop"[:count]), "a.txt")

    (fault,) = faults(deck=words(5), players=4, rules=rules)
    assert "too small for 4 players" in fault
    needed = int(fault.split()[-2])
    assert needed % 2 == 0
    assert len(context_for(deck=words(needed // 2), players=4, rules=rules).names) == 4


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Mrs O'Neil's class.txt", "Mrs O'Neil's class"),
        ("×2 facts.csv", "×2 facts"),
        ("Unit 3.5.txt", "Unit 3.5"),
        ("Unit 3.5", "Unit 3.5"),
        ("हिंदी शब्द.txt", "हिंदी शब्द"),
        (unicodedata.normalize("NFD", "Été.txt"), "Été"),
        ("week-3.txt", "Week 3"),
    ],
)
def test_a_deck_is_titled_by_its_title_line_or_else_its_file(name, title):
    assert context_for(deck=file(lines("{}", WORDS), name)).deck.title == title
    assert context_for(deck=file("Week 9\n" + lines("{}", WORDS), name)).deck.title == "Week 9"


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.csv", 'word,caption\n"go\nwent",a verb\nb,\nc,\nd,'),
        ("a.yaml", 'sets: [{word: "go\\nwent", caption: a verb}, b, c, d]'),
    ],
)
def test_a_face_keeps_its_lines_and_caption_and_its_names_are_one_line(name, saved):
    card = context_for(deck=file(saved, name)).deck.cards[0]
    assert (card.face.text, card.face.caption) == ("go\nwent", "a verb")
    assert (card.name, card.set_name) == ("go went", "go went")


@pytest.mark.parametrize(
    "row", ["F{n},{},{}", "F{n},{}\n,{}", "F{n},\n,{}\n,{}"], ids=["across", "once", "above"]
)
def test_families_are_read_across_or_down(row):
    header = "family,word" if "\n" in row else "family,card 1,card 2"
    deck = context_for(deck=file(f"{header}\n{lines(row)}", "a.csv")).deck
    assert [(card.set_name, card.name) for card in deck.cards] == [
        (f"F{n}", word) for n, pair in enumerate(PAIRS, 1) for word in pair
    ]


def test_each_column_may_be_a_family():
    saved = "Pets,Birds,Fish,Bugs\ncat,owl,cod,ant\ndog,hen,eel,bee"
    answer = {"header": True, "columns": ("family",) * 4}
    assert answer in [choice.settings for choice in question(saved, "a.csv").choices]
    deck = context_for(deck=file(saved, "a.csv"), **answer).deck
    assert [card.name for card in deck.by_key["Birds"]] == ["owl", "hen"]
    assert deck.book_count == 4


def test_the_largest_deck_fits_with_its_title_and_header():
    rows = "".join(f"f{n // 4},w{n}\n" for n in range(1000))
    assert len(context_for(deck=file(f"Week 1\nfamily,word\n{rows}", "a.csv")).deck.cards) == 1000


@pytest.mark.parametrize(
    "header",
    [
        "Word,Rhyme", "Word,Rhymes with", "Word,First sound", "Word,Beginning sound",
        "Word,Initial sound", "Word,Opposite", "Word,Antonym", "Time,Clock", "Words,Short form",
        "Palabra,Rima con", "Mot,Contraire", "Wort,Anlaut", "Uhrzeit,Uhr",
    ],
)  # fmt: skip
def test_the_headings_of_cards_are_handed_on_as_typed(header):
    read = read_list(file(f"No.,{header}\n" + lines("{n},{},{}"), "a.csv"), ListSettings())
    assert read.headings == tuple(header.split(","))
    assert [(row.word, *row.matches) for row in read.rows] == PAIRS


def test_a_list_with_no_heading_row_has_no_headings():
    assert read_list(file(lines("{},{}"), "a.csv"), ListSettings()).headings == ()


def test_each_of_several_pictures_goes_with_the_word_in_the_same_place():
    saved = "word,picture,match,picture\ncat,🐈,hat,🎩\ndog,,log,🪵\nfox,🦊,box,"
    rows = read_list(file(saved, "a.csv"), ListSettings()).rows
    assert [row.picture_beside for row in rows] == [("🐈", "🎩"), ("", "🪵"), ("🦊", "")]
    for saved in (
        "picture,word,picture,match\n🐈,cat,🎩,hat",
        "word,match,picture,picture\ncat,hat,🐈,🎩",
    ):
        assert read_list(file(saved, "a.csv"), ListSettings()).rows[0].picture_beside == (
            "🐈",
            "🎩",
        )
    (row,) = read_list(file("word,picture\ncat,🐈", "a.csv"), ListSettings()).rows
    assert row.picture_beside == ()


def test_a_title_that_stands_apart_is_not_taken_for_the_heading_of_a_section():
    saved = "Week 4\n\n1. ant\n2. bee\n\nHard Words\n3. owl\n\nBonus Words\n4. elk"
    assert read_list(file(saved, "a.txt"), ListSettings()).title == "Week 4"


def test_a_bullet_with_nothing_after_it_is_no_card():
    assert sets("".join(f"\uf0b7\t{word}\r\n" for word in ("an", "be", "do", "go", ""))) == [
        ("an",),
        ("be",),
        ("do",),
        ("go",),
    ]


def test_a_line_with_its_own_list_number_is_not_taken_for_the_end_of_the_one_above():
    saved = (
        f"a. sea: {LONG}\nb. bay: {LONG}\n   salt\nc. cove; small\nd. gulf: large\ne. pond: tiny"
    )
    assert "cove; small" in str(question(saved))


def test_a_page_number_under_pairs_can_be_left_out():
    text = "".join(f"{word} - {match}\n" for word, match in PAIRS) + "17"
    assert sets(text, **question(text).choices[0].settings) == PAIRS


def test_columns_that_are_all_families_have_their_names_on_top():
    text = "Farm,Sea,Sky,Town\ncow,fish,sun,bus\npig,crab,moon,car\nhen,seal,star,van"
    assert sets(text, "a.csv", columns=["family"] * 4)[:3] == [("cow",), ("pig",), ("hen",)]


def test_as_typed_keeps_a_word_between_stars():
    words = ["cat", "**dog**", "pig", "*hen*", "cow", "fox"]
    assert sets("\n".join(words), as_typed=True) == [(word,) for word in words]


def test_a_comma_inside_a_number_parts_no_cells():
    pairs = [
        ("1,000", "one thousand"),
        ("500", "five hundred"),
        ("25,040", "lots"),
        ("2,500,000", "more"),
    ]
    assert sets("\n".join(map(", ".join, pairs)), separator=",") == pairs


def test_word_families_in_columns_are_offered_under_their_endings():
    saved = "-at,-ig,-op,-un\ncat,pig,mop,sun\nbat,wig,top,bun\nrat,dig,hop,run\nmat,big,pop,fun"
    offers = [choice.settings for choice in question(saved, "a.csv").choices]
    assert {"header": True, "columns": ("family",) * 4} in offers
