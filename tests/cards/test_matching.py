"""A deck knows why its cards match, and every page says so."""

import re

import pytest
from helpers import context_for, faults, file, html, notices, text, words
from matched_lists import EQUAL, LISTS, RHYMES, SHORT, SPANISH, TIMES, listed

from gofish_print import Options, play
from gofish_print.built_in import built_in_names, content
from gofish_print.cards.kinds import kind_names
from gofish_print.sheets.catalog import SHEETS
from gofish_print.text.language import plain


def says(code, **options):
    context = context_for(**options)
    held = context.deck.by_name[code]
    return plain(context.speech.question(held.wanted_key, held)).replace("\xa0", " ")


@pytest.mark.parametrize(("rows", "options", "kind", "held", "said"), LISTS.values(), ids=LISTS)
def test_the_first_kind_that_fits_is_taken_and_told(rows, options, kind, held, said):
    options = listed(rows, **options)
    told = " ".join(notices(**options))
    assert (f"match by “{kind}”" in told) == (kind != "same")  # one column leaves nothing to decide
    assert says(held, **options) == f"Do you have {said}?"
    assert "match by" not in " ".join(notices(match_by=kind.upper(), **options))


def test_every_kind_is_tried_here():
    assert {kind for _, _, kind, _, _ in LISTS.values()} == set(kind_names())


@pytest.mark.parametrize(
    ("rows", "options", "said"),
    [
        (f"Spanish,English\n{SPANISH}", {"lang": "es"}, "¿Tienes «bed»?"),
        (f"Spanish,English\n{SPANISH}", {"lang": "es", "speak": "fr"}, "As-tu « bed » ?"),
        (f"Spanish,English\n{SPANISH}", {"lang": "fr", "speak": "en"}, "Do you have “bed”?"),
        (SPANISH, {"speak": "es"}, "¿Tienes «la cama»?"),
    ],
)
def test_a_translation_is_asked_for_in_the_language_that_is_learnt(rows, options, said):
    assert (
        says("bed", **listed(rows, **options)) == says("la cama", **listed(rows, **options)) == said
    )


@pytest.mark.parametrize(
    ("rows", "options", "held", "said"),
    [
        (
            RHYMES,
            {"match_by": "rhyme", "question": "What rhymes with …?"},
            "red",
            "What rhymes with red?",
        ),
        (TIMES, {"question": "Can you make …?"}, "7 x 4", "Can you make 28?"),
        (SHORT, {"question": "Who has …?"}, "do not", "Who has don’t?"),
        ("swim\nrun\nsing\nread", {"question": "Can you …?"}, "swim", "Can you swim?"),
        (TIMES, {"match_by": "meaning"}, "28", "Do you have 7 x 4?"),
    ],
)
def test_a_word_that_is_used_has_no_quotation_marks(rows, options, held, said):
    assert says(held, **listed(rows, **options)) == said


def test_an_exact_ask_names_the_card_whatever_the_kind():
    context = context_for(**listed(f"Word,Rhyme\n{RHYMES}", rules=["ask_for=card"]))
    assert context.speech.question("bed", context.deck.by_name["red"]) == "Do you have “bed”?"


@pytest.mark.parametrize("lang", built_in_names("language"))
@pytest.mark.parametrize("name", LISTS)
@pytest.mark.sweep(25)
def test_the_example_the_board_the_plan_and_the_worksheet_ask_in_one_way(name, lang):
    options = listed(LISTS[name][0], lang=lang)
    context = context_for(**options)
    sayable = {plain(context.speech.question(card.wanted_key, card)) for card in context.deck.cards}
    page = html(sheets=["rules", "phrases", "lesson", "answers"], **options)
    asked = page.select(".asks .bubble, .may_ask .option, .stages tr:nth-child(2) b + b")
    assert len(asked) > 3 and {each.get_text() for each in asked} <= sayable
    frame = re.escape(page.select_one(".said-words").get_text()).replace("______", "(.+)")
    gaps = {re.fullmatch(frame, each)[1].strip("“”«»„\xa0") for each in sayable}
    assert {words(tile) for tile in page.select(".board .tile")} == {
        " ".join(gap.split()) for gap in gaps
    }


def test_the_rules_the_practice_and_the_plan_name_the_relation():
    page = html(sheets=["rules", "practice", "lesson"], **listed(RHYMES, match_by="rhyme"))
    rules, practice, plan = map(words, page.select("article"))
    assert (
        "A pair is two words that rhyme. If you hold “cat”, say: Do you have a rhyme for “cat”?"
        in rules
    )
    assert "under its rhyme." in practice and "Write one more word that rhymes." in practice
    assert "hear and say which words rhyme" in plan and "a rhyme for “cat”?" in plan


def test_a_teacher_words_the_set_in_her_own_way():
    options = listed(SHORT, match_text="two <words> and their short form.")
    for sheet in html(sheets=["rules", "practice", "lesson"], **options).select("article"):
        assert "A pair is two <words> and their short form. " in words(sheet)


@pytest.mark.slow
def test_a_picture_is_called_by_its_own_word_or_by_none():
    rows = "word,picture,match,picture\ncat,🐈,hat,🎩\ndog,🐕,log,🪵\nfox,🦊,box,📦\nbee,🐝,tree,🌳"
    for rules in ([], ["ask_for=card"]):
        assert (
            "picture of" not in str(html(sheets=list(SHEETS), **listed(rows, rules=rules))).lower()
        )


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (listed(RHYMES, match_by="rime"), "Did you mean"),
        (listed(RHYMES, match_by="letter"), "cannot match by “letter”. Try “partner”"),
        (listed(RHYMES, match_by="same"), "cannot match by “same”"),
        (listed("a\nb\nc\nd", match_by="rhyme"), "Try “same”"),
        ({"deck": "make-ten", "match_by": "value"}, "say why they match"),
        ({"deck": "families", "match_text": "kin"}, "say why they match"),
        ({"match_by": "rhyme"}, "say why they match"),
    ],
)
def test_a_kind_that_would_make_the_rules_false_is_refused(options, said):
    assert said in faults(**options)[0]


def outcome(hands, want, **options):
    scenario = file(f"hands: {hands}\nasks: [{{ask: B, for: '{want}'}}]")
    (game,) = play(Options(scenario=scenario, **options))
    return game.record()


@pytest.mark.parametrize("want", ["42", "6 x 7", "7 x 6"])
@pytest.mark.parametrize(("mine", "yours"), [("42", "42"), ("6 x 7", "7 x 6"), ("42", "6 x 7")])
def test_any_two_cards_of_one_value_are_a_pair(mine, yours, want):
    record = outcome(f"{{A: ['{mine}', '18'], B: ['{yours}', '28']}}", want, **listed(TIMES))
    assert (record["asks"][0]["for"], record["end"]["books"]["A"]) == ("42", 1)


def test_by_meaning_a_pair_is_still_one_of_each_sort():
    options = listed(TIMES, match_by="meaning")
    assert outcome("{A: ['42', '18'], B: ['42', '28']}", "42", **options)["end"]["books"]["A"] == 0
    assert "one card of each sort" in text(**options) and "each sort" not in text(**listed(TIMES))


def test_rows_of_one_value_need_share_no_card():
    assert (
        outcome("{A: ['0.5', '1/4'], B: ['2/4', '0.2']}", "2/4", **listed(EQUAL))["end"]["books"][
            "A"
        ]
        == 1
    )


def test_rows_of_one_value_keep_their_own_pictures():
    rows = "word,picture\n1/2,fraction:1/2\n1/2,fraction:2/4\n1/3,fraction:1/3\n1/4,fraction:1/4"
    for kind in ("value", "meaning"):
        cards = html(sheets=["cards"], **listed(rows, match_by=kind)).select(".art")
        assert len({card["data-picture"] for card in cards}) == 4


def practice(rows, **options):
    return html(sheets=["practice-answers"], **listed(rows, **options)).select(".task")


def test_children_write_the_side_being_learned_and_a_harder_page_turns_it_round():
    def written(rows, difficulty):
        tasks = practice(rows, level=2, difficulty=difficulty)
        return {words(answer) for task in tasks for answer in task.select(".ruled .answer")}

    english, french = (
        ["cat", "dog", "cow", "pig", "hen", "fox"],
        ["chat", "chien", "vache", "porc", "poule", "renard"],
    )
    rows = "English,French\n" + "\n".join(map(",".join, zip(english, french, strict=True)))
    assert written(rows, "easier") <= set(french)
    assert written(rows, "harder") & set(french) and written(rows, "harder") & set(english)
    # "she’s" is "she is" or "she has", so a short form is never turned round.
    assert {"’" in each for each in written(SHORT, "harder")} == {True}


@pytest.mark.parametrize("level", [2, 3, 4])
@pytest.mark.parametrize(
    "rows", [RHYMES, TIMES, LISTS["larger sets"][0], "one\ntwo\nthree\nfour\nfive\nsix\nseven"]
)
def test_no_task_shows_a_card_of_another(rows, level):
    shown = [
        {words(each) for each in task.select(".tile-face, .answer") if not words(each).isdigit()}
        for task in practice(rows, level=level)
    ]
    assert shown and not (shown[1:] and shown[0] & shown[1])


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_no_word_is_joined_to_its_twin_or_picked_out_from_its_copies(level):
    options = {"deck": file("cat\ndog\ncow\npig", "Ours.csv"), "level": level}
    page = html(sheets=["practice"], difficulty="all", **options)
    assert page.select(".task") and not page.select(".joining, [data-task=odd_one_out]")


def test_a_page_with_nothing_to_mark_has_no_key_in_the_pack():
    assert not html(deck=file("🐈\n🐕\n🐄\n🐖", "a.txt"), sheets=["pack"]).select(
        ".practice-answers"
    )
    assert html(deck="dolch-primer-a", sheets=["pack"]).select(".practice-answers")


@pytest.mark.parametrize(
    "kind", [kind for kind, it in content("matches.yaml").items() if "own_card" in it["says"]]
)
def test_a_kind_whose_player_names_her_own_card_says_what_she_asks_for(kind):
    """The usual words would have her ask for the card that she holds."""
    messages = content("languages/en.yaml")["messages"]
    assert {f"match.{kind}.{part}" for part in ("rule", "brief", "want")} <= messages.keys()
