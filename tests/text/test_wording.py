import pytest
from helpers import context_for, file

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
    assert voice.cards([voice.setup.deck.by_code[code] for code in codes.split()]).form() == said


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
    card, voice = context.deck.by_code[code], context.voice
    assert (
        plain(voice.say("story.draw", name="Eli", cards=voice.cards((card,))))
        == f"Eli draws {told}."
    )
    assert plain(context.speech.question(card.key, card)) == f"Do you have {asked}?"
