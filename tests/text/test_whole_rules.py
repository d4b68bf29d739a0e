"""A rule cannot be half added: each test here names the step, switch or text that is missing."""

from dataclasses import is_dataclass
from functools import cache
from itertools import combinations as pairs_of
from random import Random

import golden
import pytest
from combinations import pairwise_covering
from helpers import codes, context_for, faults, html, position, setup_for, text, words
from known_decks import PLAYING_CARDS
from printed_rules import Player

from gofish_print import InputError
from gofish_print.analysis.players import guess, play_out
from gofish_print.game import engine
from gofish_print.game.engine import ACTIONS, Foul, Game
from gofish_print.game.flow import Step
from gofish_print.game.switches import SWITCHES
from gofish_print.text.language import plain
from gofish_print.text.steps import STAGES, TELLINGS, Occasion, tellings


@pytest.mark.parametrize("step", Step)
def test_a_step_is_played_told_and_drawn(step):
    assert step in ACTIONS or step is Step.ASK, f"{step} has no action in game/engine.py"
    assert step in TELLINGS, f"{step} has no telling in text/steps.py"
    assert not TELLINGS[step].__abstractmethods__, f"{step} must tell each part, or be silent"


def test_each_numbered_step_has_a_box_on_the_chart(combinations):
    for rules in pairwise_covering(combinations):
        stages = context_for(rules=rules).flow.stages
        for first, *_ in stages.values():
            assert first in STAGES, f"{first} heads a box, and has no title in text/steps.py"
        boxes = html(sheets=["flowchart"], rules=rules).select(".box")
        assert sorted(int(box["data-step"]) for box in boxes) == list(stages)


@pytest.mark.slow
def test_each_steps_rule_is_on_the_rules_sheet(combinations):
    for rules in pairwise_covering(combinations):
        page = text(rules=rules)
        for step, telling in tellings(context_for(rules=rules).voice).items():
            rule = telling.rule()
            assert not rule or " ".join(plain(rule).split()) in page, (
                f"{step} needs a number or a `what_if`"
            )


def test_a_step_that_moves_cards_is_never_silent(combinations):
    chance = Random(1)
    for rules in pairwise_covering(combinations):
        context = context_for(rules=rules)
        told, flow = tellings(context.voice), context.flow
        game = play_out(Game.deal(context.setup, context.setup.players[-1], chance), chance)
        for event in (event for move in game.moves for event in move.events if event.cards):
            telling, stage = told[event.step], flow.stages.get(flow.numbers.get(event.step), ())
            assert telling.rule() or stage[1:], f"{event.step} moves cards, and has no rule"
            assert not stage or telling.picture(), f"{event.step} moves cards, and has no picture"
            story = telling.story(Occasion(event, "Taker", "Giver", drew=False))
            named = "Giver" if event.step is Step.TAKE else "Taker"
            assert named in (story or ""), f"{event.step} moves cards, and its story must say whose"


ANSWERS = [f"{name}={answer}" for name, switch in SWITCHES.items() for answer in switch.answers]
# Where a sheet has an answer's words: the sheet, and the part of it.
PLACES = {
    "rules": ("rules", ".goal, .setting-up, .turn, .closing"),
    "list of changes": ("rules", ".changes"),
    "numbered steps": ("rules", ".turn .rule"),
    "table card": ("table-cards", ".reminder"),
}


@cache
def sheet(name, rules):
    try:
        return html(sheets=[name], rules=rules).article
    except KeyError as error:
        pytest.fail(f"{rules[-1]} has no words or picture for {error} on the {name} sheet")


def said(place, rules):
    name, parts = PLACES[place]
    return [words(part) for part in sheet(name, rules).select(parts)]


def changes_the_turn(rules, other_rules):
    """Whether games from one deal first part at an ask, or at a step that has a number."""
    setups = setup_for(*rules), setup_for(*other_rules)

    def choices(game):
        return game.player, game.targets(), game.wants()

    def walked(game, ask):
        steps = (e for e in game.ask(*ask).events if e.cards and e.step in game.flow.numbers)
        return [(event.step, [card.name for card in event.cards]) for event in steps]

    def cards(game):
        return [codes(hand) for hand in game.hands], game.winners

    for seed in range(10):
        (one, other), chance = (Game.deal(each, 4, Random(seed)) for each in setups), Random(seed)
        while cards(one) == cards(other) and not one.winners:
            ask = guess(one, chance)
            if choices(one) != choices(other):
                return True
            first, second = walked(one, ask), walked(other, ask)
            if first != second and not (one.winners or other.winners):
                return True
    return False


@pytest.mark.parametrize("rule", ANSWERS)
def test_an_answer_has_words_of_its_own_wherever_it_bears(rule):
    switch = rule.partition("=")[0]
    *needed, _ = rules = tuple(golden.with_what_it_needs(rule))
    assert set(SWITCHES[switch].samples) <= set(SWITCHES[switch].answers)
    earlier = [each for each in ANSWERS[: ANSWERS.index(rule)] if each.startswith(f"{switch}=")]
    assert not earlier or switch in context_for(rules=rules).variant.changes
    gaps = []
    for other in ((*needed, each) for each in earlier):
        in_the_turn = changes_the_turn(rules, other)
        places = list(PLACES) if in_the_turn else ["rules", "list of changes"]
        if said("numbered steps", rules) != said("numbered steps", other):
            places = list(PLACES)  # as for a rule about what players see, which moves no card
        alike = [place for place in places if said(place, rules) == said(place, other)]
        # test_true_pages.py holds each worksheet to the rules as this player reads them.
        readings = [Player(PLAYING_CARDS, sheet("rules", each)).turn for each in (rules, other)]
        if in_the_turn and readings[0] == readings[1]:
            alike.append("worksheet’s checker, support/printed_rules.py")
        gaps += [f"{rule} reads as {other[-1]} in the {place}" for place in alike]
    assert not gaps, "; ".join(gaps)
    for level in range(1, 5):
        assert len(html(sheets=["answers"], rules=rules, level=level).select(".puzzle")) == 6


@pytest.mark.parametrize("rule", [None, *golden.changed_rules()])
def test_prose_charts_pictures_and_story_are_as_reviewed(rule):
    path = golden.path_of(rule)
    assert path.exists(), f"run scripts/golden.py, and review {path.name}"
    assert golden.told(rule) == path.read_text(encoding="utf-8")


def test_every_wording_of_a_step_is_as_reviewed():
    reviewed = (golden.FOLDER / "wordings.txt").read_text(encoding="utf-8")
    assert golden.wordings() == reviewed, "run scripts/golden.py, and review the difference"


def test_what_is_legal_is_written_once(monkeypatch):
    monkeypatch.setattr(Game, "targets", lambda game: [1])
    assert position(hands="3S | 5S | 6S", pond="2S").foul(2, "3") is Foul.WRONG_PLAYER


def test_a_game_that_cannot_end_is_an_error_and_no_hang(monkeypatch):
    monkeypatch.setattr(Game, "_check_ending", lambda game, just_laid: None)
    assert "did not end" in faults(rules=["refill=2"])[0]


def test_players_who_never_catch_are_stopped(monkeypatch):
    monkeypatch.setattr(engine, "_MOST_ASKS_PER_CARD", 5)
    monkeypatch.setattr(Game, "_matching", lambda game, cards: [])
    with pytest.raises(InputError, match="did not end"):
        play_out(Game.deal(setup_for(), 3, Random(1)), Random(1))


@pytest.mark.parametrize("switch", SWITCHES)
def test_no_two_answers_differ_only_in_their_words(switch):
    def effect(answer):
        values = vars(answer) if is_dataclass(answer) else {"value": answer}
        are_words = ("name", "description", "_key")
        return {key: value for key, value in values.items() if not key.endswith(are_words)}

    rules = [
        (name, setup_for(*golden.with_what_it_needs(f"{switch}={name}")).rules)
        for name in SWITCHES[switch].answers
    ]
    effects = [(name, effect(getattr(each, switch))) for name, each in rules]
    for (one, first), (other, second) in pairs_of(effects, 2):
        assert not first or first != second, f"{switch}: {other} is played just as {one} is"
