"""Takes the paparazzi's photos of a run, from the screen."""

import datetime
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spielkiste.device.protocol import Graphics, Image
from spielkiste.geometry import CENTRE, Point, Rect
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.events import Event
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.screens.props import on_canvas

SIZE = 408, 264  # logical pixels
MOST_OF_A_RUN = 3
PAUSE_TICKS = 6 * SECOND
NEAR_ENOUGH = 0.35  # as a flash measures it

KeepPhoto = Callable[[datetime.datetime, bytes], object]  # is given when it was taken, and a JPEG


class _Shot(NamedTuple):
    taken: datetime.datetime
    image: Image


class Photographer:
    def __init__(self) -> None:
        self._shots: list[_Shot] = []
        self._taken = 0
        self._next_tick = 0
        self._subject: Unicorn | None = None
        self._aside = 0.0  # toward the paparazzo, so that he is in the picture too

    def notice(self, game: Game, flash: Event) -> None:
        if flash.amount >= NEAR_ENOUGH and game.tick >= self._next_tick and self._taken < MOST_OF_A_RUN:
            self._subject = game.nearest_to(flash.x, flash.y)
            self._aside = (flash.x - self._subject.x) / 3
            self._next_tick = game.tick + PAUSE_TICKS

    def shoot(self, canvas: Canvas, origin: Point) -> None:
        """Call once the level is drawn, before flashes and words are."""
        if self._subject is None:
            return
        centre = on_canvas(origin, self._subject.x + self._aside, self._subject.y - 1.3)
        frame = Rect.at(centre, SIZE, CENTRE).kept_inside(canvas.bounds)
        self._shots.append(_Shot(datetime.datetime.now(), canvas.capture(frame)))
        self._taken += 1
        self._subject = None

    def hand_in(self, graphics: Graphics, keep: KeepPhoto) -> None:
        """Only when the run is paused or over, so that no frame waits for it."""
        for shot in self._shots:
            graphics.encode(shot.image, "jpg", partial(keep, shot.taken))
        self._shots = []
