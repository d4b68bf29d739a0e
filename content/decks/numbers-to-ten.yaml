title:
  en: Numbers to ten
  es: Números hasta el diez
  fr: Les nombres jusqu’à dix
  de: Zahlen bis zehn
subject: maths
age: 4
match_by: value
standards: [K.CC.B.5]
# Any two of a number make a pair, which young children find sooner than all four.
rules: {book: pair, deal: 4}
sets:
  - {word: 1, picture: ["ten-frame:1", "dice:1", "tally:1"]}
  - {word: 2, picture: ["ten-frame:2", "dice:2", "tally:2"]}
  - {word: 3, picture: ["ten-frame:3", "dice:3", "tally:3"]}
  - {word: 4, picture: ["ten-frame:4", "dice:4", "tally:4"]}
  - {word: 5, picture: ["ten-frame:5", "dice:5", "tally:5"]}
  - {word: 6, picture: ["ten-frame:6", "dice:6", "tally:6"]}
  - {word: 7, picture: ["ten-frame:7", "dice:5+2", "tally:7"]}
  - {word: 8, picture: ["ten-frame:8", "dice:5+3", "tally:8"]}
  - {word: 9, picture: ["ten-frame:9", "dice:5+4", "tally:9"]}
  - {word: 10, picture: ["ten-frame:10", "dice:5+5", "tally:10"]}
