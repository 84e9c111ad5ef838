"""The mouse, fingers and a screen reader's press on the editor's sheet."""

from spielkiste.device.events import MOUSE, ElementPressed
from spielkiste.geometry import Point, clamp
from spielkiste.shell.app import App
from spielkiste.shell.input.events import NOWHERE, Event, Interrupted, PointerDown, PointerMove, PointerUp, Wheel
from spielkiste.shell.widgets.fingers import Fingers, Stroke
from spielkiste.shell.widgets.layout import inset
from spielkiste.unicorn.screens.editor.sheet import Sheet

EDGE = 36  # a stroke so near a side of the sheet scrolls it; at the top and the bottom it must go beyond
EDGE_SPEED = 7  # logical pixels in a tick
WHEEL_STEP = 60
_SHIFT_KEYS = {"key:Left Shift", "key:Right Shift"}


class _Pen(Stroke):
    """Passes on what one pointer does."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet

    def begin(self, at: Point) -> bool:
        return self._sheet.begin(self._sheet.view.spot_at(at))

    def drag(self, at: Point) -> bool:
        """Nothing is drawn under the bars, where it would not be seen."""
        area = inset(self._sheet.view.area, 1)
        within = clamp(at[0], area.left, area.right), clamp(at[1], area.top, area.bottom)
        self._sheet.go_to(self._sheet.view.spot_at(within))
        return True

    def end(self) -> None:
        self._sheet.end()

    def take_back(self) -> None:
        self._sheet.take_back()

    def tap_on_nothing(self) -> None:
        self._sheet.drop_selection()


class Pointers:
    def __init__(self, app: App, sheet: Sheet) -> None:
        self._app = app
        self._sheet = sheet
        self._pen = _Pen(sheet)
        self.fingers = Fingers(app, sheet, self._pen)
        self._mouse_at: Point | None = None  # while it makes a stroke
        self._held_spot: Point | None = None  # while the mouse pans
        self._notches = 0.0  # of the wheel, that have not come to a step of zoom yet

    def take(self, event: Event) -> bool:
        """True if it was meant for the sheet. Do not offer what begins on a button."""
        if self.fingers.take(event):
            return True
        match event:
            case PointerDown(at, secondary, pointer) if pointer == MOUSE:
                self._press(at, secondary)
            case PointerMove(at, pointer) if pointer == MOUSE and self._mouse_at:
                self._mouse_at = at
                self._pen.drag(at)
            case PointerMove(at, pointer) if pointer == MOUSE and self._held_spot:
                self._sheet.view.bring(self._held_spot, at)
            case PointerUp(at, pointer) if pointer == MOUSE and (self._mouse_at or self._held_spot):
                self._release(at)
            case Wheel():
                self._turn_wheel(event)
            case ElementPressed(self._sheet.name):
                self._tap_at_the_cursor()
            case Interrupted():
                self.let_go()
                return False
            case _:
                return False
        return True

    def let_go(self) -> None:
        """What has been drawn so far stays."""
        if self._sheet.toolbox.stroke:
            self._sheet.end()
        self.fingers.let_go()
        self._mouse_at = None
        self._held_spot = None

    def tick(self) -> None:
        at = self._mouse_at or self.fingers.dragging_at
        stroke = self._sheet.toolbox.stroke
        if at and stroke and stroke.last != stroke.first:
            inner = inset(self._sheet.view.area, EDGE, 0)
            push = _push(at[0], inner.left, inner.right), self._push_up_or_down(at[1])
            if any(push):
                self._sheet.view.scroll_by(*push)
                self._pen.drag(at)

    def _push_up_or_down(self, y: float) -> float:
        """Never beyond the level, or a finger that strays on a bar would make it grow and grow."""
        view = self._sheet.view
        push = _push(y, view.area.top, view.area.bottom)
        has_more = view.seen.top > 1 if push > 0 else view.seen.bottom < self._sheet.draft.level.height - 1
        return push if has_more else 0

    def _press(self, at: Point, secondary: bool) -> None:
        spot = self._sheet.view.spot_at(at)
        if self._sheet.begin(spot, erases=secondary):
            self._mouse_at = at
        else:
            self._held_spot = spot
            self._sheet.drop_selection()

    def _release(self, at: Point) -> None:
        if self._mouse_at and at != NOWHERE:
            self._pen.drag(at)
        self.let_go()

    def _tap_at_the_cursor(self) -> None:
        """A screen reader turns the key that draws into a press on the whole sheet."""
        self.let_go()
        if self._sheet.begin(self._sheet.cursor_spot):
            self._sheet.end()
        else:
            self._sheet.drop_selection()

    def _turn_wheel(self, wheel: Wheel) -> None:
        held = {press.source for press in self._app.input.held}
        if wheel.control:
            self._notches += wheel.down
            if steps := int(self._notches):
                self._notches = 0
                self._sheet.zoom_by(-1 if steps > 0 else 1, wheel.at)
        elif held & _SHIFT_KEYS:
            self._sheet.view.scroll_by(-WHEEL_STEP * (wheel.down + wheel.right), 0)
        else:
            self._sheet.view.scroll_by(-WHEEL_STEP * wheel.right, -WHEEL_STEP * wheel.down)


def _push(position: float, low: float, high: float) -> float:
    if position < low:
        return EDGE_SPEED
    return -EDGE_SPEED if position > high else 0
