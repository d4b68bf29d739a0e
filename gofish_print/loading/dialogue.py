"""A teacher's own question and replies, each with … where the word goes."""

import re

from gofish_print.errors import Fault, Faults, Message
from gofish_print.files.typed_text import text_fault, tidy
from gofish_print.limits import CARD_TEXT
from gofish_print.options import Options

# By their names as keys of a deck file, which are also options.
OCCASIONS = {"question": "ask", "yes": "yes", "no": "go_fish"}
_GAP = re.compile(r"…|\.\.\.|_{2,}")


def with_gap_marked(text: str) -> str:
    """Write the gap as …, whether it was typed as dots or as underscores."""
    return _GAP.sub("…", text)


def gap_fault(key: str, text: str) -> Message | None:
    """Return the fault in a sentence's gaps, if any: a question needs one, a reply may have one."""
    gaps = len(_GAP.findall(text))
    if gaps > 1 or (key == "question" and not gaps):
        return Message("decks.needs_a_gap", text=text)
    return None


def typed_dialogue(options: Options) -> dict[str, str]:
    """Check the question and replies in the options, and return them by their occasions."""
    faults, dialogue = Faults(), {}
    for key, occasion in OCCASIONS.items():
        if text := tidy(getattr(options, key) or ""):
            if problem := text_fault(text, CARD_TEXT) or gap_fault(key, text):
                faults.append(Fault(problem, option=key))
            dialogue[occasion] = with_gap_marked(text)
    faults.raise_any()
    return dialogue
