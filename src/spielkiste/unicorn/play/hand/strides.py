"""A route of the bot, cut into the few long steps that a child is asked for."""

from collections import deque
from dataclasses import dataclass, field
from itertools import pairwise

from spielkiste.unicorn.play.bot.moves import BEAT, Step
from spielkiste.unicorn.rules.buttons import ABILITIES, NONE, Button, Buttons
from spielkiste.unicorn.rules.unicorn import Mode

DIRECTIONS: Buttons = frozenset({Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN})
TRIGGERS: Buttons = ABILITIES | {Button.JUMP}
SHORTEST = 2 * BEAT  # ticks; a shorter change of direction is not asked for, but made for the child


@dataclass
class Stride:
    """With a trigger, one press of that sets all of it off. Without, it lasts while a direction is held.

    With neither, it is a wait.
    """

    directions: Buttons
    trigger: Button | None = None
    script: deque[Buttons] = field(default_factory=deque)  # for each tick that is left, what the rules are given

    @property
    def is_a_wait(self) -> bool:
        return not self.directions and self.trigger is None


def strides_to(last: Step) -> list[Stride]:
    strides: list[Stride] = []
    for before, after in pairwise(last.games_on_the_way()):
        held = after.leader.held & (DIRECTIONS | TRIGGERS)
        directions = held & DIRECTIONS
        trigger = min((held & TRIGGERS) - before.leader.held, default=None)
        if trigger or not strides or not _goes_on(strides[-1], held, before.leader.unicorn.mode):
            strides.append(Stride(directions, trigger))
        strides[-1].script.extend([held] * (after.tick - before.tick))
    return _without_short_ones(strides)


def _goes_on(stride: Stride, held: Buttons, mode: Mode) -> bool:
    """A jump lasts until the landing, unless it turns. Gum lasts while it is charged."""
    directions = held & DIRECTIONS
    if stride.trigger is None:
        return directions == stride.directions
    return stride.trigger in held or (mode is Mode.AIR and directions in (stride.directions, NONE))


def _without_short_ones(strides: list[Stride]) -> list[Stride]:
    kept: list[Stride] = []
    for stride in strides:
        is_short = len(stride.script) < SHORTEST
        if kept and stride.trigger is None and (is_short or _is_same_run(kept[-1], stride)):
            kept[-1].script.extend(stride.script)
        else:
            kept.append(stride)
    return kept


def _is_same_run(one: Stride, other: Stride) -> bool:
    return one.trigger is None and one.directions == other.directions
