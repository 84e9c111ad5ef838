"""Playing a level."""

from collections.abc import Callable, Iterable

from spielkiste.device.events import MOUSE
from spielkiste.geometry import Point, clamp
from spielkiste.girders.play.formats import REFUSALS
from spielkiste.girders.play.hints import Step, cells_of
from spielkiste.girders.play.round import Round
from spielkiste.girders.rules.events import Event as GameEvent
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import IllegalMoveError, Move, TimedMove
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.screens import builder, guide, hud
from spielkiste.girders.screens.board_screen import BoardScreen, Tool
from spielkiste.girders.screens.building_stroke import BuildingStroke
from spielkiste.girders.screens.help import help_pages
from spielkiste.girders.screens.hint_view import draw_hint, hint_caption
from spielkiste.girders.screens.sharing import copy_entry
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.controls import DIRECTIONS
from spielkiste.shell.input.events import Event, PointerDown, PointerMove, PointerUp, Press
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.pause import PauseMenu
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, cancel_entry, closing, ok_entry

CROWD = 3  # with at least so many sleepers, there is a button to wake all
FINGER_EDGE = 0.7  # in fingertips; a girder that is dragged so near the edge scrolls the view
CURTAIN_TICKS = 50  # the last Mini's fate is seen before the end screen covers it


class Play(BoardScreen):
    def __init__(
        self, app: App, round_: Round, done: Callable[[], object], show_solution: Callable[[list[TimedMove]], object]
    ) -> None:
        self.round = round_
        self.builder = builder.Builder()
        super().__init__(app, round_.stage)
        self._done = done
        self._show_solution = show_solution
        self._age = 0
        self._ticks_over = 0  # since the game ended
        # Only the keys that move or click the hand turn this on. The pause key, for instance, does not.
        self.steered_by_keys = app.input.by_keys
        self._was_touched = app.input.by_touch  # and the mouse has not moved since
        self._dragged_from: Cell | None = None
        self._offered: list[str] = []

    @property
    def timeline(self) -> Timeline:
        return self.round.timeline

    @property
    def stands_still(self) -> bool:
        return self.paused or self.round.stands_still

    @property
    def offered(self) -> list[str]:
        return self._offered

    @property
    def animating(self) -> bool:
        is_busy = self.game.over or self.round.hints.is_searching or self.round.move_to_show is not None
        return super().animating or is_busy

    @property
    def caption(self) -> str:
        if hint := hint_caption(self.app, self.round):
            return hint
        if self.timeline.has_future and self.app.input.by_touch:
            return _("Your earlier moves will play again, unless you take over: just tap the level.")
        if self.timeline.has_future:
            line = _("Your earlier moves will play again, unless you take over: just click, or press {key}.")
            return line.format(key=self.app.key_cap("girders.cancel"))
        return self.stage.guidance

    @property
    def tools(self) -> list[Tool]:
        return [
            *super().tools,
            Tool("girders.hint", "hint", self._ask_for_hint),
            Tool("girders.end", "cross", self._stop_search_or_end),
        ]

    @property
    def legend(self) -> list[hud.KeyInLegend]:
        click = hud.KeyInLegend(self.app.key_cap("girders.choose"), _("Click"))
        menu = hud.KeyInLegend(self.app.key_cap("girders.menu"), _("Menu"))
        return [click, *super().legend, menu]

    def new_stroke(self) -> BuildingStroke:
        self._stroke = BuildingStroke(self.app, self.round, self.board, self.builder, self._choose)
        return self._stroke

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *builder.NEEDS, *guide.NEEDS, Canvas.icon_need("people")]

    def build(self) -> None:
        super().build()
        menu = Entry("menu", _("Menu"), self._show_menu, "options", shortcut="girders.menu")
        undo = Entry("undo", _("Undo"), self._undo, "undo", shortcut="girders.undo")
        self.add_tool("menu", menu)
        self.add_tool("undo", undo)
        offers = self._offers()
        self._offered = [offer.name for offer in offers]
        if offers:
            self.add_buttons(self.layout.offer_places(self._offered), offers, first_is_primary=True)

    def _offers(self) -> list[Entry]:
        """The buttons over the level, which come and go."""
        if self.game.lost and not self.game.over:
            return [
                Entry("before", _("Back to just before"), self._return_before_loss, "rewind", shortcut="girders.offer")
            ]
        offers = []
        if self.round.is_waiting:
            offers.append(Entry("go", _("Go"), self.toggle_pause, "play", shortcut="girders.pause"))
        if len(self.round.sleepers) >= CROWD and not self.game.over:
            offers.append(Entry("wake-all", _("Wake all"), self._wake_all, "people", shortcut="girders.offer"))
        return offers

    def enter(self) -> None:
        super().enter()
        if self.builder.target is None and self.steered_by_keys:
            self.builder.point_at_first(self.game, self.board.view)  # so that the hand is seen from the start

    def handle(self, event: Event) -> None:
        match event:
            case PointerMove(at, pointer) if pointer == MOUSE:
                self._point_at(at)
            case PointerDown(pointer=pointer) if pointer != MOUSE:
                self.steered_by_keys = False
                self._was_touched = True
            case PointerDown(secondary=True):
                self._cancel()
            case PointerDown(at) if self.widget_at(at) is None:
                self._point_at(at)
                self._choose()
                self._dragged_from = self.builder.selected
            case PointerUp(at, pointer) if pointer == MOUSE:
                self._end_drag(at)
        super().handle(event)

    def _point_at(self, at: Point) -> None:
        self.steered_by_keys = False
        self._was_touched = False
        self.builder.point_at(at, self.game, self.board.view)

    def edge_push(self) -> Point:
        finger = self.fingers.dragging_at
        if finger is None:
            return super().edge_push()
        # A finger that has slid off the level, onto the tools, goes on scrolling.
        area = self.layout.area
        within = clamp(finger[0], area.left, area.right - 1), clamp(finger[1], area.top, area.bottom - 1)
        return self.board.view.edge_push(within, FINGER_EDGE * self.app.fingertip)

    def _end_drag(self, at: Point) -> None:
        """Letting go on another socket counts as the second click."""
        start = self._dragged_from
        self._dragged_from = None
        if start and start == self.builder.selected:
            self._point_at(at)
            if self.builder.target != start and self.builder.target in self.game.level.sockets:
                self._choose()

    def press(self, press: Press) -> None:
        if self.round.hints.is_searching and (press.means("girders.end") or press.means("girders.cancel")):
            self.round.hints.drop()
            return
        if not press.actions.isdisjoint({"girders.choose", *DIRECTIONS}):
            self.steered_by_keys = True
        if press.means("girders.choose"):
            if self.builder.target is None:
                self.builder.point_at_first(self.game, self.board.view)
            self._choose()
        elif press.means("girders.cancel"):
            self._cancel()
        elif press.means("girders.menu"):
            self._show_menu()
        elif press.means("girders.undo"):
            self._undo()
        elif press.means("girders.offer"):
            if self.game.lost:
                self._return_before_loss()
            else:
                self._wake_all()
        for name in press.actions & DIRECTIONS.keys():
            self.builder.step_toward(DIRECTIONS[name], self.game, self.board.view)
            self.app.audio.play("focus")
        super().press(press)

    def step(self) -> list[GameEvent]:
        return self.round.step()

    def restart(self) -> None:
        self.round.restart()
        self.builder.selected = None
        self.paused = False
        self.app.audio.play("clear")

    def seek(self, tick: int) -> None:
        self.round.hints.drop()
        super().seek(tick)

    def toggle_pause(self) -> None:
        if self.round.stands_still:
            self.round.go()
            self.paused = True  # so that the toggle lets the game run
        super().toggle_pause()

    def _undo(self) -> None:
        self.round.undo()
        self.builder.selected = None
        self.paused = not self.round.is_waiting
        self.app.audio.play("rewind")

    def _return_before_loss(self) -> None:
        self.round.return_before_loss()
        self.paused = True
        self.app.audio.play("rewind")

    def _wake_all(self) -> None:
        if not self.game.over:
            self.answer(self.round.wake_all())

    def _show_menu(self) -> None:
        """It also offers the tools for which a gamepad has no button left."""

        def entries() -> list[Entry]:
            own = [
                Entry("undo", _("Undo"), self._undo, "undo", bool(self.timeline.past)),
                Entry("slow", _("Full speed") if self.is_slow else _("Half speed"), self.toggle_speed, "half-speed"),
                Entry("zoom", _("Zoom"), self.toggle_zoom, "zoom"),
                copy_entry(self.app, self.stage.level),
            ]
            closing_the_menu = [entry._replace(action=closing(self.app, entry.action)) for entry in own]
            return [*closing_the_menu, help_entry(self.app, help_pages), options_entry(self.app)]

        self.app.push(PauseMenu(self.app, entries, "girders.menu"))

    def _ask_for_hint(self) -> None:
        if self.round.hints.is_searching or self.game.over:
            return
        if self.round.hinted:
            self._next_hint()
        else:
            show = Entry("show", _("Show a hint"), self._next_hint, "hint")
            warning = _("A run with a hint earns stars, but no high score.")
            self.app.push(Message(self.app, _("Hint"), warning, [show, cancel_entry()]))

    def _next_hint(self) -> None:
        self.round.ask_for_hint()
        self.paused = True
        if not self.round.hints.is_searching:
            self._show_hint()

    def _show_hint(self) -> None:
        hints = self.round.hints
        if hints.failure:
            self.app.notify(hints.failure)
            return
        self.app.audio.play("hint")
        # From the step of the moves on, the hints stop the game themselves.
        self.paused = hints.step < Step.MOVES and not self.round.is_waiting
        if hints.step is Step.IDEA:
            where = Entry("where", _("Show where"), self._next_hint, "search")
            self.app.push(Message(self.app, _("Hint"), self.stage.idea, [ok_entry(), where]))
        elif hints.step is Step.SOLUTION and hints.solution:
            hints.step = Step.MOVES
            self._show_solution(hints.solution)
        elif hints.place:
            self.board.view.reveal_cell(hints.place)
        elif hints.next_move:
            self.board.view.reveal_cell(cells_of(hints.next_move.move)[0])

    def _cancel(self) -> None:
        self.builder.selected = None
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
        if finger := self.fingers.dragging_at:
            self._stroke.drag(finger)  # the level may have scrolled beneath it
        self._keep_hand_in_sight()
        if self.game.over:
            self._ticks_over += 1
        else:
            self._ticks_over = 0
        if self._ticks_over >= CURTAIN_TICKS:
            self._end()
        elif self.round.hints.search_on():
            self._show_hint()
        due = self.round.hints.next_move
        self.time_bar.due = due.tick if due else None
        if self._offered != [offer.name for offer in self._offers()]:
            self.rebuild()

    def _stop_search_or_end(self) -> None:
        if self.round.hints.is_searching:
            self.round.hints.drop()
        else:
            self._end()

    def _end(self) -> None:
        self.fingers.let_go()
        self.round.give_up()
        self.builder.selected = None
        self.builder.target = None
        self._ticks_over = 0
        self.paused = True  # for a player who rewinds from the end screen
        self._done()

    def paint_game(self, canvas: Canvas, behind: float) -> None:
        self.builder.draw_glow(canvas, self.board, self.game)
        super().paint_game(canvas, behind)

    def paint_over_game(self, canvas: Canvas) -> None:
        draw_hint(canvas, self.board, self.round)
        if self.app.input.by_touch or self.builder.finger:
            self.builder.draw_for_finger(canvas, self.board, self.game, self.app.fingertip)
        else:
            pointer = None if self.steered_by_keys or self._was_touched else self.app.input.pointer
            self.builder.draw(canvas, self.board, self.game, pointer)
        if move := self.round.move_to_show:
            clicks = [guide.where_is(cell, self.game) for cell in cells_of(move)]
            guide.draw_move(canvas, self.board.view, clicks, self.builder.selected, self._age)
