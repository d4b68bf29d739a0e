code: en
name: English
paper: letter
names: [Nora, Eli, Zoe, Sam, Maya, Theo, Ivy, Omar]

sound_changes:
  - {word: a, becomes: an, before: [ace, "8", "11", "18"]}

# Any message may use these. {book} stands for the game’s own: a pair if it has two cards, a family
# in a deck of families, a book if it is four playing cards, a four if it is four other cards, and
# otherwise a set. {go_fish} is what a player with no match says: the message talk.go_fish, or talk.no
# in a game with no pond.
terms:
  pond: pond
  book: {text: book, many: books}
  pair: {text: pair, many: pairs}
  family: {text: family, many: families}
  set: {text: set, many: sets}
  four: {text: set, many: sets}

messages:
  # Numbers, lists and cards
  number.1: one
  number.2: two
  number.3: three
  number.4: four
  number.5: five
  number.6: six
  list.comma: "{first}, {last}"
  list.semicolon: "{first}; {last}"
  list.and: "{first} and {last}"
  list.either: "{first} or {last}"
  list.span: {text: "{first} to {last}", short: "{first}–{last}"}
  rank.A: {text: Ace, many: Aces, index: A}
  rank.2: {text: "2", many: 2s}
  rank.3: {text: "3", many: 3s}
  rank.4: {text: "4", many: 4s}
  rank.5: {text: "5", many: 5s}
  rank.6: {text: "6", many: 6s}
  rank.7: {text: "7", many: 7s}
  rank.8: {text: "8", many: 8s}
  rank.9: {text: "9", many: 9s}
  rank.10: {text: "10", many: 10s}
  rank.J: {text: Jack, many: Jacks, index: J}
  rank.Q: {text: Queen, many: Queens, index: Q}
  rank.K: {text: King, many: Kings, index: K}
  rank.X: {text: joker, many: jokers, index: Jo}
  suit.S: spades
  suit.H: hearts
  suit.D: diamonds
  suit.C: clubs
  suit.R: red joker
  suit.B: black joker
  card.joker.R: the red joker
  card.joker.B: the black joker
  card.exact: the {value} of {suit}
  card.counted: {by: count, one: "a {value}", other: "{count.word} {value.many}"}
  card.some: {by: count, one: "{count.word} card", other: "{count.word} cards"}
  want.any: any {value.many}
  want.one: a {value}
  want.red: the other red {value}
  want.black: the other black {value}
  want.joker: the other {value}
  want.number: a {number}
  want.family: a card of “{word}”
  card.word: “{word}”
  card.in_family: "{what} from “{family}”"
  card.drawing: the picture of {word}
  card.picture: the picture of “{word}”
  # The hour is as it is written. A form `digits` is for a time with no letters, unlike “4 pm”.
  card.time: {by: hour, other: "{time}"}
  card.with_time: "{time}"
  card.with_amount: "{amount}"

  # What the players say
  talk.ask: Do you have {what}?
  talk.yes: Yes, here you are.
  talk.go_fish: Go fish!
  talk.no: No, sorry!
  talk.plain_yes: Yes.
  talk.plain_go_fish: No. Go fish!
  talk.plain_no: No.
  talk.lucky: I got what I asked for!
  talk.book: I have a {book}!
  talk.your_turn: It is your turn.

  # Titles
  title.game: Go Fish
  title.document: "Go Fish: {edition}"
  variant.classic: Classic
  variant.pairs: Pairs
  variant.ask-by-suit: Ask by suit
  variant.no-lucky-fish: No lucky fish
  variant.redraw: Redraw
  variant.fresh-hand: Fresh hand
  variant.bicycle: Bicycle rules
  variant.pagat: Pagat rules
  variant.first-out: First out
  variant.authors: Authors
  variant.happy-families: Happy Families
  variant.color-pairs: Color pairs
  variant.top-up: Top up
  variant.first-to-five: First to five
  variant.first-game: A first game
  variant.language-class: Language class
  variant.exact: Name the card
  variant.house: House rules
  title.rules: Rules
  title.pack: A whole lesson
  title.flowchart: The whole turn
  title.examples: Examples
  title.guide: Go Fish guide
  title.picture-rules: In pictures
  title.table-cards: Table cards
  title.worksheet: Worksheet
  title.answers: Answers
  title.experiment: A chance experiment
  title.experiment-answers: Experiment key
  title.scores: Scores
  title.lesson: Lesson plan
  title.slides: Slides
  title.slide-notes: Slide notes
  title.cards: Cards
  title.phrases: What to say
  title.recording: My {book.many}
  title.sets: All the {book.many}
  title.progress: Progress
  title.large-print: Large print
  title.practice: Practice
  title.practice-answers: Practice key
  title.sums: Make {total}
  about.rules: The whole game on one page
  about.flowchart: A wall poster of the whole turn
  about.examples: A worked example of each thing that can happen
  about.guide: The full rules, with questions, tips and variations
  about.picture-rules: The turn in pictures, for children who cannot read yet
  about.table-cards: A reminder to cut out for each player
  about.worksheet: A worksheet of six pictured questions
  about.answers: The key to the worksheet
  about.experiment: Predict a chance, deal and tally, and compare
  about.experiment-answers: The key to the experiment
  about.scores: A score sheet with running totals
  about.lesson: A one-page plan for the teacher
  about.slides: A real game, step by step, to show to a whole class
  about.slide-notes: The teacher’s line for each slide
  about.cards: The deck, to print and cut
  about.phrases: What to say, and a board to point at
  about.recording: A page for writing down the {book.many} that you made
  about.sets: Every set of the deck, to check a match and to mark what a child knows
  about.progress: One child’s record, with a column for each date
  about.large-print: The rules in large type
  about.practice: Tasks on the deck’s own words, sums or facts
  about.practice-answers: The key to those tasks
  about.pack: A plan, and every page that it needs
  embed.title: How to play Go Fish
  embed.link: Open this on a page of its own
  embed.how_to_print: To print this, open it on a page of its own with the link below.
  page.credit: "Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0"
  page.credit.altered: (changed to line drawings)
  page.credit.patterned: (with patterns added)
  page.one_language: These cards work only in {language}.
  page.other_drawings: Other drawings of the same amount are right too.
  page.picture_names: "Say: {words}."
  page.blank: This page is blank on purpose.
  fact.minutes: "{minutes.short} min"
  fact.players: "{players.short} players"
  fact.ages: Ages {age}+
  fact.ages.between: Ages {ages.short}
  heading.setup: Get ready
  heading.turn: On your turn
  heading.example: {by: turns, one: Watch one turn, other: "Watch {turns.word} turns"}
  heading.example.later: Later in a game
  heading.what_if: What if…
  heading.end: Who wins?
  heading.notes: "From your teacher:"
  heading.changes: "Changed from classic Go Fish:"

  # The goal
  goal.most: Collect the most {book.many} to win!
  goal.first_to:
    by: needed
    one: Be the first to make a {book}!
    other: Be the first to make {needed} {book.many}!
  goal.first_out: Lay down all your cards first to win!
  book.standard: >-
    A **{book}** is all four cards with the same number or letter (A is Ace, J is Jack, Q is Queen,
    K is King).
  book.pair: >-
    A **{pair}** is two cards with the same number or letter (A is Ace, J is Jack, Q is Queen,
    K is King).
  book.alike: A **{book}** is {count.word} cards with the same number or letter.
  book.color_pair: >-
    A **{pair}** is two cards with the same number or letter **and the same color**. Hearts and
    diamonds are red. Spades and clubs are black.
  book.letter: "{value.index} is {value}"
  book.letters: "{letters}."
  book.jokers: The two jokers make a {pair}, and match nothing else. With one, you may ask for the other.
  book.ace: An Ace (A) counts as 1.
  book.copies: A **{book}** is {count.word} cards with the same word.
  book.matches: A **{book}** is {count.word} cards that match, like the ones in the picture.
  book.shared: >-
    A **{book}** is {count.word} cards that match, one of each sort, as in the
    picture. Two cards of the same sort do not make a {book}.
  book.shared.example: So {one} and {other} are not a {book}.
  book.pictures: A **{book}** is {count.word} cards with the same picture.
  book.picture_sets: A **{book}** is {count.word} pictures that go together, like these.
  book.sums: A **{book}** is two numbers that make **{total}**.
  book.families: A **{book}** is {count.word} cards with the same heading. Each card lists the others.
  book.ask: "If you hold {card}, say: **{question}**"
  book.ask.by_cards: The answer is yes only from someone who holds a match.
  book.own: A **{book}** is {text}.
  book.one_of_each: It needs one card of each sort, as in the picture.
  book.rounded: Some numbers are rounded.
  book.suits: "The suits are:"

  # Why cards match. A kind with no words for a part takes the usual ones. In `want`, {word} has
  # quotation marks and {what} has none.
  match.same: copies of one card
  match.rhyme: words that rhyme
  match.rhyme.set: A **{book}** is {count.word} words that rhyme.
  match.rhyme.rule: Say a word that you **hold**, and ask for a rhyme for it.
  match.rhyme.brief: Ask for a rhyme for your word.
  match.rhyme.want: a rhyme for {word}
  match.rhyme.join: Connect the words that rhyme.
  match.rhyme.add: Write one more word that rhymes.
  match.rhyme.sort: Say the words. Write each one under its rhyme.
  match.rhyme.choose: Say the words. Circle the one that rhymes.
  match.rhyme.odd: Which one does not rhyme? Cross it out in each box.
  match.rhyme.aim: hear and say which words rhyme.
  match.first-sound: the same first sound
  match.first-sound.set: A **{book}** is {count.word} cards that start with the same sound.
  match.first-sound.rule: >-
    Name a card that you **hold**, and ask for one that starts with the same sound.
  match.first-sound.brief: Ask for the first sound of your card.
  match.first-sound.want: something that starts like {word}
  match.first-sound.join: Connect the ones that start with the same sound.
  match.first-sound.add: Write one more word that starts with the same sound.
  match.first-sound.sort: Write each one under the sound that it starts with.
  match.first-sound.choose: Circle the one that starts with the same sound.
  match.first-sound.odd: Which one starts with another sound? Cross it out in each box.
  match.first-sound.aim: hear the first sound of a word.
  match.first-letter.set:
    by: count
    2: A **{book}** is a letter and something that starts with it.
    other: "A **{book}** is {count.word} cards: a letter and things that start with it."
  match.first-letter.rule: >-
    Name the first letter of a card that you **hold**. A letter card starts with its own letter.
  match.first-letter.want: something that starts with {what}
  match.first-letter.join: Connect each one to the letter that it starts with.
  match.first-letter.write: Write the letter that it starts with.
  match.first-letter.choose: Circle the letter that it starts with.
  match.named-sound.set:
    by: count
    2: "A **{book}** is a sound and something that starts with it."
    other: "A **{book}** is {count.word} cards: a sound and things that start with it."
  match.named-sound.rule: Say the first sound of a card that you **hold**. A sound card is its own sound.
  match.named-sound.want: something that starts with the sound {what}
  match.named-sound.join: Connect each one to the sound that it starts with.
  match.opposite: opposites
  match.opposite.set:
    by: count
    2: A **{book}** is two opposites.
    other: "A **{book}** is {count.word} cards: a word and its opposites."
  match.opposite.rule: Say a word that you **hold**, and ask for its opposite.
  match.opposite.brief: Ask for the opposite of your word.
  match.opposite.want: the opposite of {word}
  match.opposite.join: Connect the opposites.
  match.opposite.choose: Circle the opposite.
  match.opposite.write: Write the opposite.
  match.opposite.aim: name the opposite of each word.
  match.letter: a capital and its small letter
  match.letter.set: A **{book}** is a capital letter and its small letter.
  match.letter.rule: Name a letter. You **must** hold it, as a capital or a small letter.
  match.letter.brief: Ask for a letter that you have.
  match.letter.want: the letter {what}
  match.letter.join: Connect each capital to its small letter.
  match.letter.choose: Circle the same letter.
  match.letter.write: Write the capital or the small letter that goes with it.
  match.letter.aim: name each letter, as a capital and as a small letter.
  match.time: the same time
  match.time.set: A **{book}** is {count.word} cards that show the same time.
  match.time.rule: Say a time. A card in your own hand **must** show it.
  match.time.brief: Ask for a time that you have.
  match.time.want: "{what}"
  match.time.join: Connect the ones that show the same time.
  match.time.choose: Circle the same time.
  match.time.aim: read and say each time.
  match.value: the same value
  match.value.set: A **{book}** is {count.word} cards that are worth the same.
  match.value.rule: Work out a card that you **hold**. Ask for a card worth the same.
  match.value.brief: Ask for what your card is worth.
  match.value.want: a card worth {what}
  match.value.join: Connect the ones that are worth the same.
  match.value.choose: Circle the one that is worth the same.
  match.value.odd: Which one is not worth the same? Cross it out in each box.
  match.value.aim: work out what each card is worth, and find what is equal to it.
  match.picture: a word and its picture
  match.picture.set: A **{book}** is a word and its picture.
  match.picture.rule: >-
    Say a word. You **must** hold that word or its picture. You ask for both in the same way.
  match.picture.brief: Ask by the word for your card.
  match.picture.join: Connect each picture to its word.
  match.picture.choose: Circle the word for each picture.
  match.picture.write: Write the word for each picture.
  match.picture.aim: read each word, and know its picture.
  match.translation: a word and its translation
  match.translation.set:
    by: count
    2: A **{book}** is a word and its translation.
    other: A **{book}** is {count.word} cards for one word, in different languages.
  match.translation.rule: Pick a card that you **hold**. Say its word in the language of the example.
  match.translation.brief: Ask by the new word for your card.
  match.translation.join: Connect each word to its translation.
  match.translation.choose: Circle the translation.
  match.translation.write: Write the translation.
  match.translation.aim: match each word to its translation, and say it aloud.
  match.languages.set:
    by: count
    2: A **{book}** is the same word in {languages}.
    other: A **{book}** is {count.word} cards for the same word, in {languages}.
  match.languages.rule: >-
    Pick a card that you **hold**. Say its word **in {language}**, whichever card you need.
  match.languages.brief: Ask for your word in {language}.
  match.meaning: a word and what goes with it
  match.meaning.set:
    by: count
    2: A **{book}** is a word and what goes with it.
    other: "A **{book}** is {count.word} cards: a word and what goes with it."
  match.meaning.rule: Say a word. You **must** hold that word, or a card that goes with it.
  match.meaning.brief: Ask by the word for your card.
  match.meaning.join: Connect each word to what goes with it.
  match.meaning.write: Write the word that goes with it.
  match.partner: cards that go together
  match.any-partner.rule: Name a card that you **hold**, and ask for anything that goes with it.
  match.any-partner.want: anything that goes with {word}
  match.picture-partner.want: a picture that goes with {word}

  # Setting up
  setup.need: Shuffle {count} playing cards, with no jokers.
  setup.need_jokers: Shuffle {count} playing cards, with both jokers.
  setup.only: Use only the playing cards from **{first} to {last}**.
  setup.take_out: Use playing cards, and **take out the {cards}**.
  setup.shuffle: Shuffle your {count} cards, with no jokers.
  setup.shuffle_jokers: Shuffle your {count} cards, with both jokers.
  setup.need_deck: Shuffle the {count} cards of this deck.
  setup.deal: "Deal {sizes}."
  deal.each: {by: count, one: "**1 card each**", other: "**{count} cards each**"}
  deal.each_for: "**{count} each** for {players} players"
  setup.pond: "The rest go face down in a pile: the **{pond}**."
  setup.deal_all: Deal out **all the cards**.
  setup.uneven: Some players may get one more than others.
  setup.secret: Your cards are your **hand**. Keep it secret.
  setup.open: Your cards are your **hand**. Keep it **face up**.
  setup.books: Lay down any {book.many}.
  setup.first.youngest: The youngest player starts.
  setup.first.dealers_left: The player on the dealer’s left starts.

  # The boxes of the turn: their titles, and the rule in each
  step.ask.anyone: Ask any one player.
  step.ask.left: Ask the player on your left.
  step.top_up: Fill your hand.
  step.catch: A catch!
  chart.go_fish: “{go_fish}”
  step.lucky: A lucky fish!
  step.over: Your turn ends.
  turn.top_up: >-
    Before every ask, draw until you hold {cards} or the {pond} is empty. Only then lay down any
    {book.many}, and fill up again.
  turn.whom.leeway: If they have no cards, ask the next player. Once the {pond} is empty, ask anyone.
  turn.ask.standard: Name a number or letter. You **must** have it in your own hand.
  turn.ask.copies: Name a word. You **must** have that word in your own hand.
  turn.ask.matches: Pick a card that you **hold**. Name the card that goes with it.
  turn.ask.pictures: Say what is in a picture. You **must** have that picture in your own hand.
  turn.ask.picture_sets: Say what is in one of your own pictures. Any picture that goes with it is a match.
  turn.ask.sums: Name a number. It **must** make {total} with a card in your own hand.
  turn.ask.families: Name a heading. You **must** have a card with that heading.
  turn.ask.face: Name one card that you need. You **must** hold another card of the same {book}.
  turn.ask.card: >-
    Name one card, with its suit. You **must** hold another card with its
    number or letter.
  turn.ask.partner: Name one card. It **must** make a {pair} with a card in your own hand.
  turn.take.all: They **must** give you **all** their matches.
  turn.take.one: They **must** give you one, and keep any others.
  turn.take.it: They **must** give it to you.
  turn.lay_it: Lay down the {book}.
  turn.lay_if: If that makes a {book}, lay it down.
  turn.again: "**Ask again.**"
  turn.again.left: "**Ask again.**"
  turn.pass_left: "**Your turn ends.** The player on your left goes next."
  turn.fish: Draw one card from the {pond}.
  turn.miss: They do not have what you asked for. There is nothing to draw.
  turn.show: Show the card.
  turn.not_lucky: Keep any card that you drew.
  turn.lay_other: If it makes a {book}, lay that down.
  turn.keep: >-
    Keep any card that you drew, or lay down the {book} that it makes. You do not ask again, even if
    you drew what you asked for.
  turn.next.left: The player on your left goes next.
  turn.next.asked: The player you just asked goes next.
  turn.books: Lay each {book} face up as soon as you have it, and leave it there.

  # The questions at the foot of a box, and the arrows
  chart.has_any: Do they have any?
  chart.has_it: Do they have it?
  chart.is_lucky.rank: Is it what you asked for?
  chart.is_lucky.card: Is it the card that you named?
  chart.is_lucky.partner: Is it the card that you named?
  chart.yes: "yes"
  chart.no: "no"
  chart.again: ask again
  chart.spoken.yes: "(If yes: {box})"
  chart.spoken.no: "(If no: {box})"
  chart.spoken.then: "(Then: {box})"

  # The turn in brief, on table cards
  brief.top_up: Fill your hand.
  brief.left: Turn to your left.
  chart.ask.standard: Ask for a number or letter that you have.
  chart.ask.copies: Ask for a word that you have.
  chart.ask.matches: Ask for a match.
  chart.ask.pictures: Ask for a picture that you have.
  chart.ask.picture_sets: Ask for a picture that goes with yours.
  chart.ask.sums: Ask for the number that makes {total}.
  chart.ask.families: Ask for a heading that you have.
  chart.ask.card: Ask for one card that you need.
  chart.take.all: Yes? Take them all.
  chart.take.one: Yes? Take one.
  chart.take.it: Yes? Take it.
  brief.again: Ask again.
  brief.lucky: Did you draw it?
  brief.not_lucky: If not, keep it.
  brief.books: Lay down each {book} that you make.
  chart.draw: Draw a card.
  chart.show: Show it.
  chart.keep: Keep it.
  chart.pass.left: The player on your left goes next.
  chart.pass.asked: The player you asked goes next.

  # What if… Each question goes on from the heading.
  if.hand_empty: I have no cards?
  if.gave_last: I give away my last card?
  if.gave_last.answer: That is not a win.
  if.hand_empty.draw:
    by: asks
    one: Nobody may ask you. On your turn, first draw {cards}.
    other: Nobody may ask you. Before you next ask, even in the middle of a turn, draw {cards}.
  if.hand_empty.draw_several:
    by: asks
    one: Nobody may ask you. On your turn, first draw {cards}. If fewer are left, draw them all.
    other: >-
      Nobody may ask you. Before you next ask, even in the middle of a turn, draw {cards}. If fewer
      are left, draw them all.
  if.hand_empty.then_lay: Only then lay down {book.many}. Draw again only if that empties your hand.
  if.hand_empty.wait: Nobody may ask you until you have filled your hand on your turn.
  if.hand_empty.no_pond: If the {pond} is empty too, you are out.
  if.hand_empty.out: You sit out, and nobody may ask you. Your {book.many} stay on the table.
  if.hand_empty.passes: Your turn then passes to your left.
  if.hand_empty.can_win: Your {book.many} still count, so you can win.
  if.hand_empty.cannot_win: Once out, you cannot win.
  refill.deal: as many cards as you were dealt
  if.pond_empty: The {pond} is empty?
  if.pond_empty.answer: Play on.
  if.pond_empty.miss: After “{go_fish}” draw nothing, and go to step {number}.
  if.no_rival: Nobody else has cards?
  if.no_rival.answer: Your turn ends at once. The player on your left goes next.
  if.run_out: A hand or the {pond} runs out?
  if.three_alike: I have three alike?
  if.three_alike.answer: Lay down two and keep one. Four make two {pair.many}.
  if.spare: I get more than I can use?
  if.spare.answer: Lay down the {pair.many} that you can make, and keep the rest.
  if.bad_ask: I break a rule when I ask?
  if.bad_ask.answer: That ask does not count. Try again.

  # The end
  end.all_books: Play until all **{count} {book.many}** are down.
  end.hand_or_pond_empty: Stop as soon as **any hand or the {pond} is empty**.
  end.first_to:
    by: needed
    one: Stop as soon as anyone has **a {book}**, even from the deal.
    other: Stop as soon as anyone has **{needed} {book.many}**, even from the deal.
  end.out_of_reach: If nobody does, play until all cards are down.
  end.first_out: The first player to **lay down their last cards** as a {book} wins, and the game ends.
  end.last_book: Any {book} that the last cards make still counts.
  end.most: Whoever has the most {book.many} wins.
  end.tie: A tie is a shared win.
  end.out_in_deal: All who do so in the deal share the win.
  end.in_the_deal: With {players} players, the deal nearly always decides the game.

  # How a rule differs from classic
  change.none: The usual rules, and the base of all the others.
  change.deal: "Deal {sizes}."
  change.deal_all: All the cards are dealt.
  change.first_player: The player on the dealer’s left starts.
  change.book: You collect {pair.many}, not sets of {count.word}.
  change.color_pair: You collect {pair.many} of one color.
  change.ranks: You use only {first} to {last}.
  change.jokers: The jokers are in.
  change.hands: Hands lie face up.
  change.ask_whom: You ask the player on your left, until the {pond} is empty.
  change.ask_for: You ask for one card, not any that matches.
  change.hand_over: You give one card, not every match.
  change.go_again: A catch ends your turn.
  change.lucky_fish: Drawing what you asked for still ends your turn.
  change.next_player: After “{go_fish}” the player who was asked goes next.
  change.refill: An empty hand draws {cards}.
  change.top_up: You fill your hand before each ask.
  change.first_to:
    by: needed
    one: The first {book} ends the game.
    other: The game ends when someone has {needed} {book.many}.
  change.hand_or_pond_empty: The game ends when a hand or the {pond} is empty.
  change.first_out: The first to lay down all their cards wins.

  # Labels in pictures, and their text alternatives
  label.hand: "{name}’s hand"
  label.no_cards: no cards
  label.laid: laid down
  label.book_down: a {book}
  label.pond: the {pond}
  label.pond_top: top of the {pond}
  label.pond_count:
    by: count
    0: The {pond} is empty.
    one: The {pond} has {count} card.
    other: The {pond} has {count} cards.
  label.needed: what {name} needs for one {book}
  label.before: Before
  label.after: After
  label.name: Name
  label.allows_key: The arrow shows why you may ask.
  label.new_key: A thick edge marks a new card.
  label.more_key: {by: count, one: "+{count} means one more card.", other: "+{count} means {count} more cards."}
  alt.fish: A smiling fish
  alt.hand: "{name}, with a hand of cards"
  alt.pond: A pile of face-down cards in the middle of the table
  alt.clockwise: Play goes this way, to the left
  alt.cut_lines: Lines to cut along
  alt.picture: A picture of {word}
  alt.numbered: Picture {number}
  alt.back: The patterned back of a card
  alt.again: Ask again
  alt.lines: Lines to write on
  alt.to_fill_in: A drawing to finish
  alt.dots: Dots to join
  alt.joined: "Lines connect these rows: {links}"
  alt.ten_frame: {by: count, one: "A ten-frame with {count} dot", other: "A ten-frame with {count} dots"}
  alt.dots_in_frames: A ten-frame that shows {value}
  alt.shaded: A drawing with {value} shaded
  alt.shape: "A shape: {value}"
  alt.clock: A clock that shows {value}
  alt.coins: Coins worth {value}
  alt.dice: Dice that show {value}
  alt.tally: Tally marks that show {value}
  alt.base_ten: Base-ten blocks that show {value}
  alt.array: "Rows of counters: {value}"
  alt.book: One {book}
  alt.child.0: You
  alt.child.1: The player you ask
  alt.child.2: The player on your left
  alt.sign.yes: The sign for yes
  alt.sign.no: The sign for no
  alt.sign.to: goes to
  alt.sign.same: matches
  alt.sign.different: does not match
  alt.sign.star: A star
  alt.sign.cup: A winner’s cup

  # Telling a game
  story.dealt_books:
    by: count
    one: "{name} lays down a {book} from the deal."
    other: "{name} lays down {count.word} {book.many} from the deal."
  story.take: "{name} gives {cards}."
  story.take_one: "{name} has several, and gives just {cards}."
  story.draw: "{name} draws {cards}."
  story.lucky: A lucky fish!
  story.keep: "{name} keeps it."
  story.pond_empty: "{name} has no match, and the {pond} is empty."
  story.no_match: "{name} has no match."
  story.books:
    by: count
    one: "{name} lays down a {book}."
    other: "{name} lays down {count.word} {book.many}."
  story.sum: "{sum}."
  story.refill: "{name} has no cards, and so draws {cards}."
  story.top_up: "{name} draws {cards} to fill up."
  story.sit_out: "{name} has no cards and sits out."
  story.no_rival: "{name} has nobody to ask."
  story.again: "{name} asks again."
  story.next: Now it is {name}’s turn.
  story.next_asked: "{name} was asked, and so goes next."
  story.over: The game is over.
  story.wins: "{names} wins!"
  story.tie: "{names} share the win!"
  story.score: {by: count, one: "{name} has {count} {book}.", other: "{name} has {count} {book.many}."}
  play.hand: "{name} is dealt: {cards}"
  play.ask: "{number}. {name}: “{question}” {target}: “{reply}”"

  # Worked examples
  example.catch: A catch
  example.several: Several cards at once
  example.miss: A miss
  example.lucky: A lucky fish
  example.book: Making a {book}
  example.top_up: Filling your hand
  example.empty_hand: An empty hand
  example.empty_pond: An empty {pond}
  example.last: The last move

  # The guide
  guide.scoring: Scoring
  guide.match: A match of several games
  guide.match.books: >-
    Agree on a number of games first. After each game, add every player’s {book.many} to their
    total. The highest total wins the match.
  guide.match.wins: >-
    Agree on a number of games first. Each win is one point. The highest total wins the match.
  guide.diagrams: The moves, card by card
  guide.asking: Asking
  guide.fishing: Going fishing
  guide.missing: Missing
  guide.book: Making a {book}
  guide.running_out: Running out
  guide.questions: Questions that people ask
  guide.tips: Tips that work
  guide.variations: Other ways to play
  guide.variations.intro: No way is the one true way. Agree on yours before you deal.
  guide.column.name: Name
  guide.column.changes: Changed from classic
  guide.column.who: Who plays it
  guide.column.time: Time
  guide.current: (this guide)
  guide.timing: >-
    Times come from games between computer players who remember only the last few asks, as children
    do, at {seconds} seconds an ask. They vary with the number of players.
  guide.endings: Three published endings
  guide.ending.bicycle: "**Bicycle** plays until every card is laid down. The most {book.many} wins."
  guide.ending.pagat: "**Pagat** stops when a hand or the {pond} is empty. The most {book.many} wins."
  guide.ending.wikipedia: "**Wikipedia** gives the win to the first player to lay down all their cards."
  guide.background: Where it comes from
  guide.background.text: >-
    Nobody knows who made up Go Fish. It has been handed down, and is close kin to Authors, a game
    of the 1800s. It is often a child’s first card game: a few rules teach taking turns, matching
    and remembering.
  variant.classic.who: Most families and classes
  variant.pairs.who: Young children
  variant.ask-by-suit.who: Older children and adults
  variant.no-lucky-fish.who: Families who like short turns
  variant.redraw.who: Players who like a full hand
  variant.fresh-hand.who: Players who like a full hand
  variant.bicycle.who: People who learned from Bicycle, the card maker
  variant.pagat.who: People who learned from the website Pagat
  variant.first-out.who: People who like a race
  variant.authors.who: Players of the 1800s game
  variant.happy-families.who: People who know Happy Families or Quartett
  variant.color-pairs.who: Many families
  variant.top-up.who: Lessons on making ten
  variant.first-to-five.who: Phonics groups, and short lessons
  variant.first-game.who: The youngest children
  variant.language-class.who: Classes in which every child should speak

  faq.deal: How many cards are dealt?
  faq.start: Who starts?
  faq.books: What is a {book}, and how many are there?
  faq.books.answer: It is {size.word} cards that belong together. The deck holds {count} of them.
  faq.dealt_book: Is a {book} often dealt?
  faq.dealt_book.answer: With {size} cards each, it comes in about {count} of every {hands} hands.
  faq.lack: May I ask for just anything?
  faq.lack.answer: No. You must already hold a card of that {book}.
  faq.suits: Do suits matter?
  faq.suits.rank: No. Only the number or letter counts.
  faq.suits.card: Yes. You name the suit too, and only that card will do.
  faq.suits.partner: Only their color does. Red goes with red, and black with black.
  faq.give: Must I give what I am asked for?
  faq.give.all: Yes, every card that matches.
  faq.give.one: Yes, but only one card, even if you have more.
  faq.give.it: Yes, always.
  faq.give.cheating: Hiding what you owe is cheating.
  faq.lucky: Do I go again if I draw what I asked for?
  faq.lucky.yes: Yes. Show the card first, so that all can see.
  faq.lucky.no: Not in these rules. “{go_fish}” always ends your turn.
  faq.run_out: What if a hand or the {pond} runs out?
  faq.run_out.answer: The game is over at once.
  faq.end: When does the game end?
  faq.tie: What about a tie?
  faq.tie.answer: Share the win, or play again to settle it.
  faq.age: How old must players be?
  faq.age.suits: These rules suit children of about {age} and up.
  faq.young: How can very young children play?
  faq.young.pairs: Let them collect {pair.many}, with their cards face up at first.
  faq.young.open: Let them keep their cards face up at first, and help them to ask.

  tip.listen: "**Listen.** Every ask tells you what the asker holds. If you need it, ask them."
  tip.watch: "**Watch.** A player who was just given cards still has them. Ask for them."
  tip.finish: "**Finish.** If you are one card short of a {book}, ask for it at once."
  tip.singles: "**Spread out.** Ask for what you have only one of."
  tip.discreet: "**Keep secrets.** With no better idea, ask for what you have asked for before."
  tip.endgame: >-
    **Trust asking over luck.** When the {pond} runs low, ask whoever has the most cards, unless
    they just said no.
  tip.gain.random:
    by: rivals
    one: This wins about {wins} games in {games} against a player who guesses, where {even} would be even.
    other: >-
      This wins about {wins} games in {games} against {rivals.word} players who guess, where {even}
      would be even.
  tip.gain.memory:
    by: rivals
    one: When both players remember, this wins about {wins} games in {games}, where {even} would be even.
    other: >-
      Against {rivals.word} players who remember as well as you, this wins about {wins} games in
      {games}, where {even} would be even.
  tip.measured: Computer players tried each common tip under these rules. Only those that helped are here.
  tip.unmeasured: These helped computer players in the classic game. They were not measured for this one.

  pictures.query: "?"
  pictures.partner_query: + ?

  # The score sheet
  scores.how.books: >-
    After each game, write how many {book.many} each player has. Add that to their total so far.
    The highest total wins the match.
  scores.how.wins: >-
    After each game, write 1 for the winner and 0 for the others. Add that to their total so far.
    The highest total wins the match.
  scores.game: Game
  scores.points: Points
  scores.total: Total
  scores.winner: Winner of the match

  # The lesson plan
  lesson.aims:
    by: level
    4: Students will
    other: Children will
  lesson.aim.turns: take turns and keep to rules that they agreed on.
  lesson.aim.standard: find the cards that belong together.
  lesson.aim.copies: read and say each word of the deck.
  lesson.aim.matches: read each card, and know what goes with it.
  lesson.aim.pictures: name each picture, and ask for it in a whole sentence.
  lesson.aim.picture_sets: name each picture, and tell which go together.
  lesson.aim.sums: find the number that makes {total} with another.
  lesson.aim.families: sort things into groups, and name what is missing.
  lesson.aim.listen: ask clearly, listen, and use what they heard.
  lesson.materials: Get ready
  copy.heading: What to copy
  copy.heading.class:
    by: level
    4: "For {children} students: {groups}"
    other: "For {children} children: {groups}"
  copy.groups_of:
    by: count
    one: "{count} group of {size}"
    other: "{count} groups of {size}"
  copy.group_size: Make groups of {players}.
  copy.share_a_hand: In a group of more than {count}, two play as a team.
  copy.what: Copy
  copy.page: Page
  copy.copies: Copies
  copy.on: On
  copy.one_each: 1 each
  copy.as_needed: as needed
  copy.for_you: paper, for you
  copy.for_a_group: paper, for each group
  copy.for_a_child:
    by: level
    4: paper, for each student
    other: paper, for each child
  copy.easier: paper; easier
  copy.usual: paper; for most
  copy.harder: paper; harder
  copy.cards_for_a_group: card stock, for each group
  copy.marked_sets:
    by: count
    one: card stock
    other: card stock; {count} sets, marked
  copy.both_sides: (with backs)
  lesson.need.deck: A deck of {count} cards for each group of {players}.
  lesson.need.decks: "{groups} decks of {count} cards, one for each group of {players}."
  lesson.need.take_out: Use playing cards, and take out the {cards}.
  lesson.need.slides: For the board, press “Show on the board” in the maker, or make the sheet “slides”.
  lesson.content: What is in the deck
  lesson.more: {by: count, one: "(One more is on the page of all the {book.many}.)", other: "({count} more are on the page of all the {book.many}.)"}
  lesson.sound_alike: "{words} sound alike."
  lesson.doubted: "Check before you play: {sets}."
  lesson.spell: Have players spell the word that they ask for.
  lesson.stages: Teach it in stages
  lesson.stage.match: >-
    **Match face up.** Spread the cards out. Children take turns finding a {book} and saying why its
    cards belong together.
  lesson.stage.name: >-
    **Match face up.** Spread the cards out. Children take turns finding a {book} and saying what is
    on its cards.
  lesson.stage.drill: >-
    **Say it together.** Hold up one card after another, and have the class say the question for that card.
    For {card}: **{question}**
  lesson.stage.drill.find: Then a child finds {card}.
  lesson.stage.show: >-
    **Show a turn.** Play a few turns with one child. Point to each numbered step as you go,
    and have the class say “{go_fish}” together.
  lesson.stage.open: >-
    **Open hands.** Groups play with their cards face up, so that everyone can check each ask and
    each answer. They need not finish.
  lesson.stage.hidden: >-
    **Hidden hands.** Deal again and play a real game. Walk around and listen before you step in.
  lesson.stage.game: >-
    **Play.** Groups deal and play a whole game. Walk around and listen before you step in.
  lesson.stage.worksheet: "**Look back.** Ask: how did you choose whom to ask?"
  lesson.stage.practice:
    by: level
    1: "**Practice.** Read each task aloud."
    other: "**Practice.** Everyone works alone."
  lesson.stage.helped: >-
    **Play with help.** An adult sits with each small group. This time keep hands face up, say each question
    with the child, and stop while it is still fun.
  lesson.stage.aloud: >-
    **Look back.** Read out each question of the worksheet. Children point to their answer, then
    circle it.
  lesson.stage.slides: >-
    **Show a game.** Go through the slides. Before each outcome, let the class say what happens
    next, and by which step.
  lesson.stage.partners: >-
    **Warm up with a partner.** One shows a card, and the other says the question for it. For {card}:
    **{question}**
  lesson.stage.read: >-
    **Learn the rules.** Each group reads the rules and their example, and one member explains a
    turn to the others.
  lesson.stage.taster: >-
    **Play.** Groups read the rules and play until time is up. Then ask: how likely is a rival to
    hold a match for one card?
  lesson.stage.predict: >-
    **Predict.** Each student writes down a chance and a reason before any card is dealt.
  lesson.stage.tally: "**Deal and tally.** Students take turns dealing, and shuffle well each time."
  lesson.stage.pool: >-
    **Pool.** Write each group’s result on the board, and add them up. Ask why the groups differ.
  lesson.stage.compare: >-
    **Compare.** Work out the exact chance together. Students finish the chart and say what it
    shows.
  lesson.stage.chances: >-
    **Apply.** Students do the worksheet, which runs from easy to hard, and show how they got each answer.
  lesson.use.cards: Use “{page}”.
  lesson.use.rules: Give each group “{page}”.
  lesson.use.picture-rules: Put “{page}” on each table.
  lesson.use.table-cards: Each player gets one of the “{page}”.
  lesson.use.phrases: “{page}” helps those who need it.
  lesson.use.scores: Groups that play again fill in “{page}”.
  lesson.use.recording: Players fill in “{page}” as they go.
  lesson.use.worksheet: Hand out “{page}”.
  lesson.use.answers: The answers are in “{page}”.
  lesson.use.sets:
    by: level
    4: Students mark what they know on “{page}”.
    other: Mark what each child knows on “{page}”.
  lesson.ten_minutes: >-
    **Only ten minutes?** Show the slides for five, and leave the last on the board. Groups play for
    the other five.
  lesson.chance.aims.1: estimate a chance from how often something happens.
  lesson.chance.aims.2: work out the exact chance, and explain why results differ from it.
  lesson.chance.watch.1: Thinking that two outcomes must each have a chance of a half.
  lesson.chance.watch.2: Thinking that a catch is “due” after several misses.
  lesson.chance.other_games.1: >-
    Change the size of the hand. Predict what that does to the chance, and test it.
  lesson.chance.other_games.2: Tally whole games to see whether going first helps.
  lesson.chance.easier.1: Give the exact chance, and spend the time on the chart.
  lesson.chance.easier.2: Use only the first four questions of the worksheet.
  lesson.chance.harder.1: Have students find the exact chance for another size of hand.
  lesson.chance.harder.2: Ask how the chance changes once a player has said no.
  lesson.watch: Watch for
  lesson.watch.ask: Asking for a card that goes with nothing in the hand.
  lesson.watch.honest: Saying “{go_fish}” without looking at every card.
  lesson.watch.lucky: Asking again after a draw without showing the card.
  lesson.watch.books: A finished {book} that stays in the hand.
  lesson.easier: Make it easier
  lesson.easier.pairs: Collect {pair.many} instead.
  lesson.easier.fewer: Take some whole {book.many} out of the deck, and deal fewer cards.
  lesson.easier.take_out: Take out the {book.many} with {cards}.
  lesson.easier.open: Keep hands open, or let two players share one.
  lesson.harder: Make it harder
  lesson.harder.explain: Have players give a reason for each ask.
  lesson.harder.hide: Have players hold their cards so that nobody else sees them.
  lesson.harder.exact: Have players name the one card that they need, which takes a good memory.
  lesson.harder.worksheet: Use a higher level of worksheet, up to exact chances.
  lesson.harder.practice: Make all three practice pages, and use the harder one.
  lesson.also: With the same cards
  lesson.also.memory: >-
    **Memory.** Lay some whole {book.many} face down. Take turns turning over two cards. Keep them
    if they go together, and go again.
  lesson.also.memory_of_twos: >-
    **Memory.** From each {book}, lay two cards that go together face down. Take turns turning over
    two. Keep them if they go together, and go again.
  lesson.also.sorting: >-
    **Sorting alone.** One player spreads the cards face up, sorts them into {book.many}, and says
    each one aloud.
  lesson.own_standards: Standards
  lesson.standards: Common Core standards (United States)
  standard.SL.K.1a: Keeping to agreed rules in a talk, such as listening and taking turns.
  standard.RF.K.3c: Reading the most common words on sight.
  standard.L.K.1f: Speaking in whole sentences during shared language work.
  standard.K.OA.A.4: Finding what must be added to a number from 1 to 9 to make 10.
  standard.1.OA.C.6: Adding and subtracting within 20, and fluently within 10.
  standard.3.OA.C.7: Multiplying and dividing fluently within 100.
  standard.4.NF.A.1: Finding equivalent fractions, with the help of pictures.
  standard.RF.K.2a: Hearing which words rhyme, and thinking of rhymes.
  standard.RF.K.3a: Knowing the usual sound of each consonant letter.
  standard.RF.1.3b: Sounding out words of one syllable with regular spelling.
  standard.L.K.5b: Understanding common verbs and adjectives by pairing them with their opposites.
  standard.L.2.2c: Using an apostrophe in short forms and to show who owns something.
  standard.RF.K.1d: Knowing and naming every capital and small letter.
  standard.K.CC.B.5: Counting things to say how many there are.
  standard.1.NBT.B.2: Seeing a two-digit number as tens and ones.
  standard.1.MD.B.3: Telling and writing the time in hours and half hours.
  standard.2.MD.C.7: Telling and writing the time to five minutes.
  standard.2.MD.C.8: Working out amounts of money from dollars and cents.
  standard.7.SP.C.6: >-
    Estimating a chance from many trials, and predicting how often something will happen.
  standard.7.SP.C.7: >-
    Finding chances from a model, comparing them with what is observed, and explaining the gap.

  # Cards, phrases and the recording sheet
  cards.group: Set {number}
  cards.bag: Count {count} cards back into this bag.
  cards.page: page {number} of {count}
  cards.print.none: Print at actual size, on one side only.
  cards.print.long-edge: Print at actual size, on both sides. Flip on the long edge.
  cards.print.short-edge: Print at actual size, on both sides. Flip on the short edge.
  cards.print.separate: Print at actual size. For the backs, turn it over left to right.
  cards.check: "This is {length} cm:"
  phrases.gap: ______
  phrases.ask: To ask
  phrases.yes: If you have it
  phrases.go_fish: If you do not
  phrases.lucky: After a lucky draw
  phrases.book: When you lay cards down
  phrases.your_turn: When your turn is over
  phrases.board: Point to what you want
  phrases.board.gap: Point to what goes in the gap
  recording.how: Each time you make a {book}, write or draw its cards in the boxes.
  recording.how.sums: Each time you make a {book}, write its two numbers in the boxes.
  recording.how.words: Each time you make a {book}, write it on the lines.
  recording.count: How many {book.many} did you make?

  # All the sets, and the practice tasks
  sets.how: Mark each one that you know.
  progress.date: Date
  progress.total: Right, out of {count}
  task.trace: Read it. Trace it. Write it.
  task.trace_only: Say it. Trace it.
  task.cover: Look at it. Cover it. Write it. Then check it.
  task.listen: Listen to the word. Circle its picture.
  task.say: Say each word clearly. Circle a dot each time.
  task.say.sentence: Say a sentence with both words. Circle a dot each time.
  task.first_letter: Say the word. Circle its first letter.
  task.find: Circle the one that is just the same.
  task.spot: Each box has one word from your cards. Circle it.
  task.letter: Say the word. Write what is missing.
  task.boxes: Say the word. Write a letter in each box.
  task.choose: Circle the one that goes with it.
  task.choose.count: Count. Circle the number.
  task.choose.sums: How many more make {total}? Circle the number.
  task.forms: Write the ones that go with it, as in the first row.
  task.draw: Read the word. Draw it.
  task.draw.same_sound: Draw one more thing that starts with the same sound.
  task.draw.dots: Draw that many dots.
  task.draw.blocks: Draw each number with blocks.
  task.draw.tally: Draw each number with tally marks.
  task.draw.coins: Draw coins that make each amount.
  task.draw.shading: Shade that much.
  task.name: Write the name of each picture.
  task.use:
    by: count
    one: Use it in a sentence.
    other: Use each one in a sentence.
  task.sentence: Choose two of the words. Write a sentence with them.
  task.describe: Write a sentence about each picture.
  task.free:
    by: level
    1: Draw something that goes with it.
    other: Draw or write something that goes with it.
  task.hands: Draw the hands.
  task.minute_hand: Draw the minute hand.
  task.later:
    by: count
    60: Draw the hands for one hour later.
    other: Draw the hands for {count} minutes later.
  task.time: Write the time.
  task.time.words: Write the time in words.
  task.answer: Write the answer.
  task.answer.counters: Write the answer. The dots can help you.
  task.amount: Write how much there is.
  task.amount.count: Count. Write the number.
  task.amount.fraction: Write the fraction that is shaded.
  task.more: Count what is there. Write how much more is needed.
  task.ask.circle: Finish each question. Circle the answer that the sign shows.
  task.ask.write: Write the question for each one. Then write the answer that the sign shows.
  task.dots: Draw more dots to make {total}. Write the missing number.
  task.sums: Write the missing number.
  task.double: Write the same number in both boxes.
  task.join: Connect each one to its match.
  task.join.count: Count. Connect each one to its number.
  task.join.sums: Connect the numbers that make {total}.
  task.join.families: Connect each one to its heading.
  task.columns: "{first} – {second}."
  task.write: Write the match.
  task.spell: These words are from your cards. Write each one in full.
  task.from_the_box: Choose from the box.
  task.odd: Which one does not belong? Cross it out in each box.
  task.sort: Write each one under its heading.
  task.sort.add: Then add one of your own.
  difficulty.easier: Easier
  difficulty.usual: Usual
  difficulty.harder: Harder

  # The experiment on chance
  experiment.trial: >-
    **Does a rival hold a match for your card?** Keep {card}. Shuffle the other {others}, and deal {hand}
    of them to a rival. Ask: **{question}** It is a catch if that hand holds any match.
  experiment.percent: "{number}%"
  sign.times: ×
  sign.divide: ÷
  experiment.yours: your card
  experiment.matches: what would match
  experiment.step.predict: Predict
  experiment.predict: I think that the chance of a catch is about
  experiment.reason: "My reason:"
  experiment.reason.why: >-
    Any guess will do. Look for a reason that uses the number of matches and the size of the hand.
  experiment.step.tally: Deal and tally
  experiment.tally: >-
    Deal {deals} times. Put the hand back and shuffle each time. Write Y for a catch and N for a miss.
  experiment.share: "My group’s catches:"
  experiment.likely: At least 19 groups in 20 get from {low} to {high} catches in {deals} deals.
  experiment.step.pool: Pool the class’s results
  experiment.pool: Write how many catches each group had.
  experiment.group_number: Group {number}
  experiment.class_share: "All the catches, out of all the deals:"
  experiment.step.exact: Work out the exact chance
  experiment.none:
    by: count
    1: >-
      Of the {others} cards, {hand} are dealt and {outside} are not. Find the chance that the match
      is one of those that are not dealt.
    other: >-
      Of the {others} cards, {hand} are dealt and {outside} are not. Find the chance that none of
      the {count} matches is dealt. For each further match, both numbers go down by one.
  experiment.at_least_one: "All the other deals are catches:"
  experiment.step.compare: Compare
  experiment.chart: >-
    A computer dealt many games, and counted the catches. Draw the bars that are missing.
  experiment.prediction: My prediction
  experiment.group: My group
  experiment.class: The whole class
  experiment.computer: Computer, {count} games
  experiment.exact: The exact chance
  experiment.step.explain: Explain
  experiment.differ: Why might your group’s result differ from the exact chance?
  experiment.differ.why: >-
    A few deals vary a lot by chance alone. Poor shuffling or a mistake in counting can add to that.
  experiment.more: What tends to happen as the number of deals grows?
  experiment.more.why: >-
    The share of catches tends to settle near the exact chance, though a short run can be close by
    luck.
  experiment.forecast: About how many catches would you expect in {count} deals?
  experiment.forecast.why: About {count}, but seldom exactly that.

  # The worksheet. The keys that end in .why are printed on the answers.
  quiz.level: Level {level}
  quiz.version: Version {version}
  quiz.how: Circle the letter of the right answer.
  quiz.working: How you got it
  quiz.letters: A B C D E F
  quiz.right: "Answer: {letter}."
  quiz.match: Which card goes with this one?
  quiz.match.why: They belong to the same {book}.
  quiz.count: How many {book.many} can you make?
  quiz.count.why: {by: count, one: "There is one whole {book}.", other: "There are {count.word} whole {book.many}."}
  quiz.winner: Who won?
  quiz.winner.given: The game is over. Each pile is one {book}.
  quiz.winner.most: "{name} has the most {book.many}."
  quiz.winner.out: "{name} has no cards left."
  quiz.left: {by: count, 0: no cards left, one: "{count} card left", other: "{count} cards left"}
  quiz.may_ask: What may {name} ask?
  quiz.may_ask.why: "{name} holds {card}."
  quiz.asks: "{name} asks {target} for {what}."
  quiz.asks.quoted: "{name} asks {target}: “{question}”"
  quiz.happens: What happens next?
  quiz.says_fish: "{name} says “{go_fish}”"
  quiz.gives: "{name} gives {cards}."
  quiz.order: Going left, the players are {names}.
  quiz.whose_go: Who asks next?
  quiz.foul: Each player held the cards shown. Which move broke a rule?
  quiz.foul.asks: "{name} asked for {what}."
  quiz.foul.asks.quoted: "{name} asked: “{question}”"
  quiz.foul.asks.why: "{name} does not need that for any {book} in this hand."
  quiz.foul.denies: "{name} was asked for {what}, and said “{go_fish}”"
  quiz.foul.denies.quoted: "{name} was asked “{question}” and said “{go_fish}”"
  quiz.foul.denies.why: "{name} has a match and must give it."
  quiz.heard: "{name} asked {target} for {what} and heard “{go_fish}”"
  quiz.heard.quoted: "{name} asked {target} “{question}” and heard “{go_fish}”"
  quiz.none_laid: Nobody laid anything down.
  quiz.whom: Who is sure to hold a card that {name} needs, and so is best to ask?
  quiz.whom.why: To ask for {what}, {name} must hold a card of that {book}.
  quiz.draw_chance: What is the chance that you draw {card}?
  quiz.draw_chance.or_match: What is the chance that you draw {card} or a card that matches it?
  quiz.draw_chance.given: Only these cards are left in the {pond}, shuffled and face down.
  quiz.draw_chance.why: That is {count} out of the {size} cards.
  quiz.draw_chance.loose: These cards are shuffled and laid face down.
  quiz.miss_chance: What is the chance that you do not draw {card}?
  quiz.miss_chance.or_match: What is the chance that you do not draw {card} or a card that matches it?
  quiz.how_often: >-
    Draw one, put it back and shuffle, {count} times. About how often will you draw {card}?
  quiz.how_often.or_match: >-
    Draw one, put it back and shuffle, {count} times. About how often will you draw {card} or a card
    that matches it?
  quiz.deal_chance:
    by: count
    one: What is the chance that {target} was dealt the card that {name} needs?
    other: What is the chance that {target} was dealt at least one of the cards that {name} needs?
  quiz.deal_chance.given: >-
    A game has just been dealt. Of the {unseen} cards that {name} did not get, {target} got {count}.
  quiz.deal_chance.why: The chance of none is {none}. Take that from 1.

  # Slides
  slides.what_now: What does {name} do now?
  slides.address: "{name}, {question}"
  slides.call: "{name}! {question}"
  slides.book: These cards make a **{book}**.
  slides.pond: The rest are the **{pond}**.
  slides.open: Keep them **face up**.
  slides.take.all: You get all of them.
  slides.take.one: You get just one.
  slides.lucky_draw: "{name} draws the card that was asked for."
  slides.fill_up: Before you ask, draw until you have {count} cards.
  slides.fills_up: "{name} fills up."
  slides.step.ask.anyone: Ask any player.
  slides.step.ask.left: Ask to your left.
  slides.step.again: Yes? Ask again.
  slides.step.all: Yes? Take all. Ask again.
  slides.step.draw: No? Draw a card.
  slides.step.lucky: Lucky? Ask again.
  slides.step.over: Next player.
  slides.later: Later in the game…
  slides.at_the_end: Skip to the end.
  slides.holds: "{name} holds {cards}."
  slides.says: "{name} says:"
  slides.your_turn: Your turn! What will you ask for?
  slides.another_game: This is another game.
  slides.choose:
    by: count
    one: Choose a card.
    other: Choose a card and a player.
  slides.tap:
    by: count
    one: Tap a card.
    other: Tap a card and a player.
  slides.teacher: For the teacher
  slides.keys: >-
    Step through with the arrow keys, a clicker, a tap or a swipe. F fills the screen, B blanks it,
    and N shows or hides your notes.
  slides.button.again: Try another
  slides.button.back: Back
  slides.button.next: Next
  slides.button.full: Full screen
  slides.note.goal.young: "Hold up some real cards. Ask the class: do these go together?"
  slides.note.goal.old: Ask who has played before. Their rules may differ from these.
  slides.note.start: The class sits in {name}’s place, and sees the cards that {name} sees.
  slides.note.ask.young: The raised card is why {name} may ask this. Say the question all together.
  slides.note.ask.old: The raised card is why {name} may ask this. What does the question give away?
  slides.note.ask.again: Ask the class why {name} may ask this. The raised card is the reason.
  slides.note.predict: Let the class answer first. ({answer})
  slides.note.rule: "**The rule:** {rule}"
  slides.note.lucky: If you draw what you asked for, it is a lucky fish.
  slides.note.none_in_sight: No match is in sight, so {name} hopes to draw one.
  slides.note.words: Go through this aloud, and ask for an example.
  slides.note.end: Ask the class why this game is over, and how they can tell who won.
  slides.note.your_turn: Let someone choose, and say the question aloud. Then try another card.
  slides.note.summary: Leave this on the board while the groups play.
  alt.player: A player
  alt.books: "{book.many} laid down:"
  alt.holds:
    by: count
    0: No cards in hand
    one: "{count} card in hand"
    other: "{count} cards in hand"
