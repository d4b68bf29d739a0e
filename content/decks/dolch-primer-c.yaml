# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch primer C
  es: Palabras Dolch 2C
  fr: Mots Dolch 2C
  de: Dolch-Wörter 2C
standards: [RF.K.3c]
words: [are, be, but, do, get, he, must, now, out, ran, say, soon, they, under, well, white, with]
