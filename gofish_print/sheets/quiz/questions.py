"""Worksheet questions. Each prints all that its one right answer depends on."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.puzzles import Puzzles
from gofish_print.analysis.staging import Outcome
from gofish_print.cards.deck import Card, Cards, books_in, sign_between
from gofish_print.game.engine import Game
from gofish_print.game.log import Move
from gofish_print.sheets.components.small_cards import CardGroup, SmallCard, small_card
from gofish_print.sheets.context import GameContext
from gofish_print.text import instructions
from gofish_print.text.language import Value
from gofish_print.text.phrasebook import sentences

_MOST_WRONG = 3


class Alternative(NamedTuple):
    """One of the answers to choose from, in words, in cards or in both."""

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
    right: Alternative
    wrong: Sequence[Alternative]
    why: Markup
    given: Markup | None = None
    groups: Sequence[CardGroup] = ()
    scores: Sequence[Score] = ()
    games: Sequence[Game] = ()  # whose positions it shows

    @property
    def has_distinct_choices(self) -> bool:
        choices = [self.right, *self.wrong]
        return all(choices.count(choice) == 1 for choice in choices)


class QuestionWriter:
    """A writer of the worksheet's questions.

    Each public method yields questions of one kind, or none if these rules allow none.
    """

    def __init__(self, context: GameContext, puzzles: Puzzles) -> None:
        self.context, self.voice, self.translate = context, context.voice, context.voice.translate
        self.puzzles, self.chance = puzzles, puzzles.chance
        self.names = context.names

    def _sorted(self, cards: Sequence[Card]) -> list[SmallCard]:
        return [small_card(self.context, card) for card in self.context.deck.in_order(cards)]

    def _hand(self, game: Game, seat: int) -> CardGroup:
        label = self.translate("label.hand", name=self.names[seat])
        return CardGroup("hand", label, self._sorted(game.hands[seat]))

    def _loose(self, label: Markup, cards: Sequence[Card]) -> CardGroup:
        return CardGroup("loose", label, [small_card(self.context, card) for card in cards])

    def _named(self, right: int, seats: Iterable[int]) -> tuple[Alternative, list[Alternative]]:
        """Return the name of the right seat, and the names of other seats as wrong answers."""
        wrong = [Alternative(self.names[seat]) for seat in dict.fromkeys(seats) if seat != right]
        return Alternative(self.names[right]), wrong[:_MOST_WRONG]

    def _pond_note(self, game: Game) -> Markup | None:
        """Return a note that the pond is empty, if it is.

        An empty pond changes how many cards are held, whom to ask and what a miss brings.
        """
        is_empty = game.setup.has_pond and not game.pond
        return self.translate("label.pond_count", count=0) if is_empty else None

    def _asked_for(self, want: str) -> list[SmallCard]:
        """Return the card asked for, where its name alone would not tell its family, or none."""
        setup = self.context.setup
        needs_showing = setup.deck.has_families and setup.ask.names_one_card
        return [small_card(self.context, setup.wanted(want))] if needs_showing else []

    def _sum_of(self, pair: Cards) -> Markup | None:
        """Return the sentence that adds up a pair, if this is a deck of sums."""
        is_a_sum = self.context.deck.total
        return self.translate("story.sum", sum=self.voice.equation(pair)) if is_a_sum else None

    def _alike(self, want: str) -> list[str]:
        """List the asks that sound the same as this one.

        For example, "the other red 7" is either of two cards.
        """
        return self.context.setup.ask.sounding_alike(self.context.deck, want)

    def _legal_wants(self, game: Game) -> list[str]:
        legal = {each for want in game.wants() for each in self._alike(want)}
        return [want for want in self.puzzles.wants if want in legal]

    def _illegal_wants(self, game: Game) -> list[str]:
        """List the asks that the hand alone rules out, since a question shows no books."""
        wants = game.setup.ask.wants(game.setup.deck, game.hands[game.player], ())
        legal = {each for want in wants for each in self._alike(want)}
        return [want for want in self.puzzles.wants if want not in legal]

    def _holder(self, want: str, shown: Sequence[Card], is_the_askers: bool = True) -> Card:
        """Return the card with which one would make this ask.

        If possible it is among the cards shown when they are the asker's, and otherwise not.
        """
        allowing = self.context.deck.by_key[self.context.setup.wanted(want).wanted_key]
        return max(allowing, key=lambda card: (card in shown) == is_the_askers)

    def _about(self, want: str, held: Card) -> dict[str, Value]:
        """Return the values for a sentence about an ask.

        The sentence must say a card's family, since nobody shows it.
        """
        speech, card = self.context.speech, self.context.setup.wanted(want)
        what = self.voice.want(want, held)
        if self._asked_for(want) and not card.is_in_two_families:  # or its name says it already
            family = self.voice.user_text(card.set_name)
            what = self.voice.phrase("card.in_family", what=what, family=family)
        return {
            "what": what,
            "question": speech.question(want, held),
            "go_fish": speech.refusal(want, held),
        }

    def _of_move(self, move: Move) -> dict[str, Value]:
        """Return the values for a sentence about a move, with the names of both players."""
        about = self._about(move.want, move.held)
        return {"name": self.names[move.player], "target": self.names[move.target], **about}

    def _reported(self, key: str, /, **arguments: Value) -> Markup:
        """Return a sentence that reports what a player said.

        A teacher's own question need not ask for anything, so it is quoted.
        """
        is_quoted = "ask" in self.context.deck.dialogue and self.context.deck.match
        return self.translate(f"{key}.quoted" if is_quoted else key, **arguments)

    def match(self) -> Iterator[Question]:
        """Yield questions on which card goes with the one shown."""
        for cards in self.puzzles.heaps(3):
            card, *others = cards
            partner = next((other for other in others if card.goes_with(other)), None)
            strangers = {
                other.set_key: other
                for other in cards
                if other.set_key not in (card.set_key, card.wanted_key)
                and not sign_between(card, other)
            }
            if partner and len(strangers) >= 2:
                offered = (partner, *strangers.values())
                right, *wrong = (Alternative(cards=self._sorted([each])) for each in offered)
                groups = [self._loose(Markup(), [card])]
                why = instructions.why_they_match(self.voice) or self.translate("quiz.match.why")
                why = sentences(why, self._sum_of((card, partner)))
                yield Question(self.translate("quiz.match"), right, wrong[:2], why, groups=groups)

    def count(self) -> Iterator[Question]:
        """Yield questions on how many books some cards make."""
        size = self.context.deck.book_size
        for cards in self.puzzles.heaps(4 if size == 2 else 2):
            hand = cards[: self.chance.randint(size + 2, max(size + 3, 8 - size // 2))]
            if books := len(books_in(hand)):
                yield Question(
                    self.translate("quiz.count"),
                    Alternative(str(books)),
                    [Alternative(str(books + 1)), Alternative(str(books - 1))],
                    self.translate("quiz.count.why", count=books),
                    groups=[self._loose(Markup(), hand)],
                )

    def winner(self) -> Iterator[Question]:
        """Yield questions on who has won a finished game."""
        first_out = not self.context.setup.counts_books
        for game in self.puzzles.finished_games():
            if len(game.winners) > 1 or (first_out and sum(not h for h in game.hands) > 1):
                continue
            (winner,) = game.winners
            scores = [
                Score(
                    name,
                    len(books),
                    self.translate("quiz.left", count=len(hand)) if first_out else None,
                )
                for name, books, hand in zip(self.names, game.books, game.hands, strict=False)
            ]
            yield Question(
                self.translate("quiz.winner"),
                *self._named(winner, range(len(scores))),
                self.translate(game.rules.ending.why_key, name=self.names[winner]),
                given=self.translate("quiz.winner.given"),
                scores=scores,
                games=[game],
            )

    def may_ask(self) -> Iterator[Question]:
        """Yield questions on which ask a hand allows."""
        for game in self.puzzles.positions():
            name, hand = self.names[game.player], game.hands[game.player]
            legal, illegal = self._legal_wants(game), self._illegal_wants(game)
            if legal and len(illegal) >= 2:
                want = self.chance.choice(legal)
                right, *wrong = (
                    Alternative(
                        self.context.speech.question(w, self._holder(w, hand)), self._asked_for(w)
                    )
                    for w in (want, *self.chance.sample(illegal, 2))
                )
                held = self._holder(want, hand)
                why = self.translate("quiz.may_ask.why", name=name, card=self.voice.card(held))
                yield Question(
                    self.translate("quiz.may_ask", name=name),
                    right,
                    wrong,
                    sentences(why, self._sum_of((held, game.setup.wanted(want)))),
                    self._pond_note(game),
                    [self._hand(game, game.player)],
                    games=[game],
                )

    def _pictured_ask(self, before: Game, after: Game) -> tuple[Markup, list[CardGroup], Markup]:
        """Return the words that give an ask, the cards to show with it, and what came of it."""
        move = after.moves[-1]
        groups = [self._hand(before, move.player), self._hand(before, move.target)]
        if before.pond:
            groups.append(self._loose(self.translate("label.pond_top"), [before.pond[0]]))
        lines = self.context.teller.move(move, (), after.player, drawing_up=False)
        asks = self._reported("quiz.asks", **self._of_move(move))
        given = sentences(self._pond_note(before), asks)
        return given, groups, sentences(*(line.text for line in lines))

    def happens(self) -> Iterator[Question]:
        """Yield questions on what the player who is asked must do."""
        for before, after in self.puzzles.asks(list(Outcome)):
            move = after.moves[-1]
            given, groups, why = self._pictured_ask(before, after)
            target = self.names[move.target]
            replies = [
                Alternative(
                    self.translate("quiz.says_fish", **self._of_move(move) | {"name": target})
                )
            ] + [
                Alternative(self.translate("quiz.gives", name=target, cards=self.voice.some(count)))
                for count in range(1, max(len(move.got), 2) + 1)
            ]
            right = replies.pop(len(move.got))
            prompt = self.translate("quiz.happens")
            yield Question(prompt, right, replies[:2], why, given, groups, games=[after])

    def whose_go(self) -> Iterator[Question]:
        """Yield questions on who asks next."""
        lucky = self.context.setup.has_lucky_fish and self.chance.random() < 0.4
        outcomes = [Outcome.LUCKY] if lucky else [Outcome.CATCH, Outcome.MISS]
        for before, after in self.puzzles.asks(outcomes):
            given, groups, why = self._pictured_ask(before, after)
            seats, move = range(len(before.hands)), after.moves[-1]
            order = self.translate("quiz.order", names=self.voice.listed(self.names[: len(seats)]))
            yield Question(
                self.translate("quiz.whose_go"),
                *self._named(after.player, (move.player, move.target, *seats)),
                why,
                sentences(order, given),
                groups,
                games=[after],
            )

    def foul(self) -> Iterator[Question]:
        """Yield questions on which of three separate moves breaks the rules.

        The moves are asks, which need the card, and denials, which need its lack.
        """
        positions = self.puzzles.positions()
        for games in zip(positions, positions, positions, strict=False):
            moves = [self._judged(game, fair=n > 0) for n, game in enumerate(games)]
            if all(moves) and len({bool(game.pond) for game in games}) == 1:
                (right, why), *fair = filter(None, moves)
                wrong, given = [choice for choice, _ in fair], self._pond_note(games[0])
                yield Question(self.translate("quiz.foul"), right, wrong, why, given, games=games)

    def _judged(self, game: Game, fair: bool) -> tuple[Alternative, Markup] | None:
        """Make up an ask or a denial, fair or not, and return it with why it would be a foul.

        Return None if the hand allows no such move.
        """
        hand, name = game.hands[game.player], self.names[game.player]
        kind = self.chance.choice(("asks", "denies"))
        if kind == "asks":
            wants = self._legal_wants(game) if fair else self._illegal_wants(game)
        else:
            owed = {each for card in hand for each in self._alike(game.setup.ask.want_for(card))}
            wants = [want for want in self.puzzles.wants if (want not in owed) == fair]
        if not wants:
            return None
        want = self.chance.choice(wants)
        about = self._about(want, self._holder(want, hand, is_the_askers=kind == "asks"))
        text = self._reported(f"quiz.foul.{kind}", name=name, **about)
        return Alternative(text, self._sorted(hand)), self.translate(
            f"quiz.foul.{kind}.why", name=name
        )

    def whom(self) -> Iterator[Question]:
        """Yield questions on whom it is best to ask.

        The third player has heard the other two miss, and can use one of their asks.
        """
        setup = self.context.setup
        if self.puzzles.seats < 3 or setup.rules.hands.are_open:
            return
        for game in self.puzzles.misses():
            moves, hand = game.moves[-2:], game.hands[game.player]
            sought = {card.wanted_key for card in hand}
            useful = [move for move in moves if setup.wanted(move.want).wanted_key in sought]
            # A "no" of the third player's own could place the card elsewhere.
            is_clear = len(useful) == 1 and useful[0].target != game.player
            has_a_choice = {move.player for move in moves} <= set(game.targets())
            is_puzzling = any(setup.is_puzzling(move.want) for move in moves)
            if is_clear and has_a_choice and not is_puzzling:
                asker = self._of_move(useful[0])
                heard = (self._reported("quiz.heard", **self._of_move(move)) for move in moves)
                yield Question(
                    self.translate("quiz.whom", name=self.names[game.player]),
                    *self._named(useful[0].player, (move.player for move in moves)),
                    self.translate("quiz.whom.why", **asker),
                    sentences(*heard, self.translate("quiz.none_laid"), self._pond_note(game)),
                    [self._hand(game, game.player)],
                    games=[game],
                )
