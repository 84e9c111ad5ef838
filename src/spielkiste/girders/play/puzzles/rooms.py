"""The rooms from which puzzles are built, each as it is walked from left to right.

A room has three rows of air and two of floor. A `~` under a column lets it be repeated.
"""

from typing import NamedTuple

AIR_ROWS = 3
ROWS = 5


class Room(NamedTuple):
    columns: tuple[str, ...]  # each from the top down
    girders: int  # how many it is meant to need
    stretchy: int | None  # the column that may be repeated, if any
    most_stretch: int  # how often

    @property
    def width(self) -> int:
        return len(self.columns)

    def stretched(self, by: int) -> "Room":
        if self.stretchy is None:
            return self
        columns = list(self.columns)
        for _copy in range(by):
            columns.insert(self.stretchy, self.columns[self.stretchy])
        return Room(tuple(columns), self.girders, stretchy=None, most_stretch=0)


def _rooms(girders: int, drawing: str, most_stretch: int = 2) -> list[Room]:
    """Reads rooms that are drawn side by side, with spaces between them."""
    pieces_by_line = [line.split() for line in drawing.strip().splitlines()]
    rooms = []
    for lines in zip(*pieces_by_line, strict=True):
        columns = tuple("".join(column) for column in zip(*lines[:ROWS], strict=True))
        marks = lines[ROWS] if len(lines) > ROWS else ""
        stretchy = marks.index("~") if "~" in marks else None
        rooms.append(Room(columns, girders, stretchy, most_stretch))
    return rooms


STARTS = _rooms(0, """
    __  WW_  ___
    __  M__  M__
    M_  W__  WW_
    WW  WWW  WWW
    WW  WWW  WWW
""")  # fmt: skip
# For a storey that is mirrored. The Mini then sets off the wrong way, and a wall must turn it.
WRONG_WAY_STARTS = _rooms(1, """
    WW___  WS___
    _S___  _____
    ___M_  ___M_
    XSWWW  _SWWW
    WWWWW  XWWWW
""")  # fmt: skip
FREE_ROOMS = _rooms(0, """
    _____  _____  _WW_
    _____  _____  _WW_
    __W__  _____  ____
    TWWWW  TXWWW  WWWW
    WWWWW  WWWWW  WWWW
""")  # fmt: skip
PLAIN_ROOMS = _rooms(1, """
    ____  ____  ____  _____  _______  _______  _W_____  ______
    ____  ____  ____  _____  _______  ___S___  _W_____  ______
    ____  ____  ____  __SW_  ___SW__  ___W___  _W_____  ______
    S__S  SXXS  S_FS  SWWWW  SXXWWWW  SWWWWWW  _____SW  STXXXS
    WXXW  WWWW  WWWW  WWWWW  WWWWWWW  WWWWWWW  WWSWWWW  WWWWWW
    .~..  .~..  .~..  .~...  .~.....  .~.....  ...~...  ..~...
""", most_stretch=1)  # fmt: skip
DOUBLE_ROOMS = _rooms(2, """
    _________  __________  _________  __________
    _________  ______S___  _________  ___S___S__
    _________  __SS__W___  __S___S__  ___W___W__
    S__SS___S  SWWWXXWWWW  SWWXXXWWW  SWWW_F_WWW
    WXXWWXXXW  WWWWWWWWWW  WWWWWWWWW  WWWWWWWWWW
    .~.......  ....~.....  ...~.....  ....~.....
""", most_stretch=1)  # fmt: skip
# The resources pay for a long bridge, and the star beats a fire whose pen is too wide for one.
ERRAND_ROOMS = _rooms(2, """
    ___R__________  ___P__________  ____________
    ___S__________  ___S__________  __R_________
    ___W__________  ______________  __S_________
    SWWWWWS______S  SWWWWW___F___S  SWWWSXXXXXXS
    WWWWWWWXXXXXXW  WWWWWWWWWWSWWW  WWWWWWWWWWWW
""")  # fmt: skip
CANNON_ROOMS = _rooms(1, """
    _______
    ____S__
    ____B__
    SWWWWWW
    WWWWWWW
""")  # fmt: skip
KEY_ROOMS = _rooms(1, """
    ___K___  ____K__
    ___S___  ___SW__
    _______  _______
    SWWWWWW  SWWWWWW
    WWWWWWW  WWWWWWW
""")  # fmt: skip
ENDS = _rooms(0, """
    _W  _WW
    _W  _WW
    _D  __D
    WW  WWW
    WW  WWW
""") + _rooms(1, """
    ____W  ____D  _____
    ____D  ___SW  _____
    ___SW  ___WW  ____D
    SWWWW  SXXWW  S__SW
    WWWWW  WWWWW  WXXWW
    .~...  .~...  .~...
""", most_stretch=1)  # fmt: skip
# These need a girder that comes or goes while the Mini is on its way.
TRICKY_ENDS = _rooms(1, """
    D______  ______W  WD____S
    WS_____  ______W  WWS____
    _______  ______K  _______
    WWWWSWW  S___SWW  WWWWWSS
    WWWWWWW  Wd__WWW  WWWWWWW
""")  # fmt: skip

# Where two storeys meet. The Mini falls down a shaft, or climbs two ramps with a turn between them.
(SHAFT_TOP, SHAFT_FOOT) = _rooms(0, """
    ___  ___
    ___  ___
    ___  ___
    W__  WWW
    W__  WWW
""")  # fmt: skip
(STAIRS_FOOT, STAIRS_TOP) = _rooms(1, """
    _______  _______
    ____SWW  _______
    ____WWW  _______
    WSWWWWW  ______S
    WWWWWWW  ______W
""")  # fmt: skip
# What stands between two rooms.
(HALL, ARCH, LAMP) = _rooms(0, """
    _  W  S
    _  W  _
    _  _  _
    W  W  W
    W  W  W
""")  # fmt: skip
