# English words of one syllable with a short i.
title:
  en: Short i
  es: Inglés, i corta
  fr: Anglais, i bref
  de: Englisch, kurzes i
language: en
subject: reading
age: 5
match_by: picture
faces: apart
standards: [RF.1.3b]
sets:
  - {word: pig, picture: 🐖}
  - {word: pin, picture: 📌}
  - {word: bin, picture: 🗑️}
  - {word: six, picture: 6️⃣}
  - {word: lips, picture: 👄}
  - {word: fish, picture: 🐟}
  - {word: ship, picture: 🚢}
  - {word: ring, picture: 💍}
  - {word: gift, picture: 🎁}
