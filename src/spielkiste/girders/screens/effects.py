"""Answers what happens in a game with motion and sound."""

from typing import TypeVar

from spielkiste.geometry import BOTTOM
from spielkiste.girders.rules.events import Event
from spielkiste.girders.rules.girder import Girder
from spielkiste.girders.rules.happenings import Happening
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.tuning import PICKUP_RESOURCES, TILE
from spielkiste.girders.rules.walker import Walker
from spielkiste.girders.screens.board import Board, to_level_pixels
from spielkiste.girders.screens.look import AMBER, GREEN, RED
from spielkiste.girders.screens.walker_motion import HOP_TICKS, Hop, Placed
from spielkiste.locale import format_number
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.particles import Particles, Spray

K = TypeVar("K")

SPARKS = Spray(["spark"], 10, 4, 24, gravity=0.15, lift=1)
GLITTER = Spray(["spark"], 14, 3, 34, drag=0.94)
SMOKE = Spray(["puff"], 5, 1.3, 28, gravity=-0.03, drag=0.95)
DUST = Spray(["puff"], 2, 1.2, 12, drag=0.9)
POP = Spray(["puff"], 5, 2.2, 16, drag=0.88)
SCRAP = Spray(["gear", "spring", "bolt"], 9, 4, 55, gravity=0.25, lift=3.5, spin=14)

_ANSWERS: dict[Happening, tuple[str, list[Spray]]] = {
    Happening.WOKE: ("wake", [SPARKS]),
    Happening.BUILT: ("build", []),
    Happening.CLEARED: ("clear", [SMOKE]),
    Happening.TURNED: ("turn", []),
    Happening.LANDED: ("land", []),
    Happening.BOUNCED: ("bounce", []),
    Happening.COIN: ("coin", [GLITTER]),
    Happening.RESOURCE: ("resource", [GLITTER]),
    Happening.STAR: ("star", [GLITTER, SPARKS]),
    Happening.KEY: ("key", [GLITTER]),
    Happening.UNLOCKED: ("unlock", [SPARKS]),
    Happening.SAVED: ("saved", [GLITTER]),
    Happening.MINI_LOST: ("lost", [SCRAP, SMOKE]),
    Happening.FIRE_LOST: ("fire-out", [SMOKE, SPARKS]),
    Happening.FIRED: ("cannon", [DUST]),
    Happening.BULLET_BURST: ("bullet-pop", [SPARKS]),
}
GROW_TICKS = 8  # a girder that is built grows for so long
FADE_TICKS = 18  # and one that is cleared fades
BOUNCE_TICKS = 12
SQUASH_TICKS = 8  # after a walker has landed
CHEER_TICKS = 45


class Effects:
    """Each dictionary holds the ticks since something happened."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._shows_points = not app.is_for_a_small_child
        self.particles = Particles(lambda: app.settings.calm)
        self.built: dict[Girder, int] = {}
        self.cleared: dict[Girder, int] = {}
        self.bounced: dict[Cell, int] = {}
        self._landings: dict[tuple[int, int], int] = {}
        self._cheering: dict[tuple[int, int], int] = {}
        self.hops: dict[Cell, Hop] = {}  # by the walker's home

    @property
    def are_showing(self) -> bool:
        running = self.built, self.cleared, self.bounced, self._landings, self._cheering, self.hops
        return bool(self.particles) or any(running)

    def answer(self, event: Event) -> None:
        sound, sprays = _ANSWERS[event.what]
        self._app.audio.play(sound)
        x, y = to_level_pixels(event.x, event.y)
        for spray in sprays:
            self.particles.spray(spray, x, y - 14)
        if event.points and self._shows_points:
            colour = GREEN if event.points > 0 else RED
            self.particles.caption(format_number(event.points, 0, signed=True), x, y - 50, colour)
        match event.what:
            case Happening.BUILT if girder := event.girder:
                self.built[girder] = 0
                self.particles.spray(SPARKS, *to_level_pixels(girder.left, girder.left_y))
                self.particles.spray(SPARKS, *to_level_pixels(girder.right, girder.right_y))
            case Happening.CLEARED if girder := event.girder:
                self.cleared[girder] = 0
            case Happening.BOUNCED:
                self.bounced[event.x // TILE, event.y // TILE] = 0
            case Happening.LANDED:
                self._landings[event.x, event.y] = 0
                self.particles.spray(DUST, x, y)
            case Happening.RESOURCE if self._shows_points:
                self.particles.caption(f"+{PICKUP_RESOURCES}", x, y - 50, AMBER)
            case Happening.SAVED:
                self._cheering[event.x, event.y] = 0

    def pop_up(self, walker: Walker, depth: int) -> None:
        """The walker has been put on top of a socket, from so deep inside it."""
        self._app.audio.play("bounce")
        self.particles.spray(POP, *to_level_pixels(walker.x, walker.y + depth))
        self.hops[walker.home] = Hop(depth)

    def tick(self) -> None:
        self.particles.tick()
        self.built = _aged(self.built, GROW_TICKS)
        self.cleared = _aged(self.cleared, FADE_TICKS)
        self.bounced = _aged(self.bounced, BOUNCE_TICKS)
        self._landings = _aged(self._landings, SQUASH_TICKS)
        self._cheering = _aged(self._cheering, CHEER_TICKS)
        self.hops = {home: Hop(depth, age + 1) for home, (depth, age) in self.hops.items() if age + 1 < HOP_TICKS}

    def place(self, walker: Walker, x: float, y: float, between: float) -> Placed:
        """The walker with its foot at x, y, as a hop or a landing changes it."""
        hop = self.hops.get(walker.home)
        if hop is None:
            return Placed(walker, x, y, self._squash_at(walker.x, walker.y))
        is_calm = self._app.settings.calm
        squash = 0 if is_calm else hop.squash(between)
        return Placed(walker, x, y + hop.drop(between, is_calm), squash)

    def _squash_at(self, x: int, y: int) -> float:
        """How much a walker at that place is squashed by a landing, from 0 to 1."""
        ages = (age for (at_x, at_y), age in self._landings.items() if abs(at_x - x) + abs(at_y - y) < TILE)
        return 1 - min(ages, default=SQUASH_TICKS) / SQUASH_TICKS

    def draw(self, canvas: Canvas, board: Board, between: float) -> None:
        view = board.view
        for girder, age in self.cleared.items():
            remaining = 1 - age / FADE_TICKS
            board.draw_girder(canvas, girder, alpha=0.7 * remaining, grown=remaining)
        for door, age in self._cheering.items():
            alpha = min(1, 3 * (1 - age / CHEER_TICKS))  # it fades and shrinks in the last third
            size = 0.5 + alpha / 2
            picture = canvas.art.frame("mini-cheer", age / 4)
            canvas.picture(picture, *view.point(*door), BOTTOM, zoom=view.zoom, alpha=alpha, stretch=(size, size))
        self.particles.draw(canvas, between, view.origin, view.zoom)


def _aged(ages: dict[K, int], limit: int) -> dict[K, int]:
    """Each one tick older, without those that have reached the limit."""
    return {key: age + 1 for key, age in ages.items() if age + 1 < limit}
