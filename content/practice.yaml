# The tasks on a practice page, by the skill that the deck practises, the level and the difficulty.
# A level that is not listed has the page of the one below it.
#
# A page is a list of places, from the top. Each place takes the first of its tasks that suits the
# deck, with so many items or as many as fit. sheets/tasks/catalog.py lists the tasks.
# Level 1 only circles and joins, and traces at most four short words.

pictured words:
  1:
    easier: [{listen: 4}, {trace: 2}]
    usual: [{listen: 4}, {trace: 4}]
    harder: [{circle_the_letter: 4, listen: 4}, {trace: 4}]
  2:
    easier: [{missing_letter: 4, write_from_a_box: 4}, {choose: 3}]
    usual: [{letter_boxes: 6, write_from_a_box: 6}, {read_and_draw: 3}]
    harder: [{write: 9, write_from_a_box: 6}, {write_a_sentence: 3}]
  3:
    easier: [{write_from_a_box: 6}, {missing_letter: 3, read_and_draw: 3}]
    usual: [{write: 9, write_from_a_box: 6}, {spot_the_spelling: 4, read_and_draw: 3}]
    harder: [{write: 9, write_from_a_box: 6}, {write_about_pictures: 3}]
  4:
    easier: [{write_from_a_box: 9}, {spot_the_spelling: 4, use_in_a_sentence: 2}]
    usual: [{write: 12, write_from_a_box: 6}, {use_in_a_sentence: 3}]
    harder: [{write: 6, write_from_a_box: 6}, {write_about_pictures: 4}]

# Pictured words in a deck whose `subject` is speech.
speech:
  1:
    easier: [{say_each_word: 6}]
    usual: [{say_each_word: 6}, {trace: 2}]
    harder: [{say_a_sentence: 4}, {draw_the_same_sound: 2}]
  2:
    easier: [{say_each_word: 6}, {trace: 2}]
    usual: [{say_each_word: 6}, {draw_the_same_sound: 3}]
    harder: [{say_a_sentence: 8}, {draw_the_same_sound: 3}]

spelling:
  1:
    easier: [{find_the_word: 4}, {trace: 2}]
    usual: [{find_the_word: 5}, {trace: 4}]
    harder: [{find_the_word: 6}, {trace: 4}]
  2:
    easier: [{trace_and_write: 5, look_cover_write: 4}, {spot_the_spelling: 4, find_the_word: 4}]
    usual: [{look_cover_write: 6}, {spot_the_spelling: 4, find_the_word: 4}, {use_in_a_sentence: 1}]
    harder: [{missing_letters: 8, look_cover_write: 8}, {spot_the_spelling: 3}, {use_in_a_sentence: 2}]
  3:
    easier: [{look_cover_write: 8}, {spot_the_spelling: 6, find_the_word: 5}, {write_a_sentence: 4}]
    usual: [{look_cover_write: 10}, {spot_the_spelling: 4, find_the_word: 4}, {use_in_a_sentence: 2}]
    harder: [{missing_letters: 10, look_cover_write: 10}, {spot_the_spelling: 4}, {use_in_a_sentence: 3}]

sounds:
  1:
    easier: [{join_to_groups: 4, join: 4}]
    usual: [{join_to_groups: 6, join: 4}, {choose: 3}]
    harder: [{choose: 4}, {odd_one_out: 3, join: 3}]
  2:
    easier: [{join_to_groups: 6, join: 4}, {choose: 3}]
    usual: [{sort: 6, join_to_groups: 6, write: 6, join: 4}, {add_one_more: 3}]
    harder: [{sort: 8, write: 6, join_to_groups: 6}, {odd_one_out: 4, add_one_more: 3}]
  3:
    easier: [{sort: 6, join: 5}, {choose: 4}]
    usual: [{sort: 9, write: 6, join_to_groups: 6}, {add_one_more: 3}]
    harder: [{sort: 12, write: 9, join_to_groups: 9}, {odd_one_out: 4, add_one_more: 4}]

clocks:
  1:
    easier: [{choose: 4}]
    usual: [{join: 4}]
    harder: [{pick_the_clock: 4}]
  2:
    easier: [{pick_the_clock: 3}, {draw_the_hands: 3}]
    usual: [{draw_the_hands: 3}, {write_the_time: 3}]
    harder: [{write_the_time: 6}, {draw_a_later_time: 4}]
  3:
    easier: [{pick_the_clock: 3}, {draw_the_hands: 3}]
    usual: [{draw_the_hands: 6}, {write_the_time: 3}]
    harder: [{write_the_time: 6}, {draw_a_later_time: 4}]

sums:
  1:
    easier: [{choose: 6}]
    usual: [{choose: 6}]
    harder: [{join: 5}]
  2:
    easier: [{fill_the_frames: 6, find_the_missing_number: 8}]
    usual: [{fill_the_frames: 3}, {find_the_missing_number: 6}]
    harder: [{find_the_missing_number: 9}, {work_backwards: 9}]
  3:
    easier: [{fill_the_frames: 3}, {find_the_missing_number: 6}]
    usual: [{find_the_missing_number: 12}, {work_backwards: 9}]
    harder: [{work_backwards: 9}, {work_in_tens: 10}]

facts:
  1:
    easier: [{choose: 4}]
    usual: [{join: 5}]
    harder: [{choose: 6}]
  2:
    easier: [{count_and_answer: 6, complete_the_equal: 6}, {choose: 4}]
    usual:
      - {answer_the_facts: 9, complete_the_equal: 9}
      - {find_the_missing_number: 6, find_the_double: 2, choose: 4}
    harder:
      - {find_the_missing_number: 9, find_the_double: 10, complete_the_equal: 12}
      - {work_backwards: 6, odd_one_out: 3}
  3:
    easier: [{count_and_answer: 6, complete_the_equal: 8}, {answer_the_facts: 6, choose: 4}]
    usual:
      - {answer_the_facts: 12, complete_the_equal: 12}
      - {find_the_missing_number: 9, find_the_double: 6, choose: 4}
    harder:
      - {find_the_missing_number: 12, find_the_double: 10, complete_the_equal: 12}
      - {work_backwards: 9, work_in_tens: 6, odd_one_out: 4}
  4:
    easier: [{answer_the_facts: 12, complete_the_equal: 10}, {find_the_missing_number: 6, choose: 4}]
    usual:
      - {find_the_missing_number: 12, find_the_double: 10, complete_the_equal: 15}
      - {work_backwards: 12, answer_the_facts: 9, odd_one_out: 4}
    harder:
      - {work_backwards: 12, find_the_double: 10, complete_the_equal: 18}
      - {work_in_tens: 12, odd_one_out: 5}

amounts:
  1:
    easier: [{choose: 6}]
    usual: [{choose: 6}]
    harder: [{join: 5}]
  2:
    easier: [{choose: 4}, {write_the_amount: 3}]
    usual: [{write_the_amount: 6}, {draw_the_amount: 3}]
    harder: [{find_how_many_more: 6, complete_the_equal: 6, write_the_amount: 6}, {draw_the_amount: 3}]
  3:
    easier: [{write_the_amount: 6}, {complete_the_equal: 6, draw_the_amount: 3}]
    usual: [{complete_the_equal: 9, write_the_amount: 9}, {draw_the_amount: 3}]
    harder: [{find_how_many_more: 6, complete_the_equal: 12}, {odd_one_out: 3, draw_the_amount: 3}]

partners:
  1:
    easier: [{choose: 4}, {trace: 2}]
    usual: [{join: 4}, {trace: 4}]
    harder: [{choose: 5}, {trace: 4}]
  2:
    easier: [{write_every_form: 4, spot_the_form: 4, write_from_a_box: 4}, {join: 4}]
    usual: [{write_every_form: 5, write: 4, write_from_a_box: 6}, {spot_the_form: 3, choose: 3}]
    harder: [{write_every_form: 8, write: 6, write_from_a_box: 6}, {write_the_other_way: 4, use_in_a_sentence: 2}]
  3:
    easier: [{write_every_form: 6, spot_the_form: 6, write_from_a_box: 6}, {write: 4, join: 5}]
    usual: [{write_every_form: 10, write: 10, write_from_a_box: 8}, {spot_the_form: 4, choose: 4}]
    harder: [{write_every_form: 10, write: 10, write_from_a_box: 8}, {use_in_a_sentence: 3, write_the_other_way: 8}]

# From level 2, a deck with the teacher's own question has this above the first task of its skill.
own question:
  2:
    easier: [{ask_and_answer: 4}]
    usual: [{ask_and_answer: 4}]
    harder: [{ask_and_answer: 4}]

families:
  1:
    easier: [{join_to_groups: 4, join: 4}]
    usual: [{join_to_groups: 6, join: 4}, {choose: 3}]
    harder: [{choose: 4}, {odd_one_out: 3}]
  2:
    easier: [{sort: 6, join_to_groups: 6}, {choose: 3}]
    usual: [{sort: 9, join_to_groups: 6}, {odd_one_out: 3}]
    harder: [{sort: 12, join_to_groups: 9}, {odd_one_out: 4}]

# Pictures that have no words, such as photos, or emoji that go together.
pictures:
  1:
    easier: [{join: 3, join_the_same: 4}]
    usual: [{join: 5, join_the_same: 6}]
    harder: [{choose: 5, draw_or_write: 4}]
  2:
    easier: [{join: 4, name_the_pictures: 6}]
    usual: [{choose: 3, name_the_pictures: 6}, {draw_or_write: 3}]
    harder: [{choose: 3, name_the_pictures: 6}, {write_about_pictures: 3}]

playing cards:
  1:
    easier: [{join: 4}, {choose: 3}]
    usual: [{join: 5}, {odd_one_out: 4}]
    harder: [{choose: 6}, {odd_one_out: 6}]

# For a deck that none of its skill's tasks suit, as when its cards are very long.
any deck:
  1:
    usual: [{join: 5, draw_or_write: 4}]
