"""Errors, questions and notices in the maker's words, in each of its languages."""

from gofish_print.built_in import built_in_names, content
from gofish_print.errors import Message


def worded_in(message: Message, lang: str) -> str:
    """Word a message in this language, or in English if the language is not built in."""
    code = lang if lang in built_in_names("language") else "en"
    return message.worded(content(f"maker/messages/{code}.yaml"))
