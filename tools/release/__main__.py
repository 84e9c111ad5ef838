"""Builds everything for a release into dist/, and tries it: python -m tools.release"""

import hashlib
import shutil
import sys
from pathlib import Path

from spielkiste import __version__
from tools import pythons, virtual_screen, wine
from tools.programs import BUILD, ROOT, ProgramError, require
from tools.release import freezing, installer, trial
from tools.web import packages
from tools.web.site import build_site

DIST = ROOT / "dist"
INSTALLER = DIST / "Spielkiste-setup.exe"


def pack(folder: Path, system: str, kind: str) -> Path:
    return Path(shutil.make_archive(str(DIST / f"Spielkiste-{__version__}-{system}"), kind, folder.parent, folder.name))


def pack_for_windows(folder: Path) -> list[Path]:
    installer.build_installer(folder, INSTALLER)
    return [INSTALLER, pack(folder, "windows", "zip")]


def build_for_browsers() -> Path:
    """index.html lies at the top of the zip, as hosts expect who take one."""
    print("Building for browsers")
    build_site(freezing.SITE)
    return Path(shutil.make_archive(str(DIST / f"Spielkiste-{__version__}-web"), "zip", freezing.SITE))


def build_on_windows(wheel: Path) -> list[Path]:
    """With no trial, which would replace the builder's own installation."""
    return pack_for_windows(freezing.for_windows(wheel, None))


def build_on_linux(wheel: Path) -> list[Path]:
    print("Building for Linux")
    folder = freezing.for_this_unix(wheel)
    trial.try_linux_folder(folder)
    built = [pack(folder, "linux", "gztar")]
    print("Building for Windows")
    with wine.Wine(BUILD / "wine") as windows:
        built += pack_for_windows(freezing.for_windows(wheel, windows))
    for step in trial.try_installer(INSTALLER):
        print(f"Under Wine: {step}")
    return built


def main() -> None:
    on_windows = sys.platform == "win32"
    require(packages.PROGRAMS)
    require(pythons.MICROMAMBA | installer.PROGRAMS | ({} if on_windows else wine.PROGRAMS | virtual_screen.PROGRAMS))
    DIST.mkdir(exist_ok=True)
    checksums = DIST / "SHA256SUMS"
    checksums.unlink(missing_ok=True)  # it is written last, and so marks a build that passed
    wheel = pythons.build_wheel(DIST)
    built = [wheel, build_for_browsers(), *(build_on_windows(wheel) if on_windows else build_on_linux(wheel))]
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in built]
    checksums.write_text("".join(lines), encoding="ascii", newline="\n")
    for file in built:
        print(f"dist/{file.name}: {file.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    try:
        main()
    except ProgramError as error:
        sys.exit(str(error))
