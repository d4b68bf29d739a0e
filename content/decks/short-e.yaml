# English words of one syllable with a short e.
title:
  en: Short e
  es: Inglés, e corta
  fr: Anglais, e bref
  de: Englisch, kurzes e
language: en
subject: reading
age: 5
match_by: picture
faces: apart
standards: [RF.1.3b]
sets:
  - {word: bed, picture: 🛏️}
  - {word: red, picture: 🔴}
  - {word: leg, picture: 🦵}
  - {word: egg, picture: 🥚}
  - {word: web, picture: 🕸️}
  - {word: hen, picture: 🐔}
  - {word: pen, picture: 🖊️}
  - {word: ten, picture: 🔟}
  - {word: net, picture: 🥅}
