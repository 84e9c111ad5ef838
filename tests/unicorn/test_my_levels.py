"""The records of “My levels”, the levels that arrive, and the way to tablets and into a backup."""

import shutil

import pytest

from spielkiste.storage.backup.packing import write_backup
from spielkiste.storage.backup.restoring import restore_backup
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family
from spielkiste.storage.restores import heed_restores
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.level_cards import PER_PAGE, Damaged, parcel_of, read_page
from spielkiste.unicorn.play.level_files import levels_folder
from spielkiste.unicorn.play.my_levels import check_unchanged, delete_level, keep_parcel, open_stage, rename_level
from spielkiste.unicorn.play.workpiece import Workpiece
from spielkiste.work import Work
from tests.test_tablets import computer, shared_in, sync, tablets  # noqa: F401
from tests.unicorn.making import add_coin, family_of, made_by, parcel_from, shelf, win


def test_records_stay_through_a_rename_go_with_an_edit_and_come_back_with_an_undo():
    family = family_of("Mia")
    career, workpiece = Career(family), made_by("Mia")
    ticks = win(career, workpiece.stage()).game.tick

    def shown():
        stage = open_stage(workpiece.file, family)
        times = [record.best_ticks for _member, record in career.family_times(stage)]
        return times, bool(career.start(stage, stage.map).ghost), list(career.own_levels_with_scores().values())

    workpiece.rename("Tower")
    assert shown() == ([ticks], True, ["Tower"])
    add_coin(workpiece, 6)
    assert shown() == ([], False, [])
    workpiece.draft.undo()
    assert shown() == ([ticks], True, ["Tower"])
    delete_level(workpiece.file)
    assert career.own_levels_with_scores() == {}


def test_a_tiled_map_keeps_its_records_under_its_name(own_map):
    career = Career(family_of("Mia"))
    win(career, find_stage(own_map))
    assert career.own_levels_with_scores() == {"own:stroll": "stroll"}


def test_a_level_that_arrives_again_is_kept_once_with_the_best_run_that_has_come():
    family = family_of("Mia")
    first = keep_parcel(parcel_from("Jo", wait=50), family, True)
    rename_level(first.path, "Dash", family)
    ticks = [keep_parcel(parcel_from("Jo", wait), family, True).challenge.ticks for wait in (None, 90, 20)]
    assert [each - first.challenge.ticks for each in ticks] == [0, 0, -30]
    assert keep_parcel(parcel_from("Oma", title="dash"), family, True).challenge is None
    assert shelf() == [("Dash", "Jo", [20]), ("dash 2", "Oma", [20])]


def test_the_makers_run_is_sent_whoever_is_faster_and_a_level_that_comes_home_is_known():
    mia, ben = Career(family_of("Mia")), Career(family_of("Ben"))
    own = made_by("Mia").stage()
    received = keep_parcel(parcel_from("Jo", wait=50), ben.family, True)
    makers_ticks = win(mia, own, wait=30).game.tick
    win(ben, own)
    assert ben.open_challenge(received)
    win(ben, received)
    assert ben.open_challenge(received) is None
    sent = [parcel_of(stage, ben) for stage in (own, received)]
    assert [(each.label, each.run.replay().tick) for each in sent] == [
        (("My level", "Mia"), makers_ticks),
        (("Sprint", "Jo"), received.challenge.ticks),
    ]
    assert (keep_parcel(sent[0], ben.family, True).maker.member, len(shelf())) == (mia.family.current, 2)


def test_a_level_that_cannot_be_kept_can_still_be_raced():
    told = []
    family = family_of("Mia", told.append)
    levels_folder().path.parent.mkdir()
    levels_folder().path.touch()
    stage = keep_parcel(parcel_from("Jo", wait=50), family, True)
    assert (win(Career(family), stage).game.tick, len(told)) == (stage.challenge.ticks - 50, 1)


def test_of_hundreds_of_levels_one_page_is_read_and_a_damaged_one_is_on_it():
    file = made_by("Mia").file
    for number in range(300):
        file.with_name(f"{number}.TMX").write_text("<map")
    page = read_page(Career(family_of("Mia")), 99)
    assert (page.number, [card.stage.title for card in page.levels]) == (300 // PER_PAGE, ["My level"])
    assert {type(card) for card in read_page(Career(family_of("Mia")), 0).levels} == {Damaged}


def test_a_backup_holds_levels_makers_and_runs(tmp_path):
    family = family_of("Mia")
    win(Career(family), made_by("Mia").stage())
    keep_parcel(parcel_from("Jo", wait=50), family, True)
    before = shelf()
    Work(write_backup(tmp_path / "backup.zip")).result()
    shutil.rmtree(levels_folder().path.parent)
    Work(restore_backup(tmp_path / "backup.zip")).result()
    heed_restores()
    assert (shelf(), open_stage(levels_folder().file_for("Sprint"), family).challenge is None) == (before, False)
    assert list(Career(family).own_levels_with_scores().values()) == ["My level"]


@pytest.fixture
def red_and_blue(tablets):  # noqa: F811
    return tablets


def test_two_children_who_both_make_my_level_go_on_with_their_own(red_and_blue, home):
    red, blue = red_and_blue
    with red.playing():
        mias = made_by("Mia", 5)
    with blue.playing():
        bens = made_by("Ben", 6)
        shown = open_stage(bens.file, family_of("Ben"))
        keep_parcel(parcel_from("Jo", wait=50), family_of("Ben"), False)
    sync(red_and_blue)
    with blue.playing():
        with pytest.raises(FileError, match="changed elsewhere"):
            check_unchanged(shown, family_of("Ben"))
        add_coin(bens, 8)
    with red.playing():
        add_coin(mias, 7)
    sync(red_and_blue)
    assert shelf() == [("My level", "Ben", [6, 8]), ("My level", "Mia", [5, 7]), ("Sprint", "Jo", [20])]
    assert open_stage(levels_folder().file_for("Sprint"), Family(pytest.fail)).challenge
    assert (shared_in(red.folder), red.refused + blue.refused) == (shared_in(home), [])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("other_change", "coins"), [("delete", [[5, 6]]), ("edit", [[5, 6], [5, 7]]), ("rename", [[5], [5, 6]])]
)
def test_an_edit_survives_whatever_another_tablet_does(red_and_blue, other_change, coins, order):
    red, blue = red_and_blue
    made_by("Mia")
    sync(red_and_blue)
    with red.playing():
        add_coin(Workpiece.of_file(levels_folder().files()[0], family_of("Mia"), False), 6)
    with blue.playing():
        workpiece = Workpiece.of_file(levels_folder().files()[0], family_of("Mia"), False)
        changes = {
            "delete": lambda: delete_level(workpiece.file),
            "edit": lambda: add_coin(workpiece, 7),
            "rename": lambda: workpiece.rename("Tower"),
        }
        changes[other_change]()
    sync(red_and_blue[::order])
    assert sorted(columns for _title, _maker, columns in shelf()) == coins


def test_of_two_ghosts_from_two_tablets_the_faster_stays(red_and_blue):
    stage = made_by("Mia").stage()
    sync(red_and_blue)
    for tablet, wait in zip(red_and_blue, (40, 0), strict=True):
        with tablet.playing():
            ticks = win(Career(family_of("Mia")), stage, wait).game.tick
    sync(red_and_blue)
    assert Career(family_of("Mia")).best_run(stage, stage.level).replay().tick == ticks
