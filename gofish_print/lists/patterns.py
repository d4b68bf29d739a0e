"""What the reader looks for, from `content/list_patterns.yaml`."""

import re
from functools import cache
from typing import Any

from gofish_print.built_in import content


def listed(name: str) -> Any:
    return content("list_patterns.yaml")[name]


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(listed(name)))
