"""Shows the controls, and lets the player change them."""

from pygame import FRect

from spielkiste.catalog import GAMES
from spielkiste.locale import _
from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.controls import Action, Device, label_of
from spielkiste.shell.events import Press
from spielkiste.shell.scene import TICKS_PER_SECOND, Scene
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.dialogs import Dialog, Message
from spielkiste.shell.widgets.layout import centred, footer_of
from spielkiste.shell.widgets.table import Column, Row, Table
from spielkiste.storage.settings import Settings


class Bindings(Dialog):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._games = {game.name: game.title for game in GAMES}
        self._game = self.theme.name if self.theme.name in self._games else GAMES[0].name
        self._panel = centred(900, 650, 378)
        self._selected = 0

    @property
    def _actions(self) -> list[Action]:
        return [action for action in self.app.input.controls.actions.values() if action.group == self._game]

    def build(self) -> None:
        left, top, width = self._panel.left + 30, self._panel.top + 46, self._panel.width - 60
        titles = {name: _(title) for name, title in self._games.items()}
        self.add(Choice(FRect(left, top, width, 46), "game", titles, self._game, self._show_game))
        columns = [Column(_("Action"), 4), Column(_("Keyboard"), 3), Column(_("Gamepad"), 2)]
        area = FRect(left, top + 60, width, 412)
        table = Table(area, "actions", columns, len(self._actions), self._row, chosen=self._rebind, row_height=36)
        self.add(table).select(self._selected)
        reset, back = footer_of(self._panel, 2)
        self.add(Button(reset, _("Reset"), self._reset, "restart"))
        self.add_back_button(back)

    def _row(self, index: int) -> Row:
        action = self._actions[index]
        sources = (
            self.app.input.controls.sources_of(action.name, device) for device in (Device.KEYBOARD, Device.GAMEPAD)
        )
        return [_(action.label), *(" / ".join(map(label_of, bound)) or "–" for bound in sources)]

    def _show_game(self, name: str) -> None:
        self._game, self._selected = name, 0
        self.rebuild()

    def _rebind(self, index: int) -> None:
        self._selected = index
        self.app.push(KeyCatcher(self, self._actions[index]))

    def _reset(self) -> None:
        names = {action.name for action in self._actions}

        def forget(settings: Settings) -> None:
            settings.bindings = {name: bound for name, bound in settings.bindings.items() if name not in names}

        self.app.change_settings(forget)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Controls"))
        hint = _("Choose a line to change its key or button.")
        canvas.text(hint, self._panel.centerx, self._panel.bottom - 106, Style(18, colour=FAINT_INK), MIDDLE)


class KeyCatcher(Message):
    """Every key and button is a possible answer, so one who has changed their mind only needs to wait."""

    hover_only = True
    PATIENCE = 6 * TICKS_PER_SECOND

    def __init__(self, over: Scene, action: Action) -> None:
        prompt = _("Press the new key or gamepad button.\nTo keep the old one, press Esc or just wait.")
        super().__init__(over, _(action.label), prompt, [Entry(_("Cancel"), lambda: None, "cross")])
        self._action = action
        self._ticks_left = self.PATIENCE

    @property
    def animating(self) -> bool:
        return True

    def press(self, press: Press) -> None:
        if press.source == "key:Escape":
            super().press(press)
        elif not press.repeat:
            changes = self.app.input.controls.rebound(self._action.name, press.source)
            self.app.change_settings(lambda settings: settings.bindings.update(changes))
            self.app.audio.play("press")
            self.app.pop()

    def tick(self) -> None:
        super().tick()
        self._ticks_left -= 1
        if self._ticks_left == 0:
            self.back()

    def paint(self, canvas: Canvas, between: float) -> None:
        super().paint(canvas, between)
        x, y = self.widgets[0].rect.midright
        canvas.gauge(x + 44, y, self.theme.accent, 20, self._ticks_left / self.PATIENCE, 5)
        canvas.text(str(-(-self._ticks_left // TICKS_PER_SECOND)), x + 44, y, Style(20, Face.BOLD), MIDDLE)
