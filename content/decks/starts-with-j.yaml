# Each word starts with the sound j and then a vowel, however it is spelt.
title:
  en: Starts with j
  es: Inglés, sonido inicial j
  fr: Anglais, son initial j
  de: Englisch, Anlaut j
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: jam, picture: 🫙‍🟥, ask: some jam}
  - {word: jeans, picture: 👖, ask: some jeans}
  - {word: jeep, picture: 🚙, ask: a jeep}
  - {word: jug, picture: "\uE153", ask: a jug}
  - {word: juice, picture: 🧃, ask: some juice}
  - {word: giraffe, picture: 🦒, ask: a giraffe}
  - {word: jigsaw, picture: 🧩, ask: a jigsaw}
  - {word: juggler, picture: 🤹, ask: a juggler}
  - {word: jellyfish, picture: 🪼, ask: a jellyfish}
