"""What must hold of every built-in language."""

import re
from itertools import cycle

import golden
import pytest
from helpers import PRESETS, assert_legible, context_for, file, html, laid_out, words

from gofish_print.built_in import built_in_names
from gofish_print.files.inputs import built_in_source, text_of
from gofish_print.loading.languages import built_in_language, read_language
from gofish_print.text import guide, instructions
from gofish_print.text.voice import Voice

CODES = built_in_names("language")
OTHERS = [code for code in CODES if code != "en"]
ENGLISH = built_in_language("en")


@pytest.mark.parametrize("lang", CODES)
def test_it_has_the_keys_of_english_and_passes_the_checks_for_a_users_file(lang):
    language = built_in_language(lang)
    assert list(language.messages) == list(ENGLISH.messages)
    assert list(language.terms) == list(ENGLISH.terms)
    as_users = file(f"extends: en\n{text_of(built_in_source('language', lang))}")
    assert read_language(as_users).messages == language.messages


@pytest.mark.slow
@pytest.mark.parametrize("lang", CODES)
@pytest.mark.sweep(1)
def test_every_combination_words_itself(lang, combinations):
    classic = context_for().setup
    for setup in combinations.values():
        voice = Voice(built_in_language(lang), setup)
        answers = [*instructions.what_ifs(voice), *guide.questions(voice)]
        said = [*instructions.setting_up(voice), *instructions.turn(voice).values()]
        said += [
            *instructions.changes(voice, classic),
            *(text for pair in answers for text in pair),
        ]
        assert all(said)
        assert not re.search(r"[{}*]|  ", " ".join(said))


def assert_no_word_is_split(pages, **options):
    body = html(**options).body
    labels = (arrow["data-label"] for arrow in body.select("[data-label]"))
    whole = set(re.findall(r"\w+", " ".join([body.get_text(" "), *labels])))
    lines = (box.text for page in pages for box in page if box.kind == "text")
    printed = {word for line in lines for word in re.findall(r"[^\W\d]{2,}", line)}
    blank = str(context_for(lang=options["lang"]).voice.translate("page.blank"))
    assert {word for word in printed - whole if word not in blank} == set()


# The presets take turns with the languages and papers. test_one_page.py has the languages
# print a set of rules in which any two values meet.
@pytest.mark.parametrize(
    ("variant", "lang", "paper"),
    list(zip(PRESETS, cycle(OTHERS), cycle(["letter", "a4"]))),
)
@pytest.mark.sweep(4)
def test_the_rules_stay_on_one_page(lang, paper, variant):
    (page,) = laid_out(lang=lang, paper=paper, variants=[variant])
    assert_legible(page)
    assert_no_word_is_split([page], lang=lang, variants=[variant])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "pages", "pages_of_cards"),
    [({"paper": "letter", "level": 3}, 10, 0), ({"deck": "families", "level": 2}, 14, 4)],
    ids=["standard", "families"],
)
@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.sweep(1)
def test_the_guide_and_the_pack_keep_to_their_pages(lang, options, pages, pages_of_cards):
    laid = laid_out(["guide", "pack"], lang=lang, **options)
    assert len(laid) == pages
    for page in laid[: pages - pages_of_cards]:  # cards go nearer to the edge
        assert_legible(page)
    assert_no_word_is_split(laid, lang=lang, sheets=["guide", "pack"], **options)


@pytest.mark.parametrize("deck", [None, "animals", "make-ten", "families"])
@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.sweep(4)
def test_no_english_is_left(lang, deck):
    page = html(lang=lang, deck=deck, sheets=["guide", "pack", "cards"])
    everything = " ".join(
        [words(page.title), page.body.get_text(" "), *(i["alt"] for i in page.select("img"))]
    )
    # Where the game comes from may well give its English name.
    everything = everything.replace(
        context_for(lang=lang).voice.translate("guide.background.text"), ""
    )
    english = r"\b(the|and|you|your|with|cards?|Go [Ff]ish|pond|books?|cat|apple|Nora)\b"
    assert re.findall(english, everything) == []
    assert page.html["lang"] == lang
    assert context_for(lang=lang).paper == "a4"


@pytest.mark.parametrize("lang", CODES)
def test_a_short_game_reads_as_it_should(lang):
    reviewed = (golden.FOLDER / f"game-{lang}.txt").read_text(encoding="utf-8")
    assert golden.short_game(lang) == reviewed, "run scripts/golden.py, and review the difference"
