# What teachers call the columns of a list.
columns:
  word: [word, words, sight word, sight words, spelling word, spelling words, vocabulary, vocab, term,
    terms, palabra, palabras, término, mot, mots, terme, wort, wörter, begriff]
  match: [match, matches, definition, definitions, back, answer, answers, meaning, translation,
    partner, product, definición, traducción, respuesta, définition, traduction, réponse, verso,
    übersetzung, bedeutung, rückseite, antwort]
  picture: [picture, pictures, image, images, photo, emoji, imagen, dibujo, bild]
  family: [family, families, familia, famille, familie]
  ask: [ask]
  skip: ["", "no", nr, id, notes, note, comment, comments]
  # The first of these is the word, and any others are matches.
  either: [front, question, questions, fact, recto, vorderseite, frage,
    english, spanish, french, german, italian, portuguese, dutch, polish, czech, russian,
    ukrainian, arabic, hebrew, chinese, mandarin, japanese, korean, vietnamese, hindi, turkish, greek,
    latin, welsh, irish, inglés, español, francés, alemán, anglais, espagnol, français, allemand,
    englisch, spanisch, französisch, deutsch, italiano, português, polski, русский, английский]

# Words that mark a lone phrase on top of a list as its title.
titles: [words, list, week, unit, lesson, spelling, spellings, vocabulary, grade, year, class,
  palabras, lista, semana, mots, liste, semaine, wörter, lernwörter, woche]
