"""The sparks, captions and sounds with which the table celebrates a throw or a filled box."""

from spielkiste.geometry import Rect
from spielkiste.kniffel.play.wishes import Written
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.screens.pad import BONUS_BAR
from spielkiste.kniffel.screens.party import Party
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import Particles, Spray
from spielkiste.shell.drawing.text import HEADING, TITLE
from spielkiste.shell.theme import GOLD

SPARKLES = Spray(["sparkle"], 8, 3, 28, drag=0.93)
EFFECT_PICTURES = ("confetti", "sparkle", "rays", "party-robot")


class Effects:
    def __init__(self, app: App) -> None:
        self._app = app
        self._particles = Particles(lambda: app.settings.calm)
        self._party = Party(app, self._particles)

    @property
    def is_celebrating(self) -> bool:
        return self._party.occasion is not None

    @property
    def moving(self) -> bool:
        return self.is_celebrating or bool(self._particles)

    def celebrate(self, occasion: Box) -> None:
        self._party.begin(occasion)

    def show_box(self, written: Written, cell: Rect) -> None:
        self._app.audio.play("write" if written.points else "strike")
        if gain := written.points + written.extra:
            x, y = cell.centre
            self._particles.spray(SPARKLES, x, y)
            self._particles.caption(f"+{gain}", x, y - 10, GOLD, HEADING)

    def show_bonus(self, points: int) -> None:
        self._app.audio.play("bonus")
        self._particles.caption(_("Bonus") + f" +{points}", *BONUS_BAR.top_middle, GOLD, TITLE)

    def tick(self) -> None:
        self._particles.tick()
        self._party.tick()

    def draw(self, canvas: Canvas, between: float) -> None:
        self._party.draw(canvas, between)
        self._particles.draw(canvas, between)
