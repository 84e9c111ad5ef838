"""One screen of the app."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from spielkiste.device.elements import Element
from spielkiste.geometry import Point, Rect
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Event
from spielkiste.shell.theme import Theme
from spielkiste.storage.family import Member

TICKS_PER_SECOND = 60


class Scene:
    """What the app asks of a screen. `Form` builds on it."""

    overlay = False  # drawn over the scene beneath it
    dims = True  # as an overlay, it darkens the scene beneath
    shows_a_result = False  # a toy may have been won by the time it opens
    top_for_cheers = 4.0  # where the notice of a toy or a record hides nothing
    works_unwatched = False  # it goes on `animating` while another window has the focus

    def __init__(self, theme: Theme) -> None:
        self.theme = theme

    @property
    def music(self) -> str | None:
        """None keeps the tune that is playing."""
        return self.theme.music

    @property
    def animating(self) -> bool:
        """While this is false and the player does nothing, the app sleeps."""
        return False

    @property
    def spoken(self) -> list[str]:
        """What a screen reader is told apart from the widgets."""
        return []

    @property
    def read_aloud(self) -> str:
        """What a small child is told, each time that it changes, on a device that has a voice."""
        return ""

    @property
    def pointed_at(self) -> list[Point]:
        """Where the hand asks for a finger now. Two places are to be held together."""
        return []

    @property
    def kept_clear(self) -> Rect | None:
        """Its own words near the top, if it shows any. The app's notices go below them."""
        return None

    @property
    def players_in_result(self) -> Sequence[Member]:
        """For a scene that `shows_a_result`, if it is not the current player's alone."""
        return []

    @property
    def is_lively(self) -> bool:
        """Its texts change all the time, so a screen reader does not announce them."""
        return self.animating

    @property
    def focus_name(self) -> str | None:
        return None

    def elements(self) -> list[Element]:
        """Its widgets, for a screen reader."""
        return []

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        """The pictures to load before it is drawn."""
        return []

    def enter(self) -> None:
        """The scene has come to the top, or the canvas has changed while it is seen."""

    def leave(self) -> None:
        """The scene is gone for good, or the app is closing: save what must not be lost."""

    def welcome_back(self) -> None:
        """The player returns from elsewhere, or files have come from another device. Every open scene is told."""

    def handle(self, event: Event) -> None:
        pass

    def take_file(self, path: Path) -> bool:
        """A file was dropped on the window. False passes it on to the game's scenes beneath."""
        return False

    def tick(self) -> None:
        pass

    def draw(self, canvas: Canvas, between: float) -> None:
        """`between` is how far time has gone from the last tick to the next, from 0 to 1."""
