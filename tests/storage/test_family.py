import errno
import shutil
from pathlib import Path

import pytest

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.highscores import Entry, add_entry, highscore_file
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.score_pages import ScorePages
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.launcher.collection import collect_toys
from spielkiste.launcher.games import GAMES
from spielkiste.launcher.screens.cabinet import PLACES_ON_A_SHELF
from spielkiste.locale import language
from spielkiste.shell.drawing import text
from spielkiste.storage.family import FIRST, Family, FamilyError
from tests.girders.test_career import played
from tests.kniffel.test_match import finish

FIXTURES = Path(__file__).parents[1] / "fixtures"


def names():
    return [member.name for member in Family(pytest.fail).members]


def test_a_player_alone_is_there_without_anything_being_stored(home):
    assert names() == ["Player 1"]
    assert not home.exists()


def test_what_was_stored_before_there_were_players_is_the_first_players(home, spielkiste):
    shutil.copytree(FIXTURES / "format-1", home)
    before = {file: file.read_bytes() for file in home.rglob("*") if file.is_file()}
    assert spielkiste("players", "add", "Ole").returncode == 0
    assert spielkiste("players", "--json").json == [
        {"name": "Player 1", "small": False},
        {"name": "Ole", "small": False},
    ]
    assert spielkiste("progress", "--json").json == {
        "player": "Player 1",
        "girders": {"first-bridge": {"stars": 2, "score": 1486}},
        "kniffel": {"games": 1, "wins": 1},
        "unicorn": {"first-gallop": {"best_ticks": 3131, "sweets": 69, "ghost": True, "badges": ["par-time"]}},
    }
    empty = {"player": "Ole", "girders": {}, "kniffel": {"games": 0, "wins": 0}, "unicorn": {}}
    assert spielkiste("--player", "ole", "progress", "--json").json == empty
    assert "2 Sterne" in spielkiste("progress").stdout  # the first player's language
    assert "Not played yet" in spielkiste("--player", "Ole", "progress").stdout
    changed = [file.relative_to(home).as_posix() for file in before if file.read_bytes() != before[file]]
    assert sorted(changed) == ["kniffel/game.json", "kniffel/highscores.json"]  # these went by name


def test_an_unknown_player_is_refused_with_the_known_ones(spielkiste):
    spielkiste("players", "add", "Mia")
    done = spielkiste("--player", "Max", "girders", "levels")
    assert (done.returncode, done.stdout, done.stderr) == (
        1,
        "",
        "Nobody is called “Max”. The players are: Player 1, Mia\n",
    )


@pytest.mark.parametrize("name", ["../../x", "CON", "a/b\\c", "{0} [b]", "."])
def test_a_name_is_never_a_path(home, name):
    member = Family(pytest.fail).add(name)
    assert (names()[1], member.folder.parent, member.folder.name.isalnum()) == (name, home / "players", True)


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 21, "JÖRG", "Jo\u0308rg", "spieler 1"])
def test_an_empty_long_or_taken_name_is_refused(name):
    Family(pytest.fail).add("Jörg")
    with pytest.raises(FamilyError):
        Family(pytest.fail).add(name)
    assert names() == ["Player 1", "Jörg"]


def test_progress_stays_through_a_new_name_and_comes_back_after_removal():
    family = Family(pytest.fail)
    family.switch_to(mia := family.add("Mia"))
    played(Career(shipped_packs(), family), shipped_packs().stages[0], shipped_packs().stages[0].solution())
    family.change(mia, "Maria", "lion")
    family.remove(family.current)
    assert (names(), Career(shipped_packs(), Family(pytest.fail)).stars) == (["Player 1"], 0)
    with pytest.raises(FamilyError, match="last player"):
        family.remove(family.current)
    family.switch_to(family.add("maria"))
    assert (family.current.face, Career(shipped_packs(), Family(pytest.fail)).stars) == ("lion", 3)


def test_a_damaged_card_loses_only_the_name():
    mia = Family(pytest.fail).add("Mia")
    (mia.folder / "player.json").write_text("{")
    assert Family(lambda trouble: None).members == [FIRST, mia]


def test_with_a_full_disk_nobody_is_added_and_the_cause_is_named(monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(FamilyError, match="the disk is full"):
        Family(pytest.fail).add("Mia")
    assert names() == ["Player 1"]


def test_high_scores_are_the_familys_and_show_who_made_them():
    family, stage = Family(pytest.fail), shipped_packs().stages[0]
    add_entry(highscore_file(stage.name), Entry(7, 1, 1), pytest.fail)
    mia, ole = family.add("Mia"), family.add("Ole")
    for member in (ole, mia):
        family.switch_to(member)
        career = Career(shipped_packs(), family)
        career.save_high_score(played(career, stage, stage.solution()))
    assert ScorePages(shipped_packs(), family).makers == [ole, mia, FIRST]
    family.switch_to(FIRST)
    assert Career(shipped_packs(), family).family_record(stage)[0] == mia


def test_old_progress_earns_toys_and_deleting_high_scores_takes_none_away(home):
    shutil.copytree(FIXTURES / "format-1", home)
    SavedGames(Family(pytest.fail)).delete_highscores()
    earned = collect_toys(Family(pytest.fail), GAMES).earned
    assert set(earned) == {"wind-up-key", "wooden-die", "crown", "gem", "lollipop", "teddy"}


def test_every_toy_has_a_picture_and_a_place_on_its_shelf(driver):
    collection = collect_toys(Family(pytest.fail), GAMES)
    assert {f"trophy-{goal.toy}" for goal in collection.goals} <= {
        need.name for need in driver.scene.art.needs("trophy-")
    }
    assert max(map(len, collection.shelves)) <= PLACES_ON_A_SHELF


def test_one_press_switches_language_text_size_and_controls_but_not_the_volume(start):
    Family(pytest.fail).add("Oma")
    driver = start()
    driver.click("player 2", "Options")
    driver.pick("music", 0)
    driver.pick("large_text", 0.9)
    driver.pick_option("language", "de")
    driver.app.change_preferences(lambda preferences: preferences.bindings.update({"unicorn.jump": ["key:J"]}))
    driver.click("back", "player 1")

    def in_use():
        return language(), text.is_large(), driver.sources_of("unicorn.jump"), driver.app.settings.music

    assert in_use() == ("en", False, ["Space"], 0)
    driver.click("player 2")
    assert in_use() == ("de", True, ["J"], 0)
    assert start().app.family.current.name == "Oma"


def test_a_kniffel_result_goes_to_the_member_at_the_seat_and_a_guests_to_nobody():
    family = Family(pytest.fail)
    mia = family.add("Mia", "panda")
    match = SavedGames(family).start([Player("mia"), Player("Besuch")], "d6")
    finish(match)
    family.change(mia, "Maria", "panda")
    scores = SavedGames(family).highscores
    assert [player.face for player in match.players] == ["panda", "owl"]
    assert [[result.name for result in scores.of_member(member)] for member in (mia, FIRST)] == [["Mia"], []]
