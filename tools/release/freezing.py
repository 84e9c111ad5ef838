"""Turns the wheel into a folder that runs without Python."""

import io
import json
import os
import re
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from PIL import Image

from spielkiste import __version__
from spielkiste.locale import language_codes
from spielkiste.storage.licences import OF_THIS_BUILD, Licence, as_one_text
from tools.art import svg
from tools.programs import BUILD, ROOT, ProgramError, run
from tools.pythons import unix_python, windows_python
from tools.release import locale_data
from tools.release.notices import licences_of_binaries
from tools.wine import Wine, windows_path

HERE = Path(__file__).parent
SITE = BUILD / "site"  # it must have been built
LAUNCH = "from spielkiste.windowed import main\n\nmain()\n"
PRINT_LICENCES = (
    "import sys, msgspec; from spielkiste.storage.licences import licences;"
    "sys.stdout.buffer.write(msgspec.json.encode(licences()))"
)
VERSION_RESOURCE = """VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=[
    StringFileInfo([StringTable("040904B0", [
        StringStruct("ProductName", "Spielkiste"), StringStruct("FileDescription", "Spielkiste"),
        StringStruct("ProductVersion", "{version}"), StringStruct("FileVersion", "{version}"),
    ])]),
    VarFileInfo([VarStruct("Translation", [1033, 1200])]),
])"""


def icon() -> Image.Image:
    source = (ROOT / "tools/art/shell/app-icon.svg").read_text(encoding="utf-8")
    return Image.open(io.BytesIO(svg.to_png(source, 256 / svg.size_of(source)[0])))


def for_windows(wheel: Path, wine: Wine | None) -> Path:
    """On Windows itself there is no `wine`."""
    python = windows_python(BUILD / "python-windows", wheel, "build")
    libraries = windows_path(python.parent / "Library/bin")  # where PyInstaller would not look
    if wine:
        call = partial(wine.run, python, environment={"WINEPATH": libraries})
    else:
        call = partial(run, python, environment=os.environ | {"PATH": f"{libraries};{os.environ['PATH']}"})
    return _freeze(call, python.parent, BUILD / "windows")


def for_this_unix(wheel: Path) -> Path:
    python = unix_python(BUILD / "python-unix", wheel, "build")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    folder = _freeze(partial(run, python, environment=environment), python.parents[1], BUILD / "unix")
    icon().save(folder / "spielkiste.png")
    if sys.platform == "linux":
        for name in ("spielkiste.desktop", "add-to-menu.sh"):
            shutil.copy(HERE / name, folder)
    return folder


def _freeze(python: Callable, prefix: Path, work: Path) -> Path:
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    shutil.copy(HERE / "spielkiste.spec", work)
    (work / "launch.py").write_text(LAUNCH)
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    (work / "version.txt").write_text(VERSION_RESOURCE.format(numbers=numbers, version=__version__))
    icon().save(work / "spielkiste.ico")

    warnings = python("-m", "PyInstaller", "--log-level=WARN", "spielkiste.spec", folder=work).stderr.decode()
    if "Library not found" in warnings:
        raise ProgramError(f"The build would not start:\n{warnings}")
    folder = work / "dist" / "spielkiste"
    locale_data.keep_only(language_codes(), folder / "_internal/babel")
    shutil.copytree(SITE, folder / "_internal/spielkiste/site")  # for the tablets at home
    licences = msgspec.json.decode(python("-c", PRINT_LICENCES, folder=work).stdout, type=list[Licence])
    licences += licences_of_binaries(prefix, json.loads((work / "binaries.json").read_text()), licences)
    _write_licences(folder, licences)
    return folder


def _write_licences(folder: Path, licences: list[Licence]) -> None:
    for_the_screen = folder / "_internal/spielkiste/storage" / OF_THIS_BUILD.name
    for_the_screen.parent.mkdir(exist_ok=True)
    for_the_screen.write_bytes(msgspec.json.encode(licences))
    (folder / "LICENCES.txt").write_text(as_one_text(licences), encoding="utf-8")
