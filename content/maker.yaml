# The maker's own words. The sheets' words are in languages/, and the house rules' in game/switches.py.
title: Make a Go Fish kit
private: Your lists and photos stay on this computer, where this page remembers them until you start again.
credits: Set in Lexend (SIL Open Font License). Emoji by OpenMoji (CC BY-SA 4.0).
runs_on: It runs on Pyodide (Mozilla Public License 2.0).
needs_scripts: This page needs JavaScript. Switch it on, or try another browser.
see_pages: ": have a look"
use_print: To print your pages, go back and press the Print button on the page.

steps:
  cards: Choose the cards
  rules: Choose the game
  pages: Choose what to print
  paper: Language and paper

more:
  list: More about my list
  games: More games
  rules: House rules
  words: My own title, notes and question
  sheets: More pages
  cards: Class sets, card size and backs
  class: Level and players

buttons:
  open: Open
  save: Save
  start_again: Start again
  site: Ready-made games
  choose: Choose files
  afresh: Forget these answers
  print: Print
  html: Download HTML
  pdf: Download PDF

sources: {playing: Playing cards, ready: A ready deck, own: My own list}
own_cards: [luna, moon]
any_sum: Another sum
first_decks: [animals, families, shapes, letters, make-ten, make-ten-playing-cards, sum, addition, times, fractions,
  dolch-pre-primer-a, dolch-pre-primer-b, dolch-primer-a, dolch-primer-b, dolch-primer-c]
# What a typed list and a deck of photos are called, until they are given a title.
list_names:
  en: [Our words, Our pictures]
  es: [Nuestras palabras, Nuestras imágenes]
  fr: [Nos mots, Nos images]
  de: [Unsere Wörter, Unsere Bilder]

usual_game: The usual game
first_games: [pairs, top-up, first-to-five]
games:
  classic: Ask, go fish, and play until every card is down.
  pairs: Collect pairs, not fours. Easier for young children.
  top-up: Fill your hand before each ask. Often used for making ten.
  first-to-five: The first to five pairs wins. For a short lesson.
  first-game: Ace to 6, in pairs, with hands face up. From age 3.
  language-class: Ask your neighbor, once a turn, so that everyone speaks.
  color-pairs: Pair red with red and black with black.
  ask-by-suit: Ask for one exact card. It takes a good memory.
  no-lucky-fish: Drawing a card always ends your turn.
  redraw: An empty hand draws five cards.
  fresh-hand: An empty hand draws as many as were dealt.
  first-out: A race to lay down all your cards.
  bicycle: The usual game, but the player on the dealer’s left starts.
  pagat: Stop as soon as a hand or the pond is empty.
  authors: Deal every card, so there is no pond. For three or more.
  happy-families: Deal every card, and ask for one at a time.

first_sheets: [rules, cards, pack]
sheets:
  rules: Rules
  cards: Cards
  pack: A whole lesson
  practice: Practice
  practice-answers: Practice key
  sets: All the sets
  recording: Recording sheet
  phrases: What to say
  lesson: Lesson plan
  slides: Slides
  slide-notes: Notes for the slides
  picture-rules: Rules in pictures
  flowchart: Poster
  table-cards: Table cards
  examples: Examples
  guide: Guide
  worksheet: Worksheet
  answers: Worksheet key
  experiment: A chance experiment
  experiment-answers: Its key
  scores: Score sheet

fields:
  list: Type or paste your list
  sets: Your cards, as they were read
  columns: What each column is
  sum: Two cards make
  copies: Cards of each word
  header: Does the list start with headings?
  separator: Mark between the cards of a line
  encoding: Encoding of the file
  as_typed: Numbers, bullets and formatting in the list
  tab: Tab of the spreadsheet
  title: Title
  notes: Your own rules
  question: How to ask
  "yes": How to say yes
  "no": How to say no
  groups: Sets of cards for the class
  card_size: Card size
  backs: Card backs
  gap: Room between cards, in mm
  font: Use my own font…
  level: Level of the practice and the worksheet
  players: Players
  names: Players’ names
  seed: Version
  scenario: Use my own example…
  lang: Language
  speak: Players speak
  paper: Paper
  ink: Ink

hints:
  list: One word on each line, or a word, a dash and its match.
  drop: Or drop a spreadsheet or photos here.
  variants: Your own rules, from a file.
  copies: For a list of single words. Empty gives two.
  encoding: Only if its letters come out wrong.
  notes: One on each line. They are printed on the rules, as yours.
  question: Type three dots where the word goes.
  gap: About 6 leaves an edge to seal when you laminate.
  names: With commas between them.
  seed: Another number gives other examples and questions.

examples:
  list: "luna - moon\nsol - sun\nmar - sea\nrío - river"
  question: Do you like …?
  "yes": Yes, I do.
  "no": No, I don’t.

roles:
  word: A word
  match: Its match
  picture: A picture
  family: Its family
  ask: How it is said in a question
  caption: A small line under the word
  skip: Leave it out

choices:
  paper: {"": Usual for the language, letter: Letter, a4: A4}
  ink: {color: Color, low: "Black lines, to photocopy"}
  card_size: {poker: Like playing cards, large: Large, mini: "Mini, to send home"}
  backs:
    none: None
    long-edge: Both sides, flipped on the long edge
    short-edge: Both sides, flipped on the short edge
    separate: Fronts first, then backs, for one-sided printers
  header: {"": Work it out, "true": "Yes", "false": "No, every row is cards"}
  as_typed: {"": Leave them off the cards, "true": Print them as typed}
  level:
    1: "1: just starting to read"
    2: "2: reads a little"
    3: "3: reads and reasons"
    4: "4: older learners"
  players: {"": Any number}
  speak: {"": The same language}

# What the page's scripts say.
said:
  starting: Getting ready. You can start choosing.
  working: Making your pages…
  making_pdf: Making your PDF…
  one_page: 1 page
  pages: "{count} pages"
  see_the_note: "{pages}. See the note in the form."
  needs_mending: Not ready to print. See the note in the form.
  preview: Your pages, as they will print
  as_in_the_game: As in the game
  usual_answer: "{answer} (as in the game)"
  set: "{count} chosen"
  column: "{number}: {sample}"
  pictures: "Pictures: {count}"
  remove: Remove
  clear: Clear everything that you typed and chose?
  no_sheets: Tick at least one thing to print.
  not_a_number: Type a whole number.
  too_large: “{name}” is too large. Save just the list in a new file, or use smaller pictures.
  kit_too_large: Your files are too large together. Use fewer or smaller pictures.
  not_a_photo: >-
    This browser cannot open the picture “{name}”. Save it as a JPEG: on a Mac, open it in Preview and
    choose Export; on Windows, open it in Photos and choose Save as.
  unknown_kind: “{name}” cannot be used. Save a list as an Excel workbook or a CSV file, or copy it and paste it here.
  unreadable: That file could not be opened. If it is a folder, open it and choose the files inside.
  no_answer: The pages could not be made. Load this page again, and all that you typed will still be here.
  clipped: “{text}” does not fit on the page “{sheet}”. Shorten the longest names or words, or leave that page out.
  runs_on: “{sheet}” runs on to another page.
