# Each word starts with the sound l and then a vowel, however it is spelt.
title:
  en: Starts with l
  es: Inglés, sonido inicial l
  fr: Anglais, son initial l
  de: Englisch, Anlaut l
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: leaf, picture: 🍃, ask: a leaf}
  - {word: leg, picture: 🦵, ask: a leg}
  - {word: lips, picture: 👄, ask: some lips}
  - {word: lock, picture: 🔒, ask: a lock}
  - {word: log, picture: 🪵, ask: a log}
  - {word: ladder, picture: 🪜, ask: a ladder}
  - {word: lemon, picture: 🍋, ask: a lemon}
  - {word: light bulb, picture: 💡, ask: a light bulb}
  - {word: lion, picture: 🦁, ask: a lion}
  - {word: lizard, picture: 🦎, ask: a lizard}
  - {word: lollipop, picture: 🍭, ask: a lollipop}
