# Each word starts with the sound m and then a vowel, however it is spelt.
title:
  en: Starts with m
  es: Inglés, sonido inicial m
  fr: Anglais, son initial m
  de: Englisch, Anlaut m
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: man, picture: 👨, ask: a man}
  - {word: map, picture: 🗺️, ask: a map}
  - {word: moon, picture: 🌙, ask: the moon}
  - {word: mouse, picture: 🐁, ask: a mouse}
  - {word: magnet, picture: 🧲, ask: a magnet}
  - {word: mermaid, picture: 🧜‍♀️, ask: a mermaid}
  - {word: mirror, picture: 🪞, ask: a mirror}
  - {word: mittens, picture: 🧤, ask: some mittens}
  - {word: money, picture: 💵, ask: some money}
  - {word: monkey, picture: 🐒, ask: a monkey}
  - {word: mountain, picture: 🏔️, ask: a mountain}
  - {word: mushroom, picture: 🍄, ask: a mushroom}
