"""Where a try begins, its trail, the reach of jumps and lobs, and the robot's answers."""

import gc
from dataclasses import replace

import pytest

from spielkiste.unicorn.play.bot.search import Bot
from spielkiste.unicorn.play.editing import robot, trail
from spielkiste.unicorn.play.editing.blank import FLOOR, blank_level
from spielkiste.unicorn.play.editing.draft import Page
from spielkiste.unicorn.play.editing.footing import Footing
from spielkiste.unicorn.play.editing.reach import Feat, arcs_at
from spielkiste.unicorn.play.editing.robot import Answer, Robot
from spielkiste.unicorn.play.editing.trail import Trail
from spielkiste.unicorn.play.editing.trial import Trial
from spielkiste.unicorn.rules.buttons import NONE, Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Patrol, Thing, Yard
from spielkiste.unicorn.rules.terrain import Area, Ground
from spielkiste.unicorn.rules.toys.flood import Flood
from spielkiste.unicorn.rules.toys.geyser import Geyser
from spielkiste.unicorn.rules.toys.plate import Plate
from spielkiste.unicorn.rules.toys.target import Target
from spielkiste.unicorn.rules.toys.wind import Wind
from tools.gallery.unicorn_trial import filled

BLANK = blank_level()
RIGHT = frozenset({Button.RIGHT})
GATE = filled(BLANK, Ground.GATE, (15, 0), (15, 12))
WITH_A_PAD = replace(BLANK, things=BLANK.things | {(15, 12): (Thing.JUMP_PAD,)})


def pit(width):
    return filled(BLANK, Ground.AIR, (10, 13), (9 + width, 15))


def wall(height):
    return filled(BLANK, Ground.GROUND, (15, FLOOR - height), (16, 12))


@pytest.mark.parametrize(
    ("level", "spot", "here"),
    [
        (BLANK, (15.5, 3.5), (15, 12)),
        (BLANK, (15.5, 15.5), (15, 12)),
        (BLANK, (3.5, 12.5), (2, 12)),
        (BLANK, (500, 12.5), (2, 12)),
        (BLANK, (29.4, 12.5), (27, 12)),
        (filled(BLANK, Ground.LEDGE, (14, 8), (16, 8)), (15.5, 8.5), (15, 7)),
        (filled(BLANK, Ground.BISCUIT, (14, 8), (16, 8)), (15.5, 7.5), (15, 12)),
        (filled(BLANK, Ground.CHOCOLATE, (10, 12), (17, 12)), (15.5, 12.5), (19, 12)),
        (pit(6), (11.5, 12.5), (9, 12)),
        (GATE, (15.6, 12.5), (16, 12)),
        (WITH_A_PAD, (15.6, 12.5), (17, 12)),
        (replace(BLANK, toys=(Geyser((15.5, 13), 6, 0),)), (15.6, 12.5), (17, 12)),
        (replace(BLANK, patrols=(Patrol("hunter", ((15.5, 13),)),)), (15.6, 12.5), (17, 12)),
        (replace(BLANK, toys=(Flood(Area(10, 3, 18, 13), 1),)), (15.5, 12.5), (18, 12)),
    ],
)
def test_a_try_begins_on_the_nearest_safe_place(level, spot, here):
    assert Footing(level).nearest(spot) == here


def test_a_try_may_begin_in_a_flood_that_leaves_it_a_head_start():
    level = replace(filled(BLANK, Ground.LEDGE, (14, 8), (16, 8)), toys=(Flood(Area(10, 3, 18, 13), 1),))
    assert Footing(level).nearest((15.5, 8.5)) == (15, 7)


def test_a_place_in_view_comes_before_a_nearer_one_outside():
    level = filled(BLANK, Ground.LEDGE, (24, 5), (26, 5))
    assert Footing(level).nearest((15.5, 9.5), seen=Area(0, 0, 32, 11)) == (24, 4)


@pytest.mark.parametrize("kind", ["van", "tower"])
def test_a_try_that_is_aimed_at_a_boss_begins_unharmed_beside_it(kind):
    level = replace(BLANK, yards=(Yard(kind, 1, (16, 13), 10, 22),))
    trial = Trial(Trail(Page(level)), Footing(level).nearest((16, 12.5)), print)
    assert 3 < abs(trial.game.leader.unicorn.x - 16) < 7
    for _tick in range(80):
        trial.step(NONE)
    assert trial.game.leader.hits_taken == 0


@pytest.mark.parametrize("kind", ["paparazzo", "hunter"])
def test_a_try_among_enemies_is_unharmed_until_a_while_after_the_first_press(kind):
    level = replace(BLANK, patrols=(Patrol(kind, ((15.5, 13),)),))
    trial = Trial(Trail(Page(level)), (17, 12), print)
    for held in [NONE] * 600 + [frozenset({Button.LEFT})] + [NONE] * 80:
        trial.step(held)
    assert trial.game.leader.hits_taken == 0
    for _tick in range(300):
        trial.step(NONE)
    assert trial.game.leader.hits_taken > 0


def arc_of(level, feat, side, here=(9, 12), spot=(0, 0)):
    return next(arc for arc in arcs_at(level, spot, here) if (arc.feat, arc.side) == (feat, side))


def is_cleared(level, first_jump=55):
    """By running from the start, and jumping in any one tick."""
    running = Game(level)
    while running.tick < first_jump + 90 and not running.deaths:
        running.step(RIGHT)
        if running.tick >= first_jump:
            game = running.copy()
            for _tick in range(70):
                game.step(RIGHT | {Button.JUMP})
            if game.leader.unicorn.is_standing and game.leader.unicorn.x > 15:
                return True
    return False


def test_the_shown_jump_lands_behind_the_gaps_that_can_be_cleared():
    assert [arc_of(pit(width), Feat.JUMP, 1).has_landed for width in (6, 7)] == [True, False]
    assert [is_cleared(pit(width)) for width in (6, 8)] == [True, False]


def test_the_shown_height_is_that_of_the_walls_that_can_be_climbed():
    assert int(FLOOR - arc_of(BLANK, Feat.JUMP, 0).top[1]) == 3
    assert [is_cleared(wall(height), first_jump=80) for height in (3, 4)] == [True, False]


@pytest.mark.parametrize("toys", [(), (Wind(Area(0, 0, 32, 13), 4, "right"),)])
@pytest.mark.parametrize(("feat", "ticks"), [(Feat.TAPPED_LOB, 1), (Feat.FULL_LOB, 90)])
def test_a_shown_lob_ends_where_the_gum_lands(feat, ticks, toys):
    level = replace(BLANK, toys=toys)
    game = Game(level, (9, 12))
    for tick in range(ticks + 90):
        game.step(frozenset({Button.PINK}) if tick < ticks else NONE)
    (blob,) = game.world.blobs
    assert arc_of(level, feat, 1).path[-1] == pytest.approx((blob.x, blob.y), abs=0.3)


@pytest.mark.parametrize("row", [12, 13])
def test_a_pad_shows_its_bounce_also_if_it_is_set_into_the_floor(row):
    level = replace(BLANK, things=BLANK.things | {(15, row): (Thing.JUMP_PAD,)})
    game = Game(level)
    heights = [game.leader.unicorn.y for _tick in range(200) if game.step(RIGHT) is not None]
    assert {arc.feat for arc in arcs_at(level, (15.5, row + 0.5), (13, 12))} == {Feat.BOUNCE}
    assert arc_of(level, Feat.BOUNCE, 0, spot=(15.5, row + 0.5)).top[1] == pytest.approx(min(heights))


def test_a_trail_lies_on_the_sheet_marks_falls_and_is_bounded(monkeypatch):
    monkeypatch.setattr(trail, "MOST_DOTS", 40)
    monkeypatch.setattr(trail, "MOST_MISHAPS", 2)
    trial = Trial(Trail(Page(pit(9), corner=(-100, -20))), (2, 12), print)
    while trial.game.deaths < 3:
        trial.step(RIGHT)
    assert len(trial.trail.dots) == 40
    assert [(int(x + 100), y + 20) for x, y in trial.trail.mishaps] == [(13, 15.5)] * 2


def finding_of(level):
    asked = Robot(Page(level, corner=(-100, 0)))
    try:
        while asked.finding is None:
            asked.go_on()
        return asked.finding
    finally:
        asked.close()


def test_the_robot_wins_by_the_route_of_the_bot():
    level = replace(GATE, toys=(Target((11, 10), 0),))
    finding = finding_of(level)
    assert (finding.answer, finding.recording) == (Answer.WON, Bot().route(level))
    assert finding.recording.replay().tick == finding.ticks


@pytest.mark.parametrize(
    ("level", "answer", "column"),
    [
        (wall(6), Answer.STUCK, 14),
        (pit(12), Answer.STUCK, 10),
        (GATE, Answer.GATE_STAYS_SHUT, 14),
        (replace(GATE, toys=(Plate((5.5, 13)), Plate((12.5, 13)))), Answer.TAKES_TWO, 14),
    ],
)
def test_the_robot_says_where_and_why_it_got_stuck(level, answer, column):
    finding = finding_of(level)
    assert finding.answer is answer
    assert finding.spot == pytest.approx((column - 100, 12.3), abs=1)
    assert finding.recording.replay(finding.ticks).deaths == 0


def test_a_robot_that_has_lost_its_patience_searches_on_and_leaves_the_collector_as_it_was(monkeypatch):
    monkeypatch.setattr(robot, "PATIENCE", 1)
    monkeypatch.setattr(robot, "PATIENCE_ON_A_WAY", 1)
    before = gc.get_threshold()
    asked = Robot(Page(pit(5)))
    answers = []
    for _round in range(2):
        while asked.finding is None:
            asked.go_on()
        answers.append((asked.finding.answer, asked.can_search_on))
        asked.search_on()
    asked.close()
    assert answers == [(Answer.STUCK, True), (Answer.WON, False)]
    assert gc.get_threshold() == before
