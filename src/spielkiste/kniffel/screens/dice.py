"""The cup and the five dice: tumbling out onto the felt, and sliding into the tray when held."""

import math
import random
from collections.abc import Callable, Collection

from spielkiste.geometry import Rect, Vector
from spielkiste.kniffel.rules.boxes import DICE, Dice
from spielkiste.kniffel.screens.felt import TRAY
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import ease_in_and_out, ease_out
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.layout import inset, row_of
from spielkiste.shell.widgets.widget import draw_focus

CUP = Vector(400, 214)
SHAKE_TICKS, TUMBLE_TICKS = 14, 40
DIE_SIZE = 84
_SLOTS = row_of(DICE, inset(TRAY, 10), gap=0)


def slot_of(position: int) -> Vector:
    return Vector(*_SLOTS[position].centre)


class DiceInMotion:
    """Where the dice are seen. What they show is settled before they move."""

    def __init__(self, sides: int) -> None:
        self._sides = sides
        self._random = random.Random()
        self.faces: Dice = ()
        self.held: frozenset[int] = frozenset()
        self._thrown: set[int] = set()
        self._age = SHAKE_TICKS + TUMBLE_TICKS
        self._spots = [self._spot(position) for position in range(DICE)]
        self._angles = [0.0] * DICE
        self._in_tray = [0.0] * DICE  # eases between 0 and 1

    @property
    def tumbling(self) -> bool:
        return self._age < SHAKE_TICKS + TUMBLE_TICKS

    @property
    def moving(self) -> bool:
        return self.tumbling or self._in_tray != [1 if position in self.held else 0 for position in range(DICE)]

    @property
    def leaving_cup(self) -> bool:
        return self._age == SHAKE_TICKS

    def lay(self, faces: Dice, held: Collection[int]) -> None:
        self.faces, self.held = faces, frozenset(held)
        self.settle()

    def throw(self, faces: Dice) -> None:
        self.faces, self._age, self._thrown = faces, 0, set(range(DICE)) - self.held
        for position in self._thrown:
            self._spots[position], self._in_tray[position] = self._spot(position), 0
            self._angles[position] = self._random.uniform(-1, 1) * (22 if self._sides == 6 else 10)

    def settle(self) -> None:
        self._age = SHAKE_TICKS + TUMBLE_TICKS

    def resting_place(self, position: int) -> Rect:
        centre = slot_of(position) if position in self.held else self._spots[position]
        return Rect(centre.x - DIE_SIZE / 2, centre.y - DIE_SIZE / 2, DIE_SIZE, DIE_SIZE)

    def _spot(self, position: int) -> Vector:
        """Left to right as they are numbered, in a zigzag that keeps them apart."""
        return Vector(
            slot_of(position).x + self._random.uniform(-3, 3), 392 - position % 2 * 34 + self._random.uniform(-9, 9)
        )

    def tick(self) -> None:
        if self.tumbling:
            self._age += 1
        for position, share in enumerate(self._in_tray):
            self._in_tray[position] = max(0, min(1, share + (0.125 if position in self.held else -0.125)))

    def draw(self, canvas: Canvas, between: float, with_cup: bool = True) -> None:
        age = self._age + between if self.tumbling else self._age
        if with_cup:
            self._draw_cup(canvas, age)
        for position, face in enumerate(self.faces):
            flight = (age - SHAKE_TICKS - 1.5 * position) / (TUMBLE_TICKS - 8) if position in self._thrown else 1
            if flight >= 1:
                share = self._in_tray[position]
                at = self._spots[position].lerp(slot_of(position), ease_in_and_out(share))
                self._draw_die(canvas, f"d{self._sides}-{face}", at, 0, self._angles[position] * (1 - share))
            elif flight > 0:
                at = (CUP + Vector(-70, 30)).lerp(self._spots[position], ease_out(flight))
                hop = abs(math.sin(flight * 3 * math.pi)) * 46 * (1 - flight) ** 1.5
                picture = canvas.art.frame(f"tumble{self._sides}", 40 * ease_out(flight) + 5 * position)
                spin = self._angles[position] - 300 * (1 - flight) ** 2
                self._draw_die(canvas, picture if flight < 0.8 else f"d{self._sides}-{face}", at, hop, spin)

    def _draw_cup(self, canvas: Canvas, age: float) -> None:
        if age < SHAKE_TICKS:
            sway = math.sin(age * 1.3)
            canvas.picture("cup", CUP.x + 12 * sway, CUP.y, angle=14 * sway - 110 * (age / SHAKE_TICKS) ** 4)
        else:
            upright = ease_out((age - SHAKE_TICKS - 14) / (TUMBLE_TICKS - 14))
            canvas.picture("cup", CUP.x, CUP.y, angle=-112 * (1 - upright))

    def _draw_die(self, canvas: Canvas, picture: str, at: Vector, hop: float, angle: float) -> None:
        canvas.picture("die-shadow", at.x + 4, at.y + 8)
        canvas.picture(picture, at.x, at.y - hop, angle=angle)


class DieButton(Pressable):
    """The die itself is drawn by DiceInMotion."""

    press_sound = None

    def __init__(self, position: int, dice: DiceInMotion, toggle: Callable[[int], object]) -> None:
        super().__init__(dice.resting_place(position), f"die {position + 1}", lambda: toggle(position))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect, 18)
