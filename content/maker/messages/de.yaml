# This translation is model-written. Each message has the placeholders of its English: that in
# en.yaml, or else in errors/.

marks.quoted: „{text}“
marks.or: " oder "
marks.and: " und "

maker.in_row: "Zeile {line}: {problem}"
maker.in_file: "{file}, Zeile {line}: {problem}"
maker.choice: "{label} {sample:quoted_and}"

table.no_word: "Bei {beside:quoted} fehlt das Wort. Tragen Sie eines ein oder löschen Sie die Zeile."
table.spoiled: "{text:quoted} ist vielleicht nicht, was gemeint war: Tabellenprogramme verändern manche Zellen. Tippen Sie es neu."
table.two_columns: „Familie“, „Form in der Frage“ und „Kleine Zeile unter dem Wort“ dürfen nur je eine Spalte haben.
table.too_large: Diese Liste ist zu groß für die Tabelle. Kopieren Sie die Zeilen für eine Stunde und fügen Sie diese ein.
table.no_cards_to_copy: Diese Karten entstehen aus einer Summe, es gibt also keine Zeilen zum Kopieren.
table.list_not_read: "Die Liste {name:quoted} ließ sich nicht lesen, deshalb ist die Tabelle leer. {problem}"
table.no_sheets: Kreuzen Sie mindestens eine Seite zum Drucken an.
table.found: "Gefundene Bilder: {count}. Drücken Sie auf ein Bild, um es zu ändern."
table.not_found: "Kein Bild gefunden für {words:quoted_list}{more}. Drücken Sie auf +, um zu suchen oder ein Foto zu wählen."
table.nothing_to_find: >-
  Zurzeit fehlt keinem Wort ein Bild. Tippen Sie weitere Wörter, oder drücken Sie zum Ändern auf ein
  Bild oder auf +.
table.unknown_kind: >-
  {name:quoted} lässt sich nicht verwenden. Speichern Sie die Liste als Excel- oder CSV-Datei, oder kopieren Sie sie und fügen Sie sie hier ein.
table.players: "Ein Kartensatz reicht für {most} Personen."
table.other_picture: "Prüfen Sie das Bild bei {words:quoted_list}. Es stammt vielleicht von einem anderen Wort."
table.as_it_is: Alles in die Tabelle übernehmen und dort angeben, was jede Spalte ist
table.which_sense: >-
  Für {words:quoted_list} kommen mehrere Bilder in Frage. Drücken Sie auf +, um eines zu wählen.

decks.read_words: "{books} Wörter ergeben {cards} Karten.{taken_for:joined}"
decks.read_pictures: "{books} Bilder ergeben {cards} Karten.{taken_for:joined}"
decks.read_sets: "{books} Sets zu je {size} ergeben {cards} Karten.{taken_for:joined}"
decks.matched_by: >-
  „Was zusammengehört“ wurde aus Ihrer Liste erkannt. Prüfen Sie es und ändern Sie es, wenn nötig.
decks.sound_alike: "{words:quoted_and} klingen gleich: Lassen Sie das gesuchte Wort buchstabieren."
decks.same_words: >-
  Die Zeilen {lines:list} und {last} enthalten {texts:quoted_and} in verschiedenen Sets. Das werden
  Kinder verwechseln. Ändern Sie möglichst eine davon. Keine Frage oder Aufgabe hängt davon ab.
decks.same_picture: >-
  Die Zeilen {lines:list} und {last} haben dasselbe Bild in verschiedenen Sets. Das werden Kinder
  verwechseln. Ändern Sie möglichst eines. Keine Frage oder Aufgabe hängt davon ab.
decks.repeated: "Mehrfach in der Liste, aber nur einmal verwendet: {words:quoted_list}."
decks.numbers_left_out: "Weggelassen, weil der Partner fehlt: {numbers:list}."
decks.needs_cards: Ein Kartensatz braucht „words:“, „sets:“ oder eine Summe unter „sum:“.
decks.needs_a_gap: Setzen Sie in {text:quoted} einmal drei Punkte an die Stelle des Wortes.
decks.too_many_rows: >-
  Ein Kartensatz darf höchstens {most} Karten haben. Kopieren Sie die Zeilen für eine Stunde in eine
  neue Liste.
decks.too_many_cards: >-
  Das ergibt {cards} Karten, möglich sind {most}. Kopieren Sie die Zeilen für eine Stunde in eine
  neue Liste.
decks.too_few_cards: >-
  Zum Spielen braucht es mindestens {fewest} Wörter oder Sets. Bisher haben Sie {books}.
decks.copies_of_sets: >-
  Ihre Liste hat Sets aus verschiedenen Karten. Stellen Sie „Wie oft jede Karte vorkommt“ auf „Wie
  üblich“.
decks.one_copy: Eine einzelne Karte hat keinen Partner. Drucken Sie mindestens 2 pro Wort.
decks.another_picture: "{word:quoted} hat schon ein anderes Bild."
decks.family_row: >-
  {word:quoted} braucht eine Familie und keinen Partner. Geben Sie jeder Karte eine eigene Zeile
  oder schreiben Sie jede Familie ganz in eine Zeile.
decks.share: "Die Zeilen {lines:list} und {last} haben {text:quoted} gemeinsam. "
decks.shared_cards: "{shared:joined}Eine gemeinsame Karte passt zu jedem ihrer Partner."
decks.tangled_rows: >-
  {shared:joined}So ist nicht zu erkennen, welche Karten zusammengehören. Ändern Sie die gemeinsame
  Karte in einer Zeile oder löschen Sie diese Zeile.
decks.no_partner: "{word:quoted} hat keinen Partner. Tragen Sie einen ein oder löschen Sie die Zeile."
decks.uneven_set: >-
  {word:quoted} hat {size} Karten, die meisten Sets haben {usual}. Ergänzen oder löschen Sie Karten,
  bis es auch hier {usual} sind.
decks.file: Die Datei {name:quoted}
decks.picture_of: Das Bild zu {word:quoted}
decks.heic: >-
  {subject} ist ein HEIC-Foto. Speichern Sie es als JPEG: am Mac in der Vorschau mit „Exportieren“,
  unter Windows in Fotos mit „Speichern unter“.
decks.bad_picture: "{subject} {reason}. Speichern Sie das Bild noch einmal als PNG."
decks.cut_to_a_shape: >-
  {subject} ist auf eine Form zugeschnitten, die sich nicht drucken lässt. Schneiden Sie das Bild im
  Tabellenprogramm rechteckig oder oval zu.
decks.too_many_pixels: hat mehr als {millions} Millionen Pixel
decks.not_a_picture: ist kein vollständiges PNG-, JPEG-, WebP-, GIF- oder AVIF-Bild
decks.svg_too_large: ist größer als die {kilobytes} kB, die ein SVG haben darf
decks.svg_broken: ist kein PNG-, JPEG- oder SVG-Bild, das sich öffnen lässt
decks.not_svg: ist kein SVG-Bild
decks.svg_active: enthält ein Skript, eine Animation oder ein weiteres Bild
decks.svg_reaches_out: verweist auf eine andere Datei oder eine Internetadresse
decks.svg_framed: ist ein zugeschnittenes, gedrehtes oder gespiegeltes SVG
decks.svg_too_many_parts: hat zu viele Teile zum Zeichnen
decks.not_an_emoji: "{text:quoted} ist weder ein einzelnes Emoji noch der Name einer Bilddatei."
decks.no_pictures: Hier sind keine Bilder. Fügen Sie PNG- oder JPEG-Dateien hinzu.
decks.not_pictures: " Weggelassen wurde, was kein Bild ist: {names:quoted_list}."
decks.needs_a_word: Ein Set braucht ein Wort unter „word“ oder aber nur Bilder.
decks.copies_of_playing_cards: >-
  Bei Spielkarten gibt es jeden Wert viermal. Stellen Sie „Wie oft jede Karte vorkommt“ auf „Wie
  üblich“.
decks.unequal: "Prüfen Sie Zeile {line}: {card:quoted} ist nicht gleich {other:quoted}."
decks.must_be_equal: >-
  {card:quoted} ist nicht gleich {other:quoted}. Verbessern Sie das oder wählen Sie bei „Was
  zusammengehört“ etwas anderes.
decks.other_match: >-
  Ihre Wahl bei „Was zusammengehört“ passt nicht zu diesen Karten. Wählen Sie etwas anderes.
decks.faces_need_words: >-
  Bilder suchen und anordnen geht nur bei einer Liste von Wörtern oder Bildern. Wählen Sie eine
  solche Liste oder nehmen Sie die Auswahl zurück.
decks.own_match: >-
  Bei Spielkarten, Summen und Familien steht schon fest, was zusammengehört. Nehmen Sie Ihre Angabe
  dazu zurück.
decks.apart_from_what: >-
  Wort und Bild auf zwei Karten sind schon ein Paar. Kopien oder Familien gehen dann nicht. Wählen
  Sie „Auf einer Karte“ oder „Nur die Bilder“.
decks.needs_a_picture: >-
  {word:quoted} hat kein Bild. Fügen Sie eines hinzu oder stellen Sie „Wort und Bild“ auf „Auf einer
  Karte“.
decks.which_is_spoken: Gefragt wird nach {word:quoted}. Wenn das die falsche Sprache ist, geben Sie bei jeder Spalte die Sprache an.
decks.no_picture_found: Kein Bild gefunden für {words:quoted_list}{more}.
decks.and_more: " und {count} mehr"
decks.other_language: >-
  Die Wörter ab {word:quoted} haben keine Bilder bekommen, weil sie wohl aus einer anderen Sprache
  stammen. Geben Sie die Sprache ihrer Spalte an.
decks.no_such_table: >-
  Die Einmaleins-Reihen gehen von 1 bis {most}. Schreiben Sie zum Beispiel times-6-7.
decks.no_partners: >-
  {word:quoted} hat keinen Partner. Tragen Sie in den Zeilen {lines:list} einen ein oder löschen Sie
  diese Zeilen.
decks.some_pictures: >-
  Jedes Wort soll zu seinem Bild passen, aber {count} Wörter haben keines, etwa {words:quoted_list}.
  Geben Sie ihnen Bilder, oder setzen Sie Wort und Bild auf eine Karte.
decks.sets_too_large: >-
  Diese Sets sind zu groß: {word:quoted} hat {size} Karten, und ein Set darf höchstens {most} haben.
  Verkleinern Sie sie, oder wählen Sie über den Spalten aus, in welchen die Karten stehen.
decks.sizes_differ: >-
  Die Sets sind verschieden groß. Die meisten haben {usual} Karten, aber {word:quoted} hat {size}.
  Ergänzen oder löschen Sie Karten in den Zeilen {lines:list}, bis alle {usual} haben.
decks.in_most_rows: "{problem} Dasselbe gilt für die Zeilen {lines:list}."
decks.left_off: "Das wurde weggelassen, weil keine Karte dafür einen Platz hat: {texts:quoted_list}."
decks.no_such_sum: Die Summe muss zwischen {least} und {most} liegen.
decks.copies_set_aside: >-
  Diese Sets bestehen aus verschiedenen Karten. Die gewählte Anzahl jeder Karte gilt deshalb nicht.
decks.faces_set_aside: >-
  Hier hat kein Wort ein Bild. Ihre Wahl bei „Wort und Bild“ gilt deshalb nicht.
decks.match_set_aside: >-
  Diese Karten haben keine Partner. Ihre Wahl bei „Was zusammengehört“ gilt deshalb nicht.
decks.match_text_set_aside: >-
  Diese Karten sagen selbst, warum sie zusammenpassen. Ihre eigenen Worte dafür gelten deshalb
  nicht.
decks.asked_otherwise: >-
  In Zeile {line} wird nach {word:quoted} mit {ask:quoted} gefragt. Prüfen Sie, ob beides
  zusammengehört.
decks.no_rhyme: >-
  Prüfen Sie Zeile {line}: {card:quoted} reimt sich wohl nicht auf {other:quoted}. Kein Beispiel und keine Aufgabe zeigt sie als Paar.
decks.other_sound: >-
  Prüfen Sie Zeile {line}: {card:quoted} beginnt wohl nicht wie {other:quoted}. Kein Beispiel und keine Aufgabe zeigt sie als Paar.
decks.no_opposite: >-
  Prüfen Sie Zeile {line}: {card:quoted} ist wohl nicht das Gegenteil von {other:quoted}. Kein Beispiel und keine Aufgabe zeigt sie als Paar.
decks.odd_set: >-
  Je zwei Karten eines Sets sind ein Paar, aber das Set von {word:quoted} hat {size}. Eine bleibt
  übrig. Ergänzen oder entfernen Sie eine Karte.
decks.alike_pictures: >-
  Die Zeilen {lines:list} und {last} haben die Bilder {texts:quoted_and}, die sich ohne ihre Wörter
  zu ähnlich sehen. Ändern Sie möglichst eines davon. Keine Frage oder Aufgabe hängt davon ab.
decks.which_sense: >-
  {word:quoted} hat mehrere Bedeutungen und bleibt ohne Bild. Zur Wahl stehen {pictures:list}.

diagrams.bad_ten_frame: Ein Zehnerfeld zeigt 0 bis 20. Schreiben Sie zum Beispiel 7.
diagrams.bad_hundred_grid: Ein Hunderterfeld zeigt 0 bis 100. Schreiben Sie zum Beispiel 75.
diagrams.bad_fraction: >-
  Ein Bruch darf höchstens {wholes} Ganze mit bis zu {parts} Teilen zeigen. Schreiben Sie zum
  Beispiel 3/4.
diagrams.bad_clock: >-
  Eine Uhr zeigt eine Zeit von 0:00 bis 23:59. Schreiben Sie zum Beispiel 4:30, oder 4 für vier Uhr.
diagrams.bad_coins: >-
  Eine Karte zeigt 1 bis {most} Münzen mit diesen Werten: {worths}. Schreiben Sie zum Beispiel
  50+10+1.
diagrams.bad_dice: >-
  Eine Karte zeigt 1 bis {most} Würfel mit je 1 bis 6 Augen. Schreiben Sie zum Beispiel 5 oder 3+4.
diagrams.bad_tally: Eine Strichliste zeigt 1 bis {most}. Schreiben Sie zum Beispiel 7.
diagrams.bad_base_ten: Das Zehnersystem-Material zeigt 1 bis {most}. Schreiben Sie zum Beispiel 234.
diagrams.bad_array: >-
  Ein Punktefeld hat 1 bis {most} Reihen mit 1 bis {most} Plättchen. Schreiben Sie 3x4 für 3 Reihen
  mit je 4.
diagrams.needs_a_colon: Damit {text:quoted} gezeichnet wird, schreiben Sie {typed}.

lists.title: " Titel: {text:quoted}."
lists.header: " Überschriften: {texts:quoted_list}."
lists.lines_left_out: " Als Überschriften oder Notizen weggelassen: {texts:quoted_list}."
lists.pictures_left_out: " Weggelassene Bilder, die zu keiner Karte gehören: {count}."
lists.one_worksheet: >-
  Nur das Tabellenblatt {name:quoted} wurde gelesen. Für {others:quoted_or} kopieren Sie die Zeilen
  und fügen sie hier ein.
lists.which_encoding: >-
  Diese Datei gibt nicht an, wie ihre Buchstaben gespeichert sind. Welche Schreibweise stimmt? Wenn
  keine stimmt, kopieren Sie die Liste und fügen Sie sie hier ein.
lists.reads: dort steht
lists.which_cards: Welche Karten sollen aus Zeilen wie dieser werden?
lists.as_sets: "{count} Sets aus Karten, die zusammengehören, etwa"
lists.as_words: "{count} Wörter oder Wendungen, etwa"
lists.as_families: "{count} Familien, etwa {family:quoted} mit"
lists.maybe_header: Ist {texts:quoted_list} eine Überschrift, oder soll es auf Karten stehen?{others}
lists.and_others: " Dasselbe gilt für {texts:quoted_and}."
lists.heading_or_no_partner: >-
  {texts:quoted_list} hat keinen Partner. Wenn es eine Karte ist, ergänzen Sie einen. Oder ist es
  eine Überschrift?{others}
lists.as_a_heading: eine Überschrift, dann {then}
lists.which_role: Wofür ist Spalte {number} mit {texts:quoted_list}?
lists.part_filled: >-
  Die Zeilen sind verschieden lang: Nur in manchen steht etwas in Spalte {number}, etwa
  {texts:quoted_list}. Wenn das Karten sind, braucht jede Zeile gleich viele. Oder was soll aus den
  Zeilen werden?
lists.alternate_lines: Gehört diese Zeile zur nächsten, und so weiter bis zum Ende?
lists.which_blocks: >-
  Diese Liste besteht aus Blöcken. Welche Karten sollen aus dem Block werden, der hier beginnt?
lists.which_worksheet: Auf welchem Tabellenblatt steht die Liste?
lists.holds: "{name:quoted} mit"
lists.no_deck_on: >-
  Aus dem Tabellenblatt {names:quoted_or} lassen sich keine Karten machen. Kopieren Sie die Zeilen
  hierher, um den Grund zu sehen.
lists.debris: >-
  {text:quoted} enthält {debris}. Entfernen Sie das aus der Liste, wenn es nicht auf die Karte soll.
lists.cloze: eine Lücke aus Anki, die als Code gedruckt würde
lists.tex: eine Formel in TeX, die als Code gedruckt würde
lists.picture_in_text: ein Bild zwischen den Wörtern, das als Code gedruckt würde
lists.tags: eine Formatierung, die als Code gedruckt würde
lists.or_mend: Wenn nichts davon stimmt, verbessern Sie diese Zeile. {problem}
lists.unknown_kind: Speichern Sie die Liste als .txt, .md, .csv, .tsv, .xlsx oder .yaml.
lists.no_worksheets: >-
  Nur eine Excel-Datei hat Tabellenblätter, und diese Liste ist keine. Fügen Sie sie noch einmal
  hinzu, ohne ein Blatt zu wählen.
lists.empty: Tippen Sie Ihre Liste, fügen Sie sie ein oder wählen Sie eine Datei.
lists.too_wide: Eine Liste darf höchstens {most} Spalten haben.
lists.too_many_roles: >-
  Ihre Liste hat sich geändert, seit Sie die Spalten festgelegt haben. Fügen Sie sie noch einmal
  ein.
lists.no_word_column: Eine Spalte muss die Wörter enthalten.
lists.two_columns: >-
  „Familie“, „Form in der Frage“ und „Kleine Zeile unter dem Wort“ dürfen nur je eine Spalte haben.
  Ändern Sie die überzählige.
lists.no_word: "{text:quoted} hat keinen Partner: Das Wort fehlt."
lists.open_quote: >-
  Das Anführungszeichen (") vor {text:quoted} wird nie geschlossen. Schließen oder löschen Sie es.
lists.became_a_date: >-
  Das Tabellenprogramm hat aus dieser Zelle ein Datum gemacht ({shown:quoted}). Formatieren Sie die
  Spalte als Text und tippen Sie den Inhalt neu.
lists.error_cell: >-
  Diese Zelle zeigt den Fehler {value:quoted}. Formatieren Sie sie als Text und tippen Sie den
  Inhalt neu.
lists.workbook_too_large: Diese Excel-Datei ist zu groß. Speichern Sie nur die Liste in einer neuen Datei.
lists.not_a_workbook: >-
  Diese .xlsx-Datei lässt sich nicht öffnen. Speichern Sie sie noch einmal, ohne Kennwort.
lists.in_cell: "{cell}: {problem}"
lists.is_a_date: >-
  Das Tabellenprogramm hat aus dieser Zelle ein Datum gemacht oder zeigt sie in jedem Land anders.
  Formatieren Sie die Spalte als Text und tippen Sie den Inhalt neu.
lists.unsaved_formula: >-
  Zu dieser Formel ist kein Ergebnis gespeichert. Öffnen Sie die Datei und speichern Sie sie noch
  einmal.
lists.number_format: >-
  Das Format dieser Zahl lässt sich nicht übernehmen. Formatieren Sie sie als Text und tippen Sie
  sie neu.
lists.cannot_raise: >-
  {text:quoted} lässt sich nicht hoch- oder tiefgestellt drucken. Tippen Sie es als normalen Text.
lists.picture_in_cell: >-
  Dieses Bild steckt in seiner Zelle. Klicken Sie es mit der rechten Maustaste an, wählen Sie „Über
  Zellen platzieren“ und speichern Sie neu.
lists.two_pictures: >-
  In der Zeile von {word:quoted} liegen zwei Bilder. Schieben Sie jedes in die Zeile seines Wortes.
lists.picture_without_word: >-
  In dieser Zeile liegt ein Bild, aber sie hat kein Wort. Schieben Sie es in die Zeile seines
  Wortes.
lists.column_left_out: " Spalte {number} wurde weggelassen. Sie beginnt mit {texts:quoted_list}."
lists.hidden_left_out: " Ausgeblendete Zeilen und Spalten wurden weggelassen."
lists.not_asked: " Diese Liste lässt sich auf mehrere Arten lesen. Prüfen Sie deshalb die Karten."
lists.without_column: "ohne Spalte {numbers:list}: {then}"
lists.without_columns: "ohne die Spalten {numbers:list}: {then}"
lists.several: >-
  Diese Datei hat {count} Listen, von {first:quoted} bis {last:quoted}. Ist jede ein eigenes Spiel?
lists.as_a_game_each: "{count} Spiele, eins je Liste, etwa"
lists.as_one_game: Ein Spiel mit allen Listen, etwa
lists.only_one: >-
  Es wurde nur eine Liste gefunden, also gibt es ein Spiel. Um Listen zu trennen, setzen Sie über
  jede eine Überschrift wie „Woche 1“.
lists.too_many_lists: >-
  Diese Datei hat {count} Listen, möglich sind höchstens {most}. Teilen Sie die Datei auf.
lists.above_the_lists: "Diese Zeilen gehören zu keiner Liste: {texts:quoted_list}."
lists.left_off: "ohne diese Zeile: {then}"

options.unknown: "{what} {name:quoted} gibt es nicht.{nearest}{known}"
options.nearest: " Meinten Sie {name:quoted}?"
options.known: " Zur Wahl stehen: {names:list}."
options.more: Danach gibt es noch mehr zu verbessern.
options.out_of_range: Die Zahl muss zwischen {least} und {most} liegen.
options.too_many_cards: >-
  In ein Dokument passen höchstens {most} Karten. Geben Sie weniger Kinder oder Gruppen an.
options.copies_need_a_deck: Das gilt nur für eine Wortliste. Stellen Sie „Wie oft jede Karte vorkommt“ auf „Wie üblich“.
options.not_a_font: Das ist keine Schrift. Wählen Sie eine vollständige .ttf- oder .otf-Datei.
options.too_many_notes: In den Regeln ist Platz für höchstens {most} Hinweise.
options.too_many_names: Es sind {names} Namen, aber höchstens {most} können mitspielen.
options.same_name: Zwei Kinder heißen {name:quoted}. Ergänzen Sie bei einem einen Anfangsbuchstaben.
options.scenario_seats: In Ihrem Beispiel spielen {names:list}. Stellen Sie „Mitspielende“ auf „Beliebig viele“ und lassen Sie die Namen leer.
options.no_cards: >-
  Sie haben gewählt, wie die Karten gedruckt werden. Kreuzen Sie unter „Seiten“ auch „Karten“ an.
options.deck_too_small: >-
  Für {players} Personen sind es zu wenige Karten: {cards} reichen für {most}. Ergänzen Sie, bis es
  {needed} Karten sind.
options.players_range: Dieses Spiel ist für {fewest} bis {most} Personen, nicht für {players}.
options.players_exact: Dieses Spiel ist für {most} Personen, nicht für {players}.
options.names_for_players: Es sind {names} Namen für {players} Personen.
options.ready_deck_too_small: >-
  Für {players} Personen sind es zu wenige Karten: {cards} reichen für {most}. Bilden Sie kleinere
  Gruppen oder wählen Sie mehr Karten.
options.groups_do_not_suit: >-
  {children} Kinder in {groups} Gruppen passen nicht zu diesem Spiel für {fewest} bis {most}
  Personen. Lassen Sie die Zahl der Gruppen leer.
options.too_few_children: Für dieses Spiel braucht es mindestens {fewest} Kinder.
options.too_many_groups: >-
  Das wären {groups} Gruppen, und ein Dokument fasst höchstens {most}. Drucken Sie zweimal für die
  halbe Klasse.
options.players_are_a_class: >-
  „Mitspielende“ meint einen Tisch. Tragen Sie {players} bei „Kinder in der Klasse“ ein.
options.several_documents: Mit each_list gibt es ein Dokument je Liste. Rufen Sie render_each auf.

things.backs: Die Rückseite
things.card: Die Karte
things.card_size: Die Kartengröße
things.deck: Den Kartensatz
things.difficulty: Die Schwierigkeit
things.faces: Die Anordnung
things.form: Die Form
things.format: Das Format
things.topic: Das Thema
things.ink: Die Druckart
things.key: Den Schlüssel
things.kind_of_column: Die Spaltenart
things.kind_of_match: Die Art der Zuordnung
things.language: Die Sprache
things.message: Den Text
things.option: Die Einstellung
things.paper: Das Papierformat
things.placeholder: Den Platzhalter
things.player: Die Person
things.plural_form: Die Pluralform
things.sheet: Die Seite
things.switch: Die Hausregel
things.term: Den Begriff
things.variant: Das Spiel
things.worksheet: Das Tabellenblatt
things.shape: Die Form

rules.not_a_rule: Schreiben Sie NAME=WERT, etwa book=pair.
rules.extends_without_end: >-
  Diese Dateien bauen endlos aufeinander auf. Gehen Sie von einem fertigen Spiel aus.
rules.extends_no_file: >-
  Diese Regeln bauen auf der Datei {name:quoted} auf, die nicht dabei ist. Kopieren Sie deren Regeln
  hinein.
rules.fewest_over_most: >-
  Die kleinste Spielerzahl, {fewest}, liegt über der größten, {most}. Ändern Sie eine davon.
rules.odd_sets: >-
  Sets aus {size} Karten lassen sich nicht in Paare teilen. Wählen Sie ein Spiel, in dem ganze Sets
  gesammelt werden.
rules.identical_cards: >-
  Hier gibt es völlig gleiche Karten. Deshalb kann man nicht nach einer bestimmten Karte fragen.
rules.back_and_forth: >-
  Wenn ein Fang den Zug beendet und die Karten einzeln wandern, kann das Spiel ewig dauern. Lassen
  Sie nach einem Fang weiterfragen{alternative}.
rules.or_pairs: " oder Paare sammeln"
rules.over_at_once: >-
  Wenn alle Karten verteilt werden, gibt es keinen Teich, und das Spiel wäre sofort aus. Wählen Sie
  ein anderes Ende.
rules.needs_three: >-
  Alle Karten zu verteilen geht erst ab drei Personen, denn zu zweit fragt niemand vergeblich.
rules.no_hand_size: >-
  Bei weniger als {fewest} Personen teilen diese Regeln nichts aus. Wählen Sie, wie viele Karten
  verteilt werden.
rules.too_few_cards: "{cards} Karten sind zu wenige für {players} Personen. Fügen Sie Karten hinzu."
rules.no_pond_left: >-
  Wenn {players} Personen je {hand} Karten bekommen, bleibt von den {cards} keine für den Teich.
  Verteilen Sie höchstens {most} oder wählen Sie weniger Personen.
rules.needs_playing_cards: >-
  Dafür braucht es ein ganzes Kartenspiel. Wählen Sie „Spielkarten“, eine andere Regel oder ein
  anderes Spiel.
rules.too_few_ranks: So bleiben zu wenige Karten. Nehmen Sie mindestens {fewest} Kartenwerte.
rules.jokers_need_pairs: >-
  Die zwei Joker können nur ein Paar bilden. Lassen Sie Paare sammeln oder ohne Joker spielen.
rules.left_needs_a_pond: >-
  Darf man nur die Person links fragen, braucht es einen Teich. Verteilen Sie weniger Karten oder
  erlauben Sie, eine beliebige Person zu fragen.
rules.out_of_reach: >-
  Diese Karten ergeben nur {most} Sets oder Paare, also könnte niemand gewinnen. Wählen Sie ein
  anderes Ende.
rules.deal_shrunk: >-
  {file} verteilt mehr Karten, als dieser kleine Kartensatz hergibt. Auf den Seiten sind es deshalb
  weniger. Um die ursprüngliche Zahl zu behalten, wählen Sie sie als Hausregel.
rules.endless: Eine Partie mit diesen Regeln ging nicht zu Ende. Ändern Sie eine davon.
rules.whole_sets: >-
  Sets aus {size} Karten lassen sich nicht in Paare teilen. Deshalb werden ganze Sets gesammelt.
rules.whole_deck: >-
  Mit Spielkarten nutzt dieses Spiel nur einen Teil davon. Mit diesem Kartensatz nutzt es alle
  Karten.
rules.not_with_this_deck: >-
  Dieser Kartensatz erlaubt die Regel des Spiels für „{switch}“ nicht. Deshalb gilt die übliche.
rules.game_set_aside: >-
  Das Spiel {name:quoted} braucht Spielkarten und gilt deshalb nicht für diesen Kartensatz.
rules.colors_set_aside: >-
  Rote oder schwarze Paare gibt es nur mit Spielkarten. Diese Regel gilt deshalb nicht für diesen
  Kartensatz.
rules.jokers_set_aside: Joker brauchen Spielkarten. Diese Regel gilt deshalb nicht für diesen Kartensatz.
rules.ranks_set_aside: >-
  Nur Spielkarten lassen sich auf wenige Werte kürzen. Deshalb wird dieser Kartensatz ganz
  verwendet.

pages.too_long_for_a_card: >-
  {text:quoted} ist zu lang für eine Karte. Kürzen Sie es, setzen Sie ein Leerzeichen hinein oder
  wählen Sie größere Karten.
pages.does_not_fit: >-
  {text:quoted} passt nicht auf seine Seite. Kürzen Sie die längsten Namen oder Wörter oder lassen
  Sie die Seite weg.
pages.runs_on: Ein Blatt braucht eine weitere Seite.
pages.not_drawn: >-
  Das PDF ließ sich nicht erstellen. Drücken Sie auf „Drucken“ und wählen Sie „Als PDF speichern“.
pages.no_font: >-
  Keine Schrift hier enthält {letter:quoted}{others}. Drücken Sie auf „Drucken“ oder verwenden Sie
  eine passende eigene Schrift.
pages.other_letters: " (weitere fehlende Zeichen: {count})"
pages.card_not_printed: "{text:quoted} lässt sich nicht drucken. {reason}"
pages.no_pango: >-
  Dieser Computer kann selbst kein PDF erstellen. Drücken Sie auf „Drucken“ und wählen Sie „Als PDF
  speichern“.
pages.no_browser_prints: >-
  Dieser Computer kann selbst kein PDF erstellen. Drücken Sie auf „Drucken“ und wählen Sie „Als PDF
  speichern“.

kits.too_large: >-
  Ein Kit darf höchstens {megabytes} MB groß sein. Verwenden Sie weniger oder kleinere Bilder.
kits.not_a_kit: Diese Datei ist kein Kit, das diese Seite gespeichert hat.
kits.from_a_later_version: >-
  Dieses Kit stammt aus einer neueren Version dieser Seite. Öffnen Sie es dort, wo es erstellt
  wurde.
kits.wrong_value: In diesem Kit ist {key:quoted} beschädigt. Speichern Sie das Kit noch einmal.
kits.bad_file_name: Eine Datei darf hier nicht {name:quoted} heißen. Benennen Sie sie um.
kits.several: Diese Datei enthält mehrere Kits. Öffnen Sie sie mit „Datei öffnen“.

files.too_large: Eine Datei darf höchstens {megabytes} MB groß sein.
files.text_too_large: Eine Textdatei darf höchstens {kilobytes} kB groß sein.
files.not_text: Dieser Text lässt sich nicht lesen. Speichern Sie ihn als UTF-8.
files.unknown_encoding: >-
  {name:quoted} ist nicht der Name einer Zeichenkodierung wie windows-1250 oder gbk.
files.other_encoding: >-
  Diese Datei ist nicht in {name:quoted} geschrieben. Speichern Sie sie als UTF-8 und fügen Sie sie
  neu hinzu.
files.no_folder: Die Liste nennt die Datei {name:quoted}. Fügen Sie auch diese hinzu.
files.text_too_long: "{text:quoted} ist zu lang. Kürzen Sie es auf {longest} Zeichen."
files.unprintable: "{text:quoted} enthält ein Zeichen, das sich nicht drucken lässt. Tippen Sie es neu."
files.not_yaml: >-
  Das ist kein gültiges YAML. Rücken Sie mit Leerzeichen statt Tabulatoren ein, schließen Sie jede
  Klammer und setzen Sie Text in "Anführungszeichen", wenn er einen Doppelpunkt enthält oder mit
  einem Sonderzeichen beginnt.
files.control_characters: Diese Datei enthält Zeichen, die kein Text sind.
files.second_document: Hier beginnt ein zweites Dokument. Entfernen Sie sein „---“.
files.alias: >-
  Verweise werden nicht gelesen. Schreiben Sie den Wert aus oder setzen Sie das * in
  "Anführungszeichen".
files.too_deep: Listen dürfen höchstens {most} Ebenen tief verschachtelt sein.
files.the_key: "{key:quoted}"
files.the_file: Die Datei
files.wrong_text: "{subject} kann nicht {text:quoted} sein. Schreiben Sie {expected}."
files.empty: "{subject} ist leer. Schreiben Sie {expected}."
files.wrong_list: "{subject} kann keine Liste sein. Schreiben Sie {expected}."
files.wrong_keys: "{subject} kann keine Schlüssel enthalten. Schreiben Sie {expected}."
files.list_too_long: Diese Liste darf höchstens {longest} Einträge haben.
files.missing_key: „{key}“ fehlt. Ergänzen Sie es und schreiben Sie {expected}.
files.misplaced_key: "{key:quoted} gehört unter „{parent}:“. Rücken Sie es dort ein."
files.repeated_key: "{key:quoted} steht schon in Zeile {line}. Behalten Sie nur eines von beiden."

expected.text: einen Text
expected.whole: eine ganze Zahl von {least} bis {most}
expected.one_of: "{words:quoted_or}"
expected.either: "{first} oder {second}"
expected.hand_sizes: "Kartenzahlen wie {{2: 7, 4: 5}}"
expected.span: einen Bereich von Kartenwerten wie „A-6“
expected.first_to: etwas wie „first_to_5“
expected.each_language: "einen Text pro Sprache wie {{en: cat, de: Katze}}"
expected.words: eine Liste wie [Katze, Hund]
expected.pictures: ein Bild oder eine Liste von Bildern
expected.set: "{{word: Katze, match: cat}}"
expected.question: eine Frage wie „Hast du …?“
expected.sets: eine Liste von Sets
expected.numbers: eine Liste wie [1, 2, 3]
expected.preset: den Namen eines fertigen Spiels
expected.standards: eine Liste wie [RF.K.3c]
expected.deck: „title:“ und dazu „words:“, „sets:“ oder „sum:“
expected.entry: einen Text (in "Anführungszeichen", wenn er mit {{ beginnt)
expected.forms: seine Formen
expected.sounds: eine Liste von Wortanfängen wie [a, e]
expected.sound_change: "{{word: a, becomes: an, before: [a, e]}}"
expected.tag: ein Sprachkürzel wie pl oder pt-BR
expected.names: eine Liste mit sechs bis acht Namen
expected.list: eine Liste
expected.terms: "darunter Begriffe wie „pond: See“"
expected.messages: darunter die Texte
expected.language: "„extends: de“ und die Begriffe und Texte, die sich ändern sollen"
expected.player: den Namen einer Person
expected.card: eine Karte wie 8S
expected.cards: eine Liste von Karten wie [8S, QD]
expected.want: das Gesuchte, etwa 8
expected.ask: "{{ask: Eli, for: 8}}"
expected.hands: "die Karten jeder Person, etwa „Nora: [8S, QD]“"
expected.asks: "eine Liste wie „- {{ask: Eli, for: 8}}“"
expected.scenario: „hands:“ und „asks:“
expected.switches: "darunter Regeln wie „book: pair“"
expected.players: "{{min: 2, max: 4}}"
expected.sentence: einen Satz
expected.sentences: eine Liste von Sätzen
expected.base: den Namen eines fertigen Spiels, etwa „pairs“
expected.variant: "„name:“ und „rules:“, darunter eingerückt Regeln wie „book: pair“"

languages.not_a_tag: Schreiben Sie ein Sprachkürzel wie pl oder pt-BR.
languages.too_few_names: Nennen Sie {count} verschiedene Namen, einen für jeden Platz.
languages.too_few_letters: Nennen Sie vier Buchstaben mit Leerzeichen dazwischen.
languages.repeated_placeholder: Verwenden Sie einen Platzhalter höchstens {most}-mal.
languages.lone_brace: "Eine Klammer {{ oder }} steht allein. Schreiben Sie Platzhalter so: {{name}}."
languages.no_text_form: >-
  Formen brauchen einen „text“. Wenn das ein Satz ist, setzen Sie ihn in "Anführungszeichen".
languages.no_other_case: Eine Auswahl braucht ein „other“ für den Fall, dass sonst nichts passt.
languages.in_placeholder: "In {placeholder:quoted}: {problem}"
languages.lacks_entries: >-
  Einträge, die in {file} fehlen ({count}) und in der Ausgangssprache ({language}) bleiben:
  {keys:list}
languages.retired: >-
  {file}: Diese Sätze gibt es auf den Seiten nicht mehr, sie werden weggelassen: {keys:list}.
languages.lacks_forms: "{file}: Bei „{term}“ fehlen die Formen {forms:list}."

scenarios.no_asks: Das Beispiel enthält keine Fragen. Ergänzen Sie welche unter „asks:“.
scenarios.card_used_up: Die Karte {code} ist aufgebraucht. Nennen Sie sie seltener.
scenarios.wrong_hands: >-
  Diese Regeln brauchen Karten für {fewest} bis {most} Personen, nicht für {hands}.
scenarios.stray_cards: >-
  Ohne die übrigen Karten wird aus {codes:list} nie ein Set. Nennen Sie ganze Sets oder schreiben
  Sie „other_cards: pond“.
scenarios.no_cards: Es ist keine Karte im Spiel. Geben Sie den Personen welche auf die Hand.
scenarios.no_pond: >-
  Diese Regeln verteilen alle Karten, es gibt also keinen Teich. Verteilen Sie alle auf die Hände,
  oder nennen Sie dort ganze Sets und schreiben Sie „other_cards: gone“.
scenarios.not_a_card: >-
  {text:quoted} ist keine Karte. Schreiben Sie Wert und Farbe (S, H, D, C), etwa 10H.
scenarios.not_a_rank: "{text:quoted} ist kein Kartenwert. Schreiben Sie einen von diesen: {ranks:list}."
scenarios.game_over: Das Spiel ist vor dieser Frage schon aus. Löschen Sie sie und alle danach.
scenarios.asked_self: >-
  Hier ist {player} selbst dran, also kann {player} nicht gefragt werden. Fragen Sie {targets:or}.
scenarios.asked_empty_hand: >-
  {target} hat hier keine Karten und kann nicht gefragt werden. Fragen Sie {targets:or}.
scenarios.wrong_player: "{player} darf {target} hier nicht fragen. Fragen Sie {targets:or}."
scenarios.not_begun: >-
  {player} hat keine Karte aus diesem Set und darf deshalb nicht nach {want} fragen. Fragen Sie nach
  {wants:or}.{laid}
scenarios.already_held: "{player} hat {want} schon. Fragen Sie nach {wants:or}."
scenarios.already_laid: "{want} ist schon abgelegt. Fragen Sie nach {wants:or}."
scenarios.laid: " ({player} hat {codes:list} schon abgelegt.)"
