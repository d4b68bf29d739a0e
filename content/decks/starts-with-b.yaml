# Each word starts with the sound b and then a vowel, however it is spelt.
title:
  en: Starts with b
  es: Inglés, sonido inicial b
  fr: Anglais, son initial b
  de: Englisch, Anlaut b
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: ball, picture: ⚽, ask: a ball}
  - {word: bee, picture: 🐝, ask: a bee}
  - {word: bear, picture: 🐻, ask: a bear}
  - {word: bed, picture: 🛏️, ask: a bed}
  - {word: bell, picture: 🔔, ask: a bell}
  - {word: bike, picture: 🚲, ask: a bike}
  - {word: bird, picture: 🐦, ask: a bird}
  - {word: boat, picture: ⛵, ask: a boat}
  - {word: book, picture: 📖, ask: a book}
  - {word: bus, picture: 🚌, ask: a bus}
  - {word: balloon, picture: 🎈, ask: a balloon}
  - {word: banana, picture: 🍌, ask: a banana}
