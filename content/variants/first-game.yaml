rules:
  deal: 4
  hands: open
if_possible:
  book: pair
  ranks: A-6
