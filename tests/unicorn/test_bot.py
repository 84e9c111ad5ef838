from pathlib import Path

import pytest
from click.testing import CliRunner

from spielkiste.unicorn.cli import solve
from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.moves import Step
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError, OutOfLivesError, has_finished
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.play.inputs import parse_inputs
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.editions import FIRST
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toys.flood import Flood
from spielkiste.unicorn.rules.toys.plate import Plate
from spielkiste.unicorn.rules.toys.target import Target
from tests.unicorn.sketch import FLOOR, level, platform
from tools import routes
from tools.sweet_tooth import SweetTooth

RIVER = level(".U..............G", floor="######~~~~")
GALLOP = Path(__file__).parent.parent / "fixtures" / "unicorn-rules-1" / "first-gallop.inputs"


def run_on(level, lines):
    return parse_inputs(lines.replace(";", "\n"), Path("inputs"), level)


def after(level, lines, until=None):
    """The game at the end of the whole run, which must begin with the lines and never press retry itself."""
    given = run_on(level, lines)
    whole = Bot(patience=600).route_after(given, until)
    own = whole.changes[len(given.changes) :]
    assert whole.changes[: len(given.changes)] == given.changes
    assert not any(Button.RETRY in held for change in own for held in change.held)
    game = whole.replay()
    assert game.outcome == "finished"
    return game


def gated(row, toys):
    """Each gate in the row reaches up to the top of the map."""
    above = "".join(letter if letter == "g" else "." for letter in row)
    return level(*[above] * (FLOOR - 1), row, toys=toys)


@pytest.mark.parametrize(
    ("lines", "deaths"),
    [
        ("", 0),
        ("0 right; 30 right", 0),  # just before the brink
        ("0 right; 70 -", 1),  # falling
        ("0 retry; 5 -", 1),  # dying
        ("0 retry; 5 -; 100 retry; 105 -; 200 -", 2),
    ],
)
def test_it_dies_only_where_that_can_no_longer_be_helped(lines, deaths):
    assert after(RIVER, lines).deaths == deaths


def test_it_goes_on_from_a_given_tick():
    given = run_on(RIVER, "0 right; 500 left")
    assert Bot().route_after(given, until=20).replay().deaths == 0


@pytest.mark.parametrize("end", ["200 retry; 205 -", "200 retry; 400 -", "200 right; 270 -"])
def test_it_refuses_without_a_life(end):
    with pytest.raises(OutOfLivesError, match="no life is left"):
        after(RIVER, f"0 retry; 5 -; 100 retry; 105 -; {end}")


def test_new_lives_let_it_go_on():
    assert after(RIVER, "0 retry; 5 -; 100 retry; 105 -; 200 retry; 205 continue").deaths == 3


def test_a_finished_run_stays_as_it_is():
    finished = Bot().route(RIVER)
    assert Bot().route_after(finished) == finished


def test_a_pit_with_no_way_out_but_to_die_is_a_dead_end():
    pit = level(".U", *["####......####"] * 7, "####......####.G", floor="########~~")
    with pytest.raises(NoRouteError, match="as far as"):
        after(pit, "0 right; 35 -; 120 -")


def test_it_keeps_the_assists_and_is_rescued():
    game = after(RIVER, "0 right rescue slow; 70 rescue slow")
    assert game.deaths == 0
    assert game.leader.held >= {Button.RESCUE, Button.SLOW}


@pytest.mark.parametrize(
    ("lines", "leader"),
    [("0 right; 15 2:play 2:shield; 30 2:play 2:shield", 0), ("0 2:play; 5 carry 2:play; 30 carry 2:play 2:shield", 1)],
)
def test_of_two_it_steers_the_leader_and_has_the_other_carried(lines, leader):
    game = after(RIVER, lines)
    assert (game.deaths, game.leader.seat, game.players[1 - leader].unicorn.mode) == (0, leader, "carried")
    assert [Button.SHIELD in player.held for player in game.players] == [False, True]


def test_it_keeps_the_rules_of_the_recording():
    assert Bot().route_after(Recording(RIVER, FIRST)).edition == FIRST


def test_the_command_prints_the_whole_run_under_its_own_rules(tmp_path):
    header, *lines = GALLOP.read_text().splitlines()[:-10]
    (tmp_path / "most.inputs").write_text("\n".join([header, *lines]))
    result = CliRunner().invoke(solve, ["first-gallop", "--after", str(tmp_path / "most.inputs")])
    new_header, *new_lines = result.stdout.splitlines()
    assert new_header.split()[-2:] == header.split()[-2:]
    assert new_lines[: len(lines)] == lines
    assert len(new_lines) > len(lines)


def test_it_goes_back_to_the_target_of_a_timed_gate_that_it_has_missed():
    timed = gated(".U" + "." * 38 + "g..G", [Target((6, FLOOR - 1), 8)])
    assert after(timed, "0 pink; 15 -; 60 right; 430 -; 700 -").deaths == 0


def test_it_goes_back_for_one_target_and_on_to_the_next():
    targets = [Target((2, FLOOR - 1), 0), Target((45, FLOOR - 1), 0)]
    assert after(gated("." * 24 + "U" + "." * 11 + "g" + "." * 13 + "g..G", targets), "").deaths == 0


def test_a_gate_whose_target_lies_behind_it_is_a_dead_end():
    with pytest.raises(NoRouteError):
        after(gated(".U...g" + "." * 14 + "G", [Target((18, FLOOR - 1), 0)]), "")


def test_the_way_goes_round_a_gate_with_two_plates():
    rows = (
        ["...===..############"] + ["............g"] * 2 + ["===.........g", "............g", "........U...g.........G"]
    )
    shortcut = level(*rows, toys=[Plate((7, FLOOR)), Plate((10, FLOOR))])
    assert Compass.toward(shortcut, shortcut.goals).way_left(Game(shortcut)) > 25
    assert after(shortcut, "").deaths == 0


def test_it_goes_back_for_blue_gum_and_waits_until_that_has_grown():
    lake = level(".UB" + "." * 47 + "G", floor="#" * 25 + "~" * 20)
    assert after(lake, "0 right; 30 blue; 31 -; 100 blue; 101 right; 250 -").deaths == 0


def test_it_waits_for_a_flood_to_drain():
    flooded = level(".U" + "." * 18 + "G", *["######..........######"] * 2, toys=[Flood(Area(6, 7, 16, FLOOR), 0.7)])
    assert after(flooded, "0 right; 50 -; 70 left jump; 110 -").deaths == 0


def test_it_waits_for_biscuit_to_come_back():
    bridge = level(".U" + "." * 20 + "G", floor="#######~~~~kk~~~~")
    game = Game(bridge)
    game.world.trodden = {(11, FLOOR): 0, (12, FLOOR): 0}
    last = Bot(patience=600).search(Step(game, None), Compass.toward(bridge, bridge.goals), has_finished)
    assert last.game.tick > 210


def test_it_waits_for_a_ferry_that_has_just_left():
    ferry = level(
        ".U" + "." * 28 + "G", floor="####" + "~" * 22, platforms=[platform((5, FLOOR), (25, FLOOR), speed=4)]
    )
    assert after(ferry, "0 -; 120 -").deaths == 0


def test_all_sweets_are_collected_also_from_a_pit_with_no_way_out():
    sweets = level("...o", ".", "o...U....o......G", *["#####...#########"] * 6, "#####.b.#########")
    game = SweetTooth(Bot().route(sweets)).run().replay()
    assert (game.outcome, game.sweets_found, game.deaths) == ("finished", 4, 1)


def test_a_sweet_that_is_walled_in_is_named():
    sweets = level("###", "#o#", "###.U..o..G")
    sweet_tooth = SweetTooth(Bot().route(sweets))
    assert (sweet_tooth.run().replay().sweets_found, sweet_tooth.missed) == (1, [((1, FLOOR - 2), "coin")])


def test_the_tool_keeps_a_good_recording_under_a_new_header_and_replaces_a_bad_one(tmp_path):
    shipped = find_stage("first-gallop")
    own = tmp_path / "own.tmx"
    own.write_text(shipped.path.read_text().replace("../kit", (shipped.path.parent.parent / "kit").as_posix()))
    header, *good = shipped.solution_path.read_text().splitlines()
    for lines, is_kept in (good, True), (good[:5], False):
        own.with_suffix(".inputs").write_text(
            "\n".join(["# spielkiste format=1 rules=1 level=0000000000000000", *lines])
        )
        assert CliRunner().invoke(routes.main, [str(own)]).exit_code == 0
        new_header, *new = own.with_suffix(".inputs").read_text().splitlines()
        assert (new_header, new == lines) == (header, is_kept)
