rules:
  book: color_pair
