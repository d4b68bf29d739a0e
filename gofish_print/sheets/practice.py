"""A page of tasks on the skill that the deck practises, for each difficulty that is wanted."""

from gofish_print.options import DIFFICULTIES
from gofish_print.sheets.context import Content, GameContext
from gofish_print.sheets.tasks.filling import fill_page


def build(context: GameContext) -> Content:
    """Gather the pages, and a key to each of them that has something to mark."""
    pages = [fill_page(context, difficulty) for difficulty in context.difficulties]
    keys = [page for page in pages if page.has_answers] or pages
    values = {"level": context.level, "version": str(context.seed), "difficulties": DIFFICULTIES}
    key = Content(values | {"pages": keys}, len(keys))
    return Content(values | {"pages": pages}, len(pages), key)
