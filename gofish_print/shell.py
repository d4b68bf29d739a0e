"""Options as a user types them, for messages that offer a command to copy."""

import re
import shlex

OptionValue = str | bool | tuple[str, ...]


def typed_option(option: str, value: OptionValue) -> str:
    """Write an option and its value as they are typed, in any shell."""
    name = option.replace("_", "-")
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    typed = ",".join(value) if isinstance(value, tuple) else value
    text = "".join(char if char.isprintable() else "?" for char in typed)
    if re.fullmatch(r"\w[\w,.-]*", text):
        return f"--{name} {text}"
    # Windows knows only double quotes, inside which other shells act on a few signs.
    is_plain = not set(text) & set('"$`\\!')
    return f'--{name} "{text}"' if is_plain else f"--{name} {shlex.quote(text)}"
