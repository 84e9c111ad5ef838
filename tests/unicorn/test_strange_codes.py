"""Codes that we did not write: changed letters, and any content under a right checksum."""

import copy
import json
import random
import tracemalloc
from contextlib import suppress

import pytest

from spielkiste.storage.errors import FileError
from spielkiste.storage.level_codes import UNICORN, CodeReader, too_new, word_of
from spielkiste.unicorn.play.codes import MOST_BYTES, Parcel, code_of, decoded
from spielkiste.unicorn.play.inputs import stamp_of
from spielkiste.unicorn.play.tiled.labels import Label
from spielkiste.unicorn.play.tiled.reader import THINGS
from spielkiste.unicorn.rules.recording import Recording
from tests.unicorn.test_codes import CODE, LEVEL, SAVED, cause_for

PLAIN = {
    "width": 32,
    "height": 16,
    "properties": {},
    "tiles": {"ground": [416, 96], "start": [386, 1], "goal": [413, 1]},
    "objects": [],
}
STROLL = {"rules": 2, "waits": [0], "held": ["right"]}
HERE = [[20500, 13000]]
ODD_VALUES = [None, True, -1, 0, 1, 2.5, 999, 10**9, 10**30, 1e308, "", "x", "\0", "van", [], {}, [[]], [0, 0], HERE]


def code_with(run=None, **changes):
    lines = [PLAIN | changes, run] if run else [PLAIN | changes]
    return word_of(UNICORN, 1, "\n".join(map(json.dumps, lines)).encode())


def tiles(**more):
    return {"tiles": PLAIN["tiles"] | more}


def test_the_content_is_as_the_docs_say():
    level, _label, run = decoded(code_with(STROLL))
    assert (stamp_of(level), len(run.changes)) == (stamp_of(LEVEL), 1)


@pytest.mark.parametrize(
    "changes",
    [
        {"gravity": 2},
        {"properties": {"season": "winter"}},
        {"properties": {"sky": "green"}},
        {"properties": {"theme": "moon"}},
        tiles(ice=[0, 1]),
        tiles(ledge=[416, 1]),
        tiles(coin=[512, 1]),
        tiles(coin=[5]),
        {"objects": [["dragon", HERE, {}]]},
        {"objects": [["hunter", HERE, {"count": 3}]]},
        {"objects": [["hunter", HERE, {}, "more"]]},
        {"objects": [["target", HERE * 2, {}]]},
        {"objects": [["geyser", HERE, {"height": 400}]]},
        {"objects": [["wind", [*HERE, [1000, 1000]], {"direction": "round"}]]},
        {"objects": [["sign", HERE, {"picture": "dragon"}]]},
        {"objects": [["sign", HERE, {"colour": "red"}]]},
    ],
    ids=str,
)
def test_what_this_release_does_not_know_comes_from_a_newer_one(changes):
    assert "newer version" in cause_for(code_with(**changes))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (tiles(start=[]), "no start"),
        (tiles(life=[390, 3]), "more than two extra lives"),
        (tiles(ground=[]), "kills at once"),
        ({"objects": [["hunter", [[20500, 15000]], {}]]}, "inside the ground"),
        ({"objects": [["hunter", HERE, {}]] * 121}, "more than 120 enemies"),
        ({"objects": [["sign", HERE, {}]] * 2001}, "more than 2000 objects"),
        ({"objects": [["platform", HERE * 201, {}]]}, "more than 200 points"),
        ({"width": 2000, "height": 500} | tiles(gate=[1000, 10_001]), "at most 10000 tiles of gate"),
        ({"width": 10**9, "height": 10**9}, "at most 2000 × 500"),
        ({"width": 2000, "height": 500} | tiles(coin=[0, 10**6]), "more than 50000 coins"),
        (
            {"width": 2000, "height": 500, "tiles": dict.fromkeys(THINGS, (0, 1))},
            "over all its layers",
        ),
    ],
    ids=range(11),
)
def test_a_code_has_the_checks_and_limits_of_a_map(changes, words):
    assert words in cause_for(code_with(**changes))


@pytest.mark.parametrize("filling", [b"0", b"[", b'{"objects":['])
def test_a_bomb_is_not_unpacked(filling):
    code = word_of(UNICORN, 1, filling * (10_000_000 // len(filling)))
    tracemalloc.start()
    cause = cause_for(code)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert ("1 MB" in cause, peak < 5 * MOST_BYTES) == (True, True)


@pytest.mark.parametrize(
    "changes",
    [{"rules": 99}, {"held": ["fly"]}, {"held": ["right,,"]}, {"held": []}, {"waits": [-1]}, {"held": ["left"]}],
    ids=str,
)
def test_a_run_that_cannot_be_used_is_dropped_and_the_level_opens(changes):
    level, _label, run = decoded(code_with(STROLL | changes))
    assert (level.rows, run) == (LEVEL.rows, None)


def test_a_strangers_words_stay_plain_text():
    properties = {"title": "\x1b[2J{0.__class__}\n\u202e<b>" + "!" * 500, "maker": '"/>\0\x9b&amp;'}
    sign = ["sign", HERE, {"text": '\x1b\x9b"/><!ENTITY a>\n{0}', "text_de": "ü" * 500}]
    level, label, _run = decoded(code_with(properties=properties, objects=[sign]))
    assert label == Label("[2J{0.__class__} <b>".ljust(80, "!"), '"/>&amp;')
    assert (level.signs[0].text, level.signs[0].translations) == ('"/><!ENTITY a>\n{0}', {"de": "ü" * 240})


def test_changed_letters_give_the_same_level_or_a_refusal():
    dice = random.Random(1)
    for _try in range(500):
        at = dice.randrange(len(CODE))
        text = CODE[:at] + "".join(dice.choices("AZ27019 #%ß\0", k=dice.randrange(3))) + CODE[at + dice.randrange(3) :]
        with suppress(FileError):
            assert code_of(decoded(text)) == CODE


def change_somewhere(value, dice):
    """Puts an odd value, or a number close by, at one place within nested lists and dicts."""
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    inner = value[key]
    if isinstance(inner, dict | list) and inner and dice.random() < 0.9:
        change_somewhere(inner, dice)
    elif isinstance(inner, int | float) and dice.random() < 0.6:
        value[key] += dice.choice([-1, 1]) * 10 ** dice.randrange(8)
    else:
        value[key] = copy.deepcopy(dice.choice(ODD_VALUES))


def fuzz_content(seed, tries):
    """Returns how many of the codes opened."""
    dice = random.Random(seed)
    content = CodeReader(UNICORN, MOST_BYTES, too_new).read((SAVED / "everything.txt").read_text()).content
    opened = 0
    for _try in range(tries):
        level, run = map(json.loads, content.splitlines())
        change_somewhere(dice.choice([level, level["objects"], level["objects"], run]), dice)
        with suppress(FileError):
            arrived = decoded(code_with(run if dice.random() < 0.2 else None, **level))
            Recording(arrived.level).replay(3)
            assert stamp_of(decoded(code_of(Parcel(arrived.level))).level) == stamp_of(arrived.level)
            opened += 1
    return opened


def test_changed_content_gives_a_level_that_plays_and_can_be_sent_on_or_a_refusal():
    assert 10 < fuzz_content(seed=1, tries=70) < 60
