"""The main menu of Kniffel."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.kniffel.play.announcements import give_up_question, resume_label
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.words import delete_question
from spielkiste.kniffel.screens.help import help_pages
from spielkiste.kniffel.screens.look import THEME
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.title import TitleMenu
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import confirm


class MenuWays(NamedTuple):
    setup: Callable[[], object]
    resume: Callable[[], object]
    scores: Callable[[], object]
    left: Callable[[], object]


class MainMenu(TitleMenu):
    def __init__(self, app: App, games: SavedGames, ways: MenuWays) -> None:
        super().__init__(app, THEME)
        self._games, self._ways = games, ways

    def enter(self) -> None:
        could_resume = self.widget("resume") is not None
        self.rebuild(keep_focus=could_resume == self._games.can_resume)

    def leave(self) -> None:
        self._ways.left()

    def build(self) -> None:
        entries = [
            Entry("start", _("Start game"), self._start, "dice"),
            Entry("scores", _("Show high scores"), self._ways.scores, "trophy"),
            Entry("delete", _("Delete high scores"), self._ask_to_delete, "trash"),
            Entry("quit", _("Quit game"), self.app.quit, "power"),
        ]
        if self._games.can_resume:
            entries.insert(0, Entry("resume", resume_label(self._games.last), self._ways.resume, "play"))
        self.add_entries(entries, [help_entry(self.app, help_pages), options_entry(self.app)])

    def _start(self) -> None:
        if self._games.last.is_unfinished:
            confirm(self.app, _("Start game"), give_up_question(self._games.last_as_known_now), self._ways.setup)
        else:
            self._ways.setup()

    def _ask_to_delete(self) -> None:
        confirm(self.app, _("Delete high scores"), delete_question(), self._delete)

    def _delete(self) -> None:
        if self._games.delete_highscores():
            self.app.notify(_("The high scores are deleted."))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_title(canvas, "Kniffel", "Special Edition")
