"""The cup and the five dice: tumbling out onto the felt, and sliding into the tray when held."""

import math
import random
from collections.abc import Callable, Collection

from spielkiste.device.elements import Element
from spielkiste.geometry import Rect, Vector
from spielkiste.kniffel.rules.boxes import DICE, Dice
from spielkiste.kniffel.screens.felt import DIE_SIZE, slot_of
from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import ease_in_and_out, ease_out
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.widget import draw_focus

CUP = Vector(400, 214)
CUP_RECT = Rect(CUP.x - 80, CUP.y - 95, 160, 190)
CUP_MOUTH = CUP + Vector(-70, 30)  # while it is tipped over

# A throw begins with the shaking of the cup. Then the dice tumble, while the cup lies still and then stands up.
SHAKE_TICKS = 14
TUMBLE_TICKS = 40
CUP_LIES_TICKS = 14
FLIGHT_TICKS = 32  # of one die
TICKS_BETWEEN_DICE = 1.5
SLIDE_PER_TICK = 1 / 8  # of the way into the tray, or out of it


class DiceInMotion:
    """Where the dice are seen. What they show is settled before they move."""

    def __init__(self, sides: int) -> None:
        self._sides = sides
        self._random = random.Random()
        self.faces: Dice = ()
        self.held: frozenset[int] = frozenset()
        self._thrown: set[int] = set()
        self._age = SHAKE_TICKS + TUMBLE_TICKS  # the ticks since the throw began
        self._spots = [self._spot(position) for position in range(DICE)]
        self._angles = [0.0] * DICE
        self._in_tray = [0.0] * DICE  # for each die, from 0 on the felt to 1 in the tray

    @property
    def tumbling(self) -> bool:
        return self._age < SHAKE_TICKS + TUMBLE_TICKS

    @property
    def moving(self) -> bool:
        at_rest = [1 if position in self.held else 0 for position in range(DICE)]
        return self.tumbling or self._in_tray != at_rest

    @property
    def leaving_cup(self) -> bool:
        return self._age == SHAKE_TICKS

    def lay(self, faces: Dice, held: Collection[int]) -> None:
        self.faces = faces
        self.held = frozenset(held)
        self.settle()

    def throw(self, faces: Dice) -> None:
        self.faces = faces
        self._age = 0
        self._thrown = set(range(DICE)) - self.held
        for position in self._thrown:
            self._spots[position] = self._spot(position)
            self._in_tray[position] = 0
            widest_angle = 22 if self._sides == 6 else 10
            self._angles[position] = self._random.uniform(-1, 1) * widest_angle

    def settle(self) -> None:
        self._age = SHAKE_TICKS + TUMBLE_TICKS

    def resting_place(self, position: int) -> Rect:
        centre = slot_of(position) if position in self.held else self._spots[position]
        return Rect(centre.x - DIE_SIZE / 2, centre.y - DIE_SIZE / 2, DIE_SIZE, DIE_SIZE)

    def _spot(self, position: int) -> Vector:
        """Left to right as they are numbered, in a zigzag that keeps them apart."""
        x = slot_of(position).x + self._random.uniform(-3, 3)
        y = 358 if position % 2 else 392
        return Vector(x, y + self._random.uniform(-9, 9))

    def tick(self) -> None:
        if self.tumbling:
            self._age += 1
        for position, share in enumerate(self._in_tray):
            if position in self.held:
                self._in_tray[position] = min(1, share + SLIDE_PER_TICK)
            else:
                self._in_tray[position] = max(0, share - SLIDE_PER_TICK)

    def draw(self, canvas: Canvas, between: float, with_cup: bool = True) -> None:
        age = self._age + between if self.tumbling else self._age
        if with_cup:
            self._draw_cup(canvas, age)
        for position, face in enumerate(self.faces):
            flight = (age - SHAKE_TICKS - TICKS_BETWEEN_DICE * position) / FLIGHT_TICKS
            if position not in self._thrown or flight >= 1:
                self._draw_lying(canvas, position, face)
            elif flight > 0:
                self._draw_flying(canvas, position, face, flight)

    def _draw_lying(self, canvas: Canvas, position: int, face: int) -> None:
        share = self._in_tray[position]
        at = self._spots[position].lerp(slot_of(position), ease_in_and_out(share))
        self._draw_die(canvas, f"d{self._sides}-{face}", at, 0, self._angles[position] * (1 - share))

    def _draw_flying(self, canvas: Canvas, position: int, face: int, flight: float) -> None:
        """`flight` goes from 0 at the cup to 1 where the die comes to lie."""
        at = CUP_MOUTH.lerp(self._spots[position], ease_out(flight))
        hop = abs(math.sin(flight * 3 * math.pi)) * 46 * (1 - flight) ** 1.5  # three hops, each lower than the last
        spin = self._angles[position] - 300 * (1 - flight) ** 2
        if flight < 0.8:
            first_frame = 5 * position  # so that the dice do not turn in step
            picture = canvas.art.frame(f"tumble{self._sides}", 40 * ease_out(flight) + first_frame)
        else:
            picture = f"d{self._sides}-{face}"
        self._draw_die(canvas, picture, at, hop, spin)

    def _draw_cup(self, canvas: Canvas, age: float) -> None:
        if age < SHAKE_TICKS:
            sway = math.sin(age * 1.3)
            tipped = (age / SHAKE_TICKS) ** 4  # hardly at all, until the end of the shaking
            canvas.picture("cup", CUP.x + 12 * sway, CUP.y, angle=14 * sway - 110 * tipped)
        else:
            upright = ease_out((age - SHAKE_TICKS - CUP_LIES_TICKS) / (TUMBLE_TICKS - CUP_LIES_TICKS))
            canvas.picture("cup", CUP.x, CUP.y, angle=-112 * (1 - upright))

    def _draw_die(self, canvas: Canvas, picture: str, at: Vector, hop: float, angle: float) -> None:
        canvas.picture("die-shadow", at.x + 4, at.y + 8)
        canvas.picture(picture, at.x, at.y - hop, angle=angle)


class DieButton(Pressable):
    """The die itself is drawn by DiceInMotion."""

    press_sound = None

    def __init__(self, position: int, dice: DiceInMotion, toggle: Callable[[int], object]) -> None:
        super().__init__(dice.resting_place(position), f"die {position + 1}", lambda: toggle(position))
        self.label = _("Die {number} shows {face}").format(number=position + 1, face=dice.faces[position])
        self._position = position
        self._dice = dice

    @property
    def is_on(self) -> bool | None:
        return self._position in self._dice.held

    def element(self) -> Element:
        """The face is told only once the dice lie."""
        label = self.label
        if self._dice.tumbling and not self.is_on:
            label = _("Die {number}").format(number=self._position + 1)
        return Element(self.name, self.role, label, self.rect, is_on=self.is_on)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect, 18)
