"""Shows a game running on a timeline, with the controls over time. Playing and watching both build on it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from spielkiste.geometry import Point
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.rules.events import Event as GameEvent
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.walker import Kind, State, Walker
from spielkiste.girders.screens import hud
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.effects import GROW_TICKS, Effects
from spielkiste.girders.screens.hud import AREA
from spielkiste.girders.screens.look import THEME, draw_bars
from spielkiste.girders.screens.time_bar import TimeBar
from spielkiste.girders.screens.view import FULL_TILE, SCROLL_STEP, ZOOMED_TILE, View
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.still import Still
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.events import Event, Interrupted, Press, Wheel
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import inset

FAST_TICKS = 5  # the game runs so many ticks at a time while fast-forward is held
REWIND_TICKS = 2  # and goes back so many at a time when rewinding begins
REWIND_SPEEDS_UP = 20  # after each stretch of so many ticks, it goes back one more at a time
REWIND_SOUND_TICKS = 15
SHORTEST_REWIND = 20  # ticks; a click or a tap counts as holding for so long
_IN_THE_LEGEND = {f"girders.{name}" for name in ("restart", "rewind", "pause", "fast", "hint", "end")}
EARSHOT = 100  # what happens further outside the view makes no sound


class Tool(NamedTuple):
    """A button in the top bar, and the key that does the same."""

    action: str
    icon: str
    use: Callable[[], object]
    repeats: bool = False  # while its key is held


class BoardScreen(Form):
    hover_only = True

    def __init__(self, app: App, stage: Stage) -> None:
        super().__init__(app, THEME)
        self.stage = stage
        self.paused = False
        self.is_slow = False
        self.is_zoomed = isinstance(stage, RatedStage)
        self.time_bar = TimeBar(hud.TIME_BAR, lambda: self.timeline, self.seek)
        self._is_resting = False  # at half speed, in every other tick
        self.effects = Effects(app)
        self.board = self._new_board()
        self._buttons: dict[str, Button] = {}
        # Where each walker was before the last tick, to draw it in between. Empty unless that tick ran forward.
        self._feet_before: dict[Cell, tuple[int, int]] = {}
        self._rewound_ticks = 0  # for how long rewinding has gone on; 0 if it does not
        self._scenery = Still()

    @property
    def timeline(self) -> Timeline:
        raise NotImplementedError

    @property
    def caption(self) -> str:
        """The line under the level."""
        raise NotImplementedError

    def step(self) -> list[GameEvent]:
        """Runs one tick of the game."""
        return self.timeline.step()

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def stands_still(self) -> bool:
        return self.paused

    @property
    def has_room_for_banner(self) -> bool:
        return True

    @property
    def backdrop(self) -> str:
        return f"{self.stage.look}-backdrop"

    @property
    def animating(self) -> bool:
        running = not (self.stands_still or self.game.over)
        return running or self._rewound_ticks > 0 or self.effects.are_showing or self._edge_push() != (0, 0)

    @property
    def tools(self) -> list[Tool]:
        return [
            Tool("girders.restart", "restart", self.restart),
            Tool("girders.rewind", "rewind", self._begin_rewinding),
            Tool("girders.step-back", "step-back", lambda: self.go_back(1), repeats=True),
            Tool("girders.pause", "pause", self.toggle_pause),
            Tool("girders.step", "step-forward", self._step_once, repeats=True),
            Tool("girders.fast", "fast-forward", lambda: None),  # it acts for as long as it is held
            Tool("girders.slow", "half-speed", self.toggle_speed),
            Tool("girders.zoom", "zoom", self.toggle_zoom),
        ]

    @property
    def legend(self) -> list[hud.KeyInLegend]:
        """What to tell a player without a mouse."""
        listed = [tool for tool in self.tools if tool.action in _IN_THE_LEGEND]
        return [hud.KeyInLegend(self.app.key_cap(tool.action), self._label_of(tool), tool.icon) for tool in listed]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.board.needs(self.art), *hud.NEEDS]

    def enter(self) -> None:
        if self.board.view.scale != self.app.canvas.scale:  # otherwise it stays scrolled as it was
            self.board = self._new_board()
        super().enter()

    def _new_board(self) -> Board:
        largest_tile = ZOOMED_TILE if self.is_zoomed else FULL_TILE
        view = View(self.stage.level, AREA, self.app.canvas, largest_tile)
        minis = [walker for walker in self.game.walkers if walker.in_play and walker.kind is Kind.MINI]
        if minis:
            view.reveal(view.point(minis[0].x, minis[0].y), margin=300)
        return Board(view, self.stage.look)

    def _label_of(self, tool: Tool) -> str:
        return _(self.app.input.controls.actions[tool.action].label)

    def build(self) -> None:
        self.add(self.time_bar)
        for place, tool in zip(hud.TOOL_PLACES, self.tools, strict=False):
            entry = Entry(tool.action, self._label_of(tool), tool.use, tool.icon, shortcut=tool.action)
            self._buttons[tool.action] = self.add_button(place, entry, icon_only=True)

    def handle(self, event: Event) -> None:
        match event:
            case Interrupted():
                self.paused = True
            case Wheel(_at, down, right):
                self.board.view.scroll_by(-SCROLL_STEP * right, -SCROLL_STEP * down)
        super().handle(event)

    def press(self, press: Press) -> None:
        for tool in self.tools:
            if tool.action in press.actions and (tool.repeats or not press.repeat):
                self._buttons[tool.action].sink()
                tool.use()

    def restart(self) -> None:
        self.go_back(self.game.tick)
        self.paused = False

    def go_back(self, ticks: int) -> None:
        self.seek(self.game.tick - ticks)

    def seek(self, tick: int) -> None:
        self.timeline.seek(tick)
        self.paused = True
        self._feet_before = {}

    def toggle_speed(self) -> None:
        self.is_slow = not self.is_slow
        self.app.audio.play("select")

    def toggle_zoom(self) -> None:
        self.is_zoomed = not self.is_zoomed
        self.board = self._new_board()
        self.app.reload_pictures()

    def answer(self, events: list[GameEvent]) -> None:
        heard = inset(AREA, -EARSHOT)
        for event in events:
            if heard.contains(self.board.view.point(event.x, event.y)):
                self.effects.answer(event)

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self.app.audio.play("select")

    def _begin_rewinding(self) -> None:
        if self._rewound_ticks == 0:
            self._rewound_ticks = 1

    def _step_once(self) -> None:
        self.paused = True
        self._run_forward(1)

    def _run_forward(self, ticks: int) -> None:
        self._feet_before = {walker.home: (walker.x, walker.y) for walker in self.game.walkers}
        for _tick in range(ticks):
            self.answer(self.step())

    def _holds(self, action: str) -> bool:
        return self.app.input.holds(action) or self._buttons[action].held

    def _edge_push(self) -> Point:
        return self.board.view.edge_push(self.app.input.mouse)

    def tick(self) -> None:
        super().tick()
        self.effects.tick()
        self.board.view.scroll_by(*self._edge_push())
        has_just_run = bool(self._feet_before) and not self._is_resting
        self._is_resting = self.is_slow and has_just_run
        if self._is_resting and not self._holds("girders.fast"):
            return
        self._feet_before = {}
        if self._holds("girders.rewind") or 0 < self._rewound_ticks < SHORTEST_REWIND:
            self._rewind_on()
            return
        self._rewound_ticks = 0
        hurrying = self._holds("girders.fast")
        if not self.game.over and (hurrying or not self.paused):
            self._run_forward(FAST_TICKS if hurrying else 1)

    def _rewind_on(self) -> None:
        """The longer it is held, the faster."""
        if self._rewound_ticks % REWIND_SOUND_TICKS == 1 and self.game.tick:
            self.app.audio.play("rewind")
        self._rewound_ticks += 1
        self.go_back(REWIND_TICKS + self._rewound_ticks // REWIND_SPEEDS_UP)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._scenery.draw(canvas, (self.board.view.origin, self.board.view.tile), self._paint_scenery)

    def _paint_scenery(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        with canvas.clipped(AREA):
            self.board.draw_scenery(canvas)
        draw_bars(canvas, AREA)

    def paint(self, canvas: Canvas, between: float) -> None:
        if self.is_slow:  # a tick of the game then lasts two
            between /= 2
            if self._is_resting:
                between += 0.5
        behind = 1 - between if self._feet_before else 0  # the part of the last tick that is not shown yet
        with canvas.clipped(AREA):
            self.paint_game(canvas, behind)
            self.effects.draw(canvas, self.board, between)
            self.paint_over_game(canvas)
        pause = self._buttons["girders.pause"]
        pause.icon = "play" if self.stands_still else "pause"
        pause.label = _("Go on") if self.stands_still else _("Pause")
        self._buttons["girders.slow"].is_primary = self.is_slow
        hud.draw_bar_texts(canvas, self.stage.title, self.game, self.caption)
        if self is self.app.scene:
            self._draw_banner_and_legend(canvas)

    def paint_game(self, canvas: Canvas, behind: float) -> None:
        game = self.game
        board = self.board
        clock = game.tick - behind
        for girder in game.terrain.girders:
            board.draw_girder(canvas, girder, grown=self.effects.built.get(girder, GROW_TICKS) / GROW_TICKS)
        board.draw_things(canvas, game, clock, self.effects.bounced)
        for walker in game.walkers:
            if walker.in_play:
                foot = self._foot_of(walker, behind)
                board.draw_walker(canvas, walker, foot, clock, self.effects.squash_at(walker.x, walker.y))
            elif walker.state is State.LOST and walker.kind is Kind.MINI:
                board.draw_loss(canvas, walker)
        board.draw_bullets(canvas, game, behind)

    def _foot_of(self, walker: Walker, behind: float) -> Point:
        """Its place on the screen, that share of the way back to where it was before the last tick."""
        x_before, y_before = self._feet_before.get(walker.home, (walker.x, walker.y))
        x = walker.x + (x_before - walker.x) * behind
        y = walker.y + (y_before - walker.y) * behind
        return self.board.view.point(x, y)

    def paint_over_game(self, canvas: Canvas) -> None:
        """Draws what lies over the game and its effects."""

    def _draw_banner_and_legend(self, canvas: Canvas) -> None:
        if self._rewound_ticks:
            hud.draw_banner(canvas, "rewind", _("Rewinding"), self.board.view.frame.top)
        elif self.paused and self.has_room_for_banner:
            hud.draw_banner(canvas, "pause", _("Paused"), self.board.view.frame.top)
        # The legend lies on the level's border, but in a level that scrolls it would hide something.
        if self.app.input.device is not InputDevice.MOUSE and (self.paused or not self.board.view.scrolls):
            hud.draw_legend(canvas, self.legend)
