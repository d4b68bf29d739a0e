# Model-written. The keys are those of en.yaml, and `rules` words game/switches.py.
title: Ein eigenes „Geh fischen“ gestalten
too_old: Diese Seite braucht JavaScript und mindestens Chrome oder Edge 112, Firefox 121 oder Safari 16.4. Aktualisieren Sie diesen Browser oder nehmen Sie einen anderen.
private: Ihre Listen und Fotos bleiben auf diesem Computer. Wenn andere ihn auch nutzen, löschen Sie sie am Ende unter „Meine Kits“.
use_print: Um Ihre Seiten zu drucken, gehen Sie zurück und drücken Sie auf der Seite auf „Drucken“.
next: "Weiter: {step}"
age: "Ab {age} Jahren"
level: "{youngest} bis {oldest} Jahre"
last_level: "Ab {youngest} Jahren"
any_sum: Eine andere Summe
any_tables: Einmaleins-Reihen nach Wahl
usual_game: Das übliche Spiel
as_in_the_game: Wie im Spiel
choose_a_picture: Bild auswählen
kits_heading: Meine Kits
excerpt: Die fraglichen Zeilen mit nummerierten Spalten
steps: {cards: Karten, game: Spiel, pages: Seiten, paper: Papier}
sources: {playing: Spielkarten, ready: Fertige Karten, own: Eigene Karten}

more:
  games: Weitere Spiele
  rules: Hausregeln
  words: Eigene Hinweise und eigene Frage
  sheets: Weitere Seiten
  cards: Größe, Rückseite und Schrift der Karten
  class: Gruppen, Mitspielende und Beispiele
  drawings: Uhr, Münzen, Würfel…
  removed: Gelöschte Kits

buttons:
  my_kits: Meine Kits
  new: Neu
  open: Datei öffnen
  save: Kopie speichern
  save_all: Alle meine Kits speichern
  remove_all: Alle meine Kits löschen
  site: Fertige Spiele
  paste: Liste einfügen
  use_list: Diese Liste verwenden
  choose: Datei oder Fotos wählen
  find: Bilder finden
  undo: ↶ Rückgängig
  redo: Wiederholen
  add_column: + Neue Spalte
  copy_deck: Diese Karten kopieren und ändern
  own_photo: Eigenes Foto
  no_picture: Kein Bild
  no_house_rules: Ohne sie spielen
  close: Schließen
  retry: Erneut versuchen
  board: An der Tafel zeigen
  html: HTML-Download
  pdf: PDF-Download
  print: Drucken

fields:
  language: Sprache dieser Seite
  sum: Zwei Karten ergeben
  tables: Reihen
  up_to_twelve: Bis mal 12
  match_by: Was zusammengehört
  match_text: Was zusammengehört, in Ihren Worten
  faces: Wort und Bild
  copies: Wie oft jede Karte vorkommt
  search: Nach einem Wort suchen
  drawing: Art der Zeichnung
  subject: Was sie zeigt
  title: Titel auf den Seiten
  notes: Ihre eigenen Regeln
  notes_of_cards: Regeln, die zu diesen Karten gehören
  question: So wird gefragt
  "yes": So sagt man Ja
  "no": So sagt man Nein
  level: Alter der Kinder
  children: Kinder in der Klasse
  groups: Gruppen, wenn Sie sie selbst festlegen
  difficulty: Drei Übungsblätter
  card_size: Kartengröße
  backs: Rückseiten
  gap: Abstand zwischen den Karten, in mm
  font: Eigene Schrift verwenden…
  players: Mitspielende
  names: Namen der Mitspielenden
  seed: Version
  scenario: Eigenes Beispiel verwenden…
  lang: Sprache der Seiten
  speak: Sprache beim Spielen
  paper: Papier
  ink: Druckart

hints:
  playing: Gespielt wird mit einem gewöhnlichen Kartenspiel, es gibt also nichts auszuschneiden. Für Wörter, Rechenaufgaben oder Bilder wählen Sie fertige oder eigene Karten.
  table: Karten einer Zeile gehören zusammen. Hat keine Zeile einen Partner, wird jede Karte zweimal gedruckt. Sie können eine Tabelle oder Fotos hierher ziehen.
  list: Ein Wort pro Zeile, oder ein Wort, ein Strich und sein Partner. Aus einer Tabelle kopierte Zeilen gehen auch.
  preview: Hier erscheinen Ihre Seiten.
  usual_game: Fragen, fischen und spielen, bis alle Karten abgelegt sind.
  variants: Ihre eigenen Regeln, aus einer Datei.
  changing: "Ihre Hausregeln ändern dieses Spiel weiterhin:"
  notes: Eine pro Zeile. Sie werden als Ihr Zusatz mit den Spielregeln gedruckt.
  question: Tippen Sie drei Punkte, wo das Wort hinkommt.
  gap: Etwa 6 lässt beim Laminieren einen Rand zum Versiegeln.
  difficulty: Leichter, mittel und schwerer. Nur kleine Punkte verraten die Stufe.
  names: Mit Kommas dazwischen.
  seed: Eine andere Zahl ergibt andere Beispiele und Fragen.
  printing: Wählen Sie im Druckfenster dasselbe Papier und lassen Sie Skalierung und Ränder, wie sie sind. Für ein PDF wählen Sie dort „Als PDF speichern“.
  kits: >-
    Nur dieser Browser bewahrt sie auf, und nur unter dieser Adresse. „Alle meine Kits speichern“
    liefert eine Datei zur Sicherung, für einen anderen Computer oder eine neue Adresse. Öffnen Sie
    die Datei dort.
  not_promised: Er kann ungenutzte Kits löschen. Speichern Sie eine Kopie.

examples:
  list: "Tag - Nacht\nheiß - kalt\ngroß - klein\nvoll - leer"
  match_text: ein Wort und seine Mehrzahl
  question: Magst du …?
  "yes": Ja, sehr.
  "no": Nein, leider nicht.

roles:
  word: Wort
  match: Partner
  picture: Bild
  family: Familie
  ask: Form in der Frage
  caption: Kleine Zeile unter dem Wort
  skip: Nicht drucken

drawings:
  clock: Uhr
  us-coins: US-Münzen
  euro-coins: Euro-Münzen
  uk-coins: Britische Münzen
  dice: Würfel
  tally: Strichliste
  base-ten: Zehnersystem-Material
  array: Punktefeld
  ten-frame: Zehnerfeld
  fraction: Bruchteil eines Kreises
  fraction-bar: Bruchteil eines Streifens
  hundred-grid: Hunderterfeld
  shape: Form

choices:
  paper: {letter: US-Letter, a4: A4}
  ink: {color: Farbig, low: "Schwarze Linien, zum Kopieren"}
  card_size: {poker: Wie Spielkarten, large: Groß, mini: "Mini, für zu Hause"}
  backs:
    none: Keine
    long-edge: Beidseitig, über die lange Kante gewendet
    short-edge: Beidseitig, über die kurze Kante gewendet
    separate: Erst Vorderseiten, dann Rückseiten, für einseitige Drucker
  faces: {together: Auf einer Karte, apart: Auf zwei passenden Karten, pictures: Nur die Bilder}
  match_by: {"": Automatisch}
  copies: {"": Wie üblich}
  level: {"": Passend zu den Karten}
  players: {"": Beliebig viele}
  speak: {"": Dieselbe Sprache}

rules:
  deal:
    question: Wie viele Karten werden verteilt?
    "{2: 7, 4: 5}": Je 7, ab vier Personen je 5
    "{2: 7, 3: 5}": Je 7, ab drei Personen je 5
    "7": Je 7
    "5": Je 5
    "4": Je 4
    "3": Je 3
    all: Alle Karten, es gibt also keinen Teich
  first_player: {question: "Wer beginnt?", youngest: Wer am jüngsten ist, dealers_left: "Wer links von der Person sitzt, die austeilt"}
  book:
    question: Was wird gesammelt?
    set: Ganze Sets, etwa vier Neunen
    pair: Paare, etwa zwei Neunen
    color_pair: Rote oder schwarze Paare, etwa die beiden roten Neunen
  ranks: {question: "Welche Spielkarten werden benutzt?", A-K: Alle, A-9: Ass bis 9, A-6: Ass bis 6, 2-9: 2 bis 9}
  jokers: {question: "Wird mit Jokern gespielt?", "false": Nein, "true": "Ja, als weiteres Paar"}
  hands: {question: "Wer sieht die Handkarten?", secret: Nur man selbst, open: "Alle: Sie liegen offen"}
  ask_whom: {question: "Wen darf man fragen?", anyone: Eine beliebige Person, left: Nur die Person links}
  ask_for: {question: "Wonach fragt man?", rank: "Nach irgendeiner Karte einer Art, etwa einer 9", card: "Nach einer bestimmten Karte, etwa der Herz-9"}
  hand_over: {question: "Wie viele passende Karten werden abgegeben?", all: Alle, one: Nur eine}
  go_again: {question: "Darf man nach einem Fang noch einmal fragen?", "true": "Ja, man fragt noch einmal", "false": "Nein, der Zug endet"}
  lucky_fish:
    question: Darf noch einmal fragen, wer die gesuchte Karte zieht?
    "true": Ja, man zeigt sie und fragt noch einmal
    "false": Nein, der Zug endet
  next_player: {question: "Wer ist nach „Geh fischen!“ dran?", left: Die Person links, asked: Die gefragte Person}
  refill:
    question: Wann zieht man Karten nach?
    "1": Wer keine mehr hat, zieht eine
    "3": Wer keine mehr hat, zieht drei
    "5": Wer keine mehr hat, zieht fünf
    deal: Wer keine mehr hat, zieht so viele wie am Anfang
    top_up: Vor jeder Frage, bis es so viele sind wie am Anfang
  ending:
    question: Wann endet das Spiel?
    all_books: Wenn alle Karten abgelegt sind
    hand_or_pond_empty: Wenn eine Hand oder der Teich leer ist
    first_out: Wenn jemand die letzten Handkarten ablegt
    first_to_3: Wenn jemand 3 Sets oder Paare hat
    first_to_5: Wenn jemand 5 Sets oder Paare hat

said:
  title: Geh fischen
  starting: Gleich geht es los. Sie können schon auswählen.
  working: Ihre Seiten werden erstellt…
  reading: Wird gelesen…
  slow: Das dauert lange. Prüfen Sie die Verbindung oder laden Sie die Seite neu.
  making_pdf: Ihr PDF wird erstellt…
  pages: "{count} Seite|{count} Seiten"
  see_the_note: "{pages}, mit einem Hinweis: Zum Lesen hier drücken."
  preview: Ihre Seiten, so wie sie gedruckt werden
  cards: "{count} Karten"
  to_fix: "{count} Fehler"
  house_rules: "{count} Hausregel|{count} Hausregeln"
  set: "{count} gewählt"
  as_in_the_game: "{answer} (wie im Spiel)"
  usual: "{answer} (üblich)"
  worked_out: "{answer} (autom.)"
  in_row: "Zeile {number}: {text}"
  not_a_number: Geben Sie eine Zahl von {least} bis {most} ein, ohne Komma.
  clipped: „{text}“ passt nicht auf die Seite „{sheet}“. Kürzen Sie die längsten Namen oder Wörter, oder lassen Sie diese Seite weg.
  runs_on: „{sheet}“ braucht eine weitere Seite.
  print_dialog: >-
    Dieser Browser stellt das Papier nicht selbst ein. Wählen Sie im Druckfenster {paper} und 100 %, schalten Sie
    Kopf- und Fußzeilen aus und Hintergründe ein. Passt eine Seite nicht, verringern Sie die Skalierung.

  cell: "{role}, Zeile {number}"
  column_role: Inhalt von Spalte {number}
  column_language: Sprache von Spalte {number}
  language: Sprache
  remove_column: Diese Spalte löschen
  move_under: "Weitere Wörter: nach unten verschieben"
  move_row: Zeile {number}. Zum Verschieben ziehen oder Pfeil nach oben oder unten drücken
  remove_row: Zeile {number} löschen
  table_full: Das ist zu viel für die Tabelle. Nehmen Sie nur die Zeilen für eine Stunde.
  has_cards: Ihre Tabelle enthält schon Karten.
  add: Die neuen darunter anfügen
  in_their_place: Die neuen ab dieser Zelle an ihre Stelle setzen
  beside_pictures: Die neuen an ihre Stelle setzen, neben dieselben Bilder
  without_pictures: Die neuen an ihre Stelle setzen und die alten Bilder entfernen
  in_a_new_kit: Mit den neuen ein neues Kit beginnen und dieses behalten
  no_pictures: Kein Bild gefunden. Versuchen Sie ein einfacheres Wort oder nehmen Sie ein eigenes Foto.
  in_use: „{name}“ gehört jetzt zu diesem Kit.
  too_large: „{name}“ ist zu groß. Speichern Sie nur die Liste in einer neuen Datei oder nehmen Sie kleinere Bilder.
  not_a_photo: >-
    Dieser Browser kann das Bild „{name}“ nicht öffnen. Speichern Sie es als JPEG: auf dem Mac in der Vorschau mit
    „Exportieren“, unter Windows in der App Fotos mit „Speichern unter“.
  unreadable: „{name}“ ließ sich nicht öffnen. Wenn es ein Ordner ist, öffnen Sie ihn und wählen Sie die Dateien darin.

  kit_name: Name dieses Kits
  new_kit: Neues Kit
  welcome_back: Willkommen zurück. Womit möchten Sie beginnen?
  go_on: Mit meinem letzten Kit „{name}“ weitermachen
  start_anew: Ein neues Kit beginnen und das alte behalten
  earlier_work: Meine frühere Arbeit
  earlier_work_open: Ihre frühere Arbeit ist jetzt dieses Kit. Sie finden es unter „Meine Kits“ wieder.
  earlier_work_listed: Ihre frühere Arbeit ist jetzt das Kit „{name}“ unter „Meine Kits“.
  my_kits: Meine Kits ({count})
  copy_of: "{name} (Kopie)"
  copy: Kopieren
  rename: Umbenennen
  remove: Löschen
  bring_back: Zurückholen
  remove_them: >-
    Alle Kits endgültig aus diesem Browser löschen, auch die unter „Gelöschte Kits“? Das lässt sich
    nicht rückgängig machen.
  kept: In diesem Browser gespeichert
  other_language: Die Seiten dieses Kits behalten ihre Sprache. Sie können sie in Schritt 4 ändern.
  set_aside: >-
    Ihre Karten sind noch in diesem Kit, unter „{choice}“, samt ihrer Frage und ihren Antworten,
    falls sie welche haben.
  question_stays: Ihre Frage „{text}“ gilt auch für diese Karten. Sie können sie in Schritt 2 ändern.
  opened: „{name}“ ist als weiteres Kit geöffnet. Die bisherigen finden Sie unter „Meine Kits“.
  back_in: Sie sind wieder im Kit „{name}“.
  is_a_copy: Dies ist die Kopie. Das Original bleibt, wie es war.
  saved_as: „{name}“ liegt in Ihren Downloads. Um dieses Kit zu ändern und das Original zu behalten, kopieren Sie es unter „Meine Kits“.
  all_kits: Alle meine Kits
  all_saved_as: >-
    „{name}“ liegt in Ihren Downloads. Um diese Kits zurückzubekommen, öffnen Sie die Datei hier mit
    „Datei öffnen“.
  restored: >-
    {count} Kit wurde zu „Meine Kits“ hinzugefügt.|{count} Kits wurden zu „Meine Kits“ hinzugefügt.
  already_here: >-
    {count} Kit aus dieser Datei ist schon hier.|{count} Kits aus dieser Datei sind schon hier.
  not_restored: Das Kit „{name}“ ließ sich nicht hinzufügen. {text}
  not_all_kits: >-
    „{name}“ ist beschädigt oder stammt aus einer neueren Version dieser Seite. Speichern Sie Ihre
    Kits dort noch einmal, wo sie erstellt wurden.
  kept_as: Im Browser gespeichert als „{name}“
  not_kept: Nicht gespeichert. Speichern Sie eine Kopie.
  cannot_keep: Dieser Browser kann Ihre Arbeit nicht aufbewahren. Drücken Sie auf „Kopie speichern“, bevor Sie diese Seite schließen.
  leave_it: Dieser Browser konnte dieses Kit nicht aufbewahren. Ohne gespeicherte Kopie geht es verloren.
  leave: Trotzdem verlassen
  in_another_tab: Dieses Kit ist auch in einem anderen Tab geöffnet. Ihre Änderungen stehen deshalb in einem eigenen Kit, „{name}“.

  not_loaded: Ein Teil dieser Seite wurde nicht geladen. Prüfen Sie die Verbindung und versuchen Sie es erneut, oder laden Sie die Seite neu.
  server_stopped: Das Programm auf diesem Computer läuft nicht mehr. Starten Sie es mit „gofish-print serve“ und versuchen Sie es erneut.
  no_answer: Das hat nicht geklappt. Versuchen Sie es erneut, oder speichern Sie eine Kopie und laden Sie diese Seite neu.
  print_series: Alle {count} Listen mit diesen Einstellungen drucken
  series_made: >-
    Jede der {count} Listen ist jetzt ein eigenes Kit. Dies ist das erste, die anderen stehen unter
    „Meine Kits“.
  making_list: Liste {number} von {count} wird erstellt …
  in_list: „{name}“ lässt sich noch nicht drucken. {text}
