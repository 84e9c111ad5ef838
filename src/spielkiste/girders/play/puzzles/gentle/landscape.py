"""The pieces that need no girder: where the Minis sleep, what they pass on their way, and where they go."""

from spielkiste.girders.play.puzzles.gentle.piece import piece

GROUND = piece("""
    _
    >
    W
""")

BED = piece("""
    __
    >M
    WW
""")

KEY = piece("""
    __
    >K
    WW
""")

# What ends the way: a fir, a tower, a mushroom, a stair, or a post.
BACK_WALLS = (
    piece("""
        ..W..
        .WWW.
        .WWW.
        WWWWW
        ..W__
        ..W_>
        WWWWW
    """),
    piece("""
        W.W.
        WWW.
        W_W.
        WWW_
        WWW>
        WWWW
    """),
    piece("""
        .W.
        WWW
        .W_
        .W>
        WWW
    """),
    piece("""
        W..
        WW_
        WW>
        WWW
    """),
    piece("""
        ._
        W>
        WW
    """),
)

STEPS_DOWN = (
    piece("""
        ___
        >__
        W_>
        WWW
    """),
    piece("""
        ___.
        >___
        W___
        WW_>
        WWWW
    """),
)

# A hop, and a jump onto a ledge.
TRAMPOLINES = (
    piece("""
        _____
        _____
        _____
        >T__>
        WWWWW
    """),
    piece("""
        ____
        ___>
        ___W
        >T_W
        WWWW
    """),
)

ARCHES = (
    piece("""
        .WWW.
        WW_WW
        W___W
        _____
        >___>
        WWWWW
    """),
    piece("""
        W.W.W
        WWWWW
        W___W
        _____
        >___>
        WWWWW
    """),
)

DOORSTEP = piece("""
    __
    >D
    WW
""")

# A cottage, a house with a window, a castle, a tower, a tent, and a door under a tree.
HOMES = (
    piece("""
        ..W..
        .WWW.
        WWWWW
        ___W.
        >_DW.
        WWWWW
    """),
    piece("""
        ...W...
        ..WWW..
        .WW_WW.
        WWWWWWW
        _____W.
        _____W.
        >__D_W.
        WWWWWWW
    """),
    piece("""
        W.W.W
        WWWWW
        WW_WW
        ____W
        >_D_W
        WWWWW
    """),
    piece("""
        ..W.
        .WWW
        .W_W
        .WWW
        ___W
        >_DW
        WWWW
    """),
    piece("""
        ...W..
        ..WWW.
        .WW_WW
        _____W
        >__D_W
        WWWWWW
    """),
    piece("""
        ..WWW.
        .WWWWW
        .WWWWW
        ___W..
        ___W..
        >_DW..
        WWWWWW
    """),
)

# Homes that are open to both sides.
PAVILIONS = (
    piece("""
        ..W..
        .WWW.
        WW_WW
        _____
        >_D_>
        WWWWW
    """),
    piece("""
        W.W.W
        WWWWW
        .W_W.
        _____
        >_D_>
        WWWWW
    """),
    piece("""
        .W.
        WWW
        ___
        >D>
        WWW
    """),
)
