title: Snacks
question: Have you got …?
copies: 4
sets:
  - {word: apple, picture: 🍎, ask: an apple}
  - {word: bread, picture: 🍞}
  - {word: cheese, picture: 🧀}
  - {word: milk, picture: 🥛}
