import datetime

import pytest

from spielkiste.storage.record_notes import open_record_notes
from spielkiste.unicorn.listing import LISTING
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.progress import Assists, Entry, open_progress
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.screens import routes as routes_module
from spielkiste.unicorn.screens.routes import Routes
from tools.gallery.unicorn import follow_recording

FIRST = campaign()[0]
SOLUTION_TICKS = read_inputs(FIRST.solution_path, read_map(FIRST.path).level).replay().tick


def give_record(member, ticks, assisted=False):
    entry = Entry("run", "", 1, ticks, datetime.date(2026, 1, 1), assisted)
    open_progress(member, pytest.fail).change(lambda progress: progress.add(FIRST.name, entry, 0, 1))


def finish_the_first_level(driver, assists):
    driver.draws = False
    routes = driver.open(Routes)
    routes.career.participants[0].set_assists(assists)
    routes.play(FIRST)
    follow_recording(driver)
    driver.wait_until(lambda: driver.screen == "Finish")


@pytest.mark.parametrize(
    ("ticks", "was_assisted", "is_assisted", "is_beaten"),
    [
        (SOLUTION_TICKS + 1, False, False, True),
        (SOLUTION_TICKS + 1, True, True, True),
        (SOLUTION_TICKS, False, False, False),
        (SOLUTION_TICKS + 1, False, True, False),
        (SOLUTION_TICKS + 1, True, False, False),
    ],
)
def test_only_a_faster_run_of_the_same_kind_beats_a_record(
    driver, monkeypatch, ticks, was_assisted, is_assisted, is_beaten
):
    cheered = []
    monkeypatch.setattr(routes_module, "cheer_record", lambda app, *members: cheered.append(members))
    me = driver.app.family.current
    mia = driver.app.family.add("Mia")
    give_record(mia, ticks, was_assisted)
    finish_the_first_level(driver, Assists(endless_lives=is_assisted))
    notes = [(note.contest, note.beaten_by) for note in open_record_notes(mia, pytest.fail).value.waiting]
    assert notes == ([(("unicorn", FIRST.name), me.id)] if is_beaten else [])
    assert cheered == ([(me, mia)] if is_beaten else [])
    assert driver.scene.shows_a_result


def test_ones_own_record_is_not_cheered_and_a_rematch_races_the_holder(driver):
    app = driver.app
    mia = app.family.add("Mia")
    give_record(mia, SOLUTION_TICKS + 9)
    give_record(app.family.current, SOLUTION_TICKS + 1)
    finish_the_first_level(driver, Assists())
    assert open_record_notes(mia, pytest.fail).value.waiting == []
    app.return_to(app.scenes[0])
    app.switch_player(mia.id)
    LISTING.rematches.begin(app, FIRST.name)
    assert driver.scene.run.stage is FIRST
    assert driver.scene.ghost is not None
    assert [LISTING.rematches.title_of(name) for name in (FIRST.name, "gone")] == [FIRST.title, None]
