"""Drives the whole app through a device's events, one tick at a time. The tests and the gallery both use it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from spielkiste.commands import Opening
from spielkiste.device import events
from spielkiste.device.events import MOUSE, DeviceEvent
from spielkiste.device.protocol import Device
from spielkiste.geometry import Point, Rect
from spielkiste.launcher.assembly import create_app
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.scene import Scene
from spielkiste.shell.start import Start
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.widget import Widget

if TYPE_CHECKING:
    from PIL import Image

R = TypeVar("R")


class Driver:
    """It has a mouse, a keyboard and a gamepad. Those in `hands` have only one of them."""

    device = InputDevice.MOUSE

    def __init__(self, size: tuple[int, int] = (1280, 720), opening: Opening | None = None) -> None:
        # Only now, since the tours also run in a browser, which has none of these.
        import pygame

        from spielkiste.launcher.start import open_desktop
        from spielkiste.serving.network import HOST_VARIABLE

        os.environ[HOST_VARIABLE] = "127.0.0.1"  # a table for phones must not open to the network
        self.desktop = open_desktop(size)
        self.app = create_app(self.device_for_the_app(), Start(size), opening)
        self.hasty = False  # if not, it looks at each new screen for a moment, though no tick passes
        pygame.event.clear()  # of the windows before this one
        self.draws = True  # a long journey is much quicker without
        self.wait(1)

    def device_for_the_app(self) -> Device:
        return self.desktop

    @property
    def scene(self) -> Scene:
        return self.app.scene

    @property
    def screen(self) -> str:
        return type(self.scene).__name__

    def open(self, routes: Callable[[App], R]) -> R:
        """Opens a game's menu, and returns its routes, by which any of its screens can be reached at once."""
        self.app.return_to(self.app.scenes[0])
        opened = routes(self.app)
        opened.show_menu()
        return opened

    def send(self, event: DeviceEvent) -> None:
        if not self.hasty:
            self.app.input.echoes.forget()
        self.app.receive(event)

    def receive_all(self) -> None:
        """What the window itself reports, such as a virtual gamepad's events."""
        for event in self.desktop.take_events():
            self.app.receive(event)

    def wait(self, ticks: int) -> None:
        for _tick in range(ticks):
            self.receive_all()
            self.app.tick()
        if self.draws:
            self.app.draw()

    def wait_until(self, condition: Callable[[], object], most: int = 6000) -> None:
        for _tick in range(most):
            if condition():
                return
            self.receive_all()
            self.app.tick()
        raise TimeoutError(f"still waiting on {self.screen}")

    def key_down(self, name: str, **modifiers: bool) -> None:
        self.send(events.KeyDown(name, name, **modifiers))

    def key_up(self, name: str) -> None:
        self.send(events.KeyUp(name))

    def keys(self, *names: str, **modifiers: bool) -> None:
        """The modifiers are `shift`, `control` and `command`."""
        for name in names:
            self.key_down(name, **modifiers)
            self.key_up(name)
        self.wait(0)

    def pad(self, *buttons: str) -> None:
        for button in buttons:
            self.send(events.GamepadButton(0, button, is_down=True))
            self.send(events.GamepadButton(0, button, is_down=False))
        self.wait(0)

    def sources_of(self, action: str) -> list[str]:
        device = InputDevice.GAMEPAD if self.device is InputDevice.GAMEPAD else InputDevice.KEYBOARD
        return [source.partition(":")[2] for source in self.app.input.controls.sources_of(action, device)]

    def hold(self, action: str, down: bool = True) -> None:
        source = self.sources_of(action)[0]
        if self.device is InputDevice.GAMEPAD:
            self.send(events.GamepadButton(0, source, down))
        elif down:
            self.key_down(source)
        else:
            self.key_up(source)

    def press(self, *actions: str, draw: bool = True) -> None:
        for action in actions:
            self.hold(action)
            self.hold(action, False)
        if draw:
            self.wait(0)

    def use(self, action: str, widget: str) -> None:
        """By the action's key or button if it has one, or else by the widget that does the same."""
        if self.sources_of(action):
            self.press(action)
        else:
            self.click(widget)

    def write(self, field: str, text: str) -> None:
        self.go_to(field)
        self.keys("End", *["Backspace"] * len(self.scene.focus.value))
        self.type(text)

    def type(self, text: str) -> None:
        self.send(events.TextTyped(text))

    def drop(self, path: Path) -> None:
        self.send(events.FileDropped(Path(path)))
        self.wait(0)

    def finger_down(self, point: Point, finger: int = 1) -> None:
        self.send(events.PointerPressed(finger, self.in_window(point)))

    def finger_to(self, point: Point, finger: int = 1) -> None:
        self.send(events.PointerMoved(finger, self.in_window(point)))

    def finger_up(self, point: Point, finger: int = 1) -> None:
        self.send(events.PointerReleased(finger, self.in_window(point)))

    def in_window(self, point: Point) -> Point:
        """In real pixels, and not rounded."""
        canvas = self.app.canvas
        return (point[0] - canvas.bounds.left) * canvas.scale, (point[1] - canvas.bounds.top) * canvas.scale

    def point_at(self, point: Point) -> None:
        self.send(events.PointerMoved(MOUSE, self.in_window(point)))

    def click_at(self, point: Point, secondary: bool = False) -> None:
        self.drag([point], secondary)

    def drag(self, points: list[Point], secondary: bool = False) -> None:
        self.point_at(points[0])
        self.send(events.PointerPressed(MOUSE, self.in_window(points[0]), secondary))
        for point in points[1:]:
            self.point_at(point)
        self.send(events.PointerReleased(MOUSE, self.in_window(points[-1])))
        self.wait(0)

    def widget(self, name: str) -> Widget:
        """By its id, or by its label in English."""
        widgets = self.scene.widgets if isinstance(self.scene, Form) else []
        for widget in widgets:
            if name == widget.name or _(name) == getattr(widget, "label", None):
                return widget
        raise LookupError(f"{self.screen} has no {name}, only {[widget.name for widget in widgets]}")

    def click(self, *names: str) -> None:
        for name in names:
            self.click_at(self.widget(name).rect.centre)

    def go_to(self, field: str) -> None:
        self.click(field)

    def pick_row(self, table: str, row: int) -> None:
        self.click_at(self.widget(table).row_rect(row).centre)

    def pick(self, choice: str, share: float) -> None:
        """Clicks a choice or slider that far along."""
        rect = self.widget(choice).rect
        self.click_at((rect.left + rect.width * share, rect.centre_y))

    def pick_option(self, choice: str, value: object) -> None:
        options = list(self.widget(choice).options)
        self.pick(choice, (options.index(value) + 0.5) / len(options))

    def picture(self, rect: Rect | None = None) -> "Image.Image":
        """What has been drawn on the canvas, or on a part of it."""
        import pygame
        from PIL import Image

        surface = self.desktop.window.painter.surface
        picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        if rect is None:
            return picture
        left, top, width, height = self.app.canvas.pixel_box(rect)
        return picture.crop((left, top, left + width, top + height))

    def screenshot(self, path: Path) -> None:
        self.picture().save(path, compress_level=1)

    def close(self) -> None:
        self.app.close()
        self.desktop.close()
