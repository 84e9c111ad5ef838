"""Cuts the three weights that the app uses out of the variable fonts: python -m tools.fonts

SDL can open a variable font only at its default weight.
"""

import io
from pathlib import Path

import fontpkg_fredoka
import fontpkg_nunito
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from spielkiste.shell.drawing.fonts import FOLDER, HEADING_LETTERS, Face

NUNITO = fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"
FREDOKA = fontpkg_fredoka.ROOT / "files" / "Fredoka[wdth,wght].ttf"
CUTS = {
    Face.TEXT: (NUNITO, {"wght": 700}),
    Face.BOLD: (NUNITO, {"wght": 800}),
    Face.HEADING: (FREDOKA, {"wght": 600, "wdth": 100}),
}


def cut(source: Path, axes: dict[str, int]) -> bytes:
    font = instantiateVariableFont(TTFont(source, recalcTimestamp=False), axes, updateFontNames=True)
    content = io.BytesIO()
    font.save(content)
    return content.getvalue()


def letters_of(font: Path) -> str:
    letters = map(chr, sorted(TTFont(font).getBestCmap()))
    return "".join(letter for letter in letters if letter >= " ")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for face, (source, axes) in CUTS.items():
        face.file.write_bytes(cut(source, axes))
    HEADING_LETTERS.write_text(letters_of(Face.HEADING.file), encoding="utf-8")
    for name, package in (("Nunito", fontpkg_nunito), ("Fredoka", fontpkg_fredoka)):
        licence = (package.ROOT / "LICENSE").read_text(encoding="utf-8")
        (FOLDER / f"{name}-licence.txt").write_text(licence, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
