"""Takes each position off an English page, holds it to the printed rules, and works out each key."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

from helpers import words
from printed_rules import COUNTS, count
from readers import check_sums

EMPTY_POND = re.compile("[Tt]he pond is empty")


def check_picture_rules(sheet, player):
    deck = player.deck
    *strips, prize = sheet.select(".frames")
    assert player.books_in(deck.shown(prize)) == 1
    wanted = deck.card(sheet.select_one(".asks .card"))
    says_its_own = words(sheet.select_one(".query")).startswith("+")
    for strip in strips:
        signs = {picture["alt"] for picture in strip.select(".sign")}
        cards = [deck.card(card) for card in strip.select(".plain .card")]
        if signs & {"matches", "The sign for yes"}:
            assert player.answering(cards, wanted) == cards != []
        elif "does not match" in signs:
            (drawn,) = cards
            assert drawn.kin != wanted.kin
            assert not deck.values or deck.values[drawn.name] != deck.values[wanted.name]
        elif strip.select(".asks"):
            assert player.may_ask(cards, wanted)
            assert not says_its_own or cards == [wanted]


def check_what_is_said_of_the_deal(sheet, player, has_example):
    said = re.search(r"With (\d)?[^.]*nearly always[^.]*\.", words(sheet))
    if said:
        assert player.share_won_in_the_deal(int(said[1] or len(player.seats))) > 0.75, said[0]
    assert has_example or player.share_won_in_the_deal(len(player.seats)) == 1


def check_rules(sheet, player):
    """The sample book is one, and each row of the example follows from the cards that it shows."""
    deck, carried = player.deck, {}
    assert player.books_in(deck.shown(sheet.select_one(".sample"))) == 1
    rows = sheet.select(".ask-row")
    check_what_is_said_of_the_deal(sheet, player, has_example=bool(rows))
    is_the_start = "Later" not in words(sheet.select_one(".example h2") or sheet)
    for row in rows:
        asker, target = map(deck.read, row.select(".who"))
        question, reply = map(deck.read, row.select(".bubble"))
        story, hand = deck.read(row.select_one(".story")), deck.shown(row.select_one(".hand"))
        hidden = sum(int(words(more)) for more in row.select(".hand .more"))
        wanted, raised = deck.asked_for(question), deck.card(row.select_one(".allows"))
        assert player.may_ask([raised], wanted) and player.may_ask(hand, wanted)
        player.check_ready_to_ask(hand, EMPTY_POND.search(story), hidden)
        if is_the_start and row is rows[0]:
            assert len(hand) + hidden in player.dealt(len(player.seats)), "not the hand dealt"
            assert not player.asks_left or target == player.left_of(asker)
        assert carried.get(asker, len(hand) + hidden) == len(hand) + hidden

        arrived = deck.shown(row.select_one(".arrived"))
        new = [deck.card(card) for card in row.select(".arrived .new")]
        caught = reply == "Yes, here you are."
        matches = bool(new) and player.answering(new, wanted) == new
        assert bool(re.search(f"{target} (has several, and )?gives", story)) == caught
        assert matches if caught else len(new) <= 1
        assert len(new) <= 1 or not player.gives_one
        lucky = matches and not caught and player.lucky_fish
        assert ("lucky fish" in story) == lucky
        if named := re.search(r"(?:gives|draws) (?:just )?“(.+?)”", story):
            assert [named[1]] == [card.name for card in new]

        books = max(player.books_in(arrived), player.books_in(hand + new))
        from_the_hand = Counter(arrived) - Counter(new)
        assert (from_the_hand - Counter(hand)).total() <= hidden
        said = sum(COUNTS[count] for count in re.findall(r"lays down (\w+)", story))
        unseen = re.search("fill up|so draws", story) or (hidden and arrived == new)
        assert said == books or (said > books and unseen)
        again = lucky or (caught and player.goes_again)
        if not re.search("sits out|nobody to ask|game is over", story):
            assert (f"{asker} asks again" in story) == again
        if not re.search("fill up|so draws", story):
            carried = {asker: len(hand) + hidden + len(new) - said * player.book_size}
        else:
            carried = {}
    check_sums(sheet)


class Hand:
    """One of a scene's, which may show only some of its cards."""

    def __init__(self, group, deck):
        self.cards = deck.shown(group)
        self.hidden = sum(int(words(more)) for more in group.select(".more"))
        self.size = len(self.cards) + self.hidden
        beside = group.find_next_sibling(class_="laid")
        self.laid = deck.shown(beside) if beside else []


def _hands(side, deck):
    groups = side.select(".group.hand")
    return {
        deck.read(g.select_one(".label")).removesuffix("’s hand"): Hand(g, deck) for g in groups
    }


def check_scenes(sheet, player):
    """In each, the ask is allowed, every card is accounted for, and the heading is true."""
    deck = player.deck
    for scene in sheet.select(".scene"):
        asker, target = map(deck.read, scene.select(".who"))
        question, reply = map(deck.read, scene.select(".bubble"))
        story = " ".join(map(deck.read, scene.select(".step")))
        before, after = (_hands(scene.select_one(side), deck) for side in (".before", ".after"))
        counted = re.search(r"The pond has (\d+)", words(scene))
        pond, wanted = int(counted[1]) if counted else 0, deck.asked_for(question)
        mine, theirs = before[asker], before[target]
        player.check_ready_to_ask(mine.cards, player.has_pond and not pond, mine.hidden)
        assert player.may_ask(mine.cards, wanted) and theirs.size
        assert (
            pond
            <= player.cards
            - len(player.seats) * min(player.dealt(len(player.seats))) * player.has_pond
        )

        owed = len(player.answering(theirs.cards, wanted))
        given = min(owed, 1) if player.gives_one else owed
        assert (reply == "Yes, here you are.") == bool(owed)
        gained = Counter({asker: given or min(pond, 1), target: -given})
        for name, drawn in re.findall(
            r"(\w+) (?:has no cards, and so )?draws (\w+) cards?(?: to fill up)?\.", story
        ):
            if re.search(
                f"{name} (has no cards, and so draws {drawn}|draws {drawn} cards? to fill)", story
            ):
                gained[name] += count(drawn)
        if not re.search("fill up|so draws", story) or all(map(str.isalnum, before)):
            for name, hand in after.items():
                assert hand.size + len(hand.laid) == before[name].size + gained[name]
        for hand in after.values():
            assert player.books_in(hand.laid) * player.book_size == len(hand.laid)
        if refilled := re.search(r"so draws (\w+)", story):
            assert count(refilled[1]) == min(player.refill(len(player.seats)), pond - (not given))

        ran_out = "has no cards" in story
        true_headings = {
            "Asking": given,
            "A catch": given == 1,
            "Several cards at once": given > 1,
            "Going fishing": not given and pond,
            "Missing": not given,
            "A miss": not given and "lucky" not in story,
            "A lucky fish": "lucky" in story and player.lucky_fish,
            "Filling your hand": "fill up" in story and player.tops_up,
            "An empty hand": ran_out,
            "Running out": ran_out,
            "An empty pond": not pond and not given,
            "The last move": "game is over" in story,
        }
        assert true_headings.get(words(scene.h2), after[asker].laid), words(scene.h2)


class Pupil:
    """Says of each choice of one question whether it is right."""

    def __init__(self, puzzle, player):
        self.puzzle, self.player, self.deck = puzzle, player, player.deck
        self.wording = self.deck.read(puzzle.select_one(".wording"))
        self.groups = [self.deck.shown(group) for group in puzzle.select(".group")]

    def _check_ready(self, hand):
        """Worksheets seat three where they can, and say so if the order matters."""
        order = re.search(r"players are (.+?)\.", self.wording)
        tables = (
            [len(re.split(", | and ", order[1]))] if order else range(2, len(self.player.seats) + 1)
        )
        players = min(tables, key=lambda n: min(self.player.dealt(n), default=99))
        self.player.check_ready_to_ask(hand, EMPTY_POND.search(self.wording), players=players)

    def _check_ask(self):
        mine, theirs, *pond = self.groups
        self._check_ready(mine)
        assert self.player.may_ask(mine, self.deck.asked_for(self.wording))
        assert theirs and self.player.books_in(theirs) == 0
        assert bool(pond) == (self.player.has_pond and not EMPTY_POND.search(self.wording))

    def _owed(self, cards, wording):
        return self.player.answering(cards, self.deck.asked_for(wording))

    def match(self, text, cards):
        (given,), (card,) = self.groups[0], cards
        values = self.deck.values
        return self.deck.go_together(given, card) or (
            values and values[given.name] == values[card.name]
        )

    def count(self, text, cards):
        return int(text) == self.player.books_in(self.groups[0])

    def winner(self, text, cards):
        rows = {self.deck.read(row.b): row for row in self.puzzle.select(".piles")}
        if self.player.first_out:
            return "no cards left" in words(rows[text])
        return len(rows[text].select("img")) == max(len(row.select("img")) for row in rows.values())

    def may_ask(self, text, cards):
        self._check_ready(self.groups[0])
        return self.player.may_ask(self.groups[0], self.deck.asked_for(text))

    def happens(self, text, cards):
        self._check_ask()
        owed = len(self._owed(self.groups[1], self.wording))
        given = 0 if " says " in text else COUNTS[text.split()[2]]
        return given == (min(owed, 1) if self.player.gives_one else owed)

    def whose_go(self, text, cards):
        seats = re.split(", | and ", re.search(r"players are (.+?)\.", self.wording)[1])
        asker, asked = re.search(r"(\w+) asks (\w+) for", self.wording).groups()
        left = self.player.left_of(asker, seats)
        self._check_ask()
        assert not self.player.asks_left or asked == left or EMPTY_POND.search(self.wording)
        if self._owed(self.groups[1], self.wording):
            return text == (asker if self.player.goes_again else left)
        if self.player.lucky_fish and self.groups[2:] and self._owed(self.groups[2], self.wording):
            return text == asker
        return text == (asked if self.player.asked_goes_next else left)

    def foul(self, text, cards):
        if " was asked for " in text:
            return bool(self._owed(cards, text))
        self._check_ready(cards)
        return not self.player.may_ask(cards, self.deck.asked_for(text))

    def whom(self, text, cards):
        has_a_choice = not self.player.asks_left or EMPTY_POND.search(self.wording)
        assert has_a_choice and not self.player.open_hands
        self._check_ready(self.groups[0])
        (ask,) = re.findall(rf"{text} asked \w+ for .+? and heard", self.wording)
        return any(card.kin == self.deck.asked_for(ask).kin for card in self.groups[0])

    def draw_chance(self, text, cards):
        return Fraction(text) == self._chance_of_a_match()

    def miss_chance(self, text, cards):
        return Fraction(text) == 1 - self._chance_of_a_match()

    def how_often(self, text, cards):
        return (
            int(text) == int(re.search(r"(\d+) times", self.wording)[1]) * self._chance_of_a_match()
        )

    def either_chance(self, text, cards):
        return self.deal_chance(text, cards)

    def _chance_of_a_match(self):
        pond, wanted = self.groups[0], self.deck.asked_for(self.wording)
        assert self.player.has_pond or "pond" not in self.wording
        if self.deck.has_suits:
            lucky = [card for card in pond if card.name[:-1] == wanted.name[:-1]]
        elif "or a card that matches" in self.wording or self.deck.has_families:
            lucky = [card for card in pond if card.kin == wanted.kin]
        else:
            lucky = [card for card in pond if card == wanted]
        return Fraction(len(lucky), len(pond))

    def deal_chance(self, text, cards):
        unseen, dealt = map(int, re.search(r"Of the (\d+) .* got (\d+)\.", self.wording).groups())
        assert dealt in self.player.dealt(len(self.player.seats))
        assert self.player.cards - unseen in self.player.dealt(len(self.player.seats))
        places = list(combinations(range(unseen), len(self.groups[0])))
        return Fraction(text) == Fraction(sum(min(p) < dealt for p in places), len(places))


def check_worksheet(sheet, key, player):
    """Each of six questions has one right answer, and the key gives it."""
    read = player.deck.read
    assert len(sheet.select(".puzzle")) == 6
    assert not sheet.select(".right, .why")
    for puzzle, marked in zip(sheet.select(".puzzle"), key.select(".puzzle"), strict=True):
        judge = getattr(Pupil(puzzle, player), puzzle["class"][-1])
        choices = puzzle.select(".choice")
        offered = [(_option(choice, read), tuple(player.deck.shown(choice))) for choice in choices]
        assert len(set(offered)) == len(offered) > 1
        (right,) = (c for c, option in zip(choices, offered, strict=True) if judge(*option))
        if room_to_work := puzzle.select_one(".working"):
            room_to_work.extract()
        assert read(marked).startswith(read(puzzle)) and "…" not in read(marked)
        assert read(marked.select_one(".right")) == read(right)
        assert words(marked.select_one(".why")).startswith(f"Answer: {words(right)[0]}.")
    check_sums(key)


def _option(choice, read):
    """Less any cards beneath it."""
    text, beneath = read(choice.select_one(".option")), choice.select_one(".beneath")
    return text.removesuffix(read(beneath)).strip() if beneath else text
