# The static site's own words, in each built-in language. All but the English are model-written.
# Each subject of a ready deck is a key here, for its heading.
en:
  title: Go Fish rules and cards to print
  intro: Each game has its rules on one page, with pictures and an example that really was played.
  variants: Ways to play
  reading: Decks for reading
  language: Decks for vocabulary
  maths: Decks for math
  speech: Decks for speech practice
  on_the_cards: "On the cards: {cards}…"
  languages: Language
  compare: Compare the games
  game: Game
  who: Whom it suits
  facts: Players, age and time
  changes: What is different
  maker: Make your own
  maker_hint: Print cards from your own words or photos, with your own rules. There is nothing to install.
  change_it: Change it in the maker
  download: Print it
  paper: {letter: "{sheet}: PDF, Letter paper", a4: "{sheet}: PDF, A4 paper"}
  show_slides: Show the slides
  cards: The cards
  embed: Put it on your site
  embed_hint: Paste this where your page takes HTML.
  copy_code: Copy the code
  copied: Copied.
  credits: Set in Lexend (SIL Open Font License). Emoji by OpenMoji (CC BY-SA 4.0).
  licences: Licenses
  lexend: The typeface of the pages and sheets.
  openmoji: The emoji on the cards. In low-ink and patterned prints they are altered.
  maker_licences: The programs that run the maker

es:
  title: Reglas y cartas del juego de la pesca para imprimir
  intro: Las reglas de cada juego caben en una página, con dibujos y un ejemplo de una partida de verdad.
  variants: Formas de jugar
  reading: Barajas de lectura
  language: Barajas de vocabulario
  maths: Barajas de matemáticas
  speech: Barajas de pronunciación
  on_the_cards: "En las cartas: {cards}…"
  languages: Idioma
  compare: Comparar los juegos
  game: Juego
  who: Para quién
  facts: Jugadores, edad y duración
  changes: Qué cambia
  maker: Crea el tuyo
  maker_hint: Imprime cartas con tus palabras o tus fotos, y con tus reglas. No hay que instalar nada.
  change_it: Adáptalo a tu clase
  download: Para imprimir
  paper: {letter: "{sheet}: PDF, tamaño carta", a4: "{sheet}: PDF, tamaño A4"}
  show_slides: Ver las diapositivas
  cards: Las cartas
  embed: Ponlo en tu web
  embed_hint: Pega este código donde tu página admita HTML.
  copy_code: Copiar el código
  copied: Copiado.
  credits: Tipografía Lexend (SIL Open Font License). Emojis de OpenMoji (CC BY-SA 4.0).
  licences: Licencias
  lexend: La tipografía de las páginas y las fichas.
  openmoji: Los emojis de las cartas. Están modificados cuando se imprimen con poca tinta o con tramas.
  maker_licences: Los programas de «Crea el tuyo» (en inglés)

fr:
  title: Le jeu de la pêche, règles et cartes à imprimer
  intro: Les règles de chaque jeu tiennent sur une page, avec des images et un exemple tiré d’une vraie partie.
  variants: Façons de jouer
  reading: Des cartes pour la lecture
  language: Des cartes pour le vocabulaire
  maths: Des cartes pour les maths
  speech: Des cartes pour l’articulation
  on_the_cards: "Sur les cartes : {cards}…"
  languages: Langue
  compare: Comparer les jeux
  game: Jeu
  who: Pour qui
  facts: Joueurs, âge et durée
  changes: Ce qui change
  maker: Créer votre jeu
  maker_hint: Imprimez des cartes avec vos mots ou vos photos, et avec vos règles. Il n’y a rien à installer.
  change_it: L’adapter à votre classe
  download: À imprimer
  paper: {letter: "{sheet} : PDF, format Lettre", a4: "{sheet} : PDF, format A4"}
  show_slides: Voir les diapositives
  cards: Les cartes
  embed: Sur votre site
  embed_hint: Collez ce code là où votre page accepte du HTML.
  copy_code: Copier le code
  copied: Code copié.
  credits: Police Lexend (SIL Open Font License). Émojis d’OpenMoji (CC BY-SA 4.0).
  licences: Licences
  lexend: La police des pages et des fiches.
  openmoji: Les émojis des cartes. Ils sont modifiés dans les impressions économes en encre ou à motifs.
  maker_licences: Les programmes de « Créer votre jeu » (en anglais)

de:
  title: Geh fischen, Regeln und Karten zum Ausdrucken
  intro: Die Regeln jedes Spiels passen auf eine Seite, mit Bildern und einem Beispiel aus einer echten Partie.
  variants: Spielarten
  reading: Karten zum Lesenlernen
  language: Karten für den Wortschatz
  maths: Karten für Mathe
  speech: Karten für die Aussprache
  on_the_cards: "Auf den Karten: {cards} …"
  languages: Sprache
  compare: Spiele vergleichen
  game: Spiel
  who: Für wen
  facts: Personen, Alter und Dauer
  changes: Was anders ist
  maker: Selbst gestalten
  maker_hint: Drucken Sie Karten mit eigenen Wörtern oder Fotos und mit eigenen Regeln. Sie müssen nichts installieren.
  change_it: Für die eigene Klasse anpassen
  download: Zum Ausdrucken
  paper: {letter: "{sheet}: PDF, US-Letter", a4: "{sheet}: PDF, DIN A4"}
  show_slides: Folien zeigen
  cards: Die Karten
  embed: Für Ihre Website
  embed_hint: Fügen Sie diesen Code dort ein, wo Ihre Seite HTML erlaubt.
  copy_code: Code kopieren
  copied: Kopiert.
  credits: Schrift Lexend (SIL Open Font License). Emojis von OpenMoji (CC BY-SA 4.0).
  licences: Lizenzen
  lexend: Die Schrift der Seiten und Blätter.
  openmoji: Die Emojis auf den Karten. Im tintensparenden oder gemusterten Druck sind sie verändert.
  maker_licences: Die Programme hinter „Selbst gestalten“ (auf Englisch)
