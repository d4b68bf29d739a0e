# English words of one syllable with a short o.
title:
  en: Short o
  es: Inglés, o corta
  fr: Anglais, o bref
  de: Englisch, kurzes o
language: en
subject: reading
age: 5
match_by: picture
faces: apart
standards: [RF.1.3b]
sets:
  - {word: dog, picture: 🐕}
  - {word: log, picture: 🪵}
  - {word: fox, picture: 🦊}
  - {word: box, picture: 📦}
  - {word: hot, picture: 🥵}
  - {word: sock, picture: 🧦}
  - {word: lock, picture: 🔒}
  - {word: rock, picture: 🪨}
  - {word: frog, picture: 🐸}
