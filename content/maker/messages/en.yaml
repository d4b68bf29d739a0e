# In place of the messages in errors/ that speak of the command line or of writing a file, or that
# repeat an English keyword or a library's English. The other languages here word every message.

decks.read_words: "{books} words make {cards} cards.{taken_for:joined}"
decks.read_pictures: "{books} pictures make {cards} cards.{taken_for:joined}"
decks.read_sets: "{books} sets of {size} make {cards} cards.{taken_for:joined}"
decks.matched_by: >-
  Why the cards match was worked out from your list. Check it, and change it if it is wrong.
decks.needs_a_gap: "{text:quoted} needs three dots, once, where the word goes."
decks.too_few_cards: A game needs {fewest} words or sets at least. So far there are {books}.
decks.copies_of_sets: >-
  Your list has sets of different cards, so leave the number of cards for each word empty.
decks.no_partner: "{word:quoted} has no match. Type one, or remove the row."
decks.no_pictures: There are no pictures here. Add PNG or JPEG files.
decks.copies_of_playing_cards: >-
  A pack has four of each card, so leave the number of cards for each word empty.
decks.must_be_equal: >-
  {card:quoted} is not equal to {other:quoted}. Correct it, or choose another reason why the cards
  match.
decks.other_match: These cards do not match for the reason that you chose. Choose another.
decks.faces_need_words: >-
  Finding and placing pictures is only for a list of words or pictures. Choose such a list, or undo
  that choice.
decks.own_match: >-
  Playing cards, sums and families already say why they match. Take away the reason that you gave.
decks.apart_from_what: >-
  A word and its picture on two cards make a pair, so there can be no copies or families. Put both
  on one card, or print only the pictures.
decks.needs_a_picture: >-
  {word:quoted} has no picture. Give it one, or put word and picture on the same card.
decks.other_language: >-
  The words from {word:quoted} on got no pictures, as they seem to be in another language. Say which
  language their column is in.
decks.no_partners: >-
  {word:quoted} has no match. Type one in each of rows {lines:list}, or remove those rows.
decks.some_pictures: >-
  Each word is to be matched with its picture, but {count} words have none, such as
  {words:quoted_list}. Give them pictures, or put word and picture on one card.
decks.sets_too_large: >-
  These sets are too large: {word:quoted} has {size} cards, and a set may have {most} at most. Make
  them smaller, or use the menus above the columns to say which hold the cards.
decks.no_such_sum: The sum must be from {least} to {most}.

lists.one_worksheet: >-
  Only the tab {name:quoted} was read. To use {others:quoted_or}, copy its rows and paste them here.
lists.which_worksheet: Which tab of the spreadsheet holds the list?
lists.no_deck_on: >-
  No deck can be made from the tab {names:quoted_or}. To see why, copy its rows and paste them here.
lists.no_worksheets: >-
  Only a spreadsheet has tabs, and this list is not one. Add it again, with no tab chosen.
lists.empty: Type or paste your list, or choose a file.
lists.too_many_roles: >-
  Your list has changed since you said what its columns are. Paste it or add it again.
lists.no_word_column: One column must hold the words.
lists.two_columns: >-
  The family, the way to ask and the small line can each have only one column. Change the extra one.
lists.which_encoding: >-
  This file does not say how its letters are written. Which spelling is right? If none is, copy the
  list and paste it here.
lists.as_one_game: One game with all the lists, such as
lists.above_the_lists: "These lines are in none of the lists: {texts:quoted_list}."

options.out_of_range: This must be from {least} to {most:,}.
options.too_many_cards: One document holds {most:,} cards at most. Print fewer decks for the class.
options.copies_need_a_deck: This is for a list of words. Leave it empty.
options.scenario_seats: Your example seats {names:list}. Leave the players and their names empty.
options.no_cards: You chose how the cards are printed. To print them, choose them among the pages.
options.groups_do_not_suit: >-
  {children} children in {groups} groups do not suit this game, which is for {fewest} to {most}
  players. Leave the number of groups empty.
options.players_are_a_class: >-
  “Players” is how many sit at one table. Type {players} under “Children in the class”.

things.sheet: page
things.switch: house rule
things.variant: game
things.worksheet: tab

rules.odd_sets: >-
  Sets of {size} cards cannot be split into pairs. Choose a game that collects whole sets.
rules.identical_cards: >-
  This deck has cards that are just the same, so players cannot ask for one exact card.
rules.back_and_forth: >-
  If a catch ends the turn and cards move one at a time, the game can go on for ever. Let a catch
  earn another ask{alternative}.
rules.or_pairs: ", or collect pairs"
rules.over_at_once: >-
  With the whole deck dealt there is no pond, so this game would be over at once. Choose another
  ending.
rules.needs_three: Dealing the whole deck needs three players or more, as with two nobody can miss.
rules.no_hand_size: >-
  These rules deal nothing to fewer than {fewest} players. Choose how many cards are dealt.
rules.no_pond_left: >-
  Dealing {hand} cards each to {players} players leaves none of the {cards} for the pond. Deal
  {most} at most, or choose fewer players.
rules.needs_playing_cards: >-
  This needs all 52 playing cards. Choose those, or another rule or game.
rules.too_few_ranks: That leaves too few cards. Use {fewest} numbers or letters at least.
rules.jokers_need_pairs: The two jokers can only make a pair. Collect pairs, or leave the jokers out.
rules.left_needs_a_pond: >-
  Asking only the player on your left needs a pond. Deal fewer cards, or ask anyone.
rules.out_of_reach: >-
  This deck makes only {most} sets or pairs, so nobody could win. Choose another ending.
rules.deal_shrunk: >-
  {file} deals more cards than this small deck can spare, so the pages deal fewer. To keep the deal,
  choose it as a house rule.

pages.too_long_for_a_card: >-
  {text:quoted} is too long to read on a card. Shorten it, put a space in it, or choose larger
  cards.
pages.does_not_fit: >-
  {text:quoted} does not fit on its page. Shorten the longest names or words, or leave that page
  out.
pages.runs_on: One sheet runs on to another page.
pages.not_drawn: The PDF could not be drawn. Press Print, and choose “Save as PDF”.
pages.no_font: >-
  No font here has {letter:quoted}{others}. Press Print, or use a font of your own that does.
pages.no_pango: This computer cannot make a PDF by itself. Press Print, and choose “Save as PDF”.
pages.no_browser_prints: >-
  This computer cannot make a PDF by itself. Press Print, and choose “Save as PDF”.

kits.not_a_kit: This file is not a kit that this page saved.
kits.from_a_later_version: A later version of this page saved this kit. Open it where it was made.
kits.several: This file holds several kits. Open it with “Open a file”.

files.other_encoding: This file is not written in {name:quoted}. Save it as UTF-8, and add it again.
files.no_folder: The list names the file {name:quoted}. Drop that here too.
files.not_yaml: >-
  This is not valid YAML. Indent with spaces, not tabs, close every bracket, and put "quotes" around
  text that holds a colon or starts with a symbol.

scenarios.not_begun: >-
  {player} holds no card of that set, and so may not ask for {want}. Ask for {wants:or}.{laid}
diagrams.bad_ten_frame: A ten-frame shows 0 to 20. Write it as 7.
diagrams.bad_hundred_grid: A hundred grid shows 0 to 100. Write it as 75.
diagrams.bad_fraction: A fraction can be {wholes} at most, in up to {parts} parts. Write it as 3/4.
diagrams.bad_clock: A clock shows a time from 0:00 to 23:59. Write it as 4:30, or as 4 for four o’clock.
diagrams.bad_coins: >-
  A card shows 1 to {most} coins, each written as one of these numbers: {worths}. Write it as
  50+10+1.
diagrams.bad_dice: A card shows 1 to {most} dice, each from 1 to 6. Write it as 5 or 3+4.
diagrams.bad_tally: Tally marks show 1 to {most}. Write it as 7.
diagrams.bad_base_ten: Base-ten blocks show 1 to {most}. Write it as 234.
diagrams.bad_array: >-
  An array has 1 to {most} rows of 1 to {most} counters. Write it as 3x4 for 3 rows of 4.
