"""Tasks in which a child only circles an answer, or crosses one out."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.cards.deck import Cards
from gofish_print.cards.kinds import PARTNER
from gofish_print.sheets.components.tiles import Subject
from gofish_print.sheets.paper import in_batches
from gofish_print.sheets.tasks.pairs import (
    Pair,
    are_counted,
    members,
    pairs,
    pictured_words,
    with_dots,
    words,
)
from gofish_print.sheets.tasks.pieces import GAP, choices, column, divider, framed, grid, row, tiles
from gofish_print.sheets.tasks.task import WIDTH, Piece, Practice, Task
from gofish_print.text.scripts import direction
from gofish_print.words.misspelling import near_misses, plain_first_letter, sound_alike
from gofish_print.words.picture_words import words_for

_WIDEST_CUE = 70  # mm
_LONGEST_TO_FIND = 20  # letters


class Question(NamedTuple):
    """What is shown, if anything, and the answers to choose from."""

    book: Cards
    cue: Subject | None
    right: Subject
    wrong: Sequence[Subject]


def listen(practice: Practice) -> Task | None:
    """Have a child hear a word and circle its picture."""
    taken = practice.take(pictured_words(practice))
    pool = [word.subject.by_picture for word in pictured_words(practice.with_all_sets)]
    questions = [
        _question(practice, word.book, word.subject.in_words, word.subject.by_picture, pool)
        for word in taken
    ]
    task = circling(practice, practice.translate("task.listen"), questions)
    return task and task._replace(is_plain_to_mark=True)


def choose(practice: Practice) -> Task | None:
    """Have a child circle what matches each card."""
    taken = practice.take(pairs(practice))
    used = [pair.book for pair in taken]
    # Another task may have the child write any word that is not of this one.
    is_worded = practice.level > 1 and any(sum(map(str.isalpha, p.answer.text)) > 1 for p in taken)
    spare = [
        pair
        for pair in pairs(practice if is_worded else practice.with_all_sets)
        if pair.book not in used
    ]
    if is_worded:
        spare = spare[: max(0, practice.choices + 1 - len(taken))]
        used += [pair.book for pair in spare]
    questions = []
    for pair in taken:
        pool = [each.answer for each in _rivals(practice, pair, [*taken, *spare])]
        cue = with_dots(practice, pair.prompt)
        questions.append(_question(practice, pair.book, cue, pair.answer, pool))
    usual = "task.choose.sums" if practice.deck.adds_up else "task.choose"
    instruction = practice.about_the_match("choose", usual)
    if practice.deck.repeats_cards:
        instruction = practice.translate("match.picture.choose")
    elif are_counted(practice, taken):
        instruction = practice.translate("task.choose.count")
    task = circling(practice, instruction, questions)
    return task and task._replace(used=used)


def _rivals(practice: Practice, pair: Pair, others: list[Pair]) -> list[Pair]:
    """Pick the pairs whose answers may be offered: of amounts, those too near to be guessed."""
    values = {each.book: amount.value for each in others if (amount := each.book[0].face.amount)}
    if practice.level == 1 or len(values) < len(others):
        return others
    by_distance = sorted(others, key=lambda each: abs(values[each.book] - values[pair.book]))
    return by_distance[: practice.choices + 1]


def spot_the_form(practice: Practice) -> Task | None:
    """Have a child pick a word's other form out from its near misses.

    It suits partners such as "think" and "thought", whose starts would tell them from other cards.
    """
    everything = list(pairs(practice.with_all_sets, is_for_writing=True))
    starts_alike = [pair.prompt.text[:1] == pair.answer.text[:1] for pair in everything]
    if practice.deck.match != PARTNER or 2 * sum(starts_alike) <= len(everything):
        return None
    found = ((p, _near_misses(practice, p.answer)) for p in pairs(practice, is_for_writing=True))
    questions = [
        _question(practice, pair.book, pair.prompt, pair.answer, misses)
        for pair, misses in practice.take(
            each for each in found if len(each[1]) >= practice.choices - 1
        )
    ]
    return circling(practice, practice.about_the_match("choose", "task.choose"), questions)


def circle_the_letter(practice: Practice) -> Task | None:
    """Have a child circle the letter that a picture's word starts with."""
    taken = practice.take(w for w in pictured_words(practice) if plain_first_letter(w.text))
    everything = pictured_words(practice.with_all_sets)
    letters = dict.fromkeys(filter(None, (plain_first_letter(word.text) for word in everything)))
    spoken = practice.context.voice.spoken.primary
    questions = []
    for word in taken:
        own = plain_first_letter(word.text)
        # A child may say "bunny" for the rabbit.
        names = (words_for(card.face.emoji, card.face.language or spoken) for card in word.book)
        fair = {own, *(name[0] for each in names for name in each)}
        others = [Subject(each) for each in letters if not any(sound_alike(each, f) for f in fair)]
        questions.append(
            _question(practice, word.book, word.subject.by_picture, Subject(own), others)
        )
    if 2 * len({question.right for question in questions}) <= len(questions):
        return None  # most of the words start alike
    return circling(practice, practice.translate("task.first_letter"), questions)


def find_the_word(practice: Practice) -> Task | None:
    """Have a child find a word again among others. Unless it is easier, they look much like it."""
    taken = practice.take(word for word in words(practice) if len(word.text) <= _LONGEST_TO_FIND)
    others = [word.subject.in_words for word in words(practice.with_all_sets)]
    questions = []
    for word in taken:
        own, pool = word.subject.in_words, others
        if practice.difficulty != "easier":
            likest = get_close_matches(
                own.text, [each.text for each in others], practice.choices, 0
            )
            pool = [each for each in others if each.text in likest]
        questions.append(_question(practice, word.book, own, own, pool))
    task = circling(practice, practice.translate("task.find"), questions)
    return task and task._replace(is_plain_to_mark=True)


def spot_the_spelling(practice: Practice) -> Task | None:
    """Have a child pick a word out from its near misses, with no model to go by."""
    found = ((word, _near_misses(practice, word.subject)) for word in words(practice))
    questions = [
        _question(practice, word.book, None, word.subject.in_words, misses)
        for word, misses in practice.take(
            each for each in found if len(each[1]) >= practice.choices - 1
        )
    ]
    return circling(practice, practice.translate("task.spot"), questions)


def _near_misses(practice: Practice, word: Subject) -> list[Subject]:
    own = {card.face.text.casefold() for card in practice.deck.cards}
    misses = (each for each in near_misses(word.text) if each.casefold() not in own)
    return [Subject(each, language=word.language) for each in misses][: practice.choices - 1]


def odd_one_out(practice: Practice) -> Task | None:
    """Have a child cross out the card in each row that belongs to another set."""
    deck, chance = practice.deck, practice.chance
    # Among glad, happy, sad and rich, either of two is the odd one.
    if deck.is_mixed or deck.repeats_cards or deck.wording in ("first-letter", "named-sound"):
        return None
    found = ((book, members(practice, book)) for book in practice.sets)
    if not (taken := practice.take(each for each in found if len(each[1]) > 1)):
        return None
    together, used = min(3, *(len(cards) for _, cards in taken)), [book for book, _ in taken]
    if deck.has_amounts and together < 3:  # the odd one could be told without working it out
        return None
    # An odd one from another row would give that row away.
    spare = [
        book for book in practice.all_sets[::-1] if book not in used and members(practice, book)
    ]
    questions = []
    for n, (book, cards) in enumerate(taken):
        others = members(practice, spare[n % len(spare)]) if spare else taken[n - 1][1]
        questions.append(
            Question(book, None, chance.choice(others), chance.sample(cards, together))
        )
    return circling(practice, practice.about_the_match("odd", "task.odd"), questions, "cross")


def _question(
    practice: Practice, book: Cards, cue: Subject | None, right: Subject, pool: Sequence[Subject]
) -> Question:
    """Pick as many wrong answers from the pool as the difficulty calls for."""
    others = list(dict.fromkeys(each for each in pool if each != right))
    wrong = practice.chance.sample(others, min(len(others), practice.choices - 1))
    return Question(book, cue, right, wrong)


def circling(
    practice: Practice, instruction: Markup, questions: Sequence[Question], mark: str = "ring"
) -> Task | None:
    """Set out questions with their choices. The right one takes every place by turns."""
    size = 1 + min((len(each.wrong) for each in questions), default=0)
    if size == 1:
        return None
    places = practice.chance.sample(
        [n % size for n in range(max(size, len(questions)))], len(questions)
    )
    options = [
        [*each.wrong[:place], each.right, *each.wrong[place : size - 1]]
        for each, place in zip(questions, places, strict=True)
    ]
    set_options = tiles(practice, [each for alike in options for each in alike])
    items = [
        choices(alike, place, mark)
        for alike, place in zip(in_batches(set_options, size), places, strict=True)
    ]
    cues = [each.cue for each in questions if each.cue]
    if cues:
        items = list(map(_with_its_cue, tiles(practice, cues, _WIDEST_CUE), items))
    read = [each.right for each in questions if each.right.text] or cues
    script = direction("".join(each.text for each in read))
    return Task(
        instruction,
        grid([framed(each) for each in items]),
        [each.book for each in questions],
        direction=script,
    )


def _with_its_cue(cue: Piece, options: Piece) -> Piece:
    """Put a cue before its choices, or above them if two such items then stand side by side."""
    is_narrow = max(cue.width, options.width) <= WIDTH / 2 - 2 * GAP
    is_too_wide = row(cue, options).width > WIDTH - GAP
    is_a_picture = bool(cue.values["it"].picture)
    return (
        column(cue, options)
        if is_too_wide or (is_narrow and is_a_picture)
        else row(cue, divider(options.height), options)
    )
