"""Saturday: sleepers."""

from spielkiste.girders.play.puzzles.ideas.idea import Idea, Kind
from spielkiste.girders.play.puzzles.scene import cunning, plain
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import later

SLEEPER_WALL = Idea(
    "sleeper-wall",
    later("Do not disturb"),
    later("There is no wall where you need one. Is there a hurry to wake everybody?"),
    later("Let the sleeper sleep: it turns the other Mini back. Wake it afterwards."),
    "m",
    (
        plain("""
            >______.....
            WWWWWW___...
            W?_______m_.
            WWS__SWWWW_>
            ...xx....WWW
            ...~....+...
        """),
        cunning("""
            W?___......
            WWS____....
            >_______m_.
            WWWWWWSWW_>
            ........WWW
            ....+..+...
        """),
    ),
)
NOT_HOME_YET = Idea(
    "not-home-yet",
    later("Not home yet"),
    later("One Mini could go straight home. But who would help the sleeper then?"),
    later("Lead the Mini over the door to the crate. That pays for the sleeper's bridge."),
    Tile.RESOURCE,
    (
        plain("""
            .WM_________W
            .WWS______S_W
            ....XXXXXXW_W
            ..._______W_W
            >_____S_____W
            W_____D__R__W
            WWWSWWWWWWWWW
            .....+.......
        """),
        cunning(
            """
            .WM_________W
            .WWS______S_W
            ....XXXXXXW_W
            ..._______W_W
            >_____S_____W
            W_____D__RF_W
            WWWSWWWWWWWWW
            .....+.......
            """,
            needs=Tile.STAR,
        ),
    ),
)
ESCORT = Idea(
    "escort",
    later("The escort"),
    later("Only one Mini can have the star. How does the other get down that lane?"),
    later("Wake the sleeper just after the Mini with the star has passed. It walks behind a shield."),
    Tile.STAR,
    (
        cunning(
            """
            >_MW..............
            W_WW..............
            W________________B
            WWWWWWS___SWWWWW_W
            .......xxx....WD_W
            ..............WWWW
            ........+.........
            """,
            needs=Tile.STAR,
        ),
    ),
)

SLEEPERS = Kind(later("Sleepers"), "roof", (SLEEPER_WALL, NOT_HOME_YET, ESCORT))
