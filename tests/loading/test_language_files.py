"""A teacher's own language file."""

from collections import UserDict
from dataclasses import replace

import pypdfium2
import pytest
from helpers import (
    PRESETS,
    assert_legible,
    context_for,
    faults,
    file,
    html,
    laid_out,
    notices,
    text,
)
from matched_lists import LISTS, SHORT, SPANISH, TIMES, listed
from sample_decks import DRAWINGS

from gofish_print import Options, menus, play, render
from gofish_print.built_in import built_in_names
from gofish_print.loading import languages
from gofish_print.site.embed import snippet
from gofish_print.site.listings import listing
from gofish_print.text import guide, instructions
from gofish_print.text.voice import Voice

POLISH = """extends: en
code: pl
messages:
  card.some: {by: count, one: jedną kartę, few: "{count} karty", many: "{count} kart", other: "{count} karty?"}
  faq.dealt_book.answer: "{count} na {hands}"
"""
ARABIC = """extends: en
code: ar
names: [ليلى, عمر, سارة, آدم, نور, زيد]
messages:
  title.game: اصطد سمكة
  heading.setup: التحضير
  heading.turn: في دورك
  heading.end: من يفوز؟
  talk.ask: هل عندك {what}؟
  want.any: "{value}"
  chart.has_any: هل عنده؟
"""


def test_four_plural_forms_and_local_numbers():
    voice = context_for(lang=file(POLISH)).voice
    said = [voice.some(count).form() for count in (1, 2, 5, 22, 12000)]
    assert said == ["jedną kartę", "2 karty", "5 kart", "22 karty", "12\xa0000 kart"]


def test_a_new_language_is_told_what_it_lacks_and_a_change_of_terms_is_not():
    (notice,) = notices(lang=file(POLISH))
    assert "stay in English" in notice and "talk.ask" in notice and "card.some" not in notice
    assert notices(lang=file("extends: en\nterms: {pond: pool}")) == []


@pytest.mark.slow
def test_a_right_to_left_page_is_mirrored_and_shaped():
    (page,) = laid_out(lang=file(ARABIC))
    assert_legible(page)
    left = {box.text.strip(): box.rect.left for box in page if box.kind == "text"}
    assert left["في دورك"] > 150 > 110 > left["من يفوز؟"]
    assert html(lang=file(ARABIC)).html["dir"] == "rtl"
    printed = pypdfium2.PdfDocument(render(Options(lang=file(ARABIC), sheets=["pack"])).data)
    assert printed[0].get_size()[0] == pytest.approx(595.3, abs=0.1)


def test_a_language_that_cldr_does_not_know_counts_as_its_base_does():
    assert context_for(lang=file("extends: en\ncode: hmn")).voice.some(2).form() == "two cards"


def test_a_message_is_text_and_nothing_in_it_is_run():
    page = html(lang=file("extends: en\nmessages:\n  title.game: <script>x</script> %s $HOME"))
    assert page.h1.get_text().startswith("<script>x</script> %s $HOME")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("talk.aks: Hi", "Unknown message “talk.aks”. Did you mean “talk.ask”?"),
        ("talk.ask: Got {waht}?", "Unknown placeholder “waht”. Did you mean “what”?"),
        ("talk.ask: Got {what.__class__}?", "Unknown form “__class__”"),
        ("talk.ask: Got {{ 7*7 }}?", "Unknown placeholder"),
        ("talk.ask: Got {what?", "has no partner"),
        ("talk.ask: {what}", 'put "quotes" around it'),
        ("list.comma: x{first}{first}{first}{first}", "3 times at most"),
        ("card.some: {by: count, one: x}", "needs an “other”"),
        ("card.some: {by: count, on: x, other: y}", "Did you mean “one”?"),
        ("quiz.letters: A B", "List four letters"),
        ("talk.no: No, {go_fish}", "Unknown placeholder “go_fish”"),
        ("talk.go_fish: No, {go_fish}", "Unknown placeholder “go_fish”"),
    ],
)
def test_a_wrong_entry_is_refused_at_its_line(line, fault):
    found = faults(lang=file(f"extends: en\nmessages:\n  {line}"))
    assert any(each.startswith("mine.yaml, line 3: ") and fault in each for each in found)


@pytest.mark.parametrize("key", ["story.take", "turn.over"])
def test_a_wrong_entry_that_is_carried_over_is_told_once_at_its_line(key):
    (fault,) = faults(lang=file(f"extends: en\nmessages:\n  {key}: Oh {{nmae}}"))
    assert fault.startswith("mine.yaml, line 3: Unknown placeholder “nmae”")


@pytest.mark.parametrize(
    "options",
    [
        {"level": 2},
        {"level": 3, "rules": ["lucky_fish=no", "next_player=asked"]},
        {"deck": "animals"},
    ],
)
def test_a_changed_go_fish_shows_everywhere(options):
    language = file("extends: en\nmessages: {talk.go_fish: Cast a line!}")
    sheets = ["guide", "pack", "phrases"]
    usual, changed = (text(lang=lang, sheets=sheets, **options) for lang in ("en", language))
    assert "Go fish" not in changed
    assert changed.count("Cast a line!") == usual.count("Go fish!") + usual.count("No, sorry!") > 5


@pytest.mark.parametrize("lang", ["en", "es", "fr", "de"])
def test_no_message_quotes_go_fish_in_words_of_its_own(lang):
    messages = languages.built_in_language(lang).messages
    cry = messages["talk.go_fish"]
    quoting = [key for key, entry in messages.items() if cry in str(entry)]
    assert [key for key in quoting if not key.startswith(("title.", "talk."))] == []


def test_players_may_speak_another_language_than_the_instructions():
    page = html(speak="es")
    said = {bubble.span["lang"] for bubble in page.select(".bubble")}
    assert (page.html["lang"], said) == ("en", {"es"})
    assert "On your turn" in page.get_text() and "Go fish!" not in page.get_text()


def test_the_starter_file_works_as_written_and_with_every_entry_switched_on(command, folder):
    assert command("new-language", "ours.yaml", "--extends", "fr").returncode == 0
    assert text(lang="ours.yaml") == text(lang="fr")
    assert "already there" in command("new-language", "ours.yaml").stderr
    starter = (folder / "ours.yaml").read_text(encoding="utf-8")
    switched_on = context_for(lang=file(starter.replace("\n  # ", "\n  "))).language
    assert switched_on.messages == context_for(lang="fr").language.messages


FAMILIES = {
    "Fruit": "orange fig plum",
    "Colors": "orange red tan",
    "Pets": "cat dog rat",
    "Fish": "cod eel ray",
}
SHARED_WORD = "family,word\n" + "".join(
    f"{name},{word}\n" for name, words in FAMILIES.items() for word in words.split()
)
IN_THREES = {
    **dict.fromkeys(("rhyme", "first-sound", "opposite", "translation"), LISTS["larger sets"][0]),
    "time": "\n".join(f"{hour + 12}:00,{hour} pm,{hour}:00 PM" for hour in range(1, 5)),
    "value": "\n".join(f"{2 * n},{n} + {n},2 x {n}" for n in range(3, 7)),
}
TOO_LONG_TO_WRITE = "word,picture\n" + "\n".join(
    f"{'a very long name of a thing ' * 2}{n},{emoji}" for n, emoji in enumerate("🐈🐕🐄🐖🍎🍌🐝🦊")
)
FRENCH_SOUNDS = "language: fr\nmatch_by: first-sound\nsets: [[p, 🍎], [l, 🌙], [s, ☀️], [m, 🏠]]"
SKILLS = {
    "animals": (1, 2, 3),
    "clocks-quarters": (1, 2),
    "dolch-primer-c": (2,),
    "doubles": (2,),
    "euro-coins": (2,),
    "first-sounds": (2,),
    "make-ten": (1,),
    "families": (1, 2),
    "transport": (2,),
    "rhymes": (2,),
    "starts-with-s": (2,),
}
KITS = [
    *({"variants": [name], "sheets": ["rules", "table-cards"]} for name in PRESETS),
    *({"level": level} for level in (1, 2, 3, 4)),
    *(
        {"variants": [name], "sheets": ["guide", "pack"]}
        for name in ("classic", "first-out", "authors")
    ),
    {"variants": ["first-game"], "rules": ["refill=top_up"], "notes": ["Be kind."]},
    *(
        {"deck": deck, "level": level, "sheets": ["practice", "practice-answers"]}
        for deck in ("dolch-primer-a", "make-ten", "times", "families", "animals")
        for level in (1, 2, 3, 4)
    ),
    *(
        {"deck": deck}
        for deck in ("dolch-primer-a", "make-12", "make-ten-playing-cards", "times", "families")
    ),
    {"deck": "fractions", "level": 4, "sheets": ["pack", "answers"]},
    *(
        {"deck": deck, "sheets": ["table-cards", "answers"]}
        for deck in ("animals", "make-ten", "times", "families")
    ),
    {"deck": "families", "variants": ["classic"], "sheets": ["rules", "table-cards"]},
    {
        "deck": file(
            "sets: [{word: cat, picture: 🐱}, {word: dog, picture: 🐶}, {word: rat, picture: 🐀}, {word: hen, picture: 🐔}]\nstandards: [EN1]"
        )
    },
    {"deck": "fractions", "variants": ["ask-by-suit"]},
    {
        "deck": "animals",
        "groups": 2,
        "backs": "long-edge",
        "ink": "low",
        "sheets": ["pack", "phrases"],
    },
    *(
        {"deck": "shapes", "backs": backs, "sheets": ["cards"]}
        for backs in ("short-edge", "separate")
    ),
    {"deck": file("words: [to, two, c, d, e]\ncopies: 6")},
    {
        "deck": file("\n".join(f"{'so long ' * 4}{n}" for n in range(24)), "long.txt"),
        "sheets": ["lesson"],
    },
    {"deck": file(SHARED_WORD, "kinds.csv"), "rules": ["ask_for=card"]},
    {"deck": file("🐱\n🐶\n🐭\n🐰", "pets.txt"), "sheets": ["pack", "table-cards"]},
    {"deck": file("🐱,🐟\n🐶,🦴\n🐭,🧀\n🐰,🥕", "food.csv"), "sheets": ["pack", "table-cards"]},
    {"rules": ["book=pair", "jokers=yes"], "sheets": ["rules", "cards"]},
    {"rules": ["book=pair", "jokers=yes", "ranks=A-6"], "sheets": ["rules"]},
    {"rules": ["hand_over=one", "deal=4", "ending=first_out"], "level": 1},
    {"rules": ["go_again=no", "deal=7"], "sheets": ["guide"]},
    {"rules": ["book=pair", "deal=all", "ending=first_to_1"], "sheets": ["rules"]},
    {"sheets": ["slides", "slide-notes"], "level": 1},
    {"sheets": ["slides"], "level": 4},
    {"sheets": ["slides"], "deck": "times", "rules": ["hands=open"], "seed": 1},
    {"variants": ["top-up"], "sheets": ["examples"]},
    {"deck": DRAWINGS, "sheets": ["cards"]},
    *(
        listed(rows, level=level, sheets=sheets)
        for rows, *_ in LISTS.values()
        for level, sheets in (
            (1, ["practice"]),
            (3, ["rules", "table-cards", "lesson", "practice"]),
        )
    ),
    listed(SHORT, match_text="two words and their short form", sheets=["rules"]),
    *(
        {"deck": "contractions", "question": "Who has …?", "level": level, "sheets": sheets}
        for level, sheets in ((2, ["rules", "answers"]), (3, ["answers"]))
    ),
    listed(SPANISH, speak="es", sheets=["rules", "table-cards"]),
    listed(TOO_LONG_TO_WRITE, sheets=["practice"]),
    {"rules": ["ask_whom=left"], "sheets": ["rules"]},
    {"variants": ["authors"], "level": 4, "sheets": ["worksheet"]},
    *(
        {"deck": deck, "sheets": ["lesson"]}
        for deck in built_in_names("deck")
        if "dolch" not in deck
    ),
    listed(TIMES, match_by="meaning", sheets=["rules"]),
    listed("1/3,0.33\n2/3,0.67\n1/2,0.5\n1/4,0.25", sheets=["rules"]),
    *(
        listed(rows, match_by=kind, level=2, sheets=["practice"])
        for kind, rows in IN_THREES.items()
    ),
    listed(
        "\n".join(f"{a},{b}" for a, b in zip("↑←+▲○■♠♦", "↓→−▼●□♤♢", strict=True)),
        match_by="opposite",
        level=1,
        sheets=["practice"],
    ),
    listed("1/2,0.5\n1/4,0.25\n1/5,0.2\n3/4,0.7", sheets=["lesson"]),
    {"deck": file(FRENCH_SOUNDS), "sheets": ["practice-answers"]},
    {"deck": file("words: [a, b, c, d]\nstandards: [4.NF.A.1]"), "sheets": ["lesson"]},
    *(
        {"deck": deck, "level": level, "difficulty": "all", "sheets": ["practice-answers"]}
        for deck, levels in SKILLS.items()
        for level in levels
    ),
    {"deck": "rhymes", "children": 25, "difficulty": "all"},
    {"deck": "starts-with-v", "children": 5, "sheets": ["lesson", "progress"]},
    {"children": 9, "sheets": ["lesson", "flowchart", "progress"]},
    {"children": 9, "sheets": ["lesson"]},
    {"rules": ["hand_over=one", "ask_whom=left"], "level": 3, "sheets": ["slides"]},
    {"rules": ["go_again=no", "ask_whom=left"], "sheets": ["slides"]},
    {"rules": ["hands=open"], "players": 5, "level": 3, "sheets": ["slides"]},
    {"rules": ["hands=open"], "sheets": ["slides"]},
    {"deck": "animals", "speak": "es", "variants": ["top-up"], "sheets": ["slides"]},
    {"deck": "food", "sheets": ["slides"]},
    {"deck": "us-coins", "sheets": ["rules"]},
    listed(
        "bat,bed,bus\ncat,cup,cow\ndog,dig,dot\nfox,fan,fun\nhat,hen,hop\nmap,mud,mix",
        match_by="first-sound",
        level=2,
        difficulty="harder",
        sheets=["practice"],
    ),
    listed(
        "word,picture\n"
        + "\n".join(f"{'long words ' * 9}{n},{e}" for n, e in enumerate("🐈🐕🐄🐖")),
        level=2,
        sheets=["practice"],
    ),
    listed(
        "family,word\nPets,cat\nPets,dog\nPets,hen\nFruit,fig\nFruit,plum\nFruit,pear\nToys,top\nToys,kite\nToys,ball\nDays,Monday\nDays,Friday\nDays,Sunday",
        header=True,
        columns=["family", "word"],
        level=1,
        sheets=["practice"],
    ),
    listed("3,tally:3\n5,tally:5\n7,tally:7\n9,tally:9", level=2, sheets=["practice"]),
    {"deck": "fractions", "level": 3, "difficulty": "all", "sheets": ["practice"]},
    listed(
        "Singular,Plural\nfoot,feet\nmouse,mice\nleaf,leaves\nman,men",
        header=True,
        sheets=["practice"],
    ),
    {"deck": "numbers-to-ten", "difficulty": "harder", "sheets": ["practice"]},
    {"deck": "dolch-third-a", "level": 3, "difficulty": "harder", "sheets": ["practice"]},
    {"question": "Can you see …?", "rules": ["deal=all"], "sheets": ["rules"]},
]


@pytest.mark.slow
def test_no_message_is_unused(monkeypatch, combinations):
    used, context = set(), context_for()

    class Watched(UserDict):
        def __getitem__(self, key):
            used.add(key)
            return super().__getitem__(key)

    english = languages.built_in_language("en")
    watched = replace(english, messages=Watched(english.messages))
    for module in (languages, menus):
        monkeypatch.setattr(module, "built_in_language", lambda code: watched)
    for options in KITS:
        render(Options(**{"sheets": ["pack"], "format": "html"} | options))
    for setup in list(combinations.values())[:200]:
        voice = Voice(watched, setup)
        instructions.changes(voice, context.setup), guide.questions(voice)
        for want in setup.askable:
            card = setup.wanted(want)
            voice.want(want, card), voice.card(card)
    for game in play(Options(variants=["pairs"], players=4), games=40):
        game.narration()
    scenario = file("hands: {A: [3S, 6H], B: [3C]}\nasks: [{ask: B, for: 3}]")
    next(play(Options(scenario=scenario))).narration()
    menus.sheets(), menus.strategies(), menus.matches(), snippet("rules.html", watched)
    listing("variants", "pairs", "en", ["pack"])
    unused = sorted(set(english.messages) - used)
    assert not unused, " ".join(unused)


def test_a_number_word_may_use_the_terms():
    language = file('extends: en\nmessages: {number.2: "a {pair} of"}')
    assert context_for(lang=language).voice.some(2).form() == "a pair of cards"
