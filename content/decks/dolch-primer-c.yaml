# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch primer C
  es: Inglés, lista 2C
  fr: Anglais, liste 2C
  de: Englisch, Liste 2C
language: en
subject: reading
age: 5
standards: [RF.K.3c]
match_by: same
words: [are, be, but, do, get, he, must, now, out, ran, say, soon, they, under, well, white, with]
