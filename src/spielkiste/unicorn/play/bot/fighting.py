"""All that the bot knows of bosses."""

from collections.abc import Hashable

from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.rules.boss import Act
from spielkiste.unicorn.rules.bosses import van
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import distance

BEATEN_BOSS = 150  # what each phase that is won is worth, in tiles
DISTANCE_FROM_BOSS = 6  # that the bot likes to keep until the boss is weak
TICKS_ALIKE = 36


def worth_of_victories(game: Game) -> float:
    return BEATEN_BOSS * len([each for each in game.world.bosses if each.act is Act.BEATEN])


def way_left(game: Game, compass: Compass) -> float | None:
    """While a boss is about, the way leads to him and not to the gate. None if there is nobody to fight."""
    boss = game.boss
    if boss is None or (boss.yard.kind == "van" and van.is_on_the_road(boss)):
        return None
    body = BOSSES[boss.yard.kind].body(boss)
    gap = distance(game.leader.unicorn.centre, (boss.x, (body.top + body.bottom) / 2))
    from_yard = compass.distance(boss.yard.right, boss.y) - 20
    if boss.act is Act.WEAK:
        return from_yard + (gap - 40)
    toward_weakness = 0 if boss.yard.kind == "tower" else boss.tally  # no number of volleys tires the tower
    return from_yard + (0.3 * abs(gap - DISTANCE_FROM_BOSS) - 5 * toward_weakness)


def progress_of(game: Game) -> Hashable:
    boss = game.boss
    return (boss.act, boss.tally) if boss else None


def moment_of(game: Game) -> Hashable:
    """Two moments of a fight with the same answer count as one."""
    boss = game.boss
    return (round(boss.x / 3), boss.ticks // TICKS_ALIKE) if boss else None


def places_for_gum(game: Game) -> list[float]:
    boss = game.boss
    if boss and boss.act is not Act.WEAK and boss.yard.kind != "airship":
        return [boss.x]
    return []


def has_use_for_lying_gum(game: Game) -> bool:
    boss = game.boss
    return boss is not None and boss.yard.kind == "van"


def has_use_for_the_horn(game: Game) -> bool:
    boss = game.boss
    return boss is not None and boss.act is Act.WEAK
