"""Playing a level."""

from contextlib import suppress
from typing import TYPE_CHECKING

from spielkiste.locale import _
from spielkiste.shell.controls import Device, device_of
from spielkiste.shell.events import Event, Interrupted, Press
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.pause import Menu
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, confirm
from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play import progress, runs
from spielkiste.unicorn.play.campaign import Stage
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules import space
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.unicorn import HALF, Mode
from spielkiste.unicorn.screens.assists import AssistsDialog
from spielkiste.unicorn.screens.finish import Finish
from spielkiste.unicorn.screens.help import help_pages
from spielkiste.unicorn.screens.show import Ghost, Show

if TYPE_CHECKING:
    from spielkiste.unicorn.screens.menu import MainMenu

CHEER_TICKS = 80
WATCH_FILE_TICKS = 30

_ACTIONS = {f"unicorn.{button}": button for button in list(Button)[:8]}


class Play(Show):
    def __init__(self, menu: "MainMenu", stage: Stage, level: Level, rival: Recording | None = None) -> None:
        super().__init__(menu.app, level)
        self.menu, self.stage, self.rival = menu, stage, rival
        self.recording = Recording()
        self.entry: progress.Entry | None = None
        self._scored = True  # until the map changes under the run
        ghost = rival or (runs.best_run(stage, level, self.app.notify) if menu.progress.value.ghost else None)
        self.ghost = Ghost(level, ghost) if ghost else None
        self._tapped: set[Button] = set()  # a press shorter than a tick must not be lost
        self._stale: set[Button] = set()  # held since a menu was closed with them
        self._file_stamp = self._stamp_of_file()

    def enter(self) -> None:
        super().enter()
        self.speed = self.menu.progress.value.assists.speed / 100
        self._stale = self._held() - {Button.LEFT, Button.RIGHT}

    def handle(self, event: Event) -> None:
        if isinstance(event, Interrupted):
            self.back()
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        if press.means("unicorn.menu"):
            self.back()
        elif not press.repeat:
            self._tapped |= {
                _ACTIONS[name]
                for name in press.actions & _ACTIONS.keys()
                if self._counts(name, device_of(press.source))
            }

    def _counts(self, action: str, device: Device) -> bool:
        """A thumb strays upward on a stick all the time, so there "up" flies but does not jump."""
        return (action, device) != ("unicorn.up", Device.GAMEPAD) or self.game.player.unicorn.mode is Mode.FLYING

    def _held(self) -> set[Button]:
        return {
            button
            for action, button in _ACTIONS.items()
            for device in (Device.KEYBOARD, Device.GAMEPAD)
            if self.app.input.holds(action, device) and self._counts(action, device)
        }

    def next_buttons(self) -> Buttons:
        held, chosen = self._held(), self.menu.progress.value.assists
        self._stale &= held
        assists = {
            Button.SLOW: chosen.speed < 100,
            Button.ENDLESS: chosen.endless_lives,
            Button.SHIELD: chosen.no_damage,
        }
        buttons = frozenset((held - self._stale) | self._tapped | {assist for assist, on in assists.items() if on})
        self._tapped = set()
        self.recording.add(self.game.tick, buttons)
        return buttons

    def tick(self) -> None:
        super().tick()
        if self.game.outcome is Outcome.OUT_OF_LIVES:
            self.app.audio.play("game-over")
            self.app.push(OutOfLives(self))
        elif self.game.outcome is Outcome.FINISHED and self._scored and not self.entry:
            self.entry = runs.enter_run(self.stage, self.game, self.recording, self.menu.progress, self.app.notify)
        elif self.ticks_over >= CHEER_TICKS:
            self.app.push(Finish(self))
        elif self.running and self.game.tick % WATCH_FILE_TICKS == 0 and self._stamp_of_file() != self._file_stamp:
            self._reload()

    def _stamp_of_file(self) -> int | None:
        with suppress(OSError):
            return self.stage.path.stat().st_mtime_ns
        return None

    def _reload(self) -> None:
        """For authors: the changed map takes over, with the unicorn where it was if there is still room."""
        self._file_stamp = self._stamp_of_file()
        try:
            game = Game(read_map(self.stage.path).level)
        except FileError as error:
            self.app.notify(error.brief)
            return
        old = self.game.player.unicorn
        if old.y <= game.level.height and not space.in_ground(game.level, old.x, old.y, HALF):
            game.player.unicorn.x, game.player.unicorn.y, game.player.unicorn.facing = old.x, old.y, old.facing
        self._scored, self.ghost, self.rival = False, None, None
        self.begin(game)
        self.app.reload_pictures()
        self.app.notify(_("The map has changed and is loaded anew. This run will not be scored."))

    def again(self) -> None:
        self.menu.play(self.stage, self.rival)

    def back(self) -> None:
        if self.running:
            self.app.audio.stop("charge")
            self.app.push(Menu(self, self._menu_entries))

    def _menu_entries(self) -> list[Entry]:
        return [
            Entry(_("To the checkpoint"), self._ask_to_retry, "flag"),
            Entry(_("Level select"), self.menu.show_map, "map"),
            options_entry(self),
            Entry(_("Assists"), lambda: self.app.push(AssistsDialog(self, self.menu.progress)), "heart"),
            help_entry(self, help_pages),
            Entry(_("To the main menu"), lambda: self.app.return_to(self.menu), "home"),
            Entry(_("Quit game"), self.app.quit, "power"),
        ]

    def _ask_to_retry(self) -> None:
        if self.menu.progress.value.assists.endless_lives:
            self._retry()
        else:
            question = _("That costs your last life.") if self.game.lives == 1 else _("That costs a life.")
            confirm(self, _("To the checkpoint"), question + " " + _("Go back all the same?"), self._retry)

    def _retry(self) -> None:
        self._tapped.add(Button.RETRY)
        self.app.pop()


class OutOfLives(Message):
    def __init__(self, play: Play) -> None:
        answers = [
            Entry(_("Try again"), play.again, "restart"),
            Entry(_("Level select"), play.menu.leave_for_map, "map"),
        ]
        message = _("The level starts afresh. If it is too hard, try the assists in the pause menu.")
        super().__init__(play, _("No lives left"), message, answers)
        self._play = play

    def back(self) -> None:
        self._play.menu.leave_for_map()
