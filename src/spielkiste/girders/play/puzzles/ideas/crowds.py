"""Friday: crowds."""

from spielkiste.girders.play.puzzles.ideas.idea import Idea, Kind
from spielkiste.girders.play.puzzles.scene import cunning, plain
from spielkiste.girders.play.solver.limits import Skill
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import later

FUNNEL = Idea(
    "funnel",
    later("The funnel"),
    later("They come from both sides. Could one girder serve them all?"),
    later("Build a slide under the gap. After it, everyone faces the door."),
    Skill.STEEP_GIRDERS,
    (
        plain("""
            >______M_M_MW
            WW___WWWWWWWW
            .S___W.......
            ..____.......
            .._______DW..
            ..xxSWWWWWW..
            ......+.+....
        """),
        plain("""
            >_M_M_____MW
            WWWWW___WWWW
            ....W___S...
            ....____....
            .WD_____....
            .WWWWSxx....
            .+.+.....+..
        """),
        cunning("""
            >______M_MW....
            WW___WWWWWW....
            .S___W.........
            ..____.........
            ..___________DW
            ..xxSWWWS____SW
            .........xxxx..
            ......+.+......
        """),
        cunning(
            """
            >______M_M_MW
            WW___WWWWWWWW
            .S___W.......
            ..____.......
            .._____......
            ..xxSW___FDW.
            .....WWWWWWW.
            ........+....
            """,
            needs=Tile.STAR,
        ),
    ),
)
HOLDING_PEN = Idea(
    "holding-pen",
    later("The holding pen"),
    later("The key has to be first at the door. Where could the others wait?"),
    later("Let the others fall into the pen. Lead the key over them, to the far side of the door."),
    "o",
    (
        plain("""
            >K_M_M_______W..
            WWWWWWS___S__W..
            ......WoooW__W..
            ......Woood___X.
            ......WWWWWWWWWW
            ..+.+...+.......
        """),
        cunning(
            """
            >_M_M________W..
            WWWWWS____S__W..
            .....WooooW__W..
            .....Wooood___X.
            .....WWWWWWWWWWW
            .+.+...+........
            """,
            needs=Tile.KEY,
        ),
    ),
)
SPLIT = Idea(
    "split",
    later("Half and half"),
    later("Neither way has all that you need. Must everybody take the same one?"),
    later("Send one Mini for the crate, and another for the key."),
    "m",
    (
        cunning("""
            >_m_m___________R____W
            WWWWWS___SWWWWWWWWWW_W
            .....W___WWWWWWWWWWW_W
            .....W___K_________d_W
            .....WWWWWWS______SWWW
            ............xxxxxx....
            .......+..............
        """),
    ),
)

CROWDS = Kind(later("Crowds"), "factory", (FUNNEL, HOLDING_PEN, SPLIT))
