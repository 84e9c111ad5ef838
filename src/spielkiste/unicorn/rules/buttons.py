"""The one small value that each seat puts into a tick, from a player, a bot or a recording alike."""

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
    CARRY = "carry"  # in the soap bubble, for as long as it is held
    PLAY = "play"  # a seat after the first takes part for as long as it holds this
    RETRY = "retry"  # back to the checkpoint, for a life
    # Assists are held like buttons, so that a recording carries them.
    SLOW = "slow"
    ENDLESS = "endless"
    SHIELD = "shield"
    RESCUE = "rescue"
    CONTINUE = "continue"  # when the last life is lost: new lives, and on from the checkpoint


Buttons = frozenset[Button]

PLAYED = Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN, Button.JUMP, Button.HORN, Button.PINK, Button.BLUE
NONE: Buttons = frozenset()
ASSISTS: Buttons = frozenset({Button.SLOW, Button.ENDLESS, Button.SHIELD, Button.RESCUE, Button.CONTINUE})
ABILITIES: Buttons = frozenset({Button.HORN, Button.PINK, Button.BLUE})
