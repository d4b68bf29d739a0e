in_row: "Row {line}: {problem}"
not_a_choice: Choose one from the list.
not_a_number: Type a whole number, or leave this empty.
no_sheets: Tick at least one sheet.
setting: "Under “More about cards”, set “{field}” to “{value}”:"
