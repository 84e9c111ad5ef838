"""Sunday: trampolines."""

from spielkiste.girders.play.puzzles.ideas.idea import Idea, Kind
from spielkiste.girders.play.puzzles.scene import cunning, plain
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import later

CATCH = Idea(
    "catch",
    later("What goes up"),
    later("The jump is high enough, but not long enough. Must the Mini come down again?"),
    later("Pause at the top of the jump, and build a floor under the Mini."),
    Tile.TRAMPOLINE,
    (
        plain("""
            ..._____.
            ..______>
            .S____SWW
            >__T___..
            WWWWxxx..
            .....$...
        """),
        cunning("""
            ......._____...
            ......_______?W
            >____.S____SWWW
            WWWW____T_____.
            ...WWWWWWWWWW_>
            ............WWW
            .........+.....
        """),
    ),
)
TELESCOPE = Idea(
    "telescope",
    later("The telescope"),
    later("That trampoline hangs out of reach. Does a ramp have to lead anywhere?"),
    later("Aim a ramp through the trampoline."),
    Tile.TRAMPOLINE,
    (
        plain("""
            ...______
            ..._____>
            ...___WWW
            .___T_SW.
            >______W.
            WSxxxxxW.
            .........
        """),
        cunning("""
            ...________.
            ..._____?___
            ...___WWW___
            .___T_S_____
            >__________>
            WSWWSWWWWWWW
            .......+....
        """),
    ),
)
LOW_CEILING = Idea(
    "low-ceiling",
    later("Mind your head"),
    later("This jump goes too far. What would make it shorter?"),
    later("A girder above the trampoline cuts the jump short."),
    "s",
    (
        plain("""
            .______.
            s____s_.
            >___XXX.
            WWT_WWWW
            ..W____>
            ..WWWWWW
            ....$...
        """),
        cunning("""
            .______...
            s____s_...
            >________.
            WWT_WWW__.
            ..W_?____.
            ..WWWWWW_>
            .......WWW
            .....+....
        """),
    ),
)

JUMPS = Kind(later("Trampolines"), "observatory", (CATCH, TELESCOPE, LOW_CEILING))
