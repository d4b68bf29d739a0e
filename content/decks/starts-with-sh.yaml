# Each word starts with the sound sh and then a vowel, however it is spelt.
title:
  en: Starts with sh
  es: Inglés, sonido inicial sh
  fr: Anglais, son initial sh
  de: Englisch, Anlaut sh
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: chef, picture: 👨‍🍳, ask: a chef}
  - {word: shark, picture: 🦈, ask: a shark}
  - {word: sheep, picture: 🐑, ask: a sheep}
  - {word: shield, picture: 🛡️, ask: a shield}
  - {word: ship, picture: 🚢, ask: a ship}
  - {word: shirt, picture: 👕, ask: a shirt}
  - {word: shoe, picture: 👞, ask: a shoe}
  - {word: shorts, picture: 🩳, ask: some shorts}
  - {word: shovel, picture: 🪏, ask: a shovel}
  - {word: shower, picture: 🚿, ask: a shower}
