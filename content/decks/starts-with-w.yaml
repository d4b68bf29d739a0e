# Each word starts with the sound w and then a vowel, however it is spelt.
title:
  en: Starts with w
  es: Inglés, sonido inicial w
  fr: Anglais, son initial w
  de: Englisch, Anlaut w
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: wand, picture: 🪄, ask: a wand}
  - {word: watch, picture: ⌚, ask: a watch}
  - {word: wave, picture: 🌊, ask: a wave}
  - {word: web, picture: 🕸️, ask: a web}
  - {word: whale, picture: 🐳, ask: a whale}
  - {word: wheel, picture: 🛞, ask: a wheel}
  - {word: wolf, picture: 🐺, ask: a wolf}
  - {word: worm, picture: 🪱, ask: a worm}
  - {word: water, picture: 💧, ask: some water}
  - {word: window, picture: 🪟, ask: a window}
  - {word: watermelon, picture: 🍉, ask: some watermelon}
