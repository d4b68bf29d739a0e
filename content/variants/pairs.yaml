rules:
  book: pair
