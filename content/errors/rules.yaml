not_a_rule: Write NAME=VALUE, such as book=pair.
extends_without_end: These files extend one another without end. Extend a preset.
extends_no_file: >-
  These rules build on the file {name:quoted}, and none comes with them. Copy its rules in.
fewest_over_most: The fewest players, {fewest}, is more than the most, {most}. Change one of them.
odd_sets: "Sets of {size} cannot be split into pairs. Write “book: set”."
identical_cards: "This deck has identical cards, so no ask can name just one. Write “ask_for: rank”."
back_and_forth: >-
  “go_again: false” with “{switch}: {value}” can go on for ever: the last cards pass back and
  forth, one at a time. Write “go_again: true”{alternative}.
or_pairs: " or “book: pair”"
over_at_once: >-
  “deal: all” leaves no pond, so with “ending: {ending}” the game is over before the first ask.
  Write “ending: all_books” or “ending: first_out”.
needs_three: >-
  “deal: all” needs three players or more: with two, nobody can miss. Allow 3 players, or deal
  hands such as “deal: 7”.
no_hand_size: >-
  The deal gives no hand size for fewer than {fewest} players. Add one, as in
  “deal: {{2: 7, {fewest}: {cards}}}”.
too_few_cards: "{cards} cards are too few for {players} players. Add more to the deck."
no_pond_left: >-
  Dealing {hand} cards each to {players} players leaves none of the {cards} for the pond. Deal them
  {most} at most, allow fewer players, or write “deal: all”.
needs_playing_cards: >-
  “{switch}: {value}” is for all 52 playing cards, not for this deck. Leave that rule out.
too_few_ranks: "“ranks: {span}” leaves too few cards. Name {fewest} ranks or more, the lowest first, as in A-6."
jokers_need_pairs: "The two jokers can only make a pair. Write “book: pair”, or leave the jokers out."
left_needs_a_pond: >-
  “ask_whom: {whom}” holds while the pond has cards, and “deal: all” leaves no pond. Change one of them.
out_of_reach: "Nobody can win “ending: {ending}” with this deck. Write a number from 1 to {most}."
deal_shrunk: >-
  {file} deals more cards than this small deck can spare, so the sheets deal fewer. To keep a deal
  as it is, give it with --rule.
whole_sets: Sets of {size} cannot be split into pairs, so players collect whole sets.
whole_deck: With playing cards this game uses only a few of them. With this deck it uses every card.
not_with_this_deck: This deck does not allow the game’s rule for “{switch}”, so the usual one holds.
game_set_aside: The game {name:quoted} needs playing cards, so it is not used with this deck.
colors_set_aside: Pairs of one color need playing cards, so that rule is not used with this deck.
jokers_set_aside: Jokers need playing cards, so that rule is not used with this deck.
ranks_set_aside: Only playing cards can be cut down to a few numbers, so all of this deck is used.
endless: A game under these rules did not end. Change one of them.
