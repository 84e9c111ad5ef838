"""One player's part of a run: a unicorn, its hits and gum, and the buttons that are held."""

from dataclasses import dataclass

from spielkiste.unicorn.rules import boss_contact, fight, horn, space, tuning
from spielkiste.unicorn.rules.buttons import NONE, PLAYED, Button, Buttons
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.steering import Steering
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.tuning import GRAZE
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import Missile, World, copy

_NEAR = 2  # no enemy further off can touch
# A foot sets off a jump pad between these two depths below the top of its tile.
_PAD_TOP = 0.4
_PAD_BOTTOM = 1.2


@dataclass(eq=False)
class Player:
    unicorn: Unicorn
    hits: int = tuning.HITS
    blue_gum: int = 0
    blue_gum_at_checkpoint: int = 0
    ticks_without_gum: int = 0  # on the ground
    hits_taken: int = 0
    last_safe: Point | None = None  # where the rescue bubble would take it
    is_being_rescued: bool = False
    rescued_to: tuple[Point, ...] = ()  # the last few places, as long as they lie close together
    has_flown: bool = False  # since the checkpoint
    forward_until: int = 0  # the tick up to which it counts as going forward
    idle_ticks: int = 0  # since it last held a button
    held: Buttons = NONE
    pressed: Buttons = NONE  # those that went down in this tick

    @property
    def seat(self) -> int:
        return self.unicorn.seat

    @property
    def is_up(self) -> bool:
        """Whether it plays on without help from another player."""
        return self.unicorn.is_in_play or self.is_being_rescued

    def copy(self) -> "Player":
        twin = copy(self)
        twin.unicorn = copy(self.unicorn)
        return twin

    def hold(self, buttons: Buttons) -> None:
        self.pressed = buttons - self.held
        self.held = buttons
        self.idle_ticks = self.idle_ticks + 1 if buttons.isdisjoint(PLAYED) else 0

    def respawn(self, unicorn: Unicorn) -> None:
        self.unicorn = unicorn
        self.hits = tuning.HITS
        self.blue_gum = self.blue_gum_at_checkpoint
        self.ticks_without_gum = 0
        self.last_safe = unicorn.foot
        self.is_being_rescued = False
        self.rescued_to = ()
        self.has_flown = False
        unicorn.safe = tuning.SAFE_TICKS

    def take_over_from(self, leaving: "Player") -> None:
        """Plays on with the unicorn of a player who leaves."""
        leaving.unicorn.seat = self.seat
        self.unicorn = leaving.unicorn
        self.hits = max(self.hits, leaving.hits)
        self.last_safe = leaving.last_safe
        self.is_being_rescued = leaving.is_being_rescued

    def reach_checkpoint(self) -> None:
        self.hits = tuning.HITS
        self.blue_gum_at_checkpoint = self.blue_gum
        self.has_flown = False

    def steer(self, world: World) -> None:
        steering = Steering(self.unicorn, world, self.held, self.pressed)
        if steering.start_ability(has_blue_gum=self.blue_gum > 0) is Mode.CHEWING:
            self.blue_gum -= 1
            self.has_flown = True
        steering.move()

    def bounce_on(self, pad: Cell, world: World) -> None:
        unicorn = self.unicorn
        column, row = pad
        falling_onto_it = unicorn.mode is Mode.AIR and unicorn.vy >= 0 and unicorn.y >= row + _PAD_TOP
        is_set_into_floor = any(space.is_solid_at(world.terrain, beside, row) for beside in (column - 1, column + 1))
        top = row if is_set_into_floor else row + _PAD_TOP
        touching = abs(unicorn.x - column - 0.5) < 1 and top <= unicorn.y <= row + _PAD_BOTTOM
        if touching and (unicorn.mode is Mode.GROUND or falling_onto_it):
            unicorn.enter(Mode.AIR)
            unicorn.throw_up(unicorn.legs.pad_speed)
            world.tell(Happening.BOUNCED, column + 0.5, row + 0.5, seat=self.seat)

    def meet_enemies(self, world: World) -> None:
        unicorn = self.unicorn
        for enemy in world.awake:
            if -_NEAR < enemy.x - unicorn.x < _NEAR:
                self._meet(enemy, world)
        for boss in world.bosses:
            if boss_contact.meet(boss, world, unicorn) and self._can_be_hurt:
                self._hurt(world)
                unicorn.throw_back(1 if unicorn.x > boss.x else -1)
                fight.gloat(boss, world)
            if boss.hazards and boss_contact.meet_hazards(boss, world, unicorn) and self._can_be_hurt:
                self._hurt(world)
                fight.gloat(boss, world)
        for shot in filter(self._is_struck_by, world.shots):
            world.shots = [other for other in world.shots if other is not shot]
            world.tell(Happening.SHOT_BURST, shot.x, shot.y, seat=self.seat)
            if self._can_be_hurt:
                self._hurt(world)

    def _meet(self, enemy: Enemy, world: World) -> None:
        unicorn = self.unicorn
        if unicorn.rainbow and horn.touches(unicorn, enemy):
            horn.spear(enemy, unicorn, world)
        elif not horn.touches(unicorn, enemy, -GRAZE) or (enemy.glued and KINDS[enemy.kind].flies):
            return
        elif horn.holds_shield(enemy):
            horn.bounce_off(enemy, unicorn, world)
        elif self._can_be_hurt:
            self._hurt(world)
            unicorn.throw_back(1 if unicorn.x > enemy.x else -1)

    @property
    def _can_be_hurt(self) -> bool:
        unicorn = self.unicorn
        return not (unicorn.safe or unicorn.rainbow or unicorn.mode is Mode.DASHING or Button.SHIELD in self.held)

    def _is_struck_by(self, shot: Missile) -> bool:
        x, y = self.unicorn.centre
        margin = tuning.SHOT_RADIUS - GRAZE
        return abs(shot.x - x) < HALF + margin and abs(shot.y - y) < tuning.HEIGHT / 2 + margin

    def _hurt(self, world: World) -> None:
        unicorn = self.unicorn
        self.hits -= 1
        self.hits_taken += 1
        unicorn.safe = tuning.SAFE_TICKS
        world.tell(Happening.HURT, *unicorn.centre, seat=self.seat)
        if unicorn.mode is Mode.FLYING:
            unicorn.enter(Mode.AIR)
            world.tell(Happening.POPPED, *unicorn.foot, seat=self.seat)
