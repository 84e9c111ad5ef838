"""Wednesday: fires."""

from spielkiste.girders.play.puzzles.ideas.idea import Idea, Kind
from spielkiste.girders.play.puzzles.scene import cunning, plain
from spielkiste.girders.play.solver.limits import Skill
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import later

ASH_PIT = Idea(
    "ash-pit",
    later("The ash pit"),
    later("A fire guards the door. Are girders only for Minis?"),
    later("Build the fire a way up to the spikes. Send the Mini when it is gone."),
    Skill.BUILDING_FOR_FIRES,
    (
        plain("""
            >_W____.....
            W_WX_____...
            W_WWS_____..
            W______F__DW
            WWWWWWWWSWWW
            ......+.....
        """),
        cunning("""
            >_W________....
            W_WX________...
            W_WWS__SS____..
            W___________FDW
            WWWWWWWWWWWSWWW
            .....+.........
        """),
    ),
)
FIRE_SHIELD = Idea(
    "fire-shield",
    later("A fire as a shield"),
    later("The lane is too long between two shots. Who else could walk it?"),
    later("Let the fire out, and follow it. It takes the bullet."),
    Tile.FIRE,
    (
        cunning("""
            WM_W_____W.........
            WW______FW.........
            .W_WS____W.........
            .W_WWWWSWW.........
            .W________________B
            .WWWWWWWWWWWWWWWW_W
            ................W_W
            ................W_>
            ................WWW
            .....+.............
        """),
    ),
)
STOKER = Idea(
    "stoker",
    later("The stoker"),
    later("Only one Mini can have the star. What can it do for the other?"),
    later("The Mini with the star goes first and puts out every fire. Then the other follows."),
    Tile.STAR,
    (
        plain(
            """
            >_mW.......
            W_WW.......
            W____F_F_DW
            WWWWWWWWWWW
            ....+......
            """,
            needs=Tile.STAR,
        ),
        cunning(
            """
            ....._____.W_MW
            >_..____S__W_WW
            W_______W__W_W.
            W______D___F_W.
            WWWWSWWWWWWWWW.
            ...............
            """,
            needs=Tile.STAR,
        ),
    ),
)

FIRES = Kind(later("Fires"), "boiler", (ASH_PIT, FIRE_SHIELD, STOKER))
