"""The rules in prose. Each function says what holds in this game, and nothing else."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.game.setup import Setup
from gofish_print.text.language import Value
from gofish_print.text.phrasebook import sentences
from gofish_print.text.steps import STAGES, tellings
from gofish_print.text.voice import Voice


class Answered(NamedTuple):
    question: Markup
    answer: Markup


def goal(voice: Voice) -> Markup:
    return voice.say(voice.setup.rules.ending.goal_key)


def book(voice: Voice) -> Markup:
    deck = voice.deck
    if deck.kind == "standard":
        key = {"set": "book.standard", "pair": "book.pair"}[voice.setup.rules.book]
    else:
        key = "book.shared" if deck.has_shared_cards else f"book.{deck.kind}"
    return voice.say(key, count=deck.book_size)


def hand_sizes(voice: Voice) -> Value:
    runs = [(size, list(run)) for size, run in groupby(voice.setup.players, voice.setup.hand_size)]
    if len(runs) == 1:
        return voice.say("deal.each", count=runs[0][0])
    return voice.listed(
        [voice.say("deal.each_for", count=size, players=voice.span(run)) for size, run in runs]
    )


def dealing(voice: Voice) -> list[Markup]:
    say, setup = voice.say, voice.setup
    if not setup.has_pond:
        uneven = any(len(setup.deck.cards) % players for players in setup.players)
        return [sentences(say("setup.deal_all"), say("setup.uneven") if uneven else None)]
    return [say("setup.deal", sizes=hand_sizes(voice)), say("setup.pond")]


def starting(voice: Voice) -> Markup:
    return voice.say(f"setup.first.{voice.setup.rules.first_player}")


def setting_up(voice: Voice) -> list[Markup]:
    deck = voice.setup.deck
    key = "setup.need" if deck.has_suits else "setup.need_deck"
    need = voice.say(key, count=len(deck.cards))
    start = sentences(voice.say("setup.books"), starting(voice))
    return [need, *dealing(voice), voice.say("setup.secret"), start]


def turn(voice: Voice) -> dict[int, Markup]:
    """The numbered steps."""
    told = tellings(voice)
    return {
        number: sentences(*(told[step].rule() for step in steps if not told[step].what_if))
        for number, steps in voice.flow.stages.items()
    }


def titles(voice: Voice) -> dict[int, Markup]:
    stages = voice.flow.stages
    return {number: voice.say(STAGES[steps[0]].title_key) for number, steps in stages.items()}


def briefs(voice: Voice) -> dict[int, Markup]:
    """The numbered steps in a few words, as a reminder."""
    told, flow = tellings(voice), voice.flow
    return {
        number: sentences(*(told[step].label() for step in steps if not flow.is_question(step)))
        for number, steps in flow.stages.items()
    }


def what_ifs(voice: Voice) -> list[Answered]:
    """The rules of the steps that have no number, and the cases that are no step."""
    say, setup = voice.say, voice.setup
    answers: dict[str, list[Markup]] = {"hand_empty": []}
    if setup.has_refill:
        answers["pond_empty"] = [say("if.pond_empty.answer")]
    for telling in tellings(voice).values():
        if telling.what_if and (rule := telling.rule()):
            answers.setdefault(telling.what_if, []).append(rule)
    if _can_hold_three_alike(setup):
        answers["three_alike"] = [say("if.three_alike.answer")]
    if setup.deck.book_size == 2 and setup.catches_several:
        answers["spare"] = [say("if.spare.answer")]
    answers["bad_ask"] = [say("if.bad_ask.answer")]

    def question(case: str) -> Markup:
        could_pass_for_a_win = case == "hand_empty" and not setup.counts_books
        return say("if.gave_last" if could_pass_for_a_win else f"if.{case}")

    return [Answered(question(case), sentences(*said)) for case, said in answers.items() if said]


def _can_hold_three_alike(setup: Setup) -> bool:
    """Whether a deal or a refill can bring more of a rank than one pair takes."""
    at_once = max(map(setup.hand_size, setup.players))
    if setup.has_refill and setup.rules.refill != "deal":
        at_once = max(at_once, setup.rules.refill)
    in_pairs = setup.deck.book_size == 2 and setup.deck.most_held_alike == 1
    return in_pairs and at_once > 2 and any(len(same) > 2 for same in setup.deck.by_key.values())


def ending(voice: Voice) -> Markup:
    setup = voice.setup
    when = voice.say(f"end.{setup.rules.ending.name}", count=setup.deck.book_count)
    if setup.counts_books:
        last_book = None if setup.plays_on_empty else voice.say("end.last_book")
        return sentences(when, last_book, voice.say("end.most"), voice.say("end.tie"))
    out_in_deal = any(setup.hand_size(n) % setup.deck.book_size == 0 for n in setup.players)
    return sentences(when, voice.say("end.out_in_deal") if out_in_deal else None)


def changes(voice: Voice, classic: Setup) -> list[Markup]:
    """How each changed rule differs from classic."""
    say, setup, count = voice.say, voice.setup, classic.deck.book_size

    def change(switch: str) -> Markup:
        if switch == "deal":
            return _changed_deal(voice, classic) if setup.has_pond else say("change.deal_all")
        key = setup.rules.ending.name if switch == "ending" else switch
        return say(f"change.{key}", count=count, cards=voice.refill())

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
