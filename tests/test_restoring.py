"""A restore, as the window shows it, and as other running copies meet it."""

import pytest

from spielkiste.device.events import FocusChanged
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.shell.widgets import working
from spielkiste.storage.backup import exchange
from spielkiste.storage.family import Family
from tests.girders.test_career import played
from tests.kniffel.test_match import finish, roll
from tests.storage.test_backup import back_up, full_disk, restore


@pytest.fixture
def without_mia(tmp_path):
    """A backup that has Ole, made before Mia joined. She is playing."""
    family = Family(pytest.fail)
    family.add("Ole")
    back_up(tmp_path / "b.zip")
    family.switch_to(family.add("Mia"))
    return tmp_path / "b.zip"


def names(family):
    return [member.name for member in family.members]


def test_the_question_shows_the_players_and_the_restore_can_be_undone_after_a_restart(without_mia, start):
    driver = start()
    driver.drop(without_mia)
    assert names(driver.scene.summary) == ["Player 1", "Ole"]
    assert driver.scene.summary.heading.startswith("Backup of 20")
    driver.click("Yes")
    driver.wait_until(lambda: driver.screen == "Message")
    assert names(driver.app.family) == ["Player 1", "Ole"]
    driver = start()
    driver.click("Options", "Backup", "Undo restore", "Yes")
    driver.wait_until(lambda: driver.screen == "Message")
    assert (names(driver.app.family), driver.app.family.current.name) == (["Player 1", "Ole", "Mia"], "Mia")


def test_what_was_there_before_several_wrong_restores_can_be_chosen(without_mia, start):
    restore(without_mia), restore(without_mia)
    driver = start()
    driver.click("Options", "Backup", "Undo restore")
    assert names(driver.scene.summary) == ["Player 1", "Ole"]
    driver.click("Older", "Yes")
    driver.wait_until(lambda: driver.screen == "Message")
    assert names(driver.app.family) == ["Player 1", "Ole", "Mia"]


def test_the_window_shows_progress_goes_on_unwatched_and_can_cancel(without_mia, start, monkeypatch):
    def one_step(work, seconds):
        work.share = next(work._steps)

    monkeypatch.setattr(working.Work, "go_on", one_step)
    driver = start()
    driver.drop(without_mia)
    driver.click("Yes")
    driver.send(FocusChanged(False))
    driver.wait_until(lambda: driver.scene.work.share > 0)
    assert (driver.screen, driver.app._is_animating) == ("Working", True)
    driver.click("Cancel")
    assert (driver.screen, names(Family(pytest.fail))) == ("Shelf", ["Player 1", "Ole", "Mia"])


def test_after_a_restore_that_could_not_be_finished_the_window_only_quits(without_mia, start, monkeypatch):
    driver = start()
    driver.drop(without_mia)
    monkeypatch.setattr(exchange, "_move", full_disk)
    driver.click("Yes")
    driver.wait_until(lambda: driver.screen == "LastWords")
    assert "finishes it at its next start" in driver.scene.message


def test_a_running_window_notices_and_goes_on_with_the_backups_players(without_mia, start, spielkiste):
    driver = start()
    routes, stage = driver.open(Routes), shipped_packs().stages[0]
    played(routes.career, stage, stage.solution())  # so that the launcher would have a toy to store
    routes.edit()
    spielkiste("restore", without_mia)
    driver.wait(61)
    assert (driver.screen, driver.app.family.current.name) == ("Shelf", "Player 1")
    (notice,) = driver.app.notices.showing
    assert "restored elsewhere" in notice
    assert names(Family(pytest.fail)) == ["Player 1", "Ole"]


def test_a_copy_that_has_not_noticed_yet_saves_nothing_for_a_player_who_is_gone(without_mia, spielkiste):
    reports = []
    career, stage = Career(shipped_packs(), Family(reports.append)), shipped_packs().stages[0]
    spielkiste("restore", without_mia)
    played(career, stage, stage.solution())
    assert names(Family(pytest.fail)) == ["Player 1", "Ole"]
    assert "a backup has been restored meanwhile" in reports[0]


def test_a_game_of_kniffel_goes_on_and_whoever_is_gone_can_claim_it(without_mia, spielkiste):
    reports = []
    match = SavedGames(Family(reports.append)).start([Player("Mia"), Player("Ole")], "kids")
    roll(match)
    spielkiste("restore", without_mia)
    finish(match)
    assert reports == ["A backup has been restored meanwhile. Whoever is not in it plays on as a guest."]
    spielkiste("players", "add", "Mia")
    games = [spielkiste("--player", name, "progress", "--json").json["kniffel"]["games"] for name in ("Mia", "Ole")]
    assert games == [1, 1]
