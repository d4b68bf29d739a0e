# English words of one syllable that start with two letters for one sound.
title:
  en: Words with sh, ch, th and wh
  es: Inglés, palabras con sh, ch, th y wh
  fr: Anglais, mots avec sh, ch, th et wh
  de: Englisch, Wörter mit sh, ch, th und wh
language: en
subject: reading
age: 6
match_by: picture
faces: apart
sets:
  - {word: ship, picture: 🚢}
  - {word: sheep, picture: 🐑}
  - {word: shark, picture: 🦈}
  - {word: shirt, picture: 👕}
  - {word: chick, picture: 🐥}
  - {word: chair, picture: 🪑}
  - {word: cheese, picture: 🧀}
  - {word: chain, picture: ⛓️}
  - {word: thumb, picture: 👍}
  - {word: three, picture: 3️⃣}
  - {word: whale, picture: 🐳}
  - {word: wheel, picture: 🛞}
