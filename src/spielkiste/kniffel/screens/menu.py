"""The main menu of Kniffel."""

from spielkiste.kniffel.play.highscores import HighScores
from spielkiste.kniffel.play.match import Club, Match
from spielkiste.kniffel.screens.help import help_pages
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.scores import Scores
from spielkiste.kniffel.screens.setup import Setup
from spielkiste.kniffel.screens.table import Table
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.screens.title import TitleMenu
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import confirm


class MainMenu(TitleMenu):
    def __init__(self, app: App, seed: int | None) -> None:
        super().__init__(app, THEME)
        self.club = Club(app.notify, seed)

    def enter(self) -> None:
        could_resume = _("Resume game") in (widget.name for widget in self.widgets)
        if self.widgets:  # the first time, it has only just been read
            self.club.reload()
        self.rebuild(keep_focus=could_resume == self.club.can_resume)

    def build(self) -> None:
        resume = Entry(_("Resume game"), lambda: self.sit_down(self.club.resume()), "play")
        entries = [
            Entry(_("Start game"), self._start, "dice"),
            Entry(_("Show high scores"), lambda: self.app.push(Scores(self)), "trophy"),
            Entry(_("Delete high scores"), self._ask_to_delete, "trash"),
            Entry(_("Quit game"), self.app.quit, "power"),
        ]
        self.add_entries([resume] * self.club.can_resume + entries, help_pages)

    def sit_down(self, match: Match) -> None:
        self.app.return_to(self, Table(self, match))

    def _start(self) -> None:
        if self.club.can_resume:
            question = _("A game is still waiting. Give it up for a new one?")
            confirm(self, _("Start game"), question, lambda: self.app.push(Setup(self)))
        else:
            self.app.push(Setup(self))

    def _ask_to_delete(self) -> None:
        confirm(self, _("Delete high scores"), _("Delete all high scores for good?"), self._delete)

    def _delete(self) -> None:
        if self.club.highscores.change(HighScores.clear):
            self.app.notify(_("The high scores are deleted."))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_title(canvas, "Kniffel", "Special Edition")
