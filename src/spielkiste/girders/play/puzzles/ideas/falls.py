"""Tuesday: falls, slides and ramps."""

from spielkiste.girders.play.puzzles.ideas.idea import Idea, Kind
from spielkiste.girders.play.puzzles.scene import cunning, plain
from spielkiste.girders.play.solver.limits import Skill
from spielkiste.locale import later

TRAPDOOR = Idea(
    "trapdoor",
    later("The trapdoor"),
    later("The way on lies below the bridge. Must a Mini walk a bridge to its end?"),
    later("Fetch what lies beyond, if anything. Then clear the bridge so that the Mini falls past the spikes."),
    Skill.DROPPING,
    (
        plain("""
            >______W
            S____SWW
            ._____.. +
            .______>
            .XXXWWWW
            ..$.....
        """),
        cunning("""
            >______?W
            SX___XSWW
            .W___WW..
            .W______>
            .WWWWWWWW
            .........
        """),
    ),
)
SLIDE = Idea(
    "slide",
    later("The slide"),
    later("This fall does not end where it should. Can a falling Mini be steered?"),
    later("A steep girder is a slide. It sends the falling Mini the way that it slopes."),
    Skill.STEEP_GIRDERS,
    (
        plain("""
            >___...
            WS___..
            ._____.
            .______
            ._____>
            .xxxxSW
            .......
        """),
        plain("""
            >_____W..
            WWWW__S..
            ...____..
            .._____..
            WD_____..
            WWWSxxx..
            ..+......
        """),
        cunning("""
            >______W.
            WWWW___S.
            ..._____.
            W?______.
            WWWWS___.
            ....W___>
            ....WWWWW
            ..+......
        """),
    ),
)
WARDROBE = Idea(
    "through-sockets",
    later("Through the wardrobe"),
    later("Sockets are in the way. Do they always stop a Mini?"),
    later("On a ramp, a Mini walks straight through sockets."),
    "s",
    (
        plain("""
            ...W__
            ___s_>
            ___s_S
            >__s_.
            SWWWWW
            .$....
        """),
        cunning("""
            .W_______>
            .WSsssWWWW
            >_______W.
            WWS___SWW.
            ...xxx....
            ....+.....
        """),
        cunning("""
            ....WWWW.
            >___s_?W.
            W____SWW.
            W________
            WWSWWWW_>
            .......WW
            .........
        """),
    ),
)

FALLS = Kind(later("Falls and slides"), "attic", (TRAPDOOR, SLIDE, WARDROBE))
