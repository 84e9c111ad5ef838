"""Levels and runs for the tests of “My levels”."""

import pytest

from spielkiste.storage.family import Family
from spielkiste.unicorn.play.codes import Parcel
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.changes import with_things
from spielkiste.unicorn.play.level_files import levels_folder
from spielkiste.unicorn.play.my_levels import open_stage
from spielkiste.unicorn.play.tiled.labels import Label
from spielkiste.unicorn.play.workpiece import Workpiece
from spielkiste.unicorn.rules.buttons import NONE, Button
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.rules.recording import Recording

GALLOP = frozenset({Button.RIGHT})


def family_of(name, report=pytest.fail):
    family = Family(pytest.fail)
    return Family(report, (family.named(name) or family.add(name)).id)


def with_coin(level, column):
    return with_things(level, {(column, 3): (Thing.COIN,)})


def add_coin(workpiece, column):
    assert workpiece.draft.change(with_coin(workpiece.draft.level, column)) is None
    return workpiece


def made_by(name, column=5):
    return add_coin(Workpiece.new(family_of(name)), column)


def parcel_from(maker, wait=None, title="Sprint"):
    """Its run waits for so many ticks, and then gallops to the goal."""
    level = with_coin(blank_level(), 20)
    run = None
    if wait is not None:
        run = Recording(level)
        run.add(wait, GALLOP)
    return Parcel(level, Label(title, maker), run)


def finish(run, wait=0):
    while not run.has_finished:
        run.step(GALLOP if run.game.tick >= wait else NONE)
    return run


def win(career, stage, wait=0):
    return finish(career.start(stage, career.read(stage)), wait)


def shelf():
    """Each level as its title, its maker and the columns of its coins."""
    stages = [open_stage(file, Family(pytest.fail)) for file in levels_folder().files()]
    return sorted((stage.title, stage.maker.name, coins_in(stage.level)) for stage in stages)


def coins_in(level):
    return [column for column, _row in level.cells(Thing.COIN)]
