"""Playing a level."""

from typing import TYPE_CHECKING

from spielkiste.girders.campaign import Stage
from spielkiste.girders.formats import REFUSALS
from spielkiste.girders.rules.moves import IllegalMoveError, Move, Quit
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.screens.builder import Builder
from spielkiste.girders.screens.end import End
from spielkiste.girders.screens.theatre import Theatre
from spielkiste.locale import _, localised
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.controls import DIRECTIONS, Device
from spielkiste.shell.events import Event, PointerDown, PointerMove, Press

if TYPE_CHECKING:
    from spielkiste.girders.screens.menu import MainMenu

CURTAIN_TICKS = 50  # the last Mini's fate is seen before the end screen covers it


class Play(Theatre):
    TOOLS = (*Theatre.TOOLS, ("end", "flag"))

    def __init__(self, menu: "MainMenu", stage: Stage) -> None:
        super().__init__(menu.app, stage)
        self.menu = menu
        self.builder = Builder()
        self._ticks_over = 0

    @property
    def animating(self) -> bool:
        return super().animating or self.game.over

    @property
    def caption(self) -> str:
        if self.timeline.has_future:
            return _("Your earlier moves will play again, unless you take over: just click, or press {key}.").format(
                key=self.app.key_label("girders.cancel")
            )
        if self.stage.guidance:
            return localised(self.stage.guidance)
        return _("Click a Mini to wake it. Click two sockets to build, or one twice to clear.")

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
        for name in press.actions & DIRECTIONS.keys():
            self.builder.step_toward(DIRECTIONS[name], self.game, self.board.view)
            self.app.audio.play("focus")
        super().press(press)

    def use(self, tool: str) -> None:
        if tool == "end":
            if not self.game.over:
                self.make(Quit())
            self.finish()
        else:
            super().use(tool)

    def restart(self) -> None:
        self.timeline, self.builder.selected, self.paused = Timeline(self.stage.level), None, False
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
        elif self.builder.selected:
            self.app.audio.play("select")

    def make(self, move: Move) -> None:
        try:
            self.answer(self.timeline.play(move))
        except IllegalMoveError as error:
            self.app.audio.play("refuse")
            self.app.notify(_(REFUSALS[error.refusal]))

    def tick(self) -> None:
        super().tick()
        self._ticks_over = self._ticks_over + 1 if self.game.over else 0
        if self._ticks_over >= CURTAIN_TICKS:
            self.finish()

    def finish(self) -> None:
        self.builder.selected = self.builder.target = None
        self.app.push(End(self))

    def paint_game(self, canvas: Canvas, behind: float) -> None:
        self.builder.draw_glow(canvas, self.board, self.game)
        super().paint_game(canvas, behind)

    def paint_over_game(self, canvas: Canvas) -> None:
        pointer = self.app.input.pointer if self.app.input.device is Device.MOUSE else None
        self.builder.draw(canvas, self.board, self.game, pointer)
