import os
import sys
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spielkiste.girders.play import formats, highscores
from spielkiste.girders.play.draft import BLANK, Draft, levels_folder
from spielkiste.girders.play.highscores import Entry
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.moves import Build, Clear, Quit, TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.storage.errors import FileError, NewerFileError
from spielkiste.storage.recording import ForeignRecordingError
from spielkiste.storage.text import decode
from tests.girders.sketch import level

FILE = Path("Einfach.txt")
LEVEL = level("M_D S_S")


def read(content):
    return formats.parse_level(decode(content, FILE), FILE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["MäD\nS_S", "MäD\r\nS_S\r\n", "\r\rMäD\rS_S\r \r", "MäD \t\nS_S\n"])
def test_a_level_reads_the_same_however_it_was_saved(text, encoding):
    assert read(text.encode(encoding)).level == LEVEL


def test_trailing_spaces_are_tiles_where_dropping_them_would_leave_it_ragged():
    assert read(b"M  \n  D\n").level.rows == ("M__", "__D")


def test_unknown_characters_and_missing_parts_are_warned_of():
    assert read(b"m?W").warnings == [
        "Unknown characters count as empty: ? m",
        "The level has no Mini (M).",
        "The level has no door (D or d).",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\nM_\nWWW\nWWW", "line 2: the level is not a rectangle: this line has 2 characters instead of 3"),
        (b"M_D\n\nWWW", "line 2: the level is not a rectangle"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b" \n", "empty"),
        (b"M" * 201, "201 × 1 tiles"),
    ],
)
def test_a_bad_level_is_refused_with_line_and_cause(content, message):
    with pytest.raises(FileError, match=message):
        read(content)


@given(st.binary(max_size=60) | st.text("MDWS_ \t\r\n\0ä", max_size=40).map(str.encode))
def test_no_bytes_crash_the_level_reader(content):
    try:
        rows = read(content).level.rows
    except FileError as error:
        assert str(error).startswith("Einfach.txt")
    else:
        assert len(set(map(len, rows))) == 1


def test_moves_come_back_as_they_were_written():
    moves = [
        TimedMove(0, Build((0, 1), (2, 1))),
        TimedMove(0, Wake((0, 0))),
        TimedMove(7, Clear((2, 1))),
        TimedMove(9, Quit()),
    ]
    assert formats.parse_moves(formats.format_moves(moves, LEVEL), FILE, LEVEL) == moves


@pytest.mark.parametrize("line", ["wake 0,0", "-1 quit", "3 jump", "3 build 1,1", "3 wake 0,0 1,1", "3", "9" * 5000])
def test_a_malformed_move_names_its_line(line):
    with pytest.raises(FileError, match="line 2"):
        formats.parse_moves(f"# fine\n{line}", FILE, LEVEL)


def test_moves_for_another_level_or_from_a_newer_version_are_not_played():
    with pytest.raises(ForeignRecordingError):
        formats.parse_moves(formats.format_moves([], level("MD")), FILE, LEVEL)
    with pytest.raises(NewerFileError):
        formats.parse_moves("# spielkiste format=2\n", FILE, LEVEL)


def test_the_file_keeps_the_five_best_by_score_then_by_saved_minis(home):
    file = highscores.highscore_file("Einfach")
    entries = [
        Entry(1000, 2, 4),
        Entry(-20, 0, 4),
        Entry(1000, 3, 4),
        Entry(7, 1, 4),
        Entry(900, 4, 4),
        Entry(8, 1, 4),
        Entry(7, 1, 4),
    ]
    assert [highscores.add_entry(file, entry, pytest.fail) for entry in entries] == [1, 2, 1, 3, 3, 4, None]
    assert file == home / "girders/highscores/EinfachHighscore.txt"
    assert file.read_text() == "1000,3/4\n1000,2/4\n900,4/4\n8,1/4\n7,1/4\n"


def test_a_damaged_high_score_file_is_kept_and_reported():
    file, reports = highscores.highscore_file("Einfach"), []
    file.parent.mkdir(parents=True)
    file.write_text("900,1/1\noops\n")
    highscores.add_entry(file, Entry(1, 1, 1), reports.append)
    assert file.with_name("EinfachHighscore.txt.damaged-1").read_text() == "900,1/1\noops\n"
    assert "line 2" in reports[0]


@pytest.mark.parametrize("accented", ["a\u0308", "q\u0308"])
def test_a_letter_and_its_accent_are_one_tile(accented):
    assert read(f"M{accented}D\nS_S".encode()).level == LEVEL


@pytest.mark.parametrize(
    "title", ["Wer schafft das?", "1: Anfang", "C: Keller", "aux", "NUL.1", "Auf/Ab", '<"*|>', ".x"]
)
def test_any_title_gets_a_file_name_that_every_system_takes(title):
    draft = Draft(pytest.fail)
    draft.save(draft.file_named(title))
    (file,) = levels_folder().iterdir()
    assert not PureWindowsPath(file.name).is_reserved()
    assert set(file.name).isdisjoint('<>:"/\\|?*')
    assert shipped_packs().open(file)[0].title == title


def test_the_editor_saves_elsewhere_when_the_data_folder_cannot_be_written(home, tmp_path):
    home.write_text("a file where the data folder should be")
    draft = Draft(lambda trouble: None)
    draft.save(draft.file_named(str(tmp_path / "mine")))
    assert formats.read_level(tmp_path / "mine.txt").level == BLANK


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such names")
def test_a_draft_of_a_file_whose_name_is_not_utf_8_is_kept(tmp_path):
    draft = Draft(pytest.fail)
    draft.open(Stage("Blank", BLANK), tmp_path / os.fsdecode(b"gr\xfcn.txt"))
    draft.paint((0, 0), Tile.WALL)
    draft.commit()
    assert Draft(pytest.fail).level == draft.level
