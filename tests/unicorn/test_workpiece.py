"""Every step in the editor is kept, and no file is overwritten that holds anything else."""

import errno
import itertools
import os
from contextlib import suppress

import pytest

from spielkiste.locale import set_language
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family
from spielkiste.unicorn.play.campaign import stage_named
from spielkiste.unicorn.play.codes import code_of
from spielkiste.unicorn.play.level_files import levels_folder
from spielkiste.unicorn.play.my_levels import keep_parcel, open_stage, rename_level
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.play.workpiece import Workpiece, workpiece_named
from spielkiste.unicorn.screens.signs import words_on
from tests.unicorn.making import add_coin, coins_in, family_of, made_by, parcel_from, shelf

COPIED = "The original stays as it is. Your copy is in “My levels”, as “{}”."


def test_a_level_gets_its_file_with_its_first_change_and_every_step_is_in_it():
    workpiece = Workpiece.new(family_of("Mia"))
    assert not levels_folder().path.exists()
    add_coin(add_coin(workpiece, 5), 6)
    assert shelf() == [("My level", "Mia", [5, 6])]
    workpiece.draft.undo()
    assert shelf() == [("My level", "Mia", [5])]
    assert sorted(file.name for file in levels_folder().path.iterdir()) == ["My level.tmx", "candy.png"]


def test_two_windows_that_begin_a_level_each_keep_their_own():
    one, other = Workpiece.new(family_of("Mia")), Workpiece.new(family_of("Ben"))
    add_coin(one, 5)
    add_coin(other, 6)
    assert shelf() == [("My level", "Mia", [5]), ("My level 2", "Ben", [6])]


def test_a_named_file_is_written_at_once_and_in_place_and_a_picture_of_its_own_stays(tmp_path):
    file = tmp_path / "Tower.tmx"
    (tmp_path / "candy.png").write_bytes(b"mine")
    workpiece_named(str(file), family_of("Mia"))
    assert read_map(file).label == ("Tower", "Mia")
    add_coin(workpiece_named(str(file), family_of("Mia")), 5)
    assert (coins_in(read_map(file).level), shelf(), (tmp_path / "candy.png").read_bytes()) == ([5], [], b"mine")


@pytest.mark.parametrize("name", ["bulseye", "new.tmj", "broken.tmx", "folder.tmx", "broken.tmx/new.tmx"])
def test_what_cannot_be_edited_is_refused_before_anything_is_written(tmp_path, name):
    (tmp_path / "broken.tmx").write_text("<map")
    (tmp_path / "folder.tmx").mkdir()
    with pytest.raises(FileError):
        workpiece_named(str(tmp_path / name), Family(pytest.fail))
    assert [(file.name, file.read_text()) for file in tmp_path.glob("*.tm?") if file.is_file()] == [
        ("broken.tmx", "<map")
    ]


def test_a_map_from_tiled_is_never_touched(own_map):
    told, before = [], own_map.read_bytes()
    workpiece = Workpiece.of_file(own_map, family_of("Mia", told.append))
    workpiece.draft.change(parcel_from("").level)
    add_coin(workpiece, 5)
    assert (own_map.read_bytes(), shelf(), told) == (before, [("stroll", "Mia", [5, 20])], [COPIED.format("stroll")])


@pytest.mark.parametrize("is_open_already", [False, True])
def test_a_level_that_another_program_has_changed_is_copied(is_open_already):
    told, file = [], made_by("Mia").file
    workpiece = Workpiece.of_file(file, family_of("Mia", told.append))
    changed = file.read_text().replace("</map>", '<imagelayer id="9" name="sketch"/></map>')
    file.write_text(changed)
    add_coin(workpiece if is_open_already else Workpiece.of_file(file, family_of("Mia", told.append)), 6)
    assert (file.read_text(), told) == (changed, [COPIED.format("My level 2")])
    assert shelf() == [("My level", "Mia", [5]), ("My level 2", "Mia", [5, 6])]


def test_a_level_that_is_deleted_while_it_is_open_comes_back_with_the_next_step():
    workpiece = add_coin(Workpiece.new(family_of("Mia", lambda words: None)), 5)
    workpiece.file.unlink()
    add_coin(workpiece, 6)
    assert shelf() == [("My level", "Mia", [5, 6])]


def test_a_level_stays_its_makers_under_any_name_and_all_others_change_a_copy():
    file = made_by("Mia").file
    family = Family(pytest.fail)
    family.change(family.named("Mia"), "Lea", "fox")
    add_coin(Workpiece.of_file(file, family_of("Mia", lambda words: None)), 6)  # a new player, with the old name
    assert shelf() == [("My level", "Lea", [5]), ("My level 2", "Mia", [5, 6])]
    add_coin(Workpiece.of_file(file, family_of("Lea")), 7)
    assert shelf() == [("My level", "Lea", [5, 7]), ("My level 2", "Mia", [5, 6])]


def test_a_friend_of_the_same_name_is_somebody_else():
    family = family_of("Mia", lambda words: None)
    file = rename_level(keep_parcel(parcel_from("Mia"), family, True).path, "Dash", family)
    add_coin(Workpiece.of_file(file, family), 5)
    assert shelf() == [("Dash", "Mia", [20]), ("Dash 2", "Mia", [5, 20])]
    assert open_stage(file, family).maker.member is None


def test_a_copy_of_a_shipped_level_has_its_title_and_its_signs_in_the_players_language():
    set_language("de")
    original = read_map(stage_named("bullseye").path).level
    workpiece = workpiece_named("bullseye", family_of("Mia"))
    assert (workpiece.title, shelf()) == ("Volltreffer 2", [])
    copy = read_map(add_coin(workpiece, 1).file).level
    assert [words_on(sign) for sign in copy.signs] == [words_on(sign) for sign in original.signs]
    assert words_on(copy.signs[0]) != copy.signs[0].text
    assert workpiece_named("bullseye", family_of("Mia")).title == "Volltreffer 3"


def test_a_code_opens_as_a_level_that_becomes_the_changers():
    workpiece = workpiece_named(f"Look: {code_of(parcel_from('Jo'))} !", family_of("Mia", lambda words: None))
    assert (workpiece.stage().maker.name, shelf()) == ("Jo", [])
    add_coin(workpiece, 5)
    assert shelf() == [("Sprint", "Mia", [5, 20])]


def test_without_folders_a_picked_file_is_copied_and_no_picture_is_stored(tmp_path):
    family = family_of("Mia", lambda words: None)
    picked = workpiece_named(str(tmp_path / "Tower.tmx"), family).file
    add_coin(Workpiece.of_file(picked, family, has_folders=False), 5)
    assert [file.name for file in levels_folder().path.iterdir()] == ["Tower.tmx"]
    assert coins_in(read_map(picked).level) == []


@pytest.mark.parametrize("title", ["CON", "../up", 'a<b>:"c"|?*', ".hidden", "my LEVEL", "Привет", "🦄" * 80, "{x}"])
def test_any_title_can_be_given(title):
    workpiece = made_by("Mia")
    workpiece.rename(title)
    add_coin(workpiece, 6)
    assert (shelf(), workpiece.file.parent) == ([(title, "Mia", [5, 6])], levels_folder().path)


def test_a_title_that_is_taken_in_any_case_is_refused():
    made_by("Mia")
    for workpiece in (made_by("Ben", 6), Workpiece.new(family_of("Ben"))):
        with pytest.raises(FileError, match="another level has this name"):
            workpiece.rename("MY LEVEL")
    assert shelf() == [("My level", "Mia", [5]), ("My level 2", "Ben", [6])]


def test_a_full_disk_is_reported_once_and_the_work_is_saved_when_there_is_room(monkeypatch):
    def fsync(_file):
        raise OSError(errno.ENOSPC, "")

    told = []
    workpiece = add_coin(Workpiece.new(family_of("Mia", told.append)), 5)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        add_coin(add_coin(workpiece, 6), 7)
    assert (told, workpiece.is_saved) == (["My level.tmx: not saved, because the disk is full"], False)
    assert shelf() == [("My level", "Mia", [5])]
    workpiece.save_what_is_left()
    assert (shelf(), workpiece.is_saved) == ([("My level", "Mia", [5, 6, 7])], True)


def test_a_kill_at_any_moment_leaves_one_level_with_its_last_step_or_the_one_before(tmp_path, monkeypatch):
    states = [[], [("My level", "Mia", [5])], [("My level", "Mia", [5, 6])], [("Tower", "Mia", [5, 6])]]
    states.append([("Tower", "Mia", [5, 6, 7])])
    for moment in itertools.count():
        monkeypatch.setenv("SPIELKISTE_HOME", str(tmp_path / str(moment)))
        workpiece, calls, done = Workpiece.new(family_of("Mia")), itertools.count(), 0
        with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
            for name in ("fsync", "replace", "rename"):
                patch.setattr(os, name, killed_at(moment, calls, getattr(os, name)))
            for step in (5, 6, "Tower", 7):
                workpiece.rename(step) if step == "Tower" else add_coin(workpiece, step)
                done += 1
        assert shelf() in states[done : done + 2], moment
        if done == 4:
            break
    assert moment > 12


def killed_at(moment, calls, real):
    def call(*arguments):
        if next(calls) == moment:
            raise KeyboardInterrupt
        return real(*arguments)

    return call
