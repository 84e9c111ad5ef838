"""Colours and measures that the screens of Unicorn Bubblegum share."""

from pathlib import Path

from spielkiste.shell.theme import Plate, Theme

THEME = Theme(
    "unicorn",
    Path(__file__).parents[1] / "pictures",
    Path(__file__).parents[1] / "sounds",
    "music-forest",
    Plate("#d6368f", "#a81f78"),
    "menu-backdrop",
)
HEADS = THEME.pictures / "heads.json"  # for each pose, where in the picture a hat goes, and its turn
TILE = 48  # logical pixels
PINK = "#ff8cc6"
BLUE = "#6cd2ff"
PLUM = "#4a2c78"
SKY = Plate("#a9e2ff", "#ffd6ee", outline=PLUM, gloss=False, shadow=False)
GLASS = Plate("#54318a", "#3d2168", outline="#2a1548", radius=22, border=2, gloss=False, shadow=False, opacity=0.88)
