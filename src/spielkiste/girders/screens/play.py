"""Playing a level."""

from collections.abc import Callable, Iterable

from spielkiste.girders.play.formats import REFUSALS
from spielkiste.girders.play.round import Hint, Round
from spielkiste.girders.rules.events import Event as GameEvent
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import IllegalMoveError, Move, TimedMove
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.screens import builder, guide
from spielkiste.girders.screens.board_screen import BoardScreen, Tool
from spielkiste.girders.screens.help import help_pages
from spielkiste.girders.screens.hud import MENU_PLACE
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import Canvas, Point
from spielkiste.shell.controls import DIRECTIONS
from spielkiste.shell.events import Event, PointerDown, PointerMove, PointerUp, Press
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.pause import PauseMenu
from spielkiste.shell.theme import GOLD
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, cancel_entry

CURTAIN_TICKS = 50  # the last Mini's fate is seen before the end screen covers it


class Play(BoardScreen):
    def __init__(
        self, app: App, round_: Round, done: Callable[[], object], show_solution: Callable[[list[TimedMove]], object]
    ) -> None:
        self.round = round_
        super().__init__(app, round_.stage)
        self._done, self._show_solution = done, show_solution
        self.builder = builder.Builder()
        self._ticks_over = self._age = 0
        self.steered_by_keys = app.input.mouse is None  # a key for something else, such as the pause, changes nothing
        self._dragged_from: Cell | None = None

    @property
    def timeline(self) -> Timeline:
        return self.round.timeline

    @property
    def animating(self) -> bool:
        return super().animating or self.game.over or self.round.solver is not None

    @property
    def caption(self) -> str:
        if self.round.solver:
            stop = _("{key} stops it.").format(key=self.app.key_cap("girders.end"))
            return f"{self.round.solver.progress}. {stop}"
        girder, hint = self.round.hinted_girder, self.app.key_cap("girders.hint")
        if girder and girder.cost > self.game.resources:
            line = _(
                "The glowing girder is next, once you have cleared another or found resources. {key} shows it all."
            )
            return line.format(key=hint)
        if girder:
            return _("Build the glowing girder next. {key} shows the whole solution.").format(key=hint)
        if self.timeline.has_future:
            line = _("Your earlier moves will play again, unless you take over: just click, or press {key}.")
            return line.format(key=self.app.key_cap("girders.cancel"))
        return self.stage.guidance

    @property
    def tools(self) -> list[Tool]:
        return [
            *super().tools,
            Tool("girders.hint", "hint", self._ask_for_hint),
            Tool("girders.end", "cross", self._end),
        ]

    @property
    def legend(self) -> dict[str, str]:
        return {"girders.choose": _("Click")} | super().legend | {"girders.menu": _("Menu")}

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *builder.NEEDS, *guide.NEEDS]

    def build(self) -> None:
        super().build()
        menu = Entry("menu", _("Menu"), self._show_menu, "options", shortcut="girders.menu")
        self.add_button(MENU_PLACE, menu, icon_only=True)

    def enter(self) -> None:
        super().enter()
        if self.builder.target is None and self.steered_by_keys:
            self.builder.step_toward((1, 0), self.game, self.board.view)  # so that the hand is seen from the start

    def handle(self, event: Event) -> None:
        match event:
            case PointerMove(at):
                self._point_at(at)
            case PointerDown(secondary=True):
                self._cancel()
            case PointerDown(at) if self.widget_at(at) is None:
                self._point_at(at)
                self._choose()
                self._dragged_from = self.builder.selected
            case PointerUp(at):
                self._end_drag(at)
        super().handle(event)

    def _point_at(self, at: Point) -> None:
        self.steered_by_keys = False
        self.builder.point_at(at, self.game, self.board.view)

    def _end_drag(self, at: Point) -> None:
        """Letting go on another socket counts as the second click."""
        start, self._dragged_from = self._dragged_from, None
        if start and start == self.builder.selected:
            self._point_at(at)
            if self.builder.target != start and self.builder.target in self.game.level.sockets:
                self._choose()

    def press(self, press: Press) -> None:
        if self.round.solver and (press.means("girders.end") or press.means("girders.cancel")):
            self.round.stop_searching()
            return
        if not press.actions.isdisjoint({"girders.choose", *DIRECTIONS}):
            self.steered_by_keys = True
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

    def step(self) -> list[GameEvent]:
        return self.round.step()

    def restart(self) -> None:
        self.round.restart()
        self.builder.selected, self.paused = None, False
        self.app.audio.play("clear")

    def _show_menu(self) -> None:
        self.app.push(
            PauseMenu(self.app, lambda: [help_entry(self.app, help_pages), options_entry(self.app)], "girders.menu")
        )

    def _ask_for_hint(self) -> None:
        if self.round.solver or self.game.over:
            return
        self.paused = True
        show = Entry("show", _("Show a hint"), lambda: self._show_hint(self.round.ask_for_hint()), "hint")
        if self.round.hinted:
            show.action()
        else:
            warning = _("A run with a hint earns stars, but no high score.")
            self.app.push(Message(self.app, _("Hint"), warning, [show, cancel_entry()]))

    def _show_hint(self, hint: Hint) -> None:
        match hint:
            case Hint.NEXT_GIRDER if girder := self.round.hinted_girder:
                self.app.audio.play("hint")
                self.board.view.reveal(self.board.view.point(girder.left, girder.left_y))
            case Hint.WHOLE_SOLUTION if self.round.solution:
                self.app.audio.play("hint")
                self._show_solution(self.round.solution)
            case Hint.NONE_FOUND:
                self.app.notify(self.round.failure)

    def _cancel(self) -> None:
        self.builder.selected = None
        self.round.stop_searching()
        self.timeline.drop_future()

    def _choose(self) -> None:
        if self.game.over:
            return
        self.timeline.drop_future()
        if move := self.builder.choose(self.game):
            self._make(move)
            self._keep_hand_in_sight()
        elif self.builder.selected:
            self.app.audio.play("select")

    def _keep_hand_in_sight(self) -> None:
        if self.steered_by_keys:
            self.builder.leave_empty_bed(self.game)

    def _make(self, move: Move) -> None:
        try:
            self.answer(self.round.make(move))
        except IllegalMoveError as error:
            self.app.audio.play("refuse")
            self.app.notify(_(REFUSALS[error.refusal]))

    def tick(self) -> None:
        super().tick()
        self._age += 1
        self._keep_hand_in_sight()
        self._ticks_over = self._ticks_over + 1 if self.game.over else 0
        if self._ticks_over >= CURTAIN_TICKS:
            self._end()
        elif self.round.solver:
            self._show_hint(self.round.search_on())

    def _end(self) -> None:
        self.round.give_up()
        self.builder.selected = self.builder.target = None
        self.paused = True  # for a player who rewinds from the end screen
        self._done()

    def paint_game(self, canvas: Canvas, behind: float) -> None:
        self.builder.draw_glow(canvas, self.board, self.game)
        super().paint_game(canvas, behind)

    def paint_over_game(self, canvas: Canvas) -> None:
        if girder := self.round.hinted_girder:
            view = self.board.view
            for socket in girder.ends:
                canvas.picture("glow", *view.rect(socket).center, zoom=view.zoom)
            self.board.draw_girder(canvas, girder, alpha=0.45)
            canvas.dots(view.point(girder.left, girder.left_y), view.point(girder.right, girder.right_y), GOLD, 4)
        self.builder.draw(canvas, self.board, self.game, None if self.steered_by_keys else self.app.input.pointer)
        if move := self.round.move_to_show:
            guide.draw_hand(canvas, self.board.view, move, self.builder.selected, self._age)
