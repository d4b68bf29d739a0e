# Each word starts with the sound v and then a vowel, however it is spelt.
title:
  en: Starts with v
  es: Inglés, sonido inicial v
  fr: Anglais, son initial v
  de: Englisch, Anlaut v
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: van, picture: 🚚, ask: a van}
  - {word: vase, picture: 🏺, ask: a vase}
  - {word: vest, picture: 🦺, ask: a vest}
  - {word: vampire, picture: 🧛, ask: a vampire}
  - {word: violin, picture: 🎻, ask: a violin}
  - {word: volcano, picture: 🌋, ask: a volcano}
