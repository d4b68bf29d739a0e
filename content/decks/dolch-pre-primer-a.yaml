# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch pre-primer A
  es: Inglés, lista 1A
  fr: Anglais, liste 1A
  de: Englisch, Liste 1A
language: en
subject: reading
age: 4
standards: [RF.K.3c]
match_by: same
words: [a, away, blue, come, find, funny, help, I, is, jump, look, me, not, play, run, see, three,
  two, we, yellow]
