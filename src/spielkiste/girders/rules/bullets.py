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
    shots_so_far = tick // CANNON_PERIOD
    return -1 if shots_so_far % 2 == 0 else 1


def shot_from(cannon: Cell, facing: int) -> Bullet:
    """A new bullet, just outside the cannon's tile."""
    column, row = cannon
    centre = column * TILE + TILE // 2
    return Bullet(centre + facing * (TILE // 2 + HALF_WIDTH), row, facing)


def hits_scenery(bullet: Bullet, terrain: Terrain, things: Container[Cell]) -> bool:
    for column in tiles_between(bullet.x - HALF_WIDTH, bullet.x + HALF_WIDTH):
        cell = column, bullet.row
        if cell in terrain.solid:
            return True
        if cell in things:
            centre = column * TILE + TILE // 2
            if abs(bullet.x - centre) < 2 * HALF_WIDTH:
                return True
    return any(girder.crosses_box(bullet.x, bullet.top, bullet.bottom) for girder in terrain.girders_near(bullet.x))


def colliding(bullets: list[Bullet]) -> set[Bullet]:
    """The bullets that touch another."""
    in_order = sorted(bullets, key=lambda bullet: (bullet.row, bullet.x))
    touching: set[Bullet] = set()
    for one, other in pairwise(in_order):
        if one.row == other.row and other.x - one.x < 2 * HALF_WIDTH:
            touching.update((one, other))
    return touching
