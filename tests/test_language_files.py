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

from gofish_print import Options, menus, play, render
from gofish_print.loading import languages
from gofish_print.web.embed import snippet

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


def test_a_right_to_left_page_is_mirrored_and_shaped():
    (page,) = laid_out(lang=file(ARABIC))
    assert_legible(page)
    left = {box.text.strip(): box.rect.left for box in page if box.kind == "text"}
    assert left["في دورك"] > 150 > 110 > left["A turn at a glance"]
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
        ("talk.ask: {what}", 'put "quotes" round it'),
        ("list.comma: x{first}{first}{first}{first}", "3 times at most"),
        ("card.some: {by: count, one: x}", "needs an “other”"),
        ("card.some: {by: count, on: x, other: y}", "Did you mean “one”?"),
        ("quiz.letters: A B", "List four letters"),
    ],
)
def test_a_wrong_entry_is_refused_at_its_line(line, fault):
    found = faults(lang=file(f"extends: en\nmessages:\n  {line}"))
    assert any(each.startswith("mine.yaml, line 3: ") and fault in each for each in found)


def test_the_starter_file_works_as_written_and_with_every_entry_switched_on(command, folder):
    assert command("new-language", "ours.yaml", "--extends", "fr").returncode == 0
    assert text(lang="ours.yaml") == text(lang="fr")
    assert "already there" in command("new-language", "ours.yaml").stderr
    starter = (folder / "ours.yaml").read_text(encoding="utf-8")
    switched_on = context_for(lang=file(starter.replace("\n  # ", "\n  "))).language
    assert switched_on.messages == context_for(lang="fr").language.messages


def test_no_message_is_unused(monkeypatch):
    used = set()

    class Watched(UserDict):
        def __getitem__(self, key):
            used.add(key)
            return super().__getitem__(key)

    english = languages.built_in_language("en")
    watched = replace(english, messages=Watched(english.messages))
    for module in (languages, menus):
        monkeypatch.setattr(module, "built_in_language", lambda code: watched)
    kits = [{"variants": [name]} for name in PRESETS]
    kits += [
        {"deck": deck} for deck in ("dolch-primer-a", "make-12", "make-ten", "times", "families")
    ]
    kits += [
        {"deck": "families", "variants": ["classic"]},
        {"deck": "fractions", "level": 4},
        {"deck": "fractions", "variants": ["ask-by-suit"]},
        {"deck": "animals", "groups": 2, "backs": "long-edge"},
        {"deck": file("words: [a, b, c, d, e]\ncopies: 6")},
        {"rules": ["hand_over=one", "deal=4", "ending=first_out"], "level": 1},
        {"rules": ["go_again=no", "deal=7"]},
    ]
    for n, options in enumerate(kits):
        sheets = ["guide", "pack", "cards"]
        render(Options(**{"level": n % 4 + 1, "seed": n, **options}, sheets=sheets, format="html"))
    for game in play(Options(variants=["pairs"], players=4), games=40):
        game.narration()
    scenario = file("hands: {A: [3S, 6H], B: [3C]}\nasks: [{ask: B, for: 3}]")
    next(play(Options(scenario=scenario))).narration()
    menus.sheets(), menus.strategies(), snippet("rules.html", watched)
    assert set(english.messages) - used == set()


def test_a_number_word_may_use_the_terms():
    language = file('extends: en\nmessages: {number.2: "a {pair} of"}')
    assert context_for(lang=language).voice.some(2).form() == "a pair of cards"
