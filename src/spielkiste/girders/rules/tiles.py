"""The table of tiles: each one's letter in a level file, and what it does."""

from enum import StrEnum
from typing import NamedTuple

from spielkiste.girders.rules import tuning
from spielkiste.girders.rules.happenings import Happening


class Tile(StrEnum):
    EMPTY = "_"
    WALL = "W"
    SOCKET = "S"
    MINI = "M"
    DOOR = "D"
    LOCKED_DOOR = "d"
    SPIKES = "X"
    FIRE = "F"
    CANNON = "B"
    TRAMPOLINE = "T"
    COIN = "C"
    RESOURCE = "R"
    STAR = "P"
    KEY = "K"


class Gift(NamedTuple):
    """What a Mini gets for picking a tile up."""

    happening: Happening
    points: int = 0
    coins: int = 0
    resources: int = 0
    star: bool = False
    key: bool = False


class Facts(NamedTuple):
    solid: bool = False
    touched: bool = False  # walkers pass through it, and bullets burst on it
    door: bool = False
    deadly: bool = False
    gift: Gift | None = None


TILES = {
    Tile.EMPTY: Facts(),
    Tile.WALL: Facts(solid=True),
    Tile.SOCKET: Facts(solid=True),
    Tile.MINI: Facts(),
    Tile.DOOR: Facts(touched=True, door=True),
    Tile.LOCKED_DOOR: Facts(solid=True, touched=True, door=True),  # solid until it is unlocked
    Tile.SPIKES: Facts(touched=True, deadly=True),
    Tile.FIRE: Facts(),
    Tile.CANNON: Facts(solid=True),
    Tile.TRAMPOLINE: Facts(touched=True),
    Tile.COIN: Facts(touched=True, gift=Gift(Happening.COIN, points=tuning.COIN_POINTS, coins=1)),
    Tile.RESOURCE: Facts(touched=True, gift=Gift(Happening.RESOURCE, resources=tuning.PICKUP_RESOURCES)),
    Tile.STAR: Facts(touched=True, gift=Gift(Happening.STAR, star=True)),
    Tile.KEY: Facts(touched=True, gift=Gift(Happening.KEY, key=True)),
}

SOLID = tuple(tile for tile, facts in TILES.items() if facts.solid)
TOUCHED = tuple(tile for tile, facts in TILES.items() if facts.touched)
DOORS = tuple(tile for tile, facts in TILES.items() if facts.door)
