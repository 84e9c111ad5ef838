"""Shows a run. Playing and watching differ only in where the buttons come from."""

from collections.abc import Iterable

from spielkiste.geometry import TOP, Point, Rect
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Event as InputEvent
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.unicorn.play.badges import worn
from spielkiste.unicorn.play.progress import Outfit
from spielkiste.unicorn.play.run import Ghost
from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.events import Event, Happening
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.screens import bosses, edge_arrows, enemies, figures, hud, props, tiles, toys
from spielkiste.unicorn.screens.camera import Camera
from spielkiste.unicorn.screens.effects import Effects
from spielkiste.unicorn.screens.landscape import Landscape
from spielkiste.unicorn.screens.look import THEME, TILE
from spielkiste.unicorn.screens.notice import Notice
from spielkiste.unicorn.screens.pad_layout import PadLayout
from spielkiste.unicorn.screens.signs import reading_now
from spielkiste.unicorn.screens.toys.gates import draw_running_clocks, room_for_clocks

BLINK_TICKS = 11
_SPRITES = "bubble", "glue", "alert", "dust", "sparkle", "sprinkle", "splash", "dizzy", "soap"


class LevelScreen(Form):
    hover_only = True
    solidity = 1.0  # of the unicorns

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, THEME)
        self.effects = Effects(app)
        self.speed = 1.0
        self.arrows: list[edge_arrows.EdgeArrow] = []  # in the frame that was drawn last
        self._owed = 0.0  # the part of a tick that slow motion has not run yet
        self.hud = edge_arrows.HudWithArrows(self.key_cap, app.is_for_a_small_child)
        self.begin(game)

    def begin(self, game: Game) -> None:
        self.game = game
        self.ticks_over = 0  # since the run has ended
        self._landscape = Landscape(game.level)
        self.reading = reading_now(game, None)
        self.camera = Camera(game, self.app.canvas.bounds)
        self._before: dict[int, Point] = {}  # by seat, where the unicorn was a tick ago, unless it has just appeared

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
    def outfits(self) -> dict[int, Outfit]:
        """By seat. A seat that is missing wears nothing."""
        return {}

    @property
    def seats_expected(self) -> int:
        """For how many unicorns the pictures are loaded."""
        return len(self.game.players)

    @property
    def music(self) -> str:
        return music_of(self.game.level)

    def key_cap(self, seat: int, button: str) -> str:
        """Empty for a finger."""
        return "" if self.app.input.by_touch else self.app.key_cap(f"unicorn.{button}")

    @property
    def pad_layout(self) -> PadLayout | None:
        """While there is a pad on the screen."""
        return None

    @property
    def notice(self) -> Notice | None:
        return self.hud.notice_of(self.reading) if self.reading else None

    @property
    def spoken(self) -> list[str]:
        figures = [] if self.app.is_for_a_small_child else [hud.spoken_figures(self.game)]
        notice = self.notice
        return [*figures, notice.spoken] if notice else figures

    @property
    def animating(self) -> bool:
        return True

    @property
    def running(self) -> bool:
        return self.game.outcome is Outcome.PLAYING

    @property
    def is_waiting(self) -> bool:
        """The game stands still, while the screen goes on."""
        return False

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        level = self.game.level
        sprites = [*_SPRITES, *props.PICTURES, *figures.pictures_for(level, self.seats_expected)]
        for part in (enemies, bosses, tiles, toys, props):
            sprites += part.pictures_for(level)
        sprites += [figures.picture_of(garment) for outfit in self.outfits.values() for garment in worn(outfit)]
        if self.seats_expected > 1:
            sprites += ["marker-", *edge_arrows.PICTURES]
        return [
            *self._landscape.needs(self.art, canvas),
            *self.art.needs(*sprites),
            *self.art.needs(*props.RIGID_PICTURES),
            *(need for widget in self.widgets for need in widget.needs()),
            *hud.needs_of(level),
            *hud.NEEDS,
            *Effects.needs(),
        ]

    def build(self) -> None:
        self.camera.bounds = self.app.canvas.bounds
        is_for_fingers = self.app.input.by_touch or self.pad_layout is not None
        self.hud.lay_out(self.camera.bounds, self.app.fingertip if is_for_fingers else 0, self.pad_layout)
        self._room_for_clocks = room_for_clocks(self.camera.bounds, self.hud.below_the_top[1], self.pad_layout)
        self.corner_button = self.add_button(self.hud.corner, self.corner_entry, icon_only=True)

    def handle(self, event: InputEvent) -> None:
        super().handle(event)
        self.hud.forget_keys()

    def tick(self) -> None:
        super().tick()
        frozen = self.effects.freeze > 0
        self.effects.tick()
        if not self.running:
            self.ticks_over += 1
        elif not frozen and not self.is_waiting:
            self._owed += self.speed
            if self._owed >= 1:
                self._owed -= 1
                self._advance()

    def _advance(self) -> None:
        game = self.game
        self._before = {player.seat: player.unicorn.foot for player in game.players}
        events = self.step()
        if any(event.what is Happening.RESPAWNED for event in events):
            self._before = {}
            self.camera.jump_to(game)
        for event in events:
            self.effects.answer(event, game)
        self.effects.accompany(game)
        self.camera.follow(game)
        self.reading = reading_now(game, self.reading)

    def draw_backdrop(self, canvas: Canvas) -> None:
        """The landscape is part of `paint`."""

    def paint(self, canvas: Canvas, between: float) -> None:
        moving = self.running and not self.effects.freeze and not self.is_waiting
        # The picture lags behind the game by this part of a tick, so that motion is smooth between two ticks.
        behind = max(0, 1 - self._owed - between * self.speed) if moving else 0
        x, y = self.camera.origin(canvas, behind)
        origin = x, y + round(self.effects.shake)
        self.paint_stage(canvas, origin, behind)
        self.effects.draw(canvas, origin, between)
        self.hud.draw(canvas, self.game, origin)
        self._draw_arrows(canvas, origin)
        draw_running_clocks(canvas, self.game.world, origin, self._room_for_clocks)
        if self is self.app.scene:
            self.paint_words(canvas)

    @property
    def notice_place(self) -> Rect | None:
        notice = self.notice
        return Rect.at(self.hud.below_the_top, notice.size, TOP) if notice else None

    @property
    def kept_clear(self) -> Rect | None:
        return self.notice_place

    def _draw_arrows(self, canvas: Canvas, origin: Point) -> None:
        self.arrows = []
        if len(self.game.players) > 1:
            self.arrows = self.hud.arrows(self.game, origin, canvas.bounds, self._places_taken)
        for arrow in self.arrows:
            arrow.draw(canvas)

    def _places_taken(self) -> list[Rect]:
        places = [widget.rect for widget in self.widgets]
        notice = self.notice_place
        return [*places, notice] if notice else places

    def paint_stage(self, canvas: Canvas, origin: Point, behind: float) -> None:
        """`behind` is the part of the last tick that is not to be shown yet."""
        game = self.game
        world = game.world
        clock = game.tick - behind + self.ticks_over
        self._landscape.draw_distance(canvas, origin, None if self.app.settings.calm else clock)
        self._landscape.draw_decoration(canvas, origin)
        props.draw_things(canvas, game, origin, clock, self.effects.bounced)
        unicorns = [player.unicorn for player in reversed(game.players)]  # the first is drawn in front
        for unicorn in unicorns:
            if unicorn.mode is Mode.DYING:  # behind the ground, so that it sinks into the river
                self._draw_unicorn(canvas, unicorn, origin, behind, clock)
        self._landscape.draw_ground(canvas, origin, clock)
        world_clock = world.clock - behind + self.ticks_over  # it starts anew with each respawn
        toys.draw_toys(canvas, world, origin, world_clock, behind)
        props.draw_platforms(canvas, world, world.platforms, origin, behind)
        bosses.draw_bosses(canvas, world, origin, behind, clock)
        self._draw_others(canvas, origin, behind, clock)
        for unicorn in unicorns:
            if unicorn.mode is not Mode.DYING:
                self._draw_unicorn(canvas, unicorn, origin, behind, clock)
        props.draw_missiles(canvas, game, origin, behind)
        toys.draw_toys_in_front(canvas, world, origin, world_clock, behind, unicorns)

    def paint_words(self, canvas: Canvas) -> None:
        if notice := self.notice:
            self.hud.draw_notice(canvas, notice)

    def _draw_others(self, canvas: Canvas, origin: Point, behind: float, clock: float) -> None:
        seen = canvas.bounds.grown(3 * TILE, 5 * TILE)
        for enemy in self.game.world.awake:
            foot = props.on_canvas(origin, enemy.x - enemy.stride * behind, enemy.y)
            if enemy.alive and seen.contains(foot):
                target = props.on_canvas(origin, *self.game.nearest_to(enemy.x, enemy.y).centre)
                enemies.draw_enemy(canvas, enemy, foot, clock, target)
        if ghost := self.ghost:
            cheering = ghost.game.outcome is Outcome.FINISHED
            foot = props.on_canvas(origin, *_between(ghost.unicorn, ghost.before, behind))
            figures.draw_unicorn(canvas, ghost.unicorn, foot, clock, alpha=0.45, cheering=cheering)

    def foot_shown(self, unicorn: Unicorn, behind: float) -> Point:
        return _between(unicorn, self._before.get(unicorn.seat, unicorn.foot), behind)

    def _draw_unicorn(self, canvas: Canvas, unicorn: Unicorn, origin: Point, behind: float, clock: float) -> None:
        game = self.game
        seat = unicorn.seat
        x, y = self.foot_shown(unicorn, behind)
        is_blinking = unicorn.safe and (self.app.settings.calm or unicorn.safe // BLINK_TICKS % 2 == 1)
        alpha = 0.55 if is_blinking else self.solidity
        if unicorn.mode is Mode.DYING:
            share = unicorn.mode_ticks / tuning.DYING_TICKS
            alpha = min(1, 4 * (1 - share))
            if space.in_chocolate(game.level.terrain, x, y, HALF):
                y += share
        if unicorn.mode is Mode.CHARGING:
            props.draw_arc(canvas, game.world, unicorn, origin)
        foot = props.on_canvas(origin, x, y)
        cheering = game.outcome is Outcome.FINISHED
        costume = figures.Costume(seat, self.outfits.get(seat, Outfit()))
        squash = self.effects.squashes[seat]
        figures.draw_unicorn(canvas, unicorn, foot, clock, costume, alpha=alpha, squash=squash, cheering=cheering)
        if len(game.players) > 1 and unicorn.mode is not Mode.DYING:
            figures.draw_marker(canvas, costume, foot, clock)


def music_of(level: Level) -> str:
    if level.look.tune == "boss":
        return "music-boss"
    if level.look.tune == "second":
        return f"music-{level.theme}-2"
    return f"music-{level.theme}"


def _between(unicorn: Unicorn, before: Point, behind: float) -> Point:
    return unicorn.x + (before[0] - unicorn.x) * behind, unicorn.y + (before[1] - unicorn.y) * behind
