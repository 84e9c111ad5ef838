"""Playing a level, with the figures, the tools for time, and the hints in words."""

from collections.abc import Callable, Iterable

from spielkiste.girders.play.hints import Step, cells_of
from spielkiste.girders.play.round import Round
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.screens import hud
from spielkiste.girders.screens.board_screen import Tool
from spielkiste.girders.screens.help import help_pages
from spielkiste.girders.screens.hint_view import hint_caption, hint_message
from spielkiste.girders.screens.round_screen import RoundScreen
from spielkiste.girders.screens.sharing import copy_entry
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Press
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.pause import PauseMenu
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, cancel_entry, closing

CROWD = 3  # with at least so many sleepers, there is a button to wake all


class Play(RoundScreen):
    def __init__(
        self, app: App, round_: Round, done: Callable[[], object], show_solution: Callable[[list[TimedMove]], object]
    ) -> None:
        super().__init__(app, round_)
        self._done = done
        self._show_solution = show_solution
        self._offered: list[str] = []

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
        if words := self.round.hints.words:
            return words.splitlines()[-1]  # so that it can be read beside the level, which the message hid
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

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), Canvas.icon_need("people")]

    def build(self) -> None:
        super().build()
        menu = Entry("menu", _("Menu"), self._show_menu, "options", shortcut="girders.menu")
        undo = Entry("undo", _("Undo"), self._undo, "undo", shortcut="girders.undo")
        self.add_tool("menu", menu)
        self.add_tool("undo", undo)
        offers = self._offers()
        self._offered = [offer.name for offer in offers]
        if offers:
            # “Go” is seldom needed, since waking a Mini starts the game. So it must not look like the thing to press.
            self.add_buttons(self.layout.offer_places(self._offered), offers, first_is_primary=self.game.lost > 0)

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

    def press(self, press: Press) -> None:
        if self.round.hints.is_searching and (press.means("girders.end") or press.means("girders.cancel")):
            self.round.hints.drop()
            return
        if press.means("girders.menu"):
            self._show_menu()
        elif press.means("girders.undo"):
            self._undo()
        elif press.means("girders.offer"):
            if self.game.lost:
                self._return_before_loss()
            else:
                self._wake_all()
        super().press(press)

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
            self.perform(self.round.wake_all)

    def _show_menu(self) -> None:
        """It also offers the tools for which a gamepad has no button left."""

        def entries() -> list[Entry]:
            own = [
                Entry("undo", _("Undo"), self._undo, "undo", bool(self.timeline.past)),
                Entry("slow", _("Full speed") if self.is_slow else _("Half speed"), self.toggle_speed, "half-speed"),
                Entry("zoom", _("Zoom"), self.toggle_zoom, "zoom"),
                copy_entry(self.app, self.stage),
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
        if hints.step is Step.WORDS:
            self.app.push(hint_message(self.app, hints, self._next_hint))
        elif hints.step is Step.SOLUTION and hints.solution:
            hints.step = Step.MOVES
            self._show_solution(hints.solution)
        elif hints.place:
            self.board.view.reveal_cell(hints.place)
        elif hints.next_move:
            self.board.view.reveal_cell(cells_of(hints.next_move.move)[0])

    def tick(self) -> None:
        super().tick()
        if self.round.hints.search_on():
            self._show_hint()
        due = self.round.hints.next_move
        self.time_bar.due = due.tick if due else None
        if self._offered != [offer.name for offer in self._offers()]:
            self.rebuild()

    def _stop_search_or_end(self) -> None:
        if self.round.hints.is_searching:
            self.round.hints.drop()
        else:
            self.game_is_over()

    def game_is_over(self) -> None:
        self.let_go()
        self.round.give_up()
        self.paused = True  # for a player who rewinds from the end screen
        self._done()
