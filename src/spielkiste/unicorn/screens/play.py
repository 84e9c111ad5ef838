"""Playing a level."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.events import Event, Interrupted, Press
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.pause import PauseMenu
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import confirm
from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.run import Ghost, Run
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.events import Event as GameEvent
from spielkiste.unicorn.rules.game import Outcome
from spielkiste.unicorn.screens.button_reader import ButtonReader
from spielkiste.unicorn.screens.help import help_pages
from spielkiste.unicorn.screens.level_screen import LevelScreen

CHEER_TICKS = 80
WATCH_FILE_TICKS = 30


class PlayWays(NamedTuple):
    finished: Callable[[], object]
    out_of_lives: Callable[[], object]
    world_map: Callable[[], object]
    assists: Callable[[], object]
    menu: Callable[[], object]


class Play(LevelScreen):
    def __init__(self, app: App, run: Run, career: Career, ways: PlayWays) -> None:
        super().__init__(app, run.game)
        self.run, self._career, self._ways = run, career, ways
        self._buttons = ButtonReader(app.input)

    @property
    def ghost(self) -> Ghost | None:
        return self.run.ghost if self._career.progress.ghost else None

    @property
    def corner_entry(self) -> Entry:
        return Entry("menu", _("Menu"), self.back, "pause", shortcut="unicorn.menu")

    def enter(self) -> None:
        super().enter()
        self.speed = self._career.progress.assists.speed / 100

    def handle(self, event: Event) -> None:
        if isinstance(event, Interrupted):
            self.back()
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        if press.means("unicorn.menu"):
            self.back()
        else:
            self._buttons.hear(press, self.game.player)

    def step(self) -> list[GameEvent]:
        return self.run.step(self._buttons.next_buttons(self.game.player) | self._career.assist_buttons)

    def tick(self) -> None:
        super().tick()
        if self.game.outcome is Outcome.OUT_OF_LIVES:
            if not self.ticks_over:
                self.app.audio.play("game-over")
            self._ways.out_of_lives()
        elif self.ticks_over >= CHEER_TICKS:
            self._ways.finished()
        elif self.running and self.game.tick % WATCH_FILE_TICKS == 0 and self.run.map_has_changed:
            self._reload()

    def _reload(self) -> None:
        try:
            self.run.reload_map()
        except FileError as error:
            self.app.notify(error.brief)
            return
        self.begin(self.run.game)
        self.app.reload_pictures()
        for notice in [_("The map has changed and is loaded anew. This run will not be scored."), *self.run.warnings]:
            self.app.notify(notice)

    def back(self) -> None:
        if self.running:
            self.app.audio.stop("charge")
            self.app.push(PauseMenu(self.app, self._menu_entries, "unicorn.menu"))

    def _menu_entries(self) -> list[Entry]:
        return [
            Entry("retry", _("To the checkpoint"), self._ask_to_retry, "flag"),
            Entry("map", _("Level select"), self._ways.world_map, "map"),
            options_entry(self.app),
            Entry("assists", _("Assists"), self._ways.assists, "heart"),
            help_entry(self.app, help_pages),
            Entry("menu", _("To the main menu"), self._ways.menu, "home"),
            Entry("quit", _("Quit game"), self.app.quit, "power"),
        ]

    def _ask_to_retry(self) -> None:
        if self._career.progress.assists.endless_lives:
            self._retry()
        else:
            question = _("That costs your last life.") if self.game.lives == 1 else _("That costs a life.")
            confirm(self.app, _("To the checkpoint"), question + " " + _("Go back all the same?"), self._retry)

    def _retry(self) -> None:
        self._buttons.tap(Button.RETRY)
        self.app.pop()
