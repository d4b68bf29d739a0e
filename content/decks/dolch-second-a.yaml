# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 2 A
  es: Inglés, lista 4A
  fr: Anglais, liste 4A
  de: Englisch, Liste 4A
language: en
subject: reading
age: 7
match_by: same
words: [always, because, before, both, call, does, fast, five, gave, green, made, off, pull,
  right, sit, tell, these, upon, use, wash, why, work, your]
