"""Checks that the cards of each row rhyme, start alike or are opposites, as far as can be told."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gofish_print.built_in import content
from gofish_print.cards.faces import Face, Faces
from gofish_print.cards.kinds import RHYME, declared
from gofish_print.decks.relations import related
from gofish_print.words import picture_words, sounds
from gofish_print.words.pronouncing import is_mostly_english, words_in
from gofish_print.words.sounds import Sound

_LONGEST_LABEL = 3  # letters


class Checked(NamedTuple):
    """The result of checking one row."""

    odd: Faces = ()  # the cards for which the reason does not hold
    sure: frozenset[str] = frozenset()  # it also holds with any row that has one of these marks
    possible: frozenset[str] = frozenset()  # it may hold with any row that has one of these


def check_rows(rows: Sequence[Faces], kind: str, language: str) -> list[Checked]:
    """Check each row against a kind of match. Every row passes if the kind has no check.

    `language` is for cards that do not name their own.
    """
    rows = list(map(related, rows))
    match declared(kind, "check"):
        case "opposite":
            return list(map(_as_opposites, rows))
        case "sound":
            languages = _languages(rows, language)
            return min((_by_sound(rows, kind, each) for each in languages), key=failures)
    return [Checked()] * len(rows)


def failures(checked: Sequence[Checked]) -> int:
    """Count the rows that have a card for which the match does not hold."""
    return sum(bool(row.odd) for row in checked)


def mostly_hold(checked: Sequence[Checked]) -> bool:
    """Tell whether more than half of the rows passed their check."""
    return 2 * failures(checked) < len(checked)


def _as_opposites(faces: Faces) -> Checked:
    """Check that a row's other cards may be opposites of its first.

    Only words that are known to mean much the same can be told not to be opposites.
    """
    groups = content("lookalikes.yaml")["words"]
    of_each = [{each for each in groups if _word_of(face) in each.split()} for face in faces]
    odd = tuple(face for face, own in zip(faces[1:], of_each[1:], strict=True) if own & of_each[0])
    return Checked(odd, possible=frozenset().union(*of_each))


def _word_of(face: Face) -> str:
    """Return a face's text, or else the word that it depicts, in small letters."""
    return (face.one_line or face.depicts).lower()


def _languages(rows: Sequence[Faces], assumed: str) -> list[str]:
    """List the languages that the words may be in. English is never judged by its spelling."""
    faces = [face for row in rows for face in row]
    if named := next((face.language for face in faces if face.language), ""):
        return [named]
    is_english = is_mostly_english(map(_word_of, faces))
    if assumed != "en":
        return [assumed, "en"] if is_english else [assumed]
    has_accents = not all(_word_of(face).isascii() for face in faces)
    other = picture_words.likelier_language([_word_of(face) for face in faces], "en")
    if other not in (None, "en"):
        return [str(other)]
    return ["unknown"] if has_accents and not is_english else ["en"]


def label_of(faces: Faces) -> Face | None:
    """Return the card that names how the others start, such as "b", "Bb" or "/sh/", if any."""
    worded = sorted((face for face in faces if face.text), key=lambda face: len(_as_a_label(face)))
    if not worded:
        return None
    label, words = _as_a_label(worded[0]), [_word_of(face) for face in worded[1:]]
    begins_them = len(label) <= (_LONGEST_LABEL if words else 2) and all(
        word.startswith(label) and word != label for word in words
    )
    return worded[0] if label and (sounds.is_one_sound(label) or begins_them) else None


def _as_a_label(face: Face) -> str:
    """Reduce a card such as "Bb" or "/sh/" to the small letters that it names."""
    letters = re.sub(r"[\s/\[\]_-]", "", face.text).lower()
    return letters[0] if len(letters) == 2 and letters[0] == letters[1] != "l" else letters


def are_first_letters(rows: Sequence[Faces]) -> bool:
    """Tell whether each row has one letter, with which its other words are written."""

    def has_its_letter(faces: Faces) -> bool:
        """Tell whether a row has a label of one letter, which starts each of its other words."""
        label = label_of(faces)
        letter = _as_a_label(label) if label else ""
        words = (_first_word(face) for face in faces if face is not label)
        return len(letter) == 1 and all(sounds.is_spelled_with(w, letter) for w in words if w)

    return all(map(has_its_letter, rows))


def _first_word(face: Face) -> str:
    """Return the first word of a card, after any article."""
    text = _word_of(face)
    if " " in text or "’" in text or "'" in text:
        languages = picture_words.languages()
        text = min((picture_words.without_article(text, each) for each in languages), key=len)
    return next(iter(words_in(text)), "")


def _by_sound(rows: Sequence[Faces], kind: str, language: str) -> list[Checked]:
    """Check that each row rhymes or starts alike, taking its words to be in one language."""
    if kind == RHYME:
        return [_compared(faces, [_rime(face, language) for face in faces]) for faces in rows]
    labels = list(map(label_of, rows))
    if 2 * sum(map(bool, labels)) > len(rows):
        return _under_labels(rows, labels, language)
    # In a list of blends, "stop" and "spoon" are meant to differ.
    of_blends = [_starts(faces, language, with_blend=True) for faces in rows]
    plain = [_starts(faces, language, with_blend=False) for faces in rows]
    blends = sum(bool(one.sure - other.sure) for one, other in zip(of_blends, plain, strict=True))
    return of_blends if 2 * blends > len(rows) else plain


def _rime(face: Face, language: str) -> Sound:
    """Return the rhyming sound of a face's last word, or of its picture's name."""
    words = words_in(_word_of(face) or picture_words.name_of(face, language))
    return _as_far_as_known(sounds.rime(words[-1], language) if words else Sound(), face)


def _start(face: Face, language: str, with_blend: bool = False) -> Sound:
    """Return the first sound of a face's first word, or of its picture's name."""
    word = _first_word(face) or picture_words.name_of(face, language).lower()
    return _as_far_as_known(
        sounds.first_sound(word, language, with_blend) if word else Sound(), face
    )


def _as_far_as_known(sound: Sound, face: Face) -> Sound:
    """Return a card's sound, as no more than possible if the card has no word.

    The teacher may have another name for a wordless picture than ours.
    """
    return sound if _word_of(face) else Sound(possible=sound.possible)


def _starts(faces: Faces, language: str, with_blend: bool) -> Checked:
    """Check that the cards of a row start with the same sound."""
    return _compared(faces, [_start(face, language, with_blend) for face in faces])


def _compared(faces: Faces, heard: Sequence[Sound]) -> Checked:
    """Compare the sounds of a row's cards. A card is odd if it differs from most of the others."""
    differences = [
        sum(one.differs_from(other) for other in heard if other is not one) for one in heard
    ]
    odd = tuple(
        face
        for face, count in zip(faces, differences, strict=True)
        if count and 2 * count > len(faces) - 1
    )
    if not odd and any(differences):
        odd = faces
    sure = [sound.sure for sound in heard if sound.sure]
    common = frozenset.intersection(*sure) if sure and not odd else frozenset()
    return Checked(odd, common, frozenset().union(*(sound.possible for sound in heard)))


def _under_labels(
    rows: Sequence[Faces], labels: Sequence[Face | None], language: str
) -> list[Checked]:
    """Check words against the card that names their sound. Such rows are never joined."""
    named = [_as_a_label(label) if label else "" for label in labels]
    starts = [
        frozenset().union(*(_start(face, language).possible for face in faces if face is not label))
        for faces, label in zip(rows, labels, strict=True)
    ]
    of_one_sound = frozenset().union(
        *(start for start, name in zip(starts, named, strict=True) if sounds.is_one_sound(name))
    )
    checked = []
    for faces, label, name, start in zip(rows, labels, named, starts, strict=True):
        words = [(face, _first_word(face)) for face in faces if face is not label]
        odd = tuple(f for f, word in words if word and not sounds.starts_as(word, name, language))
        # "ma" and "me" are different syllables, unless the list also has a plain "m".
        checked.append(Checked(odd, possible=start & of_one_sound))
    return checked
