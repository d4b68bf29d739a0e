# The words of the site and the form. The sheets' words are in languages/.
brand: Go Fish
footer: Set in Lexend (SIL Open Font License). Emoji by OpenMoji (CC BY-SA 4.0).

site:
  title: Go Fish rules and cards to print
  intro: >-
    Each game has its rules on one page, with a flowchart and an example that really was played.
    Pick one to read it, print it or put it on your own site.
  variants: Ways to play
  decks: Decks for the classroom
  compare: Compare the rules
  compare_intro: Bold, shaded answers differ from classic. A dash marks a rule that never comes up.
  time: How long is a game?
  download: Print it
  embed: Put it on your site
  embed_hint: Paste this where your page takes HTML.
  copy_code: Copy the code
  copied: Copied.

form:
  title: Make a Go Fish kit
  rules: Choose the rules
  house_rules: Set house rules
  unchanged: As in the game above
  cards: Choose the cards
  standard: 52 playing cards
  more_cards: More about cards
  sheets: Choose what to print
  more_sheets: Worksheets and players
  printing: Language and paper
  usual: The usual
  preview: Preview
  pdf: Download PDF
  variant: Save my rules
  remove: Remove this file
  working: Making your PDF…
  list_name: Our words
  rules_name: House rules
  too_large: That is too large. A file may hold 2 MB, and a pasted list 500 kB.
  offline: The program that serves this page did not answer. What you typed is still here.

fields:
  variant: Game
  title: A name for your rules
  deck: Deck
  words: Or paste your own list
  upload: Or use a spreadsheet
  sum: Or numbers that add up to
  header: Does your list start with headings?
  separator: Mark between cards
  columns: What each column is
  encoding: Encoding of the file
  tab: Tab of the workbook
  copies: Cards of each word
  card_size: Card size
  backs: Card backs
  groups: Sets for the class
  level: Worksheet level
  players: Players
  names: Players’ names
  seed: Version number
  lang: Language
  paper: Paper
  ink: Ink

hints:
  words: One word a line, or a word and its match with a dash between. It replaces the deck above.
  upload: An .xlsx, .csv or .txt file. It replaces a pasted list.
  names: With commas between them.
  seed: Another number gives other examples and questions.

choices:
  paper: {letter: Letter, a4: A4}
  ink: {color: Colour, low: "Black lines, for the photocopier"}
  card_size: {poker: Like playing cards, large: Large}
  backs:
    none: None
    long-edge: Printer flips on the long edge
    short-edge: Printer flips on the short edge
  header: {"": Work it out, "yes": "Yes", "no": "No, every row is cards"}
  level:
    1: Matching and counting
    2: Following the rules
    3: Spotting and reasoning
    4: Chances as fractions

# The form's own words for the errors and notices that name a command-line option.
errors:
  lists.one_worksheet: >-
    Only the worksheet {name:quoted} was read. For {others:quoted_or}, name it under “More about
    cards”.
  lists.no_worksheets: Only an .xlsx workbook has tabs. Leave “Tab of the workbook” empty.
  pages.too_long_for_a_card: >-
    {text:quoted} is too long to read on a card. Shorten it, put a space in it, or choose large
    cards.
  rules.deal_shrunk: "{file} deals more cards than this small deck can spare, so the sheets deal fewer."
  pages.no_font: No font has {letter:quoted} (U+{code_point:04X}). Install one that does.
  options.copies_need_a_deck: This is for a list of words. Paste one, or leave this empty.
  options.out_of_range: This must be from {least} to {most:,}, not {value}.
