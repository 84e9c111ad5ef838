"""The ways through “My levels”."""

from dataclasses import replace

import pytest

from spielkiste.device.protocol import Traits
from spielkiste.geometry import Rect
from spielkiste.shell import notices
from spielkiste.storage.sharing.arrivals import note_arrival
from spielkiste.unicorn.play.campaign import shipped
from spielkiste.unicorn.play.codes import code_of, decoded
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.changes import with_part
from spielkiste.unicorn.play.editing.placing import new_part
from spielkiste.unicorn.play.level_files import levels_folder
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.screens.routes import Routes
from spielkiste.unicorn.screens.thumbnails import Thumbnails
from tests.device.test_late_answers import Slow
from tests.unicorn.making import family_of, finish, made_by, parcel_from, shelf, win
from tools.editing import draw


@pytest.fixture
def routes(driver):
    driver.draws = False
    routes = driver.open(Routes)
    driver.click("my-levels")
    return routes


def titles(driver):
    driver.wait(1)
    return [card.stage.title for card in driver.scene.page.levels]


def test_a_child_makes_a_level_wins_it_in_the_editor_names_it_and_sends_it_with_the_run(driver, routes):
    copied = []
    driver.desktop.copy_text = lambda text, done: (copied.append(text), done(True))
    driver.click("new", "back")
    assert titles(driver) == []
    driver.click("new")
    draw(driver, "coin", (9, 12), (6, 12))
    driver.click("play")
    ticks = finish(driver.scene.run).game.tick
    driver.wait_until(lambda: driver.screen == "Editor")
    driver.click("menu", "rename")
    driver.scene.widget("name").edit("Tower")
    driver.click("done", "send")
    sent = decoded(copied[0])
    assert (sent.label, sent.run.replay().tick) == (("Tower", ""), ticks)
    driver.click("resume", "back")
    assert titles(driver) == ["Tower"]
    assert [record.best_ticks for _member, record in driver.scene.page.levels[0].times] == [ticks]
    driver.click("back", "scores")
    assert "Tower" in str(driver.scene.elements())


def test_a_pasted_level_is_raced_against_its_maker_and_its_finish_leads_back(driver, routes):
    driver.desktop.paste_text = lambda take: take(code_of(parcel_from("Jo", wait=60)))
    driver.click("paste", "back", "paste", "play")
    ghost_ticks = driver.scene.run.stage.challenge.ticks
    assert any(words.startswith("The ghost to beat: Jo") for words in driver.app.notices.showing)
    run = finish(driver.scene.run)
    assert (run.game.tick, run.ghost.unicorn.x < run.game.leader.unicorn.x) == (ghost_ticks - 60, True)
    driver.wait_until(lambda: driver.screen == "Finish")
    driver.app.draw()
    assert "You have beaten the ghost!" in driver.scene.spoken
    driver.click("my-levels")
    assert titles(driver) == ["Sprint"]


def test_a_level_is_renamed_on_its_card_and_deleted_only_after_a_yes(driver, routes):
    routes.own.receive(parcel_from("Jo"))
    driver.click("rename")
    driver.scene.widget("name").edit("Dash")
    driver.click("done", "delete", "no")
    assert shelf() == [("Dash", "Jo", [20])]
    driver.click("delete", "yes")
    assert (titles(driver), shelf()) == ([], [])


def test_what_arrives_is_shown_and_a_damaged_file_can_be_deleted(driver, routes):
    made_by("Mia").file.with_name("Castle.tmx").write_text("<map")
    note_arrival()
    driver.wait(70)
    driver.click("level Castle.tmx", "delete", "yes")
    assert (titles(driver), len(levels_folder().files())) == (["My level"], 1)


def test_a_locked_level_can_be_copied(driver, routes):
    driver.click("copy", "previous", shipped()[-1].name)
    assert driver.scene.draft.level.rows == read_map(shipped()[-1].path).level.rows


def test_a_dropped_map_is_played_or_edited_and_a_dropped_code_is_kept(driver, routes, own_map):
    driver.drop(own_map)
    driver.click("edit")
    assert driver.scene.draft.level.rows == read_map(own_map).level.rows
    driver.click("back")
    own_map.with_name("chat.txt").write_text(code_of(parcel_from("Jo")))
    driver.drop(own_map.with_name("chat.txt"))
    driver.click("back")
    driver.drop(own_map)
    driver.click("play")
    assert (driver.scene.run.stage.title, shelf()) == ("stroll", [("Sprint", "Jo", [20])])


def test_a_thumbnail_is_painted_again_when_its_pictures_have_come(start):
    made_by("Mia")
    slow = start(kind=Slow)
    slow.open(Routes).own.show_my_levels()
    slow.frames(1)
    slow.frames(30, answering=False)
    place = slow.scene.widget("level My level.tmx").rect.grown(-60, -180).moved(0, -40)
    assert len(slow.picture(place).getcolors(100_000)) < 20  # one, but for the rounding as it is shrunk
    slow.frames(60)
    assert (len(slow.picture(place).getcolors(100_000)) > 100, slow.app.is_idle) == (True, True)


def test_a_whole_thumbnail_is_not_painted_again_for_the_pictures_of_another(start):
    slow = start(kind=Slow)
    thumbnails = Thumbnails(slow.app)
    forest = blank_level()
    painted = []
    paint = thumbnails._paint
    thumbnails._paint = lambda level, *rest: (painted.append(level.theme), paint(level, *rest))
    for levels in ([forest], [forest, replace(forest, theme="canyon")]):
        painted.clear()
        for _frame in range(8):
            thumbnails.begin_frame()
            for level in levels:
                thumbnails.draw(slow.app.canvas, Rect(0, 0, 64, 40), level)
            slow.answer()
    assert set(painted) == {"canyon"}


def test_a_run_that_has_come_home_with_a_level_stands_once_among_the_times(driver, routes):
    family = driver.app.family
    family.change(family.current, "Jo", "fox")
    routes.own.receive(parcel_from("Jo", wait=60))
    win(routes.career, driver.scene.card.stage, wait=60)
    driver.click("back", "level Sprint.tmx")
    driver.app.draw()
    assert driver.scene.spoken.count("Jo") == 1


def test_the_ghost_is_announced_below_a_sign_that_stands_at_the_start(driver, routes, monkeypatch):
    parcel = parcel_from("Jo", wait=60)
    routes.own.receive(parcel._replace(level=with_part(parcel.level, new_part("sign", (3, 12)))))
    driver.click("play")
    driver.wait(10)
    plates = []
    monkeypatch.setattr(notices, "write_note", lambda canvas, message, style, box: plates.append(box))
    driver.app.draw()
    assert [plate.top - driver.scene.notice_place.bottom for plate in plates] == [10]


def test_without_folders_a_card_hands_out_the_map_for_as_long_as_it_is_there(driver, routes):
    routes.own.receive(parcel_from("Jo"))
    assert driver.scene.widget("download") is None
    downloads = []
    driver.desktop.traits = Traits(has_folders=False)
    driver.desktop.download = downloads.append
    driver.click("back", "level Sprint.tmx", "download", "map", "download")
    assert downloads == [levels_folder().file_for("Sprint")]
    downloads.pop().unlink()
    driver.click("map")
    assert (downloads, "Sprint.tmx" in driver.scene.message) == ([], True)


def test_only_its_maker_can_delete_a_level_of_the_family(driver):
    made_by("Mia")
    driver.app.switch_player(family_of("Ben").current.id)
    driver.open(Routes)
    driver.click("my-levels", "level My level.tmx", "delete")
    assert driver.scene.message == "Mia has made this level, and only Mia can delete it."
    driver.click("ok")
    assert shelf() == [("My level", "Mia", [5])]


def test_a_level_that_is_opened_again_still_has_its_steps_to_undo(driver, routes):
    driver.click("new")
    draw(driver, "coin", (9, 12))
    draw(driver, "eraser", (9, 12))
    driver.click("back")
    assert titles(driver) == ["My level"]
    driver.click("level My level.tmx", "edit", "undo")
    assert [coins for _title, _maker, coins in shelf()] == [[9]]


def test_back_from_playing_or_editing_a_level_the_focus_is_on_it(driver, routes):
    assert driver.scene.focus_name == "new"
    routes.own.receive(parcel_from("Jo"))
    driver.click("play")
    finish(driver.scene.run)
    driver.wait_until(lambda: driver.screen == "Finish")
    driver.click("my-levels")
    assert driver.scene.focus_name == "level Sprint.tmx"
    driver.click("level Sprint.tmx", "edit", "back")
    assert driver.scene.focus_name == "level Sprint.tmx"


def test_the_focus_follows_a_level_that_is_new_or_renamed(driver, routes):
    routes.own.receive(parcel_from("Jo"))
    driver.click("back", "new")
    draw(driver, "coin", (9, 12))
    driver.click("back")
    driver.wait(1)
    assert driver.scene.focus_name == "level My level.tmx"
    driver.click("level Sprint.tmx", "rename")
    driver.scene.widget("name").edit("Dash")
    driver.click("done", "back")
    driver.wait(1)
    assert driver.scene.focus_name == "level Dash.tmx"


def test_a_first_name_is_typed_in_place_of_the_makeshift_one(driver, routes):
    driver.click("new", "menu", "rename")
    driver.type("Cave")
    driver.click("done")
    assert [title for title, _maker, _coins in shelf()] == ["Cave"]
