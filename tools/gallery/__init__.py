"""Visits every screen. A tour yields a name whenever there is something to see."""

from collections.abc import Callable, Iterator

from tools.driver import Driver
from tools.gallery import girders, kniffel, shell, unicorn

Tour = Callable[[Driver], Iterator[str]]

TOURS: dict[str, Tour] = {
    "shell": shell.tour,
    "girders": girders.tour,
    "kniffel": kniffel.tour,
    "unicorn": unicorn.tour,
}
