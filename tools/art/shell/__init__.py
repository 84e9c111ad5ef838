"""The icons, faces, toys, medals and stars that all games share."""

from pathlib import Path

from tools.art import svg

SHEETS = ("icon", "face", "trophy")
ENLARGED = ("trophy", "hand")


def pictures() -> dict[str, str]:
    return svg.read_folder(Path(__file__).parent)
