"""Reads English pages as a child would, with no help from the engine, and fails on what is false."""

import re
from base64 import b64decode
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise
from urllib.parse import unquote

from helpers import words

COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


class Player:
    """Knows a deck, and the rules of one game."""

    def __init__(self, deck, rules):
        self.deck, self.rules = deck, rules
        self.by_card = rules.ask_for.name == "card"

    def books_in(self, cards):
        return self.deck.books_in(cards, 2 if self.rules.book == "pair" else None)

    def answering(self, cards, wanted):
        return [c for c in cards if (c == wanted if self.by_card else c.kin == wanted.kin)]

    def may_ask(self, hand, wanted):
        allowed = any(self.deck.needs(card) == wanted.kin for card in hand)
        return allowed and not (self.by_card and wanted in hand)


def drawing(picture):
    """The source of an SVG on the page."""
    kind, data = picture["src"].split(",", 1)
    return b64decode(data).decode() if kind.endswith("base64") else unquote(data)


def is_true(equation):
    left, right = (
        sum(map(int, re.findall(r"-?\d+", re.sub(r"−\s*", "-", side))))
        for side in equation.split("=")
    )
    return left == right


def check_sums(element):
    for equation in re.findall(r"\d+ \+ \d+ = \d+", words(element)):
        assert is_true(equation)


def check_picture_rules(sheet, player):
    deck = player.deck
    *strips, prize = sheet.select(".frames")
    assert player.books_in(deck.shown(prize)) == 1
    wanted = deck.card(sheet.select_one(".asks .card"))
    for strip in strips:
        signs = {picture["alt"] for picture in strip.select(".sign")}
        cards = [deck.card(card) for card in strip.select(".plain .card")]
        if signs & {"matches", "A tick, for yes"}:
            assert player.answering(cards, wanted) == cards != []
        elif "does not match" in signs:
            (drawn,) = cards
            assert drawn.kin != wanted.kin
            assert not deck.values or deck.values[drawn.name] != deck.values[wanted.name]
        elif strip.select(".asks"):
            assert player.may_ask(cards, wanted)


def check_rules(sheet, player):
    """The sample book is one, and each row of the example follows from the cards that it shows."""
    deck, rules, carried = player.deck, player.rules, {}
    assert player.books_in(deck.shown(sheet.select_one(".sample"))) == 1
    rows = sheet.select(".ask-row")
    assert rows
    for row in rows:
        asker, target = map(deck.read, row.select(".who"))
        question, reply = map(deck.read, row.select(".bubble"))
        story, hand = deck.read(row.select_one(".story")), deck.shown(row.select_one(".hand"))
        hidden = sum(int(words(more)) for more in row.select(".hand .more"))
        wanted, raised = deck.asked_for(question), deck.card(row.select_one(".allows"))
        assert player.may_ask([raised], wanted) and player.may_ask(hand, wanted)
        assert player.books_in(hand) == 0
        assert carried.get(asker, len(hand) + hidden) == len(hand) + hidden

        arrived = deck.shown(row.select_one(".arrived"))
        new = [deck.card(card) for card in row.select(".arrived .new")]
        caught = reply == "Yes, here you are."
        matches = bool(new) and player.answering(new, wanted) == new
        assert bool(re.search(f"{target} (has several, and )?gives", story)) == caught
        assert matches if caught else len(new) <= 1
        assert len(new) <= 1 or rules.hand_over == "all"
        lucky = matches and not caught and rules.lucky_fish
        assert ("lucky fish" in story) == lucky
        if named := re.search(r"(?:gives|draws) (?:just )?“(.+?)”", story):
            assert [named[1]] == [card.name for card in new]

        books = max(player.books_in(arrived), player.books_in(hand + new))
        from_the_hand = Counter(arrived) - Counter(new)
        assert (from_the_hand - Counter(hand)).total() <= hidden
        said = sum(COUNTS[count] for count in re.findall(r"lays down (\w+)", story))
        unseen = re.search("fill up|so draws", story) or (hidden and arrived == new)
        assert said == books or (said > books and unseen)
        again = lucky or (caught and rules.go_again)
        if not re.search("sits out|nobody to ask|game is over", story):
            assert (f"{asker} asks again" in story) == again
        if not re.search("fill up|so draws", story):
            size = 2 if rules.book == "pair" else len(deck.sets[0])
            carried = {asker: len(hand) + hidden + len(new) - said * size}
        else:
            carried = {}
    check_sums(sheet)


class Pupil:
    """Says of each choice of one question whether it is right."""

    def __init__(self, puzzle, player):
        self.puzzle, self.player, self.deck, self.rules = puzzle, player, player.deck, player.rules
        self.wording = self.deck.read(puzzle.select_one(".wording"))
        self.groups = [self.deck.shown(group) for group in puzzle.select(".group")]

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
        if self.rules.ending.name == "first_out":
            return "no cards left" in words(rows[text])
        return len(rows[text].select("img")) == max(len(row.select("img")) for row in rows.values())

    def may_ask(self, text, cards):
        return self.player.may_ask(self.groups[0], self.deck.asked_for(text))

    def happens(self, text, cards):
        owed = len(self._owed(self.groups[1], self.wording))
        given = 0 if " says " in text else COUNTS[text.split()[2]]
        return given == (min(owed, 1) if self.rules.hand_over == "one" else owed)

    def whose_go(self, text, cards):
        seats = re.split(", | and ", re.search(r"players are (.+?)\.", self.wording)[1])
        asker, asked = re.search(r"(\w+) asks (\w+) for", self.wording).groups()
        left = seats[(seats.index(asker) + 1) % len(seats)]
        if self._owed(self.groups[1], self.wording):
            return text == (asker if self.rules.go_again else left)
        if self.rules.lucky_fish and self.groups[2:] and self._owed(self.groups[2], self.wording):
            return text == asker
        return text == (asked if self.rules.next_player == "asked" else left)

    def foul(self, text, cards):
        if " was asked for " in text:
            return bool(self._owed(cards, text))
        return not self.player.may_ask(cards, self.deck.asked_for(text))

    def whom(self, text, cards):
        (ask,) = re.findall(rf"{text} asked \w+ for .+? and heard", self.wording)
        return any(card.kin == self.deck.asked_for(ask).kin for card in self.groups[0])

    def draw_chance(self, text, cards):
        pond, wanted = self.groups[0], self.deck.asked_for(self.wording)
        if (
            "or a card that matches" in self.wording
            or self.deck.has_suits
            or self.deck.has_families
        ):
            lucky = [card for card in pond if card.kin == wanted.kin]
        else:
            lucky = [card for card in pond if card == wanted]
        return Fraction(text) == Fraction(len(lucky), len(pond))

    def deal_chance(self, text, cards):
        unseen, dealt = map(int, re.search(r"Of the (\d+) .* got (\d+)\.", self.wording).groups())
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
        assert read(marked).startswith(read(puzzle))
        assert read(marked.select_one(".right")) == read(right)
        assert words(marked.select_one(".why")).startswith(f"Answer: {words(right)[0]}.")
    check_sums(key)


def _option(choice, read):
    """Less any cards beneath it."""
    text, beneath = read(choice.select_one(".option")), choice.select_one(".beneath")
    return text.removesuffix(read(beneath)).strip() if beneath else text


def sign_between(deck, one, other):
    first, second = deck.values[one.name], deck.values[other.name]
    return "=" if first == second else "≈" if abs(first - second) < Fraction(1, 200) else ""


class Learner:
    """Does one practice task from the child's page, and holds the key's page to that."""

    def __init__(self, deck, task, key):
        self.deck, self.task, self.key = deck, task, key

    def _belong(self, one, other):
        """Whether a child could fairly put these two tiles together."""
        deck = self.deck
        return any(
            deck.needs(a) == b.kin or (deck.values and sign_between(deck, a, b))
            for a in deck.could_be(one)
            for b in deck.could_be(other)
        )

    def _only(self, tile, choices):
        (match,) = (choice for choice in choices if self._belong(tile, choice))
        return match

    def join(self):
        left, right = (self.task.select(f".{side} .tile-face") for side in ("prompt", "match"))
        ends = [right.index(self._only(tile, right)) for tile in left]
        assert sorted(ends) == list(range(len(left))) != ends
        assert "<path" not in drawing(self.task.select_one(".links"))
        lines = re.findall(
            r"M[\d.]+ ([\d.]+)L[\d.]+ ([\d.]+)", drawing(self.key.select_one(".links"))
        )
        rows = sorted(float(start) for start, _ in lines)
        drawn = {rows.index(float(start)): rows.index(float(end)) for start, end in lines}
        assert drawn == dict(enumerate(ends))

    def odd(self):
        for row, marked in zip(
            *(page.select(".odd-row") for page in (self.task, self.key)), strict=True
        ):
            tiles = row.select(".tile-face")
            others = [tiles[:n] + tiles[n + 1 :] for n in range(len(tiles))]
            odd = [all(self._belong(*two) for two in combinations(rest, 2)) for rest in others]
            assert len(tiles) >= 3 and odd.count(True) == 1
            assert odd == [bool(item.select(".cross")) for item in marked.select(".item")]

    def write(self):
        deck, bank = self.deck, self.task.select(".bank .tile-face")
        for row, marked in zip(
            *(page.select(".write-row") for page in (self.task, self.key)), strict=True
        ):
            prompt, answer = row.select_one(".tile-face"), deck.read(marked.select_one(".answer"))
            card = deck.card(prompt)
            if bank:
                assert deck.read(self._only(prompt, bank)) == answer
            else:
                partners = {c.name for c in deck.cards if deck.go_together(card, c)}
                assert (partners - {card.name} or partners) == {answer}
            sign = sign_between(deck, card, deck.named(answer)[0]) if deck.values else ""
            assert words(row.select_one(".sign")) == sign
            assert deck.read(prompt) != answer

    def spell(self):
        bank = list(map(words, self.task.select(".bank .tile-face")))
        for row, marked in zip(
            *(page.select(".write-row") for page in (self.task, self.key)), strict=True
        ):
            gapped = "".join(words(row.select_one(".tile-face")).split())
            (word,) = (each for each in bank if re.fullmatch(gapped.replace("_", "."), each))
            assert "_" in gapped and words(marked.select_one(".answer")) == word

    def sort(self):
        read, headings = self.deck.read, self.task.select(".family-name")
        found = {read(heading): [] for heading in headings}
        for tile in self.task.select(".bank .tile-face"):
            found[read(self._only(tile, headings))].append(read(tile))
        for column, marked in zip(
            *(page.select(".sorted") for page in (self.task, self.key)), strict=True
        ):
            members = found[read(column.select_one(".family-name"))]
            assert len(column.select(".member-line")) == len(members)
            assert sorted(map(read, marked.select(".answer"))) == sorted(members)

    def sums(self):
        for item, marked in zip(
            *(page.select(".sum") for page in (self.task, self.key)), strict=True
        ):
            box = item.select_one(".write-box")
            (missing,) = (
                n for n in range(101) if is_true(f"{box.previous_sibling} {n} {box.next_sibling}")
            )
            assert words(marked.select_one(".answer")) == str(missing)
            if item.img:
                dots = [drawing(each.img).count("<circle") for each in (item, marked)]
                assert dots == [self.deck.total - missing, self.deck.total]

    def trace(self):
        models = list(map(self.deck.read, self.task.select(".model")))
        assert len(set(models)) == len(models) and all(map(self.deck.named, models))
        traced = [" ".join(word["data-word"].split()) for word in self.task.select(".traced")]
        assert traced == (models if "Trace it" in words(self.task.h2) else [])
        written = list(map(self.deck.read, self.key.select(".answer")))
        assert written == [word for word in models for _ in range(1 if traced else 2)]


def check_practice(sheet, key, deck):
    """Returns the kinds of task that it did."""
    assert not sheet.select(".answer, .cross")
    tasks = sheet.select(".task")
    assert tasks
    for task, marked in zip(tasks, key.select(".task"), strict=True):
        assert list(map(str, task.select(".prompt, .match, .bank"))) == list(
            map(str, marked.select(".prompt, .match, .bank"))
        )
        getattr(Learner(deck, task, marked), task["class"][-1])()
    return [task["class"][-1] for task in tasks]


def check_sets(sheet, deck):
    """Every set is there once, with a box to tick and only true signs."""
    listed = []
    for entry in sheet.select(".one-set"):
        assert len(entry.select(".tick-box")) == 1
        heading = entry.select_one(".family-name")
        if deck.total:
            assert is_true(" ".join(map(words, entry.select(".item, .sign"))))
            listed.append(sorted({words(item) for item in entry.select(".item")[:2]}))
            continue
        cards = [
            next(
                card
                for card in deck.could_be(item)
                if not heading or card.kin == deck.read(heading)
            )
            for item in entry.select(".item")
        ]
        signs = [sign_between(deck, *two) for two in pairwise(cards) if deck.values]
        assert list(map(words, entry.select(".sign"))) == signs
        listed.append(sorted(set(cards)))
    if deck.total:
        assert sorted(listed) == sorted(
            map(sorted, {frozenset(c.kin for c in cards) for cards in deck.sets})
        )
    else:
        assert sorted(listed) == sorted(sorted(set(cards)) for cards in deck.sets)
