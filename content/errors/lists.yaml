# What the parts of a list that are no cards were taken for. These follow decks.read_….
title: " Title: {text:quoted}."
header: " Headings: {texts:quoted_list}."
column_left_out: " Column {number} was left out. It starts with {texts:quoted_list}."
lines_left_out: " Left out as headings or notes: {texts:quoted_list}."
hidden_left_out: " Hidden rows and columns were left out."
not_asked: " This list can be read in more than one way, so check its cards."
pictures_left_out: " Pictures left out, as they go with no card: {count}."
one_worksheet: >-
  Only the worksheet {name:quoted} was read. For {others:quoted_or}, name it with --tab.

# Questions, and what each of their choices would give.
choose: "Run it again with one of these:"
name_columns: |-
  If none is right, name the columns yourself, from the left. Each is a word, match, picture,
  family, ask, caption or skip, and --separator gives the mark between them. For example:
    {setting}
choice: "{setting}  {label} {sample:quoted_and}"
which_encoding: >-
  This file does not say how its letters are written. Which spelling is right? If none is, save
  the list as UTF-8, or name its encoding with --encoding.
reads: reads
which_cards: Which cards should lines like this one make?
as_sets: "{count} sets of cards that go together, such as"
as_words: "{count} words or phrases, such as"
as_families: "{count} families, such as {family:quoted} with"
maybe_header: Is {texts:quoted_list} a heading, or is it to be printed on cards?{others}
and_others: " The same goes for {texts:quoted_and}."
heading_or_no_partner: >-
  {texts:quoted_list} has no partner. If it is a card, give it one. Or is it a heading?{others}
as_a_heading: "a heading, then {then}"
left_off: that line left out, and {then}
without_column: "without column {numbers:list}: {then}"
without_columns: "without columns {numbers:list}: {then}"
which_role: What is column {number}, with {texts:quoted_list}, for?
part_filled: >-
  The rows differ in size: only some have something in column {number}, such as
  {texts:quoted_list}. If those are cards, give every row as many. Or what should the rows make?
alternate_lines: Does this line go with the next, and so on down the list?
which_blocks: This list is in blocks. Which cards should the one that starts here make?
which_worksheet: Which worksheet holds the list?
holds: "{name:quoted}, which has"
no_deck_on: "No deck can be made from {names:quoted_or}. To see why, name one with --tab."
debris: "{text:quoted} has {debris}. Take that out of the list, unless you want it on the card."
cloze: a cloze gap from Anki, which would print as code
tex: a formula in TeX, which would print as code
picture_in_text: a picture among its words, which would print as code
tags: formatting, which would print as code
or_mend: "If none of those is right, correct this line. {problem}"

unknown_kind: Save the list as .txt, .md, .csv, .tsv, .xlsx or .yaml.
no_worksheets: Only an .xlsx workbook has worksheets. Leave out --tab.
empty: This list is empty. Write one word a line.
too_wide: A list may have {most} columns at most.
too_many_roles: "{roles} columns are named, and this list has only {has}."
no_word_column: One column must be “word”.
two_columns: Two columns are “{role}”. Keep one.
no_word: "{text:quoted} has no partner: the word is missing."
open_quote: The " before {text:quoted} is never closed. Close it, or remove it.
became_a_date: >-
  The spreadsheet turned this cell into a date ({shown:quoted}). Format the column as Text, and
  type it again.
error_cell: This cell shows the error {value:quoted}. Format it as Text, and type it again.

workbook_too_large: This workbook is too large. Save just the list in a new one.
not_a_workbook: This is not an .xlsx workbook that opens. Save it again, with no password.
in_cell: "{cell}: {problem}"
is_a_date: >-
  The spreadsheet turned this cell into a date, or shows it differently in each country. Format
  the column as Text, and type it again.
unsaved_formula: This formula has no saved result. Open the workbook, and save it again.
number_format: This number’s format cannot be copied. Format it as Text, and type it again.
cannot_raise: "{text:quoted} cannot be printed raised or lowered. Type it on the line."
picture_in_cell: >-
  This picture is inside its cell. Right-click it, choose “Place over Cells”, and save again.
two_pictures: Two pictures lie on the row of {word:quoted}. Move each onto the row of its word.
picture_without_word: A picture lies on this row, which has no word. Move it onto its word’s row.
several: This file has {count} lists, from {first:quoted} to {last:quoted}. Is each a game of its own?
as_a_game_each: "{count} games, one for each list, such as"
as_one_game: one game with all the lists, such as
only_one: >-
  Only one list was found, so there is one game. To part lists, put a heading such as “Week 1” above
  each.
too_many_lists: This file has {count} lists, and {most} can be made at once. Split it in two.
above_the_lists: "These lines of {file} are in none of its lists: {texts:quoted_list}."
