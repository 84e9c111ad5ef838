"""One game of Girders: a level, the moves made, and the ticks that have run."""

from enum import Enum, auto

from spielkiste.girders.rules import bullets, crowd, tuning, walking
from spielkiste.girders.rules.bullets import Bullet
from spielkiste.girders.rules.events import Event
from spielkiste.girders.rules.girder import Girder, girder_between
from spielkiste.girders.rules.happenings import Happening
from spielkiste.girders.rules.level import Cell, Level, bottom_centre, tiles_between, top_centre
from spielkiste.girders.rules.moves import Build, Clear, IllegalMoveError, Move, Quit, Refusal, Wake
from spielkiste.girders.rules.plain_floor import stays_on_plain_floor
from spielkiste.girders.rules.terrain import Terrain
from spielkiste.girders.rules.tiles import DOORS, TILES, Gift, Tile
from spielkiste.girders.rules.tuning import HALF_WIDTH, THING_HEIGHT, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import Kind, State, Walker

# A thing's box is smaller than its tile. Shrinking the walker's box by as much lets whole tiles be tested.
_THING_REACH = 2 * HALF_WIDTH - TILE // 2
_THING_HEADROOM = TILE - THING_HEIGHT
_ASLEEP = State.ASLEEP  # Python 3.11 is slow to look a member up in its enum, and this one is needed for every step


class Outcome(Enum):
    NO_MINIS_LEFT = auto()
    QUIT = auto()


class Game:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.terrain = Terrain.of(level)
        self.walkers = [Walker.starting_at(cell, level.tiles[cell]) for cell in level.cells(Tile.MINI, Tile.FIRE)]
        self.bullets: list[Bullet] = []
        # Pickups, doors, spikes and trampolines. It is replaced and never edited, so copies of a game can share it.
        self.things = level.things
        self.built: frozenset[Girder] = frozenset()  # every girder that has ever stood, cleared ones too
        self.tick = 0
        self.score = tuning.START_SCORE
        self.resources = tuning.START_RESOURCES
        self.total = len(level.cells(Tile.MINI))
        self._has_fires = len(self.walkers) > self.total
        self.saved = 0
        self.lost = 0
        self.coins = 0
        self.outcome: Outcome | None = None
        self._events: list[Event] = []

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def all_saved(self) -> bool:
        return self.total > 0 and self.saved == self.total

    def copy(self) -> "Game":
        """A game that goes on by itself. The two share all that is never edited in place."""
        # Spelled out, because the solver makes millions of copies, and those of `copy.copy` also run more slowly.
        twin = Game.__new__(Game)
        twin.level = self.level
        twin.terrain = self.terrain
        twin.walkers = [walker.copy() if walker.in_play else walker for walker in self.walkers]
        twin.bullets = self.bullets
        twin.things = self.things
        twin.built = self.built
        twin.tick = self.tick
        twin.score = self.score
        twin.resources = self.resources
        twin.total = self.total
        twin._has_fires = self._has_fires
        twin.saved = self.saved
        twin.lost = self.lost
        twin.coins = self.coins
        twin.outcome = self.outcome
        twin._events = self._events
        return twin

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move is not allowed now, if it is not."""
        if self.over:
            return Refusal.GAME_OVER
        match move:
            case Build(one, other):
                return self._refusal_to_build(one, other)
            case Clear(socket) if socket not in self.level.sockets:
                return Refusal.NO_SOCKET
            case Clear(socket) if not self.girders_at(socket):
                return Refusal.NOTHING_TO_CLEAR
            case Wake(home) if not self._has_sleeper(home):
                return Refusal.NO_SLEEPER
        return None

    def girders_at(self, socket: Cell) -> list[Girder]:
        return [girder for girder in self.terrain.girders if socket in girder.ends]

    def play(self, move: Move) -> list[Event]:
        """Makes a move. Raises IllegalMoveError, and changes nothing, if it is refused."""
        if refusal := self.refusal(move):
            raise IllegalMoveError(refusal)
        self._events = []
        match move:
            case Build(one, other):
                self._build(girder_between(one, other))
            case Clear(socket):
                self._clear(self.girders_at(socket))
            case Wake(home):
                mini = next(walker for walker in self.walkers if walker.home == home)
                mini.state = State.WALKING
                self._tell(Happening.WOKE, mini.x, mini.y)
            case Quit():
                self.outcome = Outcome.QUIT
        return self._events

    def step(self) -> list[Event]:
        """Runs one tick: walking and falling, pickups, doors, damage, clock."""
        self._events = []
        if self.outcome is not None:
            return self._events
        walkers = [walker for walker in self.walkers if walker.in_play]
        near_fires = crowd.minis_near_fires(walkers) if self._has_fires else []
        from_y = self._walk(walkers)
        for walker, y in from_y.items():
            row = y // TILE
            if walker.y // TILE != row or (walker.x // TILE, row) in self.level.near_things:
                self._touch_things(walker, y)
        for mini, fire in near_fires:
            self._burn(mini, fire, from_y)
        if self.bullets:
            self._fly_bullets(walkers, from_y)
        self._run_clock()
        return self._events

    def _has_sleeper(self, home: Cell) -> bool:
        return any(walker.home == home and walker.state is State.ASLEEP for walker in self.walkers)

    def _refusal_to_build(self, one: Cell, other: Cell) -> Refusal | None:
        if one not in self.level.sockets or other not in self.level.sockets:
            return Refusal.NO_SOCKET
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) <= 1:
            return Refusal.TOO_CLOSE
        girder = girder_between(one, other)
        if girder in self.terrain.girders:
            return Refusal.ALREADY_BUILT
        return Refusal.TOO_DEAR if girder.cost > self.resources else None

    def _build(self, girder: Girder) -> None:
        self.terrain = self.terrain.with_girders([*self.terrain.girders, girder])
        self.built |= {girder}
        self.resources -= girder.cost
        self._tell_of_girder(Happening.BUILT, girder, tuning.GIRDER_POINTS)

    def _clear(self, girders: list[Girder]) -> None:
        self.terrain = self.terrain.with_girders(other for other in self.terrain.girders if other not in girders)
        for girder in girders:
            self.resources += girder.cost
            self._tell_of_girder(Happening.CLEARED, girder)
        for walker in self.walkers:
            if walker.in_play and walker.ramp in girders:
                walking.lose_ramp(walker, self.terrain)

    def _walk(self, walkers: list[Walker]) -> dict[Walker, int]:
        """Moves them all. Returns those who were not on plain floor, each with the height at which it began."""
        steps = {}
        from_y = {}
        for walker in walkers:
            step = 0 if walker.state is _ASLEEP else walker.facing * walker.speed
            if not stays_on_plain_floor(walker, self.terrain, step):
                step = self._next_step(walker)
                if step or not stays_on_plain_floor(walker, self.terrain, 0):  # it may only have turned at a wall
                    from_y[walker] = walker.y
            steps[walker] = step
        if len(walkers) > 1:
            for walker in crowd.stop_bumping(walkers, steps):
                self._turn(walker)
        for walker, step in steps.items():
            if walker in from_y:
                self._move(walker, step)
            else:
                walker.x += step
        return from_y

    def _move(self, walker: Walker, step: int) -> None:
        from_y = walker.y
        was_airborne = walker.airborne
        walking.move(walker, self.terrain, step)
        if self.level.trampolines and (trampoline := walking.bounce(walker, self.terrain, from_y)):
            self._tell(Happening.BOUNCED, *top_centre(trampoline))
        elif was_airborne and not walker.airborne:
            self._tell(Happening.LANDED, walker.x, walker.y)

    def _next_step(self, walker: Walker) -> int:
        """How far it moves across in this tick. One that is blocked turns round, or unlocks the door in its way."""
        if walker.state is _ASLEEP and not walker.sliding:
            return 0
        way = walking.look_ahead(walker, self.terrain)
        if way is walking.Way.FREE:
            return walker.facing * walker.speed
        if walker.has_key and isinstance(way, tuple) and way in self.terrain.locked:
            self.terrain = self.terrain.unlocking(way)
            self._tell(Happening.UNLOCKED, *bottom_centre(way))
            self._save(walker, way)
        else:
            self._turn(walker)
        return 0

    def _turn(self, walker: Walker) -> None:
        walking.turn(walker)
        if not walker.sliding:
            self._tell(Happening.TURNED, walker.x, walker.y)

    def _touch_things(self, walker: Walker, from_y: int) -> None:
        """The box is swept from where the walker was, so that no fall is fast enough to skip a trap."""
        top, bottom = _swept(walker, from_y)
        touched = [
            (column, row)
            for column in tiles_between(walker.x - _THING_REACH, walker.x + _THING_REACH)
            for row in tiles_between(top, bottom - _THING_HEADROOM)
            if (column, row) in self.things
        ]
        if not touched:
            return
        if walker.kind is Kind.MINI:
            for cell in touched:
                if gift := TILES[self.things[cell]].gift:
                    self._collect(walker, cell, gift)
            for cell in touched:
                if walker.in_play and self.things.get(cell) in DOORS and cell not in self.terrain.locked:
                    self._save(walker, cell)
        if walker.in_play and any(TILES[self.level.tiles[cell]].deadly for cell in touched):
            self._destroy(walker)

    def _collect(self, mini: Walker, cell: Cell, gift: Gift) -> None:
        self.things = {other: thing for other, thing in self.things.items() if other != cell}
        self.coins += gift.coins
        self.resources += gift.resources
        mini.has_star = mini.has_star or gift.star
        mini.has_key = mini.has_key or gift.key
        self._tell(gift.happening, *bottom_centre(cell), gift.points)

    def _burn(self, mini: Walker, fire: Walker, from_y: dict[Walker, int]) -> None:
        top, bottom = _swept(mini, from_y.get(mini, mini.y))
        fire_top, fire_bottom = _swept(fire, from_y.get(fire, fire.y))
        touching = abs(mini.x - fire.x) < 2 * HALF_WIDTH and top < fire_bottom and fire_top < bottom
        if touching and mini.in_play and fire.in_play:
            self._destroy(fire if mini.has_star else mini)

    def _fly_bullets(self, walkers: list[Walker], from_y: dict[Walker, int]) -> None:
        flown = [bullet.flown() for bullet in self.bullets]
        burst = bullets.colliding(flown) if len(flown) > 1 else set()
        by_row: dict[int, list[Bullet]] = {}
        columns_in_danger: set[int] = set()
        for bullet in flown:
            by_row.setdefault(bullet.row, []).append(bullet)
            column = bullet.x // TILE
            columns_in_danger.update((column - 1, column, column + 1))
        for walker in walkers:
            if walker.x // TILE in columns_in_danger:
                burst.update(self._shoot(walker, from_y.get(walker, walker.y), by_row))
        self.bullets = [bullet for bullet in flown if self._survives(bullet, bullet in burst)]

    def _shoot(self, walker: Walker, from_y: int, by_row: dict[int, list[Bullet]]) -> list[Bullet]:
        """Returns the bullets that strike the walker. Without a star, it is lost to the first."""
        struck = []
        top, bottom = _swept(walker, from_y)
        for row in tiles_between(top, bottom):
            for bullet in by_row.get(row, ()):
                near = abs(bullet.x - walker.x) < 2 * HALF_WIDTH and top < bullet.bottom and bullet.top < bottom
                if near and walker.in_play:
                    struck.append(bullet)
                    if not walker.has_star:
                        self._destroy(walker)
        return struck

    def _survives(self, bullet: Bullet, struck: bool = False) -> bool:
        """False for a bullet that has struck somebody or hits the scenery, which is then told as an event."""
        if struck or bullets.hits_scenery(bullet, self.terrain, self.things):
            self._tell(Happening.BULLET_BURST, bullet.x, bullet.y)
            return False
        return True

    def _run_clock(self) -> None:
        self.tick += 1
        if self.tick % tuning.SECOND == 0:
            self.score += tuning.SECOND_POINTS
        if self.tick % tuning.CANNON_PERIOD == 0:
            self._fire_cannons()
        if self.saved + self.lost == self.total:
            self.outcome = Outcome.NO_MINIS_LEFT

    def _fire_cannons(self) -> None:
        facing = bullets.next_shot_facing(self.tick - 1)
        shots = [bullets.shot_from(cannon, facing) for cannon in self.level.cannons]
        for shot in shots:
            self._tell(Happening.FIRED, shot.x, shot.y)
        self.bullets = self.bullets + [shot for shot in shots if self._survives(shot)]

    def _save(self, mini: Walker, door: Cell) -> None:
        mini.leave(State.SAVED)
        self.saved += 1
        self._tell(Happening.SAVED, *bottom_centre(door), tuning.MINI_SAVED_POINTS)

    def _destroy(self, walker: Walker) -> None:
        walker.leave(State.LOST)
        if walker.kind is Kind.FIRE:
            self._tell(Happening.FIRE_LOST, walker.x, walker.y, tuning.FIRE_POINTS)
        else:
            self.lost += 1
            self._tell(Happening.MINI_LOST, walker.x, walker.y, tuning.MINI_LOST_POINTS)

    def _tell(self, what: Happening, x: int, y: int, points: int = 0, girder: Girder | None = None) -> None:
        """Notes an event, and adds its points to the score."""
        self.score += points
        self._events.append(Event(what, x, y, points, girder))

    def _tell_of_girder(self, what: Happening, girder: Girder, points: int = 0) -> None:
        middle_x = (girder.left + girder.right) // 2
        middle_y = (girder.left_y + girder.right_y) // 2
        self._tell(what, middle_x, middle_y, points, girder)


def _swept(walker: Walker, from_y: int) -> tuple[int, int]:
    """Top and bottom of all that the walker's box covered in this tick."""
    if from_y < walker.y:
        return from_y - WALKER_HEIGHT, walker.y
    return walker.y - WALKER_HEIGHT, from_y
