rules:
  book: pair
  ending: first_to_5
