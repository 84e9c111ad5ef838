"""One player's part of a run: a unicorn, its hits and gum, and the buttons that are held."""

from dataclasses import dataclass

from spielkiste.unicorn.rules import horn, space, tuning
from spielkiste.unicorn.rules.bosses import fight
from spielkiste.unicorn.rules.buttons import NONE, Button, Buttons
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.steering import Steering
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.tuning import GRAZE
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import Missile, World, copy

_NEAR = 2  # no enemy further off can touch
_PAD_TOP, _PAD_BOTTOM = 0.4, 1.2  # from the top of a jump pad's tile, where a foot sets it off


@dataclass
class Player:
    unicorn: Unicorn
    hits: int = tuning.HITS
    blue_gum: int = 0
    blue_gum_at_checkpoint: int = 0
    ticks_without_gum: int = 0  # on the ground
    hits_taken: int = 0
    last_safe: Point | None = None  # where the rescue bubble would take it
    is_being_rescued: bool = False
    held: Buttons = NONE
    pressed: Buttons = NONE  # those that went down in this tick

    def copy(self) -> "Player":
        twin = copy(self)
        twin.unicorn = copy(self.unicorn)
        return twin

    def hold(self, buttons: Buttons) -> None:
        self.held, self.pressed = buttons, buttons - self.held

    def respawn(self, unicorn: Unicorn) -> None:
        self.unicorn, self.hits = unicorn, tuning.HITS
        self.blue_gum, self.ticks_without_gum = self.blue_gum_at_checkpoint, 0
        self.last_safe, self.is_being_rescued = unicorn.foot, False
        unicorn.safe = tuning.SAFE_TICKS

    def reach_checkpoint(self) -> None:
        self.hits, self.blue_gum_at_checkpoint = tuning.HITS, self.blue_gum

    def steer(self, world: World) -> None:
        steering = Steering(self.unicorn, world, self.held, self.pressed)
        if steering.start_ability(has_blue_gum=self.blue_gum > 0) is Mode.CHEWING:
            self.blue_gum -= 1
        steering.move()

    def bounce_on(self, pad: Cell, world: World) -> None:
        unicorn, (column, row) = self.unicorn, pad
        falling_onto_it = unicorn.mode is Mode.AIR and unicorn.vy >= 0 and unicorn.y >= row + _PAD_TOP
        sunk = space.is_solid_at(world.terrain, column - 0.5, row) or space.is_solid_at(
            world.terrain, column + 1.5, row
        )
        top = row if sunk else row + _PAD_TOP
        touching = abs(unicorn.x - column - 0.5) < 1 and top <= unicorn.y <= row + _PAD_BOTTOM
        if touching and (unicorn.mode is Mode.GROUND or falling_onto_it):
            unicorn.vy, unicorn.jumping, unicorn.coyote = -unicorn.legs.pad_speed, False, 0
            unicorn.enter(Mode.AIR)
            world.tell(Happening.BOUNCED, column + 0.5, row + 0.5)

    def meet_enemies(self, world: World) -> None:
        unicorn = self.unicorn
        for enemy in [enemy for enemy in world.awake if -_NEAR < enemy.x - unicorn.x < _NEAR]:
            self._meet(enemy, world)
        for boss in world.bosses:
            if fight.meet(boss, world, unicorn) and self._can_be_hurt:
                self._hurt(world)
                unicorn.throw_back(1 if unicorn.x > boss.x else -1)
        for shot in filter(self._is_struck_by, world.shots):
            world.shots = [other for other in world.shots if other is not shot]
            world.tell(Happening.SHOT_BURST, shot.x, shot.y)
            if self._can_be_hurt:
                self._hurt(world)

    def _meet(self, enemy: Enemy, world: World) -> None:
        unicorn = self.unicorn
        if unicorn.rainbow and horn.touches(unicorn, enemy):
            horn.spear(enemy, world)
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
        (x, y), margin = self.unicorn.centre, tuning.SHOT_RADIUS - GRAZE
        return abs(shot.x - x) < HALF + margin and abs(shot.y - y) < tuning.HEIGHT / 2 + margin

    def _hurt(self, world: World) -> None:
        unicorn = self.unicorn
        self.hits, self.hits_taken = self.hits - 1, self.hits_taken + 1
        unicorn.safe = tuning.SAFE_TICKS
        world.tell(Happening.HURT, *unicorn.centre)
        if unicorn.mode is Mode.FLYING:
            unicorn.enter(Mode.AIR)
            world.tell(Happening.POPPED, unicorn.x, unicorn.y)
