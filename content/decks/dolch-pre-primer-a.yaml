# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch pre-primer A
  es: Palabras Dolch 1A
  fr: Mots Dolch 1A
  de: Dolch-Wörter 1A
standards: [RF.K.3c]
words: [a, away, blue, come, find, funny, help, I, is, jump, look, me, not, play, run, see, three,
  two, we, yellow]
