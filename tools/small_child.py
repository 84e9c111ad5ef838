"""Plays as a child who cannot read: it presses where the hand points, or else the button that stands out."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from unittest import mock

from spielkiste.geometry import Point
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import Style, width_of
from spielkiste.shell.widgets.button import Button
from tools.driver import Driver


def text_blanked() -> AbstractContextManager[object]:
    """Within it, every text takes up its place and shows nothing."""

    def blank(canvas: Canvas, words: str, x: float, y: float, style: Style, *_align: float, **_how: object) -> float:
        return width_of(words, style)

    return mock.patch.object(Canvas, "text", blank)


def way_on(driver: Driver) -> Button | None:
    """The button that alone has the game's colour. There must not be two."""
    buttons = [widget for widget in driver.scene.usable() if isinstance(widget, Button)]
    coloured = [button for button in buttons if button.is_primary]
    assert len(coloured) <= 1, f"{driver.screen} has {len(coloured)} ways on"
    return coloured[0] if coloured else None


class SmallChild:
    """It needs `reaction` ticks to act on what it sees, and holds a finger down for as long as it is shown to."""

    def __init__(self, driver: Driver, reaction: int = 20) -> None:
        self._driver = driver
        self._reaction = reaction
        self._fingers: dict[Point, int] = {}

    def play_until(self, is_done: Callable[[], object], most_looks: int = 5000) -> Iterator[list[Point]]:
        """Yields the places that it is about to press."""
        for _look in range(most_looks):
            if is_done():
                self._hold([])
                return
            places = self._places_to_press()
            if places and places != list(self._fingers):
                yield places
            self._hold(places)
            if not self._is_held_game():
                self._hold([])
            self._driver.wait(self._reaction)
        raise TimeoutError(f"the child is stuck on {self._driver.screen}")

    def _places_to_press(self) -> list[Point]:
        if pointed_at := self._driver.scene.pointed_at:
            return pointed_at
        button = way_on(self._driver)
        return [button.rect.centre] if button else []

    def _is_held_game(self) -> bool:
        """Only the unicorn's pad is held. All else is tapped."""
        return self._driver.scene.theme.name == "unicorn" and bool(self._driver.scene.pointed_at)

    def _hold(self, places: list[Point]) -> None:
        for place in [place for place in self._fingers if place not in places]:
            self._driver.finger_up(place, self._fingers.pop(place))
        for place in places:
            if place not in self._fingers:
                self._fingers[place] = max(self._fingers.values(), default=0) + 1
                self._driver.finger_down(place, self._fingers[place])
