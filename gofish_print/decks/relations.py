"""Marks how each card of a row relates to the row's word, where not all relate in one way."""

from collections.abc import Sequence

from gofish_print.built_in import content
from gofish_print.cards.faces import Face, Faces
from gofish_print.cards.kinds import FIRST_SOUND, PARTNER, SAME, declared, is_named_by
from gofish_print.words import picture_words


def with_relations(rows: Sequence[Faces], kind: str, by_heading: bool = True) -> list[Faces]:
    """Mark each card as the word or its picture, as of this kind, or as a mere partner.

    If the kind holds between any two cards of a row, none is marked.
    """
    if not declared(kind, "by_column"):
        return list(rows)
    is_headed = by_heading and any(_is_of(kind, face) for faces in rows for face in faces[1:])
    marked = [_marked(faces, kind, is_headed) for faces in rows]
    return marked if any(_is_mixed(faces, kind) for faces in marked) else list(rows)


def _is_of(kind: str, face: Face) -> bool:
    """Tell whether a card's column is headed as this kind of match."""
    return is_named_by(kind, face.heading) or (kind == "translation" and bool(face.language))


def _marked(faces: Faces, kind: str, is_headed: bool) -> Faces:
    """Give each face of one row its relation to the row's first card."""
    worded = [face for face in faces if face.text]
    pictures = [face for face in faces if not face.text]

    def relation(face: Face) -> str:
        """Return how a face relates to the first: the same, by the deck's kind, or as a partner."""
        if face is faces[0]:
            return SAME
        return PARTNER if is_headed and face.heading and not _is_of(kind, face) else kind

    def mark(face: Face) -> Face:
        """Return the face with its relation set, and any word that its picture stands for."""
        # A picture of a word is no rhyme for it, but it does start with its sound.
        stands_for_a_word = (
            len(worded) > 1 and kind != FIRST_SOUND and not declared(kind, "depicts")
        )
        if face.text or not stands_for_a_word or len(pictures) > len(worded):
            return face._replace(relation=relation(face))
        in_its_place = worded[next(n for n, each in enumerate(pictures) if each is face)]
        word = next((each for each in worded if picture_words.shows(face, each)), in_its_place)
        return face._replace(relation=relation(word), depicts=word.one_line)

    return tuple(map(mark, faces))


def _is_mixed(faces: Faces, kind: str) -> bool:
    """Tell whether the kind of match fails to hold between some two cards of a row.

    For example, two opposites of a word are not each other's opposite.
    """
    relations = [face.relation for face in faces]
    has_pictured_words = any(
        face.depicts in {each.one_line for each in faces} - {""} for face in faces
    )
    return PARTNER in relations or (len(faces) > 2 and (kind == "opposite" or has_pictured_words))


def related(faces: Faces) -> Faces:
    """Return the faces between which the deck's kind is said to hold, one for each word."""
    words = {face.one_line for face in faces}
    return tuple(
        face
        for face in faces
        if face.relation != PARTNER
        and not (face.relation and face.depicts and face.depicts in words)
    )


def has_a_clear_word(rows: Sequence[Faces]) -> bool:
    """Tell whether it is plain which column the others relate to, if some do not."""
    if not any(face.relation == PARTNER for faces in rows for face in faces):
        return True
    heading = rows[0][0].heading.casefold()
    return bool(rows[0][0].language) or heading in content("headers.yaml")["columns"]["word"]
