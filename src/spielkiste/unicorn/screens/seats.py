"""Which keys and gamepads belong to which unicorn."""

from spielkiste.shell.app import App
from spielkiste.shell.controls import Device
from spielkiste.shell.events import Press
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
        self._first_device: Device | None = None  # the one last used
        self.has_second = False
        self.second_gamepad: int | None = None  # without one, the second has the second set of keys

    def hear(self, press: Press) -> int | None:
        """The seat that a press is for, or None if it is from somebody new."""
        if not self._first_has_device and self.seat_of(press) is None and press.gamepad is not None:
            self.give_to_first(press)
        seat = self.seat_of(press)
        if seat == FIRST:
            self._first_has_device, self._first_device = True, press.device
        return seat

    def seat_of(self, press: Press) -> int | None:
        if press.gamepad is None and press.actions.isdisjoint(_SECOND_KEYS):
            return FIRST
        if press.gamepad in self._first_gamepads:
            return FIRST
        return SECOND if self.has_second and press.gamepad == self.second_gamepad else None

    def give_to_first(self, press: Press) -> None:
        if press.gamepad is not None:
            self._first_gamepads.add(press.gamepad)

    def give_to_second(self, press: Press) -> None:
        self.has_second, self.second_gamepad = True, press.gamepad

    def free_second(self) -> None:
        self.has_second, self.second_gamepad = False, None

    def forget(self, unplugged: set[int]) -> None:
        """The next new gamepad takes the place of the first player's."""
        if self._first_gamepads & unplugged:
            self._first_gamepads, self._first_has_device = self._first_gamepads - unplugged, False

    def key_cap(self, app: App, seat: int, button: str) -> str:
        if seat == FIRST:
            return app.key_cap(f"unicorn.{button}", self._first_device if self.has_second else None)
        if self.second_gamepad is not None:
            return app.key_cap(f"unicorn.{button}", Device.GAMEPAD)
        return app.key_cap(f"unicorn.2-{'up' if button == Button.JUMP else button}")
