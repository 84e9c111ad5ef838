"""What clumsy hands make of a plan, and what they do when they have none."""

from random import Random

from spielkiste.unicorn.rules.buttons import NONE, Button, Buttons
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.tuning import SECOND

Script = list[Buttons]  # for each tick

SLIP = 2  # ticks by which every press may be early or late
LATE_SHARE = 0.08  # of the presses
LATE_TICKS = 6, 15
GUM_SLIP = 8  # ticks, in letting go of pink gum


def fumbled(plan: Script, dice: Random) -> Script:
    """Each press is held a little too long or too briefly, and now and then the next one is really late."""
    script: Script = []
    for tick, held in enumerate(plan):
        is_last_of_a_press = tick + 1 == len(plan) or plan[tick + 1] != held
        if is_last_of_a_press:
            end = tick + 1 + _slip(held, dice)
            script += [held] * max(1, end - len(script))
    return script


def _slip(held: Buttons, dice: Random) -> int:
    if Button.PINK in held:
        return dice.randint(-GUM_SLIP, GUM_SLIP)
    if dice.random() < LATE_SHARE:
        return dice.randint(*LATE_TICKS)
    return dice.randint(-SLIP, SLIP)


def idle_whim(player: Player, dice: Random) -> Script:
    """Something that leads nowhere: a wait, or a use of gum or the horn."""
    whims = [
        _holding(NONE, dice.randint(SECOND, 6 * SECOND)),
        _holding({Button.PINK}, dice.randint(1, SECOND)) + _holding(NONE, SECOND // 2),
        _holding({Button.HORN}, 1) + _holding(NONE, SECOND // 2),
    ]
    if player.blue_gum:
        whims += [_wasted_flight(dice)] * 2
    return dice.choice(whims)


def _wasted_flight(dice: Random) -> Script:
    script = _holding({Button.BLUE}, 1) + _holding(NONE, SECOND)
    for _leg in range(dice.randint(1, 3)):
        across = dice.choice([Button.LEFT, Button.RIGHT, Button.RIGHT])
        steering = dice.choice([{across}, {across, Button.UP}, {Button.UP}])
        script += _holding(steering, dice.randint(SECOND // 2, 2 * SECOND))
    return script + _holding({Button.BLUE}, 1)


def flailing(dice: Random) -> Script:
    """When all seems lost."""
    held = {dice.choice([Button.LEFT, Button.RIGHT]), Button.JUMP}
    return _holding(held, SECOND // 2) + _holding(NONE, 1)


def _holding(buttons: Buttons | set[Button], ticks: int) -> Script:
    return [frozenset(buttons)] * ticks
