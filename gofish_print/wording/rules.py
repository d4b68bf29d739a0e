"""The rules in prose. Each function says what holds in this game, and nothing else."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.flow import Flow, Step
from gofish_print.game.setup import Setup
from gofish_print.wording.language import Value
from gofish_print.wording.voice import Voice, sentences


class Answered(NamedTuple):
    question: Markup
    answer: Markup


def goal(voice: Voice) -> Markup:
    return voice.say("goal.most" if voice.setup.counts_books else "goal.first_out")


def book(voice: Voice) -> Markup:
    deck, rules = voice.setup.deck, voice.setup.rules
    key = f"book.{deck.kind}"
    if deck.kind == "standard" and rules.book == "pair":
        key = "book.pair"
    elif deck.kind == "matches" and any(card.part != card.rank for card in deck.cards):
        key = "book.shared"
    return voice.say(key, count=deck.book_size, total=deck.total or 0)


def ask_key(setup: Setup) -> str:
    """What an ask names in this game, as the last part of a message's key."""
    if setup.rules.ask_for == "rank":
        return setup.deck.kind
    return "card" if setup.deck.kind == "standard" else "face"


def hand_sizes(voice: Voice) -> Value:
    runs = [(size, list(run)) for size, run in groupby(voice.setup.players, voice.setup.hand_size)]
    if len(runs) == 1:
        return voice.say("deal.each", count=runs[0][0])
    return voice.listed(
        [voice.say("deal.each_for", count=size, players=voice.span(run)) for size, run in runs]
    )


def dealing(voice: Voice) -> Markup:
    setup = voice.setup
    if not setup.has_pond:
        uneven = any(len(setup.deck.cards) % players for players in setup.players)
        return sentences(voice.say("setup.deal_all"), voice.say("setup.uneven") if uneven else None)
    return sentences(voice.say("setup.deal", sizes=hand_sizes(voice)), voice.say("setup.pond"))


def starting(voice: Voice) -> Markup:
    return voice.say(f"setup.first.{voice.setup.rules.first_player}")


def setting_up(voice: Voice) -> list[Markup]:
    deck = voice.setup.deck
    key = "setup.need" if deck.kind == "standard" else "setup.need_deck"
    need = voice.say(key, count=len(deck.cards))
    return [need, dealing(voice), voice.say("setup.secret"), starting(voice)]


def handing_over(setup: Setup) -> str:
    """How much a catch brings: `all`, `one` of several, or `it`, the only match there can be."""
    return setup.rules.hand_over if setup.can_hold_several else "it"


def turn(voice: Voice, flow: Flow) -> dict[int, Markup]:
    """The numbered steps."""
    say, setup, rules = voice.say, voice.setup, voice.setup.rules
    lay = say("turn.lay_it") if setup.catch_makes_book and not setup.catches_several else None
    if Step.SHOW in flow:
        last = "turn.not_lucky"
    else:
        last = "turn.keep" if Step.KEEP in flow else "turn.over"
    steps = {
        Step.ASK: say(f"turn.ask.{ask_key(setup)}", total=setup.deck.total or 0),
        Step.TAKE: sentences(
            say(f"turn.take.{handing_over(setup)}"),
            lay,
            say("turn.pass_left" if Step.PASS_AFTER_CATCH in flow else "turn.again"),
        ),
        Step.GO_FISH: say("turn.fish" if Step.DRAW in flow else "turn.miss"),
        Step.SHOW: say(f"turn.lucky.{rules.ask_for}"),
        Step.PASS_AFTER_MISS: sentences(say(last), say(f"turn.next.{rules.next_player}")),
    }
    return {flow.numbers[step]: text for step, text in steps.items() if step in flow}


def what_ifs(voice: Voice, flow: Flow) -> list[Answered]:
    say, setup = voice.say, voice.setup
    found = []
    if Step.HAS_HAND in flow:
        question = say("if.hand_empty" if setup.counts_books else "if.gave_last")
        found.append(Answered(question, empty_hand(voice, flow)))
    cases = {
        "pond_empty": Step.CAN_REFILL in flow or (setup.has_refill and not setup.can_run_dry),
        "no_rival": Step.HAS_RIVAL in flow,
        "other_book": Step.IS_LUCKY in flow,
        "three_alike": _can_hold_three_alike(setup),
        "spare": setup.deck.book_size == 2 and setup.catches_several,
        "bad_ask": True,
    }
    for case in (case for case, holds in cases.items() if holds):
        answer = say(f"if.{case}.answer")
        if case == "pond_empty" and Step.CAN_DRAW in flow:
            answer = sentences(answer, say("if.pond_empty.miss"))
        found.append(Answered(say(f"if.{case}"), answer))
    return found


def _can_hold_three_alike(setup: Setup) -> bool:
    """Whether a deal or a refill can bring more of a rank than one pair takes."""
    at_once = max(map(setup.hand_size, setup.players))
    if setup.has_refill and setup.rules.refill != "deal":
        at_once = max(at_once, setup.rules.refill)
    in_pairs = setup.deck.book_size == 2 and setup.deck.most_of_a_rank == 1
    return in_pairs and at_once > 2 and any(len(same) > 2 for same in setup.deck.by_rank.values())


def refill(voice: Voice) -> Value:
    """What an empty hand draws."""
    count = voice.setup.rules.refill
    return voice.phrase("refill.deal") if count == "deal" else voice.some(count)


def empty_hand(voice: Voice, flow: Flow) -> Markup:
    say, rules = voice.say, voice.setup.rules
    no_win = None if voice.setup.counts_books else say("if.gave_last.answer")
    if Step.REFILL not in flow:
        return sentences(no_win, say("if.hand_empty.out"))
    draw = "if.hand_empty.draw" if rules.refill == 1 else "if.hand_empty.draw_several"
    sit_out = say("if.hand_empty.no_pond") if Step.CAN_REFILL in flow else None
    return sentences(no_win, say(draw, cards=refill(voice)), sit_out)


def ending(voice: Voice) -> Markup:
    setup = voice.setup
    when = voice.say(f"end.{setup.rules.ending}", count=setup.deck.book_count)
    if setup.counts_books:
        return sentences(when, voice.say("end.most"), voice.say("end.tie"))
    out_in_deal = any(setup.hand_size(n) % setup.deck.book_size == 0 for n in setup.players)
    return sentences(when, voice.say("end.out_in_deal") if out_in_deal else None)


def changes(voice: Voice, classic: Setup) -> list[Markup]:
    """How each changed rule differs from classic."""
    say, setup, count = voice.say, voice.setup, classic.deck.book_size

    def change(switch: str) -> Markup:
        if switch == "deal":
            return _changed_deal(voice, classic) if setup.has_pond else say("change.deal_all")
        key = setup.rules.ending if switch == "ending" else switch
        return say(f"change.{key}", count=count, cards=refill(voice))

    return [change(switch) for switch in setup.changes_from(classic)]


def summary(voice: Voice, classic: Setup) -> Markup:
    return sentences(*changes(voice, classic)) or voice.say("change.none")


def _changed_deal(voice: Voice, classic: Setup) -> Markup:
    runs = groupby(voice.setup.players, lambda n: (voice.setup.hand_size(n), classic.hand_size(n)))
    sizes = [
        voice.say("change.deal.each", count=ours, classic=theirs, players=voice.span(list(run)))
        for (ours, theirs), run in runs
        if ours != theirs
    ]
    return voice.say("change.deal", sizes=voice.listed(sizes))
