"""What the attacks share: finding the floor that a unicorn is on, and throwing something there."""

from spielkiste.unicorn.rules import space
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.bosses.kinds import body_of
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.unicorn import HALF, Unicorn
from spielkiste.unicorn.rules.world import World

DEEPEST = 12  # a floor further down is not looked for
STEP = 0.25  # in which a floor is paced out
THROW_RISE = 1.5


def floor_under(world: World, x: float, y: float, ledges: bool = True) -> float:
    """Where a unicorn would land; or y itself, over an abyss."""
    floor = space.floor_between(world.terrain, x, HALF, y, y + DEEPEST, ledges)
    return y if floor is None else floor


def level_of(unicorn: Unicorn, world: World) -> float:
    """What it stands on, or will land on."""
    return unicorn.y if unicorn.riding else floor_under(world, *unicorn.foot)


def ground_of(unicorn: Unicorn, world: World) -> float:
    """The solid ground below it, through any ledges."""
    return floor_under(world, *unicorn.foot, ledges=False)


def end_of_floor(world: World, start: Point, side: int, most: float) -> float:
    """How far a unicorn could walk to that side, up to a wall or an edge."""
    x, y = start
    for _step in range(int(most / STEP)):
        ahead = x + side * STEP
        has_floor = space.floor_between(world.terrain, ahead, HALF, y, y) is not None
        if not has_floor or space.in_ground(world.terrain, ahead, y, HALF):
            break
        x = ahead
    return x


def roomy_side(boss: Boss, world: World, unicorn: Unicorn, wanted: float, rather: int = 0) -> int:
    """The side on which the ground goes on for so many tiles. If both do, `rather`, or toward the yard's middle."""
    foot = unicorn.x, ground_of(unicorn, world)
    body = body_of(boss, world)

    def room(side: int) -> float:
        free = abs(end_of_floor(world, foot, side, wanted) - unicorn.x)
        is_boss_in_the_way = (boss.x - unicorn.x) * side > 0 and body.bottom > foot[1] - 2
        if is_boss_in_the_way:
            free = min(free, abs(boss.x - unicorn.x) - (body.right - boss.x) - HALF)
        to_the_edge = boss.arena.right - unicorn.x if side > 0 else unicorn.x - boss.arena.left
        return round(min(free, to_the_edge), 3)

    inward = 1 if unicorn.x < (boss.yard.left + boss.yard.right) / 2 else -1
    first = rather or inward
    return max((first, -first), key=room)


def muzzle(boss: Boss, world: World) -> Point:
    """The top of a boss on the ground, and the foot of one in the air."""
    body = body_of(boss, world)
    return boss.x, boss.y if body.bottom < boss.y else body.top


def thrown(stuff: Stuff, boss: Boss, world: World, to: Point, begins: int, ticks: int) -> Hazard:
    """It does no harm on its way, since only the place where it arrives is marked."""
    return Hazard(stuff, muzzle(boss, world), to, begins, begins + ticks, rise=THROW_RISE, hurts=False)
