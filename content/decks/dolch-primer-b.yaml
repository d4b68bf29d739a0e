# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch primer B
  es: Inglés, lista 2B
  fr: Anglais, liste 2B
  de: Englisch, Liste 2B
language: en
subject: reading
age: 5
standards: [RF.K.3c]
match_by: same
words: [am, ate, brown, did, four, have, like, no, our, pretty, saw, so, there, too, was, what,
  will]
