"""The link to the page's scripts. Only text and numbers cross it, so neither side holds objects of the other."""

import itertools
from collections.abc import Callable
from typing import Any, Protocol

import msgspec


class Page(Protocol):
    """What `page/main.js` hands over."""

    def run(self, commands: str) -> None:
        """A JSON list of commands, each a list of a name and its arguments."""

    def measure(self, text: str, font: str) -> float: ...

    def sounds(self, folder: str) -> str:
        """The names of its files, as a JSON list."""


class Link:
    """Commands are gathered and sent together, because each call into JavaScript is dear."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.commands: list[tuple[object, ...]] = []
        self._numbers = itertools.count(1)
        self._waiting: dict[int, Callable[[Any], object]] = {}

    def new_number(self) -> int:
        return next(self._numbers)

    def tell(self, *command: object) -> None:
        self.commands.append(command)

    def ask(self, name: str, answered: Callable[[Any], object], *arguments: object) -> None:
        """For a command that the page answers later."""
        question = self.new_number()
        self._waiting[question] = answered
        self.tell(name, question, *arguments)

    def answer(self, question: int, value: Any) -> None:
        self._waiting.pop(question)(value)

    def send(self) -> None:
        if self.commands:
            text = msgspec.json.encode(self.commands).decode()
            self.commands.clear()
            self.page.run(text)
