# Each word starts with the sound f and then a vowel, however it is spelt.
title:
  en: Starts with f
  es: Inglés, sonido inicial f
  fr: Anglais, son initial f
  de: Englisch, Anlaut f
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: fan, picture: 🪭, ask: a fan}
  - {word: fire, picture: 🔥, ask: a fire}
  - {word: fish, picture: 🐟, ask: a fish}
  - {word: foot, picture: 🦶, ask: a foot}
  - {word: four, picture: 4️⃣, ask: a four}
  - {word: fox, picture: 🦊, ask: a fox}
  - {word: phone, picture: ☎️, ask: a phone}
  - {word: fairy, picture: 🧚‍♀️, ask: a fairy}
  - {word: farmer, picture: 👨‍🌾, ask: a farmer}
  - {word: feather, picture: 🪶, ask: a feather}
  - {word: finger, picture: ☝️, ask: a finger}
  - {word: family, picture: 👨‍👩‍👧‍👦, ask: a family}
