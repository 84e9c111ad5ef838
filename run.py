#!/usr/bin/env python3
"""Sets up .venv beside this file, then plays (python run.py [ARGUMENTS]) or tests (python run.py test)."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
EXTRAS = ["", "test", "dev"]


def set_up(extra: str) -> None:
    """Installs the project with this extra, unless that was done since its requirements last changed."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()[:12]
    if (VENV / f"installed-{extra}-{stamp}").exists() and PYTHON.exists():
        return
    print("Setting up Spielkiste, once / Die Spielkiste wird einmalig eingerichtet ...", file=sys.stderr)
    has_pip = PYTHON.exists() and any(PYTHON.parent.glob("pip*"))
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not create .venv. On Debian or Ubuntu, first run: sudo apt install python3-venv")
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt", "-e"]
    if subprocess.call(
        [str(PYTHON), "-m", "pip", *install, f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr
    ):
        sys.exit("Could not install the libraries. The first start needs an internet connection.")
    # Each extra includes those before it.
    for included in EXTRAS[: EXTRAS.index(extra) + 1]:
        (VENV / f"installed-{included}-{stamp}").touch()


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Spielkiste needs Python 3.11 or later, from https://www.python.org/downloads/")
    arguments = sys.argv[1:]
    if arguments == ["setup"]:
        set_up("dev")
        return 0
    if arguments[:1] == ["test"]:
        set_up("test")
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *arguments[1:]], cwd=ROOT
        )
    set_up("")
    play = [str(PYTHON), "-m", "spielkiste", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, play)  # so that Ctrl-C reaches the game alone
    return subprocess.call(play)


if __name__ == "__main__":
    sys.exit(main())
