# Every other variant starts from these. A preset's printed name is in the language files.
players: {min: 2, max: 6}
rules:
  deal: {2: 7, 4: 5}
  first_player: youngest
  book: set
  ask_for: rank
  hand_over: all
  go_again: true
  lucky_fish: true
  next_player: left
  refill: 1
  ending: all_books
