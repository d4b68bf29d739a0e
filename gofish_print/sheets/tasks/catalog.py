"""Every kind of task, by the name that it has in content/practice.yaml."""

from collections.abc import Callable

from gofish_print.sheets.tasks import (
    amounts,
    choosing,
    clocks,
    dialogue,
    facts,
    joining,
    own_ideas,
    recalling,
    speaking,
    spelling,
)
from gofish_print.sheets.tasks.task import Practice, Task

TaskKind = Callable[[Practice], Task | None]

_KINDS: tuple[TaskKind, ...] = (
    amounts.complete_the_equal,
    amounts.draw_the_amount,
    amounts.find_how_many_more,
    amounts.write_the_amount,
    choosing.choose,
    choosing.circle_the_letter,
    choosing.find_the_word,
    choosing.listen,
    choosing.odd_one_out,
    choosing.spot_the_spelling,
    clocks.draw_a_later_time,
    clocks.draw_the_hands,
    clocks.pick_the_clock,
    clocks.write_the_time,
    dialogue.ask_and_answer,
    facts.answer_the_facts,
    facts.count_and_answer,
    facts.fill_the_frames,
    facts.find_the_double,
    facts.find_the_missing_number,
    facts.work_backwards,
    facts.work_in_tens,
    joining.join,
    joining.join_the_same,
    joining.join_to_groups,
    own_ideas.add_one_more,
    own_ideas.draw_or_write,
    own_ideas.name_the_pictures,
    own_ideas.read_and_draw,
    own_ideas.use_in_a_sentence,
    own_ideas.write_about_pictures,
    own_ideas.write_a_sentence,
    recalling.sort,
    recalling.write,
    recalling.write_every_form,
    recalling.write_from_a_box,
    recalling.write_the_other_way,
    speaking.draw_the_same_sound,
    speaking.say_a_sentence,
    speaking.say_each_word,
    spelling.letter_boxes,
    spelling.look_cover_write,
    spelling.missing_letter,
    spelling.missing_letters,
    spelling.trace,
    spelling.trace_and_write,
)
TASKS = {kind.__name__: kind for kind in _KINDS}
