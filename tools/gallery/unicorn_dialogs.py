"""The dialogs of Unicorn's editor."""

from collections.abc import Iterator

from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.tiled.parts import foot_of
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.screens.editor.editor import Editor
from spielkiste.unicorn.screens.editor.help import help_pages
from tools.driver import Driver
from tools.editing import open_editor

_LOOKS = {
    "theme": "canyon", "sky": "night", "weather": "fireflies", "tune": "boss", "landmark": "up-and-away",
    "walls": "cake", "waiting": "t-rex",
}  # fmt: skip
# Each part with its tile, and what is pressed in its settings.
_PARTS = {
    "paparazzi": ((6, 12), ["count:plus"]),
    "platform": ((12, 6), ["width:plus", "speed:minus"]),
    "target": ((9, 9), []),
    "geyser": ((13, 12), ["delay:plus"]),
    "wind": ((17, 4), ["direction:up"]),
    "tower": ((21, 12), ["phase:minus", "attack:jam"]),
}


def tour(driver: Driver) -> Iterator[str]:
    editor = open_editor(driver, Draft(blank_level()))
    for name, (cell, presses) in _PARTS.items():
        set_up_a_new(driver, editor, name, cell)
        driver.click(*presses)
        yield name
        driver.click("done")
    set_up_a_new(driver, editor, "sign", (4, 12))
    driver.click("picture:leap")
    yield "sign"
    driver.click("done")
    driver.click("look")
    for name, value in _LOOKS.items():
        driver.click(name, f"{name}:{value}")
        yield name
    driver.click("done")
    yield from _help(driver)


def _help(driver: Driver) -> Iterator[str]:
    driver.app.push(help_pages(driver.app))
    for number, page in enumerate(driver.widget("page").options, 1):
        driver.pick_option("page", page)
        yield f"help-{number}"
        if driver.scene.widget("more"):
            driver.click("more")
            yield f"help-{number}-more"


def set_up_a_new(driver: Driver, editor: Editor, name: str, cell: Cell) -> None:
    """Puts down a part of that class, and opens its dialog."""
    x, y = foot_of(cell)
    editor.take(name)
    editor.sheet.begin((x, y - 0.5))
    editor.sheet.end()
    driver.click("set-up")
