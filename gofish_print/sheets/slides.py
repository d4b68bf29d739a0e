"""The game for a whole class: one real game, a step to a slide."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.demonstration import asks_of_card, find_demonstration, open_turn
from gofish_print.game.engine import Game
from gofish_print.game.flow import Step
from gofish_print.game.log import Moment, TableState
from gofish_print.sheets.components.example import talk
from gofish_print.sheets.components.small_cards import sample_book
from gofish_print.sheets.components.turn_chart import chart_boxes
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.slide_parts.beats import Beat, Topic, beats
from gofish_print.sheets.slide_parts.slide import LARGE, NOTHING, Rule, Slide, lines_across
from gofish_print.sheets.slide_parts.table_view import EM, TableView, Viewer
from gofish_print.text import instructions
from gofish_print.text.language import plain
from gofish_print.text.phrasebook import sentences

_LINES_BY_THEMSELVES = 12


class Pick(NamedTuple):
    """The outcome of picking one card and one player, and one question if there are several."""

    card: int
    target: int
    slide: Slide


class Presenter:
    """A maker of the slides, in order. Each rule is given once, where it first comes up."""

    def __init__(self, context: GameContext) -> None:
        self.context, self.voice, self.translate = context, context.voice, context.voice.translate
        self.demonstration = find_demonstration(context.setup, len(context.names), context.seed)
        self.open_turn = open_turn(self.demonstration)
        game, moments = self.demonstration.game, self.demonstration.shown.values()
        hands = [moment.before.hands[0] + moment.move.gained for moment in moments]
        self.viewer = Viewer(context, [game.dealt[0], *hands])
        titles, cases = instructions.titles(self.voice), instructions.what_ifs_by_case(self.voice)
        self.rules: dict[Topic, Rule] = {
            **{n: Rule(n, titles[n], text) for n, text in instructions.turn(self.voice).items()},
            **{case: Rule(None, *answered) for case, answered in cases.items()},
        }
        self.untold = dict(self.rules)
        self.boxes = chart_boxes(context).values()
        self.age = "young" if context.age_group.oldest else "old"

    def slides(self) -> Iterator[Slide]:
        translate, game = self.translate, self.demonstration.game
        title = translate("title.document", edition=self.context.edition)
        yield Slide("goal", title, translate(f"slides.note.goal.{self.age}"))
        yield from self._setting_up(game)
        asks = 0
        for place, moment in self.demonstration.shown.items():
            yield from self._move(moment, skips=place > asks)
            asks = place + 1
        yield from self._ending(game, skips=len(game.moves) > asks)
        untold = self.untold.values()
        yield from self._in_words(
            translate("heading.turn"), [each for each in untold if each.number]
        )
        yield from self._in_words(translate("heading.what_if"), [e for e in untold if not e.number])
        notes = [Rule(None, NOTHING, self.voice.user_text(note)) for note in self.context.notes]
        yield from self._in_words(translate("heading.notes"), notes)
        if self.open_turn:
            table = self.open_turn.table()
            slide = Slide(
                "choose", translate("slides.your_turn"), translate("slides.note.your_turn")
            )
            story = translate("slides.go_back", name=self.context.names[0])
            yield replace(slide, view=self.viewer.view(table, table), story=story)
        yield Slide("summary", translate("heading.turn"), translate("slides.note.summary"))

    def _setting_up(self, game: Game) -> Iterator[Slide]:
        """Yield the slides that show the deal and the start of the game."""
        translate, names = self.translate, self.context.names
        *dealing, hands, starting = instructions.setting_up(self.voice)
        dealt = TableState(game.dealt, game.dealt_pond, ((),) * len(names), player=-1, winners=())
        ready = Game(game.setup, game.dealt, game.dealt_pond)
        view, rule = self.viewer.view(dealt, dealt), sentences(hands, starting)
        more = view.near.hand.more
        key = translate("label.more_key", count=more) if more else NOTHING
        slide = Slide(
            "table", translate("heading.setup"), translate("slides.note.deal"), view=view, story=key
        )
        whole = replace(slide, rule=sentences(*dealing, rule))
        if ready.table().hands == dealt.hands and whole.lines() <= self.viewer.lines:
            view = self.viewer.view(ready.table(), dealt)  # no card moves, so one slide will do
            note = sentences(slide.note, translate("slides.note.start", name=names[0]))
            yield replace(whole, view=view, note=note)
            return
        yield from self._fitted(replace(slide, rule=sentences(*dealing)))

        view = self.viewer.view(ready.table(), dealt)
        if view.near.hand.more:  # the hand matters more than the books that were dealt
            view = self.viewer.view(ready.table(), ready.table())
        first = None if ready.winners else translate("story.next", name=names[ready.player])
        story = self.context.teller.opening(ready, first)
        slide = Slide(
            "table", translate("slides.start"), translate("slides.note.start", name=names[0])
        )
        yield from self._fitted(replace(slide, view=view, story=story, rule=rule))

    def _move(self, moment: Moment, skips: bool) -> Iterator[Slide]:
        """Yield a slide that asks what happens next, and then one for each beat that is new."""
        translate, move, said = self.translate, moment.move, talk(self.context, moment)
        known, *new = self._grouped(beats(self.context, moment))
        asking, replying = said._replace(reply=NOTHING), said._replace(question=NOTHING)
        ask, later = (
            self.context.flow.numbers[Step.ASK],
            translate("slides.later") if skips else NOTHING,
        )
        table = known[-1].table if known else moment.before
        view = self.viewer.view(table, moment.before, move.held, move.target)
        if is_first := ask in self.untold:
            note = translate(f"slides.note.ask.{self.age}", name=said.asker)
            first = replace(self._telling(ask, note), view=view, talk=asking, story=later)
            first = replace(first, prompt=self._question(ask))
            told = replace(first, story=sentences(later, self._open_hand(view, moment)))
            yield from self._fitted(told if told.lines() <= self.viewer.lines else first)
        else:
            title = sentences(later, translate("slides.what_next"))
            note = translate("slides.note.predict", answer=_story(new[0]))
            yield from self._fitted(Slide("table", title, note, None, view, said, _story(known)))
        for group, following in pairwise([*new, []]):
            slide = self._telling(group[0].topic, translate(f"slides.note.step.{self.age}"))
            question = self._question(group[0].topic) if following else NOTHING
            if following:
                note = translate("slides.note.predict", answer=_story(following))
                slide = replace(slide, note=note, prompt=question or translate("slides.what_next"))
            view = self.viewer.view(group[-1].table, table, move.held if question else None)
            heard = replying if is_first else asking if question else None
            yield from self._fitted(replace(slide, view=view, talk=heard, story=_story(group)))
            table, is_first = group[-1].table, False

    def _open_hand(self, view: TableView, moment: Moment) -> Markup | None:
        """Say what the player asked holds, if it lies face up and the slide cannot show it all."""
        seat, context = view.far[moment.move.target - 1], self.context
        is_unread = context.setup.rules.hands.are_open and len(seat.hand.cards) < seat.hand_size
        if not is_unread or context.deck.is_wordless:
            return None
        hand = context.deck.in_order(moment.before.hands[seat.number])
        cards = self.voice.listed([self.voice.cards((card,)) for card in hand])
        return self.translate("slides.holds", name=seat.name, cards=cards)

    def _grouped(self, all_beats: list[Beat]) -> list[list[Beat]]:
        """Group the beats: those before the first new one, then each new one and its followers."""
        topics = [beat.topic for beat in all_beats]
        starts = [topics.index(topic) for topic in dict.fromkeys(topics) if topic in self.untold]
        starts = starts or [0]
        return [all_beats[a:b] for a, b in zip([0, *starts], [*starts, None], strict=True)]

    def _telling(self, topic: Topic, note: Markup) -> Slide:
        """Return a slide that gives the rule on this topic, and count that rule as told."""
        self.untold.pop(topic, None)
        number, title, text = self.rules[topic]
        if not number:  # in some languages the heading and its question both have the dots
            title = sentences(self.translate("heading.what_if"), title.lstrip("… \xa0"))
        elif number == self.context.flow.numbers.get(Step.SHOW):  # no arrow says how it came about
            text = sentences(self.translate("slides.lucky"), text)
        return Slide("table", title, note, number, rule=text)

    def _question(self, topic: Topic) -> Markup:
        """Return the question at the foot of the step's box in the chart, if it has one."""
        return next((box.question for box in self.boxes if box.number == topic), None) or NOTHING

    def _ending(self, game: Game, skips: bool) -> Iterator[Slide]:
        translate, table = self.translate, game.table()
        title = sentences(
            translate("slides.at_the_end") if skips else None, translate("heading.end")
        )
        slide = Slide(
            "table", title, translate("slides.note.end"), view=self.viewer.view(table, table)
        )
        story = sentences(translate("story.over"), self.context.teller.result(game.winners))
        yield from self._fitted(replace(slide, story=story, rule=instructions.ending(self.voice)))

    def _fitted(self, slide: Slide) -> Iterator[Slide]:
        """Yield the slide, then further slides for words that do not fit the table's middle."""
        room, moved = self.viewer.lines, []
        if slide.lines() > room and slide.rule:
            slide, moved = replace(slide, rule=NOTHING), [slide.rule]
        if slide.lines() > room and slide.story:
            slide, moved = replace(slide, story=NOTHING), [slide.story, *moved]
        yield slide
        for more in self._in_words(slide.title, [Rule(None, NOTHING, text) for text in moved]):
            yield replace(more, number=slide.number)

    def _in_words(self, title: Markup, rules: list[Rule]) -> Iterator[Slide]:
        """Share the rules among as many slides of words alone as they need."""
        pages: list[list[Rule]] = []
        room = 0
        for rule in rules:
            lines = 1 + sum(lines_across(plain(text), LARGE) for text in (rule.title, rule.text))
            if lines > room:
                pages.append([])
                room = _LINES_BY_THEMSELVES
            pages[-1].append(rule)
            room -= lines
        note = self.translate("slides.note.words")
        return (Slide("words", title, note, rules=tuple(page)) for page in pages)

    def choices(self) -> Iterator[Pick]:
        """Yield the outcome of each card on the "Your turn" slide, for each player to be asked."""
        if not (game := self.open_turn):
            return
        hand = self.viewer.view(game.table(), game.table()).near.hand
        for shown, target in product(hand.cards, game.targets()):
            for moment in asks_of_card(game, shown.card, target):
                view = self.viewer.view(moment.after, moment.before, shown.card, target)
                said, story = talk(self.context, moment), _story(beats(self.context, moment))
                slide = Slide("table", NOTHING, NOTHING, view=view, talk=said, story=story)
                yield Pick(shown.number, target, slide)


def _story(told: list[Beat]) -> Markup:
    return sentences(*(beat.story for beat in told))


def build(context: GameContext) -> Content:
    presenter, voice = Presenter(context), context.voice
    slides = list(presenter.slides())
    book = sentences(instructions.book(voice), voice.translate("turn.books"))
    suits = context.setup.suits_to_name
    lines = (
        1 + lines_across(plain(book)) + bool(suits) + lines_across(plain(context.credit or NOTHING))
    )
    values = {
        "slides": slides,
        "em": EM,
        "viewer": presenter.viewer,
        "choices": presenter.choices,  # only a screen asks for them
        "targets": presenter.open_turn.targets() if presenter.open_turn else [],
        "goal": instructions.goal(voice),
        "book": book,
        "suits": suits,
        "sample": presenter.viewer.sample(sample_book(context), min(9, 13.5 - 1.25 * lines) * EM),
        "credit": context.credit,
        "briefs": instructions.briefs(voice),
        "emblems": {box.number: box.emblem for box in presenter.boxes},
    }
    return Content(values, pages=len(slides))
