"""A Python of its own for each system that is built for, from conda-forge, with the app installed in it."""

import shutil
import sys
from pathlib import Path

from spielkiste import __version__
from tools.programs import BUILD, ROOT, require, run

VERSION = "3.11"
MICROMAMBA = {"micromamba": "micromamba (see mamba.readthedocs.io)"}
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")  # pip on Linux overlooks that these are needed
FOR_WINDOWS = ("--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:")


def pip(*arguments: object) -> None:
    run(sys.executable, "-m", "pip", *arguments)


def build_wheel(folder: Path = BUILD) -> Path:
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return folder / f"spielkiste-{__version__}-py3-none-any.whl"


def create_environment(folder: Path, *arguments: str) -> None:
    require(MICROMAMBA)
    shutil.rmtree(folder, ignore_errors=True)
    run("micromamba", "create", "--yes", "--prefix", folder, "--override-channels", "-c", "conda-forge", *arguments)


def windows_python(folder: Path, wheel: Path, extra: str) -> Path:
    create_environment(folder, "--platform=win-64", f"python={VERSION}")
    if sys.platform != "win32":
        shutil.rmtree(folder / "lib")  # Wine would take it for Lib
    packages = f"{wheel}[{extra}]", *WINDOWS_ONLY
    pip("install", "--target", folder / "Lib/site-packages", *FOR_WINDOWS, "-c", "constraints.txt", *packages)
    return folder / "python.exe"


def unix_python(folder: Path, wheel: Path, extra: str) -> Path:
    """It runs on older systems than this one's own Python would."""
    create_environment(folder, f"python={VERSION}", "pip")
    run(folder / "bin/python", "-m", "pip", "install", "-c", "constraints.txt", f"{wheel}[{extra}]")
    return folder / "bin/python"
