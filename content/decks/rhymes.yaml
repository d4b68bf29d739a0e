# Each pair rhymes in British and American speech, and with no other pair.
title: {en: Rhymes, es: "Inglés, rimas", fr: "Anglais, rimes", de: "Englisch, Reime"}
language: en
subject: reading
age: 5
match_by: rhyme
faces: together
standards: [RF.K.2a]
sets:
  - {word: cat, match: hat, picture: [🐈, 🎩]}
  - {word: fox, match: box, picture: [🦊, 📦]}
  - {word: bee, match: tree, picture: [🐝, 🌳]}
  - {word: star, match: car, picture: [⭐, 🚗]}
  - {word: moon, match: spoon, picture: [🌙, 🥄]}
  - {word: snake, match: cake, picture: [🐍, 🎂]}
  - {word: mouse, match: house, picture: [🐁, 🏠]}
  - {word: goat, match: boat, picture: [🐐, ⛵]}
  - {word: bear, match: chair, picture: [🐻, 🪑]}
  - {word: whale, match: snail, picture: [🐳, 🐌]}
  - {word: nose, match: rose, picture: [👃, 🌹]}
  - {word: train, match: rain, picture: [🚂, 🌧️]}
