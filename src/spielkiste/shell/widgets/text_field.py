"""A line of text, typed on a real keyboard or on one on the screen."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from spielkiste.device.elements import Element
from spielkiste.geometry import Point, Rect
from spielkiste.locale import _, pgettext
from spielkiste.shell.app import App
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import BODY, STRONG
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.events import Event, Press, Typed
from spielkiste.shell.theme import FAINT_INK, INK, WELL
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import GAP, REST, Panel, column_of, columns, row_of, rows
from spielkiste.shell.widgets.widget import Widget, draw_focus
from spielkiste.storage.text import NAME_LENGTH, printable

_KEYBOARD_ICON_WIDTH = 46


class TextField(Widget):
    role = "textbox"
    keeps_focus = True

    def __init__(
        self, rect: Rect, name: str, value: str, changed: Callable[[str], object], *,
        entered: Callable[[], object] | None = None, placeholder: str = "", limit: int = NAME_LENGTH,
        takes_sentences: bool = False,
    ) -> None:  # fmt: skip
        super().__init__(rect, name)
        self.value = value
        self._changed = changed
        self._entered = entered
        self._placeholder = placeholder
        self._limit = limit
        self._takes_sentences = takes_sentences
        self._caret = len(value)

    @property
    def wants_a_capital(self) -> bool:
        """At its end: for each word of a name, or for each sentence."""
        beginnings = (". ", "! ", "? ") if self._takes_sentences else " "
        return not self.value or self.value.endswith(beginnings)

    def element(self) -> Element:
        plain = super().element()
        label = plain.label or self._placeholder
        return replace(plain, label=label, value=self.value, limit=self._limit, placeholder=self._placeholder)

    def needs(self) -> list[Need]:
        return [Canvas.icon_need("keyboard")]

    def edit(self, value: str) -> None:
        self._replace(0, len(self.value), printable(value)[: self._limit])

    def type(self, text: str) -> None:
        fitting = printable(text)[: max(0, self._limit - len(self.value))]
        if fitting:
            self._replace(self._caret, self._caret, fitting)
        else:
            self.sound("refuse")

    def erase(self) -> None:
        self._replace(max(0, self._caret - 1), self._caret, "")

    def press(self, press: Press) -> bool:
        if press.device is InputDevice.GAMEPAD:
            if press.means("accept"):
                self._open_keyboard()
            return "accept" in press.actions
        caret = self._caret_after(press)
        if caret is not None:
            self._caret = caret
        elif press.source == "key:Backspace":
            self.erase()
        elif press.source == "key:Delete":
            self._replace(self._caret, self._caret + 1, "")
        elif press.is_paste:
            self.app.device.paste_text(self.app.for_this_scene(self._paste))
        elif press.source == "key:Space":
            pass  # it arrives as typed text, and must not also accept
        elif press.means("accept") and self._entered:
            self._entered()
        else:
            return False
        return True

    def _paste(self, pasted: str | None) -> None:
        words = (pasted or "").split()
        self.type(" ".join(words))

    def _caret_after(self, press: Press) -> int | None:
        """None if the press does not move it. At either end, an arrow leaves the field."""
        carets = {"left": self._caret - 1, "right": self._caret + 1, "first": 0, "last": len(self.value)}
        for action, caret in carets.items():
            if action in press.actions and 0 <= caret <= len(self.value):
                return caret
        return None

    def pointer_up(self, at: Point) -> None:
        if self.app.device.traits.has_mirror or not self.reach.contains(at):
            return  # the field's element brings the device's own keyboard
        if self.app.input.by_touch or at[0] > self.rect.right - _KEYBOARD_ICON_WIDTH:
            self._open_keyboard()

    def _open_keyboard(self) -> None:
        self._caret = len(self.value)
        self.app.push(ScreenKeyboard(self.app, self))

    def _replace(self, start: int, end: int, text: str) -> None:
        self.value = self.value[:start] + text + self.value[end:]
        self._caret = start + len(text)
        self.sound("type")
        self._changed(self.value)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect, 12)
        self.draw_text(canvas, self.rect, focused)
        canvas.icon("keyboard", *columns(self.rect, REST, _KEYBOARD_ICON_WIDTH)[1].centre, FAINT_INK)

    def draw_text(self, canvas: Canvas, rect: Rect, with_caret: bool) -> None:
        canvas.plate(rect, WELL)
        _margin, area, _icon = columns(rect, 10, REST, _KEYBOARD_ICON_WIDTH)
        caret = text.width_of(self.value[: self._caret], STRONG)
        scrolled = max(0, caret + 10 - area.width) if with_caret else 0
        left = area.left + 4 - scrolled
        with canvas.clipped(area):
            style = STRONG if self.value else BODY.coloured("#7c6f80")
            canvas.text(self.value or self._placeholder, left, rect.centre_y, style)
            if with_caret:
                canvas.fill(Rect(left + caret, rect.centre_y - 13, 2, 26), INK)


class ScreenKeyboard(Dialog):
    def __init__(self, app: App, field: TextField) -> None:
        super().__init__(app)
        self._field = field
        self._capitals = field.wants_a_capital
        self._panel = Panel.centred(820, 470)
        self._line, self._keys = rows(self._panel.body, 52, REST, gap=GAP)

    def build(self) -> None:
        layout = pgettext("rows of keys on the screen", "1234567890ß? qwertyuiopü! asdfghjklöä' zxcvbnmé,.-_").split()
        for row, letters in zip(column_of(len(layout), self._keys, gap=10), layout, strict=True):
            for rect, letter in zip(row_of(len(letters), row, gap=10), letters, strict=True):
                shown = letter.upper() if self._capitals and len(letter.upper()) == 1 else letter
                self.add_button(rect, Entry(letter, shown, partial(self._type, shown))).press_sound = None
        self.focus = self.widget("a")
        *others, done = row_of(4, self._panel.footer, gap=10)
        entries = [
            Entry("shift", _("Shift"), lambda: self._set_capitals(not self._capitals), "shift"),
            Entry("space", _("Space"), lambda: self._type(" ")),
            Entry("erase", _("Erase"), self._field.erase, "backspace"),
        ]
        self.add_buttons(others, entries)
        self.add_button(done, Entry("done", _("Done"), self.back, "check"), primary=True)

    def handle(self, event: Event) -> None:
        if isinstance(event, Typed) and event.text != " ":
            self._type(event.text)
        elif isinstance(event, Press) and event.source in ("key:Backspace", "pad:X"):
            self._field.erase()
        elif isinstance(event, Press) and event.source == "pad:Start" and not event.repeat:
            self.back()
        else:
            super().handle(event)

    def _type(self, letter: str) -> None:
        self._field.type(letter)
        self._set_capitals(self._field.wants_a_capital)

    def _set_capitals(self, capitals: bool) -> None:
        self._capitals = capitals
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Keyboard"))
        self._field.draw_text(canvas, self._line, with_caret=True)
