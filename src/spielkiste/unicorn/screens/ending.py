"""The ending, in which the player teaches the T-Rex to blow a bubble."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from spielkiste.geometry import Rect
from spielkiste.locale import _, later
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.events import Event, PointerDown, Press
from spielkiste.shell.theme import PANEL
from spielkiste.shell.widgets.layout import REST, columns, inset
from spielkiste.unicorn.screens.look import PINK
from spielkiste.unicorn.screens.sprays import SPLATTER
from spielkiste.unicorn.screens.story import StoryScene

CHEWS = 6
MUNCH_TICKS = 20  # for which one press makes them chew
BLOW_TICKS = 170  # until the bubble bursts
JUST_RIGHT = 0.65  # from this size up, letting go wins
PAUSE_TICKS = 110
GAUGE = Rect(390, 116, 500, 46)
GUM_KNOB = Need("pink-gum", 1.25)


class Lesson(Enum):
    CHEW = auto()
    BLOW = auto()
    BURST = auto()
    LEARNT = auto()


CAPTIONS = {
    Lesson.CHEW: later("“First you chew it soft, like me.” Press {key} again and again!"),
    Lesson.BLOW: later("“Now blow gently.” Hold {key}, and let go in the green!"),
    Lesson.BURST: later("“A little too much! Never mind, try again.”"),
    Lesson.LEARNT: later("His very first bubble! The T-Rex has never been so happy."),
}
CAPTIONS_FOR_A_FINGER = CAPTIONS | {
    Lesson.CHEW: later("“First you chew it soft, like me.” Tap the screen again and again!"),
    Lesson.BLOW: later("“Now blow gently.” Hold a finger on the screen, and let go in the green!"),
}


class Ending(StoryScene):
    SKIP_ACTION = "unicorn.menu"
    REX_POSES = ("idle", "chew", "puff", "splat", "cheer")
    UNICORN_POSES = ("idle", "chew", "blow", "cheer")

    def __init__(self, app: App, done: Callable[[], object]) -> None:
        super().__init__(app, done)
        self.lesson = Lesson.CHEW
        self.size = 0.0
        self._chews = 0
        self._blowing = False
        self._munching = 0

    @property
    def caption(self) -> str:
        captions = CAPTIONS_FOR_A_FINGER if self.app.input.by_touch else CAPTIONS
        return _(captions[self.lesson]).format(key=self._key_cap())

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), GUM_KNOB]

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) and not self.widget_at(event.at):
            self._act()
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        """The buttons that would go back or accept elsewhere do the teaching here, so the menu button skips."""
        if press.means(self.SKIP_ACTION):
            self.back()
        elif press.means("accept") or press.means("unicorn.pink"):
            self._act()

    def _act(self) -> None:
        if self.lesson is Lesson.CHEW:
            self.app.audio.play("chew")
            self._chews += 1
            self._munching = MUNCH_TICKS
            if self._chews == CHEWS:
                self._teach(Lesson.BLOW)
        elif self.lesson is Lesson.BLOW:
            self.app.audio.play("inflate")
            self._blowing = True

    def _teach(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.age = 0
        self._blowing = False

    def tick(self) -> None:
        super().tick()
        self._munching = max(0, self._munching - 1)
        if self.lesson is Lesson.BLOW:
            self._blow()
        elif self.lesson is Lesson.BURST and self.age > PAUSE_TICKS:
            self._teach(Lesson.BLOW)
        elif self.lesson is Lesson.LEARNT and self.age % 50 == 1:
            self.particles.spray(SPLATTER, 300 + self.age * 2.4, 220)
        elif self.lesson is Lesson.LEARNT and self.has_lasted(3 * PAUSE_TICKS + 1):
            self.back()

    def _blow(self) -> None:
        held = self.app.input.holds("accept") or self.app.input.holds("unicorn.pink") or self.app.input.pointer_held
        self._blowing = self._blowing and held
        if self._blowing:
            self.size += 1 / BLOW_TICKS
        elif self.size >= JUST_RIGHT:
            self.app.audio.play("rex-happy")
            self._teach(Lesson.LEARNT)
        else:
            self.size = max(0, self.size - 3 / BLOW_TICKS)
        if self.size >= 1:
            self.size = 0
            self.burst()
            self._teach(Lesson.BURST)

    def paint(self, canvas: Canvas, between: float) -> None:
        age = self.age + between
        rex, unicorn = self._poses()
        if self.lesson is Lesson.BLOW and self.size:
            self.draw_rex(canvas, "puff", self.size * 6, loop=False)
            self.draw_unicorn(canvas, "blow", min(3, self.size * 6), 330)
        else:
            self.draw_rex(canvas, rex, age / 6)
            self.draw_unicorn(canvas, unicorn, age / 6, 330)
        if self.size:
            self.draw_bubble(canvas, self.size, risen=age * 0.8 if self.lesson is Lesson.LEARNT else 0)
        if self.lesson in (Lesson.CHEW, Lesson.BLOW):
            self._draw_gauge(canvas)
        self.particles.draw(canvas, between)
        self.draw_caption(canvas, self.caption)

    def _poses(self) -> tuple[str, str]:
        """Of the T-Rex and of the unicorn."""
        usual = "chew" if self._munching else "idle"
        if self.lesson is Lesson.BURST:
            return "splat", usual
        if self.lesson is Lesson.LEARNT:
            return "cheer", "cheer"
        return usual, usual

    def _key_cap(self) -> str:
        if self.app.input.device is InputDevice.MOUSE:
            return "[" + _("mouse button") + "]"
        return self.app.key_cap("unicorn.pink")

    def _draw_gauge(self, canvas: Canvas) -> None:
        canvas.plate(GAUGE, PANEL)
        track = inset(GAUGE, 7)
        if self.lesson is Lesson.BLOW:
            _too_small, green = columns(track, track.width * JUST_RIGHT, REST)
            canvas.fill(green, "#4fdc6b", 15)
        share = self._chews / CHEWS if self.lesson is Lesson.CHEW else self.size
        room = inset(track, 4, 6)
        gum, _empty = columns(room, room.height + (room.width - room.height) * share, REST)
        canvas.fill(gum, PINK, 9)
        canvas.picture(GUM_KNOB.name, gum.right - 6, gum.centre_y, zoom=GUM_KNOB.zoom)
