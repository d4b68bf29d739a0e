import gc
import logging
import subprocess
import sys

import pytest
from combinations import some_playable


def pytest_addoption(parser):
    what = "run the first case of each test, but none that is marked slow or is in tests/web"
    parser.addoption("--quick", action="store_true", help=what)


def pytest_configure(config):
    gc.set_threshold(
        200_000
    )  # or else the collector goes over each page many times as it is laid out
    if config.option.quick and config.option.durations is None:
        # Names any test that has grown slow and is not yet marked.
        config.option.durations, config.option.durations_min = 5, 2


def pytest_collection_modifyitems(config, items):
    if not config.option.quick:
        return
    first_cases = {}
    for item in items:
        if not (item.get_closest_marker("slow") or item.nodeid.startswith("tests/web/")):
            first_cases.setdefault((item.path, item.originalname), item)
    items[:] = first_cases.values()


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
