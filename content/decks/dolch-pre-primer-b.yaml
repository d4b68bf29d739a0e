# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch pre-primer B
  es: Inglés, lista 1B
  fr: Anglais, liste 1B
  de: Englisch, Liste 1B
language: en
subject: reading
age: 4
standards: [RF.K.3c]
match_by: same
words: [and, big, can, down, for, go, here, in, it, little, make, my, one, red, said, the, to, up,
  where, you]
