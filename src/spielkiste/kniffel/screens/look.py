"""Colours and pictures that the screens of Kniffel share."""

from pathlib import Path

from spielkiste.shell.drawing.particles import Spray
from spielkiste.shell.theme import Plate, Theme

THEME = Theme(
    "kniffel",
    Path(__file__).parents[1] / "pictures",
    Path(__file__).parents[1] / "sounds",
    "music-kniffel",
    Plate("#c9403c", "#9c2430"),
    "table",
)
FELT = Plate("#14502f", "#0c3520", gloss=False, shadow=False)
PENCIL = "#1f3f8f"
SEAT_COLOURS = ("#c8372f", "#2465c0", "#2c7d32", "#b85c00", "#7440b8", "#0b7c80")
CONFETTI = Spray([f"confetti-{index}" for index in range(6)], 70, 13, 110, gravity=0.16, lift=4, spin=12, drag=0.96)
