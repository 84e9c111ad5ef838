#!/usr/bin/env python3
"""Sets up .venv beside this file, and then does one of these:

python run.py [ARGUMENTS]    plays
python run.py test           tests
python run.py site FOLDER    builds the site for browsers
python run.py web            builds it if it is stale, and serves it to the tablets at home
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SITE = ROOT / "build" / "site"
OLDEST_PYTHON = (3, 11)
EXTRAS = ["", "test", "dev"]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def create_venv() -> None:
    """Anew if it was moved, or made by another Python, which may be gone."""
    maker = VENV / f"made-by-{digest(sys.version, sys.base_prefix, ROOT)}"
    if maker.exists() and PYTHON.exists():
        return
    print("Setting up Spielkiste, once / Die Spielkiste wird einmalig eingerichtet ...", file=sys.stderr)
    is_running_in_it = Path(sys.prefix).resolve() == VENV.resolve()
    if not is_running_in_it and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not create .venv. On Debian or Ubuntu, first run: sudo apt install python3-venv")
    maker.touch()


def set_up(extra: str) -> None:
    """Installs the project with this extra, unless that was done since its requirements last changed."""
    create_venv()
    stamp = digest(*((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")))
    if (VENV / f"installed-{extra}-{stamp}").exists():
        return
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt", "-e"]
    try:
        failed = subprocess.call(
            [str(PYTHON), "-m", "pip", *install, f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr
        )
    finally:
        make_link_relative()
    if failed:
        sys.exit("Could not install the libraries. The first start needs an internet connection.")
    # Each extra includes those before it.
    for included in EXTRAS[: EXTRAS.index(extra) + 1]:
        (VENV / f"installed-{included}-{stamp}").touch()


def make_link_relative() -> None:
    """pip links to src in UTF-8, and Python 3.11 on Windows reads that as something else, or fails on it."""
    for pattern in ("Lib/site-packages", "lib/*/site-packages"):
        for link in VENV.glob(f"{pattern}/*spielkiste*.pth"):
            link.write_text(os.path.relpath(ROOT / "src", link.parent), encoding="ascii")


def site_is_fresh() -> bool:
    """It is newer than all that it is made from."""
    if not (SITE / "index.html").exists():
        return False
    sources = [ROOT / "constraints.txt", *(ROOT / "src").rglob("*.*"), *(ROOT / "tools" / "web").glob("*.*")]
    newest = max(file.stat().st_mtime for file in sources if file.suffix != ".pyc")
    return newest < (SITE / "index.html").stat().st_mtime


def build_site_if_stale() -> None:
    if not site_is_fresh():
        set_up("test")
        print("Building the site / Die Seite wird gebaut ...", file=sys.stderr)
        environment = {**os.environ, "PYTHONPATH": str(ROOT / "src")}
        if subprocess.call([str(PYTHON), "-m", "tools.web", str(SITE)], cwd=ROOT, stdout=sys.stderr, env=environment):
            sys.exit(1)


def run_module(*arguments: str, folder: "Path | None" = None) -> int:
    # Named here too, because iCloud hides the link to src, and Python skips a hidden one.
    paths = filter(None, [str(ROOT / "src"), os.environ.get("PYTHONPATH")])
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)
    os.chdir(folder or ".")
    command = [str(PYTHON), "-m", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_arguments: None)  # Ctrl-C reaches the game too, which must save first
    return subprocess.call(command)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Spielkiste needs Python 3.11 or later, from https://www.python.org/downloads/")
    arguments = sys.argv[1:]
    if arguments == ["setup"]:
        set_up("dev")
        return 0
    if arguments[:1] == ["test"]:
        set_up("test")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # many tests start the command anew
        workers = min(os.cpu_count() or 1, 4) + 1  # one is mostly waiting, for a window or a browser
        return run_module("pytest", "-n", str(workers), *arguments[1:], folder=ROOT)
    if arguments[:1] == ["site"]:
        set_up("test")
        return run_module("tools.web", *(os.path.abspath(folder) for folder in arguments[1:]), folder=ROOT)
    needs_no_build = any(word.startswith(("--site", "--help", "-h")) for word in arguments)
    if arguments[:1] == ["web"] and not needs_no_build:
        build_site_if_stale()
    if site_is_fresh():
        os.environ.setdefault("SPIELKISTE_SITE", str(SITE))
    set_up("")
    return run_module("spielkiste", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(1)
