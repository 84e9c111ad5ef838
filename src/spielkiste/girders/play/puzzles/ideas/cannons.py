"""Thursday: cannons."""

from spielkiste.girders.play.puzzles.ideas.idea import Idea, Kind
from spielkiste.girders.play.puzzles.scene import cunning, plain
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import later

LIGHTS_OUT = Idea(
    "lights-out",
    later("Lights out"),
    later("No star, and a fire guards the door. What else could put it out?"),
    later("Lead the fire up into the cannon's lane. Send the Mini when a bullet has hit it."),
    Tile.CANNON,
    (
        cunning("""
            >_W...........
            W_W__________.
            W____________B
            WWWWWWS___F_DW
            ......WWWWSWWW
            ...+....+.....
        """),
    ),
)
BULLET_STOP = Idea(
    "bullet-stop",
    later("The bullet stop"),
    later("The lane is too long between two shots. Must a bullet fly all of it?"),
    later("An upright girder stops the bullet. Clear it before the Mini walks into it."),
    "s",
    (
        plain("""
            >_W.......s.......
            W________________B
            WWWWWWWWWWSWWWWW_W
            ..............WD_W
            ..............WWWW
            ..................
        """),
        cunning("""
            >_W..........s....
            W________________B
            WWWS____SWWWWSWW_W
            ....xxxx......WD_W
            ..............WWWW
            .....+............
        """),
    ),
)
DUCK = Idea(
    "duck",
    later("Heads down"),
    later("The lane is too long between two shots. Is there any shelter?"),
    later("The bullet flies over a Mini in the hollow. It can wait there until you build its ramp."),
    "o",
    (
        plain("""
            >_W....._____.....
            W________________B
            WWWWWWWoooooSWWW_W
            ......WWSWWWW.WD_W
            ..............WWWW
            ..........+.......
        """),
        cunning("""
            >_W........_____..
            W________________B
            WWS____SWoooooSW_W
            ...xxxx.WWSWWWWD_W
            ..............WWWW
            ....+.............
        """),
    ),
)

CANNONS = Kind(later("Cannons"), "clock", (BULLET_STOP, LIGHTS_OUT, DUCK))
