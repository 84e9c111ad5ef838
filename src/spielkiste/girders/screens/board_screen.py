"""Shows a game running on a timeline, with the controls over time. Playing and watching both build on it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from spielkiste.geometry import Point
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.rules.events import Event as GameEvent
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.walker import Kind, State
from spielkiste.girders.screens import hud
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.board_layout import BoardLayout, finger_layout, usual_layout
from spielkiste.girders.screens.effects import GROW_TICKS, Effects
from spielkiste.girders.screens.look import THEME, draw_bars
from spielkiste.girders.screens.time_bar import TimeBar
from spielkiste.girders.screens.view import FULL_TILE, SCROLL_STEP, ZOOMED_TILE, View
from spielkiste.girders.screens.walker_motion import Placed, fanned_out, open_sockets, popped_up, ramps_of
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.still import Still
from spielkiste.shell.input.events import Event, Interrupted, PointerDown, Press, Wheel
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.fingers import Fingers, Stroke
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import inset
from spielkiste.shell.widgets.tool_button import ToolButton

FAST_TICKS = 5  # the game runs so many ticks at a time while fast-forward is held
REWIND_TICKS = 2  # and goes back so many at a time when rewinding begins
REWIND_SPEEDS_UP = 20  # after each stretch of so many ticks, it goes back one more at a time
REWIND_SOUND_TICKS = 15
SHORTEST_REWIND = 20  # ticks; a click or a tap counts as holding for so long
_IN_THE_LEGEND = {f"girders.{name}" for name in ("restart", "rewind", "pause", "fast", "hint", "end")}
EARSHOT = 100  # what happens further outside the view makes no sound


class Tool(NamedTuple):
    """A button beside the level, and the key that does the same."""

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
        self.layout = self.wanted_layout()
        self._is_for_finger = app.input.by_touch  # the layout was chosen for one
        self.time_bar: TimeBar
        self._is_resting = False  # at half speed, in every other tick
        self.effects = Effects(app)
        self.board = Board(self._new_view(), stage.look, stage.figure)
        self.fingers = Fingers(app, self.board, self.new_stroke())
        self._buttons: dict[str, ToolButton] = {}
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

    def new_stroke(self) -> Stroke:
        """What a single finger does on the level."""
        return Stroke()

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
    def offered(self) -> list[str]:
        """The names of the buttons over the level, which come and go."""
        return []

    @property
    def backdrop(self) -> str:
        return f"{self.stage.look}-backdrop"

    @property
    def animating(self) -> bool:
        running = not (self.stands_still or self.game.over)
        return running or self._rewound_ticks > 0 or self.effects.are_showing or self.edge_push() != (0, 0)

    @property
    def spoken(self) -> list[str]:
        return [self.stage.title, self.caption, *hud.spoken_figures(self.game)]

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
        """What to tell a player who uses keys or a gamepad."""
        listed = [tool for tool in self.tools if tool.action in _IN_THE_LEGEND]
        return [hud.KeyInLegend(self.app.key_cap(tool.action), self._label_of(tool), tool.icon) for tool in listed]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        needs = [*super().needs(canvas), *self.board.needs(self.art), *hud.NEEDS]
        if pause := self._buttons.get("girders.pause"):
            needs += [Canvas.icon_need(icon, pause.icon_size) for icon in ("pause", "play")]
        return needs

    def enter(self) -> None:
        self.fingers.let_go()
        self._is_for_finger = self.app.input.by_touch
        self.layout = self.wanted_layout()
        view = self.board.view
        if (view.scale, view.area) != (self.app.canvas.scale, self.layout.area):  # otherwise it stays as it was
            self.board.view = self._new_view()
        super().enter()

    def wanted_layout(self) -> BoardLayout:
        if self.app.input.by_touch:
            return finger_layout(self.app.canvas.bounds, self.app.fingertip)
        return usual_layout()

    def _make_room_for_finger(self) -> None:
        """Only once the finger has lifted. The tools then stay large, so that they do not jump with each key."""
        if self.app.input.by_touch and not self._is_for_finger and not self.app.input.busy:
            self.enter()
            self.app.reload_pictures()

    def _new_view(self) -> View:
        largest_tile = ZOOMED_TILE if self.is_zoomed else FULL_TILE
        view = View(self.stage.level, self.layout.area, self.app.canvas, largest_tile)
        minis = [walker for walker in self.game.walkers if walker.in_play and walker.kind is Kind.MINI]
        if minis:
            view.reveal(view.point(minis[0].x, minis[0].y), margin=300)
        return view

    def _label_of(self, tool: Tool) -> str:
        return _(self.app.input.controls.actions[tool.action].label)

    def build(self) -> None:
        self.time_bar = self.add(TimeBar(self.layout.time_bar, lambda: self.timeline, self.seek))
        self.add_tools()
        self._buttons["girders.slow"].is_switch = True

    def add_tools(self) -> None:
        for tool in self.tools:
            entry = Entry(tool.action, self._label_of(tool), tool.use, tool.icon, shortcut=tool.action)
            button = self.add_tool(tool.action.removeprefix("girders."), entry)
            if before := self._buttons.get(tool.action):
                button.held = before.held  # an offer may come or go while the player rewinds
            self._buttons[tool.action] = button

    def add_tool(self, place: str, entry: Entry) -> ToolButton:
        return self.add(ToolButton(self.layout.tools[place], entry))

    def handle(self, event: Event) -> None:
        is_for_widget = isinstance(event, PointerDown) and self.widget_at(event.at) is not None
        if not is_for_widget and self.fingers.take(event):
            return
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
        self.effects.hops.clear()

    def toggle_speed(self) -> None:
        self.is_slow = not self.is_slow
        self.app.audio.play("select")

    def toggle_zoom(self) -> None:
        self.fingers.let_go()
        if self.app.input.by_touch:
            self._zoom_as_by_pinch()
        else:
            self.is_zoomed = not self.is_zoomed
            self.board.view = self._new_view()
        self.app.reload_pictures()

    def _zoom_as_by_pinch(self) -> None:
        """From the usual size all the way in, and from any other back to the usual one."""
        before = self.board.view
        usual = self._new_view()
        closest = usual.with_tile(ZOOMED_TILE)
        if before.tile != usual.tile:
            self.board.view = usual
        elif closest.tile > usual.tile:
            closest.bring(before.spot_at(before.area.centre), before.area.centre)
            self.board.view = closest

    def perform(self, change: Callable[[], list[GameEvent]]) -> None:
        """Makes a move or runs a tick, and answers what comes of it."""
        ramps_before = ramps_of(self.game.walkers)
        events = change()
        heard = inset(self.layout.area, -EARSHOT)
        for event in events:
            if heard.contains(self.board.view.point(event.x, event.y)):
                self.effects.answer(event)
        for walker, depth in popped_up(ramps_before, self.game.terrain.girders).items():
            self._feet_before.pop(walker.home, None)  # the hop shows the way up
            if heard.contains(self.board.view.point(walker.x, walker.y)):
                self.effects.pop_up(walker, depth)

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
            self.perform(self.step)

    def _holds(self, action: str) -> bool:
        button = self._buttons.get(action)
        return button is not None and (button.held or self.app.input.holds(action))

    def edge_push(self) -> Point:
        return self.board.view.edge_push(self.app.input.mouse)

    def tick(self) -> None:
        super().tick()
        self._make_room_for_finger()
        if self.fingers.zooming:
            return  # the player sees only a captured picture, so the game waits
        self.effects.tick()
        self.board.view.scroll_by(*self.edge_push())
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
        view = self.board.view
        pinch = self.fingers.zooming
        if pinch and pinch.has_picture:
            self._scenery.draw(canvas, self.layout.area, self._paint_surroundings)
        else:
            self._scenery.draw(canvas, (view.area, view.origin, view.tile), self._paint_scenery)

    def _paint_surroundings(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        draw_bars(canvas, self.layout.area, at_the_sides=self.layout.is_large)

    def _paint_scenery(self, canvas: Canvas) -> None:
        self._paint_surroundings(canvas)
        with canvas.clipped(self.layout.area):
            self.board.draw_scenery(canvas)

    def paint(self, canvas: Canvas, between: float) -> None:
        pinch = self.fingers.zooming
        if pinch and pinch.has_picture:
            pinch.draw(canvas)
        else:
            self._paint_level(canvas, between)
            if pinch:
                pinch.capture(canvas)
        self.paint_bars(canvas)

    def paint_bars(self, canvas: Canvas) -> None:
        pause = self._buttons["girders.pause"]
        pause.icon = "play" if self.stands_still else "pause"
        pause.label = _("Go on") if self.stands_still else _("Pause")
        self._buttons["girders.slow"].is_primary = self.is_slow
        if place := self.layout.title_beside(self.offered):
            hud.draw_title(canvas, place, self.stage.title)
        hud.draw_bar_texts(canvas, self.layout, self.game, self.caption)
        if self is self.app.scene:
            self._draw_banner_and_legend(canvas)

    def _paint_level(self, canvas: Canvas, between: float) -> None:
        shown = between
        if self.is_slow:  # a tick of the game then lasts two
            shown /= 2
            if self._is_resting:
                shown += 0.5
        behind = 1 - shown if self._feet_before else 0  # the part of the last tick that is not shown yet
        with canvas.clipped(self.layout.area):
            self.paint_game(canvas, behind, between)
            self.effects.draw(canvas, self.board, between)
            self.paint_over_game(canvas)

    def paint_game(self, canvas: Canvas, behind: float, between: float) -> None:
        game = self.game
        board = self.board
        clock = game.tick - behind
        crowd = self._walkers_in_sight(behind, between)
        for socket, share in open_sockets(crowd, game.level.sockets).items():
            board.draw_open_socket(canvas, socket, share, self.app.settings.calm)
        for girder in game.terrain.girders:
            board.draw_girder(canvas, girder, grown=self.effects.built.get(girder, GROW_TICKS) / GROW_TICKS)
        board.draw_things(canvas, game, clock, self.effects.bounced)
        for walker in game.walkers:
            if walker.state is State.LOST and walker.kind is Kind.MINI:
                board.draw_loss(canvas, walker)
        for walker, x, y, squash in fanned_out(crowd):
            board.draw_walker(canvas, walker, board.view.point(x, y), clock, squash)
        board.draw_bullets(canvas, game, behind)

    def _walkers_in_sight(self, behind: float, between: float) -> list[Placed]:
        """Each is that share of the way back to where it was before the last tick."""
        view = self.board.view
        near = view.area.grown(100, 100)
        crowd = []
        for walker in self.game.walkers:
            if walker.in_play and near.contains(view.point(walker.x, walker.y)):
                x_before, y_before = self._feet_before.get(walker.home, (walker.x, walker.y))
                x = walker.x + (x_before - walker.x) * behind
                y = walker.y + (y_before - walker.y) * behind
                crowd.append(self.effects.place(walker, x, y, between))
        return crowd

    def paint_over_game(self, canvas: Canvas) -> None:
        """Draws what lies over the game and its effects."""

    def _draw_banner_and_legend(self, canvas: Canvas) -> None:
        view = self.board.view
        if self._rewound_ticks:
            hud.draw_banner(canvas, view.area, "rewind", _("Rewinding"), view.frame.top)
        elif self.paused and not self.offered:
            hud.draw_banner(canvas, view.area, "pause", _("Paused"), view.frame.top)
        # The legend lies on the level's border, but in a level that scrolls it would hide something.
        if self.app.input.by_keys and (self.paused or not view.scrolls):
            hud.draw_legend(canvas, self.layout, self.legend)
