"""An enemy's state, and how a patrol lines up."""

from dataclasses import dataclass

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.level import Level, Patrol
from spielkiste.unicorn.rules.terrain import Point

HALF = tuning.ENEMY_WIDTH / 2


@dataclass(eq=False)
class Enemy:
    kind: str  # its name in the table of enemies
    rank: int  # within its group
    x: float  # the foot
    y: float
    beat: tuple[float, float]  # the left and right end of its patrol
    facing: int
    alive: bool = True
    landed: bool = False
    vy: float = 0
    stride: float = 0  # how far it went in the last tick
    watching: int = 0  # for how many ticks it has seen the unicorn
    aiming: int = 0
    # Each of these counts down to 0.
    glued: int = 0
    resting: int = 0
    cooldown: int = 0

    @property
    def centre(self) -> Point:
        return self.x, self.y - tuning.HEIGHT / 2


def muster(level: Level, patrol: Patrol) -> list[Enemy]:
    """Each of a group keeps its place in the line, so that they never bunch up at the ends of their path."""
    (x, y), xs = patrol.path[0], [x for x, _y in patrol.path]
    heading = -1 if next((other for other in xs if other != x), x) < x else 1
    step = heading * tuning.GROUP_SPACING
    if not has_footing(level, x + step, y) and has_footing(level, x - step, y):
        step = -step
    places = [x]
    for _rank in range(1, patrol.count):
        blocked = space.in_ground(level.terrain, places[-1] + step, y, HALF)
        brink = has_footing(level, places[-1], y) and not has_footing(level, places[-1] + step, y)
        places.append(places[-1] if blocked or brink else places[-1] + step)
    to_left, to_right = max(0, min(places) - min(xs)), max(0, max(xs) - max(places))
    facing = heading if len(set(xs)) > 1 else -1
    return [
        Enemy(patrol.kind, rank, place, y, (place - to_left, place + to_right), facing)
        for rank, place in enumerate(places)
    ]


def has_footing(level: Level, x: float, y: float) -> bool:
    return space.floor_between(level.terrain, x, 0.01, y, y) is not None and not space.in_ground(
        level.terrain, x, y, HALF
    )
