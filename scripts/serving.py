"""Runs `gofish-print serve` for a while."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def serving(port: int = 0, **how: Any) -> Iterator[str]:
    """Run the server, and yield its address. `how` is passed to `subprocess.Popen`."""
    command = [sys.executable, "-m", "gofish_print", "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()
