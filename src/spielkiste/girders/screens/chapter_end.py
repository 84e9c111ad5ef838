"""The short scene at the end of a chapter: the Minis walk up to the big toy that they have got going."""

from collections.abc import Callable, Iterable

from spielkiste.geometry import BOTTOM, TOP_LEFT, Rect
from spielkiste.girders.play.packs import Pack
from spielkiste.girders.screens.look import THEME
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import Particles, Spray
from spielkiste.shell.drawing.text import BANNER, HEADING
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.large_buttons import LargeButton
from spielkiste.shell.widgets.layout import REST, SCREEN, centred_in, inset, rows

FINALE = "finale"
FLOOR = 560
TOY_CORNER = (700, 60)
FRONT_OF_QUEUE = 660  # where the first Mini stops
MINIS = 7
SPACING = 84
SPEED = 4  # pixels in a tick
MINI_ZOOM = 1.5
ARRIVAL_TICKS = (FRONT_OF_QUEUE + SPACING) // SPEED
HEADLINE, SUBLINE, _STAGE, FOOTER = rows(inset(SCREEN, 40, 26), 80, 44, REST, 52)
FIREWORK = Spray(["spark"], 18, 5, 44, drag=0.95, gravity=0.03)


class ChapterEnd(Form):
    """With `is_finale`, it shows the end of the whole campaign instead."""

    def __init__(self, app: App, pack: Pack, go_on: Callable[[], object], is_finale: bool = False) -> None:
        super().__init__(app, THEME)
        self._pack = pack
        self._go_on = go_on
        self._is_finale = is_finale
        self._scene = f"scene-{FINALE if is_finale else pack.look}"
        self._sparks = Particles(lambda: app.settings.calm)
        self._age = 0

    @property
    def backdrop(self) -> str:
        look = "roof" if self._is_finale else self._pack.look
        return f"{look}-backdrop"

    @property
    def animating(self) -> bool:
        return True

    @property
    def read_aloud(self) -> str:
        return _("The chapter is done!")

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        minis = self.art.needs("mini-walk", "mini-cheer", zoom=MINI_ZOOM)
        return [*super().needs(canvas), *self.art.needs(self._scene, "spark"), *minis]

    def build(self) -> None:
        go_on = Entry("go-on", _("Go on"), self._go_on, "play")
        if self.app.is_for_a_small_child:
            self.add(LargeButton(Rect.at(FOOTER.bottom_middle, (300, 120), BOTTOM), go_on, primary=True))
        else:
            self.add_button(centred_in(FOOTER, 300), go_on, primary=True)

    def back(self) -> None:
        self._go_on()

    def tick(self) -> None:
        super().tick()
        self._age += 1
        self._sparks.tick()
        if self._age == ARRIVAL_TICKS:
            self.app.audio.play("fanfare")
        ticks_between_fireworks = 12 if self._is_finale else 40
        if self._age >= ARRIVAL_TICKS and self._age % ticks_between_fireworks == 0:
            # The remainders scatter them over the sky.
            x = 100 + (self._age * 37) % 1080
            y = 180 + (self._age * 13) % 160
            self._sparks.spray(FIREWORK, x, y)

    def paint(self, canvas: Canvas, between: float) -> None:
        clock = self._age + between
        canvas.picture(self._scene, *SCREEN.centre)
        toy = canvas.art.frame(f"{self._scene}-toy", max(0, clock - ARRIVAL_TICKS) / 7)
        canvas.picture(toy, *TOY_CORNER, TOP_LEFT)
        way_to_go = SPEED * max(0, ARRIVAL_TICKS - clock)
        for number in range(MINIS):
            x = FRONT_OF_QUEUE - number * SPACING - way_to_go
            if clock < ARRIVAL_TICKS:
                picture = canvas.art.frame("mini-walk", clock / 2 + number)
            else:
                picture = canvas.art.frame("mini-cheer", clock / 5 + number)
            canvas.picture(picture, x, FLOOR, BOTTOM, zoom=MINI_ZOOM)
        self._sparks.draw(canvas, between)
        headline = _("Everybody is home!") if self._is_finale else self._pack.title
        subline = _("And every day brings a new puzzle.") if self._is_finale else _("The chapter is done!")
        canvas.label(headline, HEADLINE, BANNER.coloured(GOLD, INK))
        canvas.label(subline, SUBLINE, HEADING.coloured(CREAM, INK))
