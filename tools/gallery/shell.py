"""The launcher and the shared screens."""

import os
from collections.abc import Iterator
from unittest import mock

from tools.driver import Driver
from tools.programs import ROOT


def tour(driver: Driver) -> Iterator[str]:
    yield "launcher"
    if driver.app.device.traits.can_serve:
        yield from _tablets(driver)
    driver.click("Options")
    yield "options"
    driver.click("About")
    yield "about"
    driver.pick_row("parts", 3)
    yield "licence"
    driver.click("Back", "Controls")
    for share, game in ((0.1, "girders"), (0.5, "kniffel")):
        driver.pick("game", share)
        yield f"controls-{game}"
    driver.pick("game", 0.9)
    yield "controls"
    driver.pick_row("actions", 2)
    yield "new-key"
    driver.wait_until(lambda: driver.screen == "Bindings")
    driver.click("Back", "Back")


def _tablets(driver: Driver) -> Iterator[str]:
    """The code needs only the top of a site, which the page's source is."""
    from spielkiste.launcher.tablets import SITE_VARIABLE

    with mock.patch.dict(os.environ, {SITE_VARIABLE: str(ROOT / "src/spielkiste/device/browser/page")}):
        driver.click("tablets")
    yield "tablets"
    driver.click("stop")
    with mock.patch.dict(os.environ, {SITE_VARIABLE: str(ROOT)}):
        driver.click("tablets")
    yield "no-site"
    driver.click("ok")


def help_pages(driver: Driver) -> Iterator[str]:
    driver.click("Help")
    pages = len(driver.widget("page").options)
    for page in range(pages):
        driver.pick("page", (page + 0.5) / pages)
        yield f"help-{page + 1}"
        for part in range(2, int(driver.widget("more").label[-1]) + 1 if driver.scene.widget("more") else 0):
            driver.click("more")
            yield f"help-{page + 1}-{part}"
    driver.click("Back")
