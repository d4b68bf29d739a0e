"""Fetches Pyodide and the wheels in `content/maker/downloads.json`, and checks their hashes."""

import hashlib
import importlib.util
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from gofish_print.errors import input_error

PYODIDE_FILES = (
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip",
)  # fmt: skip


def check_tools() -> None:
    """Raise `InputError` unless npm, Node and pip are installed."""
    if not (shutil.which("npm") and shutil.which("node")):
        raise input_error("maker.needs_npm")
    if not importlib.util.find_spec("pip"):
        raise input_error("maker.needs_pip")


def run(program: str, arguments: Sequence[str | Path], folder: Path) -> None:
    """Run a program in a folder, and raise `InputError` with what it said if it fails."""
    command = [sys.executable, "-m", "pip"] if program == "pip" else [shutil.which(program) or ""]
    folder.mkdir(exist_ok=True)
    done = subprocess.run(
        [*command, *arguments], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        # pip's exit code does not tell a wrong hash from any other failure.
        code = "maker.wrong_hash" if "Expected sha256" in done.stderr else "maker.fetch_failed"
        raise input_error(code, program=program, said=done.stderr.strip()[-600:])


def fetch_pyodide(folder: Path, package: str, sha256: str) -> None:
    run("npm", ["pack", "--prefer-offline", "--ignore-scripts", package], folder)
    (path,) = folder.glob("*.tgz")
    if (found := hashlib.sha256(path.read_bytes()).hexdigest()) != sha256:
        said = f"{path.name}: expected sha256 {sha256}, got {found}"
        raise input_error("maker.wrong_hash", program="npm", said=said)
    with tarfile.open(path) as archive:
        for name in PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def fetch_wheels(
    folder: Path, python: str, platforms: Sequence[str], sha256: Mapping[str, str]
) -> None:
    """Install the pinned wheels into a folder, checking their hashes.

    Linux's wheels serve for packages that have none for Pyodide: they run without their C parts.
    """
    wanted = [f"--python-version={python}", *(f"--platform={each}" for each in platforms)]
    flags = ["--no-deps", "--no-compile", "--only-binary=:all:", "--target=.", *wanted]
    with TemporaryDirectory() as scratch:
        listed = Path(scratch, "requirements.txt")  # pip takes hashes only from a file
        listed.write_text("".join(f"{pin} --hash=sha256:{sha256[pin]}\n" for pin in sha256))
        run("pip", ["install", *flags, "--require-hashes", "-r", listed], folder)
