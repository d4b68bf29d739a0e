# What became of the message keys that a stored language file may hold.

# Each of these takes over the words of earlier keys, unless the file has its own.
carried_over:
  talk.no: [talk.go_fish]
  talk.plain_yes: [talk.yes]
  talk.plain_go_fish: [talk.go_fish]
  talk.plain_no: [talk.go_fish]
  step.catch: [example.catch]
  step.lucky: [story.lucky]
  step.over: [turn.over]
  turn.again.left: [brief.again]
  turn.show: [chart.show]
  turn.lay_other: [if.other_book, if.other_book.answer]
  story.take_one: [story.take]
  story.next_asked: [story.next]

# No sheet has these. A file that sets one is told so, unless its words were carried over.
retired: [
  heading.chart, turn.over, turn.lucky.rank, turn.lucky.card, chart.start, chart.has_hand,
  chart.pond_left, chart.refill, chart.has_rival, chart.skip, if.other_book, if.other_book.answer,
  change.deal.each, label.book, label.clockwise, guide.pace, faq.age.answer, example.none,
  lesson.need.sheets, lesson.need.worksheet, lesson.need.rules, lesson.need.practice,
  lesson.need.recording, book.say, lesson.need.group, lesson.need.child, task.copy,
  alt.crossed, match.opposite.odd, match.picture.odd, match.time.odd, match.time.write,
  match.translation.odd, task.write.equal, match.rhyme.write, match.first-sound.write,
  slides.start, slides.what_next, slides.asks, slides.lucky, slides.pile, slides.go_back,
  slides.ask, slides.note.deal, slides.note.step.young, slides.note.step.old,
]
