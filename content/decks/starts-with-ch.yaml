# Each word starts with the sound ch and then a vowel, however it is spelt.
title:
  en: Starts with ch
  es: Inglés, sonido inicial ch
  fr: Anglais, son initial ch
  de: Englisch, Anlaut ch
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: chain, picture: ⛓️, ask: a chain}
  - {word: chair, picture: 🪑, ask: a chair}
  - {word: cheese, picture: 🧀, ask: some cheese}
  - {word: chick, picture: 🐥, ask: a chick}
  - {word: church, picture: ⛪, ask: a church}
  - {word: cheetah, picture: 🐆, ask: a cheetah}
  - {word: cherries, picture: 🍒, ask: some cherries}
  - {word: chicken, picture: 🐔, ask: a chicken}
  - {word: chocolate, picture: 🍫, ask: some chocolate}
