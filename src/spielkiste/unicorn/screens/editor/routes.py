"""Which screens open from the editor."""

from collections.abc import Callable, Iterable

from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.robot import Finding
from spielkiste.unicorn.play.editing.trail import Trail
from spielkiste.unicorn.play.editing.trial import Trial
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.screens.editor.checking import Checking
from spielkiste.unicorn.screens.editor.editor import Editor, EditorWays
from spielkiste.unicorn.screens.editor.look_chooser import open_look_chooser
from spielkiste.unicorn.screens.editor.settings import open_settings
from spielkiste.unicorn.screens.editor.try_out import TryOut
from spielkiste.unicorn.screens.level_screen import LevelScreen
from spielkiste.unicorn.screens.seats import Seats
from spielkiste.unicorn.screens.watch import Glimpse


class EditorRoutes:
    def __init__(
        self,
        app: App,
        draft: Draft,
        menu: Callable[[], object],
        career: Career,
        won: Callable[[Run], object],
        seats: Seats,
    ) -> None:
        """`won` is given each try that has gone from the start to the goal, in the tick in which it arrives."""
        self._app = app
        self._draft = draft
        self._career = career
        self._won = won
        self._seats = seats
        ways = EditorWays(
            play=lambda: self._try_from(draft.level.cells(Thing.START)[0]),
            play_from_here=lambda: self._try_from(self.editor.sheet.marks.here),
            check=self._check,
            choose_look=lambda: open_look_chooser(app, self.editor),
            set_up=lambda part: open_settings(app, self.editor, part),
            menu=menu,
        )
        self.editor: Editor = Editor(app, draft, ways)
        self.editor.sheet.marks.needs_of_a_try = self._needs_of_a_try

    def _needs_of_a_try(self) -> Iterable[Need]:
        return LevelScreen(self._app, Game(self._draft.level)).needs(self._app.canvas)

    def _try_from(self, here: Cell) -> None:
        trial = Trial(Trail(self._draft.page), here, self._won)
        self._app.push(TryOut(self._app, trial, self._career, self._seats, self.editor))

    def _check(self) -> None:
        self._app.push(Checking(self._app, self.editor, self._watch))

    def _watch(self, finding: Finding) -> None:
        recording = finding.recording
        self._app.push(Glimpse(self._app, recording.start(), recording, finding.ticks))
