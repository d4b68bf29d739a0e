# Why cards match. A list is of the first kind that it fits: by one of its `headings`, or by the test
# of decks/matching.py that `fits` names. `says` is how decks/asking.py picks what a player names.
# A kind with a `check` in decks/checks.py is not taken from a heading if most rows fail it.
# With `by_column`, a column with another heading only goes with the word, and is not of this kind.
# With `open_ended`, right answers lie beyond the deck, so a child who writes one chooses from a box.
# With `must_fit`, its sentence would be false of other lists, so it cannot be chosen for them.
# With `depicts`, a row's one picture is a picture of its word.
# The words of a kind are `match.KIND.…` in the language files.
rhyme:
  headings: [rhyme, rhymes, rhyming, rima, rimas, rime, rimes, reim, reime, reimt, reimwort, reimwörter]
  check: sound
  by_column: true
  says: own_card
  open_ended: true
first-sound:
  headings: [first sound, first sounds, beginning sound, beginning sounds, initial sound,
    initial sounds, starts with, begins with, sonido inicial, empieza por, empieza con, son initial,
    premier son, commence par, anlaut, anlaute]
  check: sound
  by_column: true
  says: letter_or_own_card
  open_ended: true
opposite:
  headings: [opposite, opposites, antonym, antonyms, contrario, contrarios, opuesto, opuestos,
    antónimo, antónimos, contraire, contraires, antonyme, antonymes, gegenteil, gegenteile]
  unless: [synonym, synonyms, sinónimo, sinónimos, synonyme, synonymes]
  check: opposite
  by_column: true
  says: own_card
  open_ended: true
letter: {fits: capital_and_small, must_fit: true, says: word}
time: {fits: same_times, says: time}
value: {fits: equal_values, says: number, open_ended: true}
picture: {fits: word_and_picture, must_fit: true, says: word, depicts: true}
translation:
  headings: [translation, translations, traducción, traduction, übersetzung]
  fits: languages
  by_column: true
  says: foreign_word
  depicts: true
meaning:
  headings: [definition, definitions, meaning, meanings, description, definición, significado,
    définition, sens, bedeutung, erklärung]
  fits: long_texts_or_ask
  says: word
  depicts: true
partner: {fits: anything, says: partner}
