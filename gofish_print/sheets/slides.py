"""The game for a whole class. A slide shows one idea, and the teacher's line carries the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.demonstration import asks_of_card, find_demonstration, turn_to_choose
from gofish_print.cards.deck import Card
from gofish_print.game.engine import Game
from gofish_print.game.log import TableState
from gofish_print.sheets.components.small_cards import sample_book
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.slide_parts.moves import (
    MOST_WORDS,
    Draft,
    MoveTeller,
    count_words,
    first_that_fits,
    question_bubble,
    reply_bubble,
)
from gofish_print.sheets.slide_parts.slide import LARGE, NOTHING, Rule, Slide, lines_across
from gofish_print.sheets.slide_parts.summary import reminders
from gofish_print.sheets.slide_parts.table_view import EM, Change, Viewer, sample
from gofish_print.text import instructions
from gofish_print.text.language import plain
from gofish_print.text.phrasebook import sentences

_LINES_BY_THEMSELVES = 12
_OLDEST_OF_THE_YOUNG = 2  # the level
_SAMPLE_HEIGHT = 76  # mm


class Pick(NamedTuple):
    """The outcome of picking one card and one player, and one question if there are several."""

    card: int
    target: int
    slide: Slide


def build(context: GameContext) -> Content:
    voice, setup, is_young = context.voice, context.setup, context.level <= _OLDEST_OF_THE_YOUNG
    teller = MoveTeller(context)
    goal = _goal(context, teller.age)
    tables = _tables(context, teller)
    choosing, picks = _your_turn(context)
    what_ifs = [Rule(*each) for each in instructions.what_ifs(voice)]
    notes = [Rule(NOTHING, voice.user_text(note)) for note in context.notes]
    slides = [
        goal,
        *tables,
        *choosing,
        *_in_words(context, "heading.what_if", [] if is_young else what_ifs),
        *_in_words(context, "heading.notes", notes),
        _summary(context, teller.untold, what_ifs if is_young else []),
    ]
    values = {
        "slides": slides,
        "picks": picks,
        "em": EM,
        "names": context.names,
        "direction": context.language.text_direction,
        "sample": sample(context, sample_book(context), _SAMPLE_HEIGHT),
        "suits": setup.suits_to_name,
        "credit": context.credit,
        "reminders": reminders(context, is_young),
    }
    return Content(values, pages=len(slides))


def _goal(context: GameContext, age: str) -> Slide:
    """Return the slide that shows a book. It says what one is, if that takes few words."""
    voice = context.voice
    title = voice.translate("title.document", edition=context.edition)
    goal, book = instructions.goal(voice), instructions.book(voice)
    lines = [
        *(
            Markup("{}<br> {}").format(goal, each)
            for each in (book, voice.translate("slides.book"))
        ),
        goal,
    ]
    suits = len(context.setup.suits_to_name)
    room = MOST_WORDS - count_words(title, context.credit or NOTHING) - suits
    note = sentences(
        book, voice.translate("turn.books"), voice.translate(f"slides.note.goal.{age}")
    )
    return Slide("goal", title, note, line=first_that_fits(lines, room))


def _tables(context: GameContext, teller: MoveTeller) -> list[Slide]:
    """Return the slides of one game: its deal, the first seat's usual moves, and its end."""
    game, shown = find_demonstration(context.setup, len(context.names), context.seed)
    drafts, asks = [_deal(context, game)], 0
    for place, moment in shown.items():
        drafts += teller.drafts(moment, is_later=place > asks)
        asks = place + 1
    played = {card for each in shown.values() for card in (each.move.held, *each.move.arrivals)}
    played.update(card for draft in drafts for card in draft.change.laid)
    return [
        *_with_views(context, drafts, played),
        *_with_views(context, [_end(context, game, len(game.moves) > asks)], set()),
    ]


def _with_views(context: GameContext, drafts: Sequence[Draft], played: set[Card]) -> list[Slide]:
    """Give these slides their tables, with every card the same size on all of them."""
    middle = max(draft.slide.height() for draft in drafts) + 2
    viewer = Viewer(context, [draft.change for draft in drafts], played, middle)
    slides = []
    for slide, change, held, asked in drafts:
        unread = (
            _unread_hand(context, change.after, asked) if held and not viewer.far_cards else None
        )
        view = viewer.view(change, held, asked)
        slides.append(replace(slide, view=view, note=sentences(slide.note, unread)))
    return slides


def _unread_hand(context: GameContext, table: TableState, seat: int | None) -> Markup | None:
    """Tell the teacher what a player holds, if it lies face up and the slide has no room for it."""
    voice = context.voice
    if not (seat and context.setup.rules.hands.are_open) or context.deck.is_wordless:
        return None
    cards = voice.listed(
        [voice.cards((card,)) for card in context.deck.in_order(table.hands[seat])]
    )
    return voice.translate("slides.holds", name=context.names[seat], cards=cards)


def _deal(context: GameContext, game: Game) -> Draft:
    """Return the slide of the deal, as it lies once any books from it are down."""
    voice, setup, names = context.voice, context.setup, context.names
    dealt = TableState(game.dealt, game.dealt_pond, ((),) * len(names), player=-1, winners=())
    ready = Game(setup, game.dealt, game.dealt_pond)
    varies = len(set(map(setup.hand_size, setup.players))) > 1
    key = "deal.each_for" if varies else "deal.each"
    each = voice.translate(key, count=setup.hand_size(len(names)), players=len(names))
    title = voice.translate("heading.setup")
    deal = voice.translate("setup.deal", sizes=each)
    said = [
        deal if setup.has_pond else voice.translate("setup.deal_all"),
        voice.translate("slides.open") if setup.rules.hands.are_open else None,
        voice.translate("setup.books") if any(game.dealt_books) else None,
    ]
    pond = voice.translate("slides.pond") if setup.has_pond else None
    lines = [sentences(said[0], pond, *said[1:]), sentences(*said), sentences(*said[:2])]
    line = first_that_fits(lines, MOST_WORDS - count_words(title))
    first = None if ready.winners else voice.translate("story.next", name=names[ready.player])
    note = sentences(
        *instructions.setting_up(voice),
        None if setup.rules.hands.are_open else voice.translate("slides.note.start", name=names[0]),
        context.teller.opening(ready, first),
    )
    slide = Slide("table", title, note, line=line)
    return Draft(slide, Change(dealt, ready.table()))


def _end(context: GameContext, game: Game, is_later: bool) -> Draft:
    voice, table = context.voice, game.table()
    title = sentences(
        voice.translate("slides.at_the_end") if is_later else None, voice.translate("heading.end")
    )
    winner, *others = game.winners
    score = voice.translate(
        "story.score", name=context.names[winner], count=len(table.books[winner])
    )
    has_most = context.setup.counts_books and not others
    line = sentences(score if has_most else None, context.teller.result(game.winners))
    note = sentences(instructions.ending(voice), voice.translate("slides.note.end"))
    return Draft(Slide("table", title, note, line=line), Change(table, table))


def _your_turn(context: GameContext) -> tuple[list[Slide], list[Pick]]:
    """Return the slide on which a child picks a card and a player, and the outcome of each pick."""
    voice = context.voice
    game = turn_to_choose(context.setup, len(context.names), context.seed)
    if not game:
        return [], []
    table, targets = game.table(), game.targets()
    slide = Slide(
        "choose",
        voice.translate("slides.your_turn"),
        voice.translate("slides.note.your_turn"),
        targets=tuple(targets),
    )
    drafts, keys = [Draft(slide, Change(table, table))], []
    for card, target in product(table.hands[0], targets):
        for moment in asks_of_card(game, card, target):
            bubbles = reply_bubble(context, moment), question_bubble(context, moment)
            outcome = Slide("table", NOTHING, NOTHING, bubbles=bubbles)
            drafts.append(Draft(outcome, Change(moment.before, moment.after), card, target))
            keys.append((context.deck.cards.index(card), target))
    choosing, *outcomes = _with_views(context, drafts, set(table.hands[0]))
    return [choosing], [Pick(*key, each) for key, each in zip(keys, outcomes, strict=True)]


def _in_words(context: GameContext, heading: str, rules: list[Rule]) -> Iterator[Slide]:
    """Share the rules among as many slides of words alone as they need."""
    pages: list[list[Rule]] = []
    room = 0
    for rule in rules:
        lines = 1 + sum(lines_across(plain(text), LARGE) for text in rule)
        if lines > room:
            pages.append([])
            room = _LINES_BY_THEMSELVES
        pages[-1].append(rule)
        room -= lines
    title, note = (context.voice.translate(key) for key in (heading, "slides.note.words"))
    return (Slide("words", title, note, rules=tuple(page)) for page in pages)


def _summary(context: GameContext, untold: dict[int, Markup], what_ifs: list[Rule]) -> Slide:
    """Return the slide to leave on the board. Its line has every rule that no other has given."""
    translate, titles = context.voice.translate, instructions.titles(context.voice)
    steps = (Markup("<b>{}</b> {}").format(titles[number], rule) for number, rule in untold.items())
    cases = [Markup("<b>{}</b> {}").format(*each) for each in what_ifs]
    heading = Markup("<b>{}</b>").format(translate("heading.what_if")) if cases else None
    lines = filter(None, [translate("slides.note.summary"), *steps, heading, *cases])
    return Slide("summary", translate("heading.turn"), Markup("<br> ").join(lines))
