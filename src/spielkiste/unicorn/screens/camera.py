"""A camera that looks ahead, stays calm through a jump, and shows the landing."""

from math import sqrt

from spielkiste.geometry import Point, Rect, Vector, clamp
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.boss import YARD_MARGIN, Act, Boss
from spielkiste.unicorn.rules.bosses.kinds import body_of
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.screens.bosses import LOOKS
from spielkiste.unicorn.screens.look import TILE

LOOK_AHEAD = 3.2
LOOK_BACK = 1.0  # at most, toward a boss who is behind
FOOT_BELOW_CENTRE = 3.3
DEEPEST_LOOK = 3  # how much further down the camera goes to show a lower floor
JUMP_ROOM = 3.6  # the unicorn may rise this far before the camera follows
SOARING = 8.5  # a rise that is more than one jump pad gives
SOARING_ROOM = 2.0  # what is left of JUMP_ROOM then
HEADROOM = 4.4  # from the top of the view to the hooves, at the summit of a flight
LOOK_DOWN = 0.3  # seconds of falling
MOST_ACCELERATION = 0.04  # with two; tiles a tick, each tick
# How much is kept in view around each of two unicorns.
MARGIN_ACROSS = 3
MARGIN_ABOVE = 3.4
MARGIN_BELOW = 1.4
# In a fight.
BOSS_MARGIN = 5  # from its middle to the edge of the view
UNICORN_MARGIN = 6  # which comes first
LINGERING_TICKS = 100  # on a boss that has been beaten
HUD_ROWS = 1.5
PAD_ROWS = 4  # at the bottom, where the thumbs are


class Camera:
    """Positions are in tiles."""

    def __init__(self, game: Game, bounds: Rect) -> None:
        self._level = game.level
        self.bounds = bounds
        self.jump_to(game)

    def jump_to(self, game: Game) -> None:
        unicorn = game.leader.unicorn
        self._lead = unicorn.facing * LOOK_AHEAD  # how far it looks to the right of the unicorn
        self._floor = unicorn.y  # the height that it keeps to during a jump
        self._take_offs = unicorn.y, unicorn.y  # the heights of the last two since it stood
        self._was_rising = False
        self._dip = self._dip_wanted(unicorn)  # how much further down it looks
        self._aim = self._inside_level(self._wanted(unicorn))
        self.centre = self._aim
        self._before = self._aim  # the centre a tick ago

    def follow(self, game: Game) -> None:
        """In each tick it goes a share of the way to its aim."""
        unicorn = game.leader.unicorn
        speed = self.centre - self._before
        if unicorn.mode is not Mode.DYING:
            self._look_ahead(unicorn, game)
            self._aim = self._inside_level(self._framing_all(game, self._wanted(unicorn)))
        gap = self._aim - self.centre
        step = Vector(gap.x * 0.16, gap.y * (0.14 if gap.y > 0 else 0.08))
        if not game.is_solo:
            # The aim leaps when one falls or the other takes the lead, so it speeds up and brakes gently.
            step = step.no_longer_than(sqrt(MOST_ACCELERATION * gap.length))
            step = speed + (step - speed).no_longer_than(MOST_ACCELERATION)
        elif unicorn.mode is Mode.DYING:
            step = Vector()
        self._before = self.centre
        self.centre = self.centre + step

    def _look_ahead(self, unicorn: Unicorn, game: Game) -> None:
        """In a fight it frames the boss and the ground instead."""
        self._note_take_off(unicorn)
        if boss := game.boss or _just_beaten(game):
            self._lead = _nearer(self._lead, self._lead_in_a_fight(unicorn, boss), 0.14)
            self._floor = self._height_in_a_fight(unicorn, boss, game) + FOOT_BELOW_CENTRE
            self._dip = 0
            return
        self._lead = _nearer(self._lead, unicorn.facing * LOOK_AHEAD, 0.03 if unicorn.vx else 0.012)
        if unicorn.mode is Mode.AIR:
            self._floor = self._floor_in_the_air(unicorn)
            if self._is_soaring(unicorn):
                self._dip = _nearer(self._dip, 0, 0.15)
        else:
            self._dip = _nearer(self._dip, self._dip_wanted(unicorn), 0.035)
            self._floor = unicorn.y

    def _note_take_off(self, unicorn: Unicorn) -> None:
        is_rising = unicorn.vy < 0
        if unicorn.mode is not Mode.AIR:
            self._take_offs = unicorn.y, unicorn.y
        elif is_rising and not self._was_rising:
            self._take_offs = self._take_offs[-1], unicorn.y
        self._was_rising = is_rising

    def _floor_in_the_air(self, unicorn: Unicorn) -> float:
        """On a geyser, or from one jump pad to a higher one, it goes ahead to where the flight will turn."""
        if self._is_soaring(unicorn):
            return min(self._floor, _nearer(self._floor, _summit_of(unicorn) + SOARING_ROOM, 0.25))
        return clamp(self._floor, unicorn.y, unicorn.y + JUMP_ROOM)

    def _is_soaring(self, unicorn: Unicorn) -> bool:
        return unicorn.vy < 0 and max(self._take_offs) - _summit_of(unicorn) > SOARING

    def _lead_in_a_fight(self, unicorn: Unicorn, boss: Boss) -> float:
        half_width = self.bounds.width / TILE / 2
        to_the_boss = boss.x - unicorn.x
        lead = clamp(to_the_boss / 2, -LOOK_BACK, LOOK_AHEAD)
        lead = clamp(lead, to_the_boss + BOSS_MARGIN - half_width, to_the_boss - BOSS_MARGIN + half_width)
        return clamp(lead, UNICORN_MARGIN - half_width, half_width - UNICORN_MARGIN)

    def _height_in_a_fight(self, unicorn: Unicorn, boss: Boss, game: Game) -> float:
        """The ground lies above the pad and the boss below the HUD. If not all fits, the unicorn does."""
        half_height = self.bounds.height / TILE / 2
        ground = space.floor_between(self._level.terrain, boss.x, 1, boss.y, boss.y + 9, ledges=False) or boss.y
        y = max(ground - FOOT_BELOW_CENTRE, ground + PAD_ROWS - half_height)
        top = body_of(boss, game.world).top - LOOKS[boss.yard.kind].headroom
        y = min(y, top - HUD_ROWS + half_height)
        return clamp(y, unicorn.y + MARGIN_BELOW - half_height, unicorn.y - MARGIN_ABOVE - HUD_ROWS + half_height)

    def _framing_all(self, game: Game, wanted: Vector) -> Vector:
        """Moves the aim until every unicorn is in view. If they do not all fit, the leader is."""
        if len(game.players) == 1:
            return wanted
        half_width, half_height = self.bounds.width / TILE / 2, self.bounds.height / TILE / 2
        leader = game.leader
        followers = [player for player in game.players if player is not leader]
        if game.boss is None:  # it aims between the two, and so stays calm when the lead changes
            for follower in followers:
                if follower.unicorn.is_in_play:
                    wanted += Vector((follower.unicorn.x - leader.unicorn.x) / 2, 0)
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
        dip = 0.0
        for ahead in range(0, 10, 2):
            x = unicorn.x + unicorn.facing * ahead
            floor = space.floor_between(self._level.terrain, x, 0.4, unicorn.y, unicorn.y + 9)
            if floor is not None:
                dip = max(dip, floor - unicorn.y - 1)
        return min(DEEPEST_LOOK, dip)

    def _wanted(self, unicorn: Unicorn) -> Vector:
        y = self._floor - FOOT_BELOW_CENTRE + self._dip
        is_falling_further = unicorn.mode is Mode.AIR and unicorn.y >= self._floor and unicorn.vy > 0
        if is_falling_further:
            y += unicorn.vy * LOOK_DOWN
        elif unicorn.mode is Mode.AIR and unicorn.vy < 0:
            y = min(y, _summit_of(unicorn) - HEADROOM + self.bounds.height / TILE / 2)
        return Vector(unicorn.x + self._lead, y)

    def _inside_level(self, centre: Vector) -> Vector:
        """A level smaller than the window is centred, and stands on the window's bottom edge."""
        half_width, half_height = self.bounds.width / TILE / 2, self.bounds.height / TILE / 2
        if self._level.width > 2 * half_width:
            x = clamp(centre.x, half_width, self._level.width - half_width)
        else:
            x = self._level.width / 2
        highest = half_height - 2  # which shows two rows of sky above the level
        lowest = self._level.height - half_height
        return Vector(x, min(lowest, max(highest, centre.y)))

    def origin(self, canvas: Canvas, behind: float) -> Point:
        """Where the level's top left corner lies, on a whole pixel so that tiles and sprites move as one."""
        centre = self.centre.lerp(self._before, behind) * TILE
        x, y = canvas.bounds.centre_x - centre.x, canvas.bounds.centre_y - centre.y
        return round(x * canvas.scale) / canvas.scale, round(y * canvas.scale) / canvas.scale


def _just_beaten(game: Game) -> Boss | None:
    for boss in game.world.bosses:
        is_near = abs(boss.x - game.leader.unicorn.x) < YARD_MARGIN
        if boss.act is Act.BEATEN and boss.ticks < LINGERING_TICKS and is_near:
            return boss
    return None


def _summit_of(unicorn: Unicorn) -> float:
    """Where a rising unicorn will turn, if nothing lifts it further."""
    return unicorn.y - unicorn.vy**2 / (2 * tuning.GRAVITY)


def _nearer(value: float, wanted: float, share: float) -> float:
    return value + (wanted - value) * share
