"""Visits every screen. A tour yields a name whenever there is something to see."""

from collections.abc import Callable, Iterator

from tools.driver import Driver
from tools.gallery import family, girders, kniffel, shell, small_child, unicorn, unicorn_editor, unicorn_fights

Tour = Callable[[Driver], Iterator[str]]

TOURS: dict[str, Tour] = {
    "shell": shell.tour,
    "family": family.tour,
    "girders": girders.tour,
    "kniffel": kniffel.tour,
    "unicorn": unicorn.tour,
    "small": small_child.tour,
    "editor": unicorn_editor.tour,
    "fights": unicorn_fights.tour,
}


def visit(tour: str, driver: Driver) -> Iterator[str]:
    """Each screen is drawn, and at rest, when its name is yielded."""
    driver.draws = False
    for name in TOURS[tour](driver):
        driver.app.draw()
        driver.wait(20)
        driver.app.draw()
        yield name
