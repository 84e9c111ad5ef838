"""Levels and runs through a code, and back."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from spielkiste.girders.play import codes as girders_codes
from spielkiste.girders.play.draft import BLANK as GIRDERS_LEVEL
from spielkiste.locale import set_language
from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play import packed_runs
from spielkiste.unicorn.play.campaign import shipped, stage_named
from spielkiste.unicorn.play.codes import LONGEST_WITH_A_RUN, Parcel, code_of, decoded, is_code, pasted_parcel
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.changes import Growth, grown, is_same, with_part
from spielkiste.unicorn.play.editing.placing import new_part
from spielkiste.unicorn.play.inputs import read_inputs, stamp_of
from spielkiste.unicorn.play.tiled import objects
from spielkiste.unicorn.play.tiled.labels import Label
from spielkiste.unicorn.play.tiled.parts import settings_of, with_value
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import PLAYED, Button
from spielkiste.unicorn.rules.editions import FIRST
from spielkiste.unicorn.rules.level import Look, Sign
from spielkiste.unicorn.rules.properties import Number
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.screens.signs import words_on

SAVED = Path(__file__).parents[1] / "fixtures" / "unicorn-codes-1"
LEVEL = blank_level()
LABEL = Label("Für Oma", "Jörg")
CODE = code_of(Parcel(LEVEL, LABEL))
GIRDERS_CODE = girders_codes.code_of(GIRDERS_LEVEL)


def stroll(level=LEVEL, from_tick=0):
    run = Recording(level)
    run.add(from_tick, frozenset({Button.RIGHT}))
    return run


def fidgeting(changes):
    """It finishes, and then goes on pressing."""
    run = stroll()
    dice = random.Random(1)
    for number in range(changes):
        run.add(1000 + 20 * number + dice.randrange(20), frozenset(dice.sample(PLAYED, 3)))
    return run


def noise(width, height):
    """The blank level, with tiles of all kinds at random under its floor."""
    dice = random.Random(1)
    level = grown(LEVEL, Growth(right=width - LEVEL.width))
    rubble = (bytes(dice.choices(list(Ground), k=width)) for _row in range(height - LEVEL.height))
    return replace(level, rows=(*level.rows, *rubble))


def cause_for(text, read=decoded):
    with pytest.raises(FileError) as refusal:
        read(text)
    return refusal.value.cause


@pytest.mark.parametrize("stage", shipped(), ids=lambda stage: stage.name)
def test_a_shipped_map_keeps_its_stamp_and_is_short(stage):
    level = read_map(stage.path).level
    code = code_of(Parcel(level, Label(stage.title)))
    arrived = decoded(code)
    assert (stamp_of(arrived.level), arrived.label, arrived.run) == (stamp_of(level), Label(stage.title), None)
    assert is_same(arrived.level, level)
    assert (code[:5], code.isalnum(), len(code) < 3000) == ("UNIC1", True, True)


@pytest.mark.parametrize("name", objects.CLASSES)
def test_every_object_keeps_its_settings(name):
    part = new_part(name, (20, 12))
    for setting in settings_of(part):
        part = with_value(part, setting, setting.low if isinstance(setting, Number) else setting.options[-1])
    level = with_part(LEVEL, part)
    arrived = decoded(code_of(Parcel(level))).level
    assert (is_same(arrived, level), stamp_of(arrived)) == (True, stamp_of(level))


@pytest.mark.parametrize(
    ("name", "stamp", "label", "rules", "ticks", "seats"),
    [
        ("the-van", "edbac37986bc1d8d", Label("The Van"), 2, 4069, 1),
        ("everything", "74eb6fe7f8b7394f", Label("Alles für Oma", "Jörg"), 1, 261, 2),
    ],
)
def test_a_code_of_the_first_version_still_opens_with_its_run(name, stamp, label, rules, ticks, seats):
    level, its_label, run = decoded((SAVED / f"{name}.txt").read_text())
    game = run.replay()
    assert (stamp_of(level).level, its_label) == (stamp, label)
    assert (run.edition.version, game.tick, game.seats_used) == (rules, ticks, seats)


def test_a_code_of_the_first_version_still_has_its_look_and_signs():
    level = decoded((SAVED / "everything.txt").read_text()).level
    assert (level.theme, level.look) == ("canyon", Look("dusk", "rain", "big-wheel", "second", "t-rex", "cake"))
    assert level.signs[1] == Sign((6.25, 13.0), "Press {jump}!", {"de": "Drück {jump}!"}, "jump")


def test_a_shipped_sign_is_read_in_the_receivers_language():
    level = read_map(stage_named("first-gallop").path).level
    sign = decoded(code_of(Parcel(level))).level.signs[0]
    set_language("de")
    assert words_on(sign) == words_on(level.signs[0]) != sign.text


@pytest.mark.parametrize(
    "text",
    [
        f"Look, a unicorn 1 built: “{CODE}”. Have fun!",
        CODE.lower(),
        "\r\n> ".join(CODE[at : at + 30] for at in range(0, len(CODE), 30)),
        f"https://example.org/unic1/?from={GIRDERS_CODE}#{CODE} #unicorn",
        f"https://example.org/#{CODE[:40]}%0A{CODE[40:]}",
        f"{CODE[:50]} oops, again: {CODE}",
        f"{GIRDERS_CODE} and {CODE}",
    ],
    ids=range(7),
)
def test_a_code_is_found_in_whatever_a_chat_makes_of_it(text):
    assert is_code(text)
    assert pasted_parcel(text).label == LABEL


@pytest.mark.parametrize("text", ["", "unicorn 1", "UNIC1", "first-gallop", f"{CODE}.tmx"], ids=range(5))
def test_other_words_are_no_code(text):
    assert not is_code(text)


def test_each_refusal_names_its_cause():
    assert "missing or changed" in cause_for(CODE[:-9])
    assert "newer version" in cause_for("UNIC2" + CODE[5:])
    assert "100000 letters" in cause_for(CODE + " " * 200_000)
    assert "no level code" in cause_for("When is dinner?", pasted_parcel)


def test_a_code_of_the_other_game_is_sent_there():
    assert "for Girders" in cause_for(f"Try {GIRDERS_CODE}", pasted_parcel)
    assert "for Unicorn Bubblegum" in cause_for(f"Try {CODE}", girders_codes.pasted_parcel)


def test_a_level_far_larger_than_ours_has_a_code():
    level = noise(1000, 60)
    assert decoded(code_of(Parcel(level))).level.rows == level.rows


def test_a_level_that_is_too_large_is_refused_when_its_code_is_made():
    assert "100000 letters" in cause_for(Parcel(noise(2000, 70)), code_of)


def test_a_run_goes_along_under_its_own_rules():
    stage = stage_named("first-gallop")
    level = read_map(stage.path).level
    run = replace(read_inputs(stage.solution_path, level, stage), edition=FIRST)
    arrived = decoded(code_of(Parcel(level, run=run)))
    assert (arrived.run.changes, arrived.run.edition, arrived.run.level) == (run.changes, FIRST, arrived.level)


def test_a_run_goes_along_only_while_the_word_stays_short():
    with_run = code_of(Parcel(LEVEL, LABEL, fidgeting(1000)))
    assert len(CODE) < len(with_run) <= LONGEST_WITH_A_RUN
    assert code_of(Parcel(LEVEL, LABEL, fidgeting(3000))) == CODE


def test_a_run_that_does_not_finish_stays_at_home():
    assert code_of(Parcel(LEVEL, LABEL, Recording(LEVEL))) == CODE


@pytest.mark.parametrize(("bound", "value"), [("LONGEST_RUN", 600), ("PATIENCE", 0)])
def test_a_run_whose_replay_takes_too_long_is_dropped(monkeypatch, bound, value):
    code = code_of(Parcel(LEVEL, LABEL, stroll(from_tick=600)))
    assert decoded(code).run
    monkeypatch.setattr(packed_runs, bound, value)
    assert decoded(code)[1:] == (LABEL, None)
