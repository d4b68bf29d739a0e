# Each word starts with the vowel of “cat”, in British and American speech.
title:
  en: Starts with short a
  es: Inglés, a corta inicial
  fr: Anglais, a bref initial
  de: Englisch, kurzes a im Anlaut
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: ant, picture: 🐜, ask: an ant}
  - {word: axe, picture: 🪓, ask: an axe}
  - {word: anchor, picture: ⚓, ask: an anchor}
  - {word: apple, picture: 🍎, ask: an apple}
  - {word: ambulance, picture: 🚑, ask: an ambulance}
  - {word: astronaut, picture: 🧑‍🚀, ask: an astronaut}
  - {word: alligator, picture: 🐊, ask: an alligator}
