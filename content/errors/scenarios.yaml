no_asks: The scenario has no asks to show. Add some under “asks:”.
card_used_up: There is no {code} left in the deck. Name it less often.
wrong_hands: These rules need {fewest} to {most} hands, not {hands}.
stray_cards: >-
  With the other cards gone, {codes:list} can never make a book. Name whole books, or write
  “other_cards: pond”.
no_cards: No card is in play. Name some in the hands.
no_pond: >-
  These rules deal every card, so there is no pond. Put all the cards in hands, or name whole books
  in the hands and write “other_cards: gone”.
not_a_card: "{text:quoted} is not a card. Write a rank and a suit (S, H, D, C), as in 10H."
not_a_rank: "{text:quoted} is not a rank. Write one of {ranks:list}."

# One for each kind of illegal ask.
game_over: The game is over before this ask. Remove it and those after it.
asked_self: It is {player}’s own turn here, so {player} cannot be asked. Ask {targets:or}.
asked_empty_hand: "{target} has no cards here and cannot be asked. Ask {targets:or}."
wrong_player: "{player} may not ask {target} here. Ask {targets:or}."
not_begun: "{player} holds no {needed}, and so may not ask for {want}. Ask for {wants:or}.{laid}"
already_held: "{player} already holds {want}. Ask for {wants:or}."
already_laid: "{want} is already laid down. Ask for {wants:or}."
laid: " ({player} has already laid down {codes:list}.)"
