"""What the page calls. It owns the loop, since a browser gives frames and events but lets nobody wait for them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import msgspec

from spielkiste.device.browser.browser import Browser, Stage
from spielkiste.device.browser.keyboard import Key, translate_key
from spielkiste.device.events import DeviceEvent, FileDropped, RedrawNeeded
from spielkiste.device.protocol import Program

_EVENTS = {kind.__name__: kind for kind in get_args(DeviceEvent)}


class Loop:
    """Each call ends by sending its commands. A browser opens a picker only within the tap that asked for it."""

    def __init__(self, browser: Browser, program: Program) -> None:
        self._browser = browser
        self._link = browser.link
        self._program = program
        self._is_held_up = False

    def receive(self, kind: str, details: str) -> None:
        for event in self._translate(kind, msgspec.json.decode(details)):
            self._program.receive(event)
        self._link.send()

    def _translate(self, kind: str, details: Any) -> Iterator[DeviceEvent]:
        match kind:
            case "Key":
                yield from translate_key(msgspec.convert(details, Key))
            case "Stage":
                self._browser.stage = msgspec.convert(details, Stage)
                yield RedrawNeeded()
            case "FilesDropped":
                yield FileDropped(Path(min(details["paths"], key=_is_only_an_accessory)))
            case _:
                yield msgspec.convert(details, _EVENTS[kind])

    def answer(self, question: int, value: str) -> None:
        self._link.answer(question, msgspec.json.decode(value))
        self._link.send()

    def frame(self, now: float) -> bool:
        """Returns whether the program is idle."""
        self._program.frame(now)
        if self._program.is_loading != self._is_held_up:
            self._is_held_up = self._program.is_loading
            self._link.tell("setHeldUp", self._is_held_up)
        self._link.send()
        return self._program.is_idle


def _is_only_an_accessory(path: str) -> bool:
    """A map may be dropped together with its tileset and that one's picture."""
    return path.lower().endswith((".tsx", ".tsj", ".tx", ".tj", ".png"))
