read_words: "Read {file}: {books} words, {cards} cards.{taken_for:joined}"
read_pictures: "Read {file}: {books} pictures, {cards} cards.{taken_for:joined}"
read_sets: "Read {file}: {books} sets of {size}, {cards} cards.{taken_for:joined}"
matched_by: Its cards match by “{kind}”. To choose why, as in --match-by rhyme, see “gofish-print list”.
sound_alike: "{words:quoted_and} sound alike: have players spell the one that they ask for."
same_words: >-
  Rows {lines:list} and {last} have {texts:quoted_and} in different sets, which children will mix
  up. Change one if you can. No question or task turns on them.
same_picture: >-
  Rows {lines:list} and {last} have the same picture in different sets, which children will mix up.
  Change one if you can. No question or task turns on it.
alike_pictures: >-
  Rows {lines:list} and {last} have the pictures {texts:quoted_and}, which look too alike without
  their words. Change one if you can. No question or task turns on them.
repeated: "Listed more than once, and used once: {words:quoted_list}."
left_off: "Left out, as no card has a place for them: {texts:quoted_list}."
asked_otherwise: >-
  On line {line}, {word:quoted} is asked for as {ask:quoted}. Check that they belong together.
numbers_left_out: "Left out, having no partner: {numbers:list}."

needs_cards: A deck needs either “words:” or “sets:”, or else a “sum:” to make.
needs_a_gap: "{text:quoted} needs one “…” where the word goes."
too_many_rows: >-
  A deck may have {most:,} cards at most. Copy the rows for one lesson into a new list, and use that.
too_many_cards: >-
  This makes {cards:,} cards. A deck may have {most:,}. Copy the rows for one lesson into a new
  list, and use that.
too_few_cards: "Too few cards to play: list {fewest} sets or more, not {books}."
copies_of_sets: This list’s sets are of different cards. Leave out “copies”.
one_copy: One copy of a word has no partner. Print 2 copies or more.
another_picture: "{word:quoted} already has another picture."
family_row: >-
  {word:quoted} needs a family and no match. Give each card a row of its own, or put each whole
  family on one row.
share: "Rows {lines:list} and {last} share {text:quoted}. "
shared_cards: "{shared:joined}A shared card goes with any of its partners."
tangled_rows: >-
  {shared:joined}Players could not tell which cards go together. Reword the shared card in one row,
  or remove that row.
no_partner: "{word:quoted} has no partner. Give it one, or remove it."
no_partners: "{word:quoted} has no partner. Add one in each of rows {lines:list}, or remove those rows."
some_pictures: >-
  Each word is to be matched with its picture, but {count} words have none, such as
  {words:quoted_list}. Give them pictures, or put word and picture on one card with --faces together.
sets_too_large: >-
  These sets are too large: {word:quoted} has {size} cards, and a set may have {most} at most. Make
  them smaller, or say with --columns which columns hold the cards.
sizes_differ: >-
  The sets differ in size. Most have {usual} cards, but {word:quoted} has {size}. Add or remove cards
  in rows {lines:list}, so that all have {usual}.
in_most_rows: "{problem} The same goes for rows {lines:list}."
uneven_set: >-
  {word:quoted} has {size} cards, and most sets have {usual}. Add or remove cards so that it has
  {usual} too.
odd_set: >-
  Any two cards of a set make a pair, but the set of {word:quoted} has {size}, so one is left over.
  Add a card to it, or remove one.

file: "{name:quoted}"
picture_of: The picture for {word:quoted}
heic: >-
  {subject} is a HEIC photo. Save it as a JPEG: on a Mac, open it in Preview and choose Export; on
  Windows, open it in Photos and choose Save as.
bad_picture: "{subject} {reason}. Save it again as a PNG."
cut_to_a_shape: >-
  {subject} is cut to a shape that cannot be printed. In the workbook, crop it to a rectangle or an
  oval.
too_many_pixels: has more than {millions} million pixels
not_a_picture: is not a whole PNG, JPEG, WebP, GIF or AVIF picture
svg_too_large: is larger than the {kilobytes} kB that an SVG may be
svg_broken: is not a PNG, JPEG or SVG picture that opens
not_svg: is not an SVG picture
svg_active: holds a script, an animation or another picture
svg_reaches_out: refers to another file or a web address
svg_framed: is an SVG that is cropped, turned or flipped
svg_too_many_parts: has too many parts to draw
not_an_emoji: "{text:quoted} is neither one emoji nor a picture file’s name."
no_pictures: This folder holds no pictures. Put PNG or JPEG files in it.
not_pictures: " Left out, as they are not pictures: {names:quoted_list}."
needs_a_word: A set needs a “word”, or else nothing but pictures.
copies_of_playing_cards: Playing cards come as four of each. Leave out “copies”.
unequal: "Check row {line}: {card:quoted} is not equal to {other:quoted}."
no_opposite: >-
  Check row {line}: {card:quoted} does not seem to be the opposite of {other:quoted}. No example or task shows them as a match.
other_sound: >-
  Check row {line}: {card:quoted} does not seem to start like {other:quoted}. No example or task shows them as a match.
no_rhyme: >-
  Check row {line}: {card:quoted} does not seem to rhyme with {other:quoted}. No example or task shows them as a match.
must_be_equal: "{card:quoted} is not equal to {other:quoted}. Mend it, or match by “partner”."
other_match: These cards cannot match by “{kind}”. Try “{fitting}”.
faces_need_words: Only a list of words or pictures has faces to choose. Leave out --faces and --find-pictures.
own_match: Playing cards, sums and families say why they match. Leave out --match-by and --match-text.
apart_from_what: >-
  With “apart”, a word and its picture are two cards of a set, so there can be no copies or families.
  Choose “together” or “pictures”.
needs_a_picture: "{word:quoted} has no picture. Give it one, or put words and pictures “together”."
no_picture_found: >-
  No picture was found for {words:quoted_list}{more}. Type an emoji after such a word to give it one.
which_sense: >-
  {word:quoted} can mean several things, so it got no picture. To give it one, type an emoji after
  it, such as {pictures:list}.
which_is_spoken: >-
  Players ask for {word:quoted}. If that is the wrong language, give each column its language.
and_more: " and {count} more"
other_language: >-
  The words from {word:quoted} on got no pictures, as they seem to be in another language. Head their
  column with its name, or add --speak {language}.
own_folder: "Your own {name:quoted} was opened, and not the ready deck of that name."
copies_set_aside: These sets are of different cards, so the number of copies that you chose is not used.
faces_set_aside: No word here has a picture to place, so your choice for word and picture is not used.
match_set_aside: These cards have no matches, so the reason for matching that you chose is not used.
match_text_set_aside: These cards say why they match, so your own words for that are not used.
no_such_sum: The sum to make is one from {least} to {most}. Write it as make-12.
no_such_table: A times table is one from 1 to {most}. Write it as times-6-7.
