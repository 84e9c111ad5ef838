"""Answers what happens in a run with motion and sound."""

from dataclasses import dataclass

from spielkiste.geometry import Point
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import Particles, Spray
from spielkiste.shell.drawing.text import HEADING
from spielkiste.shell.theme import GOLD, WHITE
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import LAST_PHASE, Act, Boss
from spielkiste.unicorn.rules.enemies import paparazzo
from spielkiste.unicorn.rules.events import Event, Happening
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.hazard import Stuff
from spielkiste.unicorn.rules.score import BONBON_WORTH
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.props import on_canvas
from spielkiste.unicorn.screens.sprays import (
    CONFETTI,
    CRUMBS,
    DROPS,
    DUST,
    GLITTER,
    HOOF_DUST,
    LOCK,
    SPARKLE,
    SPLASH,
    SPLATTER,
    STARS,
    TRAIL,
    WAFER_BITS,
)
from spielkiste.unicorn.screens.toys import look_of

# A sound and sprays for each happening. A toy's are in its look.
_ANSWERS: dict[Happening, tuple[str, list[Spray]]] = {
    Happening.JUMPED: ("jump", [DUST]),
    Happening.LANDED: ("land", [DUST]),
    Happening.BOUNCED: ("pad", [SPARKLE]),
    Happening.CHARGING: ("charge", []),
    Happening.SPAT: ("spit", []),
    Happening.SPLAT: ("splat", [DROPS]),
    Happening.GLUED: ("glue", [DROPS, DROPS]),
    Happening.GUM_CLEARED: ("pop", [DROPS]),
    Happening.CHEWING: ("chew", []),
    Happening.LIFTED: ("inflate", [DUST]),
    Happening.POPPED: ("pop", []),
    Happening.DASHED: ("dash", [DUST]),
    Happening.SPEARED: ("splatter", [SPLATTER, DUST]),
    Happening.HURT: ("hurt", [STARS]),
    Happening.DIED: ("die", [STARS]),
    Happening.PLUNGED: ("plunge", [SPLASH]),
    Happening.RESPAWNED: ("ready", [GLITTER]),
    Happening.COIN: ("coin", [SPARKLE]),
    Happening.BONBON: ("bonbon", [GLITTER]),
    Happening.BLUE_GUM: ("gum", [GLITTER]),
    Happening.RAINBOW_GUM: ("rainbow", [SPLATTER]),
    Happening.LIFE: ("life", [GLITTER]),
    Happening.GIFT: ("life", [SPLATTER, GLITTER]),
    Happening.SECRET_EXIT: ("goal", [SPLATTER, GLITTER, STARS]),
    Happening.CHECKPOINT: ("checkpoint", [GLITTER]),
    Happening.GOAL: ("goal", [SPLATTER, SPLATTER, GLITTER]),
    Happening.SPOTTED: ("alert", []),
    Happening.FLASHED: ("flash", []),
    Happening.AIMING: ("aim", []),
    Happening.FIRED: ("shoot", [HOOF_DUST]),
    Happening.SHOT_BURST: ("", [HOOF_DUST]),
    Happening.JOINED: ("join", [GLITTER]),
    Happening.LEFT: ("pop", [GLITTER]),
    Happening.CARRIED: ("carry", [SPARKLE]),
    Happening.SET_DOWN: ("set-down", [SPARKLE]),
    Happening.LEAPFROG: ("pad", [SPARKLE]),
    Happening.WAFER_BROKE: ("wafer", [WAFER_BITS]),
    Happening.GATE_MOVED: ("gate", [GLITTER]),
    Happening.RAFT: ("raft", [DROPS]),
    Happening.CRUMBLED: ("crumble", [CRUMBS]),
    Happening.BLOCKED: ("shield", [STARS]),
    Happening.DRONE_DOWN: ("drone-down", [DUST]),
    Happening.BOSS_APPEARS: ("boss-entrance", [DUST, DUST, STARS]),
    Happening.BOSS_WARNS: ("boss-warning", []),
    Happening.BOSS_ATTACKS: ("boss-throw", []),
    Happening.HAZARD_BEGAN: ("", []),
    Happening.HAZARD_ENDED: ("", []),
    Happening.BOSS_UNLOCKED: ("boss-unlock", [LOCK, GLITTER]),
    Happening.BOSS_WEAK: ("boss-weak", [STARS]),
    Happening.BOSS_HIT: ("boss-hit", [SPLATTER, STARS]),
    Happening.BOSS_BEATEN: ("boss-end", [SPLATTER, SPLATTER, STARS]),
}
# These come first, by the event's name.
_NAMED_ANSWERS: dict[tuple[Happening, str], tuple[str, list[Spray]]] = {
    (Happening.BOSS_WARNS, "charge"): ("boss-honk", []),
    (Happening.BOSS_ATTACKS, "charge"): ("dash", [DUST]),
    (Happening.BOSS_WARNS, "chase"): ("boss-honk", []),
    (Happening.BOSS_ATTACKS, "chase"): ("dash", [DUST]),
    (Happening.BOSS_ATTACKS, "photos"): ("", []),
    (Happening.HAZARD_BEGAN, Stuff.SPLASH): ("splat", [DUST]),
    (Happening.HAZARD_BEGAN, Stuff.TYRE): ("land", [DUST]),
    (Happening.HAZARD_ENDED, Stuff.TYRE): ("pop", [DUST]),
    (Happening.HAZARD_BEGAN, Stuff.PHOTO): ("flash", [SPARKLE]),
    (Happening.HAZARD_ENDED, Stuff.BALL): ("pad", [DUST]),
    (Happening.HAZARD_BEGAN, Stuff.JAM): ("boss-jam", [DUST]),
    (Happening.HAZARD_ENDED, Stuff.BOMB): ("boss-bang", [DUST, STARS]),
    (Happening.HAZARD_BEGAN, Stuff.WALL): ("land", [DUST]),
    (Happening.HAZARD_ENDED, Stuff.WALL): ("wafer", [WAFER_BITS, WAFER_BITS]),
    (Happening.HAZARD_BEGAN, Stuff.MINES): ("boss-fan", [DUST]),
    (Happening.HAZARD_ENDED, Stuff.MINES): ("pop", [DUST, STARS]),
}
_FIREWORKS = (-3, 3), (4, 4), (0, 5), (-5, 4), (7, 3), (2, 4), (-2, 5), (8, 4)  # tiles across and up
FIREWORK_TICKS = 20  # from one to the next
_CAPTIONS = {Happening.BONBON: f"+{BONBON_WORTH}", Happening.LIFE: "+1"}
FLASH_ZOOMS = (0.75, 1.5, 2.25, 3)  # from far to near
FLASH_TICKS = 16
FREEZE_TICKS = 5


def _answer_to(event: Event) -> tuple[str, list[Spray]]:
    if event.toy:
        look = look_of(event.toy)
        return look.sound, list(look.sprays)
    return _NAMED_ANSWERS.get((event.what, event.name)) or _ANSWERS[event.what]


@dataclass
class _Flash:
    x: float
    y: float
    zoom: float
    age: int = 0


class Effects:
    def __init__(self, app: App) -> None:
        self._app = app
        self.particles = Particles(lambda: app.settings.calm)
        self.bounced: dict[Cell, float] = {}
        self.squashes = [0.0] * tuning.SEATS  # how flat each seat's unicorn is drawn; below 0 it is stretched
        self.shake = 0.0
        self.freeze = 0  # ticks for which the game stands still
        self._sounded: set[str] = set()  # in this tick; a wall of wafer cracks once
        self._flash: _Flash | None = None
        self._glare = 0.0  # the strength of the still haze that replaces flashes
        self._glare_wanted = 0.0

    @staticmethod
    def needs() -> list[Need]:
        return [Need("flash", zoom) for zoom in FLASH_ZOOMS]

    def answer(self, event: Event, game: Game) -> None:
        sound, sprays = _answer_to(event)
        x, y = event.x * TILE, event.y * TILE
        if sound and sound not in self._sounded:
            self._sounded.add(sound)
            self._app.audio.play(sound)
        for spray in sprays:
            self.particles.spray(spray, x, y)
        if event.what in _CAPTIONS:
            self.particles.caption(_CAPTIONS[event.what], x, y - 20, GOLD, HEADING)
        if event.seat is not None:
            self._answer_for_seat(event, event.seat, game)
        is_calm = self._app.settings.calm
        match event.what:
            case Happening.BOUNCED:
                self.bounced[int(event.x), int(event.y)] = game.tick
            case Happening.SPAT:
                self._app.audio.stop("charge")
            case Happening.SPEARED | Happening.HURT | Happening.BOSS_HIT | Happening.BOSS_BEATEN:
                self.freeze = FREEZE_TICKS
                self.shake = 0 if is_calm else 7
            case Happening.BOSS_APPEARS:
                self.shake = 0 if is_calm else 7
            case Happening.FLASHED if is_calm:
                self._glare_wanted = max(self._glare_wanted, 0.1 + 0.25 * event.amount)
            case Happening.FLASHED:
                size = min(len(FLASH_ZOOMS) - 1, int(event.amount * 4.5))
                self._flash = _Flash(event.x, event.y, FLASH_ZOOMS[size])

    def _answer_for_seat(self, event: Event, seat: int, game: Game) -> None:
        """What shows on the unicorn whose event it is."""
        match event.what:
            case Happening.JUMPED:
                self.squashes[seat] = -0.7
            case Happening.LANDED:
                self.squashes[seat] = min(1, event.amount / 16)
            case Happening.BOUNCED:
                self.squashes[seat] = -1
            case Happening.POPPED:  # where the bubble was
                facing = game.players[seat].unicorn.facing
                self.particles.spray(GLITTER, event.x * TILE + 30 * facing, event.y * TILE - 104)

    def accompany(self, game: Game) -> None:
        """What goes on for as long as the unicorn does something. Call once for each tick of the game."""
        for player in game.players:
            self._accompany(player.unicorn, game)
        for boss in game.world.bosses:
            if boss.act is Act.BEATEN and boss.yard.phase == LAST_PHASE:
                self._celebrate(boss, game.leader.unicorn)
        if game.world.clock - game.world.last_flash > paparazzo.FLASH_TICKS:
            self._glare_wanted = 0

    def _celebrate(self, boss: Boss, unicorn: Unicorn) -> None:
        number, since = divmod(boss.ticks, FIREWORK_TICKS)
        if since == 0 and number < len(_FIREWORKS):
            across, up = _FIREWORKS[number]
            self.particles.spray(CONFETTI, (unicorn.x + across) * TILE, (max(unicorn.y, boss.y) - up) * TILE)

    def _accompany(self, unicorn: Unicorn, game: Game) -> None:
        play = self._app.audio.play
        x, y = unicorn.x * TILE, unicorn.y * TILE
        if unicorn.mode is Mode.GROUND and unicorn.vx and game.tick % 12 == 0:
            play("step")
            self.particles.spray(HOOF_DUST, x - 24 * unicorn.facing, y - 4)
        trail_gap = 2 if unicorn.rainbow > 2 * tuning.SECOND else 10  # it thins out before the rainbow gum ends
        if unicorn.mode is Mode.DASHING or (unicorn.rainbow and game.tick % trail_gap == 0):
            self.particles.spray(TRAIL, x - 30 * unicorn.facing, y - 40)
        if unicorn.mode is Mode.CHEWING and unicorn.mode_ticks in (18, 36):
            play("chew")
        flight_left = tuning.FLIGHT_TICKS - unicorn.mode_ticks
        if unicorn.mode is Mode.FLYING and flight_left <= tuning.FLIGHT_WARNING and flight_left % 30 == 0:
            play("bubble-warn")
        if unicorn.horn_cooldown == 1:
            play("ready")
            self.particles.spray(SPARKLE, x + 30 * unicorn.facing, y - 88)

    def tick(self) -> None:
        self.particles.tick()
        self._sounded.clear()
        self.squashes = [0 if abs(squash) < 0.05 else squash * 0.8 for squash in self.squashes]
        self.shake = 0 if abs(self.shake) < 0.5 else self.shake * -0.78  # to and fro, and less each time
        self.freeze = max(0, self.freeze - 1)
        self._glare += max(-0.006, min(0.006, self._glare_wanted - self._glare))
        if self._flash:
            self._flash.age += 1
            if self._flash.age >= FLASH_TICKS:
                self._flash = None

    def draw(self, canvas: Canvas, origin: Point, between: float) -> None:
        self.particles.draw(canvas, between, origin)
        if flash := self._flash:
            alpha = min(1, 1.4 * (1 - flash.age / FLASH_TICKS))
            canvas.picture("flash", *on_canvas(origin, flash.x, flash.y), zoom=flash.zoom, alpha=alpha)
        if self._glare > 0.01:
            canvas.fill(canvas.bounds, WHITE, alpha=self._glare)
