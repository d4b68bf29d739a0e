"""The task on the teacher's own question, and on its answers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gofish_print.cards.deck import Cards
from gofish_print.drawing import icons
from gofish_print.sheets.components.tiles import Subject, subject_of
from gofish_print.sheets.tasks import blanks
from gofish_print.sheets.tasks.pairs import is_drawn_only_once, teaches_words, word_of
from gofish_print.sheets.tasks.pieces import (
    GAP,
    boxed,
    choices,
    column,
    divider,
    grid,
    row,
    tiles,
    word_box,
)
from gofish_print.sheets.tasks.task import WIDTH, Piece, Practice, Task
from gofish_print.text.articles import names_one_thing
from gofish_print.text.language import plain
from gofish_print.text.scripts import direction, without_isolates

_WIDEST_CUE, _SIGN = 40, 8  # mm
_END_OF_AN_ANSWER = re.compile(
    r"(?<=[.!?؟])(?<! [A-Z][a-z]\.)(?<! [A-Z][a-z]{2}\.)(?<! [A-Z][a-z]{3}\.) |(?<=[。！？])"
)
_GAP_IN_A_MODEL = "…"


class Exchange(NamedTuple):
    """What a card shows, the question that is asked about it, and the two replies."""

    book: Cards
    cue: Subject
    word: str  # as it stands in the question
    question: str
    start: str  # the part of the question before that word
    replies: tuple[str, str]  # yes, then no


def ask_and_answer(practice: Practice) -> Task | None:
    """Have a child write the teacher's question about each card, and its answer.

    An easier page prints the start of the question, and has the answer circled. Only a harder one
    leaves the words for its pictures to memory, from level 3.
    """
    width = int(WIDTH - _WIDEST_CUE - 2 * GAP - 1)
    taken = practice.take(
        each
        for each in _exchanges(practice)
        if all(
            blanks.can_be_written(practice, text, width - _SIGN - GAP)
            for text in (each.question, *each.replies)
        )
    )
    if not taken:
        return None
    cues = tiles(practice, [each.cue for each in taken], _WIDEST_CUE)
    width = int(WIDTH - cues[0].width - 2 * GAP - 1)
    answers = practice.chance.sample([n % 2 for n in range(len(taken))], len(taken))
    items = [
        row(cue, column(_question(practice, each, width), _reply(practice, each, answer, width)))
        for cue, each, answer in zip(cues, taken, answers, strict=True)
    ]
    rows = [_models(practice), *grid(items)]
    has_a_plural = any(is_drawn_only_once(practice, each.book) for each in taken)
    is_from_memory = practice.difficulty == "harder" and practice.level > 2 and not has_a_plural
    if (
        not is_from_memory
        and not any(each.cue.text == each.word for each in taken)
        and taken[0].cue.picture
    ):
        rows.insert(1, word_box(practice, [Subject(each.word) for each in taken]))
    instruction = practice.translate(
        f"task.ask.{'circle' if practice.difficulty == 'easier' else 'write'}"
    )
    return Task(
        instruction, rows, [each.book for each in taken], direction=direction(taken[0].question)
    )


def _exchanges(practice: Practice) -> Iterator[Exchange]:
    """Yield the question and the replies for each set. Its cue is a picture if it has one."""
    context, deck = practice.context, practice.deck
    if "ask" not in deck.dialogue:
        return
    books = list(filter(deck.mistakable.isdisjoint, practice.sets))
    # A plural such as "scissors" may not suit the question, and so comes last.
    for book in sorted(books, key=lambda book: not names_one_thing(book[0].face.spoken)):
        held = (
            book[0]
            if deck.has_families
            else next((c for c in book if c.asks_with not in (None, c.face)), book[0])
        )
        want = context.setup.ask.want_for(
            held if deck.has_families else next(c for c in book if c is not held)
        )
        face = context.voice.face_named(want, held)
        if not face or not (face.text or face.depicts):
            continue
        cue = (
            word_of(context, book).subject if teaches_words(context) else subject_of(context, held)
        )
        question, yes, no = (
            _as_text(context.speech.line(each, want, held)) for each in ("ask", "yes", "go_fish")
        )
        replies = _short_answer(yes), _short_answer(no)
        word, after = (
            _as_text(context.voice.word_for_gap(face)),
            deck.dialogue["ask"].partition("…")[2],
        )
        start = question.removesuffix(after).removesuffix(word)
        yield Exchange(
            book, cue.by_picture, word, question, start if start != question else "", replies
        )


def _short_answer(reply: str) -> str:
    """Leave out what only the game needs, such as the "Here you are." of "Yes, I do. Here you are."

    A full stop after a word with a capital may be that of "Mr.", and so ends nothing.
    """
    return _END_OF_AN_ANSWER.split(reply)[0]


def _as_text(html: str) -> str:
    return without_isolates(plain(html))


def _question(practice: Practice, exchange: Exchange, width: int) -> Piece:
    """Return lines for the question. On an easier page they hold its start, to go on from."""
    start = exchange.start if practice.difficulty == "easier" else ""
    if exchange.cue.text == exchange.word:  # then the rest would only be copied
        start = "".join(start.partition(" ")[:2]) if " " in start.strip() else ""
    return blanks.lines_to_finish(practice, start, exchange.question, width)


def _reply(practice: Practice, exchange: Exchange, answer: int, width: int) -> Piece:
    """Return the sign for yes or no, with the replies to circle or a line to write one on."""
    name = ("yes", "no")[answer]
    values = {"uri": icons.sign(name, practice.context.palette), "name": name}
    sign, rest = Piece("sign", _SIGN, _SIGN, values), width - _SIGN - GAP
    if practice.difficulty == "easier":
        options = choices(
            tiles(practice, list(map(Subject, exchange.replies)), rest / 2 - 3 * GAP), answer
        )
        # Without the divider, the sign would seem to mark the first reply.
        return row(sign, divider(options.height), options._replace(width=rest - GAP - 1))
    return row(sign, blanks.lines_for(practice, exchange.replies, rest)[answer])


def _models(practice: Practice) -> Piece:
    """Return a box with the question and the two replies."""
    ask, yes, no = (
        _as_text(practice.context.speech.line_about(each, _GAP_IN_A_MODEL))
        for each in ("ask", "yes", "go_fish")
    )
    texts = [ask, _short_answer(yes), _short_answer(no)]
    models = (
        tiles(practice, [Subject(text)], WIDTH / 2 if text == ask else _WIDEST_CUE)[0]
        for text in texts
    )
    return boxed(row(*(each._replace(width=each.width + GAP) for each in models)))
