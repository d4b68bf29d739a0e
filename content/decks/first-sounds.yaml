# Banana, door, fish, guitar, house, key, monkey, nose, pizza, rainbow, sun and turtle.
# No picture has another likely name that starts with a different letter of the deck.
title:
  en: First sounds
  es: Inglés, sonidos iniciales
  fr: Anglais, sons initiaux
  de: Englisch, Anlaute
language: en
subject: reading
age: 4
match_by: first-sound
faces: apart
standards: [RF.K.3a]
sets:
  - {word: b, picture: 🍌}
  - {word: d, picture: 🚪}
  - {word: f, picture: 🐟}
  - {word: g, picture: 🎸}
  - {word: h, picture: 🏠}
  - {word: k, picture: 🔑}
  - {word: m, picture: 🐒}
  - {word: "n", picture: 👃}
  - {word: p, picture: 🍕}
  - {word: r, picture: 🌈}
  - {word: s, picture: ☀️}
  - {word: t, picture: 🐢}
