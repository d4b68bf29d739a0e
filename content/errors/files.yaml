unreadable: "Cannot read {name:quoted}: {reason}."
too_large: A file may hold {megabytes} MB at most.
text_too_large: A text file may hold {kilobytes} kB at most.
not_text: This is not text that can be read. Save it as UTF-8.
unknown_encoding: "{name:quoted} is not the name of an encoding, such as windows-1250 or gbk."
other_encoding: This file is not written in {name:quoted}. Name another encoding, or none.
no_folder: "{name:quoted} names a file, and none comes with this list."
outside_folder: "{name:quoted} is outside this file’s folder. Copy it there."
not_beside: There is no file {name:quoted} beside this one.
text_too_long: "{text:quoted} is too long. Shorten it to {longest} characters."
unprintable: "{text:quoted} holds a character that cannot be printed. Type it again."

not_yaml: >-
  This is not valid YAML: {problem}. Indent with spaces, not tabs, close every bracket, and put
  "quotes" around text that holds a colon or starts with a symbol.
control_characters: This file holds characters that are not text.
second_document: A second document starts here. Remove its “---”.
alias: Aliases are not read. Write the value out, or "quote" the *.
too_deep: Lists inside lists may go {most} deep at most.
the_key: "{key:quoted}"
the_file: The file
wrong_text: "{subject} cannot be {text:quoted}. Write {expected}."
empty: "{subject} is empty. Write {expected}."
wrong_list: "{subject} cannot be a list. Write {expected}."
wrong_keys: "{subject} cannot hold keys. Write {expected}."
list_too_long: This list may have {longest} entries at most.
missing_key: “{key}” is missing. Add it, with {expected}.
misplaced_key: "{key:quoted} belongs under “{parent}:”. Indent it there."
repeated_key: "{key:quoted} is already set on line {line}. Keep one of the two."
