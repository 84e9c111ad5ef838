"""The links of a level that keeps changing. Each means a search through all gates, so they are found in slices."""

import math
import time

from spielkiste.unicorn.play.editing.links import Link, link_of
from spielkiste.unicorn.play.tiled.parts import points_of
from spielkiste.unicorn.rules.level import Level, Yard
from spielkiste.unicorn.rules.terrain import Ground, Point
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.screens.differences import has_changed_any

NEAREST = 4  # so many links keep up with a stroke


class Linking:
    def __init__(self, level: Level) -> None:
        self.links: dict[Toy | Yard, Link] = {}  # until it `is_done`, some may be missing or out of date
        self._level = level
        self._waiting = _parts_of(level)  # the next is the last
        self._found = 0  # since the last change

    @property
    def is_done(self) -> bool:
        return not self._waiting

    def follow(self, level: Level, near: Point) -> None:
        """The parts nearest to that point come first."""
        before = self._level
        self._level = level
        parts = _parts_of(level)
        if before.platforms != level.platforms or has_changed_any(before, level, [Ground.GATE]):
            known = set()
        elif parts != _parts_of(before):
            known = set(_parts_of(before)) - set(self._waiting)
        else:
            return
        self.links = {part: self.links[part] for part in parts if part in self.links}
        self._waiting = [part for part in parts if part not in known]
        self._waiting.sort(key=lambda part: math.dist(points_of(part)[0], near), reverse=True)
        self._found = 0

    def go_on(self, seconds: float, only_the_nearest: bool = False) -> None:
        end = time.monotonic() + seconds
        while self._waiting and time.monotonic() < end:
            if only_the_nearest and self._found >= NEAREST:
                return
            part = self._waiting.pop()
            self._found += 1
            if link := link_of(self._level, part):
                self.links[part] = link
            else:
                self.links.pop(part, None)


def _parts_of(level: Level) -> list[Toy | Yard]:
    return [*level.toys, *level.yards]
