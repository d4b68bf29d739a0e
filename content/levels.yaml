# A level is an age. Each has its lesson with playing cards, and its lesson with a deck.
# A stage with no `minutes` takes as long as a game. A pack has the plan and every sheet that a stage
# `uses`, but sheets/pack.py leaves out what a deck has no use for.
1:
  youngest: 3
  oldest: 5
  deal: 4  # the most cards in a hand, with a deck
  letter_height: 14  # mm
  task_type: 22  # points
  task_picture: 26  # mm
  has_guide_lines: true
  playing_cards:
    match: {minutes: 5}
    show: {minutes: 5, uses: [rules]}
    helped: {minutes: 10, uses: [picture-rules]}
    aloud: {minutes: 5, uses: [worksheet, answers]}
  deck:
    match: {minutes: 5, uses: [cards]}
    drill: {minutes: 3, uses: [phrases]}
    show: {minutes: 5, uses: [rules]}
    helped: {minutes: 10, uses: [picture-rules]}
    practice: {minutes: 5, uses: [practice, practice-answers, sets]}
2:
  youngest: 5
  oldest: 7
  letter_height: 9
  task_type: 20
  task_picture: 22
  has_guide_lines: true
  playing_cards:
    match: {minutes: 5}
    show: {minutes: 5, uses: [rules]}
    open: {minutes: 10, uses: [picture-rules]}
    hidden: {uses: [scores]}
    worksheet: {minutes: 10, uses: [worksheet, answers]}
  deck:
    match: {minutes: 5, uses: [cards]}
    drill: {minutes: 5, uses: [phrases]}
    show: {minutes: 5, uses: [rules]}
    open: {minutes: 10}
    hidden: {uses: [recording]}
    practice: {minutes: 10, uses: [practice, practice-answers, sets]}
3:
  youngest: 8
  oldest: 11
  letter_height: 7
  task_type: 18
  task_picture: 22
  playing_cards:
    slides: {minutes: 10}
    game: {uses: [rules, table-cards, scores]}
    worksheet: {minutes: 10, uses: [worksheet, answers]}
  deck:
    match: {minutes: 5, uses: [cards]}
    drill: {minutes: 5, uses: [phrases]}
    slides: {minutes: 5}
    game: {uses: [rules, recording]}
    practice: {minutes: 10, uses: [practice, practice-answers, sets]}
4:
  youngest: 12
  letter_height: 6
  task_type: 14
  task_picture: 22
  playing_cards:
    taster: {minutes: 10, uses: [rules]}
    predict: {minutes: 5, uses: [experiment]}
    tally: {minutes: 10}
    pool: {minutes: 5}
    compare: {minutes: 10, uses: [experiment-answers]}
    chances: {minutes: 10, uses: [worksheet, answers]}
  deck:
    partners: {minutes: 5, uses: [cards, phrases]}
    read: {minutes: 5, uses: [rules]}
    game: {uses: [recording]}
    practice: {minutes: 10, uses: [practice, practice-answers, sets]}
