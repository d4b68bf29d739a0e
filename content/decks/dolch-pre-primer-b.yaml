# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch pre-primer B
  es: Palabras Dolch 1B
  fr: Mots Dolch 1B
  de: Dolch-Wörter 1B
standards: [RF.K.3c]
words: [and, big, can, down, for, go, here, in, it, little, make, my, one, red, said, the, to, up,
  where, you]
