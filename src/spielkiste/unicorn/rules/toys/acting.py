"""Lets a level's toys act, each as the table says. Going kind by kind skips all those that have nothing to do."""

from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.toys.kinds import BY_CLASS, kind_of
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Missile, World


def meet(unicorn: Unicorn, world: World) -> None:
    for toy_class, toys in world.level.toys_by_class.items():
        if meet_one := BY_CLASS[toy_class].meet:
            for toy in toys:
                meet_one(toy, world, unicorn)


def catch_gum(world: World, ball: Missile) -> bool:
    """True if a toy has caught it."""
    for toy_class, toys in world.level.toys_by_class.items():
        if catches_gum := BY_CLASS[toy_class].catches_gum:
            for toy in toys:
                if catches_gum(toy, world, ball):
                    return True
    return False


def let_time_pass(world: World, unicorns: list[Unicorn]) -> None:
    for toy in world.stuck:
        if while_stuck := kind_of(toy).while_stuck:
            while_stuck(toy, world, unicorns)
    for toy in world.set_off:
        if while_set_off := kind_of(toy).while_set_off:
            while_set_off(toy, world, unicorns)


def drift_at(level: Level, x: float, y: float) -> Point:
    """The speed with which the air carries bubbles and gum there. Where toys overlap, the first counts."""
    for toy_class, toys in level.toys_by_class.items():
        if drift := BY_CLASS[toy_class].drift:
            for toy in toys:
                speed = drift(toy, x, y)
                if speed is not None:
                    return speed
    return 0, 0


def drown(world: World, x: float, y: float) -> bool:
    """Whether a toy kills a unicorn whose foot is there."""
    for toy_class, toys in world.level.toys_by_class.items():
        if drowns := BY_CLASS[toy_class].drowns:
            for toy in toys:
                if drowns(toy, world, x, y):
                    return True
    return False
