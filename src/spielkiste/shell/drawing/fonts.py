"""The fonts that ship. `tools.fonts` makes their files."""

from enum import Enum
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "fonts"
HEADING_LETTERS = FOLDER / "Fredoka-letters.txt"


class Face(Enum):
    TEXT = "Nunito-Bold.ttf"
    BOLD = "Nunito-ExtraBold.ttf"
    HEADING = "Fredoka-SemiBold.ttf"

    def __init__(self, file_name: str) -> None:
        self.file = FOLDER / file_name


def face_for(text: str, wanted: Face) -> Face:
    """Fredoka lacks many letters, such as ś and ğ. A heading with one of them is all in Nunito, not in a mixture."""
    if wanted is not Face.HEADING or text.isascii():
        return wanted
    known = _heading_letters()
    if any(letter.isalpha() and letter not in known for letter in text):
        return Face.BOLD
    return wanted


@cache
def _heading_letters() -> frozenset[str]:
    return frozenset(HEADING_LETTERS.read_text(encoding="utf-8"))
