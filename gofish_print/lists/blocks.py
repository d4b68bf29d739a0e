"""A list of one column that is set out in blocks, each perhaps under a heading."""

from collections.abc import Sequence
from dataclasses import replace

from gofish_print.errors import Choice, Message
from gofish_print.limits import FEWEST_SETS, SET_SIZE
from gofish_print.lists.table import Cells, is_capitalised, nearly_all
from gofish_print.options import Source

Block = list[Cells]


def read_blocks(rows: list[Cells], source: Source, roles: Sequence[str]) -> list[Cells]:
    """Blocks of one size may be families or sets, and `roles` says which."""
    blocks = _blocks(rows)
    top = [row for block in blocks if len(block) == 1 for row in block]
    blocks = [block for block in blocks if len(block) > 1]
    if len(blocks) < 2:
        return rows
    headed = nearly_all(map(_has_heading, blocks))
    if "family" in roles:
        named = ([_joined([head, row], row) for row in members] for head, *members in blocks)
        return _in_order(top, *named)
    if len(roles) > 1:
        return _in_order(top, [_joined(block, block[0]) for block in blocks])
    size = len(blocks[-1])
    alike = len(blocks) >= FEWEST_SETS and nearly_all(len(block) == size for block in blocks)
    if not roles and alike and len(top) < len(blocks) and size <= SET_SIZE + 1:
        question = Message("lists.which_blocks")
        raise source.question(question, _choices(blocks[-1], headed), blocks[-1][0].line)
    heads = {block[0].line for block in blocks if headed and _has_heading(block)}
    return [replace(row, is_heading=True) if row.line in heads else row for row in rows]


def _blocks(rows: list[Cells]) -> list[Block]:
    """Parted by headings, if several are marked as such, or else by empty lines."""
    by_heading = sum(map(_is_marked, rows)) > 2
    blocks: list[Block] = []
    for row in rows:
        if not blocks or (_is_marked(row) if by_heading else row.line > blocks[-1][-1].line + 1):
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _is_marked(row: Cells) -> bool:
    return row.is_heading or row.is_unnumbered or row.whole.endswith(":")


def _has_heading(block: Block) -> bool:
    head, *members = block
    stands_out = is_capitalised(head.whole) and len(members) > 1
    return _is_marked(head) or (
        stands_out and nearly_all(not is_capitalised(row.whole) for row in members)
    )


def _joined(rows: Block, place: Cells) -> Cells:
    problems = {n: problem for n, row in enumerate(rows) for problem in row.problems.values()}
    return Cells(place.line, [row.whole.removesuffix(":") for row in rows], problems=problems)


def _in_order(*groups: list[Cells]) -> list[Cells]:
    return sorted((row for group in groups for row in group), key=lambda row: row.line)


def _choices(block: Block, headed: bool) -> list[Choice]:
    texts = tuple(_joined(block, block[0]).texts)
    choices = []
    if len(texts) > 2:
        label = Message("lists.in_family", family=texts[0])
        choices.append(Choice("columns", ("family", "word"), label, texts[1:]))
    if len(texts) <= SET_SIZE:
        roles = ("word", *["match"] * len(texts[1:]))
        choices.append(Choice("columns", roles, Message("lists.as_a_set"), texts))
    words = texts[1:] if headed else texts
    return [*choices, Choice("columns", ("word",), Message("lists.as_words"), words)]
