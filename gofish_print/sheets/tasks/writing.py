"""Tasks in which a child writes."""

from fnmatch import fnmatchcase
from math import ceil

from markupsafe import Markup

from gofish_print.cards.faces import Face
from gofish_print.sheets.components.handwriting import LOWEST_LETTERS, ruling, tallest_letters
from gofish_print.sheets.components.tiles import Subject, TileSetter
from gofish_print.sheets.tasks.practice_sets import HEIGHT, WIDTH, Pair, PracticeSets, Task
from gofish_print.text.scripts import direction

_ROWS = 6
_FEWEST = 3
_TALLEST_ROW = 32  # mm
_LINES, _LINE = 5, 0.45 * WIDTH  # how many answers are written, and the room for each
_SHARE_MISSING = {1: 0.1, 2: 0.2, 3: 0.4, 4: 0.6}  # of the letters after the first, by level


def _can_be_written(practice: PracticeSets, text: str, width: float) -> bool:
    if not text or "\n" in text or any(emoji in text for emoji in practice.context.deck.emoji):
        return False
    return tallest_letters(practice.context, text, width) >= LOWEST_LETTERS


def _lines(practice: PracticeSets) -> int:
    """Return how many written answers the task has room for."""
    return round(_LINES * practice.height / HEIGHT)


def _letter_height(practice: PracticeSets, texts: list[str], width: float) -> float:
    fitting = min(tallest_letters(practice.context, text, width) for text in texts)
    return round(min(practice.context.age_group.letter_height, fitting), 1)


def _words(practice: PracticeSets) -> list[Face]:
    """List each set's first face, if it has letters and is short enough to write by hand."""
    faces = [book[0].face for book in practice.sets if any(map(str.isalpha, book[0].face.text))]
    return [face for face in faces if _can_be_written(practice, face.text, 0.38 * WIDTH)]


def trace(practice: PracticeSets) -> Task | None:
    """Make a task of tracing words and then writing them.

    From level 3 there is nothing to trace, and the word is written twice.
    """
    context, faces = practice.context, _words(practice)
    if len(faces) < _FEWEST:
        return None
    narrow, is_long = 0.37 * WIDTH / 2, len(faces) > _ROWS
    faces = faces[: 2 * _ROWS]
    in_two_columns = _letter_height(practice, [face.text for face in faces], narrow)
    # The youngest need large lines, and get the whole page for a long list.
    fills_the_page = is_long and practice.level == 1 and context.deck.repeats_cards
    two_columns = is_long and not fills_the_page and in_two_columns >= LOWEST_LETTERS
    columns, width = (2, narrow) if two_columns else (1, 0.38 * WIDTH)
    if not (two_columns or fills_the_page):
        faces = faces[:_ROWS]
    subjects = [Subject(face.text, language=face.language) for face in faces]
    texts = [subject.text for subject in subjects]
    setter = TileSetter(context, subjects, WIDTH / columns - 2 * width - 5, HEIGHT / _ROWS - 1, 20)
    if not setter.fits:
        return None
    tracing = practice.level < 3
    parts = {
        "words": [
            (setter.tile(each), each.text, direction(each.text) or "ltr") for each in subjects
        ],
        "columns": columns,
        "ruling": ruling(context, width, _letter_height(practice, texts, width), texts),
        "tracing": tracing,
        "row_height": 17 if fills_the_page else practice.height / _ROWS,
    }
    return Task(
        "trace",
        context.voice.translate("task.trace" if tracing else "task.copy"),
        parts,
        fills_the_page,
    )


def write_the_match(practice: PracticeSets) -> Task | None:
    """Make a task of writing the match of each card.

    The answers stand in a box, unless at level 4 each card has only one.
    """
    pairs = practice.pairs(both_ways=practice.level >= 3)
    pairs = [pair for pair in pairs if _can_be_written(practice, pair.answer.text, _LINE)]
    pairs = pairs[: _lines(practice)]
    has_box = practice.level < 4 or not all(pair.has_one_answer for pair in pairs)
    usual = "task.write.equal" if practice.context.deck.has_amounts else "task.write"
    return _writing_task(practice, "write", practice.instruction("write", usual), pairs, has_box)


def missing_letters(practice: PracticeSets) -> Task | None:
    """Make a task of writing out words that are shown with gaps.

    The higher the level, the more is missing.
    """
    faces = _words(practice)
    pairs = []
    for face in faces:
        gapped = _with_gaps(practice, face.text)
        fitting = [other for other in faces if fnmatchcase(other.text, gapped.replace("_", "?"))]
        if "_" in gapped and fitting == [face]:
            prompt = Subject("\N{NARROW NO-BREAK SPACE}".join(gapped))
            pairs.append(Pair(prompt, Subject(face.text, language=face.language)))
    instruction = practice.context.voice.translate("task.spell")
    return _writing_task(practice, "spell", instruction, pairs[: _lines(practice)], has_box=True)


def _with_gaps(practice: PracticeSets, word: str) -> str:
    """Replace some of a word's letters after the first with underscores.

    This is done only where letters stand apart, as those of the alphabets with capitals do.
    """
    if not all(letter.islower() or letter.isupper() for letter in word):
        return word
    count = ceil((len(word) - 1) * _SHARE_MISSING[practice.level])
    gaps = practice.chance.sample(range(1, len(word)), count)
    return "".join("_" if n in gaps else letter for n, letter in enumerate(word))


def _writing_task(
    practice: PracticeSets, kind: str, instruction: Markup, pairs: list[Pair], has_box: bool
) -> Task | None:
    """Lay out prompts with lines for their answers, dropping pairs until the rest fit."""
    if len(pairs) < _FEWEST:
        return None
    context = practice.context
    bank = practice.chance.sample([pair.answer for pair in pairs], len(pairs)) if has_box else []
    box_rows = ceil(len(bank) / _LINES)
    across = ceil(len(pairs) / max(box_rows, 1))
    row = min((practice.height - 17 * box_rows) / len(pairs), _TALLEST_ROW)
    prompts = TileSetter(context, (pair.prompt for pair in pairs), 0.47 * WIDTH, row - 1.5, 20)
    words = TileSetter(context, (pair.answer for pair in pairs), WIDTH / across - 2, 13, 16)
    if not (prompts.fits and words.fits):  # fewer rows are taller
        return _writing_task(practice, kind, instruction, pairs[:-1], has_box)
    answers = [pair.answer.text for pair in pairs]
    parts = {
        "bank": list(map(words.tile, bank)),
        "across": across,
        "rows": [(prompts.tile(pair.prompt), pair.sign, pair.answer.text) for pair in pairs],
        "row_height": round(row, 1),
        "ruling": None
        if context.deck.has_amounts
        else ruling(context, _LINE, _letter_height(practice, answers, _LINE), answers),
    }
    if has_box:
        instruction = Markup(" ").join((instruction, context.voice.translate("task.from_the_box")))
    return Task(kind, instruction, parts)


def sort_into_families(practice: PracticeSets) -> Task | None:
    """Make a task of sorting words from a box under the names of their families."""
    context, count = practice.context, 3 if practice.level < 3 else 4
    families: dict[str, list[Subject]] = {}
    for book in practice.sets:
        members = [each for each in practice.subjects(book) if each.text]
        if len(members) >= 2 and len(families) < count:
            families[book[0].set_name] = practice.chance.sample(members, min(3, len(members)))
    if len(families) < 2:
        return None
    bank = [member for members in families.values() for member in members]
    practice.chance.shuffle(bank)
    width = WIDTH / len(families) - 4
    words = TileSetter(context, bank, width, 11, 15)
    names = TileSetter(context, map(Subject, families), width, 11, 15)
    if not (words.fits and names.fits):
        return None
    parts = {
        "bank": list(map(words.tile, bank)),
        "families": [
            (names.tile(Subject(name)), [words.tile(each._replace(picture="")) for each in members])
            for name, members in families.items()
        ],
    }
    return Task("sort", context.voice.translate("task.sort"), parts)
