"""Shows a game running on a timeline, with the controls over time. Playing and watching both build on it."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from spielkiste.girders.play.packs import Stage
from spielkiste.girders.rules.events import Event as GameEvent
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.walker import Kind
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.effects import GROW_TICKS, Effects
from spielkiste.girders.screens.look import RED, THEME, draw_bars
from spielkiste.girders.screens.view import View
from spielkiste.locale import _, format_number
from spielkiste.shell import text
from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import HEIGHT, MIDDLE, WIDTH, Canvas, Point
from spielkiste.shell.controls import Device
from spielkiste.shell.events import Event, Interrupted, Press, Wheel
from spielkiste.shell.still import Still
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import CREAM, GOLD, SMOKED
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.form import Form

AREA = FRect(0, 62, WIDTH, 608)
LAST_TOOL, TOOL_PLACES = FRect(WIDTH - 60, 7, 48, 44), 8
FAST_TICKS = 5


class Theatre(Form):
    hover_only = True
    TOOLS: Sequence[tuple[str, str]] = (
        ("restart", "restart"),
        ("rewind", "rewind"),
        ("step-back", "step-back"),
        ("pause", "pause"),
        ("step", "step-forward"),
        ("fast", "fast-forward"),
    )

    def __init__(self, app: App, stage: Stage, moves: Iterable[TimedMove] = ()) -> None:
        super().__init__(app, THEME)
        self.stage = stage
        self.timeline = Timeline(stage.level, moves)
        self.paused = False
        self.effects = Effects(app)
        self.board = self._new_board()
        self._tools: dict[str, Button] = {}
        self._feet_before: dict[Cell, tuple[int, int]] = {}  # empty unless the last tick ran forward
        self._rewound_ticks = 0
        self._scenery = Still()

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def backdrop(self) -> str:
        return f"{self.stage.chapter}-backdrop"

    @property
    def animating(self) -> bool:
        return not (self.paused or self.game.over) or bool(self.effects) or self._edge_push() != (0, 0)

    @property
    def caption(self) -> str:
        """The line under the level."""
        raise NotImplementedError

    @property
    def legend(self) -> dict[str, str]:
        """What to tell a player without a mouse, by action."""
        tools = (f"girders.{tool}" for tool, _icon in self.TOOLS if not tool.startswith("step"))
        return {name: _(self.app.input.controls.actions[name].label) for name in tools}

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.board.needs(self.art)]

    def enter(self) -> None:
        if self.board.view.scale != self.app.window.canvas.scale:  # otherwise it stays scrolled as it was
            self.board = self._new_board()
        super().enter()

    def _new_board(self) -> Board:
        view = View(self.stage.level, AREA, self.app.window.canvas)
        if mini := next((walker for walker in self.game.walkers if walker.in_play and walker.kind is Kind.MINI), None):
            view.reveal(view.point(mini.x, mini.y), margin=300)
        return Board(view, self.stage.chapter)

    def build(self) -> None:
        for index, (tool, icon) in enumerate(self.TOOLS):
            action = self.app.input.controls.actions[f"girders.{tool}"]
            rect = LAST_TOOL.move(54 * (index + 1 - TOOL_PLACES), 0)
            button = Button(rect, _(action.label), partial(self.use, tool), icon, icon_only=True, shortcut=action.name)
            self._tools[tool] = self.add(button)

    def handle(self, event: Event) -> None:
        match event:
            case Interrupted():
                self.paused = True
            case Wheel(_at, down, right):
                self.board.view.scroll_by(-60 * right, -60 * down)
        super().handle(event)

    def press(self, press: Press) -> None:
        for tool, _icon in self.TOOLS:
            if f"girders.{tool}" in press.actions and (not press.repeat or tool.startswith("step")):
                self._tools[tool].sunk_ticks = 6
                self.use(tool)

    def use(self, tool: str) -> None:
        """Rewinding and fast-forwarding are not here: they act for as long as they are held."""
        match tool:
            case "pause":
                self.paused = not self.paused
                self.app.audio.play("select")
            case "step":
                self.paused = True
                self.run_forward(1)
            case "step-back":
                self.go_back(1)
            case "restart":
                self.restart()

    def restart(self) -> None:
        self.go_back(self.game.tick)
        self.paused = False

    def go_back(self, ticks: int) -> None:
        self.timeline.seek(self.game.tick - ticks)
        self.paused, self._feet_before = True, {}

    def run_forward(self, ticks: int) -> None:
        self._feet_before = {walker.home: (walker.x, walker.y) for walker in self.game.walkers}
        for _tick in range(ticks):
            self.answer(self.timeline.step())

    def answer(self, events: list[GameEvent]) -> None:
        heard = self.board.view.area.inflate(200, 200)
        for event in events:
            if heard.collidepoint(self.board.view.point(event.x, event.y)):
                self.effects.answer(event)

    def _holds(self, tool: str) -> bool:
        return self.app.input.holds(f"girders.{tool}") or self._tools[tool].held

    def _edge_push(self) -> Point:
        return self.board.view.edge_push(self.app.input.mouse)

    def tick(self) -> None:
        super().tick()
        self.effects.tick()
        self.board.view.scroll_by(*self._edge_push())
        self._feet_before = {}
        if self._holds("rewind"):
            if self._rewound_ticks % 15 == 0 and self.game.tick:
                self.app.audio.play("rewind")
            self._rewound_ticks += 1
            self.go_back(2 + self._rewound_ticks // 20)
            return
        self._rewound_ticks = 0
        if not self.game.over and (self._holds("fast") or not self.paused):
            self.run_forward(FAST_TICKS if self._holds("fast") else 1)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._scenery.draw(canvas, self.board.view.origin, self._paint_scenery)

    def _paint_scenery(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        with canvas.clipped(AREA):
            self.board.draw_scenery(canvas)
        draw_bars(canvas, AREA)

    def paint(self, canvas: Canvas, between: float) -> None:
        behind = 1 - between if self._feet_before else 0
        with canvas.clipped(AREA):
            self.paint_game(canvas, behind)
            self.effects.draw(canvas, self.board, between)
            self.paint_over_game(canvas)
        pause = self._tools["pause"]
        pause.icon, pause.label = ("play", _("Go on")) if self.paused else ("pause", _("Pause"))
        self._draw_figures(canvas)
        canvas.text(self.caption, WIDTH / 2, HEIGHT - 24, Style(21, colour=CREAM, keys=True), MIDDLE, width=WIDTH - 136)
        if self is self.app.scene:
            if self.paused:
                self._draw_banner(canvas)
            # The legend lies on the level's border, but in a level that scrolls it would hide something.
            if self.app.input.device is not Device.MOUSE and (self.paused or not self.board.view.scrolls):
                self._draw_legend(canvas)

    def paint_game(self, canvas: Canvas, behind: float) -> None:
        game, board, clock = self.game, self.board, self.game.tick - behind
        for girder in game.terrain.girders:
            board.draw_girder(canvas, girder, grown=self.effects.built.get(girder, GROW_TICKS) / GROW_TICKS)
        board.draw_things(canvas, game, clock, self.effects.bounced)
        for walker in game.walkers:
            if walker.in_play:
                x, y = self._feet_before.get(walker.home, (walker.x, walker.y))
                foot = board.view.point(walker.x + (x - walker.x) * behind, walker.y + (y - walker.y) * behind)
                board.draw_walker(canvas, walker, foot, clock, self.effects.squash_at(walker.x, walker.y))
        board.draw_bullets(canvas, game, behind)

    def paint_over_game(self, canvas: Canvas) -> None:
        pass

    def _draw_figures(self, canvas: Canvas) -> None:
        game, coins = self.game, len(self.game.level.cells(Tile.COIN))
        canvas.text(self.stage.title, 16, 30, Style(25, Face.HEADING, CREAM), width=236, may_elide=True)
        canvas.picture("resource", 286, 26, zoom=0.8)
        _draw_figure(canvas, 312, _("Resources"), str(game.resources))
        canvas.picture("mini-cheer-0", 456, 29, zoom=0.8)
        _draw_figure(canvas, 482, _("Saved"), f"{game.saved}/{game.total}", RED if game.lost else GOLD)
        if coins:
            canvas.picture("coin-0", 596, 28, zoom=0.8)
            _draw_figure(canvas, 620, _("Coins"), f"{game.coins}/{coins}")
        canvas.icon("trophy", 724, 30, GOLD, 30)
        _draw_figure(canvas, 748, _("Score"), format_number(game.score, 0))

    def _draw_legend(self, canvas: Canvas) -> None:
        line = "     ".join(f"{self.app.key_cap(action)} {label}" for action, label in self.legend.items())
        style = Style(18, Face.BOLD, CREAM, keys=True)
        box = FRect(0, 0, min(WIDTH - 12, text.width_of(line, style) + 32), 36)
        box.midbottom = WIDTH / 2, AREA.bottom
        canvas.plate(box, SMOKED)
        canvas.text(line, *box.center, style, MIDDLE, width=box.width - 16, may_elide=True)

    def _draw_banner(self, canvas: Canvas) -> None:
        rewinding = self._rewound_ticks > 0
        label, style = _("Rewinding") if rewinding else _("Paused"), Style(30, Face.HEADING, GOLD)
        box = FRect(0, 0, text.width_of(label, style) + 84, 48)
        box.midtop = WIDTH / 2, max(AREA.top + 2, self.board.view.frame.top)
        canvas.plate(box, SMOKED)
        canvas.icon("rewind" if rewinding else "pause", box.left + 32, box.centery, GOLD)
        canvas.text(label, box.left + 58, box.centery, style)


def _draw_figure(canvas: Canvas, x: float, label: str, figure: str, colour: str = GOLD) -> None:
    canvas.text(label, x, 16, Style(18, Face.BOLD, CREAM))
    canvas.text(figure, x, 41, Style(27, Face.HEADING, colour), width=90, may_elide=True)
