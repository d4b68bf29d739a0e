# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 3 B
  es: Inglés, lista 5B
  fr: Anglais, liste 5B
  de: Englisch, Liste 5B
language: en
subject: reading
age: 8
match_by: same
words: [better, carry, cut, draw, eight, far, got, hold, hurt, keep, laugh, long, myself, only,
  pick, shall, six, start, today, try]
