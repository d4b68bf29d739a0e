# Each switch in plain words, for `gofish-print list`.
deal:
  question: How many cards are dealt?
  answers:
    "{2: 7, 4: 5}": 7 each, or 5 each to four or more players
    "{2: 7, 3: 5}": 7 each, or 5 each to three or more players
    "7": 7 each
    "5": 5 each
    "3": 3 each
    all: The whole deck, so there is no pond
first_player:
  question: Who starts?
  answers:
    youngest: The youngest player
    dealers_left: The player on the dealer’s left
book:
  question: What do you collect?
  answers:
    set: Whole sets, such as four 9s
    pair: Pairs, such as two 9s
ask_for:
  question: What do you ask for?
  answers:
    rank: Any card of a kind, such as a 9
    card: One exact card, such as the 9 of hearts
hand_over:
  question: How many matching cards are handed over?
  answers:
    all: All of them
    one: Only one
go_again:
  question: Does a catch earn another ask?
  answers:
    "true": Yes, ask again
    "false": No, the turn ends
lucky_fish:
  question: Does drawing what you asked for earn another ask?
  answers:
    "true": Yes, show it and ask again
    "false": No, the turn ends
next_player:
  question: Who goes next after “Go fish!”?
  answers:
    left: The player on the left
    asked: The player who was asked
refill:
  question: How many cards does an empty hand draw?
  answers:
    "1": One card
    "3": Three cards
    "5": Five cards
    deal: As many as were dealt
ending:
  question: When does the game end?
  answers:
    all_books: When every card is laid down
    hand_or_pond_empty: When any hand or the pond is empty
    first_out: When someone lays down their last cards
