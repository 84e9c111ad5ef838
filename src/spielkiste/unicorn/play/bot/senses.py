"""What is near enough to matter to the bot."""

from functools import lru_cache

from spielkiste.unicorn.play.bot import fighting
from spielkiste.unicorn.play.bot.spitting import is_within_spitting
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import PLAYED
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Thing, distance
from spielkiste.unicorn.rules.terrain import Cell, Ground, Point
from spielkiste.unicorn.rules.toy import RectangleToy
from spielkiste.unicorn.rules.toys.kinds import BY_CLASS, kind_of

AT_HAND = 4  # tiles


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


def platform_at_hand(game: Game) -> Point | None:
    """Where the nearest is, if one is within a jump just now."""
    x, y = foot = game.leader.unicorn.foot
    places = []
    for platform in game.world.platforms:
        if platform.reach[0] - AT_HAND < x < platform.reach[1] + AT_HAND:
            _before, (at_x, at_y) = game.world.platform_way(platform)
            if abs(at_x - x) < platform.width / 2 + AT_HAND and abs(at_y - y) < AT_HAND:
                places.append((at_x, at_y))
    return min(places, key=lambda place: distance(place, foot), default=None)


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
    places = [toy.middle for toy in game.level.toys if kind_of(toy).gum_is_worth and toy not in world.stuck]
    for enemy in world.awake:
        needs_gum = KINDS[enemy.kind].has_shield or KINDS[enemy.kind].flies
        if needs_gum and enemy.alive and not enemy.glued:
            places.append(enemy.centre)
    near = [place[0] for place in places if is_within_spitting(game.leader.unicorn.foot, place)]
    return near + fighting.places_for_gum(game)


def missing_blue_gum(game: Game) -> list[Cell]:
    """That which would grow back, if the unicorn waited."""
    if game.leader.blue_gum or game.leader.ticks_without_gum >= tuning.REGROW_TICKS:
        return []
    return [cell for cell in _blue_gum_of(game.level) if (cell, Thing.BLUE_GUM) in game.taken]


@lru_cache(maxsize=2)
def _blue_gum_of(level: Level) -> list[Cell]:
    return level.cells(Thing.BLUE_GUM)


def ticks_until_drained(game: Game) -> float:
    """For the deepest flood."""
    ticks = 0.0
    for toy in game.world.set_off:
        if ticks_to_drain := kind_of(toy).ticks_to_drain:
            ticks = max(ticks, ticks_to_drain(toy, game.world))
    return ticks


def is_in_a_flood(game: Game) -> bool:
    """In its rectangle, where it rises."""
    floods = [toy for toy in game.world.set_off if kind_of(toy).ticks_to_drain]
    return any(isinstance(toy, RectangleToy) and toy.area.holds(*game.leader.unicorn.centre) for toy in floods)
