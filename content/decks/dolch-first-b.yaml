# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 1 B
  es: Inglés, lista 3B
  fr: Anglais, liste 3B
  de: Englisch, Liste 3B
language: en
subject: reading
age: 6
match_by: same
words: [again, any, ask, could, fly, give, had, her, his, just, let, may, old, open, put, some,
  take, them, think, were]
