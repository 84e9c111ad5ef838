"""The main menu of Kniffel."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.kniffel.play.announcements import resume_label
from spielkiste.kniffel.play.evening import Evening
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
    start: Callable[[], object]
    resume: Callable[[], object]
    scores: Callable[[], object]
    delete_scores: Callable[[], object]
    left: Callable[[], object]
    player_returned: Callable[[], object]
    play_at_once: Callable[[], object]  # for a small child
    play_together: Callable[[], object]  # for a small child


class MainMenu(TitleMenu):
    def __init__(self, app: App, last_evening: Evening, ways: MenuWays) -> None:
        super().__init__(app, THEME)
        self.last_evening = last_evening
        self._ways = ways

    def enter(self) -> None:
        could_resume = self.widget("resume") is not None
        self.rebuild(keep_focus=could_resume == self.last_evening.can_go_on)

    def leave(self) -> None:
        self._ways.left()

    def welcome_back(self) -> None:
        self._ways.player_returned()

    def build(self) -> None:
        if self.app.is_for_a_small_child:
            together = Entry("together", _("Together"), self._ways.play_together, "people")
            self.add_large_entries(Entry("play", _("Play"), self._ways.play_at_once, "play"), [together])
        else:
            self._build_in_full()

    def _build_in_full(self) -> None:
        entries = [
            Entry("start", _("Start game"), self._ways.start, "dice"),
            Entry("scores", _("Show high scores"), self._ways.scores, "trophy"),
            Entry("delete", _("Delete high scores"), self._ask_to_delete, "trash"),
            Entry("quit", _("Quit game"), self.app.quit, "power"),
        ]
        if self.last_evening.can_go_on:
            entries.insert(0, Entry("resume", resume_label(self.last_evening), self._ways.resume, "play"))
        self.add_entries(entries, [help_entry(self.app, help_pages), options_entry(self.app)])

    def _ask_to_delete(self) -> None:
        confirm(self.app, _("Delete high scores"), delete_question(), self._ways.delete_scores)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_title(canvas, "Kniffel", "Special Edition")
