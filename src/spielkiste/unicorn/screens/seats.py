"""Which keys, gamepads and fingers belong to which unicorn."""

from dataclasses import dataclass, field

from spielkiste.shell.app import App
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.events import Press
from spielkiste.shell.input.gamepads import Gamepads
from spielkiste.unicorn.rules.buttons import PLAYED, Button
from spielkiste.unicorn.rules.tuning import SEATS

FIRST, SECOND = 0, 1
_BUTTONS = (*PLAYED, Button.CARRY)
# Each seat's own keys, by the name of their action. All gamepads use the actions of the first seat.
_KEYS = [{prefix + button: button for button in _BUTTONS} for prefix in ("unicorn.", "unicorn.2-")]


def buttons_in(press: Press) -> set[Button]:
    return {keys[action] for keys in _KEYS for action in press.actions if action in keys}


@dataclass
class _Seat:
    is_taken: bool = False
    gamepads: set[int] = field(default_factory=set)  # only the first seat can have more than one
    device: InputDevice | None = None  # the one last used

    @property
    def misses_its_gamepad(self) -> bool:
        return self.device is InputDevice.GAMEPAD and not self.gamepads


class Seats:
    """The screen and the first set of keys are the first player's, as is the gamepad with which the game began."""

    def __init__(self) -> None:
        self._seats = [_Seat(is_taken=seat == FIRST) for seat in range(SEATS)]
        self._first_has_device = False  # until it has, a new gamepad is taken to be the first player's
        self._lost: dict[int, str | None] = {}  # by seat, the make of its gamepad that has dropped out

    @property
    def is_alone(self) -> bool:
        return not any(seat.is_taken for seat in self._seats[1:])

    @property
    def waiting(self) -> list[int]:
        """In a game for two, the seats whose gamepad is gone, and who have taken nothing else."""
        if self.is_alone:
            return []
        return [number for number, seat in enumerate(self._seats) if seat.misses_its_gamepad]

    @property
    def all_have_gamepads(self) -> bool:
        return all(seat.gamepads for seat in self._seats)

    @property
    def is_first_by_touch(self) -> bool:
        return self._seats[FIRST].device is InputDevice.TOUCH

    def note_touch(self) -> None:
        self._seats[FIRST].device = InputDevice.TOUCH

    def begin_level(self, device: InputDevice) -> None:
        """A player who is alone, and has chosen the level without a finger, has given up the pad."""
        if self.is_alone and self.is_first_by_touch and device is not InputDevice.TOUCH:
            self._seats[FIRST].device = None

    def hear(self, press: Press) -> int | None:
        """The seat that a press is for, or None if it is from somebody new."""
        is_new_gamepad = press.gamepad is not None and self.seat_of(press) is None
        first_has_device = self._first_has_device or self.is_first_by_touch
        if is_new_gamepad and not first_has_device and self.is_alone:
            self.give(FIRST, press)
        seat = self.seat_of(press)
        if seat is not None:
            self._note_use(seat, press)
        return seat

    def _note_use(self, seat: int, press: Press) -> None:
        self._seats[seat].device = press.device
        if seat == FIRST:
            self._first_has_device = True

    def seat_of(self, press: Press) -> int | None:
        if press.gamepad is not None:
            return next((number for number, seat in enumerate(self._seats) if press.gamepad in seat.gamepads), None)
        for number in range(SECOND, SEATS):
            if not press.actions.isdisjoint(_KEYS[number]):
                seat = self._seats[number]
                return number if seat.is_taken and not seat.gamepads else None
        return FIRST

    def owner_of(self, make: str | None) -> int | None:
        """Whose a new gamepad of that make is, in a game for two. None if only the players can tell."""
        if not self._lost:
            return FIRST
        lost_one_like_it = [seat for seat, lost in self._lost.items() if lost == make]
        likely = lost_one_like_it or self.waiting
        if len(likely) != 1:
            return None
        if self.waiting and likely[0] not in self.waiting:
            return None  # the one who waits may have borrowed it
        return likely[0]

    def give(self, seat: int, press: Press) -> None:
        """Gives a seat the device that the press came from."""
        given = self._seats[seat]
        given.is_taken = True
        if seat != FIRST:
            given.gamepads.clear()
        if press.gamepad is not None:
            given.gamepads.add(press.gamepad)
        self._note_use(seat, press)
        self._lost.pop(seat, None)

    def swap_gamepads(self) -> None:
        """Only while both have one."""
        first, second = self._seats
        if self.all_have_gamepads:
            newest_of_first = max(first.gamepads)
            first.gamepads = second.gamepads
            second.gamepads = {newest_of_first}

    def free_all_but_the_first(self) -> None:
        for seat in range(SECOND, SEATS):
            self._seats[seat].is_taken = False
            self._seats[seat].gamepads.clear()
            self._lost.pop(seat, None)

    def note_unplugged(self, devices: Gamepads) -> None:
        """A gamepad comes back under a new number, so only its make is remembered."""
        for number, seat in enumerate(self._seats):
            for gamepad in seat.gamepads & devices.unplugged:
                seat.gamepads.remove(gamepad)
                self._lost[number] = devices.makes.get(gamepad)
                if number == FIRST:
                    self._first_has_device = False

    def go_on_with_keys(self) -> None:
        """For the first player, whose gamepad may still come back later."""
        self._seats[FIRST].device = InputDevice.KEYBOARD

    def key_cap(self, app: App, seat: int, button: str) -> str:
        """Empty for a finger."""
        device = self._seats[seat].device
        if device is InputDevice.TOUCH:
            return ""
        if seat == FIRST and self.is_alone:
            return app.key_cap(f"unicorn.{button}")
        if seat == FIRST or device is InputDevice.GAMEPAD:
            return app.key_cap(f"unicorn.{button}", device)
        if button == Button.JUMP:  # the second set of keys jumps with "up"
            button = Button.UP
        return app.key_cap(f"unicorn.2-{button}")
