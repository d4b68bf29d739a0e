# Each word starts with the sound p and then a vowel, however it is spelt.
title:
  en: Starts with p
  es: Inglés, sonido inicial p
  fr: Anglais, son initial p
  de: Englisch, Anlaut p
language: en
subject: speech
age: 4
match_by: same
faces: together
copies: 2
sets:
  - {word: pear, picture: 🍐, ask: a pear}
  - {word: pie, picture: 🥧, ask: a pie}
  - {word: pig, picture: 🐖, ask: a pig}
  - {word: panda, picture: 🐼, ask: a panda}
  - {word: parrot, picture: 🦜, ask: a parrot}
  - {word: pencil, picture: ✏️, ask: a pencil}
  - {word: penguin, picture: 🐧, ask: a penguin}
  - {word: pizza, picture: 🍕, ask: a pizza}
  - {word: popcorn, picture: 🍿, ask: some popcorn}
  - {word: pumpkin, picture: 🎃, ask: a pumpkin}
  - {word: pineapple, picture: 🍍, ask: a pineapple}
