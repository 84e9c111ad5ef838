"""The screens about players, toys and backups, and those of the games that show the family."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes as GirdersRoutes
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.storage.family import MOST_MEMBERS
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.screens.routes import Routes as UnicornRoutes
from tools.driver import Driver
from tools.gallery.girders import play_moves
from tools.gallery.unicorn import follow_recording

LONG_NAMES = [f"Wolfgang-Wilhelm {number}" for number in range(MOST_MEMBERS)]


def tour(driver: Driver) -> Iterator[str]:
    yield from _players(driver)
    yield from _games(driver)
    driver.app.return_to(driver.app.scenes[0])
    driver.click("player 1")
    driver.wait(1)
    yield "note"
    driver.click("player 2")
    driver.wait(1)
    yield "launcher"
    driver.click("toys")
    yield "toys"
    driver.go_to("spinning-top")
    yield "toy-to-come"
    driver.click("Back")
    with tempfile.TemporaryDirectory() as folder, mock.patch("platformdirs.user_documents_path", lambda: Path(folder)):
        yield from _backup(driver)
    for number in range(MOST_MEMBERS - len(driver.app.family.members)):
        driver.app.family.add(LONG_NAMES[number])
    driver.app.enter_anew()
    yield "twelve"
    driver.click("players")
    yield "twelve-players"


def _players(driver: Driver) -> Iterator[str]:
    large = driver.app.preferences.large_text
    driver.click("players", "change 1")
    driver.write("name", "Mama")
    driver.click("Done", "New player", "panda")
    driver.write("name", "Mia")
    yield "new-player"
    driver.click("Done")
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", large))
    driver.app.family.add("Jörg")
    driver.click("players")
    yield "players"
    driver.click("change 3", "Remove")
    yield "remove"
    driver.click("Yes", "Bring back")
    yield "bring-back"
    driver.click("Cancel", "change 2")
    driver.write("name", "Jörg")
    driver.click("Done")
    yield "former-player"
    driver.click("Back", "Cancel")
    SavedGames(driver.app.family).start([Player("Jörg")], "kids")
    driver.click("Bring back", "player 3")
    yield "guest-games"
    driver.click("Yes")
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", large))


def _games(driver: Driver) -> Iterator[str]:
    for player, levels in (("player 1", 2), ("player 2", 1)):
        driver.app.return_to(driver.app.scenes[0])
        driver.click(player)
        girders = driver.open(GirdersRoutes)
        for stage in shipped_packs().stages[:levels]:
            girders.play(stage)
            if player == "player 1":  # who dawdles, so that the second beats the record
                driver.use("girders.pause", "Go")
                driver.wait(130)
            play_moves(driver, stage.solution())
            driver.wait_until(lambda: driver.screen == "End")
            driver.click("Save high score")
        if player == "player 2":
            yield "record"
            girders.show_scores()
            yield "scores"
        driver.open(UnicornRoutes).play(campaign()[levels - 1])
        follow_recording(driver)
        driver.wait_until(lambda: driver.screen == "Finish")
    yield "finish"
    driver.click("Level select", "Race a ghost")
    yield "ghosts"
    driver.click("player 1")
    driver.open(UnicornRoutes).show_map()
    yield "map"
    girders = driver.open(GirdersRoutes)
    girders.show_levels()
    yield "levels"
    girders.play(shipped_packs().stages[1])
    driver.wait(38)
    yield "hand"
    driver.app.return_to(driver.app.scenes[0])
    driver.click("kniffel", "Start game", "Yes")
    driver.pick("count", 0.25)
    yield "seats"
    driver.click("player 3")
    yield "setup"


def _backup(driver: Driver) -> Iterator[str]:
    driver.click("Options", "Backup")
    yield "backup"
    driver.click("Back up")
    driver.wait_until(lambda: driver.screen == "Message")
    yield "backed-up"
    if driver.app.device.traits.has_folders:
        driver.click("OK", "Backup", "Restore")
        driver.pick_row("files", 0)
    else:
        driver.click("Cancel")
        driver.drop(max(Path(tempfile.gettempdir()).glob("*/Spielkiste-*.zip"), key=os.path.getmtime))
    yield "restore"
    driver.click("Yes")
    driver.wait_until(lambda: driver.screen == "Message")
    yield "restored"
    driver.click("OK", "Options", "Backup")
    yield "can-undo"
    driver.click("Undo restore", "Yes")
    driver.wait_until(lambda: driver.screen == "Message")
    driver.click("OK", "Options", "Backup", "Undo restore", "Older")
    yield "undo"
    driver.click("No")
    with mock.patch("spielkiste.work.Work.go_on", return_value=False):  # or it would be over at once
        driver.click("Backup", "Back up")
        driver.scene.work.share = 0.4
        yield "packing"
    driver.click("Cancel", "Back")
