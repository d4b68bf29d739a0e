# What teachers call the columns of a list. Of several languages, the first is the word.
word: [word, words, sight word, sight words, spelling word, spelling words, vocabulary, vocab, term,
  terms, front, question, questions, fact, palabra, palabras, término, mot, mots, terme, recto,
  wort, wörter, begriff, vorderseite, frage]
match: [match, matches, definition, definitions, back, answer, answers, meaning, translation,
  partner, product, definición, traducción, respuesta, définition, traduction, réponse, verso,
  übersetzung, bedeutung, rückseite, antwort]
picture: [picture, pictures, image, images, photo, emoji, imagen, dibujo, bild]
family: [family, families, familia, famille, familie]
ask: [ask]
skip: [notes, note, comment, comments, nr, id]
language: [english, spanish, french, german, italian, portuguese, dutch, polish, czech, russian,
  ukrainian, arabic, hebrew, chinese, mandarin, japanese, korean, vietnamese, hindi, turkish, greek,
  latin, welsh, irish, inglés, español, francés, alemán, anglais, espagnol, français, allemand,
  englisch, spanisch, französisch, deutsch, italiano, português, polski, русский, английский]
