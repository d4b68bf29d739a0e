# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch primer A
  es: Palabras Dolch 2A
  fr: Mots Dolch 2A
  de: Dolch-Wörter 2A
standards: [RF.K.3c]
words: [all, at, black, came, eat, good, into, new, on, please, ride, she, that, this, want, went,
  who, yes]
