"""A camera that looks ahead, stays calm through a jump, and shows the landing."""

from math import sqrt

from spielkiste.geometry import Point, Rect, Vector, clamp
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules import space
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.screens.look import TILE

LOOK_AHEAD, LOOK_BACK = 3.2, 1.0
FOOT_BELOW_CENTRE = 3.3
DEEPEST_LOOK = 3  # how much further down the camera goes to show a lower floor
JUMP_ROOM = 3.6  # the unicorn may rise this far before the camera follows
LOOK_DOWN = 0.3  # seconds of falling
MOST_ACCELERATION = 0.04  # with two; tiles a tick, each tick
# How much is kept in view around each of two unicorns.
MARGIN_ACROSS, MARGIN_ABOVE, MARGIN_BELOW = 3, 3.4, 1.4


class Camera:
    """Positions are in tiles."""

    def __init__(self, game: Game, bounds: Rect) -> None:
        self._level, self.bounds = game.level, bounds
        self.jump_to(game)

    def jump_to(self, game: Game) -> None:
        unicorn = game.leader.unicorn
        self._lead, self._floor, self._dip = unicorn.facing * LOOK_AHEAD, unicorn.y, self._dip_wanted(unicorn)
        self.centre = self._before = self._aim = self._inside_level(self._wanted(unicorn))

    def follow(self, game: Game) -> None:
        unicorn, speed = game.leader.unicorn, self.centre - self._before
        if unicorn.mode is not Mode.DYING:
            self._look_ahead(unicorn, game.boss)
            self._aim = self._inside_level(self._framing_all(game, self._wanted(unicorn)))
        gap = self._aim - self.centre
        step = Vector(gap.x * 0.16, gap.y * (0.14 if gap.y > 0 else 0.08))
        if not game.is_solo:
            # The aim leaps when one falls or the other takes the lead, so speed is gathered, and lost in time.
            step = step.no_longer_than(sqrt(MOST_ACCELERATION * gap.length))
            step = speed + (step - speed).no_longer_than(MOST_ACCELERATION)
        elif unicorn.mode is Mode.DYING:
            step = Vector()
        self._before, self.centre = self.centre, self.centre + step

    def _look_ahead(self, unicorn: Unicorn, boss: Boss | None) -> None:
        """In a fight it looks toward the boss instead."""
        if boss:
            self._lead += (clamp((boss.x - unicorn.x) / 2, -LOOK_BACK, LOOK_AHEAD) - self._lead) * 0.03
            self._dip += (clamp(boss.y - unicorn.y, 0, DEEPEST_LOOK) - self._dip) * 0.035
        else:
            self._lead += (unicorn.facing * LOOK_AHEAD - self._lead) * (0.03 if unicorn.vx else 0.012)
            if unicorn.mode is not Mode.AIR:
                self._dip += (self._dip_wanted(unicorn) - self._dip) * 0.035
        self._floor = max(unicorn.y, min(self._floor, unicorn.y + JUMP_ROOM)) if unicorn.mode is Mode.AIR else unicorn.y

    def _framing_all(self, game: Game, wanted: Vector) -> Vector:
        """Moves the aim until every unicorn is in view. If they do not all fit, the leader is."""
        if len(game.players) == 1:
            return wanted
        half_width, half_height = self.bounds.width / TILE / 2, self.bounds.height / TILE / 2
        leader = game.leader
        followers = [player for player in game.players if player is not leader]
        for player in [*followers, leader]:
            x, y = player.unicorn.foot
            if player.unicorn.mode is not Mode.DYING:
                wanted = Vector(
                    clamp(wanted.x, x + MARGIN_ACROSS - half_width, x - MARGIN_ACROSS + half_width),
                    clamp(wanted.y, y + MARGIN_BELOW - half_height, y - MARGIN_ABOVE + half_height),
                )
        return wanted

    def _dip_wanted(self, unicorn: Unicorn) -> float:
        """Mostly the view is of the sky, but where the way ahead leads down, it shows the landing."""
        if unicorn.mode is Mode.FLYING or unicorn.riding:
            return DEEPEST_LOOK
        ahead = (unicorn.x + unicorn.facing * step for step in range(0, 10, 2))
        floors = (space.floor_between(self._level.terrain, x, 0.4, unicorn.y, unicorn.y + 9) for x in ahead)
        return max(
            (min(DEEPEST_LOOK, floor - unicorn.y - 1) for floor in floors if floor and floor > unicorn.y + 1), default=0
        )

    def _wanted(self, unicorn: Unicorn) -> Vector:
        below_floor = unicorn.mode is Mode.AIR and unicorn.y >= self._floor
        y = self._floor - FOOT_BELOW_CENTRE + self._dip + (max(0, unicorn.vy) * LOOK_DOWN if below_floor else 0)
        return Vector(unicorn.x + self._lead, y)

    def _inside_level(self, centre: Vector) -> Vector:
        half_width, half_height = self.bounds.width / TILE / 2, self.bounds.height / TILE / 2
        x = max(half_width, min(self._level.width - half_width, centre.x))
        # A level smaller than the window is centred, and stands on the window's bottom edge.
        return Vector(
            x if self._level.width > 2 * half_width else self._level.width / 2,
            min(self._level.height - half_height, max(half_height - 2, centre.y)),
        )

    def origin(self, canvas: Canvas, behind: float) -> Point:
        """Where the level's top left corner lies, on a whole pixel so that tiles and sprites move as one."""
        centre = self.centre.lerp(self._before, behind) * TILE
        x, y = canvas.bounds.centre_x - centre.x, canvas.bounds.centre_y - centre.y
        return round(x * canvas.scale) / canvas.scale, round(y * canvas.scale) / canvas.scale
