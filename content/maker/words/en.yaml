# The maker's own words. The names of sheets, games and kinds of match are in languages/, and the
# English of the house rules in game/switches.py. Under `said` are those that the scripts use, where
# "a|b" is a singular and its plural.
title: Make a Go Fish kit
too_old: This page needs JavaScript, and Chrome or Edge 112, Firefox 121 or Safari 16.4 at the oldest. Update this browser, or try another.
private: Your lists and photos stay on this computer. Before you leave a shared one, remove them under “My kits”.
use_print: To print your pages, go back and press the Print button on the page.
next: "Next: {step}"
age: "Age {age}+"
level: "Ages {youngest} to {oldest}"
last_level: "Ages {youngest} and up"
any_sum: Any other sum
any_tables: Times tables that you pick
usual_game: The usual game
as_in_the_game: As in the game
choose_a_picture: Choose a picture
kits_heading: My kits
excerpt: The rows in question, with their columns numbered
steps: {cards: Cards, game: Game, pages: Pages, paper: Paper}
sources: {playing: Playing cards, ready: A ready deck, own: My own cards}

more:
  games: More games
  rules: House rules
  words: My own notes and question
  sheets: More pages
  cards: Card size, backs and font
  class: Groups, players and examples
  drawings: A clock, coins, dice…
  removed: Removed kits

buttons:
  my_kits: My kits
  new: New
  open: Open a file
  save: Save a copy
  save_all: Save all my kits
  remove_all: Remove all my kits
  site: Ready-made games
  paste: Paste a list
  use_list: Use this list
  choose: Add a file or photos
  find: Find pictures
  undo: ↶ Undo
  redo: Redo
  add_column: + Add a column
  copy_deck: Copy this deck to change it
  own_photo: My own photo
  no_picture: No picture
  no_house_rules: Play without them
  close: Close
  retry: Try again
  board: Show on the board
  html: Download HTML
  pdf: Download PDF
  print: Print

fields:
  language: Language of this page
  sum: Two cards make
  tables: Tables
  up_to_twelve: Up to × 12
  match_by: What makes a match
  match_text: What makes a match, in your own words
  faces: Word and picture
  copies: How many of each card
  search: Search by word
  drawing: Kind of drawing
  subject: What it shows
  title: Title on the pages
  notes: Your own rules
  notes_of_cards: Rules that came with these cards
  question: How to ask
  "yes": How to say yes
  "no": How to say no
  level: Age of the children
  children: Children in the class
  groups: Groups, if you set them yourself
  difficulty: Three practice pages
  card_size: Card size
  backs: Card backs
  gap: Room between cards, in mm
  font: Use my own font…
  players: Players
  names: Players’ names
  seed: Version
  scenario: Use my own example…
  lang: Language of the pages
  speak: Players speak
  paper: Paper
  ink: Ink

hints:
  playing: Play with ordinary playing cards, so there is nothing to cut out. For words, sums or pictures, choose a ready deck or your own cards.
  table: Cards in one row match. If no row has a match, each card is printed twice. You can drop a spreadsheet or photos here.
  list: One word on each line, or a word, a dash and its match. Rows copied from a spreadsheet work too.
  preview: Your pages will appear here.
  usual_game: Ask, go fish, and play until every card is down.
  variants: Your own rules, from a file.
  changing: "Your house rules still change this game:"
  notes: One on each line. They are printed on the rules, as yours.
  question: Type three dots where the word goes.
  gap: About 6 leaves an edge to seal when you laminate.
  difficulty: Easier, usual and harder. Only small dots tell them apart.
  names: With commas between them.
  seed: Another number gives other examples and questions.
  printing: In the print dialog, pick the same paper, and leave the scale and margins as they are. For a PDF, choose “Save as PDF” there.
  kits: >-
    Only this browser keeps these, and only at this address. “Save all my kits” gives one file for a
    backup, another computer or a new address. Open that file there.
  not_promised: It may clear unused kits, so save a copy.

examples:
  list: "luna - moon\nsol - sun\nmar - sea\nrío - river"
  match_text: two words and their short form
  question: Do you like …?
  "yes": Yes, I do.
  "no": No, I don’t.

roles:
  word: Word
  match: Match
  picture: Picture
  family: Family
  ask: Asked for as
  caption: Small line under the word
  skip: Not printed

drawings:
  clock: Clock
  us-coins: US coins
  euro-coins: Euro coins
  uk-coins: UK coins
  dice: Dice
  tally: Tally marks
  base-ten: Base-ten blocks
  array: Rows of counters
  ten-frame: Ten-frame
  fraction: Fraction of a circle
  fraction-bar: Fraction of a bar
  hundred-grid: Hundred grid
  shape: Shape

choices:
  paper: {letter: Letter, a4: A4}
  ink: {color: Color, low: "Black lines, to photocopy"}
  card_size: {poker: Like playing cards, large: Large, mini: "Mini, to send home"}
  backs:
    none: None
    long-edge: Both sides, flipped on the long edge
    short-edge: Both sides, flipped on the short edge
    separate: Fronts first, then backs, for one-sided printers
  faces: {together: On one card, apart: On two cards that match, pictures: Pictures only}
  match_by: {"": Automatic}
  copies: {"": As usual}
  level: {"": As suits the cards}
  players: {"": Any number}
  speak: {"": The same language}

said:
  title: Go Fish
  starting: Getting ready. You can start choosing.
  working: Making your pages…
  reading: Reading…
  slow: This is taking long. Check that you are online, or load the page again.
  making_pdf: Making your PDF…
  pages: "{count} page|{count} pages"
  see_the_note: "{pages}, with a note: press here to read it."
  preview: Your pages, as they will print
  cards: "{count} cards"
  to_fix: "{count} to fix"
  house_rules: "{count} house rule|{count} house rules"
  set: "{count} chosen"
  as_in_the_game: "{answer} (as in the game)"
  usual: "{answer} (usual)"
  worked_out: "{answer} (auto)"
  in_row: "Row {number}: {text}"
  not_a_number: Type a number from {least} to {most}, with no decimal point.
  clipped: “{text}” does not fit on the page “{sheet}”. Shorten the longest names or words, or leave that page out.
  runs_on: “{sheet}” runs on to another page.
  print_dialog: >-
    This browser does not set up the paper by itself. In the print dialog, choose {paper} paper and 100%, switch
    off headers and footers, and switch on backgrounds. If a page spills over, lower the scale until it fits.

  cell: "{role}, row {number}"
  column_role: What column {number} is
  column_language: Language of column {number}
  language: Language
  remove_column: Remove this column
  move_under: "More words: move them under"
  move_row: Row {number}. Drag it, or press the up or down arrow, to move it
  remove_row: Remove row {number}
  table_full: That is too much for the table. Take only the rows for one lesson.
  has_cards: Your table has cards already.
  add: Add the new ones under them
  in_their_place: Put the new ones in their place, from this cell on
  beside_pictures: Put the new ones in their place, beside the same pictures
  without_pictures: Put the new ones in their place, and take the old pictures away
  in_a_new_kit: Start a new kit with the new ones, and keep this one
  no_pictures: No picture was found. Try a simpler word, or use your own photo.
  in_use: “{name}” is now part of this kit.
  too_large: “{name}” is too large. Save just the list in a new file, or use smaller pictures.
  not_a_photo: >-
    This browser cannot open the picture “{name}”. Save it as a JPEG: on a Mac, open it in Preview and
    choose Export; on Windows, open it in Photos and choose Save as.
  unreadable: “{name}” could not be opened. If it is a folder, open it and choose the files inside.

  kit_name: Name of this kit
  new_kit: New kit
  welcome_back: Welcome back. Where would you like to start?
  go_on: Go on with my last kit, “{name}”
  start_anew: Start a new kit, and keep that one
  earlier_work: My earlier work
  earlier_work_open: Your earlier work is now this kit. You will find it again under “My kits”.
  earlier_work_listed: Your earlier work is now the kit “{name}”, under “My kits”.
  my_kits: My kits ({count})
  copy_of: "{name} (copy)"
  copy: Copy
  rename: Rename
  remove: Remove
  bring_back: Bring back
  remove_them: >-
    Remove every kit from this browser for good, with those under “Removed kits”? That cannot be
    undone.
  kept: Kept in this browser
  other_language: This kit’s pages keep their language. You can change it in step 4.
  set_aside: >-
    Your own cards are still in this kit, under “{choice}”, with any question and answers that go
    with them.
  question_stays: Your own question “{text}” is used with these cards too. You can change it in step 2.
  opened: “{name}” is open as another kit. Those that you had are under “My kits”.
  back_in: You are back in the kit “{name}”.
  is_a_copy: This is the copy. The original stays as it was.
  saved_as: “{name}” is among your downloads. To change this kit and keep the original, copy it under “My kits”.
  all_kits: All my kits
  all_saved_as: “{name}” is among your downloads. To get these kits back, open it here with “Open a file”.
  restored: "{count} kit was added to “My kits”.|{count} kits were added to “My kits”."
  already_here: "{count} kit of this file is here already.|{count} kits of this file are here already."
  not_restored: The kit “{name}” could not be added. {text}
  not_all_kits: >-
    “{name}” is damaged, or a later version of this page saved it. Save your kits again where they
    were made.
  kept_as: Kept in this browser as “{name}”
  not_kept: Not kept. Save a copy.
  cannot_keep: This browser cannot keep your work. Press “Save a copy” before you close this page.
  leave_it: This browser could not keep this kit. If you have not saved a copy, it will be lost.
  leave: Leave it anyway
  in_another_tab: Another tab has that kit too, so your changes are kept as a kit of their own, “{name}”.

  not_loaded: A part of this page did not load. Check that you are online and try again, or load the page again.
  server_stopped: The program on this computer has stopped. Start it again with “gofish-print serve”, and try again.
  no_answer: That did not work. Try again, or save a copy and load this page again.
  print_series: Print all {count} lists with these choices
  series_made: >-
    Each of the {count} lists is now a kit. This is the first, and the others are under “My kits”.
  making_list: Making list {number} of {count}…
  in_list: “{name}” cannot be printed yet. {text}
