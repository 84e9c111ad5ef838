"""What the rules tell the screen, so that it can answer with picture and sound."""

from typing import NamedTuple

from spielkiste.girders.rules.girder import Girder
from spielkiste.girders.rules.happenings import Happening


class Event(NamedTuple):
    what: Happening
    x: int
    y: int
    points: int = 0
    girder: Girder | None = None
