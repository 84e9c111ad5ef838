"""Leads the gallery's tours through the app in a page. This module runs there, under Pyodide."""

import shutil
from collections.abc import Iterator

from spielkiste.device.events import DeviceEvent, ElementEdited
from spielkiste.locale import language, set_language
from spielkiste.shell.app import App
from spielkiste.storage.folders import data_folder
from tools.gallery import TOURS
from tools.hands import Finger


class FingerInPage(Finger):
    """It takes the app's clock. The page's frames then only draw."""

    events = DeviceEvent

    def __init__(self, app: App) -> None:
        self.app = app
        self.hasty = False
        self.draws = False
        app.frame = lambda now: app.draw()

    def receive_all(self) -> None:
        """The page hands its events to the app itself."""

    def send(self, event: DeviceEvent) -> None:
        self.app._has_drawn = True  # a tour does not wait for pictures between two steps, as a player would
        super().send(event)

    def write(self, field: str, text: str) -> None:
        self.send(ElementEdited(self.widget(field).name, text))


def tour_from_the_start(app: App, name: str) -> Iterator[str]:
    """With an empty data folder. After each name, the page must be given time to load and draw."""
    spoken = language()
    app.return_to(app.scenes[0])
    shutil.rmtree(data_folder())
    data_folder().mkdir()
    app.switch_player(None)
    set_language(spoken)
    app.notices.showing.clear()
    driver = FingerInPage(app)
    driver.click("kniffel")
    yield ""  # its tables arrive with its menu, and a tour may start a game without one
    app.return_to(app.scenes[0])
    driver.wait(1)
    for shot in TOURS[name](driver):
        yield ""
        driver.wait(20)
        yield shot


def is_complete(app: App) -> bool:
    """No picture is on its way, not even one that the scene did not list."""
    return not app.is_loading and not app.canvas.art._on_the_way
