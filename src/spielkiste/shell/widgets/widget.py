"""What all widgets have in common."""

from spielkiste.device.elements import Element, Role
from spielkiste.geometry import Point, Rect
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import GOLD, GOOD, INK, WHITE, Theme


class Widget:
    # Both are set when the widget is added to a form.
    app: App
    theme: Theme

    role: Role = "button"
    label = ""  # what a screen reader calls it; without one, its tip
    on_top = False  # drawn even over the focused widget, which otherwise comes last
    holds_names = False  # its tip is a player's own words, in which brackets never stand for a key
    keeps_focus = False  # a pointer that merely passes over another widget does not take the focus from it

    def __init__(self, rect: Rect, name: str, enabled: bool = True) -> None:
        self.rect = rect
        self.name = name  # an id, the same in every language, by which the focus finds it again after a rebuild
        self.enabled = enabled

    @property
    def animating(self) -> bool:
        return False

    @property
    def tip(self) -> str:
        """Shown beside the widget while it has the focus."""
        return ""

    @property
    def is_on(self) -> bool | None:
        """Whether it is chosen or held, for a screen reader. None if it is no switch."""
        return None

    @property
    def reach(self) -> Rect:
        """Where it can be hit. For a finger that is at least a fingertip each way, unless another widget is nearer."""
        if not self.app.input.by_touch:
            return self.rect
        side = self.app.fingertip
        return self.rect.grown(max(0, side - self.rect.width), max(0, side - self.rect.height))

    def element(self) -> Element:
        return Element(self.name, self.role, self.label or self.tip, self.rect, self.enabled, self.is_on)

    def added(self) -> None:
        """It has been added to a form, so `app` and `theme` are set."""

    def needs(self) -> list[Need]:
        return []

    def press(self, press: Press) -> bool:
        """True if the widget has used the press."""
        return False

    def type(self, text: str) -> None:
        pass

    def edit(self, value: str) -> None:
        """Its element has been given this value."""

    def focus_part(self, part: str) -> None:
        """A screen reader has gone to this part of its element."""

    def press_part(self, part: str) -> None:
        pass

    def pointer_down(self, at: Point) -> None:
        pass

    def pointer_move(self, at: Point, dragging: bool) -> None:
        pass

    def pointer_up(self, at: Point) -> None:
        pass

    def scroll(self, notches: float) -> None:
        pass

    def tick(self, focused: bool) -> None:
        pass

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError

    def sound(self, name: str) -> None:
        self.app.audio.play(name)


def draw_focus(canvas: Canvas, rect: Rect, radius: float = 14) -> None:
    """Gold within dark, so that it shows on any ground."""
    canvas.frame(rect.grown(14, 14), INK, radius + 6, 2.5)
    canvas.frame(rect.grown(10, 10), GOLD, radius + 4, 5)


def draw_tick(canvas: Canvas, x: float, y: float, radius: float = 12) -> None:
    """Marks what is chosen or done."""
    canvas.circle(x, y, INK, radius + 2)
    canvas.circle(x, y, GOOD, radius)
    canvas.icon("check", x, y, WHITE, 1.5 * radius)
