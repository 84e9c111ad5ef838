"""Kniffel's pictures: the table, the cup, the dice, the score pad, the players and the prizes."""

from pathlib import Path

from spielkiste.kniffel.art import dice, party_robot
from spielkiste.shell import svg


def pictures() -> dict[str, str]:
    return svg.read_folder(Path(__file__).parent) | dice.pictures() | party_robot.pictures()
