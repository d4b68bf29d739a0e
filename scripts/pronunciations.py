"""Writes content/pronunciations.txt from the CMU Pronouncing Dictionary.

Give it the path of cmudict.dict, which is at https://github.com/cmusphinx/cmudict.
"""

import re
import sys
from pathlib import Path

CONTENT = Path(__file__).resolve().parent.parent / "content"
HEADING = """\
# How English words are said, from the CMU Pronouncing Dictionary. scripts/pronunciations.py writes
# this file. A line has a word and its pronunciations in ARPAbet, the usual one first.
# Copyright (C) 1993-2015 Carnegie Mellon University. Its licence is in maker/licences/cmudict.txt.
"""
_ENTRY = re.compile(r"([a-z][a-z']*)(?:\(\d\))? ([A-Z012 ]+?)(?: #.*)?")
_LONGEST_CONTRACTION = len("there's")


def table(dictionary: str) -> str:
    """Return the text of pronunciations.txt, which has the dictionary's plain words.

    Longer words that end in 's are left out, as they are nearly all people's names.
    """
    said: dict[str, list[str]] = {}
    for entry in filter(None, map(_ENTRY.fullmatch, dictionary.splitlines())):
        word, sounds = entry.groups()
        is_a_name = "'" in word and word.endswith(("'s", "s'")) and len(word) > _LONGEST_CONTRACTION
        # Few children say the h of "what", and none takes it for the first sound of "hat".
        sounds = sounds.removeprefix("HH ") if sounds.startswith("HH W") else sounds
        # Only one region says "when" as "win".
        known = [
            *said.get(word, []),
            *(each.replace("EH1 N", "IH1 N") for each in said.get(word, [])),
        ]
        if not is_a_name and sounds not in known:
            said.setdefault(word, []).append(sounds)
    lines = (f"{word}:{','.join(each)}\n" for word, each in said.items())
    return HEADING + "".join(sorted(lines))  # words are looked up by bisection


if __name__ == "__main__":
    written = table(Path(sys.argv[1]).read_text(encoding="utf-8"))
    (CONTENT / "pronunciations.txt").write_text(written, encoding="utf-8", newline="\n")
