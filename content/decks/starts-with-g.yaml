# Each word starts with the sound g and then a vowel, however it is spelt.
title:
  en: Starts with g
  es: Inglés, sonido inicial g
  fr: Anglais, son initial g
  de: Englisch, Anlaut g
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: game, picture: 🎮, ask: a game}
  - {word: ghost, picture: 👻, ask: a ghost}
  - {word: gift, picture: 🎁, ask: a gift}
  - {word: girl, picture: 👧, ask: a girl}
  - {word: goal, picture: 🥅, ask: a goal}
  - {word: goat, picture: 🐐, ask: a goat}
  - {word: goose, picture: 🪿, ask: a goose}
  - {word: guitar, picture: 🎸, ask: a guitar}
  - {word: gorilla, picture: 🦍, ask: a gorilla}
