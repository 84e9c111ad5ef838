"""What is near enough to matter to the bot."""

from spielkiste.unicorn.rules.boss import Act
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Gear, Target
from spielkiste.unicorn.rules.terrain import Ground

GUM_REACH = 10


def enemies_near(game: Game) -> list[Enemy]:
    x, y = game.leader.unicorn.foot
    return [enemy for enemy in game.world.awake if enemy.alive and abs(enemy.x - x) < 8 and abs(enemy.y - y) < 4]


def is_timing_near(game: Game) -> bool:
    """Whether waiting may help."""
    x, y = game.leader.unicorn.foot
    return any(abs(geyser.foot[0] - x) < 7 for geyser in game.level.toys.geysers) or any(
        platform.reach[0] - 4 < x < platform.reach[1] + 4 and min(ys) - 6 < y < max(ys) + 6
        for platform in game.world.platforms
        for ys in [[point[1] for point in platform.path]]
    )


def sides_with(game: Game, ground: Ground, reach: int) -> list[int]:
    """−1 for the left and 1 for the right, where such a tile still is."""
    if ground not in game.level.grounds:
        return []
    column, row = map(int, game.leader.unicorn.foot)
    rows = range(row - 2, row + (5 if ground is Ground.SYRUP else 0))

    def has_one(side: int) -> bool:
        cells = ((column + side * step, at) for step in range(1, reach + 1) for at in rows)
        return any(game.level.ground(*cell) == ground and cell not in game.world.gone for cell in cells)

    return [side for side in (1, -1) if has_one(side)]


def places_for_gum(game: Game) -> list[float]:
    """The x of all that is worth spitting at, but for syrup."""
    world, (x, y) = game.world, game.leader.unicorn.foot
    toys: tuple[Target | Gear, ...] = game.level.toys.targets + game.level.toys.gears
    places = [(toy.cell[0] + 0.5, toy.cell[1] + 0.5) for toy in toys if toy not in world.stuck]
    needing_gum = (enemy for enemy in world.awake if KINDS[enemy.kind].has_shield or KINDS[enemy.kind].flies)
    places += [enemy.centre for enemy in needing_gum if enemy.alive and not enemy.glued]
    near = [at_x for at_x, at_y in places if abs(at_x - x) < GUM_REACH and -7 < at_y - y < GUM_REACH]
    boss = game.boss
    return [*near, boss.x] if boss and boss.act is not Act.WEAK and boss.yard.kind != "airship" else near
