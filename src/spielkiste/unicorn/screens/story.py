"""The meadow on which the story plays."""

import math
from collections.abc import Callable, Iterable

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.particles import Particles
from spielkiste.shell.drawing.text import SUBHEADING
from spielkiste.shell.theme import PANEL
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.large_buttons import HEIGHT, WIDTH, LargeButton
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, SCREEN, centred_in, columns, inset, rows
from spielkiste.unicorn.screens.figures import UNICORN_FOOT
from spielkiste.unicorn.screens.look import THEME
from spielkiste.unicorn.screens.sprays import DROPS

GROUND = 606
REX_X = 880
REX_MOUTH = REX_X - 118, GROUND - 210
UNICORN_ZOOM = 2
_TOP, _STAGE, _BOTTOM = rows(inset(SCREEN, 24, 18), CONTROL_HEIGHT, REST, 76)
_SKY, SKIP_BUTTON = columns(_TOP, REST, 290)
CAPTION = centred_in(_BOTTOM, 1060)
WAY_ON = Rect(_TOP.right - WIDTH, CAPTION.top - HEIGHT - 16, WIDTH, HEIGHT)  # for a small child
READING_TICKS = 60, 6  # a slow voice needs so many to begin, and so many for each letter


def ticks_to_read(words: str) -> int:
    to_begin, for_a_letter = READING_TICKS
    return to_begin + for_a_letter * len(words)


class StoryScene(Form):
    """A scene of the story, which can always be skipped."""

    REX_POSES: tuple[str, ...] = ()
    UNICORN_POSES: tuple[str, ...] = ()
    SKIP_ACTION = "back"
    hover_only = True  # so that accepting goes on with the story, and does not skip it

    def __init__(self, app: App, done: Callable[[], object]) -> None:
        super().__init__(app, THEME)
        self._done = done
        self.age = 0  # ticks in the current part
        self.particles = Particles(lambda: app.settings.calm)

    @property
    def backdrop(self) -> str:
        return "story-backdrop"

    @property
    def animating(self) -> bool:
        return True

    @property
    def way_on(self) -> Entry:
        """A small child's large button."""
        return Entry("on", _("Go on"), self.back, "play")

    def has_lasted(self, ticks: int) -> bool:
        """For a small child, a part also lasts until it has been read aloud."""
        if self.app.is_for_a_small_child:
            ticks = max(ticks, ticks_to_read(self.read_aloud))
        return self.age >= ticks

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        rex = self.art.needs(*(f"story-rex-{pose}" for pose in self.REX_POSES))
        unicorn = self.art.needs(*(f"unicorn-pink-{pose}" for pose in self.UNICORN_POSES), zoom=UNICORN_ZOOM)
        return [*super().needs(canvas), *rex, *unicorn, Need("bubble-pink", 3), *self.art.needs("pink-gum", "sprinkle")]

    def build(self) -> None:
        self.add_button(SKIP_BUTTON, Entry("skip", _("Skip"), self.back, "fast-forward", shortcut=self.SKIP_ACTION))
        if self.app.is_for_a_small_child:
            self.add(LargeButton(WAY_ON, self.way_on, primary=True))

    def back(self) -> None:
        self._done()

    def tick(self) -> None:
        super().tick()
        self.age += 1
        self.particles.tick()

    def draw_rex(self, canvas: Canvas, pose: str, frame: float, loop: bool = True) -> None:
        canvas.picture(canvas.art.frame(f"story-rex-{pose}", frame, loop), REX_X, GROUND, (0.5, 350 / 360))

    def draw_unicorn(self, canvas: Canvas, pose: str, frame: float, x: float) -> None:
        canvas.picture(canvas.art.frame(f"unicorn-pink-{pose}", frame), x, GROUND, UNICORN_FOOT, zoom=UNICORN_ZOOM)

    def draw_bubble(self, canvas: Canvas, size: float, risen: float = 0) -> None:
        """At the T-Rex's lips; `size` 1 is as large as a bubble gets."""
        wobble = 0.03 * math.sin(self.age / 4)
        x, y = REX_MOUTH[0] - 122 * size, REX_MOUTH[1] - risen
        canvas.picture("bubble-pink", x, y, zoom=3, stretch=(size * (1 + wobble), size * (1 - wobble)))

    def burst(self) -> None:
        self.app.audio.play("pop")
        for _burst in range(4):
            self.particles.spray(DROPS, *REX_MOUTH)

    def draw_caption(self, canvas: Canvas, caption: str) -> None:
        canvas.plate(CAPTION, PANEL)
        canvas.paragraph(caption, inset(CAPTION, 20, 4), SUBHEADING.with_keys(), MIDDLE, 0.5)
