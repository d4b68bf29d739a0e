# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 3 A
  es: Inglés, lista 5A
  fr: Anglais, liste 5A
  de: Englisch, Liste 5A
language: en
subject: reading
age: 8
match_by: same
words: [about, bring, clean, done, drink, fall, full, grow, hot, if, kind, light, much, never,
  own, seven, show, small, ten, together, warm]
