"""The celebration of a Kniffel or an R2D2. Play goes on underneath it."""

from spielkiste.geometry import BOTTOM
from spielkiste.kniffel.play.words import box_name
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.screens.look import CONFETTI
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.particles import Particles, overshoot
from spielkiste.shell.drawing.text import LOGO
from spielkiste.shell.theme import GOLD, INK

TICKS = 150
X, Y = 262, 214
LETTER_PITCH = 56


class Party:
    def __init__(self, app: App, particles: Particles) -> None:
        self._app, self._particles = app, particles
        self.occasion: Box | None = None
        self._age = 0

    def begin(self, occasion: Box) -> None:
        self.occasion, self._age = occasion, 0
        self._app.audio.play(occasion.value)
        for x in (X, 900):
            self._particles.spray(CONFETTI, x, 300)

    def tick(self) -> None:
        self._age += 1
        if self._age >= TICKS:
            self.occasion = None

    def draw(self, canvas: Canvas, between: float) -> None:
        if self.occasion is None:
            return
        age = self._age + between
        fade, calm = min(1, (TICKS - age) / 20), self._app.settings.calm
        canvas.picture("rays", X, Y, alpha=fade * min(1, age / 8))
        robot = self.occasion is Box.R2D2
        if robot:
            canvas.picture(canvas.art.frame("party-robot", 0 if calm else age / 5), X, Y + 60, BOTTOM, alpha=fade)
        word, style = box_name(self.occasion).upper() + "!", LOGO.coloured(GOLD, INK)
        y = Y + 76 if robot else Y
        for index, letter in enumerate(word):
            drop = 0 if calm else 120 * (1 - overshoot((age - 2.5 * index) / 16))
            if calm or age > 2.5 * index:
                canvas.text(
                    letter, X + LETTER_PITCH * (index - (len(word) - 1) / 2), y - drop, style, MIDDLE, alpha=fade
                )
