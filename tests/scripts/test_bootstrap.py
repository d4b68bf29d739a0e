"""scripts/start.py in a folder of its own, with pip and the package manager stood in for."""

import ast
import os
import sys
import venv
from pathlib import Path

import bootstrap
import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Points the script at a folder, and returns the list of its installs of Python packages."""
    installs, create = [], venv.create

    def create_quickly(folder, with_pip, symlinks):
        create(folder, symlinks=symlinks)
        (next(folder.glob("lib/*/site-packages")) / "pip.py").touch()

    def work_in(root):
        root.mkdir(exist_ok=True)
        (root / "pyproject.toml").touch()
        monkeypatch.setattr(bootstrap, "ROOT", root)
        monkeypatch.setattr(bootstrap, "VENV", root / ".venv")
        monkeypatch.setattr(bootstrap, "PYTHON", root / ".venv/bin/python")
        return installs

    monkeypatch.setattr(venv, "create", create_quickly)
    monkeypatch.setattr(bootstrap, "_install_python_packages", installs.append)
    # No real package manager is in reach.
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return work_in


def test_an_old_python_can_load_the_scripts_and_is_told(monkeypatch):
    for name in ("start", "run_tests", "bootstrap"):
        source = Path(bootstrap.__file__).with_stem(name).read_text(encoding="utf-8")
        ast.parse(source, feature_version=(3, 9))
    assert bootstrap.find_browser.__annotations__ == {"return": "str | None"}  # not evaluated
    monkeypatch.setattr(sys, "version_info", (3, 9, 6))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        bootstrap.set_up(for_tests=False)


def test_a_sound_venv_is_kept_even_when_the_project_changes(project, tmp_path):
    installs = project(tmp_path / "a")
    bootstrap.set_up(for_tests=False)
    (bootstrap.VENV / "kept").touch()
    bootstrap.set_up(for_tests=False)
    assert len(installs) == 1
    (bootstrap.ROOT / "pyproject.toml").write_text("# changed")
    bootstrap.set_up(for_tests=False)
    assert (len(installs), (bootstrap.VENV / "kept").exists()) == (2, True)


@pytest.mark.parametrize("mishap", ["moved", "Python gone", "other Python", "half made"])
def test_a_stale_venv_is_made_again(project, tmp_path, monkeypatch, mishap):
    installs = project(tmp_path / "a")
    bootstrap.set_up(for_tests=False)
    (bootstrap.VENV / "old").touch()
    if mishap == "moved":
        project((tmp_path / "a").rename(tmp_path / "b"))
    elif mishap == "Python gone":
        bootstrap.PYTHON.unlink()
        bootstrap.PYTHON.symlink_to(tmp_path / "nowhere")
    elif mishap == "other Python":
        monkeypatch.setattr(sys, "version_info", (3, 99, 0))
    else:
        next(bootstrap.VENV.glob("lib/*/site-packages/pip.py")).unlink()
    bootstrap.set_up(for_tests=False)
    assert (len(installs), (bootstrap.VENV / "old").exists()) == (2, False)
    assert bootstrap.PYTHON.exists()


@pytest.fixture
def failing_apt(tmp_path, project):
    """Returns the file in which it notes what it was asked."""
    apt, asked = tmp_path / "bin/apt-get", tmp_path / "asked"
    apt.write_text(f'#!/bin/sh\necho "$@" >> "{asked}"; exit 100')
    apt.chmod(0o755)
    project(tmp_path / "a")
    return asked


@pytest.mark.parametrize("user", [0, 1000], ids=["apt fails", "no sudo"])
def test_it_goes_on_without_pango_and_tries_only_once(failing_apt, monkeypatch, capsys, user):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    bootstrap.set_up(for_tests=False)
    assert "could not be installed: pango." in capsys.readouterr().err
    bootstrap.set_up(for_tests=False)
    assert capsys.readouterr().err == ""


def test_the_tests_get_firefox_and_npm_whatever_else_fails(failing_apt, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(bootstrap, "find_firefox", lambda: None)
    bootstrap.set_up(for_tests=True)
    assert {"firefox-esr", "nodejs", "npm"} <= set(failing_apt.read_text().split())


def pip_that_fails_on(word, tmp_path, monkeypatch):
    script = tmp_path / "python"
    script.write_text(
        f'#!/bin/sh\ncase "$*" in *"{word}"*) echo "No space left" >&2; exit 1;; esac\n'
    )
    script.chmod(0o755)
    monkeypatch.setattr(bootstrap, "PYTHON", script)


def test_a_failed_install_gives_pips_own_reason(tmp_path, monkeypatch):
    pip_that_fails_on("install", tmp_path, monkeypatch)
    with pytest.raises(SystemExit, match="No space left"):
        bootstrap._install_python_packages(for_tests=False)


def test_the_tests_go_on_without_open_spiel_and_say_so(tmp_path, monkeypatch, capsys):
    pip_that_fails_on("open-spiel", tmp_path, monkeypatch)
    bootstrap._install_python_packages(for_tests=True)
    assert "OpenSpiel could not be installed" in capsys.readouterr().err
