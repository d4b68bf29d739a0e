rules:
  book: pair
  ranks: A-6
  deal: 4
  hands: open
