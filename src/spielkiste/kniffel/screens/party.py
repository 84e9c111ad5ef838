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
TICKS_BETWEEN_LETTERS = 2.5
FADE_IN_TICKS = 8
FADE_OUT_TICKS = 20


class Party:
    def __init__(self, app: App, particles: Particles) -> None:
        self._app = app
        self._particles = particles
        self.occasion: Box | None = None
        self._age = 0

    def begin(self, occasion: Box) -> None:
        self.occasion = occasion
        self._age = 0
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
        fade = min(1, (TICKS - age) / FADE_OUT_TICKS)
        canvas.picture("rays", X, Y, alpha=fade * min(1, age / FADE_IN_TICKS))
        y = Y
        if self.occasion is Box.R2D2:
            frame = 0 if self._app.settings.calm else age / 5
            canvas.picture(canvas.art.frame("party-robot", frame), X, Y + 60, BOTTOM, alpha=fade)
            y += 76
        self._draw_word(canvas, box_name(self.occasion).upper() + "!", y, age, fade)

    def _draw_word(self, canvas: Canvas, word: str, y: float, age: float, fade: float) -> None:
        """The letters drop in one after another. With calm effects they are all there at once."""
        middle = (len(word) - 1) / 2
        for index, letter in enumerate(word):
            letter_age = age - TICKS_BETWEEN_LETTERS * index
            if self._app.settings.calm:
                height = 0.0
            elif letter_age > 0:
                height = 120 * (1 - overshoot(letter_age / 16))
            else:
                break
            x = X + LETTER_PITCH * (index - middle)
            canvas.text(letter, x, y - height, LOGO.coloured(GOLD, INK), MIDDLE, alpha=fade)
