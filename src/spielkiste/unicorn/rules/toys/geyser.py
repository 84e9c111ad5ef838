"""A geyser spouts and rests in turn. Its soda lifts a unicorn."""

from dataclasses import dataclass

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.toy import PointToy
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.rules.world import World

SPOUTING_TICKS = 2 * tuning.SECOND  # and then it rests as long
GROWING_TICKS = 12  # to its full height, and as long to sink again
TOP_SPEED = 14.0
REACH = 1.1  # to each side


@dataclass(frozen=True)
class Geyser(PointToy):
    height: float
    delay: float  # seconds, by which its rhythm lags


def beat_of(geyser: Geyser, clock: float) -> float:
    """The ticks since it last began to spout."""
    return (clock - round(geyser.delay * tuning.SECOND)) % (2 * SPOUTING_TICKS)


def spout_of(geyser: Geyser, clock: float) -> float:
    """How high the soda stands."""
    age = beat_of(geyser, clock)
    growing = age / GROWING_TICKS
    sinking = (SPOUTING_TICKS - age) / GROWING_TICKS
    return geyser.height * max(0, min(1, growing, sinking))


def lift(geyser: Geyser, world: World, unicorn: Unicorn) -> None:
    x, y = geyser.foot
    gap = abs(unicorn.x - x)
    if gap < tuning.SIGHT and beat_of(geyser, world.clock) == 0:
        world.tell_of_toy(geyser, x, y)
    if gap < REACH and unicorn.mode in (Mode.GROUND, Mode.AIR):
        spout = spout_of(geyser, world.clock)
        depth = unicorn.y - y + spout  # of the foot, below the top of the soda
        if 0 < depth <= spout + space.EPSILON:
            speed = min(TOP_SPEED, 3 + 6 * depth)  # less toward the top, so that the unicorn bobs there
            unicorn.throw_up(max(-unicorn.vy, speed))
