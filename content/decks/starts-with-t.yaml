# Each word starts with the sound t and then a vowel, however it is spelt.
title:
  en: Starts with t
  es: Inglés, sonido inicial t
  fr: Anglais, son initial t
  de: Englisch, Anlaut t
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: tent, picture: ⛺, ask: a tent}
  - {word: tongue, picture: 👅, ask: a tongue}
  - {word: tooth, picture: 🦷, ask: a tooth}
  - {word: two, picture: 2️⃣, ask: a two}
  - {word: table, picture: "\uE200", ask: a table}
  - {word: taxi, picture: 🚕, ask: a taxi}
  - {word: teapot, picture: 🫖, ask: a teapot}
  - {word: teddy, picture: 🧸, ask: a teddy}
  - {word: tiger, picture: 🐅, ask: a tiger}
  - {word: toilet, picture: 🚽, ask: a toilet}
  - {word: turtle, picture: 🐢, ask: a turtle}
  - {word: tomato, picture: 🍅, ask: a tomato}
