"""Runs that were recorded under earlier rules, on earlier maps, play as they did."""

import json
from pathlib import Path

import pytest

from spielkiste.storage.errors import FileError
from spielkiste.unicorn.cli import describe
from spielkiste.unicorn.play.campaign import EARLIER_MAPS, find_stage, shipped
from spielkiste.unicorn.play.inputs import parse_inputs, read_inputs, stamp_of
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.editions import FIRST, NEWEST

FIXTURES = Path(__file__).parents[1] / "fixtures" / "unicorn-rules-1"
ENDS = json.loads((FIXTURES / "ends.json").read_text(encoding="utf-8"))  # as the first release printed them


@pytest.mark.parametrize("name", ENDS)
def test_a_run_of_the_first_release_ends_as_it_did(name):
    stage = find_stage(name.partition(".")[0])
    recording = read_inputs(FIXTURES / f"{name}.inputs", read_map(stage.path).level, stage)
    assert recording.edition == FIRST
    assert describe(recording.replay()).items() >= ENDS[name].items()


def test_every_earlier_map_belongs_to_a_level_that_has_changed_and_is_named_by_its_stamp():
    found = []
    for stage in shipped():
        for _rules, stamp, path in stage.earlier_maps:
            assert stamp == stamp_of(read_map(path).level).level != stamp_of(read_map(stage.path).level).level
            found.append(path)
    assert sorted(found) == sorted(EARLIER_MAPS.iterdir())


def test_without_a_header_the_newest_rules_and_map_count_and_an_unknown_map_is_refused():
    stage = find_stage("the-van")
    level = read_map(stage.path).level
    recording = parse_inputs("0 right", Path("run"), level, stage)
    assert (recording.edition, recording.level) == (NEWEST, level)
    with pytest.raises(FileError, match="another level"):
        parse_inputs("# spielkiste format=1 rules=1 level=0123456789abcdef\n0 right", Path("run"), level, stage)


def test_a_header_that_names_only_the_first_rules_brings_back_the_first_map_too():
    stage = find_stage("the-van")
    _header, *lines = (FIXTURES / "the-van.inputs").read_text(encoding="utf-8").splitlines()
    text = "\n".join(["# spielkiste format=1 rules=1", *lines])
    game = parse_inputs(text, Path("run"), read_map(stage.path).level, stage).replay()
    assert (game.outcome, game.tick) == ("finished", ENDS["the-van"]["tick"])
