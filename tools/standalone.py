"""Builds dist/spielkiste, a folder that runs without Python: python -m tools.standalone"""

import io
import sys
from pathlib import Path

import PyInstaller.__main__
from PIL import Image

from tools.art import svg

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "spielkiste"
BUILD, FOLDER = ROOT / "build", ROOT / "dist" / "spielkiste"

# A desktop entry needs absolute paths, which the script fills in once the folder is in its place.
DESKTOP_ENTRY = """[Desktop Entry]
Type=Application
Name=Spielkiste
Comment=Three games in one toy chest
Comment[de]=Drei Spiele in einer Kiste
Exec=spielkiste
Icon=spielkiste
Categories=Game;KidsGame;
StartupWMClass=spielkiste
"""
ADD_TO_MENU = """#!/bin/sh
# Puts Spielkiste into the applications menu, for as long as this folder stays where it is.
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/spielkiste.desktop"
  printf 'Exec="%s/spielkiste"\\nIcon=%s/spielkiste.png\\n' "$here" "$here"
} > "$menu/spielkiste.desktop"
"""


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    icon = Image.open(io.BytesIO(svg.to_png((ROOT / "tools/art/shell/app-icon.svg").read_text(encoding="utf-8"), 1)))
    icon.save(BUILD / "spielkiste.png")
    arguments = [str(PACKAGE / "__main__.py"), "--name=spielkiste", "--noconfirm", "--log-level=WARN"]
    arguments += [f"--distpath={FOLDER.parent}", f"--workpath={BUILD}", f"--specpath={BUILD}"]
    arguments += ["--collect-submodules=spielkiste", "--collect-data=spielkiste"]
    arguments += ["--collect-data=fontpkg_fredoka", "--collect-data=fontpkg_nunito", "--collect-submodules=rich"]
    arguments += [f"--exclude-module={module}" for module in ("numpy", "PIL", "tkinter", "setuptools", "pkg_resources")]
    arguments += [] if sys.platform == "linux" else [f"--icon={BUILD / 'spielkiste.png'}"]
    PyInstaller.__main__.run(arguments)
    icon.save(FOLDER / "spielkiste.png")
    (FOLDER / "LICENSE").write_bytes((ROOT / "LICENSE").read_bytes())
    if sys.platform == "linux":
        for name, content in (("spielkiste.desktop", DESKTOP_ENTRY), ("add-to-menu.sh", ADD_TO_MENU)):
            (FOLDER / name).write_text(content, encoding="utf-8")
            (FOLDER / name).chmod(0o755)
    print(FOLDER)


if __name__ == "__main__":
    main()
