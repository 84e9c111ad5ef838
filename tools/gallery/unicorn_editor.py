"""Unicorn's editor."""

from collections.abc import Iterator

from spielkiste.unicorn.play.workpiece import Workpiece
from spielkiste.unicorn.screens.routes import Routes
from tools.driver import Driver
from tools.editing import draw, stroke, take


def tour(driver: Driver) -> Iterator[str]:
    driver.open(Routes).own.edit(Workpiece.new(driver.app.family))
    yield "new"
    draw(driver, "ground", (7, 12), (12, 12), (12, 11), (9, 11))
    draw(driver, "chocolate", (14, 13), (19, 13), (19, 14), (14, 14))
    draw(driver, "coin", (8, 9), (12, 9))
    draw(driver, "ledge", (3, 9), (5, 9))
    draw(driver, "target", (22, 8))
    yield "target-without-a-gate"
    draw(driver, "gate", (27, 12), (27, 5))
    draw(driver, "paparazzi", (21, 12), (25, 12))
    draw(driver, "wind", (14, 5), (19, 7))
    draw(driver, "platform", (15, 11), (19, 9))
    yield "built"
    take(driver, "eraser")
    stroke(driver, (2, 12))
    yield "refusal"
    draw(driver, "ground", (30, 9), (34, 9))
    yield "grown"
    driver.click("further", "further")
    yield "far"
    take(driver, "hand")
    stroke(driver, (20, -1), (20, 0))
    yield "edges"
    driver.click("box")
    yield "marking"
    stroke(driver, (7, 7), (12, 11))
    yield "marked"
    driver.click("copy")
    stroke(driver, (10, 3))
    yield "copied"
