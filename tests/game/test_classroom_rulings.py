"""The rulings on classroom rules, tables and deals in docs/rulings.md, clause by clause."""

import pytest
from helpers import codes, context_for, faults, file, html, notices, position, setup_for, text

from gofish_print import Options, play, simulate
from gofish_print.game.engine import Foul
from gofish_print.game.flow import Step

TOP_UP = ("refill=top_up", "deal=3")


def hand_sizes(setup):
    return {players: setup.hand_size(players) for players in setup.players}


def refusal(*rules, **options):
    (fault,) = faults(rules=rules, **options)
    return fault


# Topping up


def test_topping_up_fills_the_hand_of_whoever_is_due_to_ask_and_no_other():
    game = position(*TOP_UP, hands="2S 3S 4S | 5S | 6S", pond="7S 8S 9S 10S")
    game.ask(2, "2")
    assert [codes(hand) for hand in game.hands] == ["2S 3S 4S 7S", "5S 8S 9S", "6S"]


def test_topping_up_takes_what_the_pond_has():
    assert codes(position(*TOP_UP, hands="2S | 5S | 2H", pond="7S").hands[0]) == "2S 7S"


def test_topping_up_comes_before_an_earned_extra_ask():
    game = position(*TOP_UP, "book=pair", hands="2S 3S 4S | 2H 5S", pond="7S 8S")
    game.ask(1, "2")
    assert (codes(game.hands[0]), game.player) == ("3S 4S 7S", 0)


def test_topping_up_comes_before_the_first_ask_of_the_game():
    game = position(*TOP_UP, "book=pair", hands="2S 2H 4S | 3S 5S 6S", pond="7S 8S 9S")
    assert (codes(game.hands[0]), game.moves) == ("4S 7S 8S", [])


def test_topping_up_draws_together_lays_books_and_draws_again():
    game = position(*TOP_UP, "book=pair", hands="2S | 5S", pond="2H 3S 4S 6S 7S")
    draws = [codes(event.cards) for event in game.opening if event.step is Step.TOP_UP]
    assert (draws, codes(game.books[0][0])) == (["2H 3S", "4S 6S"], "2S 2H")


def test_topping_up_can_end_the_game_before_it_draws_again():
    game = position(*TOP_UP, "book=pair", "ending=first_to_1", hands="2S | 5S", pond="2H 3S 4S 6S")
    assert (game.winners, codes(game.pond)) == ((0,), "4S 6S")


def test_topping_up_is_never_a_lucky_fish():
    game = position(*TOP_UP, "book=pair", hands="2S 3S 4S | 2H 5S", pond="2D 8S")
    move = game.ask(1, "2")
    assert (codes(game.hands[0]), move.lucky, move.drew) == ("3S 4S 2D", False, None)


def test_topping_up_discards_nothing():
    game = position(*TOP_UP, hands="2S 3S 4S 6S 7S | 5S", pond="8S")
    assert (len(game.hands[0]), len(game.pond)) == (5, 1)


def test_topping_up_comes_before_the_test_for_a_player_to_ask():
    game = position(*TOP_UP, hands="2S | ", pond="3S 4S 5S 6S 7S 8S")
    assert ([codes(hand) for hand in game.hands], game.player) == (["2S 3S 4S", "5S 6S 7S"], 1)


def test_topping_up_holds_when_an_empty_hand_or_pond_ends_the_game():
    rules = (*TOP_UP, "ending=hand_or_pond_empty")
    assert codes(position(*rules, hands="2S | 5S", pond="3S 4S 6S").hands[0]) == "2S 3S 4S"
    assert "refill" in context_for(rules=rules).variant.changes


def test_an_emptied_hand_ends_that_game_before_it_is_topped_up():
    game = position(*TOP_UP, "ending=hand_or_pond_empty", hands="2S 3S 4S | 2H", pond="6S 7S")
    game.ask(1, "2")
    assert (game.winners, game.hands[1], len(game.pond)) == ((0, 1), [], 2)


# Asking to the left


def test_asking_left_allows_only_the_nearest_player_who_has_a_card():
    game = position("ask_whom=left", hands="2S | | 3S | 4S", pond="5S")
    assert (game.targets(), game.foul(3, "2")) == ([2], Foul.WRONG_PLAYER)


def test_asking_left_goes_round_the_table():
    game = position("ask_whom=left", hands="2S | 3S | 4S", pond="5S 6S 7S")
    game.ask(1, "2")
    game.ask(2, "3")
    assert (game.player, game.targets()) == (2, [0])


def test_asking_left_allows_anyone_once_the_pond_is_empty():
    assert position("ask_whom=left", hands="2S | 3S | 4S | 2H").targets() == [1, 2, 3]


def test_asking_left_is_refused_when_all_the_cards_are_dealt():
    assert "“deal: all” leaves no pond" in refusal("ask_whom=left", "deal=all")


def test_asking_left_still_gives_the_turn_to_the_player_asked():
    game = position("ask_whom=left", "next_player=asked", hands="2S | | 3S", pond="5S 6S")
    game.ask(2, "2")
    assert game.player == 2


# First to so many books


def test_first_to_n_stops_as_soon_as_anyone_has_that_many():
    game = position("book=pair", "ending=first_to_2", hands="2S 2H 3S 4S | 3H 5S", pond="6S")
    assert game.winners == ()
    game.ask(1, "3")
    assert game.winners == (0,)


def test_first_to_n_can_stop_in_the_deal_and_most_books_wins():
    game = position("book=pair", "ending=first_to_1", hands="2S 2H 3S | 4S 4H 5S 5H", pond="6S")
    assert game.winners == (1,)


def test_first_to_n_shares_the_win_between_equal_scores():
    game = position("book=pair", "ending=first_to_1", hands="2S 2H | 3S | 4S 4H", pond="6S")
    assert game.winners == (0, 2)


def test_first_to_n_also_stops_when_every_book_is_down():
    game = position("book=pair", "ending=first_to_5", hands="3S | 3H 5S 5H 6S 6H")
    game.ask(1, "3")
    assert game.winners == (1,)


@pytest.mark.parametrize(("book", "most"), [("set", 13), ("pair", 26)])
def test_first_to_n_is_refused_under_one_or_over_the_books_in_the_deck(book, most):
    for books in (0, most + 1):
        assert f"from 1 to {most}." in refusal(f"book={book}", f"ending=first_to_{books}")
    assert setup_for(f"book={book}", f"ending=first_to_{most}").rules.ending.books == most


# Pairs of one colour


def test_a_color_pair_is_two_cards_of_one_rank_and_one_colour():
    game = position("book=color_pair", hands="7H 7S 8S 8C | 2S", pond="3S")
    assert (codes(game.hands[0]), codes(game.books[0][0])) == ("7H 7S", "8S 8C")


def test_for_a_color_pair_you_ask_for_the_one_card_that_pairs_with_yours():
    game = position("book=color_pair", hands="7H | 7S 7D", pond="3S")
    assert (game.wants(), game.foul(1, "7S")) == (["7D"], Foul.NOT_BEGUN)
    assert codes(game.ask(1, "7D").got) == "7D"


def test_an_ask_for_a_color_pair_is_written_as_the_card_and_said_by_its_colour():
    scenario = file("hands: {A: [7H, 2S], B: [7D, 3S]}\nasks: [{ask: B, for: 7D}]")
    (game,) = play(Options(rules=["book=color_pair"], scenario=scenario))
    assert game.record()["asks"][0]["for"] == "7D"
    assert "Do you have the other red 7?" in " ".join(game.narration())


@pytest.mark.parametrize(("drawn", "lucky"), [("7D", True), ("7S", False)])
def test_for_a_color_pair_only_that_card_is_a_lucky_fish(drawn, lucky):
    game = position("book=color_pair", hands="7H | 2S", pond=f"{drawn} 3S")
    assert game.ask(1, "7D").lucky is lucky


@pytest.mark.parametrize("rule", ["ask_for=card", "hand_over=one"])
def test_with_color_pairs_the_kind_of_ask_and_the_handing_over_make_no_difference(rule):
    alone, changed = ["book=color_pair"], ["book=color_pair", rule]
    assert next(play(Options(rules=alone))).record() == next(play(Options(rules=changed))).record()
    assert context_for(rules=changed).variant.changes == ["book"]


def test_with_color_pairs_low_ink_still_tells_red_from_black():
    page = html(rules=["book=color_pair"], ink="low")
    assert "Hearts and diamonds are red. Spades and clubs are black." in page.get_text()
    pips = {pip["alt"]: pip["src"] for pip in page.select(".suit img")}
    assert len(set(pips.values())) == 4


# Jokers


@pytest.mark.parametrize("book", ["pair", "color_pair"])
def test_jokers_are_two_more_cards_that_pair_and_score_as_any_pair(book):
    rules = (f"book={book}", "jokers=true")
    cards = setup_for(*rules).deck.cards
    assert (len(cards), codes(card for card in cards if card.rank == "X")) == (54, "XR XB")
    game = position(*rules, hands="XR | XB 2S 2C")
    game.ask(1, *game.wants())
    assert (codes(game.books[0][0]), game.winners) == ("XR XB", (0, 1))


def test_jokers_are_not_wild():
    game = position("book=pair", "jokers=true", hands="XR 2S | XB", pond="3S 4S")
    assert (game.books[0], game.ask(1, "2").got) == ([], ())


def test_jokers_need_pairs():
    assert "can only make a pair" in refusal("jokers=true")


# Fewer ranks


@pytest.mark.parametrize(
    ("span", "ranks"), [("A-6", "A23456"), ("2-9", "23456789"), ("10-K", "10JQK")]
)
def test_ranks_keeps_a_span_of_the_playing_cards_with_ace_low(span, ranks):
    deck = setup_for(f"ranks={span}").deck
    assert ("".join(deck.ranks), len(deck.cards)) == (ranks, 4 * len(deck.ranks))


@pytest.mark.parametrize("span", ["A-3", "9-2", "J-A"])
def test_ranks_needs_four_or_more(span):
    assert "Name 4 ranks or more" in refusal(f"ranks={span}")


def test_with_fewer_ranks_hands_shrink_as_for_a_small_deck():
    as_small = setup_for(deck=file("words: [a, b, c, d, e, f]\ncopies: 4"))
    assert hand_sizes(setup_for("ranks=A-6")) == hand_sizes(as_small) == {2: 7, 3: 5, 4: 4, 5: 3}


def test_jokers_come_on_top_of_fewer_ranks():
    assert len(setup_for("ranks=A-6", "book=pair", "jokers=true").deck.cards) == 26


# Open hands


def test_open_hands_change_no_move():
    secret, face_up = (Options(rules=[f"hands={hands}"]) for hands in ("secret", "open"))
    assert next(play(secret)).record() == next(play(face_up)).record()
    assert simulate(secret, 5, ["child"]) == simulate(face_up, 5, ["child"])


@pytest.mark.parametrize("rules", [[], ["refill=2"]], ids=["measured", "not measured"])
def test_open_hands_are_timed_as_if_they_were_secret(rules):
    assert context_for(rules=[*rules, "hands=open"]).minutes == context_for(rules=rules).minutes


def test_with_open_hands_no_sheet_speaks_of_secrets_memory_or_unseen_cards():
    said = ["secret", "Listen.", "cheating", "Hidden hands", "Who is sure to hold", "was dealt at least one"]  # fmt: skip

    def found(hands):
        rules = [f"hands={hands}"]
        pages = text(rules=rules, sheets=["guide", "lesson"])
        pages += "".join(text(rules=rules, sheets=["worksheet"], level=n) for n in (2, 3, 4))
        return [words for words in said if words in pages]

    assert (found("secret"), found("open")) == (said, [])


# Other decks


@pytest.mark.parametrize("deck", ["animals", "make-ten-playing-cards"])
@pytest.mark.parametrize("rule", ["book=color_pair", "jokers=true", "ranks=A-9"])
def test_color_pairs_jokers_and_ranks_are_refused_with_any_other_deck(rule, deck):
    assert "is for all 52 playing cards" in refusal(rule, deck=deck)


def test_sums_with_playing_cards_use_the_ranks_that_have_a_partner_and_ace_as_one():
    assert "".join(setup_for(deck="make-ten-playing-cards").deck.ranks) == "A23456789"
    scenario = file("hands: {A: [AS, 2S], B: [9H, 3S]}\nasks: [{ask: B, for: 9}]")
    (game,) = play(Options(deck="make-ten-playing-cards", scenario=scenario))
    assert game.record()["end"]["books"] == {"A": 1, "B": 0}


def test_sums_with_playing_cards_say_what_to_take_out_and_picture_playing_cards():
    page = html(deck="make-ten-playing-cards")
    assert "take out the 10s, Jacks, Queens and Kings" in page.get_text()
    suits = {card.img["alt"] for card in page.select(".example .card")}
    assert suits and suits <= {"spades", "hearts", "diamonds", "clubs"}


# Up to eight players


def test_the_usual_range_of_players_is_two_to_six():
    assert setup_for().players == setup_for(players=3).players == range(2, 7)


@pytest.mark.parametrize(
    "options",
    [{"players": 8}, {"names": list("ABCDEFGH")}, {"variants": [file("players: {max: 8}")]}],
    ids=["players", "names", "variant"],
)
def test_the_range_of_players_widens_to_eight(options):
    page = text(**options)
    assert "2–8 players" in page and "5 each for 4 to 8 players" in page


def test_a_presets_most_players_widens_too():
    assert setup_for(variants=[file("extends: authors")], players=8).players == range(3, 9)


def test_eight_players_need_a_deck_that_has_the_cards():
    assert "too small for 8 players" in refusal("ranks=A-8", players=8)
    assert setup_for("ranks=A-9", players=8).hand_size(8) == 3


def test_a_lower_most_in_the_users_own_file_holds():
    assert "2 to 6 players, not 8" in refusal(variants=[file("players: {max: 6}")], players=8)


def test_a_language_file_with_six_names_seats_eight():
    language = file("extends: en\nnames: [Al, Bo, Cy, Di, Ed, Nora]")
    names = context_for(lang=language, players=8).names
    assert names == ("Al", "Bo", "Cy", "Di", "Ed", "Nora", "Eli", "Zoe")


# A deal as typed


def test_a_typed_deal_is_dealt_and_printed_as_typed():
    options = {"deck": "shapes", "rules": ["deal=7"]}
    record = next(play(Options(**options, players=3))).record()
    assert [len(hand) for hand in record["hands"].values()] == [7, 7, 7]
    assert "Deal 7 cards each." in text(**options)


@pytest.mark.parametrize(("options", "most"), [({}, 5), ({"deck": "shapes"}, 2)])
def test_a_typed_deal_narrows_the_players_to_the_tables_that_leave_a_pond(options, most):
    assert setup_for("deal=9", **options).players == range(2, most + 1)


@pytest.mark.parametrize("table", [{"players": 6}, {"names": list("ABCDEF")}])
def test_a_typed_deal_with_a_table_outside_that_range_is_refused_with_the_largest_deal(table):
    assert "Deal them 8 at most" in refusal("deal=9", **table)


def test_a_typed_deal_that_crowds_a_smaller_table_is_refused_for_that_table():
    assert "to 6 players leaves none" in refusal("deal={2: 9, 7: 5}", players=8)


def test_a_typed_deal_that_leaves_no_table_is_refused_with_the_largest_deal():
    assert "Deal them 11 at most" in refusal("deal=12", deck="shapes")


def test_a_presets_deal_shrinks_for_a_small_deck_without_a_word():
    options = {"variants": ["top-up"], "rules": ["ranks=A-6"]}
    assert hand_sizes(context_for(**options).setup) == {2: 5, 3: 5, 4: 4, 5: 3}
    assert notices(**options) == []


def test_a_deal_from_the_users_file_shrinks_and_the_run_says_so():
    options = {"variants": [file("rules: {deal: 5}")], "rules": ["ranks=A-6"]}
    assert hand_sizes(context_for(**options).setup) == {2: 5, 3: 5, 4: 4, 5: 3}
    (notice,) = notices(**options)
    assert notice.startswith("mine.yaml deals more cards")
    assert notices(variants=options["variants"]) == []
