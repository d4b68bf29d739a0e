# Most numbers have their reverse beside them, so that a child must tell tens from ones.
title:
  en: Tens and ones
  es: Decenas y unidades
  fr: Dizaines et unités
  de: Zehner und Einer
subject: maths
age: 6
match_by: value
standards: [1.NBT.B.2]
sets:
  - {word: 12, picture: "base-ten:12"}
  - {word: 21, picture: "base-ten:21"}
  - {word: 15, picture: "base-ten:15"}
  - {word: 51, picture: "base-ten:51"}
  - {word: 23, picture: "base-ten:23"}
  - {word: 32, picture: "base-ten:32"}
  - {word: 34, picture: "base-ten:34"}
  - {word: 43, picture: "base-ten:43"}
  - {word: 40, picture: "base-ten:40"}
  - {word: 26, picture: "base-ten:26"}
  - {word: 62, picture: "base-ten:62"}
  - {word: 70, picture: "base-ten:70"}
