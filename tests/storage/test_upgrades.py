"""Each step from version 1, and the rule that a format which grows gets a new version."""

import errno
import itertools
import json
import os
import shutil
from contextlib import nullcontext, suppress
from pathlib import Path

import msgspec
import pytest

from spielkiste.girders.play.draft import Draft, Unsaved, levels_folder
from spielkiste.girders.play.level_notes import LevelNotes
from spielkiste.girders.play.progress import Progress as GirdersProgress
from spielkiste.girders.play.puzzles.book import StoredPuzzles
from spielkiste.girders.play.signatures import Signatures
from spielkiste.kniffel.play.evening import Evening
from spielkiste.kniffel.play.highscores import HighScores, open_highscores
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.serving.notes import Notes
from spielkiste.storage import formats
from spielkiste.storage.backup.manifest import Manifest
from spielkiste.storage.family import FIRST, Card, Family, FamilyError, LastPlayer
from spielkiste.storage.record_notes import RecordNotes
from spielkiste.storage.settings import Preferences, Settings
from spielkiste.storage.sharing.computer import Receipts
from spielkiste.storage.sharing.courier import Ledger
from spielkiste.storage.sharing.messages import Parcel
from spielkiste.storage.store import Store, decoded
from spielkiste.storage.trophies import Trophies
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.makers import Makers
from spielkiste.unicorn.play.progress import Progress as UnicornProgress

FIXTURES = Path(__file__).parents[1] / "fixtures"
KINDS = {
    formats.SETTINGS: Settings,
    formats.LAST_PLAYER: LastPlayer,
    formats.GIRDERS_DRAFT: Unsaved,
    formats.GIRDERS_LEVEL_NOTES: LevelNotes,
    formats.GIRDERS_SIGNATURES: Signatures,
    formats.KNIFFEL_EVENING: Evening,
    formats.KNIFFEL_RESULTS: HighScores,
    formats.UNICORN_MAKERS: Makers,
    formats.PLAYER: Card,
    formats.PREFERENCES: Preferences,
    formats.TROPHIES: Trophies,
    formats.RECORD_NOTES: RecordNotes,
    formats.GIRDERS_PROGRESS: GirdersProgress,
    formats.GIRDERS_PUZZLES: StoredPuzzles,
    formats.UNICORN_PROGRESS: UnicornProgress,
    formats.BACKUP: Manifest,
    formats.SERVING: Notes,
    formats.RECEIPTS: Receipts,
    formats.LEDGER: Ledger,
    formats.PARCEL: Parcel,
}


def keys_of(kind):
    """Of every object within it."""
    return sorted(
        sorted(each["properties"]) for each in msgspec.json.schema(kind)["$defs"].values() if "properties" in each
    )


def keys_file(format_):
    name = format_.name.removesuffix(".json").lstrip(".").replace("/", "-")
    return FIXTURES / "keys" / f"{name}-{format_.version}.json"


@pytest.mark.parametrize(
    "format_",
    [*formats.OF_THE_FAMILY, *formats.OF_EACH_PLAYER, *formats.OF_THE_DEVICE, formats.BACKUP],
    ids=lambda f: f.name,
)
def test_a_format_that_grows_gets_a_new_version(format_):
    """If this fails, add a step to the format, a file with its new keys, and samples. Edit no file that is there."""
    assert keys_of(KINDS[format_]) == json.loads(keys_file(format_).read_text())


def values_in(home):
    family = Family(pytest.fail)
    files = {
        file: formats.format_of(file.relative_to(home).as_posix())
        for file in home.rglob("*.json")
        if "base" not in file.relative_to(home).parts
    }
    return {
        file: repr(decoded(file.read_bytes(), file, format_, KINDS[format_], family.id_of))
        for file, format_ in files.items()
    }


@pytest.mark.parametrize("sample", [folder.name for folder in sorted(FIXTURES.glob("format-*"))])
def test_every_sample_opens_and_holds_the_same_once_it_is_written_anew(home, sample):
    shutil.copytree(FIXTURES / sample, home)
    before = values_in(home)
    Family(pytest.fail).upgrade_files()
    assert values_in(home) == before != {}
    for file in before:
        assert json.loads(file.read_bytes())["version"] == formats.format_of(file.relative_to(home).as_posix()).version


@pytest.mark.parametrize("mishap", [KeyboardInterrupt(), OSError(errno.ENOSPC, "")], ids=["kill", "full disk"])
@pytest.mark.parametrize("files_written", range(9))
def test_an_upgrade_that_stops_anywhere_loses_nothing(home, monkeypatch, mishap, files_written):
    shutil.copytree(FIXTURES / "format-1-family", home)
    before, written = values_in(home), itertools.count()

    def fsync(_file):
        if next(written) >= files_written:
            raise mishap

    with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setattr(os, "fsync", fsync)
        Family(pytest.fail).upgrade_files()
    assert (next(written) > files_written, values_in(home)) == (True, before)


def test_no_name_changes_hands_before_the_results_that_went_by_it_are_stored_by_id(home):
    shutil.copytree(FIXTURES / "format-1-family", home)
    family = Family(pytest.fail)
    mia = family.named("Mia")
    (home / "kniffel/.highscores.json.part").mkdir()
    with pytest.raises(FamilyError, match=r"highscores\.json: not saved"):
        family.change(mia, "Maria", "panda")
    (home / "kniffel/.highscores.json.part").rmdir()
    family.change(mia, "Maria", "panda")
    games = SavedGames(Family(pytest.fail))
    assert [result.points for result in games.highscores.of_member(mia)] == [154, 56]
    assert games.resume().player.name == "Maria"


def store_1(home, file, /, **content):
    (home / file).parent.mkdir(parents=True, exist_ok=True)
    (home / file).write_text(json.dumps({"version": 1, **content}))


def result(name, points, game, **more):
    return {"name": name, "points": points, "date": "2026-01-01", "rules": "d6", "game": game, **more}


def test_old_results_learn_whose_they_are_and_whether_they_won(home):
    mia = Family(pytest.fail).add("Mia")
    with_mia = [result("MIA", 9, "a"), result("Opa", 5, "a")]
    strangers = [result("Opa", 5, "b"), result("Oma", 5, "b"), result("Opa", 7, ""), result("Oma", 1, "")]
    store_1(home, "kniffel/highscores.json", results=[*with_mia, *strangers, result("Mia", 3, "c", player="")])
    results = open_highscores(Family(pytest.fail)).value.results
    assert [each.player for each in results] == [mia.id, *[None] * 6]
    assert [each.host for each in results] == [None, None, *[FIRST.id] * 4, None]
    assert [each.won for each in results] == [True, False, True, True, False, False, False]


def test_an_old_evening_keeps_its_order_and_its_tally(home):
    players = [{"name": "C", "wins": 2}, {"name": "A", "wins": 0}, {"name": "B", "wins": 1}]
    store_1(home, "kniffel/game.json", players=players, game="x", games_before=2, terms={"best_of": 5})
    match = SavedGames(Family(pytest.fail)).resume()
    assert ([player.name for player in match.players], match.tally()) == (["C", "A", "B"], [2, 0, 1])
    assert [player.name for player in match.evening.seating(3)] == ["A", "B", "C"]


def test_old_names_that_now_count_as_one_still_open_and_can_both_be_chosen(home):
    twins = ["Mia", "Mia\ufe0f"]
    store_1(home, "kniffel/game.json", players=[{"name": name} for name in twins], game="x")
    for number, name in enumerate(twins, 2):
        store_1(home, f"players/0000000{number}/player.json", name=name, number=number)
    assert [player.member for player in SavedGames(Family(pytest.fail)).resume().players] == ["00000002", "00000003"]


@pytest.mark.parametrize(("name", "own_name"), [("Player 2", ""), ("Spieler 2", ""), ("Player 1", "Player 1")])
def test_the_stand_in_for_a_name_is_no_name(home, name, own_name):
    store_1(home, "players/00000002/player.json", name=name, number=2)
    assert Family(pytest.fail).members[1].own_name == own_name


@pytest.mark.parametrize("folder", ["C:\\Users\\Mama\\spielkiste\\girders\\levels\\", "/Users/mama/x/girders/levels/"])
def test_an_old_draft_finds_my_levels_on_this_computer(home, folder):
    store_1(home, "girders/draft.json", rows=["MD"], file=folder + "Turm.txt")
    assert Draft(pytest.fail).file == levels_folder() / "Turm.txt"


@pytest.mark.parametrize(
    ("finished", "opened"),
    [("up-and-away", "chocolate-ferries"), ("rainbow-rush", "jelly-hop"), ("big-wheel", "way-to-the-t-rex")],
)
def test_an_old_record_keeps_its_mark_its_badges_and_the_level_that_it_opened(home, finished, opened):
    def run(ticks, assisted):
        return {"run": str(ticks), "name": "", "score": 1, "ticks": ticks, "date": "2026-01-01", "assisted": assisted}

    record = {"best_ticks": 50, "sweets": 9, "sweets_in_level": 9, "top": [run(50, True), run(90, False)]}
    store_1(home, "unicorn/progress.json", finished={finished: record})
    career = Career(Family(pytest.fail))
    upgraded = career.record_of(find_stage(finished))
    assert (upgraded.assisted, upgraded.badges) == (True, ["all-sweets", "par-time"])
    assert career.is_unlocked(find_stage(opened))


@pytest.mark.parametrize("results", [7, [7], [{}], [{"name": [], "points": 1}], {"a": 1}])
def test_an_old_file_that_makes_no_sense_is_kept_as_it_was(home, results):
    store_1(home, "kniffel/highscores.json", results=results)
    content, reports = (home / "kniffel/highscores.json").read_bytes(), []
    family = Family(reports.append)
    family.upgrade_files()
    assert (open_highscores(family).value.results, len(reports)) == ([], 1)
    assert (home / "kniffel/highscores.json.damaged-1").read_bytes() == content


class MemorySlot:
    path = Path("memory")

    def __init__(self, content):
        self.content = content

    def read(self):
        return self.content

    def write(self, content):
        self.content = content

    def locked(self):
        return nullcontext()


def test_a_store_needs_no_disk(home):
    slot = MemorySlot(b'{"version": 1, "name": "Player 2", "number": 2}')
    assert Store(slot, formats.PLAYER, Card, pytest.fail).change(lambda card: setattr(card, "face", "owl"))
    card = {"name": "", "face": "owl", "number": 2, "removed": False, "small": False}
    assert json.loads(slot.content) == {"version": 3} | card
    assert not home.exists()
