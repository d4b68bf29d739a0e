extends: en
code: en
name: English
paper: letter
names: [Nora, Eli, Zoe, Sam, Maya, Theo, Ivy, Omar]

sound_changes:
  - {word: a, becomes: an, before: [ace, "8", "11", "18"]}

# Any message may use these. {book} stands for the game’s own: a pair if it has two cards, a family
# in a deck of families, a book if it has four cards, and otherwise a set. {go_fish} is what a player
# with no match says: the message talk.go_fish, or talk.no in a game with no pond.
terms:
  pond: pond
  book: {text: book, many: books}
  pair: {text: pair, many: pairs}
  family: {text: family, many: families}
  set: {text: book, many: books}

messages:
  # Numbers, lists and cards
  number.1: one
  number.2: two
  number.3: three
  number.4: four
  number.5: five
  number.6: six
  list.comma: "{first}, {last}"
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
  card.picture: the picture of “{word}”

  # What the players say
  talk.ask: Do you have {what}?
  talk.yes: Yes, here you are.
  talk.go_fish: Go fish!
  talk.no: No, sorry!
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
  title.scores: Scores
  title.lesson: Lesson plan
  title.cards: Cards
  title.phrases: What to say
  title.recording: My {book.many}
  title.sets: All the {book.many}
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
  about.scores: A score sheet with running totals
  about.lesson: A one-page plan for the teacher
  about.cards: The deck, to print and cut
  about.phrases: What to say, and a board to point at
  about.recording: A page for writing down the {book.many} that you made
  about.sets: Every set of the deck, to check a match and to tick off
  about.practice: Tasks on the deck’s own words, sums or facts
  about.practice-answers: The key to those tasks
  about.pack: A lesson’s worth in one document
  embed.title: How to play Go Fish
  embed.link: Open the rules on a page of their own
  page.credit: "Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0"
  page.credit.altered: (changed to line drawings)
  page.blank: This page is blank on purpose.
  fact.minutes: "{minutes.short} min"
  fact.players: "{players.short} players"
  fact.ages: Ages {age}+
  heading.setup: Get ready
  heading.turn: On your turn
  heading.example: {by: turns, one: Watch one turn, other: "Watch {turns.word} turns"}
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
  book.say: Cards that match share one name. To ask for any card in the picture, say {what}.
  book.suits: "The suits are:"

  # Setting up
  setup.need: Shuffle {count} playing cards, with no jokers.
  setup.need_jokers: Shuffle {count} playing cards, with both jokers.
  setup.only: From a pack of playing cards, use only **{first} to {last}**.
  setup.take_out: From a pack of playing cards, **take out the {cards}**.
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
    Before every ask, draw until you hold {cards} or the {pond} is empty. Each time you make a
    {book}, lay it down and draw again.
  turn.whom.leeway: If they have no cards, ask the next player. Once the {pond} is empty, ask anyone.
  turn.ask.standard: Name a number or letter. You **must** have it in your own hand.
  turn.ask.copies: Name a word. You **must** have that word in your own hand.
  turn.ask.matches: Name a card. It **must** match a card in your own hand.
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
  chart.draw: Draw a card.
  chart.show: Show it.
  chart.keep: Keep it.
  chart.pass.left: The player on your left goes next.
  chart.pass.asked: The player you asked goes next.

  # What if… Each question goes on from the heading.
  if.hand_empty: I have no cards?
  if.gave_last: I give away my last card?
  if.gave_last.answer: That is not a win.
  if.hand_empty.draw: Nobody may ask you. Before you next ask, even in the middle of a turn, draw {cards}.
  if.hand_empty.draw_several: >-
    Nobody may ask you. Before you next ask, even in the middle of a turn, draw {cards}, or all that
    are left.
  if.hand_empty.wait: Nobody may ask you until you have filled your hand on your turn.
  if.hand_empty.no_pond: If the {pond} is empty too, you are out.
  if.hand_empty.out: You sit out, and nobody may ask you. Your {book.many} stay on the table.
  if.hand_empty.passes: Play goes on with the player on your left.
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
  label.needed: what {name} needs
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
  alt.back: The patterned back of a card
  alt.again: Ask again
  alt.lines: Lines to write on
  alt.dots: Dots to join
  alt.joined: "Lines join these rows: {links}"
  alt.crossed: Crossed out
  alt.ten_frame: {by: count, one: "A ten-frame with {count} dot", other: "A ten-frame with {count} dots"}
  alt.book: One {book}
  alt.child.0: You
  alt.child.1: The player you ask
  alt.child.2: The player on your left
  alt.sign.yes: A tick, for yes
  alt.sign.no: A cross, for no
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
  example.none: With these rules, the game is nearly always won in the deal.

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
  lesson.aims: Children will
  lesson.aim.turns: take turns and keep to rules that they agreed on.
  lesson.aim.standard: find the cards that belong together.
  lesson.aim.copies: read and say each word of the deck.
  lesson.aim.matches: read each card, and know what goes with it.
  lesson.aim.pictures: name each picture, and ask for it in a whole sentence.
  lesson.aim.picture_sets: name each picture, and tell which go together.
  lesson.aim.sums: find the number that makes {total} with another.
  lesson.aim.families: sort things into groups, and name what is missing.
  lesson.aim.listen: ask clearly, listen, and use what they heard.
  lesson.materials: You need
  lesson.need.deck: A deck of {count} cards for each group of {players}.
  lesson.need.sheets: The rules for each group, and the poster of the turn.
  lesson.need.worksheet: A table card, a worksheet and a pencil for each child.
  lesson.need.rules: The rules for each group.
  lesson.need.practice: A practice page, the page of all the {book.many} and a pencil for each child.
  lesson.need.recording: A page for each child to write down their {book.many}.
  lesson.content: What is in the deck
  lesson.more: {by: count, one: "(One more is on the page of all the {book.many}.)", other: "({count} more are on the page of all the {book.many}.)"}
  lesson.sound_alike: "{words} sound alike."
  lesson.spell: Have players spell the word that they ask for.
  lesson.stages: Teach it in stages
  lesson.stage.match: >-
    **Match face up.** Spread the cards out. Children take turns to find a {book} and say why its
    cards belong together.
  lesson.stage.name: >-
    **Match face up.** Spread the cards out. Children take turns to find a {book} and say what is
    on its cards.
  lesson.stage.show: >-
    **Show a turn.** Play a few asks with one child. Point to each numbered step as you go,
    and have the class say “{go_fish}” together.
  lesson.stage.open: >-
    **Open hands.** Groups play with their cards face up, so that everyone can check each ask and
    each answer. They need not finish.
  lesson.stage.hidden: >-
    **Hidden hands.** Deal again and play a real game. Walk round and listen before you step in.
  lesson.stage.game: "**Play.** Deal again and play a whole game. Walk round and listen before you step in."
  lesson.stage.worksheet: >-
    **Look back.** Children do the worksheet. Then ask: how did you choose whom to ask?
  lesson.stage.practice: >-
    **Practice.** Children do the practice page. Check it together, and tick what each child knows
    on the page of all the {book.many}.
  lesson.watch: Watch for
  lesson.watch.ask: Asking for a card that goes with nothing in the hand.
  lesson.watch.honest: Saying “{go_fish}” without looking at every card.
  lesson.watch.lucky: Asking again after a draw without showing the card.
  lesson.watch.books: A finished {book} that stays in the hand.
  lesson.easier: Make it easier
  lesson.easier.pairs: Collect {pair.many} instead.
  lesson.easier.fewer: Take some whole {book.many} out of the deck, and deal fewer cards.
  lesson.easier.open: Keep hands open, or let two children share one.
  lesson.harder: Make it harder
  lesson.harder.explain: Have players give a reason for each ask.
  lesson.harder.hide: Have children hold their cards so that nobody else sees them.
  lesson.harder.exact: Have players name the one card that they need, which takes a good memory.
  lesson.harder.worksheet: Use a higher level of worksheet, up to exact chances.
  lesson.harder.practice: Use a higher level of practice page.
  lesson.also: With the same cards
  lesson.also.memory: >-
    **Memory.** Lay some whole {book.many} face down. Take turns to turn over two cards. Keep them
    if they go together, and go again.
  lesson.also.sorting: >-
    **Sorting alone.** One child spreads the cards face up, sorts them into {book.many}, and says
    each one aloud.
  lesson.own_standards: Standards
  lesson.standards: Common Core standards (United States)
  standard.SL.K.1a: Keeping to agreed rules in a talk, such as listening and taking turns.
  standard.RF.K.3c: Reading the most common words on sight.
  standard.L.K.1f: Speaking in whole sentences during shared language work.
  standard.K.OA.A.4: Finding what must be added to a number from 1 to 9 to make 10.
  standard.1.OA.C.6: Adding and subtracting within 20, and fluently within 10.
  standard.3.OA.C.7: Multiplying and dividing fluently within 100.
  standard.4.NF.A.1: Recognising equivalent fractions, with the help of pictures.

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
  recording.how: Each time you make a {book}, write or draw its cards in the boxes.
  recording.how.sums: Each time you make a {book}, write its two numbers in the boxes.
  recording.how.words: Each time you make a {book}, write it on the lines.
  recording.count: How many {book.many} did you make?

  # All the sets, and the practice tasks
  sets.how: Tick each one that you know.
  task.trace: Read it. Trace it. Write it.
  task.copy: Read it. Write it twice.
  task.dots: Draw more dots to make {total}. Write the missing number.
  task.sums: Write the missing number.
  task.join: Join each one to its match.
  task.join.sums: Join the numbers that make {total}.
  task.join.families: Join each one to its heading.
  task.write: Write the match.
  task.write.equal: Write what is equal to it.
  task.spell: Some letters are missing. Write the whole word.
  task.from_the_box: Choose from the box.
  task.odd: Which one does not belong? Cross it out in each row.
  task.sort: Write each one under its heading.

  # The worksheet. The keys that end in .why are printed on the answers.
  quiz.level: Level {level}
  quiz.version: Version {version}
  quiz.how: Circle the letter of the right answer.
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
  quiz.happens: What happens next?
  quiz.says_fish: "{name} says “{go_fish}”"
  quiz.gives: "{name} gives {cards}."
  quiz.order: Going left, the players are {names}.
  quiz.whose_go: Who asks next?
  quiz.foul: Each player held the cards shown. Which move broke a rule?
  quiz.foul.asks: "{name} asked for {what}."
  quiz.foul.asks.why: "{name} does not need that for any {book} in this hand."
  quiz.foul.denies: "{name} was asked for {what}, and said “{go_fish}”"
  quiz.foul.denies.why: "{name} has a match and must give it."
  quiz.heard: "{name} asked {target} for {what} and heard “{go_fish}”"
  quiz.none_laid: Nobody laid anything down.
  quiz.whom: Who is sure to hold a card that {name} needs, and so is best to ask?
  quiz.whom.why: To ask for {what}, {name} must hold a card of that {book}.
  quiz.draw_chance: What is the chance that you draw {card}?
  quiz.draw_chance.or_match: What is the chance that you draw {card} or a card that matches it?
  quiz.draw_chance.given: Only these cards are left in the {pond}, shuffled and face down.
  quiz.draw_chance.why: That is {count} out of the {size} cards.
  quiz.deal_chance: What is the chance that {target} was dealt at least one that {name} needs?
  quiz.deal_chance.given: >-
    A game has just been dealt. Of the {unseen} cards that {name} did not get, {target} got {count}.
  quiz.deal_chance.why: The chance of none is {none}. Take that from 1.
