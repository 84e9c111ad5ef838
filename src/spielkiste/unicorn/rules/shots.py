"""The shots of hunters, and of the bosses of the first edition."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.world import Missile, World


def fire(world: World, muzzle: Point, at: Point) -> None:
    x, y = muzzle
    speed_per_tile = tuning.SHOT_SPEED / max(distance(muzzle, at), space.EPSILON)
    shot = Missile(x, y, (at[0] - x) * speed_per_tile, (at[1] - y) * speed_per_tile)
    world.shots = [*world.shots, shot]
    world.tell(Happening.FIRED, x, y)


def fly_shots(world: World) -> None:
    flown = []
    for x, y, vx, vy, age, _seat in world.shots:
        shot = Missile(x + vx * tuning.TICK, y + vy * tuning.TICK, vx, vy, age + 1)
        if age >= tuning.SHOT_TICKS or space.is_solid_at(world.terrain, shot.x, shot.y):
            world.tell(Happening.SHOT_BURST, x, y)
        else:
            flown.append(shot)
    world.shots = flown
