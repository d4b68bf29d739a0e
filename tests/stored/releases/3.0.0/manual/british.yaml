extends: en
paper: a4
terms:
  pond: pool
  book: {text: set, many: sets}
messages:
  talk.ask: Have you got {what}?
  talk.go_fish: Go fishing!
