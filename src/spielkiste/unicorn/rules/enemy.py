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
    start_x, y = patrol.path[0]
    path_xs = [x for x, _y in patrol.path]
    further_on = [x for x in path_xs if x != start_x]
    if further_on:
        heading = 1 if further_on[0] > start_x else -1
        facing = heading
    else:  # they stand guard: lined up to the right, and looking left
        heading = 1
        facing = -1
    places = _line_up(level, patrol, heading)
    to_left = max(0, min(places) - min(path_xs))
    to_right = max(0, max(path_xs) - max(places))
    return [Enemy(patrol.kind, rank, x, y, (x - to_left, x + to_right), facing) for rank, x in enumerate(places)]


def _line_up(level: Level, patrol: Patrol, heading: int) -> list[float]:
    """The x of each. If there is floor only behind the first, the line runs that way. It ends at a wall or a brink."""
    x, y = patrol.path[0]
    step = heading * tuning.GROUP_SPACING
    if not has_footing(level, x + step, y) and has_footing(level, x - step, y):
        step = -step
    places = [x]
    while len(places) < patrol.count:
        is_at_wall = space.in_ground(level.terrain, x + step, y, HALF)
        is_at_brink = has_footing(level, x, y) and not has_footing(level, x + step, y)
        if not (is_at_wall or is_at_brink):
            x += step
        places.append(x)
    return places


def has_footing(level: Level, x: float, y: float) -> bool:
    has_floor = space.floor_between(level.terrain, x, space.HAIR, y, y) is not None
    return has_floor and not space.in_ground(level.terrain, x, y, HALF)
