"""A level goes through a written map unchanged."""

import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from spielkiste.unicorn.play.campaign import shipped
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.changes import is_same, with_part
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.placing import new_part
from spielkiste.unicorn.play.editing.toolbox import BRUSHES, Toolbox
from spielkiste.unicorn.play.inputs import stamp_of
from spielkiste.unicorn.play.tiled.labels import NO_LABEL, Label
from spielkiste.unicorn.play.tiled.objects import CLASSES as OBJECT_CLASSES
from spielkiste.unicorn.play.tiled.reader import parse_map, read_map
from spielkiste.unicorn.play.tiled.writer import TILESET_PICTURE, format_map, is_as_written
from spielkiste.unicorn.rules.level import Sign, Thing
from spielkiste.unicorn.rules.terrain import Ground
from tests.unicorn.test_campaign import map_at


def read_back(level, label=NO_LABEL):
    return parse_map(format_map(level, label), Path("level.tmx"))


def test_every_shipped_map_keeps_its_stamp_through_an_edit_and_its_undoing():
    for stage in shipped():
        level = map_at(stage.path).level
        kept = []
        toolbox = Toolbox(Draft(level, kept.append))
        toolbox.take("coin")
        toolbox.begin((-2, -2))
        assert toolbox.end() is None
        toolbox.draft.undo()
        changed, undone = kept
        assert stamp_of(changed) != stamp_of(level)
        file = read_back(undone)
        assert (stamp_of(file.level), file.warnings) == (stamp_of(level), []), stage.name
        assert is_same(file.level, level)


def test_things_that_share_a_tile_with_each_other_and_with_wafer_all_stay():
    level = blank_level()
    rows = (bytes([Ground.WAFER]) * level.width, *level.rows[1:])
    level = replace(level, rows=rows, things={(0, 0): (Thing.BONBON, Thing.COIN, Thing.GIFT), **level.things})
    assert is_same(read_back(level).level, level)


def test_a_players_words_stay_words():
    words = '<b>"Tom" & {jump}</b> --> ü🦄\nline two'
    level = with_part(blank_level(), Sign((5.5, 13.0), words, {"de": "a\tb"}))
    file = read_back(level, Label("]]> <!ENTITY x 'y'>", "Zoë\x00\u202e"))
    assert file.level.signs == level.signs
    assert file.label == Label("]]> <!ENTITY x 'y'>", "Zoë")


def test_the_seal_holds_for_other_line_ends_but_not_for_another_programs_change():
    text = format_map(blank_level())
    assert is_as_written(text)
    assert is_as_written(text.replace("\n", "\r\n"))
    assert not is_as_written(text.replace("</map>", '<imagelayer name="sketch"/></map>'))
    assert not is_as_written(shipped()[0].path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", ["tmx", "json"])
def test_tiled_exports_a_map_with_everything_in_it_as_the_same_level(tmp_path, require, kind):
    require({"tiled": "tiled"})
    toolbox = Toolbox(Draft(blank_level()))
    for number, brush in enumerate(BRUSHES):
        toolbox.take(brush)
        toolbox.begin((6 + 3 * number, 10))
        toolbox.end()
    level = with_part(toolbox.draft.level, new_part("platform", (1, 1)))
    written = tmp_path / "mine.tmx"
    written.write_text(format_map(level, Label("Süß & sauer", "Mia")), encoding="utf-8")
    shutil.copy(TILESET_PICTURE, tmp_path)
    exported = tmp_path / f"exported.{kind}"
    private = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    command = ["tiled", "--export-map", kind, written, exported]
    subprocess.run(command, env=os.environ | private, check=True, capture_output=True)
    file = read_map(exported)
    assert all(file.counts.values()) and set(OBJECT_CLASSES) < file.counts.keys()
    assert (stamp_of(file.level), file.label, file.warnings) == (stamp_of(level), ("Süß & sauer", "Mia"), [])
    assert is_same(file.level, level)
