"""The opening of the story: the T-Rex tries to blow a bubble, and the unicorn sets out."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.locale import _, later
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import ease_out
from spielkiste.shell.input.events import Event, PointerDown, Press
from spielkiste.shell.widgets.button import Entry
from spielkiste.unicorn.screens.story import StoryScene


class Part(NamedTuple):
    ticks: int
    sound: str  # at its start
    caption: str


CHEWING = Part(200, "", later("More than anything, the T-Rex wants to blow a gum bubble. He chews and chews …"))
PUFFING = Part(130, "inflate", later("… he puffs and puffs …"))
BURSTING = Part(130, "rex-sad", later("Splat! It has gone wrong again."))
ARRIVING = Part(230, "alert", later("From far away, the unicorn sees how sad he is."))
LEAVING = Part(220, "dash", later("“Hold on, I will show you how!” And off it gallops, across all of candy land."))
PARTS = CHEWING, PUFFING, BURSTING, ARRIVING, LEAVING


class Opening(StoryScene):
    REX_POSES = ("chew", "puff", "splat", "sad")
    UNICORN_POSES = ("gallop", "idle")

    def __init__(self, app: App, done: Callable[[], object]) -> None:
        super().__init__(app, done)
        self._part = PARTS[0]

    @property
    def read_aloud(self) -> str:
        return _(self._part.caption)

    @property
    def way_on(self) -> Entry:
        return super().way_on._replace(action=self._next_part)

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) and not self.widget_at(event.at):
            self._next_part()
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        if press.means("accept") or press.means("right"):
            self._next_part()
        elif press.means(self.SKIP_ACTION):
            self.back()

    def _next_part(self) -> None:
        if self._part is PARTS[-1]:
            self.back()
            return
        self._part = PARTS[PARTS.index(self._part) + 1]
        self.age = 0
        if self._part is BURSTING:
            self.burst()
        self.app.audio.play(self._part.sound)

    def tick(self) -> None:
        super().tick()
        if self._part is CHEWING and self.age % 24 == 1:
            self.app.audio.play("chew")
        if self.has_lasted(self._part.ticks):
            self._next_part()

    def paint(self, canvas: Canvas, between: float) -> None:
        age = self.age + between
        self._paint_rex(canvas, age)
        if self._part is ARRIVING:
            self._paint_arriving(canvas, age)
        elif self._part is LEAVING:
            self._paint_leaving(canvas, age)
        self.particles.draw(canvas, between)
        self.draw_caption(canvas, _(self._part.caption))

    def _paint_rex(self, canvas: Canvas, age: float) -> None:
        if self._part is CHEWING:
            self.draw_rex(canvas, "chew", age / 5)
        elif self._part is PUFFING:
            self.draw_rex(canvas, "puff", age / 25, loop=False)
            self.draw_bubble(canvas, 0.05 + 0.3 * min(1, age / PUFFING.ticks))
        elif self._part is BURSTING:
            self.draw_rex(canvas, "splat", age / 14)
        else:
            self.draw_rex(canvas, "sad", age / 14)

    def _paint_arriving(self, canvas: Canvas, age: float) -> None:
        x = -260 + 460 * ease_out(age / 80)
        if age < 56:
            self.draw_unicorn(canvas, "gallop", age / 3, x)
        else:
            self.draw_unicorn(canvas, "idle", age / 8, x)

    def _paint_leaving(self, canvas: Canvas, age: float) -> None:
        if age < 110:
            self.draw_unicorn(canvas, "idle", age / 8, 200)
        else:
            self.draw_unicorn(canvas, "gallop", age / 2.5, 200 + 3.4 * (age - 110))
