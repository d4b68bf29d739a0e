# Each word starts with the sound s and then a vowel, however it is spelt.
title:
  en: Starts with s
  es: Inglés, sonido inicial s
  fr: Anglais, son initial s
  de: Englisch, Anlaut s
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: saw, picture: 🪚, ask: a saw}
  - {word: seal, picture: 🦭, ask: a seal}
  - {word: soap, picture: 🧼, ask: some soap}
  - {word: socks, picture: 🧦, ask: some socks}
  - {word: sun, picture: ☀️, ask: the sun}
  - {word: salad, picture: 🥗, ask: a salad}
  - {word: sandwich, picture: 🥪, ask: a sandwich}
  - {word: Santa, picture: 🎅, ask: Santa}
  - {word: scissors, picture: ✂️, ask: some scissors}
  - {word: seven, picture: 7️⃣, ask: a seven}
  - {word: sofa, picture: 🛋️, ask: a sofa}
