"""The launcher and the shared screens."""

from collections.abc import Iterator

from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    yield "launcher"
    driver.click("Options")
    yield "options"
    driver.click("About")
    yield "about"
    driver.pick_row("parts", 8)
    yield "licence"
    driver.click("Back", "Controls")
    driver.pick("game", 0.9)
    yield "controls"
    driver.pick_row("actions", 2)
    yield "new-key"
    driver.wait_until(lambda: driver.screen == "Bindings")
    driver.click("Back", "Back")
