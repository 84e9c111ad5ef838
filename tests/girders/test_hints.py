"""Whoever follows the hints wins, and loses no Mini."""

import pytest

from spielkiste.girders.play.hints import Step
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.round import Round
from spielkiste.girders.rules.moves import Build
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import SECOND


def follow(round_):
    hints, asked_to_go_back = round_.hints, False
    while not round_.game.over:
        if hints.is_searching:
            hints.search_on()
        elif hints.way is None or hints.step < Step.MOVES or hints.must_go_back:
            assert not hints.failure
            asked_to_go_back |= hints.must_go_back
            round_.ask_for_hint()
        elif hints.holds_the_game:
            round_.make(hints.next_move.move)
        else:
            round_.step()
            assert not round_.game.lost
    assert round_.game.all_saved
    return asked_to_go_back


def run_for(round_, ticks):
    round_.go()
    for _tick in range(ticks):
        round_.step()


@pytest.mark.parametrize("stage", shipped_packs().stages, ids=lambda stage: stage.name)
def test_from_the_start(stage):
    assert not follow(Round(stage))


@pytest.mark.parametrize("name", ["use-it-twice", "fire-guard", "tick-tock"])
def test_from_a_position_of_the_players_own(name):
    round_ = Round(shipped_packs().named(name))
    one, *others = sorted(round_.game.level.sockets)
    round_.make(next(Build(one, other) for other in others[::-1] if not round_.game.refusal(Build(one, other))))
    run_for(round_, 77)
    assert not follow(round_)
    assert round_.timeline.moves[1].tick >= 77


def test_after_a_loss_it_says_how_far_to_go_back():
    round_ = Round(shipped_packs().named("early-shift"))
    round_.wake_all()
    while not round_.game.lost:
        round_.step()
    assert follow(round_)


def asked_where_too_late(name, moves_made, ticks):
    """The shipped solution's first moves, each at its time, and then nothing until that tick."""
    round_ = Round(shipped_packs().named(name))
    for tick, move in round_.stage.solution()[:moves_made]:
        run_for(round_, tick - round_.game.tick)
        round_.make(move)
    run_for(round_, ticks - round_.game.tick)
    while round_.hints.way is None:
        round_.hints.search_on() if round_.hints.is_searching else round_.ask_for_hint()
    assert round_.hints.must_go_back
    round_.ask_for_hint()
    return round_


def test_a_missed_move_leads_back_to_its_moment_with_the_ring_on_its_socket():
    round_ = asked_where_too_late("half-and-half", 9, 15 * SECOND)
    assert 7 * SECOND < round_.game.tick < 9 * SECOND
    assert len(round_.timeline.past) == 9
    assert round_.hints.place == (4, 2)
    assert not follow(round_)


@pytest.mark.parametrize(("name", "ticks"), [("use-it-twice", 370), ("marble-run", 530), ("spring-time", 300)])
def test_a_hint_takes_back_no_good_move_and_little_more_time_than_it_must(name, ticks):
    solution = shipped_packs().named(name).solution()
    opening = [timed for timed in solution if timed.tick == 0]
    round_ = asked_where_too_late(name, len(opening), ticks)
    assert round_.timeline.past == opening
    assert round_.game.tick >= solution[len(opening)].tick - SECOND
    assert not follow(round_)


def test_a_hinted_move_that_comes_too_early_is_not_fatal():
    stage = shipped_packs().named("use-it-twice")
    round_ = Round(stage)
    while round_.hints.step < Step.MOVES:
        round_.hints.search_on() if round_.hints.is_searching else round_.ask_for_hint()
    for _tick, move in stage.solution()[:3]:
        round_.make(move)
    assert round_.hints.is_searching
    follow(round_)


@pytest.mark.parametrize("stage", shipped_packs().packs[5].stages, ids=lambda stage: stage.name)
def test_the_nursery_has_nothing_to_time_and_nothing_that_is_lost(stage):
    assert {tick for tick, _move in stage.solution()} == {0}
    assert not stage.level.cells(Tile.SPIKES, Tile.FIRE, Tile.CANNON)
