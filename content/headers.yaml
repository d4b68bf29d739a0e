# What teachers call the columns of a list. Numbers and punctuation in a heading do not count.
columns:
  word: [word, words, sight word, sight words, spelling word, spelling words, spellings, vocabulary,
    vocab, term, terms, keyword, keywords, key word, key term, headword, palabra, palabras, término,
    vocabulario, mot, mots, terme, vocabulaire, wort, wörter, begriff, vokabel, vokabeln, parola,
    parole, palavra, palavras, woord, woorden, słowo, słówko, slovo, kelime, слово, слова, λέξη,
    كلمة, الكلمة, מילה, शब्द, 单词, 词语, 生词, 單字, 単語, 단어]
  match: [match, matches, definition, definitions, back, answer, answers, meaning, meanings,
    translation, translations, partner, product, quotient, result, solution, capital, capitals,
    capital city, definición, traducción, respuesta, significado, resultado, définition, traduction,
    réponse, résultat, capitale, verso, übersetzung, bedeutung, rückseite, antwort, lösung, ergebnis,
    hauptstadt, traduzione, significato, tradução, vertaling, betekenis, tłumaczenie, překlad,
    anlam, перевод, значение, переклад, μετάφραση, المعنى, الترجمة, תרגום, अर्थ, 意思, 释义, 翻译, 意味,
    뜻]
  picture: [picture, pictures, pic, image, images, image file, picture file, photo, emoji, imagen,
    dibujo, foto, bild, immagine, imagem]
  family: [family, families, family name, familia, famille, familie, famiglia, família]
  ask: [ask]
  caption: [caption, captions]
  skip: ["#", "no", nr, n°, nº, №, lp, id, guid, index, row, rank, notes, note, comment, comments,
    remarks, teacher notes, tag, tags, level, difficulty, chapter, lesson, week, page, grade, list,
    deck, notetype, frequency, status, source, audio, sound file, date added, timestamp, pos,
    part of speech, word class, notas, observaciones, nivel, unidad, lección, capítulo, semana, página, niveau,
    chapitre, leçon, unité, semaine, remarques, kapitel, lektion, woche, seite, wortart, notizen,
    bemerkung, bemerkungen, livello, nível, 序号, 编号, 番号, 번호]
  # Cards: the first of these is the word, and any others are matches.
  either: [front, question, questions, fact, facts, problem, sum, equation, expression, card, side,
    item, member, name, names, country, countries, state, singular, plural, fraction, decimal,
    percent, percentage, numeral, digit, letter, uppercase, lowercase, upper case, lower case,
    symbol, element, formula, abbreviation, contraction, synonym, antonym, opposite, rhyme, phrase,
    idiom, clue, verb, noun, adjective, infinitive, base form, present, past, tense, past simple,
    simple past, participle, masculine, feminine, comparative, superlative,
    hanzi, character, simplified, traditional, kanji, katakana, hangul, recto, vorderseite, frage, aufgabe, einzahl, mehrzahl, pregunta,
    singulier, pluriel, calcul, país, pays, infinitivo, infinitif, infinitiv,
    汉字, 漢字, verbe, verbo, synonyms, sinónimo, synonyme, homophone, homophones,
    rhymes, rhymes with, rhyming word, rima, rimas, rima con, rime, rimes, rime avec, reim, reime,
    reimwort, reimt sich auf, first sound, beginning sound, initial sound, first letter,
    sonido inicial, primer sonido, son initial, premier son, anlaut, anfangslaut, opposites,
    antonyms, contrario, contrarios, opuesto, opuestos, antónimo, antónimos, contraire, contraires,
    antonyme, antonymes, gegenteil, gegenteile, gegensatz, time, clock, digital, analog, analogue,
    hora, reloj, heure, horloge, uhrzeit, zeit, uhr, short form, long form, full form, contractions,
    forma corta, forma larga, contracción, forme courte, forme longue, forme contractée, kurzform,
    langform]
  # A caption, where the list has a word and its meaning without them. Otherwise they are cards.
  reading: [reading, pronunciation, transliteration, romanization, romanisation, pinyin, jyutping,
    kana, hiragana, furigana, romaji, ipa, 拼音, 読み, pronunciación, transliteración, prononciation,
    translittération, aussprache, umschrift, lautschrift, say it, how to say it, pronounced,
    se pronuncia, se prononce]
  # Cards only where the list has no pair without them. Beside a family, a caption.
  extra: [example, examples, sentence, example sentence, description, hint, date, year, gender,
    ejemplo, oración, exemple, beispiel, beispielsatz]
  # Families, or labels to leave out, or cards: what they hold decides.
  group: [category, categories, topic, theme, group, set, type, class, unit, categoría, tema, grupo,
    catégorie, thème, kategorie, thema, gruppe]
  # Cards, unless they may only count the rows.
  number: [number, numbers, num, número, numéro, nummer, numero]

# A column headed by a language is cards, which say so. Its own name for itself comes first.
languages:
  ar: [العربية, arabic, árabe, arabe, arabisch]
  bn: [বাংলা, bengali]
  cs: [Česky, czech]
  cy: [Cymraeg, welsh]
  da: [Dansk, danish]
  de: [Deutsch, german, alemán, allemand]
  el: [Ελληνικά, greek, griego, grec, griechisch]
  en: [English, inglés, ingles, anglais, englisch, inglese, inglês, engels, angielski, anglicky,
    engelska, английский, αγγλικά, 英文, 英语, 英語, 영어]
  es: [Español, spanish, espanol, espagnol, spanisch]
  fa: [فارسی, persian, farsi, persa, persan, persisch]
  fi: [Suomi, finnish]
  fr: [Français, french, francés, francais, französisch]
  ga: [Gaeilge, irish]
  he: [עברית, hebrew, hebreo, hébreu, hebräisch]
  hi: [हिन्दी, hindi, हिंदी]
  hu: [Magyar, hungarian]
  id: [Bahasa Indonesia, indonesian]
  it: [Italiano, italian, italien, italienisch]
  ja: [日本語, japanese, japonés, japonais, japanisch]
  ko: [한국어, korean, coreano, coréen, koreanisch]
  la: [Latina, latin, latein, latín]
  mi: [Māori, maori]
  nl: [Nederlands, dutch, neerlandés, néerlandais, niederländisch]
  "no": [Norsk, norwegian]
  pa: [ਪੰਜਾਬੀ, punjabi]
  pl: [Polski, polish, polaco, polonais, polnisch]
  pt: [Português, portuguese, portugués, portugais, portugiesisch]
  ro: [Română, romanian, rumano, roumain, rumänisch]
  ru: [Русский, russian, ruso, russe, russisch]
  sv: [Svenska, swedish]
  sw: [Kiswahili, swahili]
  th: [ไทย, thai]
  tl: [Tagalog]
  tr: [Türkçe, turkish, turco, turc, türkisch]
  uk: [Українська, ukrainian, ucraniano, ukrainien, ukrainisch]
  ur: [اردو, urdu]
  vi: [Tiếng Việt, vietnamese]
  yue: [粵語, cantonese]
  zh: [中文, chinese, mandarin, chino, chinois, chinesisch]

# These say what a list is of, so a first line that ends in one may be its title.
topics: [animals, pets, colors, colours, fruits, vegetables, foods, clothes, shapes, numbers, verbs,
  nouns, adjectives, adverbs, pronouns, prepositions, opposites, homophones, plurals, contractions,
  feelings, emotions, jobs, sports, planets, months, seasons, countries, vowels, blends, digraphs,
  phonics, weather, transport, furniture, hobbies, instruments, insects, dinosaurs, toys, days,
  rhymes, synonyms, antonyms, prefixes, suffixes, animales, colores, frutas, verbos, números, animaux, couleurs, verbes, tiere, farben,
  verben]
# These may head a column or be a card, so a first row that has one is in doubt.
things: [animal, baby, young, adult, male, female, sound, color, colour, shape, sides, habitat, home,
  job, tool, place, city, continent, flag, language, nationality, currency, person, author, book,
  title, inventor, invention, event, planet, organ, function, part, object, thing, food, value,
  amount, coin, total, prefix, suffix, root, base, stem, form, syllables, pattern, cause, effect,
  left, right, first, second, column, col, field, prompt, response, original, target, native, roman,
  compound, standard, expanded, cría, sonido, ciudad, bébé, petit, cri, ville, tier, stadt, land]

# With a number after them, these make a line a title: "Week 9".
counted: [week, wk, unit, lesson, list, chapter, module, term, grade, year, class, room, set, phase,
  level, topic, stage, group, part, semana, unidad, lección, lista, capítulo, tema, semaine, unité, leçon, liste,
  chapitre, woche, lektion, kapitel, klasse, settimana, unità, lezione, unidade, lição, les,
  hoofdstuk, lekcja, rozdział, lekce, ünite, урок, неделя, тема, ενότητα, الدرس, الوحدة, पाठ]
# In a phrase, these do too: "Spring words".
lists: [words, word list, spelling, spellings, vocabulary, vocab, flashcards, go fish, bonus, palabras,
  vocabulario, mots, vocabulaire, dictée, wörter, lernwörter, vokabeln, wortschatz, parole,
  vocabolario, palavras, vocabulário, woorden, woordenlijst, słówka, słownictwo, slovíčka, слова,
  словарь, λεξιλόγιο, مفردات, كلمات]
# Beside a word, these say that it is the list's hard one: "Challenge word: animal", "animal (bonus)".
hard_words: [challenge, bonus, star word, reto, desafío, palabra reto, défi, mot défi, mot bonus,
  bonuswort, sternchenwort]
# The same as `lists`, in languages that put no spaces between words.
unspaced: [生词表, 单词表, 词汇表, 単語リスト, 単語帳, 단어장]

# Worksheets that hold no list, where another does.
worksheets: [export summary, resumen de exportación, résumé de l’exportation, exportzusammenfassung,
  instructions, read me, readme, notes, about, cover, help, how to use, instrucciones, consignes,
  anleitung, hinweise]

# Headings that say nothing of what a column holds.
sides: [word, words, match, front, back, term, definition, meaning, question, answer, vocabulary,
  palabra, significado, mot, sens, recto, verso, wort, vokabel, bedeutung, vorderseite, rückseite]

# Common words of a question, by which its language is known.
questions:
  en: [you, your, do, does, is, are, have, got, can, there, it, i, who, what, where, how, the, this,
    like, want, be, my, we, she, he, would, may, see]
  es: [tienes, tiene, tú, te, gusta, gustan, hay, eres, quieres, puedes, ves, qué, cómo, dónde, el,
    conoces, sabes, llevas, dice]
  fr: [tu, as, est, ce, que, vous, avez, aimes, veux, peux, il, je, où, comment, vois, connais, sais]
  de: [du, hast, ist, bist, kannst, magst, gibt, sie, ich, wo, wie, möchtest, siehst, kennst, denkst]
  it: [hai, ti, piace, sei, vuoi, puoi, dove]
  pt: [você, tem, tens, gosta, gostas, quer]
# A gap that follows one of these takes any card, as that of “Do you have …?” does.
having: [have, has, got, tienes, tiene, tu, vous, du, sie, hat]
