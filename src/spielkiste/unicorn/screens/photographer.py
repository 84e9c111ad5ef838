"""Takes the paparazzi's photos of a run, from the screen."""

import datetime
import io
from typing import NamedTuple

import pygame

from spielkiste.geometry import CENTRE, Point, Rect
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.storage.family import Member
from spielkiste.unicorn.play.album import add_photo
from spielkiste.unicorn.rules.events import Event
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.screens.props import on_canvas

SIZE = 408, 264  # logical pixels
MOST_OF_A_RUN, PAUSE_TICKS = 3, 6 * SECOND
NEAR_ENOUGH = 0.35  # as a flash measures it


class _Shot(NamedTuple):
    taken: datetime.datetime
    picture: pygame.Surface


class Photographer:
    def __init__(self) -> None:
        self._shots: list[_Shot] = []
        self._next_tick = 0
        self._subject: Unicorn | None = None
        self._aside = 0.0  # toward the paparazzo, so that he is in the picture too

    def notice(self, game: Game, flash: Event) -> None:
        if flash.amount >= NEAR_ENOUGH and game.tick >= self._next_tick and len(self._shots) < MOST_OF_A_RUN:
            self._subject = game.nearest_to(flash.x, flash.y)
            self._aside, self._next_tick = (flash.x - self._subject.x) / 3, game.tick + PAUSE_TICKS

    def shoot(self, canvas: Canvas, origin: Point) -> None:
        """Call once the level is drawn, before flashes and words are."""
        if self._subject:
            frame = Rect.at(on_canvas(origin, self._subject.x + self._aside, self._subject.y - 1.3), SIZE, CENTRE)
            self._subject = None
            area = canvas.pixel_rect(frame.kept_inside(canvas.bounds)).clip(canvas.surface.get_rect())
            self._shots.append(_Shot(datetime.datetime.now(), canvas.surface.subsurface(area).copy()))

    def hand_in(self, member: Member, level: str) -> None:
        """Only when the run is over, so that no frame waits for the disk. Raises FileError."""
        shots, self._shots = self._shots, []
        for taken, picture in shots:
            content = io.BytesIO()
            pygame.image.save(picture, content, "photo.jpg")
            add_photo(member, taken, level, content.getvalue())
