"""The one small value that goes into a tick, from a player, a bot or a recording alike."""

from enum import StrEnum


class Button(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    JUMP = "jump"
    HORN = "horn"
    PINK = "pink"
    BLUE = "blue"
    RETRY = "retry"  # back to the checkpoint, for a life
    # Assists are held like buttons, so that a recording carries them.
    SLOW = "slow"
    ENDLESS = "endless"
    SHIELD = "shield"


Buttons = frozenset[Button]

NONE: Buttons = frozenset()
ASSISTS: Buttons = frozenset({Button.SLOW, Button.ENDLESS, Button.SHIELD})
ABILITIES: Buttons = frozenset({Button.HORN, Button.PINK, Button.BLUE})
