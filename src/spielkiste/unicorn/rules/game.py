"""One run through a level."""

from enum import StrEnum
from typing import NamedTuple

from spielkiste.unicorn.rules import behaviour, gum, horn, space, tuning
from spielkiste.unicorn.rules.buttons import ASSISTS, NONE, Button, Buttons
from spielkiste.unicorn.rules.events import Event, Happening
from spielkiste.unicorn.rules.level import GUMS, Cell, Level, Placed, Thing
from spielkiste.unicorn.rules.steering import Steering
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import Missile, World, copy

GRAZE = 0.15  # so much of the unicorn's edge may brush a danger unharmed


class Outcome(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    OUT_OF_LIVES = "out-of-lives"


class ScoreTerms(NamedTuple):
    base: int
    time: float
    deaths: int
    sweets: int

    @property
    def total(self) -> int:
        return round(self.base + self.time + self.deaths + self.sweets)


class Game:
    def __init__(self, level: Level, checkpoint: Cell | None = None) -> None:
        self.level = level
        self.tick = 0
        self.outcome = Outcome.PLAYING
        self.lives, self.deaths = tuning.LIVES, 0
        self.coins = self.bonbons = 0
        self.assisted = False
        self.checkpoint = checkpoint or level.cells(Thing.START)[0]
        self.taken: frozenset[Placed] = frozenset()
        self.held = NONE
        self._blue_gum_at_checkpoint = 0
        self._appear()

    @property
    def sweets(self) -> int:
        return self.coins + tuning.BONBON_POINTS * self.bonbons

    @property
    def score(self) -> ScoreTerms:
        return ScoreTerms(1000, -100 * self.tick / (60 * tuning.SECOND), -50 * self.deaths, 3 * self.sweets)

    def copy(self) -> "Game":
        twin = copy(self)
        twin.unicorn, twin.world = copy(self.unicorn), self.world.copy()
        return twin

    def step(self, held: Buttons) -> list[Event]:
        if self.outcome is not Outcome.PLAYING:
            return []
        pressed, self.held = held - self.held, held
        self.assisted = self.assisted or not held.isdisjoint(ASSISTS)
        self.tick += 1
        world, unicorn = self.world, self.unicorn
        world.events = []
        world.advance(unicorn.x)
        unicorn.count_down()
        gum.move_gum(world)
        if unicorn.mode is not Mode.DYING:
            steering = Steering(unicorn, world, held, pressed)
            self.blue_gum -= steering.start_ability(self.blue_gum > 0) is Mode.CHEWING
            steering.move()
        for enemy in world.awake:
            if enemy.alive:
                behaviour.act(enemy, world, unicorn)
        if world.shots:
            behaviour.fly_shots(world)
        if unicorn.mode is not Mode.DYING:
            self._meet_the_world(Button.RETRY in pressed)
        elif unicorn.mode_ticks >= tuning.DYING_TICKS:
            self._after_death()
        return world.events

    def _appear(self) -> None:
        spot = space.standing_room(self.level, self.checkpoint)
        if spot is None:
            raise ValueError(f"no room for the unicorn at {self.checkpoint}")
        self.unicorn, self.world = Unicorn(*spot), World(self.level, spot[0])
        self.hits, self.blue_gum = tuning.HITS, self._blue_gum_at_checkpoint
        self.taken = frozenset(placed for placed in self.taken if placed[1] not in GUMS)
        self._ticks_without_gum = 0

    def _after_death(self) -> None:
        if not self.lives:
            self.outcome = Outcome.OUT_OF_LIVES
            return
        old = self.world
        self._appear()
        self.unicorn.safe = tuning.SAFE_TICKS
        old.tell(Happening.RESPAWNED, self.unicorn.x, self.unicorn.y)

    def _meet_the_world(self, gives_up: bool) -> None:
        unicorn = self.unicorn
        self._touch_things()
        if self.outcome is Outcome.FINISHED:
            return
        if space.in_chocolate(self.level, unicorn.x, unicorn.y, HALF - GRAZE):
            self._die(Happening.PLUNGED)
        elif gives_up or unicorn.y - tuning.HEIGHT > self.level.height:
            self._die(Happening.DIED)
        else:
            self._meet_enemies()
            self._regrow_blue_gum()

    def _touch_things(self) -> None:
        unicorn = self.unicorn
        # Down to the tile under the foot, for a jump pad that is set into the floor.
        for row in space.tiles_between(unicorn.y - tuning.HEIGHT, unicorn.y + 0.01):
            for column in space.tiles_between(unicorn.x - HALF, unicorn.x + HALF):
                for placed in self.level.triggers.get((column, row), ()):
                    if placed[1] is Thing.JUMP_PAD:
                        self._bounce(placed[0])
                    elif placed not in self.taken and row < unicorn.y:
                        self._touch(placed)

    def _bounce(self, pad: Cell) -> None:
        unicorn = self.unicorn
        on_it = unicorn.mode is Mode.GROUND or (
            unicorn.mode is Mode.AIR and unicorn.vy >= 0 and unicorn.y >= pad[1] + 0.4
        )
        sunk = space.is_solid_at(self.level, pad[0] - 0.5, pad[1]) or space.is_solid_at(
            self.level, pad[0] + 1.5, pad[1]
        )
        if on_it and abs(unicorn.x - pad[0] - 0.5) < 1 and (pad[1] + (0 if sunk else 0.4) <= unicorn.y <= pad[1] + 1.2):
            unicorn.vy, unicorn.jumping, unicorn.coyote = -tuning.PAD_SPEED, False, 0
            unicorn.enter(Mode.AIR)
            self.world.tell(Happening.BOUNCED, pad[0] + 0.5, pad[1] + 0.5)

    def _touch(self, placed: Placed) -> None:
        cell, thing = placed
        match thing:
            case Thing.START:
                return
            case Thing.GOAL:
                self.outcome = Outcome.FINISHED
            case Thing.CHECKPOINT:
                news = (self.checkpoint, self.hits) != (cell, tuning.HITS)
                self.checkpoint, self.hits, self._blue_gum_at_checkpoint = cell, tuning.HITS, self.blue_gum
                if not news:
                    return
            case _:
                self.taken |= {placed}
                self.coins += thing is Thing.COIN
                self.bonbons += thing is Thing.BONBON
                self.blue_gum += thing is Thing.BLUE_GUM
                self.lives += thing is Thing.LIFE
                if thing is Thing.RAINBOW_GUM:
                    self.unicorn.rainbow = tuning.RAINBOW_TICKS
        self.world.tell(Happening[thing.name], cell[0] + 0.5, cell[1] + 0.5)

    def _regrow_blue_gum(self) -> None:
        if self.blue_gum or self.unicorn.mode is Mode.FLYING:
            self._ticks_without_gum = 0
        elif self.unicorn.mode is Mode.GROUND:
            self._ticks_without_gum += 1
            if self._ticks_without_gum == tuning.REGROW_TICKS:
                self.taken = frozenset(placed for placed in self.taken if placed[1] is not Thing.BLUE_GUM)

    def _meet_enemies(self) -> None:
        unicorn, world = self.unicorn, self.world
        for enemy in [enemy for enemy in world.awake if -2 < enemy.x - unicorn.x < 2]:
            if unicorn.rainbow and horn.touches(unicorn, enemy):
                horn.spear(enemy, world)
            elif horn.touches(unicorn, enemy, -GRAZE) and self._hurt():
                self._throw_back(1 if unicorn.x > enemy.x else -1)
        for shot in filter(self._is_struck_by, world.shots):
            world.shots = [other for other in world.shots if other is not shot]
            world.tell(Happening.SHOT_BURST, shot.x, shot.y)
            self._hurt()
        if not self.hits:
            self._die(Happening.DIED)

    def _is_struck_by(self, shot: Missile) -> bool:
        (x, y), margin = self.unicorn.centre, tuning.SHOT_RADIUS - GRAZE
        return abs(shot.x - x) < HALF + margin and abs(shot.y - y) < tuning.HEIGHT / 2 + margin

    def _hurt(self) -> bool:
        unicorn = self.unicorn
        if unicorn.safe or unicorn.rainbow or unicorn.mode is Mode.DASHING or Button.SHIELD in self.held:
            return False
        self.hits -= 1
        unicorn.safe = tuning.SAFE_TICKS
        self.world.tell(Happening.HURT, *unicorn.centre)
        if unicorn.mode is Mode.FLYING:
            unicorn.enter(Mode.AIR)
            self.world.tell(Happening.POPPED, unicorn.x, unicorn.y)
        return True

    def _throw_back(self, direction: int) -> None:
        unicorn = self.unicorn
        unicorn.vx, unicorn.vy = direction * tuning.KNOCK_SPEED, -tuning.KNOCK_LIFT
        unicorn.knocked, unicorn.jumping, unicorn.coyote = tuning.KNOCK_TICKS, False, 0
        unicorn.enter(Mode.AIR)

    def _die(self, how: Happening) -> None:
        self.deaths += 1
        self.lives -= Button.ENDLESS not in self.held
        self.unicorn.rainbow = 0
        self.unicorn.enter(Mode.DYING)
        self.world.tell(how, self.unicorn.x, self.unicorn.y)


def kills_at_once(level: Level, cell: Cell) -> bool:
    """Whether a unicorn that appears here and does nothing dies before it has found a floor."""
    game = Game(level, cell)
    while not game.deaths and game.outcome is Outcome.PLAYING:
        bounced = any(event.what is Happening.BOUNCED for event in game.step(frozenset({Button.SHIELD})))
        if bounced or game.unicorn.mode is Mode.GROUND:
            break
    return game.deaths > 0
