title:
  en: Contractions
  es: Inglés, contracciones
  fr: Anglais, formes contractées
  de: Englisch, Kurzformen
language: en
subject: reading
age: 7
match_by: partner
match_text:
  en: two words and their short form
  es: dos palabras y su forma corta
  fr: deux mots et leur forme contractée
  de: zwei Wörter und ihre Kurzform
standards: [L.2.2c]
sets:
  - {word: I am, match: I’m}
  - {word: you are, match: you’re}
  - {word: she is, match: she’s}
  - {word: it is, match: it’s}
  - {word: we are, match: we’re}
  - {word: I will, match: I’ll}
  - {word: they have, match: they’ve}
  - {word: let us, match: let’s}
  - {word: do not, match: don’t}
  - {word: did not, match: didn’t}
  - {word: is not, match: isn’t}
  - {word: will not, match: won’t}
