# Each word starts with the sound d and then a vowel, however it is spelt.
title:
  en: Starts with d
  es: Inglés, sonido inicial d
  fr: Anglais, son initial d
  de: Englisch, Anlaut d
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: deer, picture: 🦌, ask: a deer}
  - {word: dice, picture: 🎲, ask: the dice}
  - {word: dog, picture: 🐶, ask: a dog}
  - {word: doll, picture: 🪆, ask: a doll}
  - {word: door, picture: 🚪, ask: a door}
  - {word: duck, picture: 🦆, ask: a duck}
  - {word: doctor, picture: 👨‍⚕️, ask: a doctor}
  - {word: dolphin, picture: 🐬, ask: a dolphin}
  - {word: donkey, picture: 🫏, ask: a donkey}
  - {word: doughnut, picture: 🍩, ask: a doughnut}
  - {word: dinosaur, picture: 🦕, ask: a dinosaur}
