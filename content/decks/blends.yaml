# English words of one syllable. Each starts with a different blend of two consonants.
title:
  en: Consonant blends
  es: Inglés, grupos de consonantes
  fr: Anglais, groupes de consonnes
  de: Englisch, Konsonantenverbindungen
language: en
subject: reading
age: 6
match_by: picture
faces: apart
standards: [RF.1.3b]
sets:
  - {word: brush, picture: 🖌️}
  - {word: clock, picture: 🕰️}
  - {word: crab, picture: 🦀}
  - {word: drum, picture: 🥁}
  - {word: flag, picture: 🚩}
  - {word: frog, picture: 🐸}
  - {word: grapes, picture: 🍇}
  - {word: plant, picture: 🪴}
  - {word: snail, picture: 🐌}
  - {word: spoon, picture: 🥄}
  - {word: star, picture: ⭐}
  - {word: tree, picture: 🌳}
