"""The keyboard and the gamepad in the editor: its shortcuts, and the cursor on the sheet."""

from typing import NamedTuple

from spielkiste.shell.app import App
from spielkiste.shell.input.controls import DIRECTIONS, InputDevice
from spielkiste.shell.input.events import Press
from spielkiste.unicorn.play.editing.picking import cell_at
from spielkiste.unicorn.screens.editor.sheet import Sheet

MARGIN = 100  # logical pixels that the cursor keeps from the edge
LEAP = 8  # tiles, with Shift


class Shortcut(NamedTuple):
    """Like the keys of the menus, these cannot be changed."""

    keys: tuple[str, ...]
    button: str = ""
    with_control: bool = False

    def matches(self, press: Press) -> bool:
        is_the_key = press.source.removeprefix("key:") in self.keys and press.control == self.with_control
        return is_the_key or press.source == f"pad:{self.button}"

    def cap(self, app: App) -> str:
        """For a style that draws keys. Empty if the gamepad is in use and has no button for it."""
        if app.input.device is InputDevice.GAMEPAD:
            return _cap_of(app, f"pad:{self.button}") if self.button else ""
        control = _cap_of(app, "key:Left Ctrl") if self.with_control else ""
        return control + _cap_of(app, f"key:{self.keys[0]}")


def _cap_of(app: App, source: str) -> str:
    return "[" + app.input.label_of(source).replace(" ", "\N{NO-BREAK SPACE}") + "]"


ERASE = Shortcut(("Delete", "Backspace", "X"), "Y")
SET_UP = Shortcut(("E",), "X")
# By the name of the button that does the same.
SHORTCUTS = {
    "undo": Shortcut(("Z",), "LT", with_control=True),
    "redo": Shortcut(("Y",), "RT", with_control=True),
    "here": Shortcut(("P",), "Start"),
    "nearer": Shortcut(("+", "=", "Keypad +"), "R3"),
    "further": Shortcut(("-", "Keypad -"), "L3"),
    "hand": Shortcut(("H",)),
    "box": Shortcut(("B",)),
    "copy": Shortcut(("C",)),
    "reach": Shortcut(("R",)),
    "menu": Shortcut(("M",), "Select"),
}


class Cursor:
    """A stroke lasts for as long as its key is held."""

    def __init__(self, app: App, sheet: Sheet) -> None:
        self._app = app
        self._sheet = sheet
        self._stroking: str | None = None  # the key or button

    def press(self, press: Press) -> bool:
        """True if it has used the press. An arrow that leads off the sheet is left to the form."""
        sheet = self._sheet
        self._end_if_let_go()
        arrows = press.actions & DIRECTIONS.keys()
        is_a_stroke = "accept" in press.actions or ERASE.matches(press)
        if arrows or is_a_stroke:
            self._fetch()
        if arrows:
            return self._step(min(arrows), press)
        if is_a_stroke and not press.repeat:
            if sheet.toolbox.stroke:
                sheet.end()
            self._stroking = press.source
            if not sheet.begin(sheet.cursor_spot, erases=ERASE.matches(press)):
                sheet.drop_selection()
        return is_a_stroke

    def tick(self) -> None:
        self._end_if_let_go()

    def _end_if_let_go(self) -> None:
        if self._stroking and all(press.source != self._stroking for press in self._app.input.held):
            self._stroking = None
            self._sheet.end()

    def _fetch(self) -> None:
        """After the view has been moved by other means."""
        view = self._sheet.view
        if not view.area.contains(view.point(*self._sheet.cursor_spot)):
            self._sheet.cursor = cell_at(view.middle)

    def _step(self, arrow: str, press: Press) -> bool:
        """At the limit a fresh press leaves the sheet, while a held one stops."""
        sheet = self._sheet
        right, down = DIRECTIONS[arrow]
        steps = 0
        while steps < (LEAP if press.shift else 1):
            x, y = sheet.cursor_spot
            if not sheet.view.limits.holds(x + right, y + down):
                break
            sheet.go_to((x + right, y + down))
            steps += 1
        sheet.view.reveal(sheet.cursor_spot, MARGIN)
        return bool(steps or press.repeat or self._stroking)
