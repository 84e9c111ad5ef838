"""The ending, in which the player teaches the T-Rex to blow a bubble, and the credits."""

from collections.abc import Callable, Iterable
from enum import Enum, auto

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, STRONG
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.events import Event, PointerDown, Press
from spielkiste.shell.theme import FAINT_INK, PANEL
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.layout import REST, Panel, centred_in, column_of, columns, inset, rows
from spielkiste.unicorn.screens.look import PINK
from spielkiste.unicorn.screens.sprays import SPLATTER
from spielkiste.unicorn.screens.story import CAPTION, StoryScene

CHEWS = 6
BLOW_TICKS = 170  # until the bubble bursts
JUST_RIGHT = 0.65  # from this size up, letting go wins
PAUSE_TICKS = 110
GAUGE = Rect(390, 116, 500, 46)
GUM_KNOB = Need("pink-gum", 1.25)
CREDITS = Panel.at(Rect(70, 80, 600, 490))


class Lesson(Enum):
    CHEW = auto()
    BLOW = auto()
    BURST = auto()
    LEARNT = auto()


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
            self._chews, self._munching = self._chews + 1, 20
            if self._chews == CHEWS:
                self._teach(Lesson.BLOW)
        elif self.lesson is Lesson.BLOW:
            self.app.audio.play("inflate")
            self._blowing = True

    def _teach(self, lesson: Lesson) -> None:
        self.lesson, self.age, self._blowing = lesson, 0, False

    def tick(self) -> None:
        super().tick()
        self._munching = max(0, self._munching - 1)
        if self.lesson is Lesson.BLOW:
            self._blow()
        elif self.lesson is Lesson.BURST and self.age > PAUSE_TICKS:
            self._teach(Lesson.BLOW)
        elif self.lesson is Lesson.LEARNT and self.age % 50 == 1:
            self.particles.spray(SPLATTER, 300 + self.age * 2.4, 220)
        elif self.lesson is Lesson.LEARNT and self.age > 3 * PAUSE_TICKS:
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
        key = (
            "[" + _("mouse button") + "]"
            if self.app.input.device is InputDevice.MOUSE
            else self.app.key_cap("unicorn.pink")
        )
        rex, unicorn = ("chew", "chew") if self._munching else ("idle", "idle")
        caption = _("“First you chew it soft, like me.” Press {key} again and again!")
        if self.lesson is Lesson.BLOW:
            caption = _("“Now blow gently.” Hold {key}, and let go in the green!")
        elif self.lesson is Lesson.BURST:
            rex, caption = "splat", _("“A little too much! Never mind, try again.”")
        elif self.lesson is Lesson.LEARNT:
            rex, unicorn, caption = "cheer", "cheer", _("His very first bubble! The T-Rex has never been so happy.")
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
        self.draw_caption(canvas, caption.format(key=key))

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


class Credits(StoryScene):
    REX_POSES = UNICORN_POSES = ("cheer",)
    hover_only = False

    @property
    def animating(self) -> bool:
        return self.age < 600

    def build(self) -> None:
        self.add_button(
            centred_in(CAPTION, 300, 54), Entry("menu", _("To the main menu"), self.back, "home"), primary=True
        )

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_rex(canvas, "cheer", self.age / 6)
        self.draw_unicorn(canvas, "cheer", self.age / 6, 1130)
        self.draw_panel(canvas, CREDITS, _("Thank you for playing!"))
        credits_ = {
            _("Game, pictures, music and levels"): _("The Spielkiste developers"),
            _("Starring"): _("The unicorn and the T-Rex"),
            _("Lettering"): "Fredoka · Nunito",
            _("Made with"): "Python · pygame-ce · Tiled",
        }
        places = column_of(len(credits_), inset(CREDITS.body.union(CREDITS.footer), 0, 14), gap=30)
        for index, (place, (role, names)) in enumerate(zip(places, credits_.items(), strict=True)):
            above, below = rows(place, 28, REST)
            shown = min(1, (self.age + between) / 20 - 1.5 * index)
            canvas.label(role, above, STRONG.coloured(FAINT_INK), MIDDLE, alpha=shown)
            canvas.label(names, below, HEADING.coloured(self.theme.accent), MIDDLE, alpha=shown)
