"""A level is sent with its title, maker, look and score to beat, and is kept with them."""

import pytest

from spielkiste.girders.listing import LISTING
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.codes import code_of, decoded
from spielkiste.girders.play.draft import Draft, levels_folder
from spielkiste.girders.play.level_notes import LevelNotes, join_notes, read_notes
from spielkiste.girders.play.my_levels import (
    delete_level,
    kept_present,
    my_level_files,
    my_stage,
    received,
    rename_level,
)
from spielkiste.girders.play.origins import OWN, Challenge, Origin
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.presents import beaten_challenge, open_level, tag_for
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.play.tags import Tag
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Quit, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.screens.routes import Routes
from spielkiste.storage.family import Family
from spielkiste.storage.sharing.joining import Versions
from tests.girders.test_career import played
from tests.test_tablets import Tablet, computer, sync  # noqa: F401

LEVEL = Level(("M_D", "WWW"))
OTHER = Level(("M__D", "WWWW"))
WIN = [(0, Wake((0, 0)))]
TAG = Tag("Turm", "Oma", "roof", 900, "Opa")
FROM_OMA = Origin("Oma", Challenge(900, "Opa"))


@pytest.fixture
def mia():
    family = Family(pytest.fail)
    family.switch_to(family.add("Mia"))
    return family


def keep(level=LEVEL, tag=TAG):
    return kept_present(level, tag, shipped_packs(), pytest.fail)


def kept():
    stages = [my_stage(file, read_notes(pytest.fail)) for file in my_level_files()]
    return {stage.title: (stage.look, stage.origin) for stage in stages}


def saved(name, level=LEVEL):
    levels_folder().mkdir(parents=True, exist_ok=True)
    (levels_folder() / name).write_text("\n".join(level.rows))
    return my_stage(levels_folder() / name, LevelNotes())


def win(family, stage, hinted=False):
    return played(Career(shipped_packs(), family), stage, WIN, hinted)


def test_a_present_is_kept_as_plain_rows_with_its_notes_beside():
    keep()
    assert ((levels_folder() / "Turm.txt").read_text(), kept()) == ("M_D\nWWW\n", {"Turm": ("roof", FROM_OMA)})


@pytest.mark.parametrize("title", ["../../Oben", "CON", ".hidden", "a/b\\c:d?", "{name} [Space] %s", "a.txt", "007"])
def test_any_title_is_kept_within_the_folder(title):
    keep(tag=Tag(title, look="../moon"))
    assert kept() == {title: ("workshop", Origin(""))}


def test_a_title_too_long_for_a_file_is_shortened():
    assert keep(tag=Tag("🌉" * 255)).title.startswith("🌉" * 60)
    assert len(my_level_files()) == 1


def test_a_present_never_overwrites_a_level():
    saved("turm.TXT", OTHER)
    keep()
    assert kept() == {"turm": ("workshop", OWN), "Turm 2": ("roof", FROM_OMA)}


def test_the_same_present_is_kept_once_with_the_highest_score():
    for tag in (TAG, Tag("Burg", "Ben", "attic", 950, "Ben"), TAG, Tag("Turm")):
        keep(tag=tag)
    assert kept() == {"Turm": ("roof", Origin("Oma", Challenge(950, "Ben")))}


def test_a_level_that_came_plain_gets_its_title_later():
    received(LEVEL, pytest.fail)
    keep()
    assert kept() == {"Turm": ("roof", FROM_OMA)}


def test_my_own_level_stays_mine_when_it_comes_back(mia):
    saved("Meins.txt")
    assert tag_for(keep(), mia).author == "Mia"
    assert kept() == {"Meins": ("workshop", Origin(None, Challenge(900, "Opa")))}


def test_the_notes_follow_a_rename_and_go_with_the_last_copy():
    keep()
    saved("Kopie.txt")
    rename_level(levels_folder() / "Turm.txt", "Burg", shipped_packs(), pytest.fail)
    delete_level(levels_folder() / "Kopie.txt", shipped_packs(), pytest.fail)
    assert kept() == {"Burg": ("roof", FROM_OMA)}
    delete_level(levels_folder() / "Burg.txt", shipped_packs(), pytest.fail)
    assert read_notes(pytest.fail) == LevelNotes()


def test_a_changed_present_keeps_only_its_look(mia):
    keep()
    file = levels_folder() / "Turm.txt"
    draft = Draft(pytest.fail)
    draft.open(open_level(file, shipped_packs(), pytest.fail).stage, file)
    draft.paint((1, 0), Tile.COIN)
    draft.undo()
    assert tag_for(draft.stage, mia) == TAG
    draft.redo()
    draft.save(file)
    assert (tag_for(draft.stage, mia), kept()) == (Tag("Turm", "Mia", "roof"), {"Turm": ("roof", OWN)})


def test_only_a_whole_win_without_a_hint_is_a_score_to_beat(mia):
    stage = saved("Turm.txt")
    played(Career(shipped_packs(), mia), stage, [(0, Quit())])
    win(mia, stage, hinted=True)
    assert tag_for(stage, mia) == Tag("Turm", "Mia")
    score = win(mia, stage).game.score
    assert tag_for(stage, mia) == Tag("Turm", "Mia", "workshop", score, "Mia")


def test_a_run_that_leaves_a_mini_behind_is_no_score_to_beat(mia):
    stage = Stage("Zwei", Level(("M_D_M", "WWWWW")))
    assert played(Career(shipped_packs(), mia), stage, [*WIN, (100, Quit())]).game.saved == 1
    assert tag_for(stage, mia).score is None


def test_a_present_is_passed_on_with_its_maker_and_the_higher_score(mia):
    stage = keep()
    assert (tag_for(stage, mia), beaten_challenge(win(mia, stage, hinted=True))) == (TAG, None)
    round_ = win(mia, stage)
    assert beaten_challenge(round_) == Challenge(900, "Opa")
    assert tag_for(stage, mia) == Tag("Turm", "Oma", "roof", round_.game.score, "Mia")
    assert beaten_challenge(win(mia, keep(tag=tag_for(stage, mia)))) is None  # a tie


def test_nobody_signs_what_they_have_not_made(mia):
    shipped = shipped_packs().stages[9]
    assert tag_for(shipped, mia) == Tag(shipped.title, "", "attic")
    assert tag_for(saved("Kopie.txt", shipped.level), mia).author == ""
    assert tag_for(received(LEVEL, pytest.fail), mia) == Tag()
    rename_level(levels_folder() / "Received 1.txt", "Bens", shipped_packs(), pytest.fail)
    assert tag_for(Stage("Bens", LEVEL), mia) == Tag("Bens")


def test_a_player_without_a_name_signs_as_nobody():
    assert tag_for(Stage("Turm", LEVEL), Family(pytest.fail)) == Tag("Turm")


def test_presents_on_two_tablets_are_joined(computer, tmp_path):  # noqa: F811
    red, blue = (Tablet(tmp_path / name, computer) for name in ("red", "blue"))
    with red.playing():
        keep(tag=Tag("Turm", "Oma", "roof", 950, "Ben"))
    with blue.playing():
        keep()
        keep(OTHER, Tag("Burg", "Ben", "clock"))
    sync([red, blue])
    with red.playing():
        assert kept() == {"Turm": ("roof", Origin("Oma", Challenge(950, "Ben"))), "Burg": ("clock", Origin("Ben"))}


def test_what_a_tablet_has_removed_goes_unless_it_was_changed_meanwhile():
    base = LevelNotes({"a": "roof", "b": "roof"})
    stored = LevelNotes({"a": "roof", "b": "clock"})
    assert join_notes(Versions(base, LevelNotes(), stored)) == LevelNotes({"b": "clock"})


def test_the_commands_sign_and_read(spielkiste, mia, tmp_path):
    (tmp_path / "Brücke.txt").write_text("M_D\nWWW\n")
    score = win(mia, Stage("Brücke", LEVEL)).game.score
    code = spielkiste("girders", "code", "Brücke.txt", "--signed").stdout.strip()
    assert decoded(code).tag == Tag("Brücke", "Mia", "workshop", score, "Mia")
    read = {"width": 3, "height": 2, "rows": ["M_D", "WWW"], "title": "Brücke", "author": "Mia"}
    assert spielkiste("girders", "check", code, "--json").json == read
    assert spielkiste("girders", "code", code).stdout == code_of(LEVEL) + "\n"


def test_a_present_is_opened_beaten_and_sent_back(mia, start):
    driver = start()
    driver.draws = False
    copied = []
    driver.desktop.copy_text = lambda text, done: (copied.append(text), done(True))
    LISTING.open_code(driver.app, code_of(LEVEL, Tag("Turm", "Oma", "roof", 900, "[Opa]")))
    assert driver.scene.spoken == ["A present for you!", "Turm", "from Oma", "Score to beat: 900 by [Opa]"]
    driver.click("Play")
    assert (driver.scene.caption, driver.scene.board.look) == ("Score to beat: 900 by (Opa)", "roof")
    driver.scene.round.wake_all()
    driver.wait_until(lambda: driver.screen == "End")
    assert driver.scene.verdict == "You beat the score of 900 by [Opa]!"
    driver.click("Send it back")
    tag = decoded(copied[0]).tag
    assert (tag.author, tag.scorer, tag.score > 900) == ("Oma", "Mia", True)
    assert "Your name, Mia, travels with it." in list(driver.app.notices.showing)[-1]


def test_the_editor_keeps_a_look_and_a_test_plays_score_with_the_draft_and_the_level(mia, start):
    driver = start()
    driver.draws = False
    driver.open(Routes).edit((Stage("Neu", LEVEL), None))
    driver.click("look", "clock", "Test play")
    game = driver.scene.game
    assert driver.scene.board.look == "clock"
    driver.scene.round.wake_all()
    driver.wait_until(lambda: driver.screen == "Editor")
    tested = "clock", Origin(None, Challenge(game.score, "Mia"))
    draft = Draft(pytest.fail)
    assert (draft.look, draft.origin) == tested
    driver.click("Save")
    driver.write("file", "Uhr")
    driver.click("Save")
    assert (kept(), driver.scene.draft.has_changes) == ({"Uhr": tested}, False)


def test_a_dropped_file_with_a_code_is_a_present_and_the_editor_passes_it_on(mia, start, tmp_path):
    message = tmp_path / "message.txt"
    message.write_text(f"Für dich:\r\n{code_of(LEVEL, TAG).lower()}\r\nSiehe turm.txt", encoding="utf-16")
    driver = start()
    driver.draws = False
    driver.open(Routes).edit()
    driver.drop(message)
    assert (tag_for(driver.scene.draft.stage, mia), kept()) == (TAG, {})
    driver.click("Back")
    driver.drop(message)
    assert (driver.screen, kept()) == ("Present", {"Turm": ("roof", FROM_OMA)})


def test_only_a_level_of_the_familys_own_earns_the_crane(mia):
    def cranes():
        return next(goal.done for goal in LISTING.standing(mia).goals if goal.toy == "crane")

    played(Career(shipped_packs(), mia), keep(), WIN)
    assert cranes() == 0
    played(Career(shipped_packs(), mia), saved("Mine.txt", OTHER), WIN)
    assert cranes() == 1
