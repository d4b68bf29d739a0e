# English words of consonant, short vowel and consonant.
title:
  en: Three-letter words
  es: Inglés, palabras de tres letras
  fr: Anglais, mots de trois lettres
  de: Englisch, Wörter mit drei Buchstaben
language: en
subject: reading
age: 5
match_by: picture
faces: apart
standards: [RF.1.3b]
sets:
  - {word: cat, picture: 🐈}
  - {word: hat, picture: 🎩}
  - {word: map, picture: 🗺️}
  - {word: bed, picture: 🛏️}
  - {word: leg, picture: 🦵}
  - {word: web, picture: 🕸️}
  - {word: pig, picture: 🐖}
  - {word: pin, picture: 📌}
  - {word: box, picture: 📦}
  - {word: dog, picture: 🐶}
  - {word: bus, picture: 🚌}
  - {word: cup, picture: ☕}
  - {word: sun, picture: ☀️}
