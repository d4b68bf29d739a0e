title: {en: Snacks, es: Merienda}
question: Have you got …?
variant: no-lucky-fish
rules: {refill: 2}
standards: [L.K.1f]
sets:
  - {word: apple, match: manzana, picture: 🍎, ask: an apple}
  - {word: egg, match: huevo, picture: 🥚, ask: an egg}
  - {word: half, match: mitad, picture: "fraction:1/2"}
  - {word: seven, match: siete, picture: "ten-frame:7"}
