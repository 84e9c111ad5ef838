"""Shows a run. Playing and watching differ only in where the buttons come from."""

from collections.abc import Iterable

from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import Canvas, Point
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.unicorn.play.run import Ghost
from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.events import Event, Happening
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.unicorn import HALF, Mode
from spielkiste.unicorn.screens import figures, hud, props
from spielkiste.unicorn.screens.camera import Camera
from spielkiste.unicorn.screens.effects import Effects
from spielkiste.unicorn.screens.enemies import LOOKS, draw_enemy
from spielkiste.unicorn.screens.landscape import Landscape
from spielkiste.unicorn.screens.look import THEME, TILE

_SPRITES = "unicorn-", "bubble", "glue", "alert", "dust", "sparkle", "sprinkle", "splash", "dizzy"


class LevelScreen(Form):
    hover_only = True

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, THEME)
        self.effects = Effects(app)
        self.speed = 1.0
        self.ticks_over = 0
        self._owed = 0.0  # the part of a tick that slow motion has not run yet
        self.hud = hud.Hud(app.key_cap)
        self.begin(game)

    def begin(self, game: Game) -> None:
        self.game, self._landscape = game, Landscape(game.level)
        self.camera = Camera(game.level, game.player.unicorn, self.app.window.canvas.bounds)
        self._before = game.player.unicorn.foot

    def step(self) -> list[Event]:
        """Runs one tick of the game."""
        raise NotImplementedError

    @property
    def corner_entry(self) -> Entry:
        raise NotImplementedError

    @property
    def ghost(self) -> Ghost | None:
        return None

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
        sprites = self.art.needs(*_SPRITES, *LOOKS, *props.PICTURES) + self.art.needs(*props.RIGID_PICTURES, rigid=True)
        buttons = [need for widget in self.widgets for need in widget.needs()]
        sprites += hud.pictogram_needs(self.game.level)
        return [*self._landscape.needs(self.art, canvas), *sprites, *buttons, *hud.NEEDS, *Effects.needs()]

    def build(self) -> None:
        self.camera.bounds = self.app.window.canvas.bounds
        self.hud.lay_out(self.camera.bounds)
        self.add_button(self.hud.corner, self.corner_entry, icon_only=True)

    def tick(self) -> None:
        super().tick()
        frozen = self.effects.freeze > 0
        self.effects.tick()
        if not self.running:
            self.ticks_over += 1
        elif not frozen:
            self._owed += self.speed
            if self._owed >= 1:
                self._owed -= 1
                self._advance()

    def _advance(self) -> None:
        game = self.game
        self._before = game.player.unicorn.foot
        for event in self.step():
            if event.what is Happening.RESPAWNED:
                self._before = event.x, event.y
                self.camera.jump_to(game.player.unicorn)
            self.effects.answer(event, game)
        self.effects.accompany(game)
        self.camera.follow(game.player.unicorn)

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
        props.draw_platforms(canvas, game.world, game.world.platforms, origin, behind)
        self._draw_others(canvas, origin, behind, clock)
        if not dying:
            self._draw_unicorn(canvas, origin, behind, clock)
        props.draw_missiles(canvas, game, origin, behind)
        self.effects.draw(canvas, origin, between)
        self.hud.draw(canvas, game, origin)
        if self is self.app.scene:
            self.paint_words(canvas)

    def paint_words(self, canvas: Canvas) -> None:
        self.hud.draw_sign(canvas, self.game)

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
            alpha = min(1, 4 * (1 - share))
            if space.in_chocolate(game.level.terrain, x, y, HALF):
                y += share
        if unicorn.mode is Mode.CHARGING:
            props.draw_arc(canvas, game.world, unicorn, origin)
        foot, cheering = props.on_canvas(origin, x, y), game.outcome is Outcome.FINISHED
        figures.draw_unicorn(canvas, unicorn, foot, clock, alpha=alpha, squash=self.effects.squash, cheering=cheering)


def _between(game: Game, before: Point, behind: float) -> Point:
    x, y = game.player.unicorn.foot
    return x + (before[0] - x) * behind, y + (before[1] - y) * behind
