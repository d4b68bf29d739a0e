# Errors and notices in the terminal's words. errors.py says how the {placeholders} are filled.
unknown: "Unknown {what} {name:quoted}.{nearest}{known}"
nearest: " Did you mean {name:quoted}?"
known: " Choose from: {names:list}."
more: There are more mistakes after these.
out_of_range: "{option} must be from {least} to {most:,}, not {value}."
after_command: "Put {option} after the command: gofish-print {command} …"
given_twice: "{option} is given twice, and takes one value. Keep one."
too_many_cards: One document holds {most:,} cards at most. Print fewer groups.
copies_need_a_deck: --copies is for a list of words. Add --deck, or use --groups.
not_a_font: This is not a font. Give a whole .ttf or .otf file.
too_many_strategies: "{count} strategies need --players {count}."
too_many_notes: The rules have room for {most} notes at most.
one_game: A scenario is one game. Leave out --games.

too_many_names: There are {names} names, and {most} can play at most.
same_name: Two players are called {name:quoted}. Add an initial to one.
scenario_seats: The scenario seats {names:list}. Leave out --names and --players.
stray_word: |-
  {unknown}
  If it belongs to an option: a list goes after --deck, a name with spaces goes in "quotes", and a rule is written as --rule lucky_fish=no.
no_cards: You chose how the cards are printed, but not the cards. Add --sheet cards.
deck_too_small: >-
  This deck is too small for {players} players: it has {cards} cards, which is enough for {most}.
  Add to it until it has {needed} cards.
ready_deck_too_small: >-
  This deck is too small for {players} players: it has {cards} cards, which is enough for {most}.
  Play in smaller groups, or choose a larger deck.
players_range: This game is for {fewest} to {most} players, not {players}.
players_exact: This game is for {most} players, not {players}.
names_for_players: There are {names} names for {players} players.
groups_do_not_suit: >-
  {children} children in {groups} groups do not suit this game, which is for {fewest} to {most}
  players. Leave out --groups.
too_few_children: This game needs at least {fewest} children.
too_many_groups: >-
  That would make {groups} groups, and one document has {most} at most. Print for half of the class,
  and copy that twice.
players_are_a_class: >-
  --players is how many sit at one table. For a class of {players}, use --children {players}.
several_documents: With each_list there is a document for each list. Call render_each for them.
