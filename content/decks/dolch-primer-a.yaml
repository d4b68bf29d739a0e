# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch primer A
  es: Inglés, lista 2A
  fr: Anglais, liste 2A
  de: Englisch, Liste 2A
language: en
subject: reading
age: 5
standards: [RF.K.3c]
match_by: same
words: [all, at, black, came, eat, good, into, new, on, please, ride, she, that, this, want, went,
  who, yes]
