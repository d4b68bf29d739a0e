# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 1 A
  es: Palabras Dolch 3A
  fr: Mots Dolch 3A
  de: Dolch-Wörter 3A
words: [after, an, as, by, every, from, going, has, him, how, know, live, of, once, over, round,
  stop, thank, then, walk, when]
