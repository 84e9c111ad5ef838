"""Monday: something has to be fetched first."""

from spielkiste.girders.play.puzzles.ideas.idea import Idea, Kind
from spielkiste.girders.play.puzzles.scene import cunning, plain
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import later

CRATE_FIRST = Idea(
    "crate-first",
    later("The crate comes first"),
    later("Count your resources. Do they reach all the way?"),
    later("Fetch every crate of resources before the wide gap, to pay for the long girder."),
    Tile.RESOURCE,
    (
        plain(
            """
            >_______>
            S_______S
            .xxxxxxx.
            ....+....
            """,
            needs=Tile.RESOURCE,
        ),
        cunning("""
            ...__W......
            >___RS......
            W__________>
            WWS________S
            ...xxxxxxxx.
            ............
        """),
        cunning(
            """
            ...__W.........
            >___RS.........
            W_____________>
            WWS___________S
            ...xxxxxxxxxxx.
            ...............
            """,
            needs=Tile.RESOURCE,
        ),
    ),
)
ONE_KEY = Idea(
    "one-key-for-two",
    later("One key for two"),
    later("Two Minis and one lock. Who should get there first?"),
    later("Let the far Mini sleep until the other has brought the key and opened the door."),
    Tile.KEY,
    (
        plain(
            """
            >__d______mW
            WWWWWS___SWW
            ......xxx...
            .......~....
            """,
            needs=Tile.KEY,
        ),
        cunning(
            """
            ...WM________W
            ...WWS___SW__W
            ......XXX.___W
            >__d_________W
            WWWWWS____SWWW
            ......xxxx....
            .......+......
            """,
            needs=Tile.KEY,
        ),
    ),
)
ABOUT_TURN = Idea(
    "about-turn",
    later("About turn"),
    later("What you need lies behind the Mini. What would make it look back?"),
    later("Build a wall to turn the Mini round, and clear it before the Mini returns."),
    "s",
    (
        plain("""
            >___..s...
            WWW_____..
            W?_______.
            WWWWWWSW_>
            .......WWW
            ..+..+....
        """),
        cunning("""
            >_______..s..
            WWWWWWW____..
            W?__________.
            WWS___SWWWS_>
            ...xxx....WWW
            ....+...+....
        """),
    ),
)

ERRANDS = Kind(later("Keys and crates"), "workshop", (CRATE_FIRST, ONE_KEY, ABOUT_TURN))
