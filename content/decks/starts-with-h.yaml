# Each word starts with the sound h and then a vowel, however it is spelt.
title:
  en: Starts with h
  es: Inglés, sonido inicial h
  fr: Anglais, son initial h
  de: Englisch, Anlaut h
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: hand, picture: 🖐️, ask: a hand}
  - {word: hat, picture: 🎩, ask: a hat}
  - {word: heart, picture: ❤️, ask: a heart}
  - {word: horse, picture: 🐎, ask: a horse}
  - {word: house, picture: 🏠, ask: a house}
  - {word: hammer, picture: 🔨, ask: a hammer}
  - {word: hedgehog, picture: 🦔, ask: a hedgehog}
  - {word: hippo, picture: 🦛, ask: a hippo}
  - {word: honey, picture: 🍯, ask: some honey}
  - {word: hot dog, picture: 🌭, ask: a hot dog}
  - {word: helicopter, picture: 🚁, ask: a helicopter}
