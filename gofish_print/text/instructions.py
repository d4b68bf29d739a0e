"""The rules in prose. Each function says what holds in this game, and nothing else."""

from collections import defaultdict
from functools import partial
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from gofish_print.analysis.measuring import is_won_in_the_deal
from gofish_print.cards.deck import JOKER, RANKS
from gofish_print.game.setup import Setup
from gofish_print.text.language import Value, plain
from gofish_print.text.phrasebook import sentences
from gofish_print.text.steps import STAGES, tellings
from gofish_print.text.voice import Voice

_MOST_RANKS_NAMED = 4
_BRIEF = 60  # letters


class Answered(NamedTuple):
    question: Markup
    answer: Markup


def goal(voice: Voice) -> Markup:
    """Return the sentence that says what players try to do to win."""
    ending = voice.setup.rules.ending
    return voice.translate(ending.goal_key, needed=ending.books_needed)


def book(voice: Voice) -> Markup:
    """Explain which cards make a book."""
    translate, deck = voice.translate, voice.deck
    if deck.is_ordinary_pack:
        return _book_of_playing_cards(voice)
    own = why_they_match(voice)
    usual = translate(
        "book.shared" if deck.has_shared_cards else f"book.{deck.topic}", count=deck.book_size
    )
    return sentences(
        own or usual,
        translate("book.one_of_each") if own and deck.has_shared_cards else None,
        translate("book.rounded") if deck.match == "value" and deck.has_roundings else None,
        _two_of_a_sort(voice) if deck.has_shared_cards and deck.book_size == 2 else None,
        translate("book.ace") if deck.has_suits and "A" in deck.ranks else None,
    )


def why_they_match(voice: Voice) -> Markup | None:
    """Say what a set is, if the teacher or the deck's kind of match has words for it."""
    deck = voice.deck
    if deck.match_text:
        return voice.translate("book.own", text=voice.user_text(deck.match_text))
    if not (key := voice.match_key("set")):
        return None
    names = dict.fromkeys(
        voice.language_name(card.face) for card in deck.cards if card.face.language
    )
    return voice.translate(key, count=deck.book_size, languages=voice.listed(list(names) or [""]))


def _two_of_a_sort(voice: Voice) -> Markup | None:
    """Give the briefest example of two cards of one sort that make no pair, if any is brief."""
    sorts: dict[str, list[Value]] = defaultdict(list)
    for card in voice.deck.cards:
        if card.is_of_a_shared_row:
            sorts[card.recipe_part].append(voice.card(card))
    alike = (cards for cards in sorts.values() if len(cards) > 1)
    said = [
        voice.translate("book.shared.example", one=one, other=other) for one, other, *_ in alike
    ]
    return min((each for each in said if len(plain(each)) <= _BRIEF), key=len, default=None)


def _book_of_playing_cards(voice: Voice) -> Markup:
    """Say what makes a book of playing cards, with notes on lettered ranks and jokers as needed."""
    translate, deck, rules = voice.translate, voice.deck, voice.setup.rules
    jokers = translate("book.jokers") if rules.jokers else None
    if rules.ranks.ranks == RANKS and rules.book.whole_pack_key:
        return sentences(translate(rules.book.whole_pack_key), jokers)
    ranks = (voice.phrase(f"rank.{rank}") for rank in rules.ranks.ranks if rank.isalpha())
    letters = [translate("book.letter", value=rank) for rank in ranks]
    return sentences(
        translate("book.color_pair" if rules.book.by_color else "book.alike", count=deck.book_size),
        translate("book.letters", letters=voice.listed(letters)) if letters else None,
        jokers,
    )


def hand_sizes(voice: Voice) -> Value:
    """Return the phrase for how many cards each player gets, by number of players if it varies."""
    runs = [(size, list(run)) for size, run in groupby(voice.setup.players, voice.setup.hand_size)]
    if len(runs) == 1:
        return voice.translate("deal.each", count=runs[0][0])
    return voice.listed(
        [
            voice.translate("deal.each_for", count=size, players=voice.span(run))
            for size, run in runs
        ]
    )


def dealing(voice: Voice) -> list[Markup]:
    """Return the steps that say how to deal, and to make a pond if there is one."""
    translate, setup = voice.translate, voice.setup
    if not setup.has_pond:
        uneven = any(len(setup.deck.cards) % players for players in setup.players)
        return [
            sentences(translate("setup.deal_all"), translate("setup.uneven") if uneven else None)
        ]
    return [translate("setup.deal", sizes=hand_sizes(voice)), translate("setup.pond")]


def starting(voice: Voice) -> Markup:
    """Return the sentence that says who goes first."""
    return voice.translate(f"setup.first.{voice.setup.rules.first_player}")


def setting_up(voice: Voice) -> list[Markup]:
    """Return the steps of setting up: the cards needed, the deal, the hands and the start."""
    start = sentences(voice.translate("setup.books"), starting(voice))
    hands = voice.translate(f"setup.{voice.setup.rules.hands}")
    return [_cards_needed(voice), *dealing(voice), hands, start]


def _cards_needed(voice: Voice) -> Markup:
    """Say which cards to play with, and which ranks to take out of an ordinary pack."""
    translate, deck, count = voice.translate, voice.deck, len(voice.deck.cards)
    if not deck.has_suits:
        return translate("setup.need_deck", count=count)
    kept = [rank for rank in RANKS if rank in deck.ranks]
    left_out = [voice.phrase(f"rank.{rank}").form("many") for rank in RANKS if rank not in kept]
    jokers = JOKER in deck.ranks
    if not left_out:
        return translate("setup.need_jokers" if jokers else "setup.need", count=count)
    first, last = voice.phrase(f"rank.{kept[0]}"), voice.phrase(f"rank.{kept[-1]}")
    is_a_span = RANKS.index(kept[-1]) - RANKS.index(kept[0]) == len(kept) - 1
    if len(left_out) > _MOST_RANKS_NAMED and is_a_span:
        sorting = translate("setup.only", first=first, last=last)
    else:
        sorting = translate("setup.take_out", cards=voice.listed(left_out))
    return sentences(
        sorting, translate("setup.shuffle_jokers" if jokers else "setup.shuffle", count=count)
    )


def turn(voice: Voice) -> dict[int, Markup]:
    """Return the rule of each numbered step of a turn."""
    told = tellings(voice)
    return {
        number: sentences(*(told[step].rule() for step in steps if not told[step].what_if))
        for number, steps in voice.flow.stages.items()
    }


def titles(voice: Voice) -> dict[int, Markup]:
    """Return the title of each numbered step of a turn."""
    stages = voice.flow.stages
    keys = {number: STAGES[steps[0]].title_key for number, steps in stages.items()}
    return {
        number: voice.translate(key.format(whom=voice.setup.whom)) for number, key in keys.items()
    }


def briefs(voice: Voice) -> dict[int, Markup]:
    """Return each numbered step in a few words, as a reminder."""
    told, flow = tellings(voice), voice.flow
    return {
        number: sentences(*(told[step].label() for step in steps if not flow.is_question(step)))
        for number, steps in flow.stages.items()
    }


def what_ifs(voice: Voice) -> list[Answered]:
    """List the "What if…" questions that apply to these rules, each with its answer."""
    return list(what_ifs_by_case(voice).values())


def what_ifs_by_case(voice: Voice) -> dict[str, Answered]:
    """Return each "What if…" question with its answer, keyed by its case.

    They hold the rules of the steps that have no number, and the cases that are no step.
    """
    translate, setup = voice.translate, voice.setup
    answers: dict[str, list[Markup]] = {"hand_empty": []}
    if not setup.counts_books:
        answers["hand_empty"].append(translate("if.gave_last.answer"))
    if setup.has_refill:
        answers["pond_empty"] = [translate("if.pond_empty.answer")]
    for telling in tellings(voice).values():
        if telling.what_if and (rule := telling.rule()):
            answers.setdefault(telling.what_if, []).append(rule)
    if voice.flow.has_sitting_out:
        fate = "if.hand_empty.can_win" if setup.counts_books else "if.hand_empty.cannot_win"
        answers["hand_empty"].append(translate(fate))
    if not setup.plays_on_empty:
        answers["run_out"] = [translate("faq.run_out.answer")]
    if _can_hold_three_alike(setup):
        answers["three_alike"] = [translate("if.three_alike.answer")]
    if setup.deck.book_size == 2 and setup.catches_several:
        answers["spare"] = [translate("if.spare.answer")]
    answers["bad_ask"] = [translate("if.bad_ask.answer")]

    def question(case: str) -> Markup:
        """Word the "What if…" question of a case."""
        could_pass_for_a_win = case == "hand_empty" and not setup.counts_books
        return translate("if.gave_last" if could_pass_for_a_win else f"if.{case}")

    return {
        case: Answered(question(case), sentences(*said)) for case, said in answers.items() if said
    }


def _can_hold_three_alike(setup: Setup) -> bool:
    """Tell whether a deal or a refill can bring more of a rank than one pair takes."""
    at_once = max(map(setup.hand_size, setup.players))
    if setup.has_refill:
        at_once = max(at_once, setup.rules.refill.cards or 0)
    in_pairs = setup.deck.book_size == 2 and setup.deck.most_held_alike == 1
    return in_pairs and at_once > 2 and any(len(same) > 2 for same in setup.deck.by_key.values())


def ending(voice: Voice) -> Markup:
    """Say when the game ends and who wins."""
    setup = voice.setup
    when = voice.translate(
        f"end.{setup.rules.ending.name}",
        count=setup.deck.book_count,
        needed=setup.rules.ending.books_needed,
    )
    in_the_deal = _won_in_the_deal(voice)
    if setup.counts_books:
        last_book = None if setup.plays_on_empty else voice.translate("end.last_book")
        needed = setup.rules.ending.books_needed
        can_fall_short = (needed - 1) * setup.players[-1] >= setup.deck.book_count
        or_else = voice.translate("end.out_of_reach") if can_fall_short else None
        return sentences(
            when,
            or_else,
            last_book,
            voice.translate("end.most"),
            voice.translate("end.tie"),
            in_the_deal,
        )
    out_in_deal = any(setup.hand_size(n) % setup.deck.book_size == 0 for n in setup.players)
    return sentences(when, voice.translate("end.out_in_deal") if out_in_deal else None, in_the_deal)


def _won_in_the_deal(voice: Voice) -> Markup | None:
    """Say with how many players the game is won in the deal, or return None if it never is."""
    setup = voice.setup
    runs = groupby(setup.players, partial(is_won_in_the_deal, setup))
    tables = [voice.span(list(run)) for is_won, run in runs if is_won]
    return voice.translate("end.in_the_deal", players=voice.listed(tables)) if tables else None


def changes(voice: Voice, classic: Setup) -> list[Markup]:
    """Say how each changed rule differs from classic."""
    return [_change(voice, switch, classic) for switch in voice.setup.changes_from(classic)]


def _change(voice: Voice, switch: str, classic: Setup) -> Markup:
    """Return the sentence that says how one switch changes the classic rules."""
    translate, rules = voice.translate, voice.setup.rules
    if switch == "deal":
        return (
            translate("change.deal", sizes=hand_sizes(voice))
            if rules.deal
            else translate("change.deal_all")
        )
    if switch == "ranks":
        first, last = (voice.phrase(f"rank.{rank}") for rank in rules.ranks)
        return translate("change.ranks", first=first, last=last)
    answer = getattr(rules, switch)
    key = f"change.{switch}" if isinstance(answer, bool) else answer.change_key
    needed = rules.ending.books_needed
    return translate(key, count=classic.deck.book_size, cards=voice.refill(), needed=needed)


def summary(voice: Voice, classic: Setup) -> Markup:
    """Say in one paragraph how the game differs from classic, or that it does not."""
    return sentences(*changes(voice, classic)) or voice.translate("change.none")
