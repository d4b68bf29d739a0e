"""Whatever the maker can say, it can say in each of its languages."""

import re
from importlib.resources import files
from string import Formatter

import pytest
from helpers import ROOT, file

from gofish_print import InputError, Options, render
from gofish_print.built_in import built_in_names, content
from gofish_print.errors import Message
from gofish_print.game.switches import SWITCHES
from gofish_print.maker.wording import worded_in

LANGUAGES = built_in_names("language")
ONLY_IN_A_TERMINAL = re.compile(
    r"output\..*"
    r"|maker\.(needs_npm|needs_pip|fetch_failed|wrong_hash|no_licence)"
    r"|options\.(after_command|given_twice|stray_word|one_game|too_many_strategies)"
    r"|things\.(command|strategy)"
    r"|lists\.(choose|choice|name_columns)"
    # The maker opens no path.
    r"|files\.(unreadable|outside_folder|not_beside)|decks\.own_folder"
    # It says only that it cannot make a PDF, and shows no notice with one.
    r"|pages\.(browser_.*|install_.*|made_by_browser.*|more_than_planned)"
)
IN_A_TERMINAL = {
    f"{path.stem}.{name}": text
    for path in (files("gofish_print_content") / "errors").iterdir()
    for name, text in content(f"errors/{path.name}").items()
}
ENGLISH = {
    code: text for code, text in IN_A_TERMINAL.items() if not ONLY_IN_A_TERMINAL.fullmatch(code)
} | content("maker/messages/en.yaml")


def wordings(lang):
    return ENGLISH if lang == "en" else content(f"maker/messages/{lang}.yaml")


def placeholders(text):
    """Less the comma between thousands, which is English."""
    return {(name, spec.strip(",")) for _, name, spec, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("lang", sorted(set(LANGUAGES) - {"en"}))
def test_each_language_has_every_message_with_the_same_placeholders(lang):
    own = wordings(lang)
    missing = sorted(ENGLISH.keys() - own.keys())
    assert not missing, f"content/maker/messages/{lang}.yaml lacks {missing}"
    assert sorted(own.keys() - ENGLISH.keys()) == []
    assert [code for code in own if placeholders(own[code]) != placeholders(ENGLISH[code])] == []
    assert [code for code in own if ":,}" in own[code]] == []


def test_a_rewording_uses_only_what_its_message_is_given():
    assert [
        code
        for code, text in content("maker/messages/en.yaml").items()
        if not placeholders(text) <= placeholders(IN_A_TERMINAL[code])
    ] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_message_names_a_flag(lang):
    assert [code for code, text in wordings(lang).items() if re.search(r"--\w", text)] == []


def test_only_a_message_about_a_yaml_file_speaks_of_writing_a_key():
    about_yaml = re.compile(r"(scenarios|expected)\..*|decks\.needs_cards|files\.misplaced_key")
    with_keys = [code for code, text in ENGLISH.items() if re.search(r"“\{?\w+\}?:", text)]
    assert [code for code in with_keys if not about_yaml.fullmatch(code)] == []


@pytest.mark.parametrize(
    ("options", "sentences"),
    [
        (
            Options(deck=file("luna\nsol", "a.txt")),
            {
                "en": "A game needs 4 words or sets at least. So far there are 2.",
                "es": "Para jugar hacen falta al menos 4 palabras o grupos. De momento hay 2.",
                "fr": "Il faut au moins 4 mots ou familles pour jouer. Pour l’instant, il y en a 2.",
                "de": "Zum Spielen braucht es mindestens 4 Wörter oder Sets. Bisher haben Sie 2.",
            },
        ),
        (
            Options(paper="a5"),
            {
                "en": "Unknown paper “a5”. Choose from: letter, a4.",
                "es": "No existe el papel «a5». Puedes elegir entre: letter, a4.",
                "fr": "Le papier « a5 » n’existe pas. Choix possibles : letter, a4.",
                "de": "Das Papierformat „a5“ gibt es nicht. Zur Wahl stehen: letter, a4.",
            },
        ),
        (
            Options(rules=["go_again=7"]),
            {
                "en": "“go_again” cannot be “7”. Write “true” or “false”.",
                "es": "El valor de «go_again» no puede ser «7». Escribe «true» o «false».",
                "fr": "Le contenu de « go_again » ne peut pas être « 7 ». Écrivez « true » ou « false ».",
                "de": "„go_again“ kann nicht „7“ sein. Schreiben Sie „true“ oder „false“.",
            },
        ),
        (
            Options(deck=file("sum: x", "a.yaml")),
            {
                "es": "El valor de «sum» no puede ser «x». Escribe un número entero del 2 al 100.",
                "fr": "Le contenu de « sum » ne peut pas être « x ». Écrivez un nombre entier de 2 à 100.",
                "de": "„sum“ kann nicht „x“ sein. Schreiben Sie eine ganze Zahl von 2 bis 100.",
            },
        ),
        (
            Options(deck=file("word,match\nluna,moon\nsol,sun\nmar,\nrío,river", "a.csv")),
            {
                "en": "“mar” has no match. Type one, or remove the row.",
                "es": "«mar» no tiene pareja. Escribe una o quita la fila.",
                "fr": "Aucune carte ne va avec « mar ». Écrivez-en une, ou supprimez la ligne.",
                "de": "„mar“ hat keinen Partner. Tragen Sie einen ein oder löschen Sie die Zeile.",
            },
        ),
    ],
)
def test_bad_input_gives_whole_sentences(options, sentences):
    with pytest.raises(InputError) as error:
        render(options)
    (fault,) = error.value.faults
    assert {
        lang: worded_in(fault.problem, lang).replace("\xa0", " ") for lang in sentences
    } == sentences


def test_a_language_that_is_not_built_in_gets_english():
    assert worded_in(Message("lists.empty"), "pl") == "Type or paste your list, or choose a file."


def flat(words, above=""):
    found = {}
    for key, value in words.items():
        found |= flat(value, f"{above}{key}.") if isinstance(value, dict) else {above + key: value}
    return found


@pytest.mark.parametrize("lang", sorted(set(LANGUAGES) - {"en"}))
def test_the_page_has_all_its_words_and_house_rules_in_each_language(lang):
    rules = {name: {"question": each.question, **each.answers} for name, each in SWITCHES.items()}
    english = flat(content("maker/words/en.yaml") | {"rules": rules})
    own = flat(content(f"maker/words/{lang}.yaml"))
    assert own.keys() == english.keys(), f"content/maker/words/{lang}.yaml differs"
    assert [key for key in own if placeholders(own[key]) != placeholders(english[key])] == []


def test_the_scripts_say_only_what_has_words_and_all_of_that():
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "templates/maker").iterdir())
    said = content("maker/words/en.yaml")["said"]
    assert set(re.findall(r'say\("(\w+)"', scripts)) <= said.keys()
    assert [key for key in said if key.removeprefix("column_") not in scripts] == []
