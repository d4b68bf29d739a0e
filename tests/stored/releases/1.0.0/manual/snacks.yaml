title: Snacks
question: Have you got …?
variant: no-lucky-fish
rules: {deal: 3}
copies: 4
sets:
  - {word: apple, picture: 🍎, ask: an apple}
  - {word: egg, picture: 🥚, ask: an egg}
  - {word: pear, picture: 🍐, ask: a pear}
  - {word: carrot, picture: 🥕, ask: a carrot}
