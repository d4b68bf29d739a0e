# About the maker's table of cards.
no_word: "{beside:quoted} has no word. Type one, or remove the row."
spoiled: "{text:quoted} may not be what was meant: spreadsheets change some cells. Type it again."
two_columns: The family, the way to ask and the small line can each have only one column.
too_large: This list is too large for the table. Copy the rows for one lesson, and paste those.
no_cards_to_copy: This deck is made from a sum, so it has no rows to copy.
list_not_read: "The list {name:quoted} could not be read, so the table is empty. {problem}"
no_sheets: Choose at least one thing to print.
found: "Pictures found: {count}. Press a picture to change it."
not_found: "None was found for {words:quoted_list}{more}. Press + to search, or to use a photo."
which_sense: Several pictures could be meant for {words:quoted_list}. Press + to choose one.
nothing_to_find: No word is waiting for a picture. Type more words, or press a picture or + to change it.
unknown_kind: >-
  {name:quoted} cannot be used. Save a list as an Excel workbook or a CSV file, or copy it and paste
  it here.
as_it_is: Put it all in the table, and say there what each column is
players: "One deck is enough for {most} players."
other_picture: "Check the picture beside {words:quoted_list}. It may be left from another word."
