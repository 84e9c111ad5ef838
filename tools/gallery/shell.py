"""The launcher and the shared screens."""

from collections.abc import Iterator

from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.wait(20)
    yield "launcher"
    driver.click("Options")
    driver.wait(20)
    yield "options"
    driver.click("Controls")
    driver.wait(20)
    yield "controls"
    driver.click("actions")
    driver.wait(20)
    yield "new-key"
