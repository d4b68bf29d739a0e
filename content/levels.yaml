# A level is an age. Each has its lesson with playing cards, and its lesson with a deck: the stages
# of the plan, each with its minutes, and the sheets of the pack. A stage with no minutes takes as
# long as a game. sheets/pack.py leaves out of a pack what a deck has no use for.
1:
  youngest: 3
  oldest: 5
  letter_height: 10  # mm
  task_type: 22  # points
  task_picture: 26  # mm
  has_guide_lines: true
  playing_cards:
    stages: {match: 5, show: 5, helped: 10, aloud: 5}
    pack: [lesson, answers, rules, picture-rules, worksheet, table-cards]
  deck:
    stages: {match: 5, drill: 3, show: 5, helped: 10, practice: 5}
    pack: [lesson, practice-answers, sets, rules, picture-rules, phrases, practice, cards]
2:
  youngest: 5
  oldest: 7
  letter_height: 9
  task_type: 20
  task_picture: 22
  has_guide_lines: true
  playing_cards:
    stages: {match: 5, show: 5, open: 10, hidden: "", worksheet: 10}
    pack: [lesson, answers, rules, picture-rules, flowchart, examples, scores, worksheet, table-cards]
  deck:
    stages: {match: 5, drill: 5, show: 5, open: 10, hidden: "", practice: 10}
    pack: [lesson, practice-answers, sets, rules, phrases, recording, practice, cards]
3:
  youngest: 8
  oldest: 11
  letter_height: 7
  task_type: 18
  task_picture: 20
  playing_cards:
    stages: {slides: 10, game: "", worksheet: 10}
    pack: [lesson, answers, rules, flowchart, examples, scores, worksheet, table-cards]
  deck:
    stages: {match: 5, drill: 5, slides: 5, game: "", practice: 10}
    pack: [lesson, practice-answers, sets, rules, phrases, recording, practice, cards]
4:
  youngest: 12
  letter_height: 6
  task_type: 14
  task_picture: 18
  playing_cards:
    stages: {taster: 10, predict: 5, tally: 10, pool: 5, compare: 10, chances: 10}
    pack: [lesson, experiment-answers, answers, experiment, rules, worksheet]
  deck:
    stages: {partners: 5, read: 5, game: "", practice: 10}
    pack: [lesson, practice-answers, sets, rules, phrases, recording, practice, cards]
