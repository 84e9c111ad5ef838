"""Fetches what the site is built on, once, into build/web."""

import shutil
import tarfile
import tempfile
from importlib import metadata
from pathlib import Path

from tools.programs import BUILD, run
from tools.pythons import pip

PROGRAMS = {"node": "nodejs", "npm": "npm"}
CACHE = BUILD / "web"

# Some versions of Pyodide have crashed on iOS, so raise this one only with care.
PYODIDE = "314.0.8"
FOR_PYODIDE = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--only-binary=:all:")
WORKBOX = "7.4.1"
WORKBOX_PARTS = ("core", "routing", "strategies", "precaching")  # each needs those before it


def pyodide() -> Path:
    return _npm_package("pyodide", PYODIDE)


def workbox(part: str) -> Path:
    return _npm_package(f"workbox-{part}", WORKBOX)


def msgspec_for_pyodide() -> Path:
    """The folder in which it is installed. It is the only library that is not pure Python."""
    version = metadata.version("msgspec")
    folder = CACHE / f"msgspec-{version}-for-{PYODIDE}"
    if not folder.exists():
        with _draft() as draft:
            pip("install", "--no-deps", "--no-compile", "--target", f"{draft}/new", *FOR_PYODIDE, f"msgspec=={version}")
            Path(draft, "new").rename(folder)
    return folder


def _npm_package(name: str, version: str) -> Path:
    folder = CACHE / f"{name}-{version}"
    if not folder.exists():
        with _draft() as draft:
            run(shutil.which("npm"), "pack", f"{name}@{version}", folder=Path(draft))
            with tarfile.open(Path(draft, f"{name}-{version}.tgz")) as archive:
                archive.extractall(draft, [member for member in archive if _is_plain(member)])
            Path(draft, "package").rename(folder)
    return folder


def _is_plain(member: tarfile.TarInfo) -> bool:
    return member.isfile() and member.name.startswith("package/") and ".." not in member.name


def _draft() -> tempfile.TemporaryDirectory:
    CACHE.mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(dir=CACHE)
