"""Works Unicorn's editor with whatever device a driver has. Tiles are the level's own."""

from collections.abc import Callable

from spielkiste.geometry import Point
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.widgets.layout import inset
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.toolbox import BRUSHES
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.screens.editor.editor import Editor
from spielkiste.unicorn.screens.editor.routes import EditorRoutes
from spielkiste.unicorn.screens.routes import Routes
from spielkiste.unicorn.screens.seats import Seats
from tools.driver import Driver


def open_editor(driver: Driver, draft: Draft, won: Callable[[Run], object] = lambda run: None) -> Editor:
    """On a draft that belongs to no file. Its menu does nothing."""
    career = driver.open(Routes).career
    editor = EditorRoutes(driver.app, draft, lambda: None, career, won, Seats()).editor
    driver.app.push(editor)
    return editor


def take(driver: Driver, tool: str) -> None:
    if _has_a_cursor(driver):
        while driver.scene.toolbox.tool != tool:
            driver.press("page-down", draw=False)
        return
    while driver.scene.widget(tool) is None:
        first = next(widget.name for widget in driver.scene.widgets if widget.name in BRUSHES)
        driver.click("earlier" if BRUSHES.index(tool) < BRUSHES.index(first) else "more")
    driver.click(tool)


def stroke(driver: Driver, *cells: Cell) -> None:
    """Through these tiles, which must fit on the screen together."""
    on_sheet = [driver.scene.draft.page.on_sheet(cell) for cell in cells]
    if _has_a_cursor(driver):
        driver.go_to("sheet")
        _steer_to(driver, on_sheet[0])
        driver.hold("accept")
        for cell in on_sheet[1:]:
            _steer_to(driver, cell)
        driver.hold("accept", False)
        driver.wait(1)
    else:
        _bring_into_view(driver, on_sheet)
        driver.drag([point_of(driver, cell) for cell in cells])


def draw(driver: Driver, tool: str, *cells: Cell) -> None:
    take(driver, tool)
    stroke(driver, *cells)


def point_of(driver: Driver, cell: Cell) -> Point:
    return driver.scene.sheet.view.from_level(cell[0] + 0.5, cell[1] + 0.5)


def _has_a_cursor(driver: Driver) -> bool:
    return driver.device is InputDevice.GAMEPAD or driver.device is InputDevice.KEYBOARD


def _steer_to(driver: Driver, cell: Cell) -> None:
    column, row = driver.scene.sheet.cursor
    across = ["right"] * (cell[0] - column) + ["left"] * (column - cell[0])
    down = ["down"] * (cell[1] - row) + ["up"] * (row - cell[1])
    driver.press(*across, *down, draw=False)


def _bring_into_view(driver: Driver, cells: list[Cell]) -> None:
    """As a press on the small map does."""
    sheet = driver.scene.sheet
    free = inset(sheet.rect, 170, 0)  # of the buttons that float on it
    if not all(free.encloses(sheet.view.rect(cell)) for cell in cells):
        columns, rows = zip(*cells, strict=True)
        sheet.look_at(((min(columns) + max(columns) + 1) / 2, (min(rows) + max(rows) + 1) / 2))
