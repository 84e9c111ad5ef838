"""How each tile looks and what it is called: the board, the editor's palette and the help all read this table."""

from typing import NamedTuple

from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import later


class Look(NamedTuple):
    name: str
    picture: str  # at rest
    animation: str = ""  # the prefix of its other pictures' names
    fixed: bool = False  # it never changes, so it is drawn with the walls
    help: str = ""  # for the page of things


# In the order of the palette.
LOOKS = {
    Tile.EMPTY: Look(later("Eraser"), "eraser"),
    Tile.WALL: Look(later("Wall"), "workshop-wall-0", fixed=True),
    Tile.SOCKET: Look(later("Socket"), "socket", fixed=True),
    Tile.MINI: Look(later("Mini"), "mini-sleep-0", "mini-"),
    Tile.DOOR: Look(later("Door"), "door"),
    Tile.LOCKED_DOOR: Look(later("Locked door"), "door-locked"),
    Tile.KEY: Look(
        later("Key"), "key", help=later("A Mini with a key opens a locked door, which then stays open for all.")
    ),
    Tile.SPIKES: Look(
        later("Spikes"), "spikes", fixed=True, help=later("They destroy Minis and fires, from every side.")
    ),
    Tile.FIRE: Look(
        later("Fire"), "fire-walk-0", "fire-", help=later("It walks like a Mini, and destroys any that it touches.")
    ),
    Tile.CANNON: Look(
        later("Cannon"),
        "cannon",
        fixed=True,
        help=later("It fires every five seconds, first to the left, then to the right."),
    ),
    Tile.TRAMPOLINE: Look(
        later("Trampoline"), "trampoline-0", "trampoline", help=later("It throws a walker two and a half tiles high.")
    ),
    Tile.COIN: Look(later("Coin"), "coin-0", "coin-"),
    Tile.RESOURCE: Look(later("Resources"), "resource"),
    Tile.STAR: Look(
        later("Star"), "star", "starmini-", help=later("A Mini with a star beats fire and bullets, but not spikes.")
    ),
}
