"""The guide's additions to the rules: answers to common questions, and measured tips."""

from collections.abc import Mapping

from markupsafe import Markup

from gofish_print.analysis.chances import dealt_a_book
from gofish_print.analysis.measuring import RIVALS, Trial, youngest_age
from gofish_print.text import instructions
from gofish_print.text.instructions import Answered
from gofish_print.text.phrasebook import sentences
from gofish_print.text.voice import Voice


def questions(voice: Voice) -> list[Answered]:
    """List the common questions that apply to this game, with their answers."""
    translate, setup = voice.translate, voice.setup
    deck = setup.deck
    lucky = "faq.lucky.yes" if setup.has_lucky_fish else "faq.lucky.no"
    cheating = None if setup.rules.hands.are_open else translate("faq.give.cheating")
    young = translate("faq.young.pairs" if deck.splits_into_pairs else "faq.young.open")
    answers = {
        "deal": sentences(*instructions.dealing(voice)),
        "start": instructions.starting(voice),
        "books": translate("faq.books.answer", size=deck.book_size, count=deck.book_count),
        "dealt_book": _how_often_a_book_is_dealt(voice),
        "lack": translate("faq.lack.answer"),
        "suits": translate(f"faq.suits.{setup.ask.name}") if deck.has_suits else None,
        "give": sentences(translate(f"faq.give.{voice.handing_over}"), cheating),
        "lucky": translate(lucky) if setup.has_pond else None,
        "run_out": None
        if setup.plays_on_empty
        else sentences(translate("faq.run_out.answer"), translate("end.last_book")),
        "end": instructions.ending(voice),
        "tie": translate("faq.tie.answer") if setup.counts_books else None,
        "age": translate("faq.age.suits", age=youngest_age(setup))
        if deck.is_ordinary_pack
        else None,
        "young": None if setup.rules.hands.are_open else young,
    }
    return [
        Answered(translate(f"faq.{name}"), answer) for name, answer in answers.items() if answer
    ]


def _how_often_a_book_is_dealt(voice: Voice) -> Markup | None:
    """Say how often a hand is dealt a book, or return None if never, always or hard to work out."""
    deck, hand = voice.setup.deck, voice.setup.hand_size(voice.setup.players[0])
    uneven = len({len(alike) for alike in deck.by_key.values()}) > 1
    if uneven or any(set(card.recipe) != {card.set_key} for card in deck.cards):
        return None
    ranks = len(deck.by_key)
    chance = dealt_a_book(ranks, len(deck.cards) // ranks, deck.book_size, hand)
    if not 0 < chance < 0.995:
        return None
    times, hands = (round(100 * chance), 100) if chance > 0.1 else (1, round(1 / chance))
    return voice.translate("faq.dealt_book.answer", size=hand, count=times, hands=hands)


def tips(voice: Voice, helpful: Mapping[str, Trial | None]) -> list[Markup]:
    """Word each tip, followed by how often it wins if it has been tried."""
    return [
        sentences(voice.translate(f"tip.{tip}"), _gain(voice, trial) if trial else None)
        for tip, trial in helpful.items()
    ]


def _gain(voice: Voice, trial: Trial) -> Markup:
    """Say how often a tip wins: out of 10 games if that is fine enough, or else out of 100."""
    games = 10 if trial.players == 2 and trial.share > 0.58 else 100
    return voice.translate(
        f"tip.gain.{RIVALS[trial.tip]}",
        wins=round(trial.share * games),
        games=games,
        rivals=trial.players - 1,
        even=round(games / trial.players),
    )
