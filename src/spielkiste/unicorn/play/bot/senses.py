"""What is near enough to matter to the bot."""

from spielkiste.unicorn.play.bot import fighting
from spielkiste.unicorn.rules.buttons import PLAYED
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.toys.kinds import BY_CLASS, kind_of

GUM_REACH = 10


def holds_nothing(game: Game) -> bool:
    return game.leader.held.isdisjoint(PLAYED)


def enemies_near(game: Game) -> list[Enemy]:
    x, y = game.leader.unicorn.foot
    return [enemy for enemy in game.world.awake if enemy.alive and abs(enemy.x - x) < 8 and abs(enemy.y - y) < 4]


def is_timing_near(game: Game) -> bool:
    """Whether waiting may help."""
    x, y = game.leader.unicorn.foot
    for toy_class, toys in game.level.toys_by_class.items():
        if BY_CLASS[toy_class].has_rhythm and any(abs(toy.middle[0] - x) < 7 for toy in toys):
            return True
    for platform in game.world.platforms:
        left, right = platform.reach
        if left - 4 < x < right + 4:
            heights = [height for _x, height in platform.path]
            if min(heights) - 6 < y < max(heights) + 6:
                return True
    return False


def sides_with(game: Game, ground: Ground, reach: int) -> list[int]:
    """−1 for the left and 1 for the right, where such a tile still is."""
    if ground not in game.level.grounds:
        return []
    column, row = map(int, game.leader.unicorn.foot)
    rows_below = 5 if ground is Ground.SYRUP else 0  # gum falls down to it
    rows = range(row - 2, row + rows_below)

    def has_one(side: int) -> bool:
        cells = ((column + side * step, at) for step in range(1, reach + 1) for at in rows)
        return any(game.level.ground(*cell) == ground and cell not in game.world.gone for cell in cells)

    return [side for side in (1, -1) if has_one(side)]


def places_for_gum(game: Game) -> list[float]:
    """The x of all that is worth spitting at, except syrup."""
    world = game.world
    x, y = game.leader.unicorn.foot
    places = [toy.middle for toy in game.level.toys if kind_of(toy).gum_is_worth and toy not in world.stuck]
    for enemy in world.awake:
        needs_gum = KINDS[enemy.kind].has_shield or KINDS[enemy.kind].flies
        if needs_gum and enemy.alive and not enemy.glued:
            places.append(enemy.centre)
    near = [at_x for at_x, at_y in places if abs(at_x - x) < GUM_REACH and -7 < at_y - y < GUM_REACH]
    return near + fighting.places_for_gum(game)
