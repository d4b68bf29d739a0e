code: en
name: English
paper: letter
names: [Nora, Eli, Zoe, Sam, Maya, Theo]

sound_changes:
  - {word: a, becomes: an, before: [ace, "8", "11", "18"]}

# Any message may use these. {book} is the pair when a book has two cards.
terms:
  pond: pond
  book: {text: book, many: books}
  pair: {text: pair, many: pairs}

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
  suit.S: spades
  suit.H: hearts
  suit.D: diamonds
  suit.C: clubs
  card.exact: the {value} of {suit}
  card.counted: {by: count, one: "a {value}", other: "{count.word} {value.many}"}
  card.some: {by: count, one: one card, other: "{count.word} cards"}
  want.any: any {value.many}
  want.one: a {value}

  # What the players say
  talk.ask: Do you have {what}?
  talk.yes: Yes, here you are.
  talk.go_fish: Go fish!

  # Titles
  title.game: Go Fish
  title.document: "Go Fish: {edition}"
  variant.classic: Classic
  variant.pairs: Pairs
  variant.ask-by-suit: Ask by suit
  variant.no-lucky-fish: No lucky fish
  variant.redraw: Redraw
  variant.fresh-hand: Fresh hand
  variant.bicycle: After Bicycle
  variant.pagat: After Pagat
  variant.first-out: First out
  variant.authors: Authors
  variant.happy-families: Happy Families
  variant.house: House rules
  about.rules: The whole game on one page
  fact.players: "{players.short} players"
  fact.ages: Ages {age}+
  heading.setup: Set up
  heading.turn: On your turn
  heading.chart: A turn at a glance
  heading.example: See how it goes
  heading.what_if: What if…
  heading.end: Who wins?
  heading.changes: Changed from classic Go Fish.

  # The goal
  goal.most: Collect the most {book.many} to win!
  goal.first_out: Lay down all your cards first to win!
  book.set: >-
    A **{book}** is all four cards of one **rank**. A card’s rank is its number or letter:
    A is Ace, J is Jack, Q is Queen and K is King.
  book.pair: >-
    A **{pair}** is two cards of one **rank**. A card’s rank is its number or letter:
    A is Ace, J is Jack, Q is Queen and K is King.
  book.suits: "The suits are:"

  # Setting up
  setup.need: You need {count} playing cards, with no jokers.
  setup.deal: "Shuffle. Deal one at a time, face down: {sizes}."
  deal.each: {by: count, one: "**1 card each**", other: "**{count} cards each**"}
  deal.each_for: "**{count} each** for {players} players"
  setup.pond: The rest, in a face-down pile, are the **{pond}**.
  setup.deal_all: Shuffle. Deal out **all the cards**, one at a time, face down.
  setup.uneven: Some players may get one more than others.
  setup.secret: Your cards are your **hand**. Keep it secret.
  setup.first.youngest: The youngest player starts.
  setup.first.dealers_left: The player on the dealer’s left starts.

  # The numbered turn
  turn.ask.rank: "**Ask** one player for a rank. You must have that rank in your hand."
  turn.ask.card: >-
    **Ask** one player for one exact card that you need. You must have its rank in your hand.
  turn.take.all: If they have any, they must give you **all** of them.
  turn.take.one: If they have any, they must give you just **one**.
  turn.take.it: If they have it, they must give it to you.
  turn.lay_it: Lay the {book}.
  turn.again: Then **ask again**. Pick any player.
  turn.pass_left: Then play passes to your left.
  turn.fish: If not, they say **“Go fish!”** Draw one card from the {pond}.
  turn.miss: If not, they say **“Go fish!”** There is nothing to draw.
  turn.lucky.rank: Is it the rank you asked for? That is a **lucky fish**! Show it and **ask again**.
  turn.lucky.card: Is it the very card you asked for? That is a **lucky fish**! Show it and **ask again**.
  turn.not_lucky: If not, keep it. Your turn is over.
  turn.keep: Keep the card. Your turn is over, even if you drew what you asked for.
  turn.over: Your turn is over.
  turn.next.left: The player on your left goes next.
  turn.next.asked: The player you asked goes next.
  turn.books: >-
    **Got a {book}?** Lay it face up at once, even before your first turn. Nobody can ask for it.

  # The chart
  chart.ask.rank: Ask for a rank you have.
  chart.ask.card: Ask for one exact card.
  chart.has_any: Do they have any?
  chart.has_it: Do they have it?
  chart.take.all: Take all.
  chart.take.one: Take one.
  chart.take.it: Take it.
  chart.go_fish: “Go fish!”
  chart.draw: Draw a card.
  chart.is_lucky.rank: Did you draw that rank?
  chart.is_lucky.card: Did you draw that card?
  chart.show: Show it.
  chart.keep: Keep it.
  chart.pass.left: Play goes left.
  chart.pass.asked: The player you asked goes next.
  chart.yes: "yes"
  chart.no: "no"
  chart.again: ask again
  chart.spoken.yes: "(If yes: {box})"
  chart.spoken.no: "(If no: {box})"
  chart.spoken.then: "(Then: {box})"

  # What if…
  if.hand_empty: My hand is empty?
  if.gave_last: I give away my last card?
  if.gave_last.answer: That is not a win.
  if.hand_empty.draw: Nobody may ask you. Whenever it is your go to ask, first draw {cards}.
  if.hand_empty.draw_several: >-
    Nobody may ask you. Whenever it is your go to ask, first draw {cards}, or all that are left.
  if.hand_empty.no_pond: If the {pond} is empty too, sit out.
  if.hand_empty.out: You sit out and nobody may ask you. Your {book.many} stay on the table.
  refill.deal: as many cards as you were dealt
  if.pond_empty: The {pond} is empty?
  if.pond_empty.answer: Play on.
  if.pond_empty.miss: After “Go fish!” your turn just ends.
  if.no_rival: Nobody else has cards?
  if.no_rival.answer: Do not draw. Play passes to your left.
  if.other_book: My draw makes some other {book}?
  if.other_book.answer: Lay it down. Your turn is still over.
  if.three_alike: I have three alike?
  if.three_alike.answer: Lay down two and keep one. Four make two {pair.many}.
  if.bad_ask: I ask for something I may not?
  if.bad_ask.answer: It does not count. Choose another.

  # The end
  end.all_books: Play until all **{count} {book.many}** are down.
  end.hand_or_pond_empty: Stop as soon as **any hand or the {pond} is empty**.
  end.first_out: The first player to **lay down their last cards** as a {book} wins, and the game ends.
  end.most: Each {book} is one point. Most points wins.
  end.tie: A tie is a shared win.
  end.out_in_deal: All who do so in the deal share the win.

  # How a rule differs from classic
  change.none: The usual rules, and the base of all the others.
  change.deal: "**Deal:** classic gives {sizes}."
  change.deal_all: "**Deal:** all the cards, not just some."
  change.first_player: "**Start:** left of the dealer, not the youngest."
  change.book: "**Collect:** {pair.many}, not all {count.word} alike."
  change.ask_for: "**Ask:** for one exact card, not a rank."
  change.hand_over: "**Give:** one card, not every match."
  change.go_again: "**After a catch:** you stop, and do not ask again."
  change.lucky_fish: "**Drawing what you asked for:** no extra ask."
  change.next_player: "**Next:** the player you asked, not the one on your left."
  change.refill: "**Empty hand:** draw {cards}, not one."
  change.hand_or_pond_empty: "**End:** at an empty hand or {pond}, not the last {book}."
  change.first_out: "**Win:** by going out first, not with the most {book.many}."

  # Labels in pictures, and their text alternatives
  label.hand: "{name}’s hand"
  label.no_cards: no cards
  label.laid: laid down
  label.book: one {book}
  label.book_down: a {book}, face up
  label.pond: the {pond}
  label.clockwise: play goes left
  label.new_key: A thick edge marks a new card.
  alt.fish: A smiling fish
  alt.hand: "{name}’s cards, held so that nobody else sees them"
  alt.pond: A pile of face-down cards in the middle of the table
  alt.clockwise: An arrow that turns clockwise

  # Telling a game
  story.dealt_books:
    by: count
    one: "{name} lays down a {book} from the deal."
    other: "{name} lays down {count.word} {book.many} from the deal."
  story.take: "{name} gives {cards}."
  story.draw: "{name} draws {cards}."
  story.lucky: A lucky fish!
  story.keep: "{name} keeps it."
  story.pond_empty: "{name} has no match, and the {pond} is empty."
  story.no_match: "{name} has no match."
  story.books: {by: count, one: "That makes a {book}.", other: "That makes {count.word} {book.many}."}
  story.refill: "{name} has no cards, and so draws {cards}."
  story.sit_out: "{name} has no cards and sits out."
  story.no_rival: "{name} has nobody to ask."
  story.again: "{name} asks again."
  story.next: Now it is {name}’s turn.
  story.over: The game is over.
  story.wins: "{names} wins!"
  story.tie: "{names} share the win!"
  story.score: {by: count, one: "{name} has {count} {book}.", other: "{name} has {count} {book.many}."}
  play.hand: "{name} is dealt: {cards}"
  play.ask: "{number}. {name}: “{question}” {target}: “{reply}”"
