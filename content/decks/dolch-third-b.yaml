# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 3 B
  es: Palabras Dolch 5B
  fr: Mots Dolch 5B
  de: Dolch-Wörter 5B
words: [better, carry, cut, draw, eight, far, got, hold, hurt, keep, laugh, long, myself, only,
  pick, shall, six, start, today, try]
