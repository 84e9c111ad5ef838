"""Works Unicorn's editor in a page, by a finger. Tiles are the level's own."""

from spielkiste.geometry import Point
from spielkiste.unicorn.rules.terrain import Cell
from tools.web.tablets import Tab

_PLACE_OF_A_TILE = """
x, y = app.scene.sheet.view.from_level({column} + 0.5, {row} + 0.5)
assert app.scene.sheet.rect.contains((x, y)), "that tile is out of sight"
bounds = app.canvas.bounds
f"{{(x - bounds.left) / bounds.width}} {{(y - bounds.top) / bounds.height}}"
"""


def begin_a_level(tab: Tab) -> None:
    """From the toy chest."""
    tab.tap("Unicorn Bubblegum", "My levels", "New level")
    tab.wait_for_screen("Editor")


def point_of(tab: Tab, cell: Cell) -> Point:
    """In CSS pixels."""
    across, down = map(float, tab.python(_PLACE_OF_A_TILE.format(column=cell[0], row=cell[1])).split())
    size = tab.page.viewport_size
    return across * size["width"], down * size["height"]


def take(tab: Tab, tool: str) -> None:
    while tab.python(f"app.scene.widget('{tool}') is None"):
        tab.tap(tab.named("more"))
    tab.tap(tab.named(tool))


def stroke(tab: Tab, *cells: Cell) -> None:
    for point in [point_of(tab, cell) for cell in cells]:
        tab.hold({0: point})
    tab.hold({})


def draw(tab: Tab, tool: str, *cells: Cell) -> None:
    take(tab, tool)
    stroke(tab, *cells)
    tab.look()
