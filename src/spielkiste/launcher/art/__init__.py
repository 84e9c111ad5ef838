"""The launcher's pictures: the toy chest, and the games' boxes and covers."""

from pathlib import Path

from spielkiste.shell import svg

PRINTS = Path(__file__).parent / "prints"  # made from the SVG files by tools.prints


def pictures() -> dict[str, str]:
    return svg.read_folder(Path(__file__).parent)
