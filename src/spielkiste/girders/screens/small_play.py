"""Playing a level as a small child: four large tools, no figures, no defeat, and a hand that leads."""

from collections.abc import Callable

from spielkiste.geometry import Point
from spielkiste.girders.play.hints import cells_of
from spielkiste.girders.play.lead import Lead
from spielkiste.girders.play.round import Round
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import Build, Clear, Move, Refusal, Wake
from spielkiste.girders.screens import guide, hud
from spielkiste.girders.screens.board_layout import BoardLayout, small_childs_layout
from spielkiste.girders.screens.board_screen import Tool
from spielkiste.girders.screens.round_screen import RoundScreen
from spielkiste.locale import _, later
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.hand import draw_tapping_hand
from spielkiste.shell.drawing.text import BODY
from spielkiste.shell.input.events import Press
from spielkiste.shell.scene import TICKS_PER_SECOND
from spielkiste.shell.screens.pause import SmallPauseMenu
from spielkiste.shell.theme import CREAM
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import closing

GUIDANCE_TICKS = 6 * TICKS_PER_SECOND  # for so long the level's own words are left to be read out
WORDS_FOR_MOVES = {
    Build: later("Build a girder where the hand shows!"),
    Clear: later("Press there twice. Then the girder is gone."),
    Wake: later("Now wake the Mini!"),
}


class SmallPlay(RoundScreen):
    def __init__(self, app: App, round_: Round, won: Callable[[], object], leave: Callable[[], object]) -> None:
        super().__init__(app, round_)
        self.lead = Lead(round_)
        self._won = won
        self._leave = leave
        self._last_wanted: Cell | None = None  # the target that the hand asked for

    @property
    def animating(self) -> bool:
        return True  # the hand must come although the child does nothing

    @property
    def caption(self) -> str:
        return self.stage.guidance

    @property
    def read_aloud(self) -> str:
        if self.lead.wants_to_go_back:
            return _("Oops! Let's go back a little. Press where the hand points.")
        if self.age < GUIDANCE_TICKS:
            return self.caption
        move = self.shown_move
        return _(WORDS_FOR_MOVES[type(move)]) if move else ""

    @property
    def spoken(self) -> list[str]:
        return [self.stage.title, self.read_aloud or self.caption]

    @property
    def tools(self) -> list[Tool]:
        return [
            Tool("girders.end", "map", self._leave),
            Tool("girders.restart", "restart", self.restart),
            Tool("girders.undo", "undo", self._go_back),
            Tool("girders.hint", "hand", self._call_hand),
        ]

    @property
    def shown_move(self) -> Move | None:
        """Only what is known to win from here."""
        return self.round.hints.due_move

    @property
    def pointed_at(self) -> list[Point]:
        if self.lead.wants_to_go_back:
            return [self.layout.tools["undo"].centre]
        return super().pointed_at

    def wanted_layout(self) -> BoardLayout:
        return small_childs_layout(self.app.canvas.bounds, self.app.fingertip)

    def build(self) -> None:
        self.add_tools()

    def press(self, press: Press) -> None:
        if press.means("girders.menu") or press.means("girders.pause"):
            self._show_menu()
        elif press.means("girders.choose") and self.lead.wants_to_go_back:
            self._go_back()  # a gamepad has no button for that tool
        elif press.means("girders.choose") and self._last_wanted and not self.steered_by_keys:
            self.builder.target = self._last_wanted
            super().press(press)
        else:
            super().press(press)

    def choose(self) -> None:
        move = self.shown_move
        shown = cells_of(move) if move else []
        is_double_tap = self.builder.selected is not None and self.builder.target == self.builder.selected
        if is_double_tap and not isinstance(move, Clear):
            return  # a double tap must not drop the socket, nor tear down what stands on it
        if self.builder.target in shown and self.builder.selected not in shown:
            self.builder.selected = None  # or following the hand would build from a socket that was chosen by mistake
        moves_before = len(self.timeline.past)
        super().choose()
        if len(self.timeline.past) > moves_before:
            self.lead.note_move()

    def refused(self, refusal: Refusal) -> None:
        """What a girder costs is not shown, so a child cannot know why."""
        if refusal is Refusal.TOO_DEAR:
            self.lead.call()

    def _go_back(self) -> None:
        self.lead.go_back()
        self.builder.selected = None
        self.app.audio.play("rewind")

    def _call_hand(self) -> None:
        if self.lead.wants_to_go_back:
            self._go_back()
        else:
            self.lead.call()

    def _show_menu(self) -> None:
        entries = [
            Entry("undo", _("Undo"), closing(self.app, self._go_back), "undo"),
            Entry("restart", _("Restart"), closing(self.app, self.restart), "restart"),
            Entry("levels", _("Level"), self._leave, "map"),
        ]
        self.app.push(SmallPauseMenu(self.app, entries, "girders.pause"))

    def tick(self) -> None:
        self.paused = False  # there is no button to go on with, and nothing to lose by time
        super().tick()
        if self.lead.tick():
            self.app.audio.play("hint")
        self._follow_the_hand()

    def _follow_the_hand(self) -> None:
        """The view goes to each place that it shows, and so does the target of the keys."""
        move = self.shown_move
        wanted = guide.still_to_click(cells_of(move), self.builder.selected)[0] if move else None
        if wanted == self._last_wanted or self.builder.finger:
            return
        self._last_wanted = wanted
        if wanted:
            self.board.view.reveal_cell(guide.where_is(wanted, self.game))
            if self.steered_by_keys:
                self.builder.target = wanted

    def game_is_over(self) -> None:
        """After a loss, the hand leads back."""
        if self.game.all_saved:
            self.let_go()
            self._won()

    def paint_bars(self, canvas: Canvas) -> None:
        canvas.paragraph(self.caption, self.layout.caption, BODY.coloured(CREAM), MIDDLE, 0.5)
        if self.app.input.by_keys and self is self.app.scene:
            click = hud.KeyInLegend(self.app.key_cap("girders.choose"), _("Click"))
            hand = hud.KeyInLegend(self.app.key_cap("girders.hint"), _("Hint"))
            hud.draw_legend(canvas, self.layout, [click, hand])

    def draw(self, canvas: Canvas, between: float) -> None:
        super().draw(canvas, between)
        if self.lead.wants_to_go_back:
            x, y = self.layout.tools["undo"].centre
            draw_tapping_hand(canvas, (x, y - 24), self.age + between)
