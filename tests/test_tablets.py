"""Tablets at home, with no browser: each is a data folder of its own, with a courier."""

import datetime
import os
import random
import threading
from contextlib import contextmanager

import msgspec
import pytest

from spielkiste.girders.play import highscores, my_levels
from spielkiste.girders.play.career import Career as GirdersCareer
from spielkiste.girders.play.draft import BLANK, Draft, levels_folder
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.progress import open_progress
from spielkiste.girders.play.signatures import add_signed, makers_of
from spielkiste.girders.rules.tiles import Tile
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Throw, Write
from spielkiste.launcher.shared_files import shared_files
from spielkiste.storage import formats
from spielkiste.storage.backup.packing import write_backup
from spielkiste.storage.backup.restoring import restore_backup
from spielkiste.storage.family import FIRST, Family
from spielkiste.storage.restores import heed_restores
from spielkiste.storage.sharing import computer as computers_side
from spielkiste.storage.sharing.computer import Computer
from spielkiste.storage.sharing.courier import Courier
from spielkiste.storage.sharing.kinds import names_in
from spielkiste.storage.sharing.messages import LOAD, Call, Change, Parcel
from spielkiste.storage.trophies import open_trophies
from spielkiste.unicorn.play import album
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.career import Career as UnicornCareer
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.rules.buttons import NONE
from spielkiste.unicorn.rules.game import Outcome
from spielkiste.work import Work

JPEG = b"\xff\xd8\xff" + bytes(100) + b"\xff\xd9"
NOON = datetime.datetime(2026, 12, 31, 12)


class Tablet:
    def __init__(self, folder, computer):
        self.folder = folder
        self.computer = computer
        self.refused = []
        self.reload()
        self.sync()

    @contextmanager
    def playing(self):
        """Within it, the app's files are this tablet's. Afterwards the courier is told, as by the page."""
        home = os.environ["SPIELKISTE_HOME"]
        os.environ["SPIELKISTE_HOME"] = str(self.folder)
        heed_restores()
        before = names_in(self.folder)
        yield
        for name in before | names_in(self.folder):
            self.courier.note(name)
        os.environ["SPIELKISTE_HOME"] = home

    def reload(self):
        with self.playing():
            self.courier = Courier(shared_files())

    def send(self):
        """The answer is returned, and may get lost."""
        with self.playing():
            call = self.courier.call()
        return msgspec.json.encode(self.computer.answer(msgspec.json.decode(call, type=Call)))

    def take(self, answer):
        with self.playing():
            self.refused += self.courier.take(answer)
            return self.courier.has_more_to_carry

    def sync(self):
        assert not all(self.take(self.send()) for _call in range(9))


@pytest.fixture
def computer():
    for name in ("Mia", "Ben"):
        Family(pytest.fail).add(name)
    return Computer(shared_files(), pytest.fail)


@pytest.fixture
def tablets(computer, tmp_path):
    return [Tablet(tmp_path / name, computer) for name in ("red", "blue")]


def sync(tablets):
    for tablet in tablets * 2:
        tablet.sync()


def shared_in(folder):
    names = [name for name, kind in shared_files().in_order(names_in(folder)) if kind.is_for_tablets]
    return {name: (folder / name).read_bytes() for name in names}


def family_of(name):
    return Family(pytest.fail, Family(pytest.fail).named(name).id)


def win_girders(number, name="Mia", delay=0):
    career = GirdersCareer(shipped_packs(), family_of(name))
    stage = career.packs.stages[number]
    round_ = career.start(stage)
    moves = stage.solution()
    while not round_.game.over:
        while moves and moves[0].tick + delay <= round_.game.tick:
            round_.make(moves.pop(0).move)
        round_.go()
        round_.step()
    career.save_high_score(round_)
    return round_.game.score


def finish_unicorn(delay, name="Mia"):
    career = UnicornCareer(family_of(name))
    stage = campaign()[0]
    file = career.read(stage)
    recording = read_inputs(stage.solution_path, file.level)
    run = career.start(stage, file)
    near_the_goal = recording.replay().tick - 200
    while run.game.outcome is Outcome.PLAYING:
        is_dawdling = 0 <= run.game.tick - near_the_goal < delay
        run.step(*((NONE,) if is_dawdling else recording.at(run.game.tick).held))
    career.sign(run, f"Delay {delay}")
    return run.game.tick


def begin_kniffel(name):
    return SavedGames(family_of(name)).start([Player(name)], "kids", beside=True)


def play_kniffel(match, turns=6):
    for _turn in range(turns):
        match.want(0, Throw())
        match.want(0, Write(match.game.card.open_boxes[0]))


def test_every_format_is_shared_but_those_that_are_a_devices_own():
    shared = shared_files()
    unshared = [each for each in formats.OF_THE_FAMILY if not shared.kind_of(each.name)]
    unshared += [each for each in formats.OF_EACH_PLAYER if not shared.kind_of(f"players/0123abcd/{each.name}")]
    assert unshared == [formats.SETTINGS, formats.LAST_PLAYER]


def test_one_player_on_two_tablets_and_at_the_window_keeps_every_star_score_and_best_run(tablets, home):
    with tablets[0].playing():
        scores = [win_girders(0)]
        win_girders(1)
    with tablets[1].playing():
        scores.append(win_girders(0, delay=120))
        scores.append(win_girders(0, "Ben", delay=240))
    win_girders(2)
    sync(tablets)
    mia, ben = family_of("Mia").current, family_of("Ben").current
    solved = open_progress(mia, pytest.fail).value.solved
    first = shipped_packs().stages[0].name
    assert (len(solved), solved[first].score) == (3, scores[0])
    assert f"score={scores[0]}" in (mia.folder / f"girders/runs/{first}.moves").read_text()
    entries = highscores.read_entries(highscores.highscore_file(first))
    assert [entry.score for entry in entries] == scores == sorted(set(scores), reverse=True)
    assert makers_of(highscores.highscore_file(first), entries, pytest.fail) == [mia.id, mia.id, ben.id]
    assert shared_in(home) == shared_in(tablets[0].folder) == shared_in(tablets[1].folder)


@pytest.mark.parametrize("delays", [(0, 20), (20, 0)])
def test_the_faster_unicorn_run_is_the_ghost_whichever_arrives_last(tablets, delays):
    ticks = []
    for tablet, delay in zip(tablets, delays, strict=True):
        with tablet.playing():
            ticks.append(finish_unicorn(delay))
    sync(tablets)
    career, stage = UnicornCareer(family_of("Mia")), campaign()[0]
    record, level = career.progress.finished[stage.name], career.read(stage).level
    assert record.best_ticks == career.best_run(stage, level).replay().tick == min(ticks) < max(ticks)
    assert {entry.name for entry in record.top} == {"Delay 0", "Delay 20"}
    assert len(list(career.runs_folder.glob("*/*.inputs"))) == 3


def test_two_tablets_play_kniffel_at_once_and_each_resumes_its_own_game(tablets):
    for tablet, name, turns in zip(tablets, ("Mia", "Ben"), (1, 2), strict=True):
        with tablet.playing():
            play_kniffel(begin_kniffel(name), turns)
    sync(tablets)
    for tablet, name, turns in zip(tablets, ("Mia", "Ben"), (5, 4), strict=True):
        with tablet.playing():
            play_kniffel(SavedGames(family_of(name)).resume(), turns)
    sync(tablets)
    games = SavedGames(Family(pytest.fail))
    assert ([result.name for result in games.highscores.results], games.can_resume) == (["Mia", "Ben"], False)


def test_deleting_the_high_scores_spares_a_result_that_the_tablet_has_not_seen(tablets):
    play_kniffel(begin_kniffel("Mia"))
    sync(tablets)
    play_kniffel(begin_kniffel("Ben"))
    with tablets[0].playing():
        SavedGames(Family(pytest.fail)).delete_highscores()
    sync(tablets)
    assert [result.name for result in SavedGames(Family(pytest.fail)).highscores.results] == ["Ben"]


def test_a_level_that_two_have_changed_is_kept_twice_and_one_that_is_changed_is_not_deleted(tablets):
    for name in ("Turm", "Burg"):
        Draft(pytest.fail).save(levels_folder() / f"{name}.txt")
    sync(tablets)
    for column, tablet in enumerate(tablets):
        with tablet.playing():
            draft = Draft(pytest.fail)
            draft.paint((column, 0), Tile.COIN)
            draft.save(levels_folder() / "Turm.txt")
            if column == 0:
                draft.save(levels_folder() / "Burg.txt")
            else:
                my_levels.delete_level(levels_folder() / "Burg.txt", shipped_packs(), pytest.fail)
    sync(tablets)
    rows = {file.name: file.read_text()[:2] for file in my_levels.my_level_files()}
    assert rows == {"Turm.txt": "C_", "Turm 2.txt": "_C", "Burg.txt": "C_"}


def test_a_name_from_one_tablet_and_a_face_from_another_both_count(tablets):
    for tablet, name, face in zip(tablets, ("Maria", "Mia"), ("owl", "pig"), strict=True):
        with tablet.playing():
            family = family_of("Mia")
            family.change(family.current, name, face)
    sync(tablets)
    assert family_of("Maria").current.face == "pig"


@pytest.mark.parametrize("seed", range(6))
def test_whatever_gets_lost_on_the_way_all_arrives_exactly_once(tablets, home, seed):
    chance = random.Random(seed)
    on_their_way = dict.fromkeys(tablets)
    scores, toys = [], []

    def earn():
        scores.append(highscores.Entry(chance.randrange(3), 1, 1))
        add_signed(highscores.highscore_file(f"list {(len(scores) - 1) // 5}"), scores[-1], FIRST, pytest.fail)
        toys.append(str(len(toys)))
        open_trophies(FIRST, pytest.fail).change(lambda trophies: trophies.kept.append(toys[-1]))

    for _step in range(80):
        tablet = chance.choice(tablets)
        match chance.choice(["earn", "earn here", "send", "send", "take", "take", "reload"]):
            case "earn":
                with tablet.playing():
                    earn()
            case "earn here":
                earn()
            case "send":
                on_their_way[tablet] = tablet.send()
            case "take" if on_their_way[tablet]:
                tablet.take(on_their_way[tablet])
                on_their_way[tablet] = None
            case "reload":
                tablet.reload()
                on_their_way[tablet] = None
    sync(tablets)
    stored = [entry for file in highscores.highscore_folder().glob("*.txt") for entry in highscores.read_entries(file)]
    assert (sorted(stored), sorted(open_trophies(FIRST, pytest.fail).value.kept)) == (sorted(scores), sorted(toys))
    assert shared_in(home) == shared_in(tablets[0].folder) == shared_in(tablets[1].folder)


def test_after_a_restore_a_tablet_has_the_backup_and_its_unsent_win_is_put_aside(tablets, tmp_path, home):
    Work(write_backup(tmp_path / "backup.zip")).result()
    Family(pytest.fail).add("Oma")
    sync(tablets)
    with tablets[0].playing():
        win_girders(0, "Oma")
    kept = Work(restore_backup(tmp_path / "backup.zip")).result()
    heed_restores()
    sync(tablets)
    with tablets[0].playing():
        assert [member.own_name for member in Family(pytest.fail).members] == ["", "Mia", "Ben"]
    assert shared_in(home) == shared_in(tablets[0].folder)
    Work(restore_backup(kept)).result()
    heed_restores()
    assert open_progress(family_of("Oma").current, pytest.fail).value.stars > 0


def test_a_tablet_can_play_before_all_photos_have_come(computer, tmp_path):
    for second in range(3):
        photo = JPEG[:3] + bytes(LOAD) + JPEG[-2:]
        album.add_photo(FIRST, pytest.fail, "first-gallop", NOON.replace(second=second), photo)
    answer = computer.answer(Call("0" * 16, b"", Parcel(), {}, []))
    assert (answer.is_playable, answer.is_complete) == (True, False)
    with Tablet(tmp_path / "tablet", computer).playing():
        assert len(album.photos_of(FIRST)) == 3


def sent(computer, *changes):
    return computer.answer(Call("0" * 16, b"", Parcel(os.urandom(8).hex(), list(changes)), {}, []))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("../outside.txt", b"MD\n"),
        ("girders/levels/../../../outside.txt", b"MD\n"),
        ("girders/levels/..\\outside.txt", b"MD\n"),
        ("girders/levels/.hidden.txt", b"MD\n"),
        ("girders/levels/program.exe", b"MD\n"),
        ("girders/levels/binary.txt", b"\0\1"),
        ("girders/progress.json", b'{"version": 2, "solved": 5}'),
        ("girders/progress.json", b'{"version": 99}'),
        ("girders/progress.json", b""),
        ("girders/runs/wake-up.moves", b"0 dance"),
        ("unicorn/album/2026-12-31-120000 own.jpg", b"<html>"),
        ("settings.json", b'{"version": 2}'),
        ("serving.json", b'{"version": 1}'),
        (".restored", b"1"),
        (".exchange/new/player.json", b'{"version": 2}'),
    ],
)
def test_only_valid_files_of_our_own_are_taken(computer, tmp_path, name, content):
    def files():
        return {file for file in tmp_path.rglob("*") if file.name not in (formats.RECEIPTS.name, ".arrived")}

    before = files()
    assert (sent(computer, Change(name, b"", content)).refused, files()) == ([name], before)


def test_only_valid_files_of_our_own_are_handed_out(computer, home):
    levels_folder().mkdir(parents=True)
    for name, content in {"Good.txt": b"MD\n", "Letter.txt": b"Dear Oma,\nhello", "Photo.png": b"MD\n"}.items():
        (levels_folder() / name).write_bytes(content)
    (home / "settings.json").write_text('{"version": 2}')
    names = [delivery.name.rpartition("/")[2] for delivery in sent(computer).deliveries]
    assert names == ["player.json", "player.json", "Good.txt"]


@pytest.mark.parametrize("claims_to_know_the_newest", [False, True])
def test_an_older_state_replaces_nothing(computer, home, claims_to_know_the_newest):
    win_girders(0, delay=120)
    play_kniffel(begin_kniffel("Mia"))
    old = shared_in(home)
    win_girders(1)
    win_girders(0)  # last, since which level was played last is the tablet's to say
    play_kniffel(begin_kniffel("Mia"))
    new = shared_in(home)
    del old["kniffel/game.json"]  # to give a game up for another is a player's right
    bases = new if claims_to_know_the_newest else old
    sent(computer, *(Change(name, bases[name], content) for name, content in old.items()))
    sent(computer, *(Change(name, new[name], None) for name in new if name.endswith(".json")))
    assert shared_in(home) == new


def test_what_the_computer_has_no_room_for_stays_on_the_tablet_and_goes_later(tablets, monkeypatch):
    tablet = tablets[0]
    with tablet.playing():
        my_levels.received(BLANK, pytest.fail)
    monkeypatch.setattr(computers_side, "MOST_FILES", 0)
    tablet.sync()
    tablet.sync()
    assert (tablet.refused, my_levels.my_level_files()) == (["girders/levels/Received 1.txt"], [])
    monkeypatch.setattr(computers_side, "MOST_FILES", 100)
    tablet.reload()
    tablet.sync()
    assert [file.name for file in my_levels.my_level_files()] == ["Received 1.txt"]


def test_the_servers_thread_and_the_window_save_at_once_and_lose_nothing(computer):
    def send_toys():
        for number in range(30):
            sent(computer, Change("trophies.json", b"", b'{"version": 1, "kept": ["sent %d"]}' % number))

    server = threading.Thread(target=send_toys)
    server.start()
    store = open_trophies(FIRST, pytest.fail)
    for number in range(30):
        store.change(lambda trophies, number=number: trophies.kept.append(f"own {number}"))
    server.join()
    assert len(set(store.reload().kept)) == 60


def test_the_toy_chest_shows_a_player_who_has_come_from_a_tablet(tablets, driver):
    driver.wait(2)
    with tablets[0].playing():
        oma = Family(pytest.fail).add("Oma")
    tablets[0].sync()
    driver.wait(70)
    assert oma in driver.app.family.members


def test_a_new_game_seats_the_tablets_player_and_not_the_one_who_plays_elsewhere(computer):
    play_kniffel(begin_kniffel("Mia"), turns=1)
    assert SavedGames(family_of("Ben")).players_to_offer(lets_last_wait=True) == [Player("Ben")]


@pytest.mark.parametrize(("plays_on", "screen"), [(True, "MainMenu"), (False, "Table")])
def test_a_game_closes_when_it_goes_on_elsewhere_but_not_when_it_is_given_up_there(tablets, driver, plays_on, screen):
    begin_kniffel("Mia")
    driver.draws = False
    driver.click("kniffel", "resume")
    sync(tablets)
    with tablets[0].playing():
        match = SavedGames(Family(pytest.fail)).resume()
        play_kniffel(match, turns=1) if plays_on else match.give_up()
    tablets[0].sync()
    driver.wait(70)
    assert driver.screen == screen


def test_an_editor_notices_that_its_files_name_has_gone_to_anothers_level(tablets):
    drafts = []
    for column, tablet in enumerate(tablets):
        with tablet.playing():
            drafts.append(Draft(pytest.fail))
            drafts[-1].paint((column, 0), Tile.COIN)
            drafts[-1].save(levels_folder() / "Burg.txt")
    sync(tablets)
    assert [draft.has_been_changed_elsewhere(draft.file) for draft in drafts] == [False, True]
