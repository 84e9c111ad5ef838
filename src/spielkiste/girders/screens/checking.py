"""The editor's question to the solver: can this level be won?"""

from collections.abc import Callable, Generator
from functools import partial

from spielkiste.girders.play.hints import no_solution
from spielkiste.girders.play.solver.rehearsal import played_out
from spielkiste.girders.play.solver.solver import Solver
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.locale import _, ngettext
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, cancel_entry, ok_entry
from spielkiste.work import SLICE_SECONDS, Work

GIVE_UP_SECONDS = 60


class Checking(Message):
    """Shows the solver at work, and then gives way to its verdict. `show` plays moves, up to a tick if one is given."""

    def __init__(
        self,
        app: App,
        level: Level,
        show: Callable[[list[TimedMove], int | None], object],
        mark_coins: Callable[[set[Cell]], object],
    ) -> None:
        super().__init__(app, _("Can this be won?"), "\n", [cancel_entry()])
        self._level = level
        self._show = show
        self._mark_coins = mark_coins
        self._solver = Solver(level, looks_for_coins=True, proves_later=True)
        self._judging = Work(self._verdict())

    @property
    def animating(self) -> bool:
        return True

    def tick(self) -> None:
        super().tick()
        self.message = self._solver.progress
        if not self._solver.finished and self._solver.seconds <= GIVE_UP_SECONDS:
            self._solver.work_for(SLICE_SECONDS)
        elif self._judging.go_on():
            self.app.replace(self._judging.result())

    def _verdict(self) -> Generator[None, None, Message]:
        solver = self._solver
        attempts = solver.search.attempts
        if solver.impossible:
            return Message(self.app, self.title, no_solution(solver.impossible))
        if solver.moves is None:
            verdict = no_solution(None)
            show = Entry("show", _("Closest attempt"), partial(self._show, *attempts.closest), "eye")
        else:
            game = yield from played_out(self._level, solver.moves)
            verdict = ngettext(
                "Yes! This solution has {n} move and gives {points}.",
                "Yes! This solution has {n} moves and gives {points}.",
                len(solver.moves),
            ).format(points=ngettext("{n} point", "{n} points", game.score))
            if not solver.has_slack:
                verdict += " " + _("These moves need exact timing.")
            show = Entry("show", _("Show it"), partial(self._show, solver.moves, None), "eye")
        self._mark_coins(attempts.coins_not_reached)
        if count := len(attempts.coins_not_reached):
            verdict += " " + ngettext(
                "One coin was not reached. It is marked.", "{n} coins were not reached. They are marked.", count
            )
        return Message(self.app, self.title, verdict, [show, ok_entry()])
