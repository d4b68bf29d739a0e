# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 1 B
  es: Palabras Dolch 3B
  fr: Mots Dolch 3B
  de: Dolch-Wörter 3B
words: [again, any, ask, could, fly, give, had, her, his, just, let, may, old, open, put, some,
  take, them, think, were]
