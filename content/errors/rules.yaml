not_a_rule: Write NAME=VALUE, such as book=pair.
extends_without_end: These files extend one another without end. Extend a preset.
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
endless: A game under these rules did not end. Change one of them.
