# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch primer B
  es: Palabras Dolch 2B
  fr: Mots Dolch 2B
  de: Dolch-Wörter 2B
standards: [RF.K.3c]
words: [am, ate, brown, did, four, have, like, no, our, pretty, saw, so, there, too, was, what,
  will]
