"""The table of toys, which the rules, the bot, the map reader, the editor and the authors' tileset read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from spielkiste.unicorn.rules.level import Level, Platform
from spielkiste.unicorn.rules.properties import Choice, Number, Property
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.toy import Shape, Toy
from spielkiste.unicorn.rules.toys import flood, gear, geyser, plate, sticky, target, wind
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import Missile, World

T = TypeVar("T", bound=Toy)


@dataclass(frozen=True)
class ToyKind(Generic[T]):
    toy_class: type[T]
    properties: tuple[Property, ...] = ()

    # What it does. A kind names only the functions that it needs.
    meet: Callable[[T, World, Unicorn], None] | None = None  # in each tick, with each unicorn in play
    catches_gum: Callable[[T, World, Missile], bool] | None = None  # True if that is the end of the flying gum
    while_stuck: Callable[[T, World, list[Unicorn]], None] | None = None  # in each tick that it is in `World.stuck`
    while_set_off: Callable[[T, World, list[Unicorn]], None] | None = None  # likewise, in `World.set_off`
    drift: Callable[[T, float, float], Point | None] | None = None  # the speed that it gives bubbles and gum at x, y
    drowns: Callable[[T, World, float, float], bool] | None = None  # whether a unicorn dies with its foot at x, y

    # What the bot needs to know.
    has_rhythm: bool = False  # waiting beside it may help
    lifts_by: Callable[[T], float] | None = None  # how many tiles it lifts a unicorn
    gum_is_worth: float = 0  # how many tiles of detour it is worth to get gum on it
    opens_gate_by_gum: float = 0  # that comes so near to it
    opens_gate_by_standing: float = 0  # so near to it
    ticks_to_drain: Callable[[T, World], float] | None = None  # for one that is set off, and deadly within its area

    # What the editor needs to know.
    drives: Callable[[T, Level], Platform] | None = None  # in a level that has a platform

    @property
    def shape(self) -> Shape:
        return self.toy_class.shape

    @property
    def opens_a_gate(self) -> bool:
        return bool(self.opens_gate_by_gum or self.opens_gate_by_standing)


# By their class on a map. Toys act in this order, and recordings are stamped in it, so a new one goes at the end.
TOYS: dict[str, ToyKind[Any]] = {
    "target": ToyKind(
        target.Target,
        (Number("seconds", default=0, low=0, high=600),),
        catches_gum=target.catches_gum,
        while_stuck=target.hold_gate_open,
        gum_is_worth=10,
        opens_gate_by_gum=sticky.RADIUS,
    ),
    "gear": ToyKind(
        gear.Gear,
        (Number("seconds", default=5, low=1, high=600),),
        catches_gum=gear.catches_gum,
        while_stuck=gear.stand_still,
        gum_is_worth=2,
        drives=gear.platform_nearest,
    ),
    "geyser": ToyKind(
        geyser.Geyser,
        (Number("height", default=6, low=1, high=40), Number("delay", default=0, low=0, high=4)),
        meet=geyser.lift,
        has_rhythm=True,
        lifts_by=lambda toy: toy.height,
    ),
    "wind": ToyKind(
        wind.Wind,
        (Number("speed", default=4, low=0, high=12), Choice("direction", "right", tuple(wind.DIRECTIONS))),
        drift=wind.drift,
    ),
    "flood": ToyKind(
        flood.Flood,
        (Number("speed", default=1, low=0.1, high=12),),
        meet=flood.start_rising,
        while_set_off=flood.drain,
        drowns=flood.drowns,
        ticks_to_drain=flood.ticks_to_drain,
    ),
    "plate": ToyKind(plate.Plate, meet=plate.press, opens_gate_by_standing=plate.REACH),
}

_NAMES = {kind.toy_class: name for name, kind in TOYS.items()}
BY_CLASS = {kind.toy_class: kind for kind in TOYS.values()}


def name_of(toy: Toy) -> str:
    return _NAMES[type(toy)]


def kind_of(toy: Toy) -> ToyKind[Any]:
    return BY_CLASS[type(toy)]
