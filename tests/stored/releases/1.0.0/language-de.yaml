extends: de
# This translation is model-written.
code: de
name: Deutsch
paper: a4
names: [Mia, Ben, Lena, Paul, Ida, Emil]

sound_changes: []

# Any message may use these. {book} stands for the game’s own: a pair if it has two cards, a family
# in a deck of families, a book if it has four cards, and otherwise a set.
# Forms: `gender` is m, f or n, and picks articles and pronouns; `many` is the plural; `a`, `acc`
# and `dat` are the noun with its indefinite article in the nominative, accusative and dative.
# The pond needs only its gender, as in `pond: {text: Meer, gender: n}`.
terms:
  pond: {text: Teich, gender: m}
  book: {text: Quartett, gender: n, many: Quartette, a: ein Quartett, acc: ein Quartett, dat: einem Quartett}
  pair: {text: Paar, gender: n, many: Paare, a: ein Paar, acc: ein Paar, dat: einem Paar}
  family: {text: Familie, gender: f, many: Familien, a: eine Familie, acc: eine Familie, dat: einer Familie}
  set: {text: Set, gender: n, many: Sets, a: ein Set, acc: ein Set, dat: einem Set}

messages:
  # Numbers, lists and cards
  number.1: eins
  number.2: zwei
  number.3: drei
  number.4: vier
  number.5: fünf
  number.6: sechs
  list.comma: "{first}, {last}"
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
  suit.S: Pik
  suit.H: Herz
  suit.D: Karo
  suit.C: Kreuz
  # In a phrase for cards, `text` is the nominative, `acc` the accusative (“Hast du …?”) and `dat`
  # the dative (“fragen nach”). A form that is the same as `text` is left out.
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
  want.number: {text: "eine {number}", dat: "einer {number}"}
  want.family: {text: "eine Karte aus „{word}“", dat: "einer Karte aus „{word}“"}
  card.word: „{word}“
  card.picture: {text: "das Bild zu „{word}“", dat: "dem Bild zu „{word}“"}

  # What the players say
  talk.ask: Hast du {what.acc}?
  talk.yes: Ja, bitte schön.
  talk.go_fish: Geh fischen!
  talk.lucky: Genau danach habe ich gefragt!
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
  variant.fresh-hand: Neue Hand
  variant.bicycle: Nach Bicycle
  variant.pagat: Nach Pagat
  variant.first-out: Zuerst fertig
  variant.authors: Authors
  variant.happy-families: Quartett
  variant.exact: Genaue Karte
  variant.house: Hausregeln
  title.flowchart: Der ganze Zug
  title.examples: Beispiele
  title.guide: Anleitung
  title.picture-rules: In Bildern
  title.table-cards: Merkkarten
  title.worksheet: Arbeitsblatt
  title.answers: Lösungen
  title.scores: Punkte
  title.lesson: Stundenentwurf
  title.cards: Karten
  title.phrases: Das sagst du
  title.recording: Meine {book.many}
  title.sums: Zusammen {total}
  about.rules: Das ganze Spiel auf einer Seite
  about.flowchart: Ein Plakat mit dem ganzen Zug
  about.examples: Ein Beispiel für alles, was passieren kann
  about.guide: Alle Regeln, mit Fragen, Tipps und Varianten
  about.picture-rules: Der Zug in Bildern, für Kinder, die noch nicht lesen
  about.table-cards: Eine Merkhilfe zum Ausschneiden für jedes Kind
  about.worksheet: Sechs Fragen mit Bildern
  about.answers: Die Lösungen zum Arbeitsblatt
  about.scores: Eine Punkteliste mit Zwischenständen
  about.lesson: Die Stunde auf einer Seite, für die Lehrkraft
  about.cards: Die Karten zum Drucken und Ausschneiden
  about.phrases: Sätze zum Spiel und eine Tafel zum Zeigen
  about.recording: Ein Blatt, auf dem du deine {book.many} aufschreibst
  about.pack: Alles für eine Stunde in einem Dokument
  embed.title: So spielt man „Geh fischen“
  embed.link: Die Regeln auf einer eigenen Seite öffnen
  page.credit: "Bilder: OpenMoji (openmoji.org), CC BY-SA 4.0"
  page.blank: Diese Seite bleibt absichtlich leer.
  fact.minutes: "{minutes.short} Min."
  fact.players: "{players.short} Kinder"
  fact.ages: Ab {age} Jahren
  heading.setup: Vorbereitung
  heading.turn: Du bist dran
  heading.chart: Ein Zug im Überblick
  heading.example: So geht es
  heading.what_if: Was ist, wenn …
  heading.end: Wer gewinnt?
  heading.changes: Anders als im klassischen Spiel.

  # The goal
  goal.most: Wer die meisten {book.many} sammelt, gewinnt!
  goal.first_out: Wer zuerst alle Karten ablegt, gewinnt!
  book.standard: >-
    Alle vier Karten mit gleichem **Wert** sind **{book.a}**. Der Wert ist die Zahl oder der
    Buchstabe: A heißt Ass, B Bube, D Dame und K König.
  book.pair: >-
    Zwei Karten mit gleichem **Wert** sind **{pair.a}**. Der Wert ist die Zahl oder der
    Buchstabe: A heißt Ass, B Bube, D Dame und K König.
  book.copies: "{Count.word} Karten mit dem gleichen **Wort** sind **{book.a}**."
  book.matches: "{Count.word} Karten, die wie im Bild **zusammenpassen**, sind **{book.a}**."
  book.shared: >-
    {Count.word} Karten, die **zusammenpassen**, sind **{book.a}**: von jeder Sorte eine. Passen
    mehrere Karten, such dir eine aus.
  book.sums: Zwei **Zahlen, die zusammen {total} ergeben**, sind **{book.a}**.
  book.families: >-
    {Count.word} Karten mit gleicher Überschrift sind **{book.a}**. Auf jeder Karte stehen auch
    die anderen.
  book.say: Willst du eine davon, sag {what}.
  book.suits: "Die Farben sind:"

  # Setting up
  setup.need: Ihr braucht {count} Spielkarten, ohne Joker.
  setup.need_deck: Ihr braucht die {count} Karten dieses Spiels.
  setup.deal: "Mischt. Teilt einzeln und verdeckt aus: {sizes}."
  deal.each: {by: count, one: "**je 1 Karte**", other: "**je {count} Karten**"}
  deal.each_for: "**je {count}** bei {players} Kindern"
  setup.pond:
    by: pond.gender
    f: Stapelt den Rest verdeckt. Das ist die **{pond}**.
    n: Stapelt den Rest verdeckt. Das ist das **{pond}**.
    other: Stapelt den Rest verdeckt. Das ist der **{pond}**.
  setup.deal_all: Mischt. Teilt **alle Karten** einzeln und verdeckt aus.
  setup.uneven: Manche bekommen vielleicht eine Karte mehr.
  setup.secret: Deine Karten sind deine **Hand**. Halte sie geheim.
  setup.first.youngest: Das jüngste Kind beginnt.
  setup.first.dealers_left: Ein Kind teilt aus, das Kind links davon beginnt.

  # The numbered turn
  turn.ask.standard: "**Frag** ein Kind nach einem Wert, den du selbst auf der Hand hast."
  turn.ask.copies: "**Frag** ein Kind nach einem Wort, das du selbst auf der Hand hast."
  turn.ask.matches: "**Frag** ein Kind nach einer Karte, die zu einer von deinen passt. Jede passende zählt."
  turn.ask.sums: "**Frag** ein Kind nach der Zahl, die mit einer deiner Karten {total} ergibt."
  turn.ask.families: "**Frag** ein Kind nach einer Überschrift, die auf einer deiner Karten steht."
  turn.ask.face: "**Frag** ein Kind nach einer bestimmten Karte, die zu einer von deinen passt."
  turn.ask.card: >-
    **Frag** ein Kind nach einer bestimmten Karte, die dir fehlt. Ihren Wert musst du auf der
    Hand haben.
  turn.take.all: Hat das Kind solche Karten, muss es dir **alle** geben.
  turn.take.one: Hat das Kind solche Karten, muss es dir genau **eine** geben.
  turn.take.it: Hat das Kind die Karte, muss es sie dir geben.
  turn.lay_it: {by: book.gender, m: "Leg den {book} ab.", f: "Leg die {book} ab.", other: "Leg das {book} ab."}
  turn.again: Dann **frag noch mal**, wen du willst.
  turn.pass_left: Dann ist das Kind links von dir dran.
  turn.fish:
    by: pond.gender
    f: "Sonst sagt es: **„Geh fischen!“** Zieh eine Karte aus der {pond}."
    other: "Sonst sagt es: **„Geh fischen!“** Zieh eine Karte aus dem {pond}."
  turn.miss: "Sonst sagt es: **„Geh fischen!“** Zu ziehen gibt es nichts."
  turn.lucky.rank: Passt die Karte zu deiner Frage? Ein **Glücksfisch**! Zeig sie und **frag noch mal**.
  turn.lucky.card: Ist es genau die gefragte Karte? Ein **Glücksfisch**! Zeig sie und **frag noch mal**.
  turn.not_lucky: Wenn nicht, behalte sie. Dein Zug ist vorbei.
  turn.keep: Behalte die Karte. Dein Zug ist vorbei, auch wenn du nach ihr gefragt hast.
  turn.over: Dein Zug ist vorbei.
  turn.next.left: Das Kind links von dir ist dran.
  turn.next.asked: Das gefragte Kind ist dran.
  turn.books:
    by: book.gender
    m: "**{Book} komplett?** Leg ihn sofort offen ab, auch vor deinem ersten Zug. Niemand darf mehr danach fragen."
    f: "**{Book} komplett?** Leg sie sofort offen ab, auch vor deinem ersten Zug. Niemand darf mehr danach fragen."
    other: "**{Book} komplett?** Leg es sofort offen ab, auch vor deinem ersten Zug. Niemand darf mehr danach fragen."

  # The chart
  chart.start: Start
  chart.has_hand: Hast du noch Karten?
  chart.pond_left: {by: pond.gender, f: "Noch Karten in der {pond}?", other: "Noch Karten im {pond}?"}
  chart.refill: Zieh {cards}.
  chart.has_rival: Hat sonst jemand Karten?
  chart.skip: Du kannst nicht fragen. Links geht es weiter.
  chart.ask.standard: Frag nach einem Wert, den du hast.
  chart.ask.copies: Frag nach einem Wort, das du hast.
  chart.ask.matches: Frag nach einer Karte, die passt.
  chart.ask.sums: Frag nach dem, was bis {total} fehlt.
  chart.ask.families: Frag nach einer Überschrift, die du hast.
  chart.ask.card: Frag nach einer bestimmten Karte.
  chart.has_any: Hat das Kind welche?
  chart.has_it: Hat das Kind die Karte?
  chart.take.all: Nimm alle.
  chart.take.one: Nimm eine.
  chart.take.it: Nimm sie.
  chart.go_fish: „Geh fischen!“
  chart.draw: Zieh eine Karte.
  chart.is_lucky.rank: Passt sie zu deiner Frage?
  chart.is_lucky.card: Ist es genau diese Karte?
  chart.show: Zeig sie.
  chart.keep: Behalte sie.
  chart.pass.left: Links geht es weiter.
  chart.pass.asked: Das gefragte Kind ist dran.
  chart.yes: ja
  chart.no: nein
  chart.again: frag noch mal
  chart.spoken.yes: "(Wenn ja: {box})"
  chart.spoken.no: "(Wenn nein: {box})"
  chart.spoken.then: "(Dann: {box})"

  # What if… Each question goes on from the heading’s “wenn”, so its verb comes last.
  # The space after each “…” is a no-break space.
  if.hand_empty: … meine Hand leer ist?
  if.gave_last: … ich meine letzte Karte abgebe?
  if.gave_last.answer: Das ist kein Sieg.
  if.hand_empty.draw: Niemand darf dich fragen. Immer wenn du fragen sollst, zieh erst {cards}.
  if.hand_empty.draw_several: >-
    Niemand darf dich fragen. Immer wenn du fragen sollst, zieh erst {cards}. Sind nicht
    genug da, nimm den Rest.
  if.hand_empty.no_pond:
    by: pond.gender
    f: Ist auch die {pond} leer, schau zu.
    n: Ist auch das {pond} leer, schau zu.
    other: Ist auch der {pond} leer, schau zu.
  if.hand_empty.out: Du schaust zu, und niemand darf dich fragen. Deine {book.many} bleiben liegen.
  refill.deal: so viele Karten wie am Anfang
  if.pond_empty:
    by: pond.gender
    f: … die {pond} leer ist?
    n: … das {pond} leer ist?
    other: … der {pond} leer ist?
  if.pond_empty.answer: Spielt weiter.
  if.pond_empty.miss: Nach „Geh fischen!“ endet dein Zug.
  if.no_rival: … sonst niemand Karten hat?
  if.no_rival.answer: Zieh nicht. Links von dir geht es weiter.
  if.other_book:
    by: book.gender
    m: … beim Ziehen ein anderer {book} voll wird?
    f: … beim Ziehen eine andere {book} voll wird?
    other: … beim Ziehen ein anderes {book} voll wird?
  if.other_book.answer:
    by: book.gender
    m: Leg ihn ab. Dein Zug endet trotzdem.
    f: Leg sie ab. Dein Zug endet trotzdem.
    other: Leg es ab. Dein Zug endet trotzdem.
  if.three_alike: … ich drei gleiche habe?
  if.three_alike.answer: Leg zwei ab und behalte eine. Vier sind zwei {pair.many}.
  if.spare: … ich mehr bekomme, als ich brauche?
  if.spare.answer: Leg alle {pair.many} ab, die du bilden kannst. Behalte den Rest.
  if.bad_ask: … meine Frage nicht erlaubt ist?
  if.bad_ask.answer: Sie zählt nicht. Frag nach etwas anderem.

  # The end
  end.all_books: Spielt, bis alle **{count} {book.many}** abgelegt sind.
  end.hand_or_pond_empty:
    by: pond.gender
    f: Hört auf, sobald **eine Hand oder die {pond} leer ist**.
    n: Hört auf, sobald **eine Hand oder das {pond} leer ist**.
    other: Hört auf, sobald **eine Hand oder der {pond} leer ist**.
  end.first_out: Wer zuerst **die letzten Handkarten** als {book} **ablegt**, gewinnt. Dann ist das Spiel aus.
  end.most: Pro {book} gibt es einen Punkt. Wer die meisten hat, gewinnt.
  end.tie: Bei Gleichstand teilt ihr den Sieg.
  end.out_in_deal: Alle, die das gleich nach dem Austeilen schaffen, teilen den Sieg.

  # How a rule differs from classic
  change.none: Die üblichen Regeln, auf denen alle anderen aufbauen.
  change.deal: "**Austeilen:** {sizes}."
  change.deal.each: "je {count} statt {classic} bei {players} Kindern"
  change.deal_all: "**Austeilen:** alle Karten, nicht nur einige."
  change.first_player: "**Beginn:** links vom austeilenden Kind, nicht beim jüngsten."
  change.book: "**Sammeln:** {pair.many} statt je {count.word} Karten."
  change.ask_for: "**Fragen:** nach einer bestimmten Karte, nicht jeder passenden."
  change.hand_over: "**Abgeben:** eine Karte, nicht alle passenden."
  change.go_again: "**Nach einem Fang:** Du fragst nicht noch mal."
  change.lucky_fish: "**Gefragte Karte gezogen:** keine Extrafrage."
  change.next_player: "**Danach dran:** das gefragte Kind, nicht das links von dir."
  change.refill: "**Leere Hand:** Zieh {cards}, nicht nur eine."
  change.hand_or_pond_empty: "**Ende:** wenn Hand oder {pond} leer ist, nicht erst, wenn alle {book.many} liegen."
  change.first_out: "**Sieg:** wer zuerst fertig ist, nicht wer die meisten {book.many} hat."

  # Labels in pictures, and their text alternatives
  label.hand: Hand von {name}
  label.no_cards: keine Karten
  label.laid: abgelegt
  label.book: "{book.a}"
  label.book_down: "{book.a}, offen"
  label.pond: {by: pond.gender, f: "die {pond}", n: "das {pond}", other: "der {pond}"}
  label.pond_top: {by: pond.gender, f: "oben in der {pond}", other: "oben im {pond}"}
  label.pond_count:
    by: count
    0: {by: pond.gender, f: "Die {pond} ist leer.", n: "Das {pond} ist leer.", other: "Der {pond} ist leer."}
    one: {by: pond.gender, f: "In der {pond} ist {count} Karte.", other: "Im {pond} ist {count} Karte."}
    other: {by: pond.gender, f: "In der {pond} sind {count} Karten.", other: "Im {pond} sind {count} Karten."}
  label.needed: was {name} braucht
  label.before: Vorher
  label.after: Nachher
  label.name: Name
  label.clockwise: links geht es weiter
  label.new_key: Neue Karten haben einen dicken Rand.
  label.more_key: Das + zählt nicht gezeigte Karten.
  alt.fish: Ein lächelnder Fisch
  alt.hand: Die Karten von {name}, so gehalten, dass niemand sonst sie sieht
  alt.pond: Ein Stapel verdeckter Karten in der Tischmitte
  alt.clockwise: Ein Pfeil im Uhrzeigersinn
  alt.picture: Ein Bild zu „{word}“
  alt.back: Die gemusterte Rückseite einer Karte
  alt.again: Frag noch mal
  alt.book: "{Book.a}"
  alt.child.0: Du
  alt.child.1: Das Kind, das du fragst
  alt.child.2: Das Kind links von dir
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
  story.draw: "{name} zieht {cards.acc}."
  story.lucky: Ein Glücksfisch!
  story.keep: "{name} behält die Karte."
  story.pond_empty:
    by: pond.gender
    f: "{name} hat nichts Passendes, und die {pond} ist leer."
    n: "{name} hat nichts Passendes, und das {pond} ist leer."
    other: "{name} hat nichts Passendes, und der {pond} ist leer."
  story.no_match: "{name} hat nichts Passendes."
  story.books: {by: count, one: "Das ergibt {book.acc}.", other: "Das ergibt {count.word} {book.many}."}
  story.refill: "{name} hat keine Karten und zieht deshalb {cards}."
  story.sit_out: "{name} hat keine Karten und schaut zu."
  story.no_rival: "{name} kann niemanden fragen."
  story.again: "{name} fragt noch mal."
  story.next: Jetzt ist {name} dran.
  story.over: Das Spiel ist aus.
  story.wins: "{names} gewinnt!"
  story.tie: "{names} gewinnen gemeinsam!"
  story.score: {by: count, one: "{name} hat {count} {book}.", other: "{name} hat {count} {book.many}."}
  play.hand: "{name} bekommt: {cards}"
  play.ask: "{number}. {name}: „{question}“ {target}: „{reply}“"

  # Worked examples
  example.catch: Ein Fang
  example.several: Mehrere Karten auf einmal
  example.miss: Kein Fang
  example.lucky: Ein Glücksfisch
  example.book: "{Book.acc} ablegen"
  example.empty_hand: Die Hand ist leer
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
    Macht vorher aus, wie oft ihr spielt. Nach jedem Spiel zählt jedes Kind die eigenen
    {book.many} zu seiner Summe dazu. Die höchste Summe gewinnt das Turnier.
  guide.match.wins: >-
    Macht vorher aus, wie oft ihr spielt. Jeder Sieg ist ein Punkt. Die höchste Summe gewinnt das
    Turnier.
  guide.diagrams: Die Züge, Karte für Karte
  guide.asking: Fragen
  guide.fishing: Fischen gehen
  guide.missing: Leer ausgehen
  guide.book: "{Book.acc} ablegen"
  guide.running_out: Keine Karten mehr
  guide.questions: Häufige Fragen
  guide.tips: Tipps, die helfen
  guide.variations: So kann man auch spielen
  guide.variations.intro: Es gibt nicht nur eine richtige Art. Einigt euch vor dem Austeilen.
  guide.column.name: Name
  guide.column.changes: Anders als klassisch
  guide.column.who: Wer so spielt
  guide.column.time: Dauer
  guide.current: (diese Anleitung)
  guide.pace: >-
    Die Zeiten stammen aus Spielen zwischen Computern, die nur raten, bei {seconds} Sekunden pro
    Frage. Sie hängen davon ab, wie viele mitspielen.
  guide.endings: Das Spielende in drei Quellen
  guide.ending.bicycle: "**Bicycle** spielt, bis alle Karten liegen. Wer die meisten {book.many} hat, gewinnt."
  guide.ending.pagat: "**Pagat** hört auf, wenn Hand oder {pond} leer ist. Wer die meisten {book.many} hat, gewinnt."
  guide.ending.wikipedia: "Bei **Wikipedia** gewinnt, wer zuerst alle eigenen Karten ablegt."
  guide.background: Woher das Spiel kommt
  guide.background.text: >-
    Niemand weiß, wer „Geh fischen“ erfunden hat. Es ist überliefert und eng verwandt mit Authors,
    einem Spiel aus dem 19. Jahrhundert. Oft ist es das erste Kartenspiel eines Kindes: Mit wenigen
    Regeln lernt es, sich abzuwechseln, zuzuordnen und sich etwas zu merken.
  variant.classic.who: Die meisten
  variant.pairs.who: Kleine Kinder, manche Gegenden
  variant.ask-by-suit.who: Ältere Kinder und Erwachsene
  variant.no-lucky-fish.who: Familien, die kurze Züge mögen
  variant.redraw.who: Manche Familien
  variant.fresh-hand.who: Manche Familien
  variant.bicycle.who: Wer bei Bicycle nachliest
  variant.pagat.who: Wer bei Pagat nachliest
  variant.first-out.who: Wer bei Wikipedia nachliest
  variant.authors.who: Wer wie im 19. Jahrhundert spielt
  variant.happy-families.who: Wer Quartett kennt

  faq.deal: Wie viele Karten werden ausgeteilt?
  faq.start: Wer beginnt?
  faq.books: Was ist {book.a}, und wie viele gibt es?
  faq.books.answer: Das sind {size.word} Karten, die zusammengehören. Es gibt {count} {book.many}.
  faq.dealt_book: Bekomme ich beim Austeilen oft {book.acc}?
  faq.dealt_book.answer: Bei {size} Handkarten passiert das in etwa {count} von {hands} Fällen.
  faq.lack: Darf ich nach allem fragen?
  faq.lack.answer:
    by: book.gender
    f: Nein. Du musst schon eine Karte aus dieser {book} haben.
    other: Nein. Du musst schon eine Karte aus diesem {book} haben.
  faq.suits: Sind die Farben wichtig?
  faq.suits.rank: Nein. Nur der Wert zählt.
  faq.suits.card: Ja. Du nennst Farbe und Wert, und nur diese Karte gilt.
  faq.give: Muss ich abgeben, wonach ich gefragt werde?
  faq.give.all: Ja, jede passende Karte.
  faq.give.one: Ja, aber nur eine Karte, auch wenn du mehr hast.
  faq.give.it: Ja, immer.
  faq.give.cheating: Wer versteckt, was abzugeben ist, schummelt.
  faq.lucky: Bin ich noch mal dran, wenn ich ziehe, wonach ich gefragt habe?
  faq.lucky.yes: Ja. Zeig die Karte vorher allen.
  faq.lucky.no: Nicht bei diesen Regeln. Nach dem Fischen ist dein Zug immer vorbei.
  faq.run_out:
    by: pond.gender
    f: Was ist, wenn eine Hand oder die {pond} leer ist?
    n: Was ist, wenn eine Hand oder das {pond} leer ist?
    other: Was ist, wenn eine Hand oder der {pond} leer ist?
  faq.run_out.answer: Dann ist das Spiel sofort aus.
  faq.end: Wann ist das Spiel aus?
  faq.tie: Und bei Gleichstand?
  faq.tie.answer: Teilt den Sieg oder spielt noch einmal um die Entscheidung.
  faq.age: Wie alt muss man sein?
  faq.age.answer: Laut Bicycle mindestens {age} Jahre.
  faq.young: Wie können ganz kleine Kinder mitspielen?
  faq.young.pairs: Lasst sie {pair.many} sammeln, anfangs mit offenen Karten.
  faq.young.open: Lasst sie anfangs mit offenen Karten spielen und helft beim Fragen.

  tip.listen: "**Hör zu.** Wer fragt, verrät eine eigene Karte. Brauchst du sie, frag dieses Kind."
  tip.watch: "**Schau hin.** Wer gerade Karten bekommen hat, hat sie noch. Frag nach ihnen."
  tip.finish: "**Mach fertig.** Fehlt dir zu {book.dat} nur eine Karte, frag sofort nach ihr."
  tip.singles: "**Sammle breit.** Frag nach dem, wovon du nur eine Karte hast."
  tip.discreet: "**Verrate wenig.** Fällt dir nichts Besseres ein, wiederhole eine deiner Fragen."
  tip.endgame:
    by: pond.gender
    f: >-
      **Fragen geht vor Glück.** Sind nur noch wenige Karten in der {pond}, frag das Kind mit den
      meisten Karten, außer es hat gerade Nein gesagt.
    other: >-
      **Fragen geht vor Glück.** Sind nur noch wenige Karten im {pond}, frag das Kind mit den
      meisten Karten, außer es hat gerade Nein gesagt.
  tip.gain.random:
    by: rivals
    one: Gegen ein Kind, das nur rät, gewinnst du so etwa {wins} von {games} Spielen statt {even}.
    other: >-
      Gegen {rivals.word} Kinder, die nur raten, gewinnst du so etwa {wins} von {games} Spielen
      statt {even}.
  tip.gain.memory:
    by: rivals
    one: Merken sich beide die Karten, gewinnst du so etwa {wins} von {games} Spielen statt {even}.
    other: >-
      Gegen {rivals.word} Kinder, die sich so viel merken wie du, gewinnst du so etwa {wins} von
      {games} Spielen statt {even}.
  tip.measured: Computer haben jeden bekannten Tipp mit diesen Regeln erprobt. Hier steht nur, was half.
  tip.unmeasured: Diese Tipps halfen Computern im klassischen Spiel. Für dieses wurden sie nicht erprobt.

  pictures.query: "?"

  # The score sheet
  scores.how.books: >-
    Schreibt nach jedem Spiel auf, wie viele {book.many} jedes Kind hat. Zählt sie zu seiner Summe
    dazu. Die höchste Summe gewinnt das Turnier.
  scores.how.wins: >-
    Schreibt nach jedem Spiel 1 für den Sieg und 0 für die anderen auf. Zählt das zur Summe dazu.
    Die höchste Summe gewinnt das Turnier.
  scores.game: Spiel
  scores.points: Punkte
  scores.total: Summe
  scores.winner: Das Turnier gewinnt

  # The lesson plan
  lesson.aims: Die Kinder
  lesson.aim.turns: wechseln sich ab und halten vereinbarte Regeln ein.
  lesson.aim.standard: finden Karten, die zusammengehören.
  lesson.aim.copies: lesen und sprechen jedes Wort des Spiels.
  lesson.aim.matches: erkennen dasselbe in verschiedenen Darstellungen.
  lesson.aim.sums: ergänzen eine Zahl auf {total}.
  lesson.aim.families: ordnen Dinge in Gruppen und benennen, was fehlt.
  lesson.aim.listen: fragen deutlich, hören zu und nutzen das Gehörte.
  lesson.materials: Material
  lesson.need.deck: Ein Spiel mit {count} Karten für je {players} Kinder.
  lesson.need.sheets: Die Regeln für jede Gruppe und das Plakat zum Zug.
  lesson.need.worksheet: Merkkarte, Arbeitsblatt und Bleistift für jedes Kind.
  lesson.need.recording: Für jedes Kind ein Blatt, auf dem es seine {book.many} notiert.
  lesson.stages: Schritt für Schritt
  lesson.stage.match: >-
    **Offen zuordnen.** Breiten Sie die Karten aus. Reihum suchen die Kinder {book.acc} und sagen,
    warum die Karten zusammengehören.
  lesson.stage.show: >-
    **Einen Zug vormachen.** Spielen Sie einige Fragen mit einem Kind. Zeigen Sie am Plakat auf
    jeden nummerierten Schritt. Die Klasse ruft gemeinsam: „Geh fischen!“
  lesson.stage.open: >-
    **Offen spielen.** Die Gruppen spielen mit offenen Karten, damit alle jede Frage und Antwort
    prüfen können. Sie müssen nicht fertig werden.
  lesson.stage.hidden: >-
    **Verdeckt spielen.** Es wird neu ausgeteilt und richtig gespielt. Gehen Sie herum und hören Sie
    erst zu, bevor Sie eingreifen.
  lesson.stage.worksheet: >-
    **Zurückblicken.** Die Kinder lösen das Arbeitsblatt. Fragen Sie dann: Wie habt ihr entschieden,
    wen ihr fragt?
  lesson.watch: Darauf achten
  lesson.watch.ask: Ein Kind fragt nach einer Karte, die zu keiner eigenen passt.
  lesson.watch.honest: Es sagt „Geh fischen!“, ohne alle Karten anzusehen.
  lesson.watch.lucky: Es fragt nach dem Ziehen weiter, ohne die Karte zu zeigen.
  lesson.watch.books: Es behält {book.acc} auf der Hand, statt abzulegen.
  lesson.easier: So wird es leichter
  lesson.easier.pairs: Nur {pair.many} sammeln.
  lesson.easier.fewer: Einige ganze {book.many} herausnehmen und weniger Karten austeilen.
  lesson.easier.open: Offen spielen oder zu zweit mit einer Hand.
  lesson.harder: So wird es schwerer
  lesson.harder.explain: Jede Frage begründen lassen.
  lesson.harder.exact: Nach einer bestimmten Karte fragen. Das fordert das Gedächtnis.
  lesson.harder.worksheet: Eine höhere Stufe des Arbeitsblatts wählen, bis zu genauen Wahrscheinlichkeiten.
  lesson.standards: Bildungsstandards der USA (Common Core)
  standard.SL.K.1a: Vereinbarte Gesprächsregeln einhalten, etwa zuhören und sich abwechseln.
  standard.RF.K.3c: Die häufigsten Wörter auf einen Blick lesen.
  standard.L.K.1f: Bei gemeinsamen Sprachübungen in ganzen Sätzen sprechen.
  standard.K.OA.A.4: Eine Zahl von 1 bis 9 auf 10 ergänzen.
  standard.1.OA.C.6: Bis 20 addieren und subtrahieren, bis 10 geläufig.
  standard.3.OA.C.7: Bis 100 geläufig multiplizieren und dividieren.
  standard.4.NF.A.1: Gleichwertige Brüche mithilfe von Bildern erkennen.

  # Cards, phrases and the recording sheet
  cards.group: Gruppe {number}
  cards.bag: "Zählt nach: In diese Tüte gehören {count} Karten."
  phrases.gap: ________
  phrases.ask: So fragst du
  phrases.yes: Wenn du die Karte hast
  phrases.go_fish: Wenn du sie nicht hast
  phrases.lucky: Bei einem Glücksfisch
  phrases.book: Wenn du Karten ablegst
  phrases.your_turn: Wenn dein Zug vorbei ist
  phrases.board: Zeig auf das, was du möchtest
  recording.how: Immer wenn du {book.acc} hast, schreib oder male die Karten in die Kästchen.
  recording.how.sums: Immer wenn du {book.acc} hast, schreib die beiden Zahlen in die Kästchen.
  recording.count: Wie viele {book.many} hast du gesammelt?

  # The worksheet. The keys that end in .why are printed on the answers.
  quiz.level: Stufe {level}
  quiz.version: Version {version}
  quiz.how: Kreise den Buchstaben der richtigen Antwort ein.
  quiz.letters: A B C D E F
  quiz.right: "Lösung: {letter}."
  quiz.match: Welche Karte passt zu dieser?
  quiz.match.why: {by: book.gender, f: "Sie gehören zur selben {book}.", other: "Sie gehören zum selben {book}."}
  quiz.count: Wie viele {book.many} kannst du bilden?
  quiz.count.why: {by: count, one: "{Book.a} ist komplett.", other: "{Count.word} {book.many} sind komplett."}
  quiz.winner: Wer hat gewonnen?
  quiz.winner.given: Das Spiel ist aus. Jeder Stapel ist {book.a}.
  quiz.winner.most: "{name} hat die meisten {book.many}."
  quiz.winner.out: "{name} hat keine Karten mehr."
  quiz.left: {by: count, 0: keine Karte mehr, one: "noch {count} Karte", other: "noch {count} Karten"}
  quiz.may_ask: Was darf {name} fragen?
  quiz.may_ask.why: "{name} hat {card.acc} auf der Hand."
  quiz.asks: "{name} fragt {target} nach {what.dat}."
  quiz.happens: Was passiert jetzt?
  quiz.says_fish: "{name} sagt: „Geh fischen!“"
  quiz.gives: "{name} gibt {cards} ab."
  quiz.order: "Die Sitzordnung nach links: {names}."
  quiz.whose_go: Wer fragt als Nächstes?
  quiz.foul: Hier sind drei Hände aus drei Spielen. Wer hat gegen eine Regel verstoßen?
  quiz.foul.asks: "{name} fragt nach {what.dat}."
  quiz.foul.asks.why:
    by: book.gender
    m: Das fehlt in keinem {book}, den {name} angefangen hat.
    f: Das fehlt in keiner {book}, die {name} angefangen hat.
    other: Das fehlt in keinem {book}, das {name} angefangen hat.
  quiz.foul.denies: "{name} wird nach {what.dat} gefragt und sagt: „Geh fischen!“"
  quiz.foul.denies.why: "{name} hat etwas Passendes und muss es abgeben."
  quiz.heard: "{name} fragt {target} nach {what.dat} und hört: „Geh fischen!“"
  quiz.none_laid: Niemand legt etwas ab.
  quiz.whom: Wen soll {name} fragen? Wer hat sicher eine Karte, die {name} braucht?
  quiz.whom.why:
    by: book.gender
    f: Um nach {what.dat} zu fragen, muss {name} eine Karte aus dieser {book} haben.
    other: Um nach {what.dat} zu fragen, muss {name} eine Karte aus diesem {book} haben.
  quiz.draw_chance: Wie groß ist die Chance, dass du {card.acc} ziehst?
  quiz.draw_chance.or_match: Wie groß ist die Chance, dass du {card.acc} oder eine dazu passende Karte ziehst?
  quiz.draw_chance.given:
    by: pond.gender
    f: Nur diese Karten sind noch in der {pond}, gemischt und verdeckt.
    other: Nur diese Karten sind noch im {pond}, gemischt und verdeckt.
  quiz.draw_chance.why: {by: count, one: "Das ist {count} von {size} Karten.", other: "Das sind {count} von {size} Karten."}
  quiz.deal_chance: Wie groß ist die Chance, dass {target} mindestens eine Karte hat, die {name} braucht?
  quiz.deal_chance.given: >-
    Gerade wurde ausgeteilt. {target} hat {count} der {unseen} Karten, die {name} nicht bekommen hat.
  quiz.deal_chance.why: Die Chance auf keine ist {none}. Zieh das von 1 ab.
