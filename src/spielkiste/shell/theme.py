"""The look and sound that a game lends to the shared widgets."""

from pathlib import Path

from msgspec import Struct

INK = "#33213f"
FAINT_INK = "#6b5a70"
CREAM = "#fff7e3"
WHITE = "#ffffff"
GOLD = "#ffd84d"
GOOD = "#17703a"
BAD = "#b3202c"


class Plate(Struct, frozen=True):
    """A rounded, outlined shape with a two-stop gradient."""

    top: str
    bottom: str
    outline: str = INK
    radius: int = 14
    border: float = 3
    gloss: bool = True
    shadow: bool = True
    opacity: float = 1


PANEL = Plate("#fffaf0", "#f7e7c6", radius=24, gloss=False)
WELL = Plate("#ffffff", "#fffdf7", outline="#a8917f", radius=12, border=2, gloss=False, shadow=False)
BUTTON = Plate("#fffdf5", "#f3d9a4")
GOLDEN = Plate("#fff3c2", GOLD, gloss=False)
DISABLED = Plate("#d9d2d2", "#bfb5b8", outline="#85798a", gloss=False, shadow=False)
SMOKED = Plate("#2c1d38", "#1d1226", outline="#120a18", radius=16, border=2, gloss=False, shadow=False, opacity=0.86)


class Theme(Struct, frozen=True, eq=False):
    name: str
    pictures: Path
    sounds: Path
    music: str
    primary: Plate  # dark enough for white lettering
    backdrop: str  # behind its menus

    @property
    def accent(self) -> str:
        return self.primary.bottom
