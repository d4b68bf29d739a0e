import logging
import subprocess
import sys

import pytest
from combinations import some_playable


@pytest.fixture(autouse=True)
def no_weasyprint_warning(request, caplog):
    yield
    logged = [r for r in caplog.get_records("call") if r.name == "weasyprint"]
    if not request.node.get_closest_marker("weasyprint_complains"):
        assert not [r.getMessage() for r in logged if r.levelno >= logging.WARNING]


@pytest.fixture(scope="session")
def combinations():
    return some_playable()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def command(folder):
    """Runs the real command line in an empty folder."""

    def run(*arguments, **options):
        line = [sys.executable, "-m", "gofish_print", *map(str, arguments)]
        return subprocess.run(line, **{"capture_output": True, "text": True, **options})

    return run
