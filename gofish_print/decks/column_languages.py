"""Works out the languages of a list's columns, and that of the teacher's own question."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from gofish_print.built_in import content
from gofish_print.cards.faces import Faces
from gofish_print.words import picture_words
from gofish_print.words.pronouncing import english_share, words_in

# Shares of a column that the English dictionary knows. It has many names from other languages.
_SURELY_ENGLISH, _SURELY_NOT = 0.9, 0.7
_ONE_SCRIPT = {"HIRAGANA": "CJK", "KATAKANA": "CJK", "KATAKANA-HIRAGANA": "CJK"}


def script_of(texts: Iterable[str]) -> str:
    """Return Unicode's name for the script of most of their letters, or nothing."""
    letters = (letter for text in texts for letter in text if letter.isalpha())
    names = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters)
    script = names.most_common(1)[0][0] if names else ""
    return _ONE_SCRIPT.get(script, script)


def question_language(text: str) -> str:
    """Return the tag of the language that has most of a question's common words, or nothing."""
    words = {part for word in words_in(text) for part in word.split("'")}
    common = content("headers.yaml")["questions"]
    (best, most), (_, fewer) = Counter(
        {tag: len(words & {*common[tag]}) for tag in common}
    ).most_common(2)
    return str(best) if most > fewer else ""


def _columns(rows: Sequence[Faces]) -> list[list[str]]:
    """Return the texts of the rows column by column, as far as the shortest row goes."""
    return [[face.one_line for face in column] for column in zip(*rows, strict=False)]


def column_for(question: str, rows: Sequence[Faces], spoken: str) -> int | None:
    """Return the one column that is in a question's script or language, if the columns differ."""
    columns = {
        n: texts for n, texts in enumerate(_columns(rows)) if all(texts) and script_of(texts)
    }
    script, language = script_of([question]), question_language(question) or spoken
    fitting = [n for n in columns if script_of(columns[n]) == script]
    if len(fitting) < 2:
        return fitting[0] if fitting and len(columns) > 1 else None
    languages = {n: rows[0][n].language or _likely_language(columns[n]) for n in fitting}
    if len(set(languages.values())) < 2:
        return None
    own = [n for n in fitting if languages[n] == language]
    unknown = [n for n in fitting if not languages[n]]
    # A column that we cannot place may be in any language but English.
    found = own or (unknown if language not in ("en", "") else [])
    return found[0] if len(found) == 1 else None


def column_asked_about(question: str, rows: Sequence[Faces]) -> int | None:
    """Return the column for a question such as "the capital of …", which not every card can fill.

    It is the word's, unless that is the answer, as in "Which animal says …".
    """
    *earlier, last = ["", *words_in(question.partition("…")[0])]
    if last in content("headers.yaml")["having"]:
        return None
    column = 1 if rows[0][0].heading.casefold() in earlier[1:] else 0
    return column if all(faces[column].text for faces in rows) else None


def _likely_language(texts: Sequence[str]) -> str:
    """Return the tag of the language that the texts seem to be in, or "" if that is unclear."""
    likelier = picture_words.likelier_language(texts, "")
    return likelier or ("en" if english_share(texts) >= _SURELY_ENGLISH else "")


def may_be_translations(rows: Sequence[Faces], lang: str, speak: str) -> bool:
    """Tell whether pairs of words may be in the two languages, for all that we can see."""
    first, second = _columns(rows)[:2]
    if script_of(first) != script_of(second):
        return True
    known = [picture_words.likelier_language(texts, "") for texts in (first, second)]
    if all(known):
        return known[0] != known[1]
    if any(_mean_the_same(pair, lang, speak) for pair in zip(first, second, strict=True)):
        return True
    headings = {face.heading.casefold() for face in rows[0][:2] if not face.language}
    if len(headings - {"", *content("headers.yaml")["sides"]}) == 2:  # such as Singular and Plural
        return False
    shares = sorted(map(english_share, (first, second)))
    is_one_english = shares[0] < _SURELY_ENGLISH and shares[1] > _SURELY_NOT
    return is_one_english or "en" not in (lang, speak)


def _mean_the_same(pair: Sequence[str], lang: str, speak: str) -> bool:
    """Tell whether two words have the same drawing, each in one of the two languages."""
    for one, other in (pair, pair[::-1]):
        drawing = picture_words.drawing_for(one, lang)
        if drawing and drawing == picture_words.drawing_for(other, speak):
            return not picture_words.drawing_for(other, lang)
    return False
