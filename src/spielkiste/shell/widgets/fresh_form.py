"""A form that shows stored things, and keeps up with them."""

from collections.abc import Callable

from spielkiste.shell.app import App
from spielkiste.shell.theme import Theme
from spielkiste.shell.widgets.form import Form


class FreshForm(Form):
    """It opens with what it is given.

    When it comes back into view it calls `refresh`, since another screen, copy or device may have saved meanwhile.
    """

    def __init__(self, app: App, theme: Theme, refresh: Callable[[], object]) -> None:
        super().__init__(app, theme)
        self._refresh = refresh
        self._has_opened = False
        self._needs_refresh = False

    def enter(self) -> None:
        if self._has_opened:
            self._needs_refresh = True
        self._has_opened = True
        super().enter()

    def welcome_back(self) -> None:
        self._needs_refresh = True

    def tick(self) -> None:
        if self._needs_refresh:
            self._needs_refresh = False
            self._refresh()
        super().tick()
