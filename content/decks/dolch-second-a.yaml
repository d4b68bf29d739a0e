# Part of Edward Dolch’s list of English sight words.
title:
  en: Dolch grade 2 A
  es: Palabras Dolch 4A
  fr: Mots Dolch 4A
  de: Dolch-Wörter 4A
words: [always, because, before, both, call, does, fast, five, gave, green, made, off, pull,
  right, sit, tell, these, upon, use, wash, why, work, write]
