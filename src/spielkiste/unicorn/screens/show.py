"""Shows a run. Playing and watching differ only in where the buttons come from."""

from collections.abc import Iterable

from pygame import FRect

from spielkiste.locale import _, later
from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import Canvas, Point
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.form import Form
from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.buttons import Buttons
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.unicorn import HALF, Mode
from spielkiste.unicorn.screens import figures, hud, props
from spielkiste.unicorn.screens.camera import Camera
from spielkiste.unicorn.screens.effects import Effects
from spielkiste.unicorn.screens.enemies import LOOKS, draw_enemy
from spielkiste.unicorn.screens.landscape import Landscape
from spielkiste.unicorn.screens.look import THEME, TILE

_SPRITES = (
    "unicorn-", *LOOKS, "bubble", "glue", "alert", "dust", "sparkle", "sprinkle", "splash", "dizzy",
    *props.PICTURES,
)  # fmt: skip


class Ghost:
    """A recorded run that goes on beside the player's."""

    def __init__(self, level: Level, recording: Recording) -> None:
        self.game, self._recording = Game(level), recording
        self.before = self.game.player.unicorn.x, self.game.player.unicorn.y

    def step(self) -> None:
        self.before = self.game.player.unicorn.x, self.game.player.unicorn.y
        self.game.step(self._recording.at(self.game.tick))


class Show(Form):
    hover_only = True
    WAY_OUT = later("Menu"), "pause", "unicorn.menu"  # the corner button's label, icon and shortcut

    def __init__(self, app: App, level: Level) -> None:
        super().__init__(app, THEME)
        self.effects = Effects(app)
        self.ghost: Ghost | None = None
        self.speed = 1.0
        self.ticks_over = 0
        self._owed = 0.0  # the part of a tick that slow motion has not run yet
        self.begin(Game(level))

    def begin(self, game: Game) -> None:
        self.game, self._landscape = game, Landscape(game.level)
        self.camera = Camera(game.level, game.player.unicorn, self.app.window.canvas.bounds)
        self._before = game.player.unicorn.x, game.player.unicorn.y

    def next_buttons(self) -> Buttons:
        raise NotImplementedError

    @property
    def music(self) -> str:
        return f"music-{self.game.level.theme}"

    @property
    def animating(self) -> bool:
        return True

    @property
    def running(self) -> bool:
        return self.game.outcome is Outcome.PLAYING

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*self._landscape.needs(self.art, canvas), *self.art.needs(*_SPRITES), *hud.needs(), *Effects.needs()]

    def build(self) -> None:
        self.camera.bounds = bounds = self.app.window.canvas.bounds
        corner = FRect(bounds.right - 64, bounds.top + 10, 52, 46)
        label, icon, shortcut = self.WAY_OUT
        self.add(Button(corner, _(label), self.back, icon, icon_only=True, shortcut=shortcut))

    def tick(self) -> None:
        super().tick()
        frozen = self.effects.freeze > 0
        self.effects.tick()
        self.ticks_over += not self.running
        if self.running and not frozen:
            self._owed += self.speed
            if self._owed >= 1:
                self._owed -= 1
                self._step()

    def _step(self) -> None:
        game = self.game
        self._before = game.player.unicorn.x, game.player.unicorn.y
        for event in game.step(self.next_buttons()):
            if event.what is Happening.RESPAWNED:
                self._before = event.x, event.y
                self.camera.jump_to(game.player.unicorn)
            self.effects.answer(event, game)
        self.effects.accompany(game)
        self.camera.follow(game.player.unicorn)
        if self.ghost:
            self.ghost.step()

    def draw_backdrop(self, canvas: Canvas) -> None:
        """The landscape is part of `paint`."""

    def paint(self, canvas: Canvas, between: float) -> None:
        game = self.game
        moving = self.running and not self.effects.freeze
        behind = max(0, 1 - self._owed - between * self.speed) if moving else 0
        clock = game.tick - behind + self.ticks_over
        x, y = self.camera.origin(canvas, behind)
        origin = x, y + round(self.effects.shake)
        self._landscape.draw_distance(canvas, origin)
        self._landscape.draw_decoration(canvas, origin)
        props.draw_things(canvas, game, origin, clock, self.effects.bounced)
        dying = game.player.unicorn.mode is Mode.DYING
        if dying:  # so that it sinks into the river
            self._draw_unicorn(canvas, origin, behind, clock)
        self._landscape.draw_ground(canvas, origin, clock)
        props.draw_platforms(canvas, game.world.platforms, origin, max(0, game.world.clock - behind) * tuning.TICK)
        self._draw_others(canvas, origin, behind, clock)
        if not dying:
            self._draw_unicorn(canvas, origin, behind, clock)
        props.draw_missiles(canvas, game, origin, behind)
        self.effects.draw(canvas, origin, between)
        hud.draw_hud(canvas, game, self.app.key_cap)
        if self is self.app.scene:
            self.paint_words(canvas)

    def paint_words(self, canvas: Canvas) -> None:
        hud.draw_sign(canvas, self.game, self.app.key_cap)

    def _draw_others(self, canvas: Canvas, origin: Point, behind: float, clock: float) -> None:
        target, seen = (
            props.on_canvas(origin, *self.game.player.unicorn.centre),
            canvas.bounds.inflate(3 * TILE, 5 * TILE),
        )
        for enemy in self.game.world.awake:
            foot = props.on_canvas(origin, enemy.x - enemy.stride * behind, enemy.y)
            if enemy.alive and seen.collidepoint(foot):
                draw_enemy(canvas, enemy, foot, clock, target)
        if ghost := self.ghost:
            foot = props.on_canvas(origin, *_between(ghost.game, ghost.before, behind))
            cheering = ghost.game.outcome is Outcome.FINISHED
            figures.draw_unicorn(canvas, ghost.game.player.unicorn, foot, clock, alpha=0.45, cheering=cheering)

    def _draw_unicorn(self, canvas: Canvas, origin: Point, behind: float, clock: float) -> None:
        game, unicorn = self.game, self.game.player.unicorn
        x, y = _between(game, self._before, behind)
        alpha = 0.55 if unicorn.safe and (self.app.settings.calm or unicorn.safe // 11 % 2) else 1.0
        if unicorn.mode is Mode.DYING:
            share = unicorn.mode_ticks / tuning.DYING_TICKS
            alpha, y = min(1, 4 * (1 - share)), y + share * space.in_chocolate(game.level, x, y, HALF)
        if unicorn.mode is Mode.CHARGING:
            props.draw_arc(canvas, game, origin)
        foot, cheering = props.on_canvas(origin, x, y), game.outcome is Outcome.FINISHED
        figures.draw_unicorn(canvas, unicorn, foot, clock, alpha=alpha, squash=self.effects.squash, cheering=cheering)


def _between(game: Game, before: Point, behind: float) -> Point:
    x, y = game.player.unicorn.x, game.player.unicorn.y
    return x + (before[0] - x) * behind, y + (before[1] - y) * behind
