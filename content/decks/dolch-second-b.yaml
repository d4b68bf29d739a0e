# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 2 B
  es: Palabras Dolch 4B
  fr: Mots Dolch 4B
  de: Dolch-Wörter 4B
words: [around, been, best, buy, cold, don't, first, found, goes, its, many, or, read, sing,
  sleep, their, those, us, very, which, wish, would, your]
