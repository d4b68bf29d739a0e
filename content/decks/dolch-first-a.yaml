# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 1 A
  es: Inglés, lista 3A
  fr: Anglais, liste 3A
  de: Englisch, Liste 3A
language: en
subject: reading
age: 6
match_by: same
words: [after, an, as, by, every, from, going, has, him, how, know, live, of, once, over, round,
  stop, thank, then, walk, when]
