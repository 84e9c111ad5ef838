"""Which keys and gamepads belong to which unicorn."""

from spielkiste.shell.app import App
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.events import Press
from spielkiste.shell.input.gamepads import Gamepads
from spielkiste.unicorn.rules.buttons import PLAYED, Button

FIRST, SECOND = 0, 1
_FIRST_KEYS = {f"unicorn.{button}": button for button in (*PLAYED, Button.CARRY)}
_SECOND_KEYS = {f"unicorn.2-{button}": button for button in _FIRST_KEYS.values()}


def buttons_in(press: Press) -> set[Button]:
    return {keys[action] for keys in (_FIRST_KEYS, _SECOND_KEYS) for action in press.actions & keys.keys()}


class Seats:
    """The first set of keys is always the first player's, and so is the gamepad with which the game was begun."""

    def __init__(self) -> None:
        self._first_gamepads: set[int] = set()
        self._first_has_device = False
        self._first_device: InputDevice | None = None  # the one last used
        self.has_second = False
        self._second_device = InputDevice.KEYBOARD  # which means the second set of keys
        self._second_gamepad: int | None = None
        self._lost: dict[int, str | None] = {}  # by seat, the make of its gamepad that has dropped out

    @property
    def waiting(self) -> list[int]:
        """In a game for two, the seats whose gamepad is gone, and who have taken nothing else."""
        if not self.has_second:
            return []
        seats = []
        if self._first_device is InputDevice.GAMEPAD and not self._first_gamepads:
            seats.append(FIRST)
        if self._second_device is InputDevice.GAMEPAD and self._second_gamepad is None:
            seats.append(SECOND)
        return seats

    @property
    def both_have_gamepads(self) -> bool:
        return bool(self._first_gamepads) and self._second_gamepad is not None

    def hear(self, press: Press) -> int | None:
        """The seat that a press is for, or None if it is from somebody new."""
        is_new_gamepad = press.gamepad is not None and self.seat_of(press) is None
        if is_new_gamepad and not self._first_has_device and not self.has_second:
            self.give(FIRST, press)
        seat = self.seat_of(press)
        if seat == FIRST:
            self._first_has_device = True
            self._first_device = press.device
        elif seat == SECOND:
            self._second_device = press.device
        return seat

    def seat_of(self, press: Press) -> int | None:
        if press.gamepad is None and press.actions.isdisjoint(_SECOND_KEYS):
            return FIRST
        if press.gamepad in self._first_gamepads:
            return FIRST
        return SECOND if self.has_second and press.gamepad == self._second_gamepad else None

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
        """The device that the press came from."""
        if seat == SECOND:
            self.has_second = True
            self._second_device = press.device
            self._second_gamepad = press.gamepad
        elif press.gamepad is not None:
            self._first_has_device = True
            self._first_device = InputDevice.GAMEPAD
            self._first_gamepads.add(press.gamepad)
        self._lost.pop(seat, None)

    def swap_gamepads(self) -> None:
        """Only while both have one."""
        if self._second_gamepad is not None:
            newest_of_first = max(self._first_gamepads)
            self._first_gamepads = {self._second_gamepad}
            self._second_gamepad = newest_of_first

    def free_second(self) -> None:
        self.has_second = False
        self._second_gamepad = None
        self._lost.pop(SECOND, None)

    def note_unplugged(self, devices: Gamepads) -> None:
        """A gamepad comes back under a new number, so only its make is remembered."""
        for gamepad in self._first_gamepads & devices.unplugged:
            self._first_gamepads.remove(gamepad)
            self._first_has_device = False
            self._lost[FIRST] = devices.makes.get(gamepad)
        if self._second_gamepad in devices.unplugged:
            self._lost[SECOND] = devices.makes.get(self._second_gamepad)
            self._second_gamepad = None

    def go_on_with_keys(self) -> None:
        """For the first player, whose gamepad may still come back later."""
        self._first_device = InputDevice.KEYBOARD

    def key_cap(self, app: App, seat: int, button: str) -> str:
        if seat == FIRST:
            return app.key_cap(f"unicorn.{button}", self._first_device if self.has_second else None)
        if self._second_device is InputDevice.GAMEPAD:
            return app.key_cap(f"unicorn.{button}", InputDevice.GAMEPAD)
        return app.key_cap(f"unicorn.2-{'up' if button == Button.JUMP else button}")
