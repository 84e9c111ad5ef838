"""Unicorn's “My levels”."""

from collections.abc import Iterator

from spielkiste.shell.input.controls import InputDevice
from spielkiste.unicorn.play.campaign import shipped
from spielkiste.unicorn.play.codes import Parcel
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.level_cards import ORIGINALS_PER_PAGE
from spielkiste.unicorn.play.level_files import levels_folder
from spielkiste.unicorn.play.tiled.labels import Label
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import NONE, Button
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.routes import Routes
from tools.driver import Driver
from tools.editing import draw

GALLOP = frozenset({Button.RIGHT})


def tour(driver: Driver) -> Iterator[str]:
    family = driver.app.family
    family.change(family.current, "Mia", "fox")
    family.add("Ben")
    routes = driver.open(Routes)
    driver.click("my-levels")
    yield "empty"
    driver.click("copy")
    _let_thumbnails_come(driver)
    yield "originals"
    driver.click(shipped()[1].name)
    draw(driver, "coin", (3, 3))
    _open_the_editors_menu(driver)
    yield "editor-menu"
    driver.click("rename")
    yield "rename"
    driver.click("cancel", "my-levels")
    (levels_folder().path / "Castle.tmx").write_text("<map")
    for stage in shipped()[9::5]:
        routes.own.receive(Parcel(read_map(stage.path).level, Label(stage.title, "Jo")))
    routes.own.receive(Parcel(blank_level(), Label("Sprint", "Oma"), _late_start()))
    yield "received"
    driver.click("play")
    while not driver.scene.run.has_finished:
        driver.scene.run.step(GALLOP)
    driver.wait_until(lambda: driver.screen == "Finish")
    yield "beaten"
    driver.click("my-levels")
    _let_thumbnails_come(driver)
    yield "levels"
    driver.click("level Sprint.tmx")
    yield "card"
    if not driver.app.device.traits.has_folders:
        driver.click("download")
        yield "download"
        driver.click("cancel")
    driver.click("ghost")
    yield "ghosts"
    driver.click("cancel", "delete")
    yield "delete"
    driver.click("no", "back", "level Castle.tmx")
    yield "damaged"
    driver.click("ok", "back")
    family.change(family.current, "Mia", "fox", small=True)
    driver.open(Routes)
    driver.click("map")
    yield "small-map"
    driver.click("my-levels")
    yield "small-levels"
    driver.click("level Sprint.tmx")
    yield "small-card"
    driver.click("edit")
    _open_the_editors_menu(driver)
    yield "small-editor-menu"


def _open_the_editors_menu(driver: Driver) -> None:
    if driver.device is InputDevice.GAMEPAD:
        driver.pad("Select")
    elif driver.device is InputDevice.KEYBOARD:
        driver.keys("M")
    else:
        driver.click("menu")


def _let_thumbnails_come(driver: Driver) -> None:
    for _frame in range(ORIGINALS_PER_PAGE):
        driver.app.draw()


def _late_start() -> Recording:
    recording = Recording(blank_level())
    recording.add(0, NONE)
    recording.add(300, GALLOP)
    return recording
