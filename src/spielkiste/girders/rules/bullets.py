"""Cannons and their bullets."""

from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from spielkiste.girders.rules.level import Cell, tiles_between
from spielkiste.girders.rules.terrain import Terrain
from spielkiste.girders.rules.tuning import BULLET_HEIGHT, BULLET_SPEED, CANNON_PERIOD, HALF_WIDTH, TILE


class Bullet(NamedTuple):
    x: int  # the centre
    row: int
    facing: int

    @property
    def y(self) -> int:
        return self.row * TILE + TILE // 2

    @property
    def top(self) -> int:
        return self.y - BULLET_HEIGHT // 2

    @property
    def bottom(self) -> int:
        return self.y + BULLET_HEIGHT // 2

    def flown(self) -> "Bullet":
        return Bullet(self.x + self.facing * BULLET_SPEED, self.row, self.facing)


def next_shot_facing(tick: int) -> int:
    """The side of the first shot after this tick: left, then right, and so on."""
    return 1 if tick // CANNON_PERIOD % 2 else -1


def shot_from(cannon: Cell, facing: int) -> Bullet:
    return Bullet(cannon[0] * TILE + TILE // 2 + facing * (TILE // 2 + HALF_WIDTH), cannon[1], facing)


def hits_scenery(bullet: Bullet, terrain: Terrain, things: Container[Cell]) -> bool:
    for column in tiles_between(bullet.x - HALF_WIDTH, bullet.x + HALF_WIDTH):
        cell = column, bullet.row
        if cell in terrain.solid or (cell in things and abs(bullet.x - column * TILE - TILE // 2) < 2 * HALF_WIDTH):
            return True
    return any(girder.crosses_box(bullet.x, bullet.top, bullet.bottom) for girder in terrain.girders_near(bullet.x))


def colliding(bullets: list[Bullet]) -> set[Bullet]:
    in_order = sorted(bullets, key=lambda bullet: (bullet.row, bullet.x))
    return {
        bullet
        for one, other in pairwise(in_order)
        if one.row == other.row and other.x - one.x < 2 * HALF_WIDTH
        for bullet in (one, other)
    }
