# English words of one syllable with a short u.
title:
  en: Short u
  es: Inglés, u corta
  fr: Anglais, u bref
  de: Englisch, kurzes u
language: en
subject: reading
age: 5
match_by: picture
faces: apart
standards: [RF.1.3b]
sets:
  - {word: bus, picture: 🚌}
  - {word: cup, picture: ☕}
  - {word: sun, picture: ☀️}
  - {word: run, picture: 🏃}
  - {word: bug, picture: 🪲}
  - {word: jug, picture: "\uE153"}
  - {word: nut, picture: 🥜}
  - {word: hut, picture: 🛖}
  - {word: duck, picture: 🦆}
