"""Drivers that keep to one device, as a player who has only that one must."""

from collections import deque
from collections.abc import Callable
from types import UnionType
from typing import TypeVar

from spielkiste.device.events import DeviceEvent, GamepadEvent, KeyboardEvent, PointerEvent
from spielkiste.device.protocol import FINGERTIP, Device, Traits
from spielkiste.geometry import Point
from spielkiste.shell.input.controls import DIRECTIONS, InputDevice
from spielkiste.shell.widgets.choice import Choice, Slider
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.widget import Widget
from tools.driver import Driver

T = TypeVar("T")


class OneDevice(Driver):
    events: UnionType  # the only kinds that it may send

    def send(self, event: DeviceEvent) -> None:
        # There is no platforming by mouse.
        platforming = self.device is InputDevice.MOUSE and (self.scene.theme.name, self.screen) == ("unicorn", "Play")
        assert isinstance(event, self.events) or platforming, f"{event} on {self.screen}"
        super().send(event)

    def write(self, field: str, text: str) -> None:
        """On the keyboard on the screen."""
        old = self.widget(field).value
        self.pick(field, 0.99) if isinstance(self, Mouse) else self.click(field)
        self.click(*["erase"] * len(old))
        for letter in text:
            if self.widget(letter.lower()).label != letter:
                self.click("shift")
            self.click(letter.lower())
        self.click("done")


class Mouse(OneDevice):
    events = PointerEvent

    def use(self, action: str, widget: str) -> None:
        self.click(widget)


class Finger(Mouse):
    """On a screen that counts as `points_high` high: 820 is a tablet's height, and 390 a phone's."""

    device = InputDevice.TOUCH
    points_high = 820

    def device_for_the_app(self) -> Device:
        desktop = self.desktop
        desktop.traits = Traits(is_touched=True)
        desktop.fingertip = lambda: FINGERTIP * desktop.window.painter.size[1] / self.points_high
        return desktop

    def point_at(self, point: Point) -> None:
        """A finger does not hover."""

    def drag(self, points: list[Point], secondary: bool = False) -> None:
        assert not secondary, "a finger has no right button"
        self.finger_down(points[0])
        for point in points[1:]:
            self.finger_to(point)
        self.finger_up(points[-1])
        self.wait(0)


class FingerOnPhone(Finger):
    points_high = 390


class Gamepad(OneDevice):
    device = InputDevice.GAMEPAD
    events = GamepadEvent

    def click(self, *names: str) -> None:
        for name in names:
            self.go_to(name)
            self.press("accept")

    def pick(self, choice: str, share: float) -> None:
        self.go_to(choice)
        options = list(self.scene.focus.options)
        steps = int(share * len(options)) - options.index(self.scene.focus.value)
        self.press(*["right" if steps > 0 else "left"] * abs(steps))

    def pick_row(self, table: str, row: int) -> None:
        self.go_to(table)
        steps = row - self.scene.focus.selected
        self.press(*["down" if steps > 0 else "up"] * abs(steps), "accept")

    def go_to(self, name: str) -> None:
        """By the arrows, and without changing a value on the way."""
        goal = self.widget(name).name
        for _press in range(200):  # a list, a line of text or the editor's sheet takes many presses to cross
            if self.scene.focus.name == goal:
                return
            self.press(arrows_from(self.scene)[goal], draw=False)
        raise AssertionError(f"the arrows do not arrive at {name} on {self.screen}")


class Keyboard(Gamepad):
    device = InputDevice.KEYBOARD
    events = KeyboardEvent
    write = Driver.write


HANDS = {"mouse": Mouse, "keyboard": Keyboard, "gamepad": Gamepad}
FINGERS = {"tablet": Finger, "phone": FingerOnPhone}


def arrows_from(form: Form) -> dict[str, str]:
    """For each widget that the arrows reach from the focus, the first arrow of the shortest way to it."""

    def beside(widget: Widget) -> dict[str, Widget]:
        return {
            arrow: form.neighbour(widget, arrow) or form.following(widget, sum(DIRECTIONS[arrow]))
            for arrow in _harmless_arrows(widget)
        }

    return {widget.name: way[0] if way else "" for widget, way in shortest_ways(form.focus, beside).items()}


def shortest_ways(start: T, beside: Callable[[T], dict[str, T]]) -> dict[T, list[str]]:
    """The arrows that lead to all that can be reached. `beside` says where each arrow leads from a place."""
    ways, waiting = {start: []}, deque([start])
    while waiting:
        place = waiting.popleft()
        for arrow, other in beside(place).items():
            if other not in ways:
                ways[other] = [*ways[place], arrow]
                waiting.append(other)
    return ways


def _harmless_arrows(widget: Widget) -> list[str]:
    return ["up", "down"] if isinstance(widget, Choice | Slider) else list(DIRECTIONS)
