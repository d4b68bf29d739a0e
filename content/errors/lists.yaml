first_row: ", taking row {line} ({word:quoted}) for cards (see --header)"
title: "{text:quoted} was taken for a title, not a card."
header: "{text:quoted} was taken for a header, not a card."
column_left_out: The column {name:quoted} was left out. Call it “match” to print it.
one_card_a_line: Each line was taken for one card. For words and their matches, use columns.
one_worksheet: Only the worksheet {name:quoted} was read.

unknown_kind: Save the list as .txt, .csv, .tsv, .xlsx or .yaml.
empty: This list is empty. Write one word a line.
too_large: A list may have {rows:,} rows and {columns} columns.
maybe_header: This row may be a header. Add --header if it is one, or --no-header if it holds cards.
no_word_column: The header needs a column called “word”.
two_columns: The header has two “{role}” columns. Keep one.
no_heading: "{text:quoted} is under no heading. Head its column “match”, or remove it."
no_word: "{text:quoted} has no partner: the word is missing."
not_a_table: "This cannot be read as a table: {reason}."
open_quote: A " in this row is never closed. Close it, or remove it.
became_a_date: >-
  The spreadsheet turned this cell into a date or a time ({shown}). Format the column as Text, and
  type it again.
workbook_too_large: This workbook is too large. Save just the list in a new one.
worksheet_too_long: This worksheet is too long. Save just the list in a new one.
not_a_workbook: This is not an .xlsx workbook that opens. Save it again.
in_cell: "{cell}: {problem}"
unsaved_formula: This formula has no saved result. Open the workbook, and save it again.
error_cell: This cell shows the error {value}. Format it as Text, and type it again.
number_format: This number’s format cannot be copied. Format it as Text, and retype it.
