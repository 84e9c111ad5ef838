import re

import pytest

from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError
from spielkiste.unicorn.play.campaign import campaign, find_stage
from spielkiste.unicorn.play.fights import describe_fight
from spielkiste.unicorn.play.inputs import read_inputs, stamp_of
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.attacks.kinds import ATTACKS
from spielkiste.unicorn.rules.boss import Act
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Thing, Yard
from spielkiste.unicorn.rules.terrain import Ground
from tests.unicorn.sketch import FIRST_RULES, FLOOR, level, played, ticks, trace, when

ROAD = level(".U", yards=(Yard("van", 3, (4, FLOOR), 2, 110),))
THE_VAN = read_map(find_stage("the-van").path).level
BOSS_STAGES = pytest.mark.parametrize(
    "stage", [stage for stage in campaign() if stage.is_boss], ids=lambda stage: stage.name
)


def yard_of(kind, attack="", phase=1):
    """The start is left behind, since no boss fights there."""
    y = FLOOR - 4.5 * (kind == "airship")
    return level(".U", yards=(Yard(kind, phase, (8 if kind == "van" else 24, y), 8, 32, attack),))


@BOSS_STAGES
def test_in_the_recording_each_phase_has_two_attacks_a_weakness_a_blow_and_a_checkpoint_and_no_hit(stage):
    game = Game(read_map(stage.path).level)
    recording, told = read_inputs(stage.solution_path, game.level), ""
    letters = {"BOSS_WEAK": "w", "BOSS_HIT": "H", "BOSS_BEATEN": "B", "CHECKPOINT": "c", "BOSS_UNLOCKED": "u"}
    attacks = {}
    while game.outcome == "playing":
        told += "".join(letters.get(event.what.name, "") for event in recording.step(game))
        if fight := describe_fight(game):
            attacks[fight["kind"], fight["phase"]] = fight["attacks"]
    assert re.fullmatch("c*(uuw+Hc+){2}uuw+Bc", told)
    assert list(attacks) == [(stage.boss, phase) for phase in (1, 2, 3)]
    assert min(attacks.values()) >= 2
    assert (game.leader.hits_taken, describe_fight(game)) == (0, None)


@BOSS_STAGES
def test_each_gate_is_walled_up_to_the_top_and_has_a_checkpoint_behind_it(stage):
    where = read_map(stage.path).level
    for yard in where.yards:
        column, bottom = max(where.gate_nearest((yard.right, yard.start[1])))
        assert {where.ground(column, row) for row in range(where.height)} == {Ground.GROUND, Ground.GATE}
        assert (column + 2, bottom) in where.cells(Thing.CHECKPOINT)


def test_the_nine_phases_have_nine_attacks_which_are_their_bosses_usual_ones():
    yards = [yard for stage in campaign() if stage.is_boss for yard in read_map(stage.path).level.yards]
    assert [yard.attack for yard in yards] == list(ATTACKS)
    assert all(yard.attack == BOSSES[yard.kind].attacks[yard.phase - 1] for yard in yards)


@pytest.mark.parametrize("attack", ATTACKS)
@pytest.mark.parametrize("kind", BOSSES)
def test_any_boss_makes_any_attack_and_warns_of_it_for_a_second(kind, attack):
    for game, _events in ticks(yard_of(kind, attack), "0 right;150 -", 600):
        if game.leader.hits_taken:
            break
    assert (game.leader.hits_taken, game.boss.attack, game.boss.act) == (1, attack, Act.GLOATING)
    assert ATTACKS[attack].warning_ticks >= 60


def test_a_named_attack_changes_the_stamp_and_the_first_rules_ignore_it():
    plain, named = yard_of("tower"), yard_of("tower", "jam")
    assert stamp_of(plain) != stamp_of(named)
    walk = FIRST_RULES + "0 right;90 -"
    assert when("FIRED", named, walk) == when("FIRED", plain, walk) != []


def test_a_map_with_an_unknown_attack_is_refused(tmp_path):
    source = find_stage("the-van").path
    text = source.read_text(encoding="utf-8").replace("../kit", str(source.parents[1] / "kit"))
    (tmp_path / "van.tmx").write_text(text.replace('value="tyre"', 'value="tire"'), encoding="utf-8")
    with pytest.raises(FileError, match=r"must be charge, tyre, .* or fan, not “tire”"):
        read_map(tmp_path / "van.tmx")


def test_the_van_stays_in_view_of_a_unicorn_that_runs_and_catches_one_that_stops():
    gaps = trace(ROAD, "0 right", 800, of=lambda game: game.players[0].unicorn.x - game.world.bosses[0].x)
    assert all(5 < gap < 16 for gap in gaps[200:])
    assert when("HURT", ROAD, "0 right", 800) == []
    assert when("HURT", ROAD, "0 right;300 -")


def test_gum_glances_off_a_boss_with_locks():
    spit = "0 right;150 right pink;200 -"
    assert when("BLOCKED", yard_of("tower", phase=3), spit, 260)
    assert when("BOSS_WEAK", yard_of("tower", phase=3), spit, 260) == []


@pytest.mark.parametrize("charge", [1, 20, 45])
@pytest.mark.parametrize("turn", range(716, 790, 12))
def test_at_the_vans_sign_it_is_enough_to_turn_round_and_spit(turn, charge):
    hops = "0 right;46 right jump;65 right;426 right jump;445 right;516 right jump;535 right;606 right jump;625 right"
    spit = f"{hops};{turn} left;{turn + 2} pink;{turn + 2 + charge} -"
    for game, _events in ticks(THE_VAN, spit, 1000):
        if game.boss and game.boss.act is Act.WEAK:
            break
    assert (game.boss.act, game.leader.hits_taken) == (Act.WEAK, 0)


def test_a_boss_that_is_left_alone_waits_and_keeps_its_open_locks():
    away = "0 right shield;150 shield;480 left shield;640 -"
    boss = played(yard_of("tower"), away, 1500).world.bosses[0]
    assert (boss.act, boss.tally >= 2) == (Act.ASLEEP, True)
    assert played(yard_of("tower"), away + ";1500 right", 1600).boss.tally == boss.tally


def test_a_boss_aims_at_two_unicorns_in_turn():
    game = played(yard_of("tower"), "0 right 2:play 2:right;70 right 2:play;130 2:play", 600)
    assert [player.hits_taken for player in game.players] == [1, 1]


def test_under_the_first_rules_gum_stops_the_van_only_at_the_dead_end():
    spit = FIRST_RULES + "0 right;105 left pink;107 -"
    assert when("BOSS_WEAK", level(".U", yards=(Yard("van", 1, (4, FLOOR), 2, 60),)), spit) == []
    assert when("BOSS_WEAK", level(".U", yards=(Yard("van", 1, (4, FLOOR), 2, 25),)), spit)


def test_the_horn_alone_bounces_off_the_tower():
    where = level(".U", yards=(Yard("tower", 3, (12, FLOOR), 12, 12),))
    game = played(where, "0 right;72 right horn;74 -", 130)
    assert when("BLOCKED", where, "0 right;72 right horn;74 -", 130)
    assert (game.boss.act.name, game.leader.hits_taken) == ("WARNING", 0)


def test_the_bot_finds_no_way_without_the_button_that_a_level_needs():
    walled = level(*["......w"] * 5, ".U....w..G")
    assert Bot().route(walled).replay().outcome == "finished"
    with pytest.raises(NoRouteError, match="as far as"):
        Bot(without=frozenset({Button.HORN})).route(walled)
