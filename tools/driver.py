"""Drives the whole app through real input events, one tick at a time. The tests and the gallery both use it."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pygame

from spielkiste.commands import Opening
from spielkiste.geometry import Point
from spielkiste.kniffel.phones.network import HOST_VARIABLE
from spielkiste.launcher.start import create_app
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.gamepads import BUTTON_NAMES
from spielkiste.shell.scene import Scene
from spielkiste.shell.start import Start
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.widget import Widget

R = TypeVar("R")

PAD_BUTTONS = {name: number for number, name in enumerate(BUTTON_NAMES)}


class Driver:
    """It has a mouse, a keyboard and a gamepad. Those in `hands` have only one of them."""

    device = InputDevice.MOUSE

    def __init__(self, size: tuple[int, int] = (1280, 720), opening: Opening | None = None) -> None:
        os.environ[HOST_VARIABLE] = "127.0.0.1"  # a table for phones must not open to the network
        self.app = create_app(Start(size), opening)
        self.hasty = False  # if not, it looks at each new screen for a moment, though no tick passes
        pygame.event.clear()
        self.draws = True  # a long journey is much quicker without
        self.wait(1)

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

    def send(self, kind: int, **details: object) -> None:
        if not self.hasty:
            self.app.input.echoes.forget()
        pygame.event.post(pygame.Event(kind, details))
        self.app.receive_all()

    def wait(self, ticks: int) -> None:
        for _tick in range(ticks):
            self.app.receive_all()
            self.app.tick()
        if self.draws:
            self.app.draw()

    def wait_until(self, condition: Callable[[], object], most: int = 6000) -> None:
        for _tick in range(most):
            if condition():
                return
            self.app.receive_all()
            self.app.tick()
        raise TimeoutError(f"still waiting on {self.screen}")

    def key_down(self, name: str, modifiers: int = 0) -> None:
        self.send(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=modifiers)

    def key_up(self, name: str) -> None:
        self.send(pygame.KEYUP, key=pygame.key.key_code(name), mod=0)

    def keys(self, *names: str, modifiers: int = 0) -> None:
        for name in names:
            self.key_down(name, modifiers)
            self.key_up(name)
        self.wait(0)

    def pad(self, *buttons: str) -> None:
        for button in buttons:
            self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=PAD_BUTTONS[button])
            self.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=PAD_BUTTONS[button])
        self.wait(0)

    def sources_of(self, action: str) -> list[str]:
        device = InputDevice.GAMEPAD if self.device is InputDevice.GAMEPAD else InputDevice.KEYBOARD
        return [source.partition(":")[2] for source in self.app.input.controls.sources_of(action, device)]

    def hold(self, action: str, down: bool = True) -> None:
        source = self.sources_of(action)[0]
        if self.device is InputDevice.GAMEPAD:
            kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
            self.send(kind, instance_id=0, button=PAD_BUTTONS[source])
        else:
            (self.key_down if down else self.key_up)(source)

    def press(self, *actions: str, draw: bool = True) -> None:
        for action in actions:
            self.hold(action)
            self.hold(action, False)
        if draw:
            self.wait(0)

    def use(self, action: str, widget: str) -> None:
        """By the action's key or button if it has one, or else by the widget that does the same."""
        self.press(action) if self.sources_of(action) else self.click(widget)

    def write(self, field: str, text: str) -> None:
        self.go_to(field)
        self.keys("End", *["Backspace"] * len(self.scene.focus.value))
        self.type(text)

    def type(self, text: str) -> None:
        self.send(pygame.TEXTINPUT, text=text)

    def drop(self, path: Path) -> None:
        self.send(pygame.DROPFILE, file=str(path))
        self.wait(0)

    def in_window(self, point: Point) -> Point:
        (left, top), (right, bottom) = self.app.window.to_logical((0, 0)), self.app.window.to_logical((1, 1))
        return (point[0] - left) / (right - left), (point[1] - top) / (bottom - top)

    def point_at(self, point: Point) -> None:
        self.send(pygame.MOUSEMOTION, pos=self.in_window(point))

    def click_at(self, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self.drag([point], button)

    def drag(self, points: list[Point], button: int = pygame.BUTTON_LEFT) -> None:
        self.point_at(points[0])
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.in_window(points[0]), button=button)
        for point in points[1:]:
            self.point_at(point)
        self.send(pygame.MOUSEBUTTONUP, pos=self.in_window(points[-1]), button=button)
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

    def screenshot(self, path: Path) -> None:
        pygame.image.save(self.app.window.surface, path)

    def close(self) -> None:
        self.app.close()
        self.app.audio.hush(True)
        self.app.window.close()
