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
        ..+..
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
        >___>
        S___S
        .___. +
        .xxx.
        ..~..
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
        >_______>
        S_______S
        .___?___.
        .xxxSxxx.
        .........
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
