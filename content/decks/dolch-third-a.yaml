# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 3 A
  es: Palabras Dolch 5A
  fr: Mots Dolch 5A
  de: Dolch-Wörter 5A
words: [about, bring, clean, done, drink, fall, full, grow, hot, if, kind, light, much, never,
  own, seven, show, small, ten, together, warm]
