"""The launcher and Girders as a small child meets them."""

from collections.abc import Iterator

from spielkiste.girders.play.hints import cells_of
from spielkiste.girders.play.packs import shipped_packs
from tools.driver import Driver
from tools.gallery.girders import click_cell, play_moves


def tour(driver: Driver) -> Iterator[str]:
    large = driver.app.preferences.large_text
    driver.click("players", "New player", "small")
    yield "new-player"
    driver.click("Done")
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", large))
    yield "launcher"
    driver.click("girders")
    yield "menu"
    driver.click("Start")
    driver.wait(18)
    yield "hand"
    play_moves(driver, driver.scene.stage.solution())
    driver.wait_until(lambda: driver.screen == "ComingAlive")
    driver.wait(80)
    yield "alive"
    driver.wait_until(lambda: driver.screen == "SmallEnd")
    yield "won"
    driver.click("Level")
    yield "pictures"
    yield from _stuck(driver)
    driver.click("Puzzles")
    driver.wait_until(lambda: driver.screen == "SmallPlay")
    yield "puzzle"
    driver.use("girders.end", "End the round")
    driver.click("Back", "Toy chest", "toys", "wind-up-key")
    yield "toy"
    driver.click("For the Minis")
    yield "toys"
    driver.click("Back", "girders", "Start")
    yield "hat"


def _stuck(driver: Driver) -> Iterator[str]:
    stage = shipped_packs().named("toy-train")
    driver.click(stage.name)
    yield "alone"
    click_cell(driver, cells_of(stage.solution()[-1].move)[0])
    driver.wait_until(lambda: driver.scene.pointed_at)
    yield "stuck"
    if driver.app.input.by_keys:
        driver.press("girders.menu")
        yield "paused"
        driver.click("Resume game")
    driver.use("girders.end", "End the round")
