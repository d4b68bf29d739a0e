# What an unknown name was meant to be.
backs: backs
card: card
card_size: card size
command: command
deck: deck
difficulty: difficulty
faces: faces
form: form
format: format
topic: topic
ink: ink
key: key
kind_of_column: kind of column
kind_of_match: kind of match
language: language
message: message
option: option
paper: paper
placeholder: placeholder
player: player
plural_form: plural form
shape: shape
sheet: sheet
strategy: strategy
switch: switch
term: term
variant: variant
worksheet: worksheet
