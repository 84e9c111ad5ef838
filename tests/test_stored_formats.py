"""What players stored with an earlier version must open whole. Never edit the fixtures; add a folder instead."""

import datetime
import shutil
from pathlib import Path

import msgspec
import pytest

from spielkiste.girders.play import codes, draft, highscores, progress, runs
from spielkiste.girders.play.level_notes import read_notes
from spielkiste.girders.play.my_levels import my_stage
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.puzzles.book import PuzzleBook
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.launcher.shared_files import shared_files
from spielkiste.serving.notes import open_notes
from spielkiste.storage.backup.restoring import restore_backup, summary_of
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import FIRST, Family
from spielkiste.storage.record_notes import open_record_notes
from spielkiste.storage.settings import Settings, open_preferences, open_settings
from spielkiste.storage.sharing.courier import Courier
from spielkiste.storage.sharing.messages import Call
from spielkiste.storage.trophies import open_trophies
from spielkiste.unicorn.play import progress as unicorn_progress
from spielkiste.unicorn.play import runs as unicorn_runs
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.my_levels import open_stage
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.play.workpiece import Workpiece
from spielkiste.work import Work

FIXTURES = Path(__file__).parent / "fixtures"
DAY = datetime.date(2026, 12, 25)


@pytest.fixture(autouse=True)
def format_1(home):
    shutil.copytree(FIXTURES / "format-1", home)


def test_settings():
    assert open_settings(pytest.fail).value == Settings(
        "de", {"unicorn.jump": ["key:Ö", "pad:A"]}, False, 35, 80, False, True
    )


def test_girders():
    assert progress.open_progress(FIRST, pytest.fail).value.solved == {
        "first-bridge": progress.Record((True, False, True), 1486)
    }
    assert highscores.read_entries(highscores.highscore_file("Brücke")) == [(1000, 3, 4), (-20, 0, 4)]
    stage = shipped_packs().open("first-bridge")[0]
    assert Timeline(stage.level, runs.best_run(FIRST, stage, pytest.fail)).run_out().score == 1486
    saved = shipped_packs().open(draft.levels_folder() / "Brücke.txt")[0].level.rows
    assert draft.Draft(pytest.fail).level.rows == ("C" + saved[0][1:], *saved[1:])


def test_kniffel():
    stored = SavedGames(Family(pytest.fail))
    results = [(r.name, r.points, r.date, r.rules, r.coached, r.luck) for r in stored.highscores.results]
    assert results == [("Jörg", 40, DAY, "d8", True, -22.26), ("Привет", 50, DAY, "d8", False, 28.9)]
    match = stored.resume()
    assert (match.players, match.seed, stored.last.games[-1].coached) == (
        [Player("Jörg"), Player("Robo 2", Strength.GOOD)],
        5,
        (0,),
    )
    assert (match.game.dice, match.game.cards[0].total, match.game.rules.name) == ((5, 2, 5, 2, 1), 29, "joker")


def test_work_that_waits_beneath_that_of_another_copy(home):
    shutil.copytree(FIXTURES / "format-1-waiting", home, dirs_exist_ok=True)
    (evening,) = SavedGames(Family(pytest.fail)).last.waiting
    assert (evening.players, evening.replay(evening.games[-1]).dice) == ([Player("Jörg")], (4, 5, 4, 5, 5))
    draft.Draft(pytest.fail).save(home / "newer.txt")
    assert draft.Draft(pytest.fail).level.rows[0] == "_W______________"


def test_unicorn():
    stored = unicorn_progress.open_progress(FIRST, pytest.fail).value
    (entry,) = stored.finished["first-gallop"].top
    assert (entry.name, entry.score, entry.date, stored.assists.speed) == ("Mia", 1132, DAY, 75)
    stage = find_stage("first-gallop")
    level = read_map(stage.path).level
    game = unicorn_runs.best_run(unicorn_runs.best_file(FIRST, stage), stage, level, pytest.fail).replay()
    assert (game.outcome, game.tick) == ("finished", entry.ticks)


@pytest.fixture
def family(home):
    shutil.rmtree(home)
    shutil.copytree(FIXTURES / "format-1-family", home)
    return Family(pytest.fail)


def test_a_family_with_its_puzzles_badges_and_runs_for_two(family):
    assert [member.name for member in family.members] == ["Mama", "Mia", "Opa Jörg"]
    assert PuzzleBook(FIRST, pytest.fail).solved_count == 1
    career, stage, mia = Career(family), find_stage("wafer-walls"), family.named("Mia")
    assert (career.badges, career.progress.outfit.hat) == (1, "party")
    (entry,) = career.top_ten_for_two(stage.name)
    level = read_map(stage.path).level
    game = career.best_run(stage, level, mia, for_two=True).replay()
    assert (entry.players, game.outcome, game.tick) == ((FIRST.id, mia.id), "finished", entry.ticks)
    assert open_trophies(mia, pytest.fail).value.kept
    assert open_preferences(mia, pytest.fail).value.large_text is False


def solved_puzzle(day, difficulty):
    return Work(PuzzleBook(FIRST, pytest.fail).opened(PuzzleId(day, difficulty))).result()


def test_a_puzzle_without_an_idea_keeps_its_rows_and_its_score_for_the_third_star(family):
    puzzle = solved_puzzle(datetime.date(2026, 12, 26), Difficulty.EASY)
    assert (puzzle.level.rows[2], puzzle.par_in_words, puzzle.hints_in_words) == ("_________M___", "1941 points", ())
    best = Timeline(puzzle.level, runs.best_run(FIRST, puzzle, pytest.fail)).run_out()
    assert puzzle.stars(best) == (True, True, True)


def test_a_puzzle_with_ideas_keeps_them_and_its_girders_for_the_third_star(home):
    shutil.copytree(FIXTURES / "format-5", home, dirs_exist_ok=True)
    puzzle = solved_puzzle(datetime.date(2026, 12, 28), Difficulty.HARD)
    assert (puzzle.ideas, puzzle.par_in_words) == (("about-turn", "low-ceiling"), "4 girders")
    best = Timeline(puzzle.level, runs.best_run(FIRST, puzzle, pytest.fail)).run_out()
    assert puzzle.stars(best) == (True, True, True)


def test_an_evening_of_kniffel_on_phones_and_one_with_real_dice(family, home):
    match = SavedGames(family).resume()
    assert ([player.name for player in match.players], match.tally()) == (["Mia", "Jörg"], [1, 0])
    assert (match.terms.best_of, match.terms.phones.port, match.player.member) == (3, 8642, family.named("Mia").id)
    shutil.copytree(FIXTURES / "format-1-real-dice", home, dirs_exist_ok=True)
    match = SavedGames(family).resume()
    assert (match.terms.real_dice, match.game.cards[0].total) == (True, 25)


def test_a_backup_and_a_level_code(family, home):
    summary = summary_of(home / "backup.zip")
    assert (summary.made.date(), summary.members) == (datetime.date(2026, 12, 26), family.members)
    kept = Work(restore_backup(home / "backup.zip")).result()
    files = [file.relative_to(kept) for file in kept.rglob("*.*")]
    assert (len(files), {(home / file).read_bytes() == (kept / file).read_bytes() for file in files}) == (24, {True})
    level = codes.pasted_parcel((home / "code.txt").read_text(encoding="utf-8")).level
    assert level.rows == shipped_packs().open("first-bridge")[0].level.rows


def test_version_2(home):
    shutil.rmtree(home)
    shutil.copytree(FIXTURES / "format-2", home)
    family = Family(pytest.fail)
    mia, games = family.named("Mia"), SavedGames(family)
    assert [member.own_name for member in family.members] == ["", "Mia", ""]
    assert [(each.name, each.points, each.won) for each in games.highscores.of_member(mia)] == [
        ("Mia", 3, True),
        ("Mia", 8, True),
    ]
    assert [each.name for each in games.highscores.of_member(FIRST)] == ["Oma"]
    match = games.resume()
    assert (match.tally(), match.game.cards[0].total, match.terms.best_of) == ([0, 1], 150, 3)
    assert progress.open_progress(mia, pytest.fail).value.solved["wake-up"].hinted
    assert Career(family).top_ten("first-gallop")[0][0] == mia
    assert draft.Draft(pytest.fail).file == draft.levels_folder() / "Turm.txt"
    assert open_settings(pytest.fail).value.large_text
    assert summary_of(home / "backup.zip").members == family.members
    assert Work(restore_backup(home / "backup.zip")).result().name == "before-restore-1"


def test_version_3_of_an_evening_and_the_servers_notes(home):
    shutil.copytree(FIXTURES / "format-3", home, dirs_exist_ok=True)
    match = SavedGames(Family(pytest.fail)).resume()
    mia, ben = match.players
    assert (match.terms.hosts_phone, mia.is_replaced, match.game.cards[0].total > 0) == (ben.phone, True, True)
    assert open_notes(pytest.fail).value.tablets.port == 8650


def test_a_small_child_a_note_a_present_and_a_head_start(home):
    shutil.rmtree(home)
    shutil.copytree(FIXTURES / "format-4", home)
    family = Family(pytest.fail)
    mia = family.named("Mia")
    trophies = open_trophies(mia, pytest.fail).value
    assert (mia.is_small, trophies.worn, trophies.on_table) == (True, "wind-up-key", "wind-up-key")
    (note,) = open_record_notes(FIRST, pytest.fail).value.waiting
    assert (note.subject, note.beaten_by) == ("level/the-snowman", mia.id)
    assert progress.open_progress(mia, pytest.fail).value.last_played == "the-snowman"
    snowman = shipped_packs().named("the-snowman")
    assert Timeline(snowman.level, runs.best_run(mia, snowman, pytest.fail)).run_out().all_saved
    assert PuzzleBook(mia, pytest.fail).next_gentle.seed == 2
    present = my_stage(home / "girders/levels/Turm.txt", read_notes(pytest.fail))
    assert (present.look, present.origin.maker, present.origin.challenge.score) == ("roof", "Oma", 900)
    level, tag = codes.decoded((home / "signed-code.txt").read_text())
    assert (level, tag.title, tag.origin) == (present.level, "Turm", present.origin)
    assert draft.Draft(pytest.fail).look == "roof"
    assert SavedGames(family).resume().game.standings == [0, 15]
    assert unicorn_progress.open_progress(mia, pytest.fail).value.assists_for(is_small=True).speed == 50


def test_what_a_tablet_has_not_yet_sent(home):
    shutil.rmtree(home)
    shutil.copytree(FIXTURES / "format-3-tablet", home)
    courier = Courier(shared_files())
    (change,) = msgspec.json.decode(courier.call(), type=Call).parcel.changes
    assert (courier.is_playable, change.name, b"Oma" in change.content) == (True, "player.json", True)


@pytest.mark.parametrize(("name", "coins"), [("small.tmx", 0), ("small.tmj", 2)])
def test_maps(name, coins):
    assert read_map(FIXTURES / "maps" / name).counts["coin"] == coins


def tampered(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_a_time_too_long_to_show_counts_as_damage(home):
    tampered(home / "unicorn/progress.json", '"ticks":', '"ticks":' + "9" * 400)
    reports = []
    assert unicorn_progress.open_progress(FIRST, reports.append).value.finished == {}
    assert "progress.json.damaged-1" in reports[0]


def test_a_report_of_damage_stays_short_however_long_the_value(home):
    tampered(home / "settings.json", '"de"', '"' + "x" * 100_000 + '"')
    reports = []
    open_settings(reports.append)
    assert len(reports[0]) < 250


def test_a_draft_with_an_impossible_file_name_is_refused_when_saved_and_kept(home):
    tampered(home / "girders/draft.json", "null", r'"a\u0000b"')
    kept = draft.Draft(pytest.fail)
    with pytest.raises(FileError, match="not a possible name"):
        kept.save(kept.file)
    assert draft.Draft(pytest.fail).has_changes


def test_unicorn_levels_with_a_renamed_maker_a_record_and_a_friends_run(home):
    shutil.rmtree(home)
    shutil.copytree(FIXTURES / "format-6", home)
    family = Family(pytest.fail)
    career = Career(family)
    own, received = (open_stage(home / f"unicorn/levels/{title}.tmx", family) for title in ("Tower", "Sprint"))
    assert (own.maker, career.record_of(own).best_ticks) == (("Lea", FIRST), 271)
    assert career.best_run(own, own.level).replay().tick == 271
    assert (received.maker, received.challenge.ticks) == (("Jörg", None), 311)
    assert Workpiece.of_file(own.path, family).file == own.path
