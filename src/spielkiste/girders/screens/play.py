"""Playing a level."""

from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.girders.play.formats import REFUSALS
from spielkiste.girders.play.hints import Solving, next_girder, no_solution
from spielkiste.girders.play.packs import Stage
from spielkiste.girders.rules.girder import Girder
from spielkiste.girders.rules.moves import IllegalMoveError, Move, Quit
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.screens.builder import Builder
from spielkiste.girders.screens.end import End
from spielkiste.girders.screens.help import help_pages
from spielkiste.girders.screens.theatre import AREA, LAST_TOOL, Theatre
from spielkiste.girders.screens.watch import Watch
from spielkiste.locale import _, localised
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.controls import DIRECTIONS
from spielkiste.shell.events import Event, PointerDown, PointerMove, Press
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.pause import Menu
from spielkiste.shell.theme import GOLD
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.dialogs import Message

if TYPE_CHECKING:
    from spielkiste.girders.screens.menu import MainMenu

MENU_BUTTON = FRect(LAST_TOOL.left, AREA.bottom + 4, *LAST_TOOL.size)
CURTAIN_TICKS = 50  # the last Mini's fate is seen before the end screen covers it


class Play(Theatre):
    TOOLS = (*Theatre.TOOLS, ("hint", "hint"), ("end", "cross"))

    def __init__(self, menu: "MainMenu", stage: Stage) -> None:
        super().__init__(menu.app, stage)
        self.menu = menu
        self.builder = Builder()
        self.hinted = False  # such a run earns no high score
        self.ghost: Girder | None = None
        self._solution = stage.solution()
        self._solving: Solving | None = None
        self._ticks_over = 0

    @property
    def animating(self) -> bool:
        return super().animating or self.game.over or self._solving is not None

    @property
    def caption(self) -> str:
        if self._solving:
            return self._solving.solver.progress
        hint, cancel = self.app.key_cap("girders.hint"), self.app.key_cap("girders.cancel")
        if self.ghost and self.ghost.cost > self.game.resources:
            line = _(
                "The glowing girder is next, once you have cleared another or found resources. {key} shows it all."
            )
            return line.format(key=hint)
        if self.ghost:
            return _("Build the glowing girder next. {key} shows the whole solution.").format(key=hint)
        if self.timeline.has_future:
            line = _("Your earlier moves will play again, unless you take over: just click, or press {key}.")
            return line.format(key=cancel)
        if self.stage.guidance:
            return localised(self.stage.guidance)
        return _("Click a Mini to wake it. Click two sockets to build, or one twice to clear.")

    @property
    def legend(self) -> dict[str, str]:
        return {"girders.choose": _("Click")} | super().legend | {"girders.menu": _("Menu")}

    def build(self) -> None:
        super().build()
        self.add(Button(MENU_BUTTON, _("Menu"), self._show_menu, "options", icon_only=True, shortcut="girders.menu"))

    def enter(self) -> None:
        super().enter()
        if self.builder.target is None and self.app.input.mouse is None:
            self.builder.step_toward((1, 0), self.game, self.board.view)  # so that the hand is seen from the start

    def handle(self, event: Event) -> None:
        match event:
            case PointerMove(at):
                self.builder.point_at(at, self.game, self.board.view)
            case PointerDown(secondary=True):
                self._cancel()
            case PointerDown(at) if self.widget_at(at) is None:
                self.builder.point_at(at, self.game, self.board.view)
                self._choose()
        super().handle(event)

    def press(self, press: Press) -> None:
        if press.means("girders.choose"):
            if self.builder.target is None:
                self.builder.step_toward((1, 0), self.game, self.board.view)
            self._choose()
        elif press.means("girders.cancel"):
            self._cancel()
        elif press.means("girders.menu"):
            self._show_menu()
        for name in press.actions & DIRECTIONS.keys():
            self.builder.step_toward(DIRECTIONS[name], self.game, self.board.view)
            self.app.audio.play("focus")
        super().press(press)

    def use(self, tool: str) -> None:
        if tool == "end":
            if not self.game.over:
                self.make(Quit())
            self.finish()
        elif tool == "hint" and not (self._solving or self.game.over):
            self._ask_for_hint()
        else:
            super().use(tool)

    def _show_menu(self) -> None:
        self.app.push(Menu(self, lambda: [help_entry(self, help_pages), options_entry(self)]))

    def _ask_for_hint(self) -> None:
        self.paused = True
        if self.hinted:
            self._hint()
        else:
            answers = [Entry(_("Show a hint"), self._hint, "hint"), Entry(_("Cancel"), lambda: None, "cross")]
            self.app.push(Message(self, _("Hint"), _("A run with a hint earns stars, but no high score."), answers))

    def _hint(self) -> None:
        if self._solution is None:
            self._solving = Solving(self.stage)
            return
        self.hinted = True
        self.app.audio.play("hint")
        self.ghost = None if self.ghost else next_girder(self._solution, self.timeline.past)
        if self.ghost:
            self.board.view.reveal(self.board.view.point(self.ghost.left, self.ghost.left_y))
        else:
            self.app.push(Watch(self.app, self.stage, self._solution))

    def _await_solution(self, solving: Solving) -> None:
        if solving.work():
            self._solving, self._solution = None, solving.solver.moves
            if self._solution is None:
                self.app.notify(no_solution(solving.solver))
            else:
                self._hint()

    def restart(self) -> None:
        self.timeline, self.builder.selected, self.paused = Timeline(self.stage.level), None, False
        self.hinted, self.ghost, self._solving = False, None, None
        self.app.audio.play("clear")

    def _cancel(self) -> None:
        self.builder.selected = None
        self.timeline.drop_future()

    def _choose(self) -> None:
        if self.game.over:
            return
        self.timeline.drop_future()
        if move := self.builder.choose(self.game):
            self.make(move)
            self._keep_hand_in_sight()
        elif self.builder.selected:
            self.app.audio.play("select")

    def _keep_hand_in_sight(self) -> None:
        if self.app.input.mouse is None:
            self.builder.leave_empty_bed(self.game)

    def make(self, move: Move) -> None:
        try:
            self.answer(self.timeline.play(move))
        except IllegalMoveError as error:
            self.app.audio.play("refuse")
            self.app.notify(_(REFUSALS[error.refusal]))

    def tick(self) -> None:
        super().tick()
        self._keep_hand_in_sight()
        if self.ghost in self.game.terrain.girders:
            self.ghost = None
        self._ticks_over = self._ticks_over + 1 if self.game.over else 0
        if self._ticks_over >= CURTAIN_TICKS:
            self.finish()
        elif self._solving and not self.game.over:
            self._await_solution(self._solving)

    def finish(self) -> None:
        self.builder.selected = self.builder.target = None
        self.app.push(End(self))

    def paint_game(self, canvas: Canvas, behind: float) -> None:
        self.builder.draw_glow(canvas, self.board, self.game)
        super().paint_game(canvas, behind)

    def paint_over_game(self, canvas: Canvas) -> None:
        if ghost := self.ghost:
            view = self.board.view
            for socket in ghost.ends:
                canvas.picture("glow", *view.rect(socket).center, zoom=view.zoom)
            self.board.draw_girder(canvas, ghost, alpha=0.45)
            canvas.dots(view.point(ghost.left, ghost.left_y), view.point(ghost.right, ghost.right_y), GOLD, 4)
        self.builder.draw(canvas, self.board, self.game, self.app.input.mouse)
