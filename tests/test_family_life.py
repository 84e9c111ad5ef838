"""The launcher's side of a small child, of toys, and of beaten records."""

import pytest

from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes
from spielkiste.launcher.shared_files import shared_files
from spielkiste.locale import set_language
from spielkiste.storage import formats
from spielkiste.storage.backup.packing import write_backup
from spielkiste.storage.family import FIRST, Family
from spielkiste.storage.record_notes import Contest, RecordNote, RecordNotes, note_beaten_record, open_record_notes
from spielkiste.storage.sharing.joining import Versions
from spielkiste.storage.store import content_of, decoded
from spielkiste.storage.trophies import open_trophies
from spielkiste.work import Work
from tools.gallery.girders import play_moves

WAKE_UP = shipped_packs().stages[0]


def names_on(driver):
    return {widget.name for widget in driver.scene.widgets}


def win_a_level(driver):
    driver.open(Routes).play(WAKE_UP)
    play_moves(driver, WAKE_UP.solution())
    driver.wait_until(lambda: driver.screen == "End")


def beat_first_player(subject):
    family = Family(pytest.fail)
    mia = family.named("Mia") or family.add("Mia")
    note_beaten_record(Contest("girders", subject), 1486, FIRST, mia, pytest.fail)


def test_the_command_adds_a_small_child(spielkiste):
    spielkiste("players", "add", "Mia", "--small")
    assert spielkiste("players", "--json").json == [
        {"name": "Player 1", "small": False},
        {"name": "Mia", "small": True},
    ]


def test_the_kind_is_chosen_by_picture_kept_through_a_new_name_and_can_be_changed(driver):
    driver.click("players", "New player", "small", "Done", "players", "change 2")
    driver.write("name", "Mia")
    driver.click("Done")
    assert Family(pytest.fail).named("Mia").is_small
    driver.click("change 2", "big", "Done", "Back", "girders")
    assert "editor" in names_on(driver)


def test_a_small_child_who_was_removed_comes_back_as_one():
    family = Family(pytest.fail)
    family.remove(family.add("Mia", small=True))
    assert family.add("Mia").is_small


def test_nothing_that_deletes_or_restores_is_within_a_small_childs_reach(start, tmp_path):
    family = Family(pytest.fail)
    family.remove(family.add("Ole"))
    family.switch_to(family.add("Mia", small=True))
    packing = Work(write_backup(tmp_path / "backup.zip"))
    while not packing.go_on():
        pass
    driver = start()
    driver.click("players")
    assert "former" not in names_on(driver)
    driver.click("change 1")
    assert "remove" not in names_on(driver)
    driver.click("Cancel", "Back", "Options")
    assert "backup" not in names_on(driver)
    driver.click("Back")
    driver.drop(tmp_path / "backup.zip")
    assert (names_on(driver), "small child" in driver.scene.message) == ({"ok"}, True)


def test_only_a_small_child_is_read_to_and_each_text_once(start, monkeypatch):
    Family(pytest.fail).add("Mia", small=True)
    driver = start()
    said = []
    monkeypatch.setattr(driver.desktop.sound, "say", lambda text, language, volume: said.append((text, language)))
    stage = shipped_packs().nursery.stages[0]
    for player, heard in (("player 1", []), ("player 2", [(stage.guidance, "en")])):
        driver.app.return_to(driver.app.scenes[0])
        driver.click(player)
        driver.open(Routes).play(stage)
        said.clear()
        for _frame in range(3):
            driver.wait(5)
        assert said == heard


def test_a_toy_is_announced_when_it_is_won_and_only_then(driver):
    win_a_level(driver)
    assert list(driver.app.notices.showing) == ["A new toy for you: Wind-up key!"]
    driver.app.notices.showing.clear()
    win_a_level(driver)
    assert driver.app.notices.showing == {}


def test_a_toy_is_worn_and_put_on_the_table_until_it_is_taken_off(driver):
    win_a_level(driver)
    driver.click("Main menu", "Toy chest", "toys", "wind-up-key", "wear", "wind-up-key", "table")
    trophies = open_trophies(FIRST, pytest.fail).value
    assert (trophies.worn, trophies.on_table) == ("wind-up-key", "wind-up-key")
    driver.click("Back", "girders", "Start")
    assert driver.scene.board.hat == "wind-up-key"
    driver.app.return_to(driver.app.scenes[0])
    driver.click("toys", "wind-up-key", "wear", "Back", "girders", "Start")
    assert driver.scene.board.hat is None


def test_a_beaten_record_is_cheered(start):
    Family(pytest.fail).add("Mia")
    driver = start()
    driver.open(Routes).play(WAKE_UP)
    driver.click("Go")
    driver.wait(120)
    play_moves(driver, WAKE_UP.solution())
    driver.wait_until(lambda: driver.screen == "End")
    driver.click("Main menu", "Toy chest", "player 2")
    assert driver.app.notices.showing == {}  # the first player's toy is not Mia's
    win_a_level(driver)
    assert "A new family record! Mia has beaten Player 1." in driver.app.notices.showing


def test_try_again_opens_the_level_and_the_note_does_not_come_back(start):
    beat_first_player("level/first-bridge")
    driver = start()
    driver.wait(1)
    assert driver.widget("note girders").label == "Mia has beaten your record in “The First Bridge”: 1486 points."
    driver.click("Try again")
    assert (driver.screen, driver.scene.stage.name) == ("Play", "first-bridge")
    driver = start()
    driver.wait(1)
    assert "note girders" not in names_on(driver)


def test_declining_one_note_does_not_bring_the_next(start):
    beat_first_player("level/wake-up")
    beat_first_player("level/first-bridge")
    driver = start()
    driver.wait(1)
    driver.click("Not now")
    assert "note girders" not in names_on(driver)
    assert open_record_notes(FIRST, pytest.fail).value.waiting == []


def test_a_small_child_gets_no_note(start):
    beat_first_player("level/wake-up")
    Family(pytest.fail).change(FIRST, "", "fox", small=True)
    driver = start()
    driver.wait(1)
    assert "note girders" not in names_on(driver)


def test_a_note_that_was_put_away_on_a_tablet_stays_away_unless_there_is_a_newer_one(home):
    def file_with(**notes):
        by_key = {key: RecordNote("girders", key, "first", 0, *state) for key, state in notes.items()}
        return content_of(RecordNotes(by_key), formats.RECORD_NOTES)

    versions = Versions(
        base=file_with(a=(1, False), b=(1, False)),
        sent=file_with(a=(1, True), b=(1, True)),
        stored=file_with(a=(1, False), b=(2, False)),
    )
    joined = shared_files().kind_of("record-notes.json").join(versions, home)
    assert [note.subject for note in decoded(joined, home, formats.RECORD_NOTES, RecordNotes).waiting] == ["b"]


@pytest.mark.parametrize("is_large", [False, True])
def test_the_longest_note_fits_in_german(start, is_large):
    set_language("de")
    longest = max(shipped_packs().stages, key=lambda stage: len(stage.title))
    family = Family(pytest.fail)
    rival = family.add("Maximilian Alexander")
    note_beaten_record(Contest("girders", f"level/{longest.name}"), 15486, FIRST, rival, pytest.fail)
    driver = start()
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", is_large))
    driver.app.enter_anew()
    driver.wait(1)
    driver.wait(1)
    assert driver.widget("note girders").label not in driver.app.canvas.overflowed


def test_a_small_child_is_told_of_a_new_toy(start, monkeypatch):
    Family(pytest.fail).change(FIRST, "Mia", "fox", small=True)
    driver = start()
    said = []
    monkeypatch.setattr(driver.desktop.sound, "say", lambda text, language, volume: said.append(text))
    driver.open(Routes).play(WAKE_UP)
    play_moves(driver, WAKE_UP.solution())
    driver.wait_until(lambda: driver.screen == "SmallEnd")
    driver.wait(1)
    driver.wait(120)
    assert said[-2:] == ["Well done!", "A new toy for you: Wind-up key!"]
