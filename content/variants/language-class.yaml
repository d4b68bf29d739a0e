rules:
  book: pair
  deal: 4
  refill: top_up
  ask_whom: left
  go_again: false
  lucky_fish: false
