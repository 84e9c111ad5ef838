"""What every kind of toy is given to be drawn, and what it must say of itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from spielkiste.geometry import Point
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import Spray
from spielkiste.shell.theme import WHITE, Plate
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.rules.toys.geyser import SPOUTING_TICKS
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens.look import BLUE, PLUM

T = TypeVar("T", bound=Toy)

AIRY = Plate(WHITE, BLUE, outline=PLUM, gloss=False, shadow=False)

OVERVIEW_CLOCK = SPOUTING_TICKS / 2  # the moment at which a picture of a whole level shows its toys


class View(NamedTuple):
    """What a toy needs to know to be drawn."""

    world: World
    origin: Point  # of the level, on the canvas
    seen: Area  # the tiles in view, with a margin
    clock: float  # the world's, between two ticks
    behind: float  # the part of the last tick that is not to be shown yet
    unicorns: Sequence[Unicorn] = ()


@dataclass(frozen=True)
class Look(Generic[T]):
    """The names of its pictures begin with `toy-` and the name of its kind."""

    draw: Callable[[Canvas, T, View], None]
    icon: str  # its picture in the authors' tileset
    portrait: str  # its picture in the help
    title: str
    help: str
    sound: str = ""  # when it acts
    sprays: tuple[Spray, ...] = ()  # likewise
    borrows: tuple[str, ...] = ()  # how the names begin of other pictures that it draws
    is_in_front: bool = False  # of the unicorns
    mural: str = ""  # its rectangle gets a back wall, painted with the pictures NAME-rim and NAME-sign
    draw_reach: Callable[[Canvas, T, Point], None] | None = None  # for a picture of the whole level
    # In the editor, the middle of its rectangle has a badge, with arrows the way it flows or else with its icon.
    badge: Plate = AIRY
    flows: Callable[[T], str] | None = None
