"""Visits every screen. A tour yields a name whenever there is something to see."""

from collections.abc import Callable, Iterator

from tools.driver import Driver
from tools.gallery import (
    family,
    girders,
    kniffel,
    shell,
    small_child,
    unicorn,
    unicorn_dialogs,
    unicorn_editor,
    unicorn_fights,
    unicorn_levels,
    unicorn_trial,
)

Tour = Callable[[Driver], Iterator[str]]

TOURS: dict[str, Tour] = {
    "shell": shell.tour,
    "family": family.tour,
    "girders": girders.tour,
    "kniffel": kniffel.tour,
    "unicorn": unicorn.tour,
    "small": small_child.tour,
    "fights": unicorn_fights.tour,
    "editor": unicorn_editor.tour,
    "levels": unicorn_levels.tour,
    "trial": unicorn_trial.tour,
    "dialogs": unicorn_dialogs.tour,
}


def visit(tour: str, driver: Driver) -> Iterator[str]:
    """Each screen is drawn, and at rest, when its name is yielded."""
    driver.draws = False
    for name in TOURS[tour](driver):
        driver.app.draw()
        driver.wait(20)
        driver.app.draw()
        yield name
