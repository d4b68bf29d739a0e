import gc
import logging
import subprocess
import sys

import pytest
from combinations import some_playable


def pytest_addoption(parser):
    what = "run the first case of each test, but none that is marked slow or is in tests/web"
    parser.addoption("--quick", action="store_true", help=what)
    parser.addoption("--release", action="store_true", help="run every case of each sweep")


def pytest_configure(config):
    gc.set_threshold(
        200_000
    )  # or else the collector goes over each page many times as it is laid out
    if config.option.quick and config.option.durations is None:
        # Names any test that has grown slow and is not yet marked.
        config.option.durations, config.option.durations_min = 5, 2


def pytest_collection_modifyitems(config, items):
    cases_by_test = {}
    for item in items:
        cases_by_test.setdefault((item.path, item.originalname), []).append(item)
    items[:] = [case for cases in cases_by_test.values() for case in cases_to_run(cases, config)]


def cases_to_run(cases, config):
    """Chooses among the cases of one test. A sweep's sample runs evenly from its first to its last."""
    first = cases[0]
    if config.option.quick:
        is_slow = any(map(first.get_closest_marker, ("slow", "release")))
        is_slow = is_slow or first.nodeid.startswith("tests/web/")
        return [] if is_slow else [first]
    if config.option.release:
        return cases
    if first.get_closest_marker("release"):
        return []
    if not (sweep := first.get_closest_marker("sweep")):
        return cases
    count = min(sweep.args[0], len(cases))
    return [cases[n * (len(cases) - 1) // max(1, count - 1)] for n in range(count)]


@pytest.fixture(scope="session")
def sample_size(pytestconfig):
    """Gives how many of a loop's random trials to run: a quarter, or all before a release."""
    return lambda trials: trials if pytestconfig.option.release else trials // 4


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
