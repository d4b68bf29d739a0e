"""What a list has beside its words: numbers, bullets, commas at the ends and lines to write on."""

import re
from dataclasses import replace

from gofish_print.lists.looks import counts_up
from gofish_print.lists.table import Cells, most, nearly_all

_LIST_MARK = re.compile(
    r"""[\s_☐□]*+(?:
        (?:[(\[]|No\.\ ?)?(?P<number>\d{1,4})\ ?(?:\.[-)]|[.)\]、．）])(?:\s++|(?=[^\W\d])|$)
      | \(?(?P<letter>[A-Za-z])[.)](?:\s++(?=\S))
      | (?P<bullet>[•·●○◦▪■➢➤►✓✔①-⑳\uf0a7\uf0b7\uf0d8\uf0fc])\s*+(?=\w)  # \uf0… are Word's own
      | (?:[-*–—]\s|[+>]\s(?=[^\W\d])|o\t|[-*•]$)\s*+(?:\[[ x]\]\s++)?
      | (?:\(?[ivxIVX]{2,5}[.)]|\#\d{1,3})\s++
      | (?:[QA]|Question|Answer|Front|Back|Word|Term|Meaning|Definition):\s++(?=\S)
      | [一二三四五六七八九十]{1,3}[、．.] | [✅✏⭐🔹🔸👉]\ufe0f?\s
      | \[[ x]\]\s++ | (?:(?<=[☐□])|(?<=[☐□]\s))(?=[^\W\d]{2}|\w$) | (?<=_\s)(?=\w+$)
    )""",
    re.VERBOSE,
)
_NEXT_NUMBER = re.compile(r"(?<=\S)\s++(?=\(?\d{1,3}[.)]\s*+[^\W\d])")
_DOUBTFUL_MARK = re.compile(
    r"\s*+(?:(?P<mark>\d{1,3}[.)]?)(?:\s*+[-–—:,;]\s*+|\s++)(?!x ?\d)|-)(?=[^\W\d]|[¿¡])"
)
# After a word or two, but not in "Name: ______" or "We sat on the ______".
_LINE_TO_WRITE_ON = re.compile(
    r"^\s*+(?!name|date|nom)((?:[^\W\d_]|['’-])++(?: [^\W\d_]++)?)?(?:[\s:–-]*+_{4,}+)++\s*+$", re.I
)


def without_list_marks(rows: list[Cells]) -> list[Cells]:
    rows = _one_entry_a_row(rows)
    places = {n for row in rows for n, text in enumerate(row.texts) if text}
    bare = {n: _unmarked([row.at(n) for row in rows]) for n in places}
    columns = [bare.get(n, [""] * len(rows)) for n in range(max(places, default=0) + 1)]
    had_mark = [row.at(0) != text for row, text in zip(rows, columns[0], strict=True)]
    is_numbered = most(had_mark)
    is_worksheet = most(_LINE_TO_WRITE_ON.match(row.filled[-1]) for row in rows if row.filled)
    return [
        replace(
            row,
            texts=[_LINE_TO_WRITE_ON.sub(r"\1", text) if is_worksheet else text for text in texts],
            is_unnumbered=row.is_unnumbered or (is_numbered and not marked),
        )
        for row, texts, marked in zip(rows, zip(*columns, strict=True), had_mark, strict=True)
    ]


def _one_entry_a_row(rows: list[Cells]) -> list[Cells]:
    """A numbered list may be set in several columns, or run on along a line."""
    entries = []
    for row in rows:
        pieces = _NEXT_NUMBER.split("\t".join(row.filled))
        if pieces[1:] and _LIST_MARK.match(pieces[0]) and not row.problems:
            entries += [Cells(row.line, p.split("\t") if row.texts[1:] else [p]) for p in pieces]
        else:
            entries.append(row)
    return entries if _are_counted([_LIST_MARK.match(e.whole) for e in entries]) else rows


def _are_counted(marks: list[re.Match[str] | None]) -> bool:
    counted = (mark for mark in marks if mark and (mark["number"] or mark["letter"]))
    places = [int(mark["number"] or ord(mark["letter"].lower())) for mark in counted]
    is_in_order = any(counts_up(list(map(str, order))) for order in (places, sorted(places)))
    return is_in_order or (len(places) > 2 and set(places) == {1})


def _unmarked(texts: list[str]) -> list[str]:
    """Bullets go, numbers if they count up, and any other mark if most cells start with one."""
    marks = [_LIST_MARK.match(text) for text in texts]
    are_counted = _are_counted(marks)
    is_usual = most(mark for mark, text in zip(marks, texts, strict=True) if text.strip())

    def goes(mark: re.Match[str]) -> bool:
        if mark["number"] or (mark["letter"] or "i") not in "ivxIVXQA":
            return are_counted and (is_usual or bool(mark["number"]))
        return is_usual or bool(mark["bullet"])

    return [
        text[m.end() :] if m and goes(m) else text for m, text in zip(marks, texts, strict=True)
    ]


def without_end_commas(lines: list[Cells]) -> list[Cells]:
    if nearly_all(line.whole.rstrip().endswith((",", ";")) for line in lines[1:]):
        return [replace(line, texts=[line.whole.rstrip(" ,;")]) for line in lines]
    return lines


def with_doubtful_marks_apart(rows: list[Cells], place: int = 0) -> list[Cells]:
    """The start of "1 cat" or "-cat" may belong on a card, so it gets a column of its own."""
    texts = [row.at(place) for row in rows]
    starts = [_DOUBTFUL_MARK.match(text) for text in texts]
    marks = [start["mark"] or "-" if start else "" for start in starts]
    dotted = [int(mark[:-1]) for mark in marks if mark.endswith((".", ")"))]
    is_picked = len(dotted) > len(rows) / 2 and dotted == sorted(dotted)  # from a longer list
    is_dashed = most(re.match(r"-[^\W\daeiouy]", text) for text in texts)  # and not as "-ing" is
    if not (counts_up(marks) or is_picked or is_dashed):
        return rows
    parted = [
        replace(
            row,
            texts=[
                *row.texts[:place],
                mark,
                text[start.end() if start else 0 :],
                *row.texts[place + 1 :],
            ],
            is_unnumbered=row.is_unnumbered if place else not start,
            problems={n + (n >= place): problem for n, problem in row.problems.items()},
        )
        for row, text, start, mark in zip(rows, texts, starts, marks, strict=True)
    ]
    return with_doubtful_marks_apart(parted, place + 2)  # the list may be set in two columns
