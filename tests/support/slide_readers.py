"""Takes each position off English slides, and holds it to the printed rules."""

import re
from collections import Counter

from bs4 import BeautifulSoup
from helpers import words

from gofish_print import Options, render


def rules_and_slides(**options):
    """With each picture back in its tag, and the outcomes of "Your turn" as plain elements."""
    source = render(Options(sheets=["rules", "slides"], format="html", **options)).data.decode()
    stored = dict(re.findall(r'data-picture="(\d+)"\] { content: url\((.+?)\);', source))
    page = BeautifulSoup(re.sub("(</?)template", r"\1aside", source), "html.parser")
    for picture in page.select("[data-picture]"):
        picture["src"] = stored[picture["data-picture"]]
    return page.select("article")


class Position:
    def __init__(self, table, deck):
        def read(selector):
            return " ".join(map(deck.read, table.select(selector)))

        def cards(selector):
            return [deck.card(card) for card in table.select(selector)]

        slide = table.find_parent(class_="page")
        self.title = words(slide.header.find(["h1", "h2"]))
        # A bubble starts with the name of the player who is asked.
        self.asked = read(".asked bdi")
        question = read(".asks .bubble").removeprefix(self.asked).lstrip(",! ")
        self.question, self.reply = question[:1].upper() + question[1:], read(".replies .bubble")
        # The teacher's line says what has happened, and then gives any rule.
        note = "" if table.find_parent("aside") else deck.read(slide.find_next_sibling().p)
        self.line, self.story = read(".told"), note.partition("The rule:")[0]
        self.me, self.to_play = read(".near-side bdi"), read(".to-play bdi")
        self.winners = {deck.read(name) for name in table.select(".winner bdi")}
        self.hand, self.laid = cards(".own-hand .card"), cards(".put-down .card")
        self.new, self.raised = cards(".near-side .new"), cards(".raised")
        self.hidden = len(table.select(".own-hand .face-down"))
        self.sizes, self.books, self.open = {}, {}, {}
        for place in table.select(".place"):
            name, fan = deck.read(place.bdi), place.select_one(".fan")
            self.open[name] = deck.shown(place)
            self.sizes[name] = _number(fan["alt"]) if fan else len(self.open[name])
            self.books[name] = _number(words(place.select_one(".score")))
        self.sizes[self.me] = len(self.hand) + self.hidden
        self.pond = sum(_number(pond["alt"]) for pond in table.select(".pool img"))


def _number(text):
    return int(found[0]) if (found := re.search(r"\d+", text)) else 0


def check_slides(slides, player):
    deck = player.deck
    assert player.books_in(deck.shown(slides.select_one(".a-book"))) == 1
    ready, *played, end = (
        Position(table, deck) for table in slides.select("[data-kind=table] > .tabletop")
    )
    dealt = {size + player.book_size * ready.books[name] for name, size in ready.sizes.items()}
    assert dealt <= player.dealt(len(player.seats)) or "draws" in ready.story
    assert [ready.me, *list(ready.sizes)[:-1]] == player.seats
    for position in (ready, *played, end):
        _check_cards(position, player)
    starts = [n for n, each in enumerate(played) if each.question]
    before = ready
    for start, stop in zip(starts, [*starts[1:], None], strict=False):
        ask = played[start:stop]
        _check_ask(ask, None if "Later" in ask[0].title else before, player)
        _check_sense(ask, player)
        before = ask[-1]
    assert "Skip to the end" in end.title or before.winners
    _check_winners(end, player)
    if played:
        _check_choices(slides.select_one("[data-kind=choose]"), player)
    else:
        assert player.share_won_in_the_deal(len(player.seats)) == 1


def _check_cards(position, player):
    if passed := re.search(r"Now it is (\w+)’s turn", position.line):
        assert position.to_play == passed[1]
    laid = player.book_size * sum(position.books.values())
    assert sum(position.sizes.values()) + position.pond + laid == player.cards
    assert player.open_hands or not any(position.open.values())
    assert player.books_in(position.laid) * player.book_size == len(position.laid)


def _is_caught(steps):
    return any(each.reply == "Yes, here you are." for each in steps)


def _check_sense(steps, player):
    """Nobody passes over a match that is in sight."""
    table = steps[0]
    others = [name for name in player.seats[1:] if table.sizes[name]]
    askable = others[:1] if player.asks_left else others
    in_sight = [card for name in askable for card in table.open[name]]
    assert _is_caught(steps) or not any(player.may_ask(table.hand, card) for card in in_sight)


def _check_ask(steps, before, player):
    """`before` is the table that it follows, unless the slides say that they skip ahead."""
    first, last, me = steps[0], steps[-1], steps[0].me
    wanted, story = player.deck.asked_for(first.question), " ".join(each.story for each in steps)
    caught = _is_caught(steps)
    new = next((each.new for each in steps if each.new), [])
    matches = player.answering(new, wanted)
    is_lucky = bool(matches and not caught and player.lucky_fish)
    # The outcome of a pick has no teacher's line to tell of a hand that is filled up.
    may_fill = not story and (player.tops_up or set(last.hand) <= set(new))
    draws_up = re.search("fill up|so draws", story) or may_fill or not all(last.sizes.values())
    assert first.hidden or player.may_ask(first.raised or before.hand, wanted)
    if not draws_up:
        assert matches == new != [] if caught else len(new) <= 1
        assert len(new) <= 1 or not player.gives_one
        assert not story or ("lucky fish" in last.title) == is_lucky
    if before:
        assert before.to_play == me and before.sizes[first.asked]
        player.check_ready_to_ask(before.hand, player.has_pond and not before.pond, before.hidden)
        if player.asks_left and before.pond:
            on_the_left = next(name for name in player.seats[1:] if before.sizes[name])
            assert first.asked == on_the_left, "The slides ask another player than the rules say."
        assert caught or not player.answering(before.open[first.asked], wanted)
        if not draws_up:
            assert before.sizes[first.asked] - last.sizes[first.asked] == len(new) * caught
            assert before.pond - last.pond == (0 if caught else min(before.pond, 1))
            # A card moves only when it is played.
            assert Counter(before.hand + new) == Counter(last.hand + last.laid)
    if last.winners:
        _check_winners(last, player)
    elif all(last.sizes.values()) and not (draws_up and not story):
        if (is_lucky and not draws_up) or "lucky fish" in story or (caught and player.goes_again):
            assert last.to_play == me
        else:
            was_asked = player.asked_goes_next and not caught
            assert last.to_play == (first.asked if was_asked else player.left_of(me))


def _check_winners(end, player):
    most = max(end.books.values())
    if player.first_out:
        assert end.winners and not any(end.sizes[name] for name in end.winners)
        return
    assert end.winners == {name for name, books in end.books.items() if books == most}
    if player.stops_when_empty:
        assert not (end.pond and all(end.sizes.values()))
    else:
        assert not any(end.sizes.values()) or most >= player.books_to_win


def _check_choices(slide, player):
    """Every card, with every player who may be asked and no other."""
    table = slide.select_one(".tabletop")
    before = Position(table, player.deck)
    _check_cards(before, player)
    holders = [str(n) for n, name in enumerate(player.seats) if n and before.sizes[name]]
    targets = holders[:1] if player.asks_left and before.pond else holders
    assert [each["data-target"] for each in table.select("[data-target]")] == targets
    replies = set()
    for card in table.select(".own-hand .piece"):
        for target in targets:
            outcomes = slide.select(f'[data-choice="{card["data-card"]} {target}"] .tabletop')
            afters = [Position(outcome, player.deck) for outcome in outcomes]
            assert len({after.question for after in afters}) == len(afters) > 0
            for after in afters:
                wanted = player.deck.asked_for(after.question)
                assert after.asked == player.seats[int(target)]
                assert player.may_ask([player.deck.card(card)], wanted)
                _check_cards(after, player)
                _check_ask([after], before, player)
                replies.add(_is_caught([after]))
    assert replies == {True, False} or not player.has_pond
