"""Does the English practice pages as a child would, and fails on what is false or unfair."""

import re
from fractions import Fraction
from itertools import combinations

from helpers import words
from readers import drawing, sign_between

from gofish_print.drawing.diagrams.clock import Clock
from gofish_print.drawing.svg import PALETTES

FREE = {
    "add_one_more", "draw_or_write", "name_the_pictures", "use_in_a_sentence",
    "write_a_sentence", "write_about_pictures", "say_each_word", "say_a_sentence",
    "draw_the_same_sound",
}  # fmt: skip
CLOCKS = {
    Clock(hour, minute).draw(palette): 60 * hour % 720 + minute
    for hour in range(1, 13)
    for minute in range(0, 60, 15)
    for palette in PALETTES.values()
}


def worth(text):
    """Works out a side of a sum."""
    text = text.translate(str.maketrans("×·÷−", "**/-", " ¢")).replace("%", "/100")
    return eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", text), {"Fraction": Fraction})


def minutes_in(time):
    hour, minute = map(int, time.split(":"))
    return 60 * hour % 720 + minute


class Learner:
    """Does one task from the child's page, and holds the key to that. A method is a task's name."""

    def __init__(self, deck, task, key):
        self.deck, self.task, self.key = deck, task, key
        self.items = list(zip(task.select(".item"), key.select(".item"), strict=True))

    def _belong(self, one, other):
        """Whether a child could fairly put these two tiles together."""
        deck = self.deck
        return any(
            deck.needs(a) == b.kin or (deck.values and sign_between(deck, a, b))
            for a in deck.could_be(one)
            for b in deck.could_be(other)
        )

    def _only(self, tile, choices):
        """The place of the one choice that goes with the tile."""
        (place,) = (n for n, choice in enumerate(choices) if self._belong(tile, choice))
        return place

    def _words_for(self, tile):
        """The words that a child could fairly write beside this tile."""
        deck, own = self.deck, self.deck.could_be(tile)
        names = {c.name for c in deck.cards for card in own if deck.go_together(card, c)}
        pictures = {card.picture for card in deck.cards}
        return names - pictures - {deck.read(tile)}

    def _written(self, marked):
        return " ".join(map(self.deck.read, marked.select(".answer, .done")))

    def _circled(self, right, mark=".ring"):
        """Checks that `right` picks just the option that the key marks."""
        for item, marked in self.items:
            options = item.select(".option")
            cue = next(
                (t for t in item.select(".tile-face") if not t.find_parent(class_="option")), None
            )
            picked = [bool(right(cue, each, options)) for each in options]
            assert len(options) >= 2 and picked.count(True) == 1
            assert picked == [mark[1:] in each["class"] for each in marked.select(".option")]

    def choose(self):
        self._circled(lambda cue, option, _: self._belong(cue, option))

    listen = choose

    def circle_the_letter(self):
        self._circled(
            lambda cue, option, _: {w[0] for w in self._words_for(cue)} == {words(option)}
        )

    def find_the_word(self):
        self._circled(lambda cue, option, _: self.deck.read(cue) == self.deck.read(option))

    def spot_the_spelling(self):
        self._circled(
            lambda _, option, __: words(option) in {card.name for card in self.deck.cards}
        )

    def spot_the_form(self):
        names = {card.name for card in self.deck.cards}
        self._circled(lambda cue, option, _: words(option) in names and self._belong(cue, option))

    def odd_one_out(self):
        def is_odd(_, option, options):
            rest = [each for each in options if each is not option]
            return len(rest) > 1 and all(self._belong(*two) for two in combinations(rest, 2))

        self._circled(is_odd, ".cross")

    def join(self):
        left, right = (side.select(".tile-face") for side in self.task.select(".join-side"))
        if len(left) < len(right):  # the child starts on the right
            links = {(self._only(tile, left), n) for n, tile in enumerate(right)}
        else:
            links = {(n, self._only(tile, right)) for n, tile in enumerate(left)}
        assert any(start != end for start, end in links)
        assert "<path" not in drawing(self.task.select_one(".links"))
        source = drawing(self.key.select_one(".links"))
        height = float(re.search(r'height="([\d.]+)"', source)[1])
        lines = re.findall(r"M[\d.]+ ([\d.]+)L[\d.]+ ([\d.]+)", source)
        assert links == {
            (int(float(start) / height * len(left)), int(float(end) / height * len(right)))
            for start, end in lines
        }

    join_to_groups = join_the_same = join

    def pick_the_clock(self):
        self._circled(lambda cue, option, _: CLOCKS[option.img["src"]] == minutes_in(words(cue)))

    def write(self):
        box = self.task.select(".word-box .tile-face")
        if box:
            in_order = [self._only(item.select_one(".tile-face"), box) for item, _ in self.items]
            assert in_order != sorted(in_order)
        for item, marked in self.items:
            cue = item.select_one(".tile-face")
            right = {self.deck.read(box[self._only(cue, box)])} if box else self._words_for(cue)
            if letters := marked.select_one(".letters"):
                assert {"".join(map(words, letters.select(":scope > span")))} == {
                    word.replace(" ", "") for word in right
                }
                assert item.select(".letter-box")
            else:
                assert {self._written(marked).replace(" ", "")} == {
                    w.replace(" ", "") for w in right
                }

    write_from_a_box = write_the_other_way = letter_boxes = missing_letter = write

    def write_every_form(self):
        for n, (item, marked) in enumerate(self.items):
            cue = self.deck.read(item.select_one(".tile-face"))
            (forms,) = (
                [c.name for c in cards[1:]] for cards in self.deck.sets if cards[0].name == cue
            )
            assert list(map(self.deck.read, marked.select(".answer, .done"))) == forms
            assert bool(item.select(".done")) == (n == 0)

    def missing_letters(self):
        for item, marked in self.items:
            gapped = words(item.select_one(".tile-face")).replace(" ", "")
            names = {card.name for card in self.deck.cards}
            (word,) = (
                w for w in names if re.fullmatch(gapped.replace("_", "."), w.replace(" ", ""))
            )
            assert "_" in gapped and self._written(marked) == word

    def sort(self):
        heads = [item.select_one(".tile-face") for item, _ in self.items]
        under = [[] for _ in heads]
        for tile in self.task.select(".word-box .tile-face"):
            under[self._only(tile, heads)].append(self.deck.could_be(tile)[0].name)
        for (item, marked), names in zip(self.items, under, strict=True):
            assert sorted(map(self.deck.read, marked.select(".answer"))) == sorted(names)
            assert len(item.select(".ruled")) == len(names) + ("of your own" in words(self.task.h2))

    def trace(self):
        for item, _ in self.items:
            traced = " ".join(
                " ".join(each["data-word"] for each in item.select(".traced")).split()
            )
            cue = item.select_one(".tile-face")
            assert self.deck.named(traced)
            assert not cue or traced in {self.deck.read(cue), *self._words_for(cue)}

    trace_and_write = trace

    def look_cover_write(self):
        for item, marked in self.items:
            model = self.deck.read(item.select_one(".tile-face"))
            assert self.deck.named(model) and self._written(marked).replace(
                " ", ""
            ) == model.replace(" ", "")

    def read_and_draw(self):
        for item, marked in self.items:
            assert self._belong(item.select_one(".tile-face"), marked.select_one(".canvas"))

    def _value_of(self, picture):
        return self.deck.values[self.deck.could_be(picture)[0].name]

    def answer_the_facts(self):
        for item, marked in self.items:
            terms = [
                "{}" + "".join(f"/{words(u)}" for u in term.select(":scope > .under"))
                if term.select(".number-box")
                else words(term)
                for term in item.select(".sum > div")
            ]
            (answer,) = map(words, marked.select(".sum .answer"))
            if terms[0] == "+":  # the sum starts with what its picture shows
                terms.insert(0, str(self._value_of(item.select_one(".tile-face"))))
            sides = "".join(terms).split("=")

            def is_true(number, sides=sides):
                left, right = (worth(side.format(number)) for side in sides)
                return left == right

            assert is_true(answer)
            assert not is_true(worth(answer) + 1)
            if self.task["data-task"] in ("find_the_missing_number", "work_backwards"):
                assert terms.count(answer) == 0 or "1" in terms or "2" in terms

    find_the_missing_number = work_backwards = work_in_tens = answer_the_facts
    count_and_answer = complete_the_equal = find_how_many_more = answer_the_facts

    def find_the_double(self):
        for item, marked in self.items:
            _, sign, _, _, result = map(words, item.select(".sum > div"))
            (number,) = (n for n in range(1, 101) if worth(f"{n}{sign}{n}") == int(result))
            assert self._written(marked) == f"{number} {number}"

    def fill_the_frames(self):
        self.answer_the_facts()
        for item, marked in self.items:
            dots = [drawing(each.img).count("<circle") for each in (item, marked)]
            missing = int(self._written(marked.select_one(".sum")))
            assert dots == [self.deck.total - missing, self.deck.total]

    def write_the_amount(self):
        for item, marked in self.items:
            assert worth(self._written(marked)) == self._value_of(item.select_one(".tile-face"))

    def draw_the_amount(self):
        for item, marked in self.items:
            drawn = marked.select_one("img.answer").parent
            assert worth(words(item.select_one(".tile-face"))) == self._value_of(drawn)

    def draw_the_hands(self):
        for item, marked in self.items:
            assert item.img["src"] not in CLOCKS
            assert CLOCKS[marked.img["src"]] == minutes_in(words(item.select_one(".tile-face")))

    def draw_a_later_time(self):
        minutes = int(re.search(r"(\d+) minutes|one hour", words(self.task.h2))[1] or 60)
        for item, marked in self.items:
            now, empty = (each["src"] for each in item.select("img"))
            assert empty not in CLOCKS
            assert CLOCKS[marked.select("img")[1]["src"]] == (CLOCKS[now] + minutes) % 720

    def write_the_time(self):
        for item, marked in self.items:
            assert CLOCKS[item.img["src"]] == minutes_in(self._written(marked))

    def ask_and_answer(self):
        options = self.deck.options
        for item, marked in self.items:
            cue = item.select_one(".tile-face")
            (word,) = self._words_for(cue) or {self.deck.read(cue)}
            reply = options["yes" if "yes" in item.select_one(".yes-or-no")["alt"] else "no"]
            said = " ".join(map(words, marked.select(".given, .answer, .ring")))
            assert said == f"{options['question']} {reply}".replace("…", word)


def check_practice(sheet, key, deck):
    """Returns the names of the tasks that it did."""
    assert not sheet.select(".answer, .cross, .ring")
    tasks = sheet.select(".task")
    assert tasks
    for task, marked in zip(tasks, key.select(".task"), strict=True):
        assert list(map(str, task.select(".tile-face"))) == list(
            map(str, marked.select(".tile-face"))
        )
        if task["data-task"] not in FREE:
            getattr(Learner(deck, task, marked), task["data-task"])()
    return [task["data-task"] for task in tasks]
