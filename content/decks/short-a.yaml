# English words of one syllable with a short a.
title:
  en: Short a
  es: Inglés, a corta
  fr: Anglais, a bref
  de: Englisch, kurzes a
language: en
subject: reading
age: 5
match_by: picture
faces: apart
standards: [RF.1.3b]
sets:
  - {word: cat, picture: 🐈}
  - {word: hat, picture: 🎩}
  - {word: bat, picture: 🦇}
  - {word: rat, picture: 🐀}
  - {word: map, picture: 🗺️}
  - {word: bag, picture: 🛍️}
  - {word: van, picture: 🚚}
  - {word: man, picture: 👨}
  - {word: fan, picture: 🪭}
  - {word: jam, picture: 🫙‍🟥}
  - {word: ant, picture: 🐜}
