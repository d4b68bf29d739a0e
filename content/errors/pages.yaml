too_long_for_a_card: >-
  {text:quoted} is too long to read on a card. Shorten it, put a space in it, or use
  --card-size large.
does_not_fit: >-
  {text:quoted} does not fit on the {sheet} sheet. Shorten the longest names or card texts, or
  leave that sheet out.
runs_on: The {sheet} sheet runs on to another page.
not_drawn: "The page could not be drawn: {reason}"
no_font: No font has {letter:quoted} (U+{code_point:04X}). Give one that does with --font.
card_not_printed: "{text:quoted} cannot be printed. {reason}"
