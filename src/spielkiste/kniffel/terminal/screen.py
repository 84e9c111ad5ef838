"""Printing and asking. Nothing printed is ever read as markup."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from rich.console import Console, RenderableType

from spielkiste.kniffel.terminal import answers
from spielkiste.kniffel.terminal.answers import BadAnswerError
from spielkiste.locale import _
from spielkiste.platforms import wait_for_enter
from spielkiste.storage.text import printable

T = TypeVar("T")

WIDTH = 80
LINGER_SECONDS = 0.9


class Terminal:
    def __init__(self) -> None:
        self.console = Console(markup=False, highlight=False, emoji=False)
        self.console.width = min(self.console.width, WIDTH)

    def say(self, what: RenderableType = "", style: str = "") -> None:
        self.console.print(what, style=style)

    def warn(self, message: str) -> None:
        self.say(message, "bold red")

    def ask(self, question: str, read: Callable[[str], T]) -> T:
        """Asks until `read` accepts the answer. Raises EOFError at the end of input."""
        while True:
            self.say(question, "bold")
            typed = input("> ").lstrip("\ufeff")  # piped input may begin with a byte order mark
            answer = printable(typed.replace("\t", " ")).strip()
            if not sys.stdin.isatty():
                self.say(answer)
            try:
                return read(answer)
            except BadAnswerError as error:
                self.warn(str(error))

    def linger(self) -> None:
        """Leaves a moment to watch, which Enter cuts short. Piped input needs none."""
        if sys.stdin.isatty():
            wait_for_enter(LINGER_SECONDS)

    def confirm(self, question: str) -> bool:
        return self.ask(question + " " + _("(y/N)"), answers.yes_or_no)

    def choose(self, question: str, options: Mapping[T, Sequence[str]], default: T | None = None) -> T:
        for number, (name, *_others) in enumerate(options.values(), 1):
            self.say(f"  {number}  {name}")
        if default is not None:
            question += f" [{list(options).index(default) + 1}]"

        def read(text: str) -> T:
            if default is not None and not text:
                return default
            return answers.one_of(text, options)

        return self.ask(question, read)
