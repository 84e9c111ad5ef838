"""What the buttons do to the unicorn, mode by mode."""

from math import sqrt

from spielkiste.unicorn.rules import gum, horn, motion, tuning
from spielkiste.unicorn.rules.buttons import ABILITIES, Button, Buttons
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.toys.acting import drift_at
from spielkiste.unicorn.rules.tuning import TICK
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.unicorn.rules.world import World

_JUMPS = frozenset({Button.JUMP, Button.UP})
_DIAGONAL = sqrt(0.5)


class Steering:
    """What one tick's buttons do to one unicorn."""

    def __init__(self, unicorn: Unicorn, world: World, held: Buttons, pressed: Buttons) -> None:
        self._unicorn = unicorn
        self._world = world
        self._held = held
        self._pressed = pressed
        self._across = _direction(back=Button.LEFT in held, forward=Button.RIGHT in held)

    def start_ability(self, has_blue_gum: bool) -> Mode | None:
        """Returns the mode that the unicorn has just entered, if any."""
        unicorn = self._unicorn
        if unicorn.mode is not Mode.GROUND or self._held.isdisjoint(ABILITIES):
            return None
        if Button.HORN in self._pressed and not unicorn.horn_cooldown:
            unicorn.horn_cooldown = tuning.HORN_COOLDOWN
            self._enter(Mode.DASHING, Happening.DASHED)
        elif Button.BLUE in self._pressed and has_blue_gum:
            self._enter(Mode.CHEWING, Happening.CHEWING)
        elif Button.PINK in self._held and not unicorn.pink_cooldown:
            self._enter(Mode.CHARGING, Happening.CHARGING)
        else:
            return None
        self._face()
        return unicorn.mode

    def move(self) -> None:
        if not self._pressed.isdisjoint(_JUMPS):
            self._unicorn.buffered_jump = tuning.BUFFER_TICKS + 1
        motion.ride(self._unicorn, self._world)
        match self._unicorn.mode:
            case Mode.GROUND | Mode.AIR:
                self._run_and_jump()
            case Mode.CHARGING:
                self._charge()
            case Mode.CHEWING:
                self._chew()
            case Mode.DASHING:
                self._dash()
            case Mode.FLYING:
                self._fly()

    def _enter(self, mode: Mode, what: Happening, amount: float = 0) -> None:
        self._unicorn.enter(mode)
        self._world.tell(what, *self._unicorn.foot, amount, seat=self._unicorn.seat)

    def _face(self) -> None:
        if self._across:
            self._unicorn.facing = self._across

    def _run_and_jump(self) -> None:
        unicorn = self._unicorn
        if not unicorn.knocked:
            self._face()
            speed = tuning.RAINBOW_SPEED if unicorn.rainbow else unicorn.legs.run_speed
            unicorn.vx = _toward(unicorn.vx, self._across * speed)
        if unicorn.buffered_jump and (unicorn.mode is Mode.GROUND or unicorn.coyote):
            unicorn.vy = -unicorn.legs.jump_speed
            unicorn.jumping = True
            unicorn.buffered_jump = 0
            unicorn.coyote = 0
            self._enter(Mode.AIR, Happening.JUMPED)
        motion.move_across(unicorn, self._world)
        vy = min(tuning.FALL_SPEED, unicorn.vy + self._gravity() * TICK)
        dy = (unicorn.vy + vy) / 2 * TICK
        unicorn.vy = vy
        if dy < 0:
            motion.move_up(unicorn, self._world, dy)
        elif motion.move_down(unicorn, self._world, dy):
            if unicorn.mode is Mode.AIR:
                self._enter(Mode.GROUND, Happening.LANDED, vy)
            unicorn.vy = 0
            unicorn.jumping = False
        elif unicorn.mode is Mode.GROUND:
            self._lose_footing()

    def _gravity(self) -> float:
        """Letting go of the button cuts a jump short, and holding it makes the jump float at its top."""
        unicorn = self._unicorn
        if unicorn.jumping:
            is_held = not self._held.isdisjoint(_JUMPS)
            if not is_held and unicorn.vy < 0:
                return tuning.GRAVITY * tuning.RELEASE_GRAVITY
            if is_held and abs(unicorn.vy) < tuning.APEX_SPEED:
                return tuning.GRAVITY / 2
        return tuning.GRAVITY

    def _lose_footing(self) -> None:
        self._unicorn.enter(Mode.AIR)
        self._unicorn.coyote = tuning.COYOTE_TICKS + 1

    def _stand_still(self) -> bool:
        """False if the floor has gone."""
        self._face()
        self._unicorn.vx = 0
        if not motion.move_down(self._unicorn, self._world, 0):
            self._lose_footing()
        return self._unicorn.mode is not Mode.AIR

    def _charge(self) -> None:
        if self._stand_still() and Button.PINK not in self._held:
            self._world.flying_gum = [*self._world.flying_gum, gum.spat_by(self._unicorn)]
            self._unicorn.pink_cooldown = tuning.PINK_COOLDOWN
            self._enter(Mode.GROUND, Happening.SPAT)

    def _chew(self) -> None:
        if self._stand_still() and self._unicorn.mode_ticks >= tuning.CHEW_TICKS:
            self._enter(Mode.FLYING, Happening.LIFTED)

    def _dash(self) -> None:
        unicorn = self._unicorn
        unicorn.vx = unicorn.facing * tuning.DASH_SPEED
        horn.thrust(unicorn, self._world)  # before the step too, or gum right in front would stop the dash
        free = motion.move_across(unicorn, self._world)
        if unicorn.mode is Mode.DASHING:
            horn.thrust(unicorn, self._world)
        if unicorn.mode is not Mode.DASHING:  # it has bounced off a shield
            return
        standing = motion.move_down(unicorn, self._world, 0)
        if not free or unicorn.mode_ticks + 1 >= tuning.DASH_TICKS:
            unicorn.vx = self._across * unicorn.legs.run_speed
            if standing:
                unicorn.enter(Mode.GROUND)
            else:
                self._lose_footing()

    def _fly(self) -> None:
        unicorn = self._unicorn
        if unicorn.mode_ticks >= tuning.FLIGHT_TICKS or not self._pressed.isdisjoint(ABILITIES):
            unicorn.vy = 0
            self._enter(Mode.AIR, Happening.POPPED)
            return
        self._face()
        down = _direction(back=not self._held.isdisjoint(_JUMPS), forward=Button.DOWN in self._held)
        speed = tuning.FLY_SPEED * (_DIAGONAL if down and self._across else 1)
        wind_x, wind_y = drift_at(self._world.level, *unicorn.centre)
        unicorn.vx = _toward(unicorn.vx, self._across * speed + wind_x)
        lifting = unicorn.mode_ticks < tuning.LIFT_TICKS
        unicorn.vy = -tuning.LIFT_SPEED if lifting else _toward(unicorn.vy, down * speed + wind_y)
        motion.move_across(unicorn, self._world)
        if unicorn.vy < 0:
            motion.move_up(unicorn, self._world, unicorn.vy * TICK)
        else:
            motion.move_down(unicorn, self._world, unicorn.vy * TICK)


def _direction(back: bool, forward: bool) -> int:
    if back == forward:
        return 0
    return 1 if forward else -1


def _toward(speed: float, wanted: float) -> float:
    change = tuning.ACCELERATION * TICK
    return max(speed - change, min(speed + change, wanted))
