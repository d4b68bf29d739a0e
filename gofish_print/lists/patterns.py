"""What the reader looks for, from `content/list_patterns.yaml`."""

import re
from functools import cache
from typing import Any

from gofish_print.built_in import content


def listed(name: str) -> Any:
    """Return the entry of this name in `list_patterns.yaml`."""
    return content("list_patterns.yaml")[name]


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Compile an entry's patterns into one that matches any of them."""
    return re.compile("|".join(listed(name)))
