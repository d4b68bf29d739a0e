# Each word starts with the sound n and then a vowel, however it is spelt.
title:
  en: Starts with n
  es: Inglés, sonido inicial n
  fr: Anglais, son initial n
  de: Englisch, Anlaut n
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: knife, picture: 🔪, ask: a knife}
  - {word: knot, picture: 🪢, ask: a knot}
  - {word: nest, picture: 🪺, ask: a nest}
  - {word: net, picture: 🥅, ask: a net}
  - {word: nine, picture: 9️⃣, ask: a nine}
  - {word: nose, picture: 👃, ask: a nose}
  - {word: nurse, picture: "\uE302", ask: a nurse}
  - {word: nut, picture: 🥜, ask: a nut}
  - {word: needle, picture: 🪡, ask: a needle}
  - {word: ninja, picture: 🥷, ask: a ninja}
  - {word: noodles, picture: 🍜, ask: some noodles}
  - {word: newspaper, picture: 📰, ask: a newspaper}
