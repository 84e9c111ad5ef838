"""Shows the controls, and lets the player change them."""

import math
from collections.abc import Sequence

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import NOTE, STRONG, by_size
from spielkiste.shell.input.controls import ESCAPE, Action, InputDevice
from spielkiste.shell.input.events import Press
from spielkiste.shell.scene import TICKS_PER_SECOND
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.dialogs import Dialog, Message, cancel_entry
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, Panel, rows
from spielkiste.shell.widgets.table import Column, Row, Table
from spielkiste.storage.settings import Preferences


class Bindings(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        open_game = [title for title, actions in app.actions_by_game.items() if actions[0].group == self.theme.name]
        self._game = open_game[0] if open_game else next(iter(app.actions_by_game))
        self._panel = Panel.centred(by_size(900, 1040), 650)
        self._tabs, self._list, self._hint = rows(self._panel.body, CONTROL_HEIGHT, REST, 24, gap=12)
        self._selected = 0

    @property
    def _actions(self) -> Sequence[Action]:
        return self.app.actions_by_game[self._game]

    def build(self) -> None:
        titles = {title: _(title) for title in self.app.actions_by_game}
        self.add(Choice(self._tabs, "game", titles, self._game, self._show_game), _("Game"))
        heads = [Column(_("Action"), 4), Column(_("Keyboard"), 3), Column(_("Gamepad"), 2)]
        table = Table(self._list, "actions", heads, len(self._actions), self._row, chosen=self._rebind, row_height=36)
        self.add(table, _("Controls")).select(self._selected)
        reset, back = self._panel.buttons(2)
        self.add_button(reset, Entry("reset", _("Reset"), self._reset, "restart"))
        self.add_back_button(back)

    def _row(self, index: int) -> Row:
        action = self._actions[index]
        return [_(action.label), self._bound(action, InputDevice.KEYBOARD), self._bound(action, InputDevice.GAMEPAD)]

    def _bound(self, action: Action, device: InputDevice) -> str:
        sources = self.app.input.controls.sources_of(action.name, device)
        return " / ".join(self.app.input.label_of(source) for source in sources) or "–"

    def _show_game(self, name: str) -> None:
        self._game = name
        self._selected = 0
        self.rebuild()

    def _rebind(self, index: int) -> None:
        self._selected = index
        self.app.push(KeyCatcher(self.app, self._actions[index]))

    def _reset(self) -> None:
        names = {action.name for action in self._actions}

        def forget(preferences: Preferences) -> None:
            preferences.bindings = {name: bound for name, bound in preferences.bindings.items() if name not in names}

        self.app.change_preferences(forget)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Controls"))
        hint = _("Choose a line to change its key or button.")
        canvas.label(hint, self._hint, NOTE.coloured(FAINT_INK), MIDDLE)


class KeyCatcher(Message):
    """Every key and button is a possible answer, so one who has changed their mind only needs to wait."""

    hover_only = True
    PATIENCE = 6 * TICKS_PER_SECOND

    def __init__(self, app: App, action: Action) -> None:
        prompt = _("Press the new key or gamepad button.\nTo keep the old one, press Esc or just wait.")
        if app.input.by_touch:
            prompt = _("Press the new key or gamepad button.\nTo keep the old one, just wait.")
        elif action.keys_only:
            prompt = _("Press the new key.\nTo keep the old one, press Esc or just wait.")
        super().__init__(app, _(action.label), prompt, [cancel_entry()])
        self._action = action
        self._ticks_left = self.PATIENCE

    @property
    def animating(self) -> bool:
        return True

    def press(self, press: Press) -> None:
        if press.source == ESCAPE or (self._action.keys_only and press.device is InputDevice.GAMEPAD):
            super().press(press)
        elif not press.repeat:
            changes = self.app.input.controls.rebound(self._action.name, press.source)
            self.app.change_preferences(lambda preferences: preferences.bindings.update(changes))
            self.app.audio.play("press")
            self.app.pop()

    def tick(self) -> None:
        super().tick()
        self._ticks_left -= 1
        if self._ticks_left == 0:
            self.back()

    def paint(self, canvas: Canvas, between: float) -> None:
        super().paint(canvas, between)
        cancel = self.widgets[0].rect
        clock = Rect(cancel.right + GAP, cancel.top, cancel.height, cancel.height)
        canvas.gauge(*clock.centre, self.theme.accent, 20, self._ticks_left / self.PATIENCE, 5)
        canvas.label(str(math.ceil(self._ticks_left / TICKS_PER_SECOND)), clock, STRONG, MIDDLE)
