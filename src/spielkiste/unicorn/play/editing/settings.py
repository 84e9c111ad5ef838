"""The values that the editor offers for a part's settings. All lie within the map reader's limits."""

from spielkiste.unicorn.play.tiled.objects import ATTACK, COUNT, PHASE
from spielkiste.unicorn.play.tiled.parts import Part
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.level import Yard
from spielkiste.unicorn.rules.properties import Choice, Number

_ROUND_NUMBERS = (*range(11), 12, 15, 20, 25, 30, 40, 60, 90, 120, 180, 300, 600)
_HALVES = 0.5, 1.5, 2.5, 3.5
_SHORT_RANGE = 12  # only a range that ends by here has halves


def steps_of(setting: Number) -> list[float]:
    """Rising, and further apart as they grow, so that even a long range takes few presses."""
    if setting in (COUNT, PHASE):
        return list(range(int(setting.low), int(setting.high) + 1))
    sizes = (*_ROUND_NUMBERS, *_HALVES) if setting.high <= _SHORT_RANGE else _ROUND_NUMBERS
    steps = {setting.low, setting.default, setting.high, *sizes, *(-size for size in sizes if size)}
    return sorted(step for step in steps if setting.low <= step <= setting.high)


def step_above(setting: Number, value: float) -> float | None:
    return min((step for step in steps_of(setting) if step > value), default=None)


def step_below(setting: Number, value: float) -> float | None:
    return max((step for step in steps_of(setting) if step < value), default=None)


def options_for(part: Part, setting: Choice) -> list[str]:
    """An empty default comes first. What the part has now is always among them."""
    options = list(setting.options)
    if setting.default not in options:
        options.insert(0, setting.default)
    if isinstance(part, Yard) and setting == ATTACK:
        is_in_the_air = BOSSES[part.kind].underside > 0
        if is_in_the_air and part.attack != "charge":
            options.remove("charge")  # it would pass overhead, and throw a pudding instead
    return options
