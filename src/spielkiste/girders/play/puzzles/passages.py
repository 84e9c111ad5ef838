"""The scenes without an idea, which lead to one and on from it. `scene.py` explains the letters."""

from spielkiste.girders.play.puzzles.scene import plain
from spielkiste.girders.rules.tiles import Tile

STARTS = (
    plain("""
        WM_>
        WWWW
        ..~.
    """),
    plain("""
        WM__.
        WW__>
        .WWWW
        ..~..
    """),
    plain("""
        W_M>
        WWWW
        .+..
    """),
)
ENDS = (
    plain("""
        >_DW
        WWWW
        .~..
    """),
    plain("""
        >__..
        W__DW
        WWWWW
        ..+..
    """),
)
# Each takes one girder.
CROSSINGS = (
    plain("""
        >__>
        S__S
        .__. +
        .xx.
        .+~.
    """),
    plain("""
        ____>
        >___S
        S___.
        .xxx.
        ..+..
    """),
    plain("""
        .___>
        ____S
        >___.
        S___.
        .xxx.
        ..+..
    """),
    plain("""
        >____
        S___>
        .___S
        .xxx.
        ..+..
    """),
    plain("""
        >____.
        S_____
        .____>
        .____S
        .xxxx.
        ......
    """),
    plain("""
        .___>
        ____S
        ____.
        >___.
        S___.
        .xxx.
        ..+..
    """),
    plain("""
        >____
        S____
        .____
        .___>
        .___S
        .xxx.
        ..+..
    """),
    plain("""
        .______
        ____SW_
        >___WW>
        SWWWWWW
        ..+..+.
    """),
    plain("""
        ______.
        >__SW_>
        SWWWWWW
        ..~....
    """),
    plain("""
        >____>
        S_F__S
        WWWWWW
        ...+..
    """),
)
# These take none, and change the height.
HOP = plain("""
    _____
    ____>
    ___WW
    >T_W.
    WWWW.
    .....
""")
DROP = plain("""
    >___.
    W____ +
    W___>
    WWWWW
    .....
""")
STEPS = (HOP, DROP)
FLOOR = plain("""
    >
    W
    +
""")
# The prize lies a girder or two off the way.
DETOURS = (
    plain("""
        .___?__.
        ____S___
        >______>
        SWWWWWWW
        ..+.....
    """),
    plain("""
        >_____?W
        W____SWW
        W______>
        WWSWWWWW
        ...+....
    """),
    plain("""
        >_____>
        S_____S
        .__?__.
        .xxSxx.
        .~...~.
    """),
    plain("""
        >_____>
        S__?__S
        .xxSxx.
        .~...~.
    """),
)
# Nobody gets through without the prize. For a key, the door is locked instead.
TOLLS = (
    plain(
        """
        >______>
        S______S
        .xxxxxx.
        ...+....
        """,
        needs=Tile.RESOURCE,
    ),
    plain(
        """
        >_........
        W_W.......
        W____F__DW
        WWWWWWWWWW
        ....+.....
        """,
        needs=Tile.STAR,
    ),
)
