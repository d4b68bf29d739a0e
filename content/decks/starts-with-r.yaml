# Each word starts with the sound r and then a vowel, however it is spelt.
title:
  en: Starts with r
  es: Inglés, sonido inicial r
  fr: Anglais, son initial r
  de: Englisch, Anlaut r
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: rain, picture: 🌧️, ask: some rain}
  - {word: rat, picture: 🐀, ask: a rat}
  - {word: ring, picture: 💍, ask: a ring}
  - {word: road, picture: 🛣️, ask: a road}
  - {word: rock, picture: 🪨, ask: a rock}
  - {word: rose, picture: 🌹, ask: a rose}
  - {word: rabbit, picture: 🐇, ask: a rabbit}
  - {word: rainbow, picture: 🌈, ask: a rainbow}
  - {word: rhino, picture: 🦏, ask: a rhino}
  - {word: robot, picture: 🤖, ask: a robot}
  - {word: rocket, picture: 🚀, ask: a rocket}
  - {word: ruler, picture: 📏, ask: a ruler}
