# The static site's own words, in each built-in language. All but the English are model-written.
en:
  title: Go Fish rules and cards to print
  intro: Each game has its rules on one page, with pictures and an example that really was played.
  variants: Ways to play
  decks: Decks for the classroom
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
  cards: The cards
  embed: Put it on your site
  embed_hint: Paste this where your page takes HTML.
  copy_code: Copy the code
  copied: Copied.
  credits: Set in Lexend (SIL Open Font License). Emoji by OpenMoji (CC BY-SA 4.0).

es:
  title: Reglas y cartas del juego de la pesca para imprimir
  intro: Las reglas de cada juego caben en una página, con dibujos y un ejemplo de una partida de verdad.
  variants: Formas de jugar
  decks: Barajas para el aula
  languages: Idioma
  compare: Comparar los juegos
  game: Juego
  who: Para quién
  facts: Jugadores, edad y duración
  changes: Qué cambia
  maker: Crea el tuyo (en inglés)
  maker_hint: Imprime cartas con tus palabras o tus fotos, y con tus reglas. No hay que instalar nada.
  change_it: Adáptalo a tu clase (en inglés)
  download: Para imprimir
  paper: {letter: "{sheet}: PDF, tamaño carta", a4: "{sheet}: PDF, tamaño A4"}
  cards: Las cartas
  embed: Ponlo en tu web
  embed_hint: Pega este código donde tu página admita HTML.
  copy_code: Copiar el código
  copied: Copiado.
  credits: Tipografía Lexend (SIL Open Font License). Emojis de OpenMoji (CC BY-SA 4.0).

fr:
  title: Le jeu de la pêche, règles et cartes à imprimer
  intro: Les règles de chaque jeu tiennent sur une page, avec des images et un exemple tiré d’une vraie partie.
  variants: Façons de jouer
  decks: Des cartes pour la classe
  languages: Langue
  compare: Comparer les jeux
  game: Jeu
  who: Pour qui
  facts: Joueurs, âge et durée
  changes: Ce qui change
  maker: Créer votre jeu (en anglais)
  maker_hint: Imprimez des cartes avec vos mots ou vos photos, et avec vos règles. Il n’y a rien à installer.
  change_it: L’adapter à votre classe (en anglais)
  download: À imprimer
  paper: {letter: "{sheet} : PDF, format Lettre", a4: "{sheet} : PDF, format A4"}
  cards: Les cartes
  embed: Sur votre site
  embed_hint: Collez ce code là où votre page accepte du HTML.
  copy_code: Copier le code
  copied: Code copié.
  credits: Police Lexend (SIL Open Font License). Émojis d’OpenMoji (CC BY-SA 4.0).

de:
  title: Geh fischen, Regeln und Karten zum Ausdrucken
  intro: Die Regeln jedes Spiels passen auf eine Seite, mit Bildern und einem Beispiel aus einer echten Partie.
  variants: Spielarten
  decks: Karten für den Unterricht
  languages: Sprache
  compare: Spiele vergleichen
  game: Spiel
  who: Für wen
  facts: Kinder, Alter und Dauer
  changes: Was anders ist
  maker: Selbst gestalten (auf Englisch)
  maker_hint: Drucken Sie Karten mit eigenen Wörtern oder Fotos und mit eigenen Regeln. Sie müssen nichts installieren.
  change_it: Für die eigene Klasse anpassen (auf Englisch)
  download: Zum Ausdrucken
  paper: {letter: "{sheet}: PDF, US-Letter", a4: "{sheet}: PDF, DIN A4"}
  cards: Die Karten
  embed: Für Ihre Website
  embed_hint: Fügen Sie diesen Code dort ein, wo Ihre Seite HTML erlaubt.
  copy_code: Code kopieren
  copied: Kopiert.
  credits: Schrift Lexend (SIL Open Font License). Emojis von OpenMoji (CC BY-SA 4.0).
