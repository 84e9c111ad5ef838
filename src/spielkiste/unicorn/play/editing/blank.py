"""The level with which a child begins. It can be won already."""

from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import Ground

WIDTH, HEIGHT = 32, 16
FLOOR = 13  # the highest row of ground


def blank_level() -> Level:
    air, ground = bytes([Ground.AIR]) * WIDTH, bytes([Ground.GROUND]) * WIDTH
    rows = (air,) * FLOOR + (ground,) * (HEIGHT - FLOOR)
    return Level(rows, {(2, FLOOR - 1): (Thing.START,), (WIDTH - 3, FLOOR - 1): (Thing.GOAL,)})
