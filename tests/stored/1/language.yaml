extends: en
paper: a4
terms:
  pond: pool
  book: {text: set, many: sets}
messages:
  talk.ask: Have you got {what}?
  card.some: {by: count, one: a single card, other: "{count.word} cards"}
