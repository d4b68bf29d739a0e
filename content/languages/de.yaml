# This translation is model-written.
code: de
name: Deutsch
paper: a4
names: [Mia, Ben, Lena, Paul, Ida, Emil, Aylin, Tom]

sound_changes: []

# Any message may use these. {book} stands for the game’s own: a pair if it has two cards, a family
# in a deck of families, a book if it has four cards, and otherwise a set. {go_fish} is what a player
# with no match says: the message talk.go_fish, or talk.no in a game with no pond.
# Forms: `gender` is m, f or n, and picks articles and pronouns; `many` is the plural; `a`, `acc`
# and `dat` are the noun with its indefinite article in the nominative, accusative and dative.
# The pond needs only its gender, as in `pond: {text: Meer, gender: n}`.
terms:
  pond: {text: Teich, gender: m}
  book: {text: Quartett, gender: n, many: Quartette, a: ein Quartett, acc: ein Quartett, dat: einem Quartett}
  pair: {text: Paar, gender: n, many: Paare, a: ein Paar, acc: ein Paar, dat: einem Paar}
  family: {text: Familie, gender: f, many: Familien, a: eine Familie, acc: eine Familie, dat: einer Familie}
  set: {text: Set, gender: n, many: Sets, a: ein Set, acc: ein Set, dat: einem Set}
  four: {text: Quartett, gender: n, many: Quartette, a: ein Quartett, acc: ein Quartett, dat: einem Quartett}

messages:
  # Numbers, lists and cards
  number.1: eins
  number.2: zwei
  number.3: drei
  number.4: vier
  number.5: fünf
  number.6: sechs
  list.comma: "{first}, {last}"
  list.semicolon: "{first}; {last}"
  list.and: "{first} und {last}"
  list.either: "{first} oder {last}"
  list.span: {text: "{first} bis {last}", short: "{first}–{last}"}
  # A rank’s `many_dat` is its dative plural, `oblique` its accusative and dative singular where
  # that differs, and `index` its letter on a card.
  rank.A: {text: Ass, gender: n, many: Asse, many_dat: Assen, index: A}
  rank.2: {text: "2", gender: f, many: Zweien, many_dat: Zweien}
  rank.3: {text: "3", gender: f, many: Dreien, many_dat: Dreien}
  rank.4: {text: "4", gender: f, many: Vieren, many_dat: Vieren}
  rank.5: {text: "5", gender: f, many: Fünfen, many_dat: Fünfen}
  rank.6: {text: "6", gender: f, many: Sechsen, many_dat: Sechsen}
  rank.7: {text: "7", gender: f, many: Siebenen, many_dat: Siebenen}
  rank.8: {text: "8", gender: f, many: Achten, many_dat: Achten}
  rank.9: {text: "9", gender: f, many: Neunen, many_dat: Neunen}
  rank.10: {text: "10", gender: f, many: Zehnen, many_dat: Zehnen}
  rank.J: {text: Bube, gender: m, oblique: Buben, many: Buben, many_dat: Buben, index: B}
  rank.Q: {text: Dame, gender: f, many: Damen, many_dat: Damen, index: D}
  rank.K: {text: König, gender: m, many: Könige, many_dat: Königen, index: K}
  rank.X: {text: Joker, gender: m, many: Joker, many_dat: Jokern, index: Jo}
  suit.S: Pik
  suit.H: Herz
  suit.D: Karo
  suit.C: Kreuz
  suit.R: roter Joker
  suit.B: schwarzer Joker
  # In a phrase for cards, `text` is the nominative, `acc` the accusative (“Hast du …?”) and `dat`
  # the dative (“fragen nach”). A form that is the same as `text` is left out. A deck’s own `ask`
  # words (“den Apfel”) have only the accusative, so every sentence below takes its card in that case.
  card.joker.R: {text: der rote Joker, acc: den roten Joker, dat: dem roten Joker}
  card.joker.B: {text: der schwarze Joker, acc: den schwarzen Joker, dat: dem schwarzen Joker}
  card.exact:
    by: value.gender
    m: {text: "der {suit}-{value}", acc: "den {suit}-{value.oblique}", dat: "dem {suit}-{value.oblique}"}
    n: {text: "das {suit}-{value}", dat: "dem {suit}-{value}"}
    other: {text: "die {suit}-{value}", dat: "der {suit}-{value}"}
  card.counted:
    by: count
    one:
      by: value.gender
      m: {text: "ein {value}", acc: "einen {value.oblique}"}
      n: ein {value}
      other: eine {value}
    other: "{count.word} {value.many}"
  card.some: {by: count, one: eine Karte, other: "{count.word} Karten"}
  want.any: {text: "{value.many}", dat: "{value.many_dat}"}
  want.one:
    by: value.gender
    m: {text: "ein {value}", acc: "einen {value.oblique}", dat: "einem {value.oblique}"}
    n: {text: "ein {value}", dat: "einem {value}"}
    other: {text: "eine {value}", dat: "einer {value}"}
  want.red:
    by: value.gender
    m: {text: "der andere rote {value}", acc: "den anderen roten {value.oblique}", dat: "dem anderen roten {value.oblique}"}
    n: {text: "das andere rote {value}", dat: "dem anderen roten {value}"}
    other: {text: "die andere rote {value}", dat: "der anderen roten {value}"}
  want.black:
    by: value.gender
    m: {text: "der andere schwarze {value}", acc: "den anderen schwarzen {value.oblique}", dat: "dem anderen schwarzen {value.oblique}"}
    n: {text: "das andere schwarze {value}", dat: "dem anderen schwarzen {value}"}
    other: {text: "die andere schwarze {value}", dat: "der anderen schwarzen {value}"}
  want.joker:
    by: value.gender
    m: {text: "der andere {value}", acc: "den anderen {value.oblique}", dat: "dem anderen {value.oblique}"}
    n: {text: "das andere {value}", dat: "dem anderen {value}"}
    other: {text: "die andere {value}", dat: "der anderen {value}"}
  want.number: {text: "eine {number}", dat: "einer {number}"}
  want.family: {text: "eine Karte aus „{word}“", dat: "einer Karte aus „{word}“"}
  card.word: „{word}“
  card.in_family: {text: "{what} aus „{family}“", acc: "{what.acc} aus „{family}“", dat: "{what.dat} aus „{family}“"}
  card.drawing: {text: "das Bild zu {word}", dat: "dem Bild zu {word}"}
  card.picture: {text: "das Bild zu „{word}“", dat: "dem Bild zu „{word}“"}
  card.time: {text: "{time}", digits: "{time} Uhr"}
  card.with_time: {text: "die Karte mit {time}", dat: "der Karte mit {time}"}
  card.with_amount:
    text: die Karte mit {amount}
    dat: der Karte mit {amount}

  # What the players say
  talk.ask: Hast du {what.acc}?
  talk.yes: Ja, bitte schön.
  talk.go_fish: Geh fischen!
  talk.no: Nein, leider nicht!
  talk.plain_yes: Ja.
  talk.plain_go_fish: Nein. Geh fischen!
  talk.plain_no: Nein.
  talk.lucky: Genau das wollte ich!
  talk.book: Ich habe {book.acc}!
  talk.your_turn: Du bist dran.

  # Titles
  title.game: Geh fischen
  title.document: "Geh fischen: {edition}"
  variant.classic: Klassisch
  variant.pairs: Paare
  variant.ask-by-suit: Mit Farbe
  variant.no-lucky-fish: Ohne Glücksfisch
  variant.redraw: Nachziehen
  variant.fresh-hand: Neue Karten
  variant.bicycle: Bicycle-Regeln
  variant.pagat: Pagat-Regeln
  variant.first-out: Zuerst fertig
  variant.authors: Authors
  variant.happy-families: Quartett
  variant.color-pairs: Rot und Schwarz
  variant.top-up: Auffüllen
  variant.first-to-five: Fünf gewinnt
  variant.first-game: Das erste Spiel
  variant.language-class: Sprachunterricht
  variant.exact: Nenne die Karte
  variant.house: Hausregeln
  title.rules: Spielregeln
  title.pack: Eine ganze Stunde
  title.flowchart: So geht ein Zug
  title.examples: Beispiele
  title.guide: Spielanleitung
  title.picture-rules: In Bildern
  title.table-cards: Merkkarten
  title.worksheet: Arbeitsblatt
  title.answers: Lösungen
  title.experiment: Versuchsblatt
  title.experiment-answers: Lösungen zum Versuch
  title.scores: Punkteliste
  title.lesson: Stundenentwurf
  title.slides: Folien
  title.slide-notes: Notizen zu den Folien
  title.cards: Karten
  title.phrases: Das sagst du
  title.recording: Meine {book.many}
  title.sets: Alle {book.many}
  title.progress: Fortschritt
  title.large-print: Großdruck
  title.practice: Übungsblatt
  title.practice-answers: Lösungsblatt
  title.sums: Zusammen {total}
  about.rules: Das ganze Spiel auf einer Seite
  about.flowchart: Ein Plakat, das den ganzen Zug zeigt
  about.examples: Beispiele für alles, was passieren kann
  about.guide: Alle Regeln, mit Fragen, Tipps und Varianten
  about.picture-rules: Der Zug in Bildern, für Kinder, die noch nicht lesen
  about.table-cards: Eine Merkhilfe zum Ausschneiden für alle
  about.worksheet: Ein Arbeitsblatt mit sechs Bildaufgaben
  about.answers: Die Lösungen zum Arbeitsblatt
  about.experiment: "Ein Zufallsexperiment: schätzen, austeilen, zählen und vergleichen"
  about.experiment-answers: Die Lösungen zum Versuchsblatt
  about.scores: Eine Punkteliste mit Zwischenständen
  about.lesson: Die Stunde auf einer Seite, für die Lehrkraft
  about.slides: Ein echtes Spiel, Schritt für Schritt, für die ganze Klasse
  about.slide-notes: Ein Hinweis für die Lehrkraft zu jeder Folie
  about.cards: Die Karten zum Drucken und Ausschneiden
  about.phrases: Sätze zum Spiel und eine Tafel zum Zeigen
  about.recording: Ein Blatt, auf dem du deine {book.many} aufschreibst
  about.sets: Alles, was zusammengehört, zum Nachsehen und Abhaken
  about.progress: Die Übersicht für ein Kind, mit einer Spalte je Datum
  about.large-print: Die Regeln in großer Schrift
  about.practice: Übungen zu den Wörtern oder Aufgaben auf den Karten
  about.practice-answers: Die Lösungen zu diesen Übungen
  about.pack: Ein Stundenentwurf mit allen Seiten dazu
  embed.title: So spielt man „Geh fischen“
  embed.link: Auf einer eigenen Seite öffnen
  embed.how_to_print: Zum Drucken öffnen Sie es mit dem Link unten auf einer eigenen Seite.
  page.credit: "Bilder: OpenMoji (openmoji.org), CC BY-SA 4.0"
  page.credit.altered: (in Strichzeichnungen umgewandelt)
  page.credit.patterned: (mit Mustern versehen)
  page.one_language: Diese Karten passen nur auf {language}.
  page.other_drawings: Andere Zeichnungen mit demselben Wert sind auch richtig.
  page.picture_names: "Gemeint ist: {words}."
  page.blank: Diese Seite bleibt absichtlich leer.
  fact.minutes: "{minutes.short} Min."
  fact.players: "{players.short} Personen"
  fact.ages: Ab {age} Jahren
  fact.ages.between: "{ages.short} Jahre"
  heading.setup: Vor dem Spiel
  heading.turn: Du bist dran
  heading.example: {by: turns, one: Ein Zug als Beispiel, other: "{Turns.word} Züge als Beispiel"}
  heading.example.later: Später im Spiel
  heading.what_if: Was ist, wenn …
  heading.end: Wer gewinnt?
  heading.notes: "Von deiner Lehrkraft:"
  heading.changes: "Anders als im klassischen Spiel:"

  # The goal
  goal.most: Wer die meisten {book.many} sammelt, gewinnt!
  goal.first_to:
    by: needed
    one: Wer zuerst {book.acc} hat, gewinnt!
    other: Wer zuerst {needed} {book.many} hat, gewinnt!
  goal.first_out: Wer zuerst alle Karten ablegt, gewinnt!
  book.standard: >-
    Vier Karten mit gleicher Zahl oder gleichem Buchstaben sind **{book.a}** (A: Ass,
    B: Bube, D: Dame, K: König).
  book.pair: >-
    Zwei Karten mit gleicher Zahl oder gleichem Buchstaben sind **{pair.a}** (A: Ass, B: Bube,
    D: Dame, K: König).
  book.alike: "{Count.word} Karten mit gleicher Zahl oder gleichem Buchstaben sind **{book.a}**."
  book.color_pair: >-
    Zwei Karten mit gleicher Zahl oder gleichem Buchstaben sind **{pair.a}**, wenn **beide rot**
    (Herz, Karo) oder **beide schwarz** (Pik, Kreuz) sind.
  book.letter: "{value.index} heißt {value}"
  book.letters: "{letters}."
  book.jokers: Die zwei Joker sind {pair.a} und passen sonst zu nichts. Hast du einen, darfst du nach dem anderen fragen.
  book.ace: Das Ass (A) zählt 1.
  book.copies: "{Count.word} Karten mit dem gleichen Wort sind **{book.a}**."
  book.matches: "{Count.word} Karten, die wie im Bild zusammenpassen, sind **{book.a}**."
  book.shared: >-
    {Count.word} passende Karten sind **{book.a}**, von jeder Sorte eine, wie im Bild. Zwei von
    derselben Sorte zählen nicht als {book}.
  book.shared.example: Also zählen {one} und {other} nicht als {book}.
  book.pictures: "{Count.word} Karten mit dem gleichen Bild sind **{book.a}**."
  book.picture_sets: "{Count.word} Bilder, die wie hier zusammengehören, sind **{book.a}**."
  book.sums: Zwei Zahlen, die zusammen **{total}** ergeben, sind **{book.a}**.
  book.families: >-
    {Count.word} Karten mit gleicher Überschrift sind **{book.a}**. Jede Karte nennt die
    anderen.
  book.ask: "Wenn du {card.acc} hast, frag: **{question}**"
  book.ask.by_cards: Mit Ja antwortet nur, wer eine passende Karte hat.
  book.own: "**{Book.a}**: {text}."
  book.one_of_each: Von jeder Sorte gehört eine Karte dazu, wie im Bild.
  book.rounded: Manche Zahlen sind gerundet.
  book.suits: "So heißen die Farben:"

  # Why cards match
  match.same: gleiche Karten
  match.rhyme: Wörter, die sich reimen
  match.rhyme.set: "{Count.word} Wörter, die sich reimen, sind **{book.a}**."
  match.rhyme.rule: Nenne ein Wort **von deiner Hand** und frag nach einem Reim darauf.
  match.rhyme.brief: Frag nach einem Reim auf dein Wort.
  match.rhyme.want:
    text: ein Reim auf {word}
    acc: einen Reim auf {word}
  match.rhyme.join: Verbinde die Wörter, die sich reimen.
  match.rhyme.add: Schreibe noch ein Reimwort dazu.
  match.rhyme.sort: Sprich die Wörter. Schreibe jedes unter sein Reimwort.
  match.rhyme.choose: Sprich die Wörter. Kreise ein, was sich reimt.
  match.rhyme.odd: Streiche in jedem Kasten durch, was sich nicht reimt.
  match.rhyme.aim: hören und sagen, welche Wörter sich reimen.
  match.first-sound: der gleiche Anlaut
  match.first-sound.set: "{Count.word} Karten mit dem gleichen Anlaut sind **{book.a}**."
  match.first-sound.rule: Nenne eine Karte **von deiner Hand** und frag nach einer, die genauso anfängt.
  match.first-sound.brief: Frag nach dem Anlaut deiner Karte.
  match.first-sound.want: etwas mit dem Anlaut von {word}
  match.first-sound.join: Verbinde, was gleich anfängt.
  match.first-sound.add: Schreibe noch ein Wort dazu, das genauso anfängt.
  match.first-sound.sort: Schreibe jedes Wort unter seinen Anlaut.
  match.first-sound.choose: Kreise ein, was genauso anfängt.
  match.first-sound.odd: Streiche in jedem Kasten durch, was anders anfängt.
  match.first-sound.aim: hören den Anlaut eines Wortes heraus.
  match.first-letter.set:
    by: count
    2: Ein Buchstabe und etwas, das damit anfängt, sind **{book.a}**.
    other: "{Count.word} Karten sind **{book.a}**: ein Buchstabe und Dinge, die damit anfangen."
  match.first-letter.rule: >-
    Nenne den Anfangsbuchstaben einer Karte **von deiner Hand**. Buchstabenkarten zeigen ihn schon.
  match.first-letter.want: etwas mit {what} am Anfang
  match.first-letter.join: Verbinde mit dem Anfangsbuchstaben.
  match.first-letter.write: Schreibe den Anfangsbuchstaben auf.
  match.first-letter.choose: Kreise den Anfangsbuchstaben ein.
  match.named-sound.set:
    by: count
    2: "Ein Laut und etwas, das damit anfängt, sind **{book.a}**."
    other: "{Count.word} Karten sind **{book.a}**: ein Laut und Dinge, die damit anfangen."
  match.named-sound.rule: Nenne den Anlaut einer Karte **von deiner Hand**. Lautkarten zeigen ihn schon.
  match.named-sound.want: etwas mit dem Anlaut {what}
  match.named-sound.join: Verbinde mit dem Anlaut.
  match.opposite: Gegenteile
  match.opposite.set:
    by: count
    2: Ein Wort und sein Gegenteil sind **{book.a}**.
    other: "{Count.word} Karten sind **{book.a}**: ein Wort und seine Gegenteile."
  match.opposite.rule: Nenne ein Wort **von deiner Hand** und frag nach dem Gegenteil.
  match.opposite.brief: Frag nach dem Gegenteil deines Wortes.
  match.opposite.want: das Gegenteil von {word}
  match.opposite.join: Verbinde die Gegenteile.
  match.opposite.choose: Kreise das Gegenteil ein.
  match.opposite.write: Schreibe das Gegenteil.
  match.opposite.aim: nennen zu jedem Wort das Gegenteil.
  match.letter: ein großer und sein kleiner Buchstabe
  match.letter.set: Ein großer und sein kleiner Buchstabe sind **{book.a}**.
  match.letter.rule: Nenne einen Buchstaben. Du **musst** ihn haben, groß oder klein.
  match.letter.brief: Frag nach einem Buchstaben, den du hast.
  match.letter.want: das {what}
  match.letter.join: Verbinde jeden großen Buchstaben mit dem kleinen.
  match.letter.choose: Kreise denselben Buchstaben ein.
  match.letter.write: Schreibe den passenden großen oder kleinen Buchstaben.
  match.letter.aim: benennen große und kleine Buchstaben.
  match.time: die gleiche Uhrzeit
  match.time.set: "{Count.word} Karten mit der gleichen Uhrzeit sind **{book.a}**."
  match.time.rule: Nenne eine Uhrzeit. Eine deiner Karten **muss** sie zeigen.
  match.time.brief: Frag nach einer Uhrzeit, die du hast.
  match.time.want:
    text: eine Karte mit {what}
    dat: einer Karte mit {what}
  match.time.join: Verbinde die gleichen Uhrzeiten.
  match.time.choose: Kreise die gleiche Uhrzeit ein.
  match.time.aim: lesen und nennen Uhrzeiten.
  match.value: der gleiche Wert
  match.value.set: "{Count.word} Karten mit dem gleichen Wert sind **{book.a}**."
  match.value.rule: Sag, was eine Karte **von deiner Hand** wert ist, und frag nach diesem Wert.
  match.value.brief: Frag nach dem Wert deiner Karte.
  match.value.want: eine Karte mit dem Wert {what}
  match.value.join: Verbinde, was gleich viel ist.
  match.value.choose: Kreise ein, was gleich viel ist.
  match.value.odd: Streiche in jedem Kasten durch, was einen anderen Wert hat.
  match.value.aim: bestimmen den Wert jeder Karte und finden, was gleich viel ist.
  match.picture: ein Wort und sein Bild
  match.picture.set: Ein Wort und sein Bild sind **{book.a}**.
  match.picture.rule: >-
    Nenne ein Wort. Du **musst** es oder sein Bild haben. Die Frage ist dieselbe.
  match.picture.brief: Frag mit dem Wort zu deiner Karte.
  match.picture.join: Verbinde jedes Bild mit seinem Wort.
  match.picture.choose: Kreise zu jedem Bild das Wort ein.
  match.picture.write: Schreibe das Wort zu jedem Bild.
  match.picture.aim: lesen jedes Wort und finden sein Bild.
  match.translation: ein Wort und seine Übersetzung
  match.translation.set:
    by: count
    2: Ein Wort und seine Übersetzung sind **{book.a}**.
    other: "{Count.word} Karten zu einem Wort in verschiedenen Sprachen sind **{book.a}**."
  match.translation.rule: >-
    Wähl eine Karte **von deiner Hand**. Sag ihr Wort in der Sprache des Beispiels.
  match.translation.brief: Frag mit der Vokabel zu deiner Karte.
  match.translation.join: Verbinde jedes Wort mit seiner Übersetzung.
  match.translation.choose: Kreise die Übersetzung ein.
  match.translation.write: Schreibe die Übersetzung.
  match.translation.aim: ordnen jedem Wort seine Übersetzung zu und sprechen es aus.
  match.languages.set:
    by: count
    2: Das gleiche Wort auf {languages} ist **{book.a}**.
    other: "{Count.word} Karten zum gleichen Wort auf {languages} sind **{book.a}**."
  match.languages.rule: >-
    Wähl eine Karte **von deiner Hand**. Sag ihr Wort **auf {language}**, egal welche Karte dir
    fehlt.
  match.languages.brief: Frag auf {language} nach deinem Wort.
  match.meaning: ein Wort und was dazugehört
  match.meaning.set:
    by: count
    2: Ein Wort und das, was dazugehört, sind **{book.a}**.
    other: "{Count.word} Karten sind **{book.a}**: ein Wort und was dazugehört."
  match.meaning.rule: Nenne ein Wort. Du **musst** es haben oder eine Karte, die dazugehört.
  match.meaning.brief: Frag mit dem Wort zu deiner Karte.
  match.meaning.join: Verbinde jedes Wort mit dem, was dazugehört.
  match.meaning.write: Schreibe das passende Wort.
  match.partner: Karten, die zusammengehören
  match.any-partner.rule: Nenne eine Karte **von deiner Hand** und frag nach etwas, das dazu passt.
  match.any-partner.want: etwas Passendes zu {word}
  match.picture-partner.want:
    text: ein passendes Bild zu {word}

  # Setting up
  setup.need: Misch {count} Spielkarten ohne Joker.
  setup.need_jokers: Misch {count} Spielkarten, darunter beide Joker.
  # The Ass, the only neuter rank, is high in German games: “Ass bis 6” alone would count downwards.
  setup.only:
    by: first.gender
    n: Nimm nur die Spielkarten **{first} (1) bis {last}**.
    other: Nimm nur die Spielkarten **{first} bis {last}**.
  setup.take_out: Nimm ein Spiel mit 52 Karten und **leg die {cards} weg**.
  setup.shuffle: Misch die {count} Karten ohne Joker.
  setup.shuffle_jokers: Misch die {count} Karten, darunter beide Joker.
  setup.need_deck: Misch alle {count} Karten.
  setup.deal: Alle bekommen {sizes}.
  deal.each:
    by: count
    one: "**je 1 Karte**"
    other: "**je {count} Karten**"
  deal.each_for: "bei {players} Personen **je {count} Karten**"
  setup.pond:
    by: pond.gender
    f: Staple den Rest verdeckt. Das ist die **{pond}**.
    n: Staple den Rest verdeckt. Das ist das **{pond}**.
    other: Staple den Rest verdeckt. Das ist der **{pond}**.
  setup.deal_all: Verteile **alle Karten**.
  setup.uneven: Manche bekommen vielleicht eine mehr.
  setup.secret: Nimm deine Karten **auf die Hand**. Halte sie geheim.
  setup.open: Deine **Handkarten** liegen **offen** vor dir.
  setup.books: Leg fertige {book.many} ab.
  setup.first.youngest: Wer am jüngsten ist, beginnt.
  setup.first.dealers_left: Es beginnt, wer links vom Geber sitzt.

  # The boxes of the turn: their titles, and the rule in each
  step.ask.anyone: Frag, wen du willst.
  step.ask.left: Frag die Person links von dir.
  step.top_up: Füll deine Hand auf.
  step.catch: Ein Fang!
  chart.go_fish: „{go_fish}“
  step.lucky: Ein Glücksfisch!
  step.over: Dein Zug endet.
  turn.top_up:
    by: pond.gender
    f: >-
      Zieh vor jeder Frage, bis du {cards} hast oder die {pond} leer ist. Leg erst dann fertige
      {book.many} ab und füll wieder auf.
    n: >-
      Zieh vor jeder Frage, bis du {cards} hast oder das {pond} leer ist. Leg erst dann fertige
      {book.many} ab und füll wieder auf.
    other: >-
      Zieh vor jeder Frage, bis du {cards} hast oder der {pond} leer ist. Leg erst dann fertige
      {book.many} ab und füll wieder auf.
  turn.whom.leeway:
    by: pond.gender
    f: Überspring alle ohne Karten. Ist die {pond} leer, frag, wen du willst.
    n: Überspring alle ohne Karten. Ist das {pond} leer, frag, wen du willst.
    other: Überspring alle ohne Karten. Ist der {pond} leer, frag, wen du willst.
  turn.ask.standard: Nenne eine Zahl oder einen Buchstaben. So eine Karte **musst** du auf der Hand haben.
  turn.ask.copies: Nenne ein Wort. Du **musst** es selbst auf der Hand haben.
  turn.ask.matches: Wähl eine Karte **von deiner Hand**. Nenne die Karte, die dazugehört.
  turn.ask.pictures: Sag, was ein Bild zeigt. Du **musst** dieses Bild auf der Hand haben.
  turn.ask.picture_sets: Sag, was eine deiner Handkarten zeigt. Jedes Bild, das dazugehört, passt.
  turn.ask.sums: Nenne eine Zahl. Sie **muss** mit einer deiner Handkarten {total} ergeben.
  turn.ask.families: Nenne eine Überschrift. Sie **muss** auf einer deiner Handkarten stehen.
  turn.ask.face:
    by: book.gender
    f: Nenne eine Karte, die dir fehlt. Du **musst** eine aus derselben {book} auf der Hand haben.
    other: Nenne eine Karte, die dir fehlt. Du **musst** eine aus demselben {book} auf der Hand haben.
  turn.ask.card: >-
    Nenne eine Karte mit ihrer Farbe. Du **musst** eine andere mit dieser Zahl oder diesem
    Buchstaben auf der Hand haben.
  turn.ask.partner: Nenne eine Karte. Sie **muss** mit einer deiner Handkarten {pair.acc} ergeben.
  turn.take.all: Die Person **muss** dir **alle** passenden Karten geben.
  turn.take.one: Die Person **muss** dir genau eine davon geben.
  turn.take.it: Die Person **muss** dir die Karte geben.
  turn.lay_it: {by: book.gender, m: "Leg den {book} ab.", f: "Leg die {book} ab.", other: "Leg das {book} ab."}
  turn.lay_if:
    by: book.gender
    m: Hast du nun {book.acc}, leg ihn ab.
    f: Hast du nun {book.acc}, leg sie ab.
    other: Hast du nun {book.acc}, leg es ab.
  turn.again: "**Frag noch mal.**"
  turn.again.left: "**Frag noch mal.**"
  turn.pass_left: "**Dein Zug endet.** Wer links von dir sitzt, ist dran."
  turn.fish: {by: pond.gender, f: "Zieh eine Karte aus der {pond}.", other: "Zieh eine Karte aus dem {pond}."}
  turn.miss: Die Person hat nichts für dich. Du ziehst keine Karte.
  turn.show: Zeig die Karte.
  turn.not_lucky: Hast du eine Karte gezogen, behalte sie.
  turn.lay_other:
    by: book.gender
    m: Ergibt sie {book.acc}, leg ihn ab.
    f: Ergibt sie {book.acc}, leg diese ab.
    other: Ergibt sie {book.acc}, leg es ab.
  turn.keep:
    by: book.gender
    m: >-
      Hast du nun {book.acc}, leg ihn ab. Sonst behalte die Karte. Frag nicht noch mal, auch wenn es
      die gesuchte ist.
    f: >-
      Hast du nun {book.acc}, leg sie ab. Sonst behalte die Karte. Frag nicht noch mal, auch wenn es
      die gesuchte ist.
    other: >-
      Hast du nun {book.acc}, leg es ab. Sonst behalte die Karte. Frag nicht noch mal, auch wenn es
      die gesuchte ist.
  turn.next.left: Wer links von dir sitzt, ist dran.
  turn.next.asked: Die gefragte Person ist dran.
  turn.books: Leg fertige {book.many} sofort offen ab. Sie bleiben liegen.

  # The questions at the foot of a box, and the arrows
  chart.has_any: Hat die Person solche Karten?
  chart.has_it: Hat die Person die Karte?
  chart.is_lucky.rank: Ist es die gesuchte Karte?
  chart.is_lucky.card: Ist es die genannte Karte?
  chart.is_lucky.partner: Ist es die genannte Karte?
  chart.yes: ja
  chart.no: nein
  chart.again: frag noch mal
  chart.spoken.yes: "(Wenn ja: {box})"
  chart.spoken.no: "(Wenn nein: {box})"
  chart.spoken.then: "(Dann: {box})"

  # The turn in brief, on table cards
  brief.top_up: Füll deine Hand auf.
  brief.left: Dreh dich nach links.
  chart.ask.standard: Frag nach Karten, die zu deinen passen.
  chart.ask.copies: Frag nach einem Wort, das du hast.
  chart.ask.matches: Frag nach einer passenden Karte.
  chart.ask.pictures: Frag nach einem Bild, das du hast.
  chart.ask.picture_sets: Frag nach einem Bild, das zu deinem passt.
  chart.ask.sums: Frag nach der Zahl, die bis {total} fehlt.
  chart.ask.families: Frag nach einer Überschrift, die du hast.
  chart.ask.card: Frag nach einer Karte, die dir fehlt.
  chart.take.all: Ja? Nimm alle.
  chart.take.one: Ja? Nimm eine.
  chart.take.it: Ja? Nimm sie.
  brief.again: Frag noch mal.
  brief.lucky: Hast du sie gezogen?
  brief.not_lucky: Sonst behalte sie.
  brief.books: Leg fertige {book.many} ab.
  chart.draw: Zieh eine Karte.
  chart.show: Zeig die Karte.
  chart.keep: Behalte die Karte.
  chart.pass.left: Wer links von dir sitzt, ist dran.
  chart.pass.asked: Die gefragte Person ist dran.

  # What if… Each question goes on from the heading.
  # After its “wenn” the verb comes last. The space after each “…” is a no-break space.
  if.hand_empty: … ich keine Karten habe?
  if.gave_last: … ich meine letzte Karte abgebe?
  if.gave_last.answer: Das ist kein Sieg.
  if.hand_empty.draw:
    by: asks
    one: Niemand darf dich fragen. Bist du dran, zieh zuerst {cards}.
    other: Niemand darf dich fragen. Bevor du wieder fragst, zieh {cards}, auch mitten im Zug.
  if.hand_empty.draw_several:
    by: asks
    one: >-
      Niemand darf dich fragen. Bist du dran, zieh zuerst {cards}. Sind weniger übrig, nimm alle.
    other: >-
      Niemand darf dich fragen. Bevor du wieder fragst, zieh {cards}, auch mitten im Zug. Sind
      weniger übrig, nimm alle.
  if.hand_empty.then_lay: >-
    Leg erst dann {book.many} ab. Zieh nur neu, wenn deine Hand nun leer ist.
  if.hand_empty.wait: Niemand darf dich fragen, bis du dran bist und auffüllst.
  if.hand_empty.no_pond:
    by: pond.gender
    f: Ist auch die {pond} leer, schau zu.
    n: Ist auch das {pond} leer, schau zu.
    other: Ist auch der {pond} leer, schau zu.
  if.hand_empty.out: Du schaust zu. Niemand darf dich fragen. Deine {book.many} bleiben liegen.
  if.hand_empty.passes: Dein Zug geht dann an die Person links von dir.
  if.hand_empty.can_win: Deine {book.many} zählen, du kannst noch gewinnen.
  if.hand_empty.cannot_win: Wer zuschaut, kann nicht mehr gewinnen.
  refill.deal: so viele Karten wie beim Austeilen
  if.pond_empty:
    by: pond.gender
    f: … die {pond} leer ist?
    n: … das {pond} leer ist?
    other: … der {pond} leer ist?
  if.pond_empty.answer: Das Spiel geht weiter.
  if.pond_empty.miss: Nach „{go_fish}“ geht es ohne Ziehen zu Schritt {number}.
  if.no_rival: … sonst niemand Karten hat?
  if.no_rival.answer: Dein Zug endet sofort. Wer links von dir sitzt, ist dran.
  if.run_out:
    by: pond.gender
    f: … eine Hand oder die {pond} leer ist?
    n: … eine Hand oder das {pond} leer ist?
    other: … eine Hand oder der {pond} leer ist?
  if.three_alike: … ich drei gleiche Karten habe?
  if.three_alike.answer: Leg zwei ab, behalte eine. Vier sind zwei {pair.many}.
  if.spare: … ich mehr bekomme, als ich brauche?
  if.spare.answer: Leg alle fertigen {pair.many} ab. Behalte den Rest.
  if.bad_ask: … meine Frage nicht erlaubt ist?
  if.bad_ask.answer: Sie zählt nicht. Stell eine andere.

  # The end
  end.all_books: Das Spiel endet, wenn alle **{count} {book.many}** abgelegt sind.
  end.hand_or_pond_empty:
    by: pond.gender
    f: Das Spiel endet, sobald **eine Hand oder die {pond} leer ist**.
    n: Das Spiel endet, sobald **eine Hand oder das {pond} leer ist**.
    other: Das Spiel endet, sobald **eine Hand oder der {pond} leer ist**.
  end.first_to:
    by: needed
    one: Das Spiel endet, sobald jemand **{book.acc}** hat, auch gleich nach dem Austeilen.
    other: Das Spiel endet, sobald jemand **{needed} {book.many}** hat, auch gleich nach dem Austeilen.
  end.out_of_reach: Schafft das niemand, wird bis zur letzten Karte gespielt.
  end.first_out: Wer zuerst **seine letzten Karten** als {book} **ablegt**, gewinnt. Das Spiel ist dann aus.
  end.last_book: "{Book.a} mit der letzten Karte zählt noch."
  end.most: Wer die meisten {book.many} hat, gewinnt.
  end.tie: Bei Gleichstand gewinnen mehrere.
  end.out_in_deal: Alle, die das gleich nach dem Austeilen schaffen, gewinnen zusammen.
  end.in_the_deal: Bei {players} Personen entscheidet fast immer schon das Austeilen.

  # How a rule differs from classic
  change.none: Die üblichen Regeln, auf denen alle anderen aufbauen.
  change.deal: Alle bekommen {sizes}.
  change.deal_all: Alle Karten werden verteilt.
  change.first_player: Es beginnt, wer links vom Geber sitzt.
  change.book: Du sammelst {pair.many} statt je {count.word} Karten.
  change.color_pair: Du sammelst rote und schwarze {pair.many}.
  change.ranks:
    by: first.gender
    n: Du nimmst nur die Karten {first} (1) bis {last}.
    other: Du nimmst nur die Karten {first} bis {last}.
  change.jokers: Die Joker spielen mit.
  change.hands: Die Handkarten liegen offen.
  change.ask_whom: Solange es Karten zum Ziehen gibt, fragst du die Person links von dir.
  change.ask_for: Du fragst nach einer bestimmten Karte.
  change.hand_over: Du gibst nur eine passende Karte ab.
  change.go_again: Nach einem Fang endet dein Zug.
  change.lucky_fish: Dein Zug endet selbst dann, wenn du die gesuchte Karte ziehst.
  change.next_player: Nach „{go_fish}“ ist die gefragte Person dran.
  change.refill: Ist deine Hand leer, ziehst du {cards}.
  change.top_up: Vor jeder Frage füllst du deine Hand auf.
  change.first_to:
    by: needed
    one: Das Spiel endet, wenn jemand {book.acc} hat.
    other: Das Spiel endet, wenn jemand {needed} {book.many} hat.
  change.hand_or_pond_empty:
    by: pond.gender
    f: Das Spiel endet, wenn eine Hand oder die {pond} leer ist.
    n: Das Spiel endet, wenn eine Hand oder das {pond} leer ist.
    other: Das Spiel endet, wenn eine Hand oder der {pond} leer ist.
  change.first_out: Wer zuerst alle Karten ablegt, gewinnt.

  # Labels in pictures, and their text alternatives
  label.hand: Karten von {name}
  label.no_cards: keine Karten
  label.laid: abgelegt
  label.book_down: "{book.a}"
  label.pond: {by: pond.gender, f: "die {pond}", n: "das {pond}", other: "der {pond}"}
  label.pond_top: {by: pond.gender, f: "oben in der {pond}", other: "oben im {pond}"}
  label.pond_count:
    by: count
    0: {by: pond.gender, f: "Die {pond} ist leer.", n: "Das {pond} ist leer.", other: "Der {pond} ist leer."}
    one: {by: pond.gender, f: "In der {pond} ist {count} Karte.", other: "Im {pond} ist {count} Karte."}
    other: {by: pond.gender, f: "In der {pond} sind {count} Karten.", other: "Im {pond} sind {count} Karten."}
  label.needed: was {name} für {book.acc} noch fehlt
  label.before: Vorher
  label.after: Nachher
  label.name: Name
  label.allows_key: Das Dreieck zeigt, warum man so fragen darf.
  label.new_key: Neue Karten sind dick umrandet.
  label.more_key: {by: count, one: "+{count} heißt: noch eine Karte.", other: "+{count} heißt: noch {count} Karten."}
  alt.fish: Ein lächelnder Fisch
  alt.hand: "{name} mit Karten auf der Hand"
  alt.pond: Ein Stapel verdeckter Karten in der Tischmitte
  alt.clockwise: Gespielt wird in diese Richtung, nach links
  alt.cut_lines: Schnittlinien
  alt.picture: Ein Bild zu „{word}“
  alt.numbered: Bild {number}
  alt.back: Die gemusterte Rückseite einer Karte
  alt.again: Frag noch mal
  alt.lines: Schreiblinien
  alt.to_fill_in: Eine Zeichnung zum Ergänzen
  alt.dots: Punkte zum Verbinden
  alt.joined: "Diese Zeilen sind verbunden: {links}"
  alt.ten_frame: {by: count, one: "Ein Zehnerfeld mit {count} Punkt", other: "Ein Zehnerfeld mit {count} Punkten"}
  alt.dots_in_frames: Ein Zehnerfeld, das {value} zeigt
  alt.shaded: Ein Bild, das {value} zeigt
  alt.shape: "Eine Form: {value}"
  alt.clock: Eine Uhr, die {value} zeigt
  alt.coins: Münzen im Wert von {value}
  alt.dice: Würfel, die {value} zeigen
  alt.tally: Eine Strichliste, die {value} zeigt
  alt.base_ten: Zehnersystem-Material, das {value} zeigt
  alt.array: "Ein Punktefeld: {value}"
  alt.book: "{Book.a}"
  alt.child.0: Du
  alt.child.1: Die Person, die du fragst
  alt.child.2: Die Person links von dir
  alt.sign.yes: Ein Haken für Ja
  alt.sign.no: Ein Kreuz für Nein
  alt.sign.to: geht an
  alt.sign.same: passt zu
  alt.sign.different: passt nicht zu
  alt.sign.star: Ein Stern
  alt.sign.cup: Ein Pokal

  # Telling a game
  story.dealt_books:
    by: count
    one: "{name} legt gleich nach dem Austeilen {book.acc} ab."
    other: "{name} legt gleich nach dem Austeilen {count.word} {book.many} ab."
  story.take: "{name} gibt {cards.acc} ab."
  story.take_one: "{name} hat mehrere und gibt nur {cards.acc} ab."
  story.draw: "{name} zieht {cards.acc}."
  story.lucky: Ein Glücksfisch!
  story.keep: "{name} behält die Karte."
  story.pond_empty:
    by: pond.gender
    f: "{name} hat nichts Passendes, und die {pond} ist leer."
    n: "{name} hat nichts Passendes, und das {pond} ist leer."
    other: "{name} hat nichts Passendes, und der {pond} ist leer."
  story.no_match: "{name} hat nichts Passendes."
  story.books:
    by: count
    one: "{name} legt {book.acc} ab."
    other: "{name} legt {count.word} {book.many} ab."
  story.sum: "{sum}."
  story.refill: "{name} hat keine Karten mehr und zieht {cards}."
  story.top_up: "{name} zieht {cards} nach."
  story.sit_out: "{name} hat keine Karten mehr und schaut zu."
  story.no_rival: "{name} kann niemanden fragen."
  story.again: "{name} fragt noch mal."
  story.next: Jetzt ist {name} dran.
  story.next_asked: "{name} wurde gefragt und ist deshalb dran."
  story.over: Das Spiel ist aus.
  story.wins: "{names} gewinnt!"
  story.tie: "{names} gewinnen zusammen!"
  story.score: {by: count, one: "{name} hat {count} {book}.", other: "{name} hat {count} {book.many}."}
  play.hand: "{name} bekommt: {cards}"
  play.ask: "{number}. {name}: „{question}“ {target}: „{reply}“"

  # Worked examples
  example.catch: Ein Fang
  example.several: Mehrere Karten auf einmal
  example.miss: Kein Fang
  example.lucky: Ein Glücksfisch
  example.book: "{Book.acc} ablegen"
  example.top_up: Die Hand auffüllen
  example.empty_hand: Keine Karten mehr
  example.empty_pond:
    by: pond.gender
    f: Die {pond} ist leer
    n: Das {pond} ist leer
    other: Der {pond} ist leer
  example.last: Der letzte Zug

  # The guide
  guide.scoring: Wertung
  guide.match: Ein Turnier aus mehreren Spielen
  guide.match.books: >-
    Vorher wird ausgemacht, wie viele Spiele es gibt. Nach jedem Spiel zählt jede Person ihre
    {book.many} als Punkte dazu. Wer am Ende die meisten hat, gewinnt das Turnier.
  guide.match.wins: >-
    Vorher wird ausgemacht, wie viele Spiele es gibt. Jeder Sieg bringt einen Punkt. Wer am Ende die
    meisten hat, gewinnt das Turnier.
  guide.diagrams: Die Züge, Karte für Karte
  guide.asking: Fragen
  guide.fishing: Fischen gehen
  guide.missing: Leer ausgehen
  guide.book: "{Book.acc} ablegen"
  guide.running_out: Keine Karten mehr
  guide.questions: Häufige Fragen
  guide.tips: Tipps, die helfen
  guide.variations: So kann man auch spielen
  guide.variations.intro: Keine Spielart ist die einzig richtige. Sprich dich vor dem Austeilen mit den anderen ab.
  guide.column.name: Name
  guide.column.changes: Was anders ist
  guide.column.who: Wer so spielt
  guide.column.time: Dauer
  guide.current: (diese Anleitung)
  guide.timing: >-
    Die Zeiten stammen von einem Computer, der sich wie ein Kind nur die letzten Fragen merkt.
    Pro Frage sind {seconds} Sekunden gerechnet. Die Dauer hängt davon ab, wie viele mitspielen.
  guide.endings: Drei Quellen, drei Arten aufzuhören
  guide.ending.bicycle: >-
    Bei **Bicycle** wird gespielt, bis alle Karten abgelegt sind. Wer die meisten {book.many} hat,
    gewinnt.
  guide.ending.pagat:
    by: pond.gender
    f: Bei **Pagat** ist Schluss, wenn eine Hand oder die {pond} leer ist. Wer die meisten {book.many} hat, gewinnt.
    n: Bei **Pagat** ist Schluss, wenn eine Hand oder das {pond} leer ist. Wer die meisten {book.many} hat, gewinnt.
    other: Bei **Pagat** ist Schluss, wenn eine Hand oder der {pond} leer ist. Wer die meisten {book.many} hat, gewinnt.
  guide.ending.wikipedia: Laut **Wikipedia** gewinnt, wer zuerst alle eigenen Karten ablegt.
  guide.background: Woher das Spiel kommt
  guide.background.text: >-
    Niemand weiß, wer „Geh fischen“ erfunden hat. Es wurde immer weitergegeben und ist eng verwandt
    mit „Authors“, einem Spiel aus dem 19. Jahrhundert. Für viele Kinder ist es das erste
    Kartenspiel. Mit wenigen Regeln lernen sie, sich abzuwechseln, Passendes zu finden und sich
    etwas zu merken.
  variant.classic.who: Die meisten
  variant.pairs.who: Jüngere Kinder
  variant.ask-by-suit.who: Ältere Kinder und Erwachsene
  variant.no-lucky-fish.who: Familien, die kurze Züge mögen
  variant.redraw.who: Wer gern viele Karten auf der Hand hat
  variant.fresh-hand.who: Wer gern viele Karten auf der Hand hat
  variant.bicycle.who: Wer es vom Kartenhersteller Bicycle kennt
  variant.pagat.who: Wer es von der Website Pagat kennt
  variant.first-out.who: Wer gern um die Wette spielt
  variant.authors.who: Wer wie im 19. Jahrhundert spielt
  variant.happy-families.who: Wer Quartett kennt
  variant.color-pairs.who: Viele Familien
  variant.top-up.who: Klassen, die das Ergänzen bis 10 üben
  variant.first-to-five.who: Lesegruppen und Klassen mit wenig Zeit
  variant.first-game.who: Die Jüngsten
  variant.language-class.who: Klassen, in denen jedes Kind sprechen soll

  faq.deal: Wie viele Karten werden verteilt?
  faq.start: Wer beginnt?
  faq.books: Was ist {book.a}, und wie viele gibt es?
  faq.books.answer: Das sind {size.word} Karten, die zusammengehören. Im Spiel gibt es {count} {book.many}.
  faq.dealt_book: Bekomme ich oft schon beim Austeilen {book.acc}?
  faq.dealt_book.answer: Bei {size} Handkarten passiert das in etwa {count} von {hands} Fällen.
  faq.lack: Darf ich nach jeder Karte fragen?
  faq.lack.answer:
    by: book.gender
    f: Nein. Du musst schon eine Karte aus dieser {book} auf der Hand haben.
    other: Nein. Du musst schon eine Karte aus diesem {book} auf der Hand haben.
  faq.suits: Kommt es auf Pik, Herz, Karo und Kreuz an?
  faq.suits.rank: Nein. Nur die Zahl oder der Buchstabe zählt.
  faq.suits.card: Ja. Du nennst auch die Farbe, und nur diese eine Karte gilt.
  faq.suits.partner: Nur darauf, ob sie rot oder schwarz sind. Rot gehört zu Rot und Schwarz zu Schwarz.
  faq.give: Muss ich abgeben, wonach ich gefragt werde?
  faq.give.all: Ja, jede passende Karte.
  faq.give.one: Ja, aber nur eine Karte, auch wenn du mehr hast.
  faq.give.it: Ja, immer.
  faq.give.cheating: Wer die Karte heimlich behält, schummelt.
  faq.lucky: Bin ich noch mal dran, wenn ich die gewünschte Karte ziehe?
  faq.lucky.yes: Ja. Zeig sie vorher allen.
  faq.lucky.no: Nicht bei diesen Regeln. Nach „{go_fish}“ endet dein Zug immer.
  faq.run_out:
    by: pond.gender
    f: Was ist, wenn eine Hand oder die {pond} leer ist?
    n: Was ist, wenn eine Hand oder das {pond} leer ist?
    other: Was ist, wenn eine Hand oder der {pond} leer ist?
  faq.run_out.answer: Dann ist das Spiel sofort aus.
  faq.end: Wann ist das Spiel aus?
  faq.tie: Und bei Gleichstand?
  faq.tie.answer: Alle mit den meisten Punkten gewinnen zusammen, oder ein weiteres Spiel entscheidet.
  faq.age: Wie alt muss man sein?
  faq.age.suits: Diese Regeln eignen sich für Kinder ab etwa {age} Jahren.
  faq.young: Wie können ganz kleine Kinder mitspielen?
  faq.young.pairs: Am besten sammeln sie {pair.many}, anfangs mit offenen Karten.
  faq.young.open: Anfangs spielen sie mit offenen Karten, und jemand hilft beim Fragen.

  tip.listen: "**Hör zu.** Wer fragt, verrät eine eigene Karte. Brauchst du sie, frag diese Person."
  tip.watch: "**Schau hin.** Wer gerade Karten bekommen hat, hat sie noch. Frag danach."
  tip.finish: "**Greif zu.** Fehlt dir zu {book.dat} nur eine Karte, frag sofort danach."
  tip.singles: "**Sammle Verschiedenes.** Frag nach dem, wovon du erst eine Karte hast."
  tip.discreet: "**Verrate wenig.** Fällt dir nichts Besseres ein, wiederhole eine deiner Fragen."
  tip.endgame:
    by: pond.gender
    f: >-
      **Verlass dich nicht aufs Glück.** Ist die {pond} fast leer, frag die Person mit den meisten
      Karten, außer sie hat gerade Nein gesagt.
    n: >-
      **Verlass dich nicht aufs Glück.** Ist das {pond} fast leer, frag die Person mit den meisten
      Karten, außer sie hat gerade Nein gesagt.
    other: >-
      **Verlass dich nicht aufs Glück.** Ist der {pond} fast leer, frag die Person mit den meisten
      Karten, außer sie hat gerade Nein gesagt.
  tip.gain.random:
    by: rivals
    one: Gegen eine Person, die nur rät, gewinnst du so etwa {wins} statt {even} von {games} Spielen.
    other: >-
      Gegen {rivals.word} Personen, die nur raten, gewinnst du so etwa {wins} statt {even} von {games}
      Spielen.
  tip.gain.memory:
    by: rivals
    one: Merken sich beide die Karten, gewinnst du so etwa {wins} statt {even} von {games} Spielen.
    other: >-
      Gegen {rivals.word} Personen, die sich so viel merken wie du, gewinnst du so etwa {wins} statt
      {even} von {games} Spielen.
  tip.measured: Der Computer hat die bekannten Tipps mit diesen Regeln erprobt. Hier steht nur, was geholfen hat.
  tip.unmeasured: Diese Tipps haben dem Computer im klassischen Spiel geholfen. Mit diesen Regeln sind sie nicht erprobt.

  pictures.query: "?"
  pictures.partner_query: + ?

  # The score sheet
  scores.how.books: >-
    Schreib nach jedem Spiel auf, wie viele {book.many} jede Person hat. Zähl sie zu ihrer Summe
    dazu. Wer am Ende die höchste Summe hat, gewinnt das Turnier.
  scores.how.wins: >-
    Wer ein Spiel gewinnt, bekommt 1 Punkt, alle anderen 0. Trag die Punkte ein und zähl sie zur
    Summe dazu. Wer am Ende die höchste Summe hat, gewinnt das Turnier.
  scores.game: Spiel
  scores.points: Punkte
  scores.total: Summe
  scores.winner: Das Turnier gewinnt

  # The lesson plan
  lesson.aims:
    by: level
    4: Die Lernenden
    other: Die Kinder
  lesson.aim.turns: wechseln sich ab und halten vereinbarte Regeln ein.
  lesson.aim.standard: finden Karten, die zusammengehören.
  lesson.aim.copies: lesen und sprechen alle Wörter auf den Karten.
  lesson.aim.matches: lesen jede Karte und wissen, was dazu passt.
  lesson.aim.pictures: benennen jedes Bild und fragen im ganzen Satz danach.
  lesson.aim.picture_sets: benennen die Bilder und erkennen, welche zusammengehören.
  lesson.aim.sums: ergänzen Zahlen auf {total}.
  lesson.aim.families: ordnen nach Oberbegriffen und benennen, was fehlt.
  lesson.aim.listen: fragen deutlich, hören zu und nutzen das Gehörte.
  lesson.materials: Vorbereitung
  copy.heading: Kopierplan
  copy.heading.class:
    by: level
    4: "Für {children} Personen: {groups}"
    other: "Für {children} Kinder: {groups}"
  copy.groups_of:
    by: count
    one: "{count} Gruppe zu {size}"
    other: "{count} Gruppen zu {size}"
  copy.group_size: Bilden Sie Gruppen mit {players} Personen.
  copy.share_a_hand: Bei mehr als {count} Personen pro Gruppe spielen zwei als Team.
  copy.what: Blatt
  copy.page: Seite
  copy.copies: Kopien
  copy.on: Material
  copy.one_each: je 1
  copy.as_needed: nach Bedarf
  copy.for_you: Papier, für Sie
  copy.for_a_group: Papier, pro Gruppe
  copy.for_a_child:
    by: level
    4: Papier, pro Person
    other: Papier, pro Kind
  copy.easier: Papier; leichter
  copy.usual: Papier; für die meisten
  copy.harder: Papier; schwerer
  copy.cards_for_a_group: Karton, pro Gruppe
  copy.marked_sets:
    by: count
    one: Karton
    other: Karton; {count} Spiele, markiert
  copy.both_sides: (mit Rückseiten)
  lesson.need.deck: Ein Spiel mit {count} Karten für je {players} Mitspielende.
  lesson.need.decks: "{groups} Spiele mit {count} Karten, eins für je {players} Mitspielende."
  lesson.need.take_out: Nehmen Sie Spielkarten und legen Sie die {cards} weg.
  lesson.need.slides: >-
    Folien: Drücken Sie unter „Selbst gestalten“ auf „An der Tafel zeigen“ (oder Blatt „slides“).
  lesson.content: Das steht auf den Karten
  lesson.more: {by: count, one: "(Noch ein Eintrag steht auf dem Blatt „Alle {book.many}“.)", other: "({count} weitere stehen auf dem Blatt „Alle {book.many}“.)"}
  lesson.sound_alike: "{words} klingen gleich."
  lesson.doubted: "Bitte vor dem Spiel prüfen: {sets}."
  lesson.spell: Lassen Sie das gewünschte Wort buchstabieren.
  lesson.stages: Schritt für Schritt
  lesson.stage.match: >-
    **Offen zuordnen.** Breiten Sie die Karten aus. Reihum suchen die Kinder {book.acc} und sagen,
    warum die Karten zusammengehören.
  lesson.stage.name: >-
    **Offen zuordnen.** Breiten Sie die Karten aus. Reihum suchen die Kinder {book.acc} und sagen,
    was die Karten zeigen.
  lesson.stage.drill: >-
    **Im Chor.** Zeigen Sie Karte für Karte. Die Klasse spricht die Frage dazu. Für {card.acc}:
    **{question}**
  lesson.stage.drill.find: "Ein Kind sucht das Gegenstück: {card.acc}."
  lesson.stage.show: >-
    **Vormachen.** Spielen Sie mit einem Kind einige Züge vor und zeigen Sie auf den jeweiligen
    Schritt. Alle rufen: „{go_fish}“
  lesson.stage.open: >-
    **Offen spielen.** Die Gruppen spielen mit offenen Karten, damit alle jede Frage und Antwort
    prüfen können. Ein paar Runden genügen.
  lesson.stage.hidden: >-
    **Verdeckt spielen.** Die Kinder teilen neu aus und spielen eine Partie. Gehen Sie herum und hören
    Sie erst zu, bevor Sie eingreifen.
  lesson.stage.game: >-
    **Spielen.** Die Gruppen teilen aus und spielen bis zum Ende. Gehen Sie herum und hören Sie erst
    zu, bevor Sie eingreifen.
  lesson.stage.worksheet: "**Auswerten.** Besprechen Sie, wie die Kinder entschieden haben, wen sie fragen."
  lesson.stage.practice:
    by: level
    1: "**Üben.** Lesen Sie jede Aufgabe vor."
    other: "**Üben.** Alle arbeiten für sich."
  lesson.stage.helped: >-
    **Mit Hilfe spielen.** Bei jeder Kleingruppe sitzt ein Erwachsener. Spielen Sie diesmal offen, sprechen
    Sie jede Frage mit und hören Sie auf, solange es noch Spaß macht.
  lesson.stage.aloud: >-
    **Auswerten.** Lesen Sie jede Frage des Arbeitsblatts vor. Die Kinder zeigen auf ihre Antwort
    und kreisen sie ein.
  lesson.stage.slides: >-
    **Ein Spiel zeigen.** Gehen Sie die Folien durch. Die Klasse sagt jeweils voraus, was passiert
    und welcher Schritt gilt.
  lesson.stage.partners: >-
    **Zu zweit aufwärmen.** Eine Person zeigt eine Karte, die andere stellt die Frage dazu. Für
    {card.acc}: **{question}**
  lesson.stage.read: >-
    **Regeln lesen.** Jede Gruppe liest die Regeln und das Beispiel. Eine Person erklärt den anderen
    einen Zug.
  lesson.stage.taster: >-
    **Spielen.** Die Gruppen lesen die Regeln und spielen, bis die Zeit um ist. Fragen Sie dann: Wie
    wahrscheinlich ist es, dass das Gegenüber eine passende Karte hat?
  lesson.stage.predict: >-
    **Schätzen.** Vor dem ersten Austeilen notieren alle eine Wahrscheinlichkeit und begründen sie.
  lesson.stage.tally: >-
    **Austeilen und zählen.** Die Lernenden teilen abwechselnd aus und mischen jedes Mal gründlich.
  lesson.stage.pool: >-
    **Zusammentragen.** Sammeln Sie die Ergebnisse an der Tafel und addieren Sie sie. Fragen Sie,
    warum sie sich unterscheiden.
  lesson.stage.compare: >-
    **Vergleichen.** Berechnen Sie gemeinsam die genaue Wahrscheinlichkeit. Dann ergänzen und deuten
    alle das Diagramm.
  lesson.stage.chances: >-
    **Anwenden.** Alle lösen die Aufgaben und notieren den Rechenweg. Die Schwierigkeit steigt an.
  # An article before {page} agrees with that sheet’s title. The worksheet’s sentence also serves
  # title.practice and title.experiment, so all three are neuter.
  lesson.use.cards: "Vorlage: „{page}“."
  lesson.use.rules: Jede Gruppe bekommt die {page}.
  lesson.use.picture-rules: Legen Sie das Blatt „{page}“ auf jeden Tisch.
  lesson.use.table-cards: Alle bekommen eine der {page}.
  lesson.use.phrases: Als Hilfe dient das Blatt „{page}“.
  lesson.use.scores: Wer noch einmal spielt, führt die {page}.
  lesson.use.recording: Dabei füllen alle das Blatt „{page}“ aus.
  lesson.use.worksheet: Teilen Sie das {page} aus.
  lesson.use.answers: "Zur Kontrolle: „{page}“."
  lesson.use.sets:
    by: level
    4: Die Lernenden haken auf dem Blatt „{page}“ ab, was sie können.
    other: Haken Sie auf dem Blatt „{page}“ ab, was das Kind kann.
  lesson.ten_minutes: >-
    **Nur zehn Minuten?** Zeigen Sie fünf Minuten die Folien und lassen Sie die letzte stehen. Dann
    wird gespielt.
  lesson.chance.aims.1: schätzen eine Wahrscheinlichkeit aus relativen Häufigkeiten.
  lesson.chance.aims.2: berechnen sie genau und erklären die Abweichungen.
  lesson.chance.watch.1: Die Annahme, zwei Ergebnisse seien immer gleich wahrscheinlich.
  lesson.chance.watch.2: Die Annahme, nach mehreren Nieten sei ein Treffer „fällig“.
  lesson.chance.other_games.1: >-
    Ändern Sie die Zahl der Handkarten. Lassen Sie die Wirkung schätzen und prüfen.
  lesson.chance.other_games.2: "Werten Sie ganze Spiele aus: Ist im Vorteil, wer anfängt?"
  lesson.chance.easier.1: Geben Sie die genaue Wahrscheinlichkeit vor und besprechen Sie das Diagramm.
  lesson.chance.easier.2: Stellen Sie nur die ersten vier Aufgaben.
  lesson.chance.harder.1: >-
    Lassen Sie die genaue Wahrscheinlichkeit für mehr oder weniger Handkarten berechnen.
  lesson.chance.harder.2: Fragen Sie, wie sich die Wahrscheinlichkeit nach einem Nein ändert.
  lesson.watch: Typische Fehler
  lesson.watch.ask: Jemand fragt nach einer Karte, die zu keiner eigenen passt.
  lesson.watch.honest: Jemand sagt „{go_fish}“, ohne alle Karten anzusehen.
  lesson.watch.lucky: Jemand fragt nach dem Ziehen weiter, ohne die Karte zu zeigen.
  lesson.watch.books: Fertige {book.many} bleiben auf der Hand.
  lesson.easier: So wird es leichter
  lesson.easier.pairs: Lassen Sie nur {pair.many} sammeln.
  lesson.easier.fewer: Nehmen Sie einige ganze {book.many} heraus und teilen Sie weniger Karten aus.
  lesson.easier.take_out:
    by: book.gender
    m: Nehmen Sie {cards.acc} heraus, jeweils den ganzen {book}.
    f: Nehmen Sie {cards.acc} heraus, jeweils die ganze {book}.
    other: Nehmen Sie {cards.acc} heraus, jeweils das ganze {book}.
  lesson.easier.open: Lassen Sie offen oder in Zweierteams spielen.
  lesson.harder: So wird es schwerer
  lesson.harder.explain: Lassen Sie jede Frage begründen.
  lesson.harder.hide: Lassen Sie mit verdeckten Handkarten spielen.
  lesson.harder.exact: Lassen Sie nach einer bestimmten Karte fragen. Das fordert das Gedächtnis.
  lesson.harder.worksheet: Wählen Sie ein Arbeitsblatt höherer Stufe, bis hin zu Wahrscheinlichkeiten.
  lesson.harder.practice: Erstellen Sie drei Übungsblätter und nehmen Sie das schwerste.
  lesson.also: Mit denselben Karten
  lesson.also.memory: >-
    **Memory.** Einige ganze {book.many} liegen verdeckt aus. Reihum deckt man zwei Karten auf.
    Passen sie zusammen, behält man sie und ist noch mal dran.
  lesson.also.memory_of_twos: >-
    **Memory.** Je {book} liegen zwei passende Karten verdeckt aus. Reihum deckt man zwei auf.
    Passen sie zusammen, behält man sie und ist noch mal dran.
  lesson.also.sorting: >-
    **Allein sortieren.** Eine Person breitet die Karten offen aus, bildet {book.many} und benennt
    sie laut.
  lesson.own_standards: Lehrplanbezug
  lesson.standards: Bildungsstandards der USA (Common Core)
  standard.SL.K.1a: Vereinbarte Gesprächsregeln einhalten, etwa zuhören und sich abwechseln.
  standard.RF.K.3c: Die häufigsten Wörter auf einen Blick lesen.
  standard.L.K.1f: Bei gemeinsamen Sprachübungen in ganzen Sätzen sprechen.
  standard.K.OA.A.4: Eine Zahl von 1 bis 9 auf 10 ergänzen.
  standard.1.OA.C.6: Bis 20 addieren und subtrahieren, bis 10 geläufig.
  standard.3.OA.C.7: Bis 100 geläufig multiplizieren und dividieren.
  standard.4.NF.A.1: Gleichwertige Brüche mithilfe von Bildern erkennen.
  standard.RF.K.2a: Reimwörter erkennen und selbst finden.
  standard.RF.K.3a: Zu jedem Konsonanten den üblichen Laut kennen.
  standard.RF.1.3b: Lautgetreue einsilbige Wörter erlesen.
  standard.L.K.5b: Häufige Verben und Adjektive über ihr Gegenteil verstehen.
  standard.L.2.2c: Den Apostroph in englischen Kurzformen und Besitzangaben setzen.
  standard.RF.K.1d: Alle großen und kleinen Buchstaben erkennen und benennen.
  standard.K.CC.B.5: Dinge zählen und sagen, wie viele es sind.
  standard.1.NBT.B.2: Zweistellige Zahlen als Zehner und Einer verstehen.
  standard.1.MD.B.3: Volle und halbe Stunden ablesen und aufschreiben.
  standard.2.MD.C.7: Die Uhrzeit auf fünf Minuten genau ablesen und aufschreiben.
  standard.2.MD.C.8: Geldbeträge in Dollar und Cent ausrechnen.
  standard.7.SP.C.6: Eine Wahrscheinlichkeit aus vielen Versuchen schätzen und Häufigkeiten vorhersagen.
  standard.7.SP.C.7: >-
    Wahrscheinlichkeiten mit einem Modell bestimmen, mit Beobachtungen vergleichen und Abweichungen
    erklären.

  # Cards, phrases and the recording sheet
  cards.group: Gruppe {number}
  cards.bag: In diese Tüte gehören {count} Karten. Zähl nach!
  cards.page: Seite {number} von {count}
  cards.print.none: In Originalgröße und nur einseitig drucken.
  cards.print.long-edge: In Originalgröße beidseitig drucken, über die lange Kante wenden.
  cards.print.short-edge: In Originalgröße beidseitig drucken, über die kurze Kante wenden.
  cards.print.separate: In Originalgröße drucken. Für die Rückseiten seitlich wenden.
  cards.check: "Das sind {length} cm:"
  phrases.gap: ______
  phrases.ask: So fragst du
  phrases.yes: Wenn du die Karte hast
  phrases.go_fish: Wenn du sie nicht hast
  phrases.lucky: Bei einem Glücksfisch
  phrases.book: Wenn du Karten ablegst
  phrases.your_turn: Wenn dein Zug endet
  # The board’s captions can be “den Apfel”, “der Arm” or “singen”, so this heading must suit all.
  phrases.board: Zeig auf das, was du suchst
  phrases.board.gap: Zeig, was in die Lücke gehört
  recording.how: Immer wenn du {book.acc} ablegst, schreibe oder male die Karten in die Kästchen.
  recording.how.sums: Immer wenn du {book.acc} ablegst, schreibe die beiden Zahlen in die Kästchen.
  recording.how.words: Immer wenn du {book.acc} ablegst, schreibe auf die Linien, was auf den Karten steht.
  recording.count: Wie viele {book.many} hast du gesammelt?

  # All the sets, and the practice tasks
  sets.how: Hake ab, was du schon kannst.
  progress.date: Datum
  progress.total: Richtig (von {count})
  task.trace: Lies. Spure nach. Schreibe.
  task.trace_only: Sprich das Wort. Spure es nach.
  task.cover: Schau genau hin. Decke ab. Schreibe. Kontrolliere dann.
  task.listen: Hör dir das Wort an. Kreise sein Bild ein.
  task.say: Sprich jedes Wort deutlich. Kreise jedes Mal einen Punkt ein.
  task.say.sentence: Sprich einen Satz mit beiden Wörtern. Kreise jedes Mal einen Punkt ein.
  task.first_letter: Sprich das Wort. Kreise seinen Anfangsbuchstaben ein.
  task.find: Kreise ein, was genauso aussieht.
  task.spot: In jedem Kasten steht ein Wort von deinen Karten. Kreise es ein.
  task.letter: Sprich das Wort. Schreibe, was fehlt.
  task.boxes: Sprich das Wort. Schreibe in jedes Kästchen einen Buchstaben.
  task.choose: Kreise ein, was dazugehört.
  task.choose.count: Zähle und kreise die Zahl ein.
  task.choose.sums: Wie viel fehlt bis {total}? Kreise die Zahl ein.
  task.forms: Ergänze jede Reihe so wie die erste.
  task.draw: Lies das Wort. Male ein Bild dazu.
  task.draw.same_sound: Male noch etwas, das genauso anfängt.
  task.draw.dots: Male die passende Anzahl Punkte.
  task.draw.blocks: Zeichne jede Zahl mit Stangen und Würfeln.
  task.draw.tally: Zeichne jede Zahl als Strichliste.
  task.draw.coins: Zeichne zu jedem Betrag passende Münzen.
  task.draw.shading: Male den angegebenen Teil an.
  task.name: Schreibe zu jedem Bild das Wort.
  task.use:
    by: count
    one: Schreibe mit dem Wort einen Satz.
    other: Schreibe mit jedem Wort einen Satz.
  task.sentence: Wähle zwei der Wörter. Schreibe damit einen Satz.
  task.describe: Schreibe zu jedem Bild einen Satz.
  task.free:
    by: level
    1: Male etwas, das dazu passt.
    other: Male oder schreibe etwas, das dazu passt.
  task.hands: Zeichne die Zeiger ein.
  task.minute_hand: Zeichne den Minutenzeiger ein.
  task.later:
    by: count
    60: Zeichne die Zeiger so ein, wie sie eine Stunde später stehen.
    other: Zeichne die Zeiger so ein, wie sie {count} Minuten später stehen.
  task.time: Schreibe die Uhrzeit auf.
  task.time.words: Schreibe die Uhrzeit in Worten auf.
  task.answer: Schreibe das Ergebnis auf.
  task.answer.counters: Schreibe das Ergebnis auf. Die Punkte helfen dir.
  task.amount: Schreibe auf, wie viel es ist.
  task.amount.count: Zähle und schreibe die Zahl auf.
  task.amount.fraction: Welcher Teil ist gefärbt? Schreibe den Bruch auf.
  task.more: Zähle, wie viel da ist. Schreibe auf, wie viel noch fehlt.
  task.ask.circle: Ergänze jede Frage. Kreise die Antwort ein, die zum Zeichen passt.
  task.ask.write: Schreibe jede Frage auf. Schreibe dann die Antwort, die zum Zeichen passt.
  task.dots: Male Punkte dazu, bis es {total} sind. Trage die fehlende Zahl ein.
  task.sums: Trage die fehlende Zahl ein.
  task.double: Schreibe in beide Kästchen dieselbe Zahl.
  task.join: Verbinde, was zusammengehört.
  task.join.count: Zähle und verbinde jedes Bild mit seiner Zahl.
  task.join.sums: Verbinde die Zahlen, die zusammen {total} ergeben.
  task.join.families: Verbinde mit der passenden Überschrift.
  task.columns: "{first} – {second}."
  task.write: Schreibe auf, was dazu passt.
  task.spell: Diese Wörter stehen auf deinen Karten. Schreibe sie vollständig auf.
  task.from_the_box: Wähle aus dem Kasten.
  task.odd: Streiche in jedem Kasten durch, was nicht dazu passt.
  task.sort: Schreibe alles unter die passende Überschrift.
  task.sort.add: Ergänze dann ein eigenes Beispiel.
  difficulty.easier: Leichter
  difficulty.usual: Mittel
  difficulty.harder: Schwerer

  # The experiment on chance
  experiment.trial: >-
    **Hat dein Gegenüber eine passende Karte?** Behalte {card.acc}. Misch die anderen {others}
    Karten und gib deinem Gegenüber {hand} davon. Frag: **{question}** Ist mindestens eine passende
    dabei, ist das ein Treffer.
  experiment.percent: "{number} %"
  sign.times: ·
  sign.divide: ":"
  experiment.yours: deine Karte
  experiment.matches: passende Karten
  experiment.step.predict: Schätzen
  experiment.predict: Ich schätze die Wahrscheinlichkeit für einen Treffer auf
  experiment.reason: "Meine Begründung:"
  experiment.reason.why: >-
    Jede Schätzung gilt. Die Begründung sollte die Zahl der passenden Karten und der Handkarten
    nutzen.
  experiment.step.tally: Austeilen und zählen
  experiment.tally: >-
    Teile {deals}-mal aus. Leg die Karten jedes Mal zurück und misch neu. Notiere T für einen
    Treffer und N für eine Niete.
  experiment.share: "Treffer meiner Gruppe:"
  experiment.likely: Mindestens 19 von 20 Gruppen haben {low} bis {high} Treffer in {deals} Versuchen.
  experiment.step.pool: Ergebnisse zusammentragen
  experiment.pool: Trage die Treffer jeder Gruppe ein.
  experiment.group_number: Gruppe {number}
  experiment.class_share: "Alle Treffer, geteilt durch alle Versuche:"
  experiment.step.exact: Genau berechnen
  experiment.none:
    by: count
    1: >-
      Von den {others} Karten werden {hand} ausgeteilt und {outside} nicht. Berechne die
      Wahrscheinlichkeit, dass die passende Karte nicht ausgeteilt wird.
    other: >-
      Von den {others} Karten werden {hand} ausgeteilt und {outside} nicht. Berechne die
      Wahrscheinlichkeit, dass keine der {count} passenden Karten ausgeteilt wird. Mit jeder
      weiteren passenden Karte werden Zähler und Nenner um 1 kleiner.
  experiment.at_least_one: "Alle übrigen Fälle sind Treffer:"
  experiment.step.compare: Vergleichen
  experiment.chart: >-
    Ein Computer hat viele Spiele simuliert und die Treffer gezählt. Zeichne die fehlenden Balken.
  experiment.prediction: Meine Schätzung
  experiment.group: Meine Gruppe
  experiment.class: Die ganze Klasse
  experiment.computer: Computer, {count} Spiele
  experiment.exact: Genaue Wahrscheinlichkeit
  experiment.step.explain: Erklären
  experiment.differ: >-
    Warum kann das Ergebnis deiner Gruppe von der genauen Wahrscheinlichkeit abweichen?
  experiment.differ.why: >-
    Bei wenigen Versuchen schwankt das Ergebnis stark. Schlechtes Mischen oder Verzählen kann
    hinzukommen.
  experiment.more: Was passiert meist, wenn die Zahl der Versuche wächst?
  experiment.more.why: >-
    Die relative Häufigkeit nähert sich der genauen Wahrscheinlichkeit. Auch eine kurze Reihe kann
    zufällig nah daran liegen.
  experiment.forecast: Wie viele Treffer erwartest du ungefähr in {count} Versuchen?
  experiment.forecast.why: Etwa {count}, aber selten genau so viele.

  # The worksheet. The keys that end in .why are printed on the answers.
  quiz.level: Stufe {level}
  quiz.version: Version {version}
  quiz.how: Kreise den Buchstaben der richtigen Antwort ein.
  quiz.working: Dein Rechenweg
  quiz.letters: A B C D E F
  quiz.right: "Richtig ist {letter}."
  quiz.match: Welche Karte passt zu dieser?
  quiz.match.why: {by: book.gender, f: "Sie gehören zur selben {book}.", other: "Sie gehören zum selben {book}."}
  quiz.count: Wie viele {book.many} kannst du bilden?
  quiz.count.why: {by: count, one: "{Book.a} ist vollständig.", other: "{Count.word} {book.many} sind vollständig."}
  quiz.winner: Wer hat gewonnen?
  quiz.winner.given: Das Spiel ist aus. Jeder Stapel ist {book.a}.
  quiz.winner.most: "{name} hat die meisten {book.many}."
  quiz.winner.out: "{name} hat keine Karten mehr."
  quiz.left: {by: count, 0: keine Karte mehr, one: "noch {count} Karte", other: "noch {count} Karten"}
  quiz.may_ask: Was darf {name} fragen?
  quiz.may_ask.why: "{name} hat {card.acc} auf der Hand."
  quiz.asks: "{name} fragt, ob {target} {what.acc} hat."
  quiz.asks.quoted: "{name} fragt {target}: „{question}“"
  quiz.happens: Was passiert jetzt?
  quiz.says_fish: "{name} sagt: „{go_fish}“"
  quiz.gives: "{name} gibt {cards.acc} ab."
  quiz.order: Reihum nach links sitzen {names}.
  quiz.whose_go: Wer fragt als Nächstes?
  quiz.foul: Du siehst, wer welche Karten hatte. Was war gegen die Regeln?
  quiz.foul.asks: "{name} wollte {what.acc}."
  quiz.foul.asks.quoted: "{name} fragte: „{question}“"
  quiz.foul.asks.why: "Mit diesen Karten darf {name} das nicht fragen."
  quiz.foul.denies: "Jemand wollte {what.acc}. {name} sagte: „{go_fish}“"
  quiz.foul.denies.quoted: "Auf „{question}“ sagte {name}: „{go_fish}“"
  quiz.foul.denies.why: "{name} hat eine passende Karte und muss sie abgeben."
  quiz.heard: "{name} bat {target} um {what.acc}. Antwort: „{go_fish}“"
  quiz.heard.quoted: "{name} fragte {target}: „{question}“ Antwort: „{go_fish}“"
  quiz.none_laid: Niemand hat etwas abgelegt.
  quiz.whom: Wen soll {name} fragen? Wer hat sicher etwas, das {name} braucht?
  quiz.whom.why:
    by: book.gender
    f: "Um {what.acc} zu verlangen, muss {name} eine Karte aus dieser {book} haben."
    other: "Um {what.acc} zu verlangen, muss {name} eine Karte aus diesem {book} haben."
  quiz.draw_chance: Wie wahrscheinlich ist es, dass du {card.acc} ziehst?
  quiz.draw_chance.or_match: Wie wahrscheinlich ist es, dass du {card.acc} oder eine dazu passende Karte ziehst?
  quiz.draw_chance.given:
    by: pond.gender
    f: Nur diese Karten liegen noch in der {pond}, gemischt und verdeckt.
    other: Nur diese Karten liegen noch im {pond}, gemischt und verdeckt.
  quiz.draw_chance.why: {by: count, one: "Das ist {count} von {size} Karten.", other: "Das sind {count} von {size} Karten."}
  quiz.draw_chance.loose: Diese Karten liegen gemischt und verdeckt da.
  quiz.miss_chance: Wie wahrscheinlich ist es, dass du etwas anderes als {card.acc} ziehst?
  quiz.miss_chance.or_match: >-
    Wie wahrscheinlich ist es, dass du weder {card.acc} noch eine dazu passende Karte ziehst?
  quiz.how_often: Zieh {count}-mal mit Zurücklegen und Mischen. Wie oft ziehst du ungefähr {card.acc}?
  quiz.how_often.or_match: >-
    Zieh {count}-mal mit Zurücklegen und Mischen. Wie oft ziehst du ungefähr {card.acc} oder eine
    passende Karte?
  quiz.deal_chance:
    by: count
    one: Wie wahrscheinlich ist es, dass {target} die Karte hat, die {name} für {book.acc} fehlt?
    other: >-
      Wie wahrscheinlich ist es, dass {target} mindestens eine der Karten hat, die {name} für
      {book.acc} fehlen?
  quiz.deal_chance.given: >-
    Gerade wurde ausgeteilt. {target} hat {count} der {unseen} Karten, die {name} nicht bekommen hat.
  quiz.deal_chance.why: Mit der Wahrscheinlichkeit {none} ist keine dabei. Ziehe das von 1 ab.

  # Slides
  slides.what_now: Was macht {name} jetzt?
  slides.address: "{name}, {question}"
  slides.call: "{name}! {question}"
  slides.book: Diese Karten sind **{book.a}**.
  slides.pond:
    by: pond.gender
    f: Der Rest ist die **{pond}**.
    n: Der Rest ist das **{pond}**.
    other: Der Rest ist der **{pond}**.
  slides.open: Lass sie **offen** liegen.
  slides.take.all: Du bekommst alle.
  slides.take.one: Du bekommst nur eine.
  slides.lucky_draw: "{name} zieht die gesuchte Karte."
  slides.fill_up: Zieh vor dem Fragen, bis du {count} Karten hast.
  slides.fills_up: "{name} zieht nach."
  slides.step.ask.anyone: Frag jemanden.
  slides.step.ask.left: Frag die Person links.
  slides.step.again: Ja? Frag noch mal.
  slides.step.all: Ja? Nimm alle. Frag weiter.
  slides.step.draw: Nein? Zieh.
  slides.step.lucky: Glück gehabt? Noch mal!
  slides.step.over: Nächste Person.
  slides.later: Später im Spiel …
  slides.at_the_end: Wir springen zum Ende.
  slides.holds: "Offen bei {name}: {cards}."
  slides.says: "{name} sagt:"
  slides.your_turn: Du bist dran! Wonach fragst du?
  slides.another_game: Das ist ein neues Spiel.
  slides.choose:
    by: count
    one: Wähle eine Karte.
    other: Wähle eine Karte und eine Person.
  slides.tap:
    by: count
    one: Tippe auf eine Karte.
    other: Tippe auf eine Karte und eine Person.
  slides.teacher: Für die Lehrkraft
  slides.keys: >-
    Weiter geht es per Pfeiltaste, Presenter, Tippen oder Wischen. F schaltet auf Vollbild, B auf
    Schwarz, und N blendet die Notizen ein und aus.
  slides.button.again: Neuer Versuch
  slides.button.back: Zurück
  slides.button.next: Weiter
  slides.button.full: Vollbild
  slides.note.goal.young: "Zeigen Sie echte Karten: Gehören die zusammen?"
  slides.note.goal.old: Fragen Sie, wer das Spiel kennt. Zu Hause gelten vielleicht andere Regeln.
  slides.note.start: Die Klasse schaut {name} über die Schulter und sieht dieselben Karten.
  slides.note.ask.young: >-
    Wegen der herausstehenden Karte darf {name} so fragen. Alle sprechen die Frage mit.
  slides.note.ask.old: Wegen der herausstehenden Karte darf {name} so fragen. Was verrät die Frage?
  slides.note.ask.again: >-
    Fragen Sie: Warum darf {name} so fragen? (Wegen der herausstehenden Karte.)
  slides.note.predict: Die Klasse antwortet zuerst. ({answer})
  slides.note.rule: "**Die Regel:** {rule}"
  slides.note.lucky: Ziehst du, wonach du gefragt hast, ist das ein Glücksfisch.
  slides.note.none_in_sight: Keine passende Karte ist zu sehen, also hofft {name} auf Glück beim Ziehen.
  slides.note.words: Lesen Sie vor. Sammeln Sie Beispiele.
  slides.note.end: "Fragen Sie: Warum ist das Spiel aus? Woran sieht man, wer gewonnen hat?"
  slides.note.your_turn: Jemand wählt aus und fragt laut. Probieren Sie dann eine andere Karte.
  slides.note.summary: Lassen Sie diese Folie beim Spielen stehen.
  alt.player: Eine Person
  alt.books: "{book.many} auf dem Tisch:"
  alt.holds:
    by: count
    0: Keine Karten auf der Hand
    one: "{count} Karte auf der Hand"
    other: "{count} Karten auf der Hand"
