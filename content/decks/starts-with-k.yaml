# Each word starts with the sound k and then a vowel, however it is spelt.
title:
  en: Starts with k
  es: Inglés, sonido inicial k
  fr: Anglais, son initial k
  de: Englisch, Anlaut k
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: cake, picture: 🎂, ask: a cake}
  - {word: car, picture: 🚗, ask: a car}
  - {word: cat, picture: 🐈, ask: a cat}
  - {word: corn, picture: 🌽, ask: some corn}
  - {word: cow, picture: 🐄, ask: a cow}
  - {word: cup, picture: ☕, ask: a cup}
  - {word: key, picture: 🔑, ask: a key}
  - {word: kite, picture: 🪁, ask: a kite}
  - {word: candle, picture: 🕯️, ask: a candle}
  - {word: carrot, picture: 🥕, ask: a carrot}
  - {word: castle, picture: 🏰, ask: a castle}
  - {word: kangaroo, picture: 🦘, ask: a kangaroo}
