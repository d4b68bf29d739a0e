# What a value in a YAML file may be. Each follows the word "write".
text: some text
whole: a whole number from {least} to {most}
one_of: "{words:quoted_or}"
either: "{first}, or {second}"

hand_sizes: 'sizes such as {{2: 7, 4: 5}}'
span: a span of playing cards, such as “A-6”
first_to: one like “first_to_5”

each_language: 'one for each language, as in {{en: cat, es: gato}}'
words: a list such as [cat, dog]
pictures: a picture, or a list of them
set: '{{word: cat, match: gato}}'
question: a question such as “Have you got …?”
sets: a list of sets
numbers: a list such as [1, 2, 3]
preset: a preset’s name
standards: a list such as [RF.K.3c]
deck: “title:” and one of “words:”, “sets:” and “sum:”

entry: text, in "quotes" if it starts with {{
forms: its forms
sounds: a list of beginnings, such as [a, e]
sound_change: '{{word: a, becomes: an, before: [a, e]}}'
tag: a language tag, such as pl or pt-BR
names: a list of six to eight names
list: a list
terms: 'terms beneath it, such as “pond: pool”'
messages: messages beneath it
language: '“extends: en”, and the terms and messages to change'

player: a player’s name
card: a card, such as 8S
cards: a list of cards, such as [8S, QD]
want: what is asked for, such as 8
ask: '{{ask: Eli, for: 8}}'
hands: 'each player’s cards, such as “Nora: [8S, QD]”'
asks: 'a list such as “- {{ask: Eli, for: 8}}”'
scenario: “hands:” and “asks:”

switches: 'switches beneath it, such as “book: pair”'
players: '{{min: 2, max: 4}}'
sentence: a sentence
sentences: a list of sentences
base: a preset’s name, such as “pairs”
variant: '“name:” and “rules:”, with switches such as “book: pair” indented beneath'
