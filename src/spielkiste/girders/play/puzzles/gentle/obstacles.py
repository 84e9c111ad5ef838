"""The pieces that need girders. A Mini that comes too early finds its way back, and tries again.

Trampolines stand on the floor where they can. A Mini that is turned round just as it meets one in the floor sinks
into it, and stays there.

Where a piece has several Minis, those that are not wanted are left out from the back.
"""

from spielkiste.girders.play.puzzles.gentle.piece import piece

# They are deep and wide, so that the trampoline throws a Mini back, but not across.
PONDS = (
    piece("""
        _______
        >_____>
        W1____1
        WW____W
        WWWTWWW
    """),
    piece("""
        ....___
        ______>
        >_____1
        W1____W
        WW____W
        WWWTWWW
    """),
)

# A Mini that drops through the gap walks back below, and over the trampoline.
JETTIES = (
    piece("""
        ______
        _____>
        ___1_1
        >T___W
        WWWWWW
    """),
    piece("""
        _______
        ______>
        ___1__1
        >T____W
        WWWWWWW
    """),
    piece("""
        ________
        _______>
        ___1___1
        >T_____W
        WWWWWWWW
    """),
)

RAMPS = (
    piece("""
        .___
        ___>
        >__1
        W1WW
    """),
    piece("""
        ..___
        ____>
        >___1
        W1WWW
    """),
    piece("""
        ..____
        _____>
        >____1
        W1WWWW
    """),
    piece("""
        ..___
        .___>
        ____1
        >___W
        W1WWW
    """),
    piece("""
        ..____
        .____>
        _____1
        >____W
        W1WWWW
    """),
)

# They end as low as they begin, and cannot be climbed from behind.
HILLS = (
    piece("""
        ._____
        ______
        >__1W>
        W1WWWW
    """),
    piece("""
        ..______
        .______.
        ____1W__
        >___WWW>
        W1WWWWWW
    """),
)

# A start with gaps in its floor. The lane below leads back to the trampoline, whatever is built above it.
DECKS = (
    piece("""
        __________
        ___M_M___>
        ___WWW1__1
        _T_______W
        WWWWWWWWWW
    """),
    piece("""
        __________
        ___M_M___>
        ___WWW1__1
        _________W
        _T_______W
        WWWWWWWWWW
    """),
    piece("""
        ___________
        ___M_M____>
        ___WWW1___1
        __________W
        _T________W
        WWWWWWWWWWW
    """),
    piece("""
        _____________
        ___M________>
        ___WW1__1W2_2
        _T__________W
        WWWWWWWWWWWWW
    """),
    piece("""
        _____________
        ___M_M______>
        ___WWW1_1W2_2
        ____________W
        _T__________W
        WWWWWWWWWWWWW
    """),
)

LONG_DECKS = (
    piece("""
        ________________
        ___M___________>
        ___W1_1W2__2W3_3
        _T_____________W
        WWWWWWWWWWWWWWWW
    """),
    piece("""
        ________________
        ___M___________>
        ___W1_1W2_2W3__3
        _______________W
        _T_____________W
        WWWWWWWWWWWWWWWW
    """),
    piece("""
        ________________
        ___M____________
        ___W1_1W2_2W3___
        _______________>
        _T_____________3
        WWWWWWWWWWWWWWWW
    """),
)

# A start high up. The trampolines bring back a Mini that has dropped short of the bank.
SLIDES = (
    piece("""
        _________..
        ___M_M___..
        ___WWW1___.
        ___________
        TT_________
        WW________>
        WW_T______1
        WWWWWWWWWWW
    """),
    piece("""
        _______..
        ___M___..
        ___W1___.
        _________
        TT_______
        WW______>
        WW_T____1
        WWWWWWWWW
    """),
    piece("""
        ________..
        ___M_M____
        ___WWW1___
        _________>
        _T_______1
        WWWWWWWWWW
    """),
    piece("""
        __________..
        ___M________
        ___W1_1W2___
        ___________>
        _T_________2
        WWWWWWWWWWWW
    """),
)
