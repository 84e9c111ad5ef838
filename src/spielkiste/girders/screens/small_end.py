"""What a small child sees after a win: cheering Minis, and the way on."""

from collections.abc import Iterable, Sequence

from spielkiste.geometry import BOTTOM
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import Particles, Spray
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.large_buttons import LargeChoice
from spielkiste.shell.widgets.layout import centred_in, row_of

PICTURE_HEIGHT = 150
MINI_ZOOM = 2.25
MINI_WIDTH = 150
MOST_MINIS = 4
CHEERING_TICKS = 300
FIREWORK_TICKS = 25
FIREWORK = Spray(["star"], 7, 4, 44, drag=0.95, gravity=0.05, spin=6)


class SmallEnd(LargeChoice):
    """The last of the entries is also what going back does."""

    shows_a_result = True

    def __init__(self, app: App, saved: int, entries: Sequence[Entry]) -> None:
        super().__init__(app, _("Well done!"), entries, PICTURE_HEIGHT)
        self._minis = min(saved, MOST_MINIS)
        self._way_back = entries[-1].action
        self._age = 0
        self._sparks = Particles(lambda: app.settings.calm)
        app.audio.play("won")

    @property
    def animating(self) -> bool:
        return self._age < CHEERING_TICKS

    @property
    def read_aloud(self) -> str:
        return self.title

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.art.needs("mini-cheer", zoom=MINI_ZOOM), Need("star")]

    def back(self) -> None:
        self._way_back()

    def tick(self) -> None:
        super().tick()
        self._age = min(self._age + 1, CHEERING_TICKS)
        self._sparks.tick()
        if self._age % FIREWORK_TICKS == 1 and self._age < CHEERING_TICKS - 2 * FIREWORK_TICKS:
            area = self.picture_area
            x = area.left + (self._age * 13) % area.width  # the remainder scatters them
            self._sparks.spray(FIREWORK, x, area.centre_y - 20)

    def paint(self, canvas: Canvas, between: float) -> None:
        super().paint(canvas, between)
        line = centred_in(self.picture_area, self._minis * MINI_WIDTH)
        for number, place in enumerate(row_of(self._minis, line, gap=0)):
            picture = canvas.art.frame("mini-cheer", self._age / 5 + number)
            canvas.picture(picture, place.centre_x, place.bottom - 8, BOTTOM, zoom=MINI_ZOOM)
        self._sparks.draw(canvas, between)
