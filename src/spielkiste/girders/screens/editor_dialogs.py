"""The editor's dialogs: saving, and asking the solver."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spielkiste.girders.play.draft import Draft, title_of
from spielkiste.girders.play.hints import no_solution
from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.locale import _, ngettext
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import NOTE
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, Message, cancel_entry, confirm, ok_entry, refuse_file
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, Panel, inset, rows
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.errors import FileError
from spielkiste.work import SLICE_SECONDS

SAVE_PANEL = Panel.centred(900, 330)
NAME_FIELD, FOLDER_NOTE = rows(inset(SAVE_PANEL.body, 10), CONTROL_HEIGHT, REST)
GIVE_UP_SECONDS = 60
LONGEST_FOLDER = 110  # characters that are shown


class SaveDialog(Dialog):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self._draft = draft
        self._name = title_of(draft.file) if draft.file else ""

    def build(self) -> None:
        hint = _("Name of the level")
        self.add(
            TextField(NAME_FIELD, "file", self._name, self._rename, entered=self._ask, placeholder=hint, limit=200)
        )
        entries = [Entry("save", _("Save"), self._ask, "save"), cancel_entry(self.back)]
        self.add_buttons(SAVE_PANEL.buttons(2), entries, first_is_primary=True)

    def _rename(self, name: str) -> None:
        self._name = name

    def _ask(self) -> None:
        file = self._draft.file_named(self._name)
        if self._draft.would_replace(file):
            question = _("{name} exists already. Replace it?").format(name=title_of(file))
            confirm(self.app, _("Save"), question, lambda: self._save(file))
        else:
            self._save(file)

    def _save(self, file: Path) -> None:
        try:
            self._draft.save(file)
        except FileError as error:
            refuse_file(self.app, error)
            return
        self.app.pop()
        self.app.notify(_("Saved as {name}").format(name=title_of(file)))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, SAVE_PANEL, _("Save"))
        where = _("In the folder {folder}").format(folder=str(self._draft.folder)[-LONGEST_FOLDER:])
        canvas.paragraph(where, FOLDER_NOTE, NOTE.coloured(FAINT_INK), MIDDLE, 0.5)


class Checking(Message):
    """Shows the solver at work, and then gives way to its verdict. `show` plays moves, up to a tick if one is given."""

    def __init__(
        self, app: App, level: Level,
        show: Callable[[list[TimedMove], int | None], object], mark_coins: Callable[[set[Cell]], object],
    ) -> None:  # fmt: skip
        super().__init__(app, _("Can this be won?"), "\n", [cancel_entry()])
        self._level, self._show, self._mark_coins = level, show, mark_coins
        self._solver = Solver(level, looks_for_coins=True)

    @property
    def animating(self) -> bool:
        return True

    def tick(self) -> None:
        super().tick()
        self.message = self._solver.progress
        self._solver.work_for(SLICE_SECONDS)
        if self._solver.finished or self._solver.seconds > GIVE_UP_SECONDS:
            self.app.replace(self._verdict())

    def _verdict(self) -> Message:
        solver, attempts = self._solver, self._solver.search.attempts
        if solver.impossible:
            return Message(self.app, self.title, no_solution(solver.impossible))
        if solver.moves is None:
            verdict = no_solution(None)
            show = Entry("show", _("Closest attempt"), partial(self._show, *attempts.closest), "eye")
        else:
            score = Timeline(self._level, solver.moves).run_out().score
            verdict = ngettext(
                "Yes! This solution has {n} move and gives {points}.",
                "Yes! This solution has {n} moves and gives {points}.",
                len(solver.moves),
            ).format(points=ngettext("{n} point", "{n} points", score))
            if not solver.has_slack:
                verdict += " " + _("These moves need exact timing.")
            show = Entry("show", _("Show it"), partial(self._show, solver.moves, None), "eye")
        self._mark_coins(attempts.coins_not_reached)
        if count := len(attempts.coins_not_reached):
            verdict += " " + ngettext(
                "One coin was not reached. It is marked.", "{n} coins were not reached. They are marked.", count
            )
        return Message(self.app, self.title, verdict, [show, ok_entry()])
