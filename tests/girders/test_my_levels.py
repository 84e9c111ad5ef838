import os

import pytest

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.draft import levels_folder
from spielkiste.girders.play.level_notes import LevelNotes
from spielkiste.girders.play.level_pages import PER_PAGE
from spielkiste.girders.play.my_levels import my_level_files, my_stage
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.score_pages import ScorePages
from spielkiste.girders.rules.moves import Wake
from spielkiste.girders.screens.card_screen import CARDS_ACROSS, CARDS_DOWN
from spielkiste.girders.screens.routes import Routes
from spielkiste.storage.family import Family
from tests.girders.test_career import played


@pytest.fixture
def driver(start):
    """On "My levels", where Mia has a high score in Turm."""
    family = Family(pytest.fail)
    family.switch_to(family.add("Mia"))
    levels_folder().mkdir(parents=True)
    (levels_folder() / "Turm.txt").write_text("MD")
    (levels_folder() / "Kaputt.txt").write_text("M\nWW")
    career = Career(shipped_packs(), family)
    career.save_high_score(played(career, my_stage(levels_folder() / "Turm.txt", LevelNotes()), [(0, Wake((0, 0)))]))
    driver = start()
    driver.open(Routes).show_levels()
    driver.click("My levels")
    return driver


def high_scores():
    lists = ScorePages(shipped_packs(), Family(pytest.fail))
    return [page.title for page in lists.pages], [maker.name for maker in lists.makers]


@pytest.mark.parametrize("title", ["Wer schafft das?", "turm", "wake-up", "../Oben"])
def test_a_renamed_level_keeps_its_stars_and_high_scores(driver, title):
    driver.click("change Turm")
    driver.write("name", title)
    driver.click("Done")
    (renamed,) = (file for file in my_level_files() if file.stem != "Kaputt")
    assert (my_stage(renamed, LevelNotes()).title, high_scores()) == (title, ([title], ["Mia"]))
    assert Career(shipped_packs(), Family(pytest.fail)).record_of(my_stage(renamed, LevelNotes()))
    assert driver.widget(renamed.stem)


def test_a_level_that_another_copy_saves_is_there_when_the_list_comes_back_into_view(driver):
    driver.click("Kaputt.txt")
    (levels_folder() / "Neu.txt").write_text("M_D")
    driver.click("OK")
    driver.wait(1)
    assert driver.widget("Neu")


def test_a_best_run_that_another_copy_saves_is_there_when_the_map_comes_back_into_view(driver):
    stage = shipped_packs().stages[0]
    played(Career(shipped_packs(), Family(pytest.fail)), stage, stage.solution())
    driver.click("Back")
    driver.wait(1)
    assert driver.widget(f"watch {stage.name}")


def test_pages_turn_and_deleting_the_only_level_of_the_last_leads_to_the_one_before(driver):
    assert PER_PAGE == CARDS_ACROSS * CARDS_DOWN
    for number in range(PER_PAGE - 1):
        (levels_folder() / f"Level {number}.txt").write_text("M_D")
    os.utime(levels_folder() / "Turm.txt", (0, 0))
    driver.click("Back", "My levels", "Older", "Newer", "Older")
    assert [level.title for level in driver.scene.page.levels] == ["Turm"]
    driver.click("change Turm", "Delete", "Yes")
    assert (len(driver.scene.page.levels), driver.scene.widget("older")) == (PER_PAGE, None)


def test_a_name_that_is_taken_is_refused(driver):
    driver.click("change Turm")
    driver.write("name", "kaputt")
    driver.click("Done")
    assert ("has this name already" in driver.scene.message, len(my_level_files())) == (True, 2)


def test_a_level_is_deleted_with_its_high_scores_after_a_question_even_a_damaged_one(driver):
    driver.click("change Turm", "Delete", "No", "Cancel")
    assert len(my_level_files()) == 2
    driver.click("change Turm", "Delete", "Yes", "change Kaputt", "Delete", "Yes")
    assert (driver.screen, my_level_files(), high_scores()) == ("MyLevels", [], ([], []))
