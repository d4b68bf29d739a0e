"""Worksheet questions. Each prints all that its one right answer depends on."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.chances import at_least_one
from gofish_print.analysis.players import guess
from gofish_print.analysis.puzzles import Puzzles
from gofish_print.cards.deck import Card, Cards, books_in
from gofish_print.cards.maths import sign_between
from gofish_print.game.engine import Game
from gofish_print.sheets.components.small_cards import Group, SmallCard, small_card
from gofish_print.sheets.context import GameContext
from gofish_print.text.language import Value
from gofish_print.text.phrasebook import sentences
from gofish_print.text.story import Storyteller


class Choice(NamedTuple):
    text: Markup | str = ""
    cards: Sequence[SmallCard] = ()

    @property
    def width(self) -> float:
        return sum(card.width for card in self.cards)


class Score(NamedTuple):
    name: str
    books: int
    note: Markup | None


class Question(NamedTuple):
    prompt: Markup
    right: Choice
    wrong: Sequence[Choice]
    why: Markup
    given: Markup | None = None
    groups: Sequence[Group] = ()
    scores: Sequence[Score] = ()

    @property
    def has_distinct_choices(self) -> bool:
        choices = [self.right, *self.wrong]
        return all(choices.count(choice) == 1 for choice in choices)


class QuestionWriter:
    """Each public method yields questions of one kind, or none if these rules allow none."""

    def __init__(self, context: GameContext, puzzles: Puzzles) -> None:
        self.context, self.voice, self.say = context, context.voice, context.voice.say
        self.puzzles, self.chance = puzzles, puzzles.chance
        self.names = context.names

    def _sorted(self, cards: Sequence[Card]) -> list[SmallCard]:
        return [small_card(self.context, card) for card in self.context.deck.in_order(cards)]

    def _hand(self, game: Game, seat: int) -> Group:
        label = self.say("label.hand", name=self.names[seat])
        return Group("hand", label, self._sorted(game.hands[seat]))

    def _loose(self, label: Markup, cards: Sequence[Card]) -> Group:
        return Group("loose", label, [small_card(self.context, card) for card in cards])

    def _named(self, right: int, seats: int) -> tuple[Choice, list[Choice]]:
        wrong = [Choice(self.names[seat]) for seat in range(seats) if seat != right]
        return Choice(self.names[right]), wrong

    def _asked_for(self, want: str) -> list[SmallCard]:
        """The card itself, where its name alone would not tell which family it belongs to."""
        setup = self.context.setup
        needs_showing = setup.deck.kind == "families" and setup.ask.names_one_card
        return [small_card(self.context, setup.wanted(want))] if needs_showing else []

    def _sum_of(self, pair: Cards) -> Markup | None:
        return (
            self.say("story.sum", sum=self.voice.equation(pair))
            if self.context.deck.total
            else None
        )

    def _alike(self, want: str) -> list[str]:
        """The asks that sound the same: "the other red 7" is either of two cards."""
        return self.context.setup.ask.sounding_alike(self.context.deck, want)

    def _may_ask(self, game: Game, want: str) -> bool:
        return any(each in game.wants() for each in self._alike(want))

    def _in_writing(self, want: str) -> Value:
        """For a sentence about an ask, which must say a card's family since nobody shows it."""
        what, card = self.voice.want(want), self.context.setup.wanted(want)
        if not self._asked_for(want) or card.is_in_two_families:  # then its name says it already
            return what
        return self.voice.phrase("card.in_family", what=what, family=self.voice.written(card.rank))

    def _asking(self, player: int, target: int, want: str) -> dict[str, Value]:
        what = self.voice.want(want)
        return {"name": self.names[player], "target": self.names[target], "what": what}

    def match(self) -> Iterator[Question]:
        for cards in self.puzzles.heaps(3):
            card, book = cards[0], next(book for book in books_in(cards) if cards[0] in book)
            partner = next(other for other in book if other is not card)
            strangers = {
                other.key: other
                for other in cards
                if other.key not in (card.key, card.seeks) and not sign_between(card, other)
            }
            if len(strangers) >= 2:
                right, *wrong = (
                    Choice(cards=[small_card(self.context, c)])
                    for c in (partner, *strangers.values())
                )
                groups = [self._loose(Markup(), [card])]
                yield Question(
                    self.say("quiz.match"),
                    right,
                    wrong[:2],
                    sentences(self.say("quiz.match.why"), self._sum_of(book)),
                    groups=groups,
                )

    def count(self) -> Iterator[Question]:
        size = self.context.deck.book_size
        for cards in self.puzzles.heaps(4 if size == 2 else 2):
            hand = cards[: self.chance.randint(size + 2, max(size + 3, 8 - size // 2))]
            if books := len(books_in(hand)):
                yield Question(
                    self.say("quiz.count"),
                    Choice(str(books)),
                    [Choice(str(books + 1)), Choice(str(books - 1))],
                    self.say("quiz.count.why", count=books),
                    groups=[self._loose(Markup(), hand)],
                )

    def winner(self) -> Iterator[Question]:
        first_out = not self.context.setup.counts_books
        for game in self.puzzles.finished_games():
            if len(game.winners) > 1 or (first_out and sum(not h for h in game.hands) > 1):
                continue
            (winner,) = game.winners
            scores = [
                Score(
                    name, len(books), self.say("quiz.left", count=len(hand)) if first_out else None
                )
                for name, books, hand in zip(self.names, game.books, game.hands, strict=False)
            ]
            why = "quiz.winner.out" if first_out else "quiz.winner.most"
            yield Question(
                self.say("quiz.winner"),
                *self._named(winner, len(scores)),
                self.say(why, name=self.names[winner]),
                given=self.say("quiz.winner.given"),
                scores=scores,
            )

    def may_ask(self) -> Iterator[Question]:
        for game in self.puzzles.positions():
            illegal = [want for want in game.setup.askable if not self._may_ask(game, want)]
            if len(illegal) >= 2:
                want = self.chance.choice(game.wants())
                right, *wrong = (
                    Choice(self.context.speech.question(w), self._asked_for(w))
                    for w in (want, *self.chance.sample(illegal, 2))
                )
                key = game.setup.wanted(want).key
                held = next(card for card in game.hands[0] if card.seeks == key)
                why = self.say("quiz.may_ask.why", name=self.names[0], card=self.voice.card(held))
                yield Question(
                    self.say("quiz.may_ask", name=self.names[0]),
                    right,
                    wrong,
                    sentences(why, self._sum_of((held, game.setup.wanted(want)))),
                    groups=[self._hand(game, 0)],
                )

    def _open_ask(
        self, wanted: Callable[[Game], bool] = lambda game: True
    ) -> Iterator[tuple[Game, Game]]:
        """A position, and the same after an ask that empties neither hand nor pond."""
        for before in self.puzzles.positions():
            after = before.fork()
            moment = after.watch(*guess(after, self.chance))
            move = moment.move
            both_hold_cards = moment.hand and len(before.hands[move.target]) > len(move.got)
            calm = both_hold_cards and len(before.pond) != 1
            if calm and not after.winners and wanted(after):
                yield before, after

    def _pictured_ask(self, before: Game, after: Game) -> tuple[Markup, list[Group], Markup]:
        move = after.moves[-1]
        groups = [self._hand(before, 0), self._hand(before, move.target)]
        if before.pond:
            groups.append(self._loose(self.say("label.pond_top"), [before.pond[0]]))
        teller = Storyteller(self.voice, self.names)
        why = sentences(
            *(line.text for line in teller.move(move, (), after.player, drawing_up=False))
        )
        return self.say("quiz.asks", **self._asking(0, move.target, move.want)), groups, why

    def happens(self) -> Iterator[Question]:
        for before, after in self._open_ask():
            move = after.moves[-1]
            given, groups, why = self._pictured_ask(before, after)
            target = self.names[move.target]
            replies = [Choice(self.say("quiz.says_fish", name=target))] + [
                Choice(self.say("quiz.gives", name=target, cards=self.voice.some(count)))
                for count in range(1, max(len(move.got), 2) + 1)
            ]
            right = replies.pop(len(move.got))
            yield Question(self.say("quiz.happens"), right, replies[:2], why, given, groups)

    def whose_go(self) -> Iterator[Question]:
        lucky = self.context.setup.has_lucky_fish and self.chance.random() < 0.4
        for before, after in self._open_ask(lambda game: game.moves[-1].lucky == lucky):
            given, groups, why = self._pictured_ask(before, after)
            seats = len(before.hands)
            order = self.say("quiz.order", names=self.voice.listed(self.names[:seats]))
            choices = self._named(after.player, seats)
            yield Question(
                self.say("quiz.whose_go"), *choices, why, sentences(order, given), groups
            )

    def foul(self) -> Iterator[Question]:
        """Three separate moves: asks, which need the card, and denials, which need its lack."""
        positions = self.puzzles.positions()
        for games in zip(positions, positions, positions, strict=False):
            moves = [self._judged(game, fair=n > 0) for n, game in enumerate(games)]
            if all(moves):
                (right, why), *wrong = filter(None, moves)
                yield Question(self.say("quiz.foul"), right, [choice for choice, _ in wrong], why)

    def _judged(self, game: Game, fair: bool) -> tuple[Choice, Markup] | None:
        hand, name = game.hands[0], self.chance.choice(self.names[: self.puzzles.seats])
        kind = self.chance.choice(("asks", "denies"))

        def is_fair(want: str) -> bool:
            if kind == "asks":
                return self._may_ask(game, want)
            answers = (card for each in self._alike(want) for card in game.setup.askable[each])
            return not any(card in hand for card in answers)

        wants = [want for want in game.setup.askable if is_fair(want) == fair]
        if not wants:
            return None
        want = self.chance.choice(wants)
        text = self.say(f"quiz.foul.{kind}", name=name, what=self._in_writing(want))
        return Choice(text, self._sorted(hand)), self.say(f"quiz.foul.{kind}.why", name=name)

    def whom(self) -> Iterator[Question]:
        """The third player has heard the other two miss, and can use one of their asks."""
        setup = self.context.setup
        if self.puzzles.seats < 3 or setup.has_open_hands or setup.asks_left:
            return
        for game in self.puzzles.positions():
            moves = [game.ask(*guess(game, self.chance)) for _ in range(2) if not game.winners]
            if [m.player for m in moves] != [0, 1] or any(m.got for m in moves):
                continue
            if any(event.books for move in moves for event in move.events):
                continue
            held = [game.setup.wanted(move.want).seeks for move in moves]
            useful = [seat for seat in (0, 1) if any(c.seeks == held[seat] for c in game.hands[2])]
            # Where rows share a face, a card of the right rank may still be of the wrong sort.
            plain = all(c.part == c.key for key in held for c in game.setup.deck.by_key[key])
            if (
                plain
                and len(useful) == 1
                and moves[useful[0]].target
                != 2  # a "no" of their own could place the card elsewhere
                and not moves[1].lucky
                and not game.winners
            ):
                (seat,) = useful
                heard = (
                    self.say(
                        "quiz.heard",
                        **self._asking(*move[:3]) | {"what": self._in_writing(move.want)},
                    )
                    for move in moves
                )
                yield Question(
                    self.say("quiz.whom", name=self.names[2]),
                    *self._named(seat, 2),
                    self.say(
                        "quiz.whom.why",
                        name=self.names[seat],
                        what=self._in_writing(moves[seat].want),
                    ),
                    sentences(*heard, self.say("quiz.none_laid")),
                    [self._hand(game, 2)],
                )

    def _fractions(self, right: Fraction, *near: Fraction) -> tuple[Choice, list[Choice]]:
        wrong = dict.fromkeys(f for f in (*near, right / 2, right / 3) if f != right and 0 < f < 1)
        return Choice(str(right)), [Choice(str(fraction)) for fraction in wrong][:3]

    def draw_chance(self) -> Iterator[Question]:
        many_faces = self.context.deck.kind == "matches"
        prompt = "quiz.draw_chance.or_match" if many_faces else "quiz.draw_chance"
        for cards in self.puzzles.heaps(4) if self.context.setup.has_pond else ():
            pond = cards[: self.chance.randint(4, 7)]
            wanted, size = self.chance.choice(pond), len(pond)
            matches = sum(card.rank == wanted.rank for card in pond)
            if matches < size:
                chance = Fraction(matches, size)
                yield Question(
                    self.say(prompt, card=self.voice.one_like(wanted)),
                    *self._fractions(chance, Fraction(matches, size - matches), 1 - chance),
                    self.say("quiz.draw_chance.why", count=matches, size=size),
                    self.say("quiz.draw_chance.given"),
                    [self._loose(self.say("label.pond"), pond)],
                )

    def deal_chance(self) -> Iterator[Question]:
        if self.context.setup.has_open_hands:
            return
        for game in self.puzzles.deals():
            if game.winners or game.player != 0 or any(event.cards for event in game.opening):
                continue
            mine, theirs = game.dealt[0], len(game.dealt[1])
            unseen = len(game.setup.deck.cards) - len(mine)
            want = self.chance.choice(game.wants())
            lacking: Cards = tuple(card for card in game.setup.askable[want] if card not in mine)
            if 0 < len(lacking) <= 2 and (chance := at_least_one(len(lacking), unseen, theirs)) < 1:
                none = " × ".join(
                    f"{unseen - theirs - n}/{unseen - n}" for n in range(len(lacking))
                )
                name, target = self.names[:2]
                yield Question(
                    self.say("quiz.deal_chance", name=name, target=target),
                    *self._fractions(chance, Fraction(len(lacking), unseen), 1 - chance),
                    self.say("quiz.deal_chance.why", none=none),
                    self.say(
                        "quiz.deal_chance.given",
                        name=name,
                        target=target,
                        unseen=unseen,
                        count=theirs,
                    ),
                    [self._loose(self.say("label.needed", name=name), lacking)],
                )
