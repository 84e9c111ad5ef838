"""Kniffel's pictures: the table, the cup, the dice, the score pad, the players and the prizes."""

from pathlib import Path

from tools.art import svg
from tools.art.kniffel import dice, party_robot

SHEETS = ("box", "d6", "d8", "tumble6", "tumble8", "party-robot", "menu", "table")
ENLARGED = ("trophy",)


def pictures() -> dict[str, str]:
    return svg.read_folder(Path(__file__).parent) | dice.pictures() | party_robot.pictures()
