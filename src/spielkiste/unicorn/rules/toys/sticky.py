"""What targets and gears share: gum sticks to them for a while."""

from dataclasses import dataclass
from math import inf

from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.toy import TileToy
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.world import Missile, World

RADIUS = 0.8


@dataclass(frozen=True)
class StickyToy(TileToy):
    seconds: float  # for which gum sticks to it; 0 is for ever


def gets_stuck(toy: StickyToy, world: World, ball: Missile) -> bool:
    """True if the gum hits it now. New gum starts the time anew, and flies past gum that sticks for ever."""
    if distance(toy.middle, (ball.x, ball.y)) > RADIUS or world.stuck.get(toy) == inf:
        return False
    until = world.clock + toy.seconds * SECOND if toy.seconds else inf
    world.stuck = world.stuck | {toy: until}
    world.tell_of_toy(toy, *toy.middle, seat=ball.seat)
    return True


def is_due(toy: StickyToy, world: World) -> bool:
    """Whether it is time for its gum to come off."""
    return world.clock >= world.stuck[toy]


def come_unstuck(toy: StickyToy, world: World) -> None:
    world.stuck = {other: until for other, until in world.stuck.items() if other != toy}
