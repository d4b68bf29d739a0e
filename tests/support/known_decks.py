"""Decks whose matches a test knows from the list itself, and how to tell their cards on a page."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from bs4 import Tag
from helpers import SUIT_LETTERS, file, rank_named

from gofish_print.cards.deck import RANKS
from gofish_print.cards.emoji import emoji_pictures, is_emoji
from gofish_print.drawing.diagrams.kinds import read_diagram
from gofish_print.drawing.svg import PALETTES


class Card(NamedTuple):
    name: str  # its words, or else what was typed for its picture
    kin: str  # cards of one kin answer the same ask
    column: int | None = None  # where rows share a card, a book takes one of each column
    picture: str = ""


@dataclass
class KnownDeck:
    options: dict
    sets: list[list[Card]]
    total: int | None = None
    has_families: bool = False
    has_suits: bool = False
    values: dict[str, Fraction] = field(default_factory=dict)  # of the cards that are numbers

    @cached_property
    def cards(self):
        return list(dict.fromkeys(card for cards in self.sets for card in cards))

    def by_color(self):
        def kin(card):
            return (
                card.kin
                if card.kin == "Jo"
                else card.kin + (" red" if card.name[-1] in "HD" else " black")
            )

        sets = [[card._replace(kin=kin(card)) for card in cards] for cards in self.sets]
        return replace(self, sets=sets)

    def needs(self, card):
        """The kin that its holder may ask for."""
        return str(self.total - int(card.kin)) if self.total else card.kin

    def go_together(self, one, other):
        """Whether one book can hold both."""
        return self.needs(one) == other.kin and (one.column is None or one.column != other.column)

    def books_in(self, cards, size=None):
        size, books = size or len(self.sets[0]), 0
        held = Counter(card.kin for card in cards)
        for kin in held:
            columns = Counter(card.column for card in cards if card.kin == kin)
            partner = str(self.total - int(kin)) if self.total else kin
            if partner != kin:
                books += min(held[kin], held[partner]) if kin < partner else 0
            elif None in columns:
                books += held[kin] // size
            else:
                books += min(columns[column] for column in range(size))
        return books

    @cached_property
    def _pictures(self):
        """What was typed for each picture, by every address that it can have."""
        typed = [card.picture for card in self.cards if card.picture]
        found = {
            uri: emoji
            for emoji, image in emoji_pictures(filter(is_emoji, typed)).items()
            for uri in (image.large, image.line_work)
        }
        for cell in (cell for cell in typed if ":" in cell):
            for palette in PALETTES.values():
                for small in (False, True):
                    found[read_diagram(cell).draw(palette, small)] = cell
        return found

    def read(self, element):
        """Its words, with each picture in a sentence as what was typed for it."""

        def spelled(node):
            if not isinstance(node, Tag):
                return node
            if node.name == "img" and "emoji" in node.get("class", ()):
                return self._pictures[node["src"]]
            return " " if node.name == "br" else ""

        return " ".join(
            re.sub("[\u2066-\u2069]", "", "".join(map(spelled, element.descendants))).split()
        )

    def named(self, name, family=""):
        """The cards of that name. A family's own name stands for any one of it."""
        found = [c for c in self.cards if c.name == name and family in ("", c.kin)]
        return found or [card for card in self.cards if card.kin == name][:1]

    def could_be(self, element):
        """The cards that a small card or a tile may be: a word can be in two families."""
        picture, name = element.select_one("img:not(.emoji)"), self.read(element)
        if self.has_suits and picture and picture["alt"] in SUIT_LETTERS:
            return self.named(name + SUIT_LETTERS[picture["alt"]])
        if picture and self.total and not name:  # a ten-frame
            return self.named(re.search(r"\d+", picture["alt"])[0])
        if picture and not self.total:
            return [c for c in self.cards if c.picture == self._pictures[picture["src"]]]
        if heading := element.select_one("b"):
            family = self.read(heading)
            return self.named(name.removeprefix(family).strip(), family)
        return self.named("1" if self.total and name == "A" else name)

    def card(self, element):
        (card,) = self.could_be(element)
        return card

    def shown(self, element):
        return [self.card(each) for each in element.select(".card")]

    def asked_for(self, wording, family=""):
        """The card that "Do you have…?" or "… asks Eli for…" names, or one of its kin."""
        what = re.split(r"(?:Do you have|\bfor|you draw|not draw) ", wording, maxsplit=1)[1]
        what = re.sub("^(a card worth|anything that goes with|a picture that goes with) ", "", what)
        # A number or a time has no quotation marks.
        what = re.sub(r"(?<=^the picture of )([^“].*?)(?=[?.,]( |$)| or | and |$)", r"“\1”", what)
        if quoted := re.match(r"(a card of |the picture of )?“(.+?)”(?: from “(.+?)”)?", what):
            drawn = [c for c in self.cards if c.picture.endswith(f":{quoted[2]}")]
            if quoted[1] == "the picture of " and drawn:
                return drawn[0]
            card, *_ = self.named(quoted[2], quoted[3] or family)
            if quoted[1] == "the picture of ":
                return next(c for c in self.cards if c.picture and (c.kin == card.kin))
            return card
        unquoted = [
            c
            for c in self.cards
            if re.match(rf"{re.escape(c.name.rpartition(':')[2])}([?.,]( |$)| or | and |$)", what)
        ]
        if unquoted and not self.has_suits:
            return max(unquoted, key=lambda card: len(card.name))
        if self.has_suits and (joker := re.match(r"[\w ]*?(black )?joker", what)):
            return self.named("JoB" if joker[1] else "JoR")[0]
        if colored := re.match(r"the other (red|black) (\w+)", what):
            return self.named(f"{rank_named(colored[2])} {colored[1]}")[0]
        if spoken := re.match(r"(?:any|an?|the) (\w+)(?: of (\w+))?", what):
            rank = rank_named(spoken[1]) if self.has_suits else spoken[1]
            if spoken[2]:
                return self.named(rank + SUIT_LETTERS[spoken[2]])[0]
            return self.named(rank + "S" if self.has_suits else rank)[0]
        picture = max((c.picture for c in self.cards if what.startswith(c.picture)), key=len)
        return next(card for card in self.cards if card.picture == picture)


def playing_cards(ranks=RANKS, jokers=False):
    sets = [[Card(rank + suit, rank) for suit in "SHDC"] for rank in ranks]
    sets += [[Card("JoR", "Jo"), Card("JoB", "Jo")]] * jokers
    return KnownDeck({}, sets, has_suits=True)


PLAYING_CARDS = playing_cards()


def _saved(columns, rows, **options):
    csv.writer(text := io.StringIO()).writerows([columns, *rows])
    return {
        "deck": file(text.getvalue(), "Ours.csv"),
        "columns": columns,
        "header": True,
        "as_typed": True,
        **options,
    }


def _card(cell, kin, column=None):
    is_picture = is_emoji(cell) or bool(re.fullmatch(r"[a-z-]+:[\w/:]+", cell))
    return Card(" ".join(cell.split()), kin, column, cell if is_picture else "")


def copies(words=(), pictures=(), count=2):
    """Of words, of pictures, or of both on one card."""
    columns = ["word"] * bool(words) + ["picture"] * bool(pictures)
    rows = list(zip(*filter(None, (words, pictures)), strict=True))
    cards = [_card(row[0], " ".join(row[0].split())) for row in rows]
    if pictures:
        cards = [card._replace(picture=row[-1]) for card, row in zip(cards, rows, strict=True)]
    return KnownDeck(_saved(columns, rows, copies=count), [[card] * count for card in cards])


def matches(columns, rows, values=None):
    uses, sets = Counter(cell for row in rows for cell in row), []
    for row in rows:
        shared = next((cell for cell in row if uses[cell] > 1), None)
        kin = " ".join((shared or row[0]).split())
        if values:  # rows of one value are one kin, whatever they share
            kin, shared = str(values[row[0]]), None
        sets.append([_card(cell, kin, n if shared else None) for n, cell in enumerate(row)])
    return KnownDeck(_saved(columns, rows), sets, values=values or {})


def families(columns, rows):
    members = {}
    for family, name, *picture in rows:
        card = _card(name, family)
        members.setdefault(family, []).append(
            card._replace(picture=picture[0]) if picture else card
        )
    return KnownDeck(_saved(["family", *columns], rows), list(members.values()), has_families=True)


def sums(total, on_playing_cards=False):
    numbers = range(max(1, total - 10) if on_playing_cards else 1, total // 2 + 1)
    if not on_playing_cards:
        sets = [[Card(str(each), str(each)) for each in (n, total - n)] for n in numbers]
        return KnownDeck({"deck": f"make-{total}"}, sets, total)
    sets = [
        [Card(f"{each if each > 1 else 'A'}{suit}", str(each)) for each in (n, total - n)]
        for n in numbers
        for suit in "SHDC"
    ]
    return KnownDeck({"deck": file(f"sum: {total}\ncards: playing")}, sets, total, has_suits=True)


SHORT = "a I the said cow dog pig elk was come here you they with from jump blue big run see up we go it"
LONG = (
    "photosynthesis Schmetterling responsibility Mississippi onomatopoeia extraordinary "
    "Wohnzimmermöbel anticonstitutionnel hippopotamus refrigerator WOODWORM parallelogram"
)
SCRIPTS = "שלום ילד كتاب مدرسة собака школа 房子 苹果 ともだち コンピューター żółć σπίτι"
PHRASES = [
    "ice cream", "to admit/accept/allow/confess", "ich bin\ndu bist\ner ist", "<b>fish & chips</b>",
    "it's mine!", "TV של סבא", "Where is the station?", "12 + 13", "H₂O", "Mr. Fox", "le bus, les bus",
    *(f"a flat shape with straight sides and {n} corners" for n in ("three", "four", "five")),
    "when a seed begins to grow and puts out a root and a shoot after it gets water and warmth",
]  # fmt: skip
EMOJI = "🍎🍌🍐🍋🥕🍅🌽🥔🐈🐕🐄🐖🐳🦀🦈🐬🚌🚂🎻🥁🎩🧦🔴🔵🟢🟡🟥🟦"
HEADINGS = [
    "Birds", "Pets", "Sea", "Things in the sky", "Verbs", "חיות", "Wirbellose Tiere",
    "Animals that live in the forest", "Animals that live in the desert",
]  # fmt: skip


def _words(chance, count):
    """Short ones, with any share of awkward ones among them."""
    awkward = chance.choice([[], [], LONG.split(), SCRIPTS.split(), PHRASES])
    picked = chance.sample(awkward, chance.randint(0, min(count, len(awkward))))
    picked += chance.sample(SHORT.split() + [f"w{n}" for n in range(count)], count - len(picked))
    return chance.sample(picked, count)


def _rows(cells, size):
    return [cells[n : n + size] for n in range(0, len(cells), size)]


def _sharing(chance, rows):
    column = chance.randrange(len(rows[0]))
    for row in rows[1 : chance.randint(2, 3)]:
        row[column] = rows[0][column]
    return chance.sample(rows, len(rows))


def _equal_numbers(chance, sets):
    """With thirds that are rounded, and sometimes two rows of one value."""
    fractions = chance.sample(
        ["1/2", "1/4", "3/4", "1/3", "2/3", "1/5", "2/5", "1/10", "5/4"], sets
    )
    rows, values, picture = [], {}, chance.choice(["", "", "fraction", "fraction-bar"])
    for fraction in fractions:
        hundredths = round(100 * Fraction(fraction))
        forms = {fraction: Fraction(fraction), f"{hundredths / 100}": Fraction(hundredths, 100)}
        if picture:
            forms[f"{picture}:{fraction}"] = Fraction(fraction)
        else:
            forms[f"{hundredths}%"] = Fraction(hundredths, 100)
        rows.append(list(forms))
        values |= forms
    if chance.random() < 0.5:
        over, under = map(int, fractions[0].split("/"))
        again = [f"{over * n}/{under * n}" for n in (2, 3, 4)]
        again[2] = f"{picture}:{again[2]}" if picture and under <= 3 else again[2]
        if not picture or ":" in again[2]:
            rows.insert(chance.randrange(sets), again)
            values |= dict.fromkeys(again, Fraction(fractions[0]))
    return matches(["word", "match", "picture" if picture else "match"], rows, values)


def _families(chance, sets, columns, share=False):
    size = chance.randint(2, 3 if "picture" in columns else 6)
    cells = {
        "word": _words(chance, sets * size),
        "picture": chance.sample(EMOJI, min(sets * size, len(EMOJI))),
    }
    if share:
        cells["word"][size] = cells["word"][0]
    names = [name for name in chance.sample(HEADINGS, sets) for _ in range(size)]
    return families(columns, list(zip(names, *(cells[c] for c in columns), strict=True)))


def _matching_words(chance, sets, size, share=False):
    rows = _rows(_words(chance, sets * size), size)
    return matches(["word"] + ["match"] * (size - 1), _sharing(chance, rows) if share else rows)


def _words_and_pictures(chance, sets):
    rows = zip(_words(chance, sets), chance.sample(EMOJI, sets), strict=True)
    return matches(["word", "picture"], list(rows))


# Each makes a deck of so many sets.
KINDS = {
    "words": lambda chance, n: copies(_words(chance, n), count=chance.choice([2, 2, 3, 4])),
    "pictured words": lambda chance, n: copies(_words(chance, n), chance.sample(EMOJI, n)),
    "pictures": lambda chance, n: copies((), chance.sample(EMOJI, n), chance.choice([2, 4])),
    "two pictures": lambda chance, n: matches(["picture"] * 2, _rows(chance.sample(EMOJI, 2 * n), 2)),
    "word and picture": _words_and_pictures,
    "pairs": lambda chance, n: _matching_words(chance, n, 2),
    "larger sets": lambda chance, n: _matching_words(chance, n, chance.randint(3, 6)),
    "shared cards": lambda chance, n: _matching_words(chance, n, chance.choice([2, 2, 3]), True),
    "equal numbers": _equal_numbers,
    "families": lambda chance, n: _families(chance, n, ["word"]),
    "shared members": lambda chance, n: _families(chance, n, ["word"], share=True),
    "pictured families": lambda chance, n: _families(chance, n, ["word", "picture"]),
    "wordless families": lambda chance, n: _families(chance, n, ["picture"]),
    "sums": lambda chance, n: sums(chance.choice([4, 5, 6, 7, 8, 9, 10, 12, 17, 20, 25])),
    "sums on playing cards": lambda chance, n: sums(chance.randint(5, 15), on_playing_cards=True),
}  # fmt: skip


def random_deck(kind, chance):
    return KINDS[kind](chance, chance.choice([4, 4, 5, 6, 7, 9]))
