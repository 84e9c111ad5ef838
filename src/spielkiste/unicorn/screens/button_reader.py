"""Turns a player's keys and gamepad into the buttons of one tick."""

from spielkiste.shell.controls import Device
from spielkiste.shell.events import Press
from spielkiste.shell.input import Input
from spielkiste.unicorn.play.horn_buffer import HornBuffer
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.unicorn import Mode

_PLAYED = Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN, Button.JUMP, Button.HORN, Button.PINK, Button.BLUE
_BY_ACTION = {f"unicorn.{button}": button for button in _PLAYED}
_RUNNING = Button.LEFT, Button.RIGHT  # these go on from before the screen opened, so that nobody has to press anew


class ButtonReader:
    def __init__(self, devices: Input) -> None:
        self._devices = devices
        self._tapped: set[Button] = set()  # a press shorter than a tick must not be lost
        self._horn = HornBuffer()

    def hear(self, press: Press, player: Player) -> None:
        if not press.repeat:
            self._tapped |= _buttons_of(press, player)

    def tap(self, button: Button) -> None:
        self._tapped.add(button)

    def next_buttons(self, player: Player) -> Buttons:
        tapped, self._tapped = frozenset(self._tapped), set()
        held = {button for press in self._devices.held for button in _buttons_of(press, player)}
        held |= {
            button
            for press in self._devices.held_from_before
            for button in _buttons_of(press, player)
            if button in _RUNNING
        }
        return self._horn.adjusted(tapped | held, tapped, player)


def _buttons_of(press: Press, player: Player) -> set[Button]:
    buttons = {_BY_ACTION[action] for action in press.actions & _BY_ACTION.keys()}
    # A thumb strays upward on a stick all the time, so there "up" flies but does not jump.
    if press.device is Device.GAMEPAD and player.unicorn.mode is not Mode.FLYING:
        buttons.discard(Button.UP)
    return buttons
