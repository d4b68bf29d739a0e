# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 2 B
  es: Inglés, lista 4B
  fr: Anglais, liste 4B
  de: Englisch, Liste 4B
language: en
subject: reading
age: 7
match_by: same
words: [around, been, best, buy, cold, don't, first, found, goes, its, many, or, read, sing,
  sleep, their, those, us, very, which, wish, would, write]
