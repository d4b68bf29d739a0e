import re

import pytest
from helpers import context_for, file, html, laid_out, words
from markupsafe import escape

from gofish_print.built_in import content
from gofish_print.text.language import plain


@pytest.mark.parametrize(
    ("codes", "said"),
    [
        ("8S", "an 8"),
        ("AS", "an Ace"),
        ("10S", "a 10"),
        ("6S 6H", "two 6s"),
        ("AS AH AD", "three Aces"),
    ],
)
def test_cards_are_counted_in_good_english(codes, said):
    voice = context_for().voice
    assert voice.cards([voice.setup.deck.by_name[code] for code in codes.split()]).form() == said


@pytest.mark.parametrize(
    ("variant", "want", "asked"),
    [
        ("classic", "Q", "Do you have any Queens?"),
        ("pairs", "8", "Do you have an 8?"),
        ("ask-by-suit", "AH", "Do you have the Ace of hearts?"),
        ("color-pairs", "7D", "Do you have the other red 7?"),
        ("color-pairs", "AC", "Do you have the other black Ace?"),
    ],
)
def test_the_question_fits_the_rules(variant, want, asked):
    context = context_for(variants=[variant])
    assert context.speech.question(want, context.setup.wanted(want)) == asked


@pytest.mark.parametrize(
    ("options", "letters"),
    [
        ({"lang": "es"}, "NnÑñOo"),
        ({"speak": "es"}, "NnÑñOo"),
        ({"lang": file("extends: es\ncode: es-MX")}, "NnÑñOo"),
        ({"lang": "es", "speak": "en"}, "NnOoPp"),
        ({"lang": "fr"}, "NnOoPp"),
    ],
)
def test_the_alphabet_is_that_of_the_cards_language(options, letters):
    cards = context_for(deck="letters", **options).deck.cards
    assert "".join(card.face.text for card in cards[26:32]) == letters


@pytest.mark.parametrize(
    ("lang", "count", "said"),
    [
        ("es", 3000, "3000 cartas"),
        ("es", 10_000, "10.000 cartas"),
        ("de", 3000, "3.000 Karten"),
        ("en", 3000, "3,000 cards"),
    ],
)
def test_only_spanish_leaves_four_digits_ungrouped(lang, count, said):
    assert context_for(lang=lang).voice.some(count).form() == said


APPLES = file("sets: [{word: apple, ask: an apple}, [fig], [pear], [plum]]")


@pytest.mark.parametrize(
    ("options", "code", "told", "asked"),
    [
        ({"deck": "animals", "faces": "apart"}, "duck", "“duck”", "a duck"),
        (
            {"deck": "animals", "faces": "apart"},
            "duck (picture)",
            "the picture of “duck”",
            "a duck",
        ),
        ({"deck": "animals"}, "duck", "a duck", "a duck"),
        ({"deck": APPLES}, "apple", "“apple”", "an apple"),
    ],
)
def test_a_story_names_a_card_by_what_it_shows(options, code, told, asked):
    context = context_for(**options)
    card, voice = context.deck.by_name[code], context.voice
    assert (
        plain(voice.translate("story.draw", name="Eli", cards=voice.cards((card,))))
        == f"Eli draws {told}."
    )
    assert plain(context.speech.question(card.set_key, card)) == f"Do you have {asked}?"


OWN_TIMES = file("13:00,1 p.m.\n16 Uhr,4:00\n9:15,9.15\n20:45,8:45", "times.csv")


@pytest.mark.parametrize(
    ("lang", "deck", "code", "told", "asked"),
    [
        ("es", "clocks-half-hours", "4:30", "la carta de las 4:30", "marque las 4:30?"),
        ("es", "clocks-half-hours", "1:30", "la carta de la 1:30", "marque la 1:30?"),
        (
            "es",
            "clocks-half-hours",
            "11:30 (picture)",
            "el dibujo de las 11:30",
            "marque las 11:30?",
        ),
        ("es", OWN_TIMES, "13:00", "la carta de las 13:00", "marque las 13:00?"),
        ("es", OWN_TIMES, "1 p.m.", "la carta de la 1\xa0p.m.", "marque la 1\xa0p.m.?"),
        ("fr", "clocks-half-hours", "4 h 30", "la carte 4\xa0h\xa030", "indique 4\xa0h\xa030\xa0?"),
        (
            "de",
            "clocks-half-hours",
            "4:30",
            "die Karte mit 4:30\xa0Uhr",
            "Hast du eine Karte mit 4:30\xa0Uhr?",
        ),
        ("de", OWN_TIMES, "16 Uhr", "die Karte mit 16\xa0Uhr", "Hast du eine Karte mit 16\xa0Uhr?"),
        ("en", "clocks-half-hours", "4:30", "4:30", "Do you have 4:30?"),
    ],
)
def test_a_time_reads_as_its_language_has_it(lang, deck, code, told, asked):
    context = context_for(lang=lang, deck=deck)
    card = context.deck.by_name[code]
    assert plain(escape(context.voice.card(card))) == told
    assert plain(context.speech.question(card.set_key, card)).endswith(asked)


def test_a_clock_is_described_with_an_article_and_a_teachers_question_gets_none():
    context = context_for(lang="es", deck="clocks-hours", question="¿Son las …?")
    card = context.deck.by_name["4:00 (picture)"]
    assert context.voice.picture_of(card.face) == "Un reloj que marca las 4:00"
    assert plain(context.speech.question(card.set_key, card)) == "¿Son las 4:00?"


def test_a_reply_that_is_quoted_in_mid_sentence_has_no_full_stop():
    plan = words(html(sheets=["lesson"], deck="animals", question="Got …?", no="No, sorry.").body)
    assert "Saying “No, sorry” without looking" in plan


def test_the_plan_and_the_rules_give_one_age():
    page = html(sheets=["lesson", "rules"], deck="clocks-quarters")
    assert [words(each) for each in page.select(".fact") if "Ages" in words(each)] == [
        "Ages 7+"
    ] * 2


def test_the_english_pages_keep_to_words_that_both_britain_and_america_know():
    messages = str(content("languages/en.yaml")["messages"].values())
    assert (
        re.findall(r"(?i)\b(?:tick|colour|maths|pack of|walk round|recognis|join the)", messages)
        == []
    )


def test_money_is_named_as_a_card_and_stays_on_one_line():
    context = context_for(deck="euro-coins", lang="es")
    card = context.deck.by_name["12 ct"]
    assert plain(context.voice.cards((card,)).__html__()) == "la carta de 12\xa0ct"


def test_a_french_verb_stays_on_one_line_with_its_pronoun():
    (page,) = laid_out(["table-cards"], lang="fr")
    lines = [box.text.strip() for box in page if box.kind == "text"]
    assert "Montre-la" in lines
    messages = str(content("languages/fr.yaml")["messages"].values())
    assert re.findall(r"\w+-(?:la|les?|en|lui|toi)\b", messages) == []


def test_a_sum_of_coins_has_the_unit_that_the_cards_have():
    page = html(deck="euro-coins", lang="de", level=2, difficulty="harder", sheets=["practice"])
    assert all(
        re.fullmatch(r"\+ct=\d+ct", words(each).replace(" ", "")) for each in page.select(".sum")
    )
    assert page.select(".sum")
