"""A result belongs to a player, whatever becomes of the name."""

import itertools
import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.progress import open_progress
from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.highscores import open_highscores
from spielkiste.kniffel.play.histories import histories
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.launcher import guests
from spielkiste.storage.backup.exchange import kept_folders
from spielkiste.storage.family import FIRST, Family, FamilyError
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.career import Career as UnicornCareer
from tests.girders.test_career import played
from tests.kniffel.test_evening import enter_a_game
from tests.storage.test_backup import back_up, restore
from tests.unicorn.test_career import finish


def play(*names, best_of=1):
    """The first name wins."""
    terms = Terms(real_dice=True, best_of=best_of)
    match = SavedGames(Family(pytest.fail)).start([Player(name) for name in names], "kids", terms)
    enter_a_game(match, winner=names[0])
    return match


def games_by_name():
    family = Family(pytest.fail)
    return {each.name: len(each.results) for each in histories(open_highscores(family).value, "kids", family)}


def rename(old, new):
    family = Family(pytest.fail)
    return family.change(family.named(old), new, "fox")


def test_a_guest_who_becomes_a_player_keeps_her_games_through_a_new_name(spielkiste):
    def kniffel_of(name):
        return spielkiste("--player", name, "progress", "--json").json["kniffel"]

    play("Mia", "Besuch"), play("Mia", "Besuch")
    assert "Your 2 games as a guest are yours now." in spielkiste("players", "add", "mia").stdout
    rename("Mia", "Maria")
    spielkiste("players", "add", "Mia")
    assert kniffel_of("Maria") == {"games": 2, "wins": 2}
    assert kniffel_of("Mia") == kniffel_of("Player 1") == {"games": 0, "wins": 0}
    assert [result["name"] for result in spielkiste("kniffel", "scores", "--json").json][:2] == ["Maria", "Maria"]


@pytest.mark.parametrize(("answer", "games"), [("Yes", {"Mia": 2}), ("No", {"Mia (guest)": 1, "Mia": 1})])
def test_the_window_asks_whether_the_guest_was_this_player(driver, answer, games):
    play("Mia")
    driver.click("players", "New player")
    driver.write("name", "Mia")
    driver.click("Done", answer)
    play("Mia")
    assert games_by_name() == games


def test_statistics_follow_the_player_and_not_the_name():
    Family(pytest.fail).add("Kim")
    play("Kim")
    rename("Kim", "Kimi")
    play("Kimi")
    Family(pytest.fail).add("Kim")
    play("Kim")
    assert games_by_name() == {"Kimi": 2, "Kim": 1}


def test_an_evening_goes_on_under_the_new_name_and_a_guests_seat_is_claimed_with_her_games():
    Family(pytest.fail).add("Kim")
    play("Mia", "Kim", best_of=3)
    family = Family(pytest.fail)
    guests.claim(family, family.add("Mia"))
    rename("Mia", "Maria"), rename("Kim", "Kimi")
    games = SavedGames(Family(pytest.fail))
    assert [player.name for player in games.last_players] == ["Maria", "Kimi"]
    enter_a_game(games.rematch(games.resume()), winner="Kimi")
    assert games_by_name() == {"Maria": 2, "Kimi": 2}


def test_two_who_swap_names_during_an_evening_keep_their_own_wins():
    Family(pytest.fail).add("Kim"), Family(pytest.fail).add("Ole")
    play("Kim", "Ole", best_of=3)
    rename("Kim", "X"), rename("Ole", "Kim"), rename("X", "Ole")
    match = SavedGames(Family(pytest.fail)).resume()
    assert ([player.name for player in match.players], match.tally()) == (["Ole", "Kim"], [1, 0])


def test_a_table_that_has_been_open_for_long_knows_who_has_a_name_now():
    Family(pytest.fail).add("Kim")
    games = SavedGames(Family(pytest.fail))
    rename("Kim", "Kimi")
    new_kim = Family(pytest.fail).add("Kim")
    assert games.start([Player("Kim")], "kids").player.member == new_kim.id


def test_guests_count_for_a_player_alone_only_while_that_player_has_no_name():
    play("Mia", "Ole")
    rename("Player 1", "Mama")
    play("Mia", "Ole")
    assert len(open_highscores(Family(pytest.fail)).value.of_member(FIRST)) == 2


def test_a_run_signed_with_a_typed_name_follows_whoever_claims_it():
    career, stage = UnicornCareer(Family(pytest.fail)), campaign()[0]
    career.sign(finish(career, stage), "Mia")
    family = Family(pytest.fail)
    guests.claim(family, mia := family.add("Mia"))
    rename("Mia", "Maria")
    ((holder, entry),) = UnicornCareer(Family(pytest.fail)).top_ten(stage.name)
    assert (holder, entry.name or holder.name) == (mia, "Maria")


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_a_name_that_is_corrected_to_a_removed_players_offers_her_progress(start, answer):
    family, stage = Family(pytest.fail), shipped_packs().stages[0]
    family.switch_to(mia := family.add("Mia"))
    played(Career(shipped_packs(), family), stage, stage.solution())
    family.remove(mia)
    family.switch_to(mai := family.add("Mai"))
    driver = start()
    driver.click("players", "change 3")
    driver.write("name", "Mia")
    driver.click("Done", answer)
    family = Family(pytest.fail)
    comes_back = answer == "Yes"
    assert (family.named("Mia"), family.former_members) == ((mia, [mai]) if comes_back else (mai, [mia]))
    assert Career(shipped_packs(), family).stars == (3 if comes_back else 0)


def test_a_child_who_is_added_by_face_has_no_name_stored_and_can_come_back_by_face(driver):
    driver.click("players", "New player", "panda", "Done")
    child = driver.app.family.current
    assert json.loads((child.folder / "player.json").read_text())["name"] == ""
    assert Family(pytest.fail).named("Spieler 2") == child
    driver.click("players", "change 2", "Remove", "Yes", "Bring back", "player 2")
    assert Family(pytest.fail).current == child


@pytest.mark.parametrize("twin", ["Mia Lu\ufe0f", "Mi\u034fa Lu", "Mi\u200da Lu", "Mia\u00a0Lu", "Mia  Lu", "Ｍia Lu"])
def test_a_name_that_looks_the_same_is_the_same(twin):
    mia = Family(pytest.fail).add("Mia Lu")
    with pytest.raises(FamilyError, match="already called"):
        Family(pytest.fail).add(twin)
    assert Family(pytest.fail).named(twin) == mia


def test_a_folder_without_a_card_is_a_player_who_can_be_reached(home):
    Family(pytest.fail).add("Ole")
    (home / "players/0123abcd/girders").mkdir(parents=True)
    assert [member.name for member in Family(pytest.fail).members] == ["Player 1", "Ole", "Player 3"]


NAMES = st.sampled_from(["Mia", "Kim", "Ole"])  # few, so that they often change hands


class Model:
    """What the family should have. A result's owner is a member's id, or a guest's name."""

    def __init__(self):
        self.names = {FIRST.id: "Mama"}
        self.removed = set()
        self.owners = {}  # by game and points
        self.levels = set()  # a member's id, and a level that they have solved

    def copy(self):
        other = Model()
        vars(other).update({name: value.copy() for name, value in vars(self).items()})
        return other

    def member_called(self, name):
        return next((each for each in self.names if self.names[each] == name and each not in self.removed), None)

    def claim(self, member):
        own_games = {game for (game, _points), owner in self.owners.items() if owner == member}
        for (game, points), owner in self.owners.items():
            if owner == self.names[member] and game not in own_games:
                self.owners[game, points] = member


class YearsOfAFamily(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        os.environ["SPIELKISTE_HOME"] = str(self.folder / "home")
        rename("Player 1", "Mama")
        self.model = Model()
        self.backups = {}
        self.before_restore = None
        self.numbers = itertools.count()

    @initialize()
    def begin_with_results_of_a_player_a_guest_and_somebody_removed(self):
        self.add("Mia", accepts=True)
        self.add("Ole", accepts=True)
        self.play_kniffel(["Mia", "Kim"])
        self.play_kniffel(["Ole"])
        self.remove(2)

    def teardown(self):
        shutil.rmtree(self.folder)

    def pick(self, choice):
        members = sorted(Family(pytest.fail).members, key=lambda member: member.card.number)
        return members[choice % len(members)]

    def offer_guest_games(self, member, accepts):
        if accepts:
            guests.claim(Family(pytest.fail), member)
            self.model.claim(member.id)

    @rule(name=NAMES, accepts=st.booleans())
    def add(self, name, accepts):
        if self.model.member_called(name):
            with pytest.raises(FamilyError):
                Family(pytest.fail).add(name)
            return
        former = {each for each in self.model.removed if self.model.names[each] == name}
        member = Family(pytest.fail).add(name)
        assert member.id in former if former else member.id not in self.model.names
        self.model.names[member.id] = name
        self.model.removed.discard(member.id)
        self.offer_guest_games(member, accepts)

    @rule(choice=st.integers(0, 5), name=NAMES, accepts=st.booleans())
    def rename(self, choice, name, accepts):
        if not self.model.member_called(name):
            member = Family(pytest.fail).change(self.pick(choice), name, "owl")
            self.model.names[member.id] = name
            self.offer_guest_games(member, accepts)

    @precondition(lambda self: len(self.model.names) - len(self.model.removed) > 1)
    @rule(choice=st.integers(0, 5))
    def remove(self, choice):
        Family(pytest.fail).remove(member := self.pick(choice))
        self.model.removed.add(member.id)

    @rule(names=st.lists(NAMES, min_size=1, max_size=2, unique=True))
    def play_kniffel(self, names):
        match = play(*names)
        for name, card in zip(names, match.game.cards, strict=True):
            self.model.owners[match.id, card.total] = self.model.member_called(name) or name

    @rule(choice=st.integers(0, 5), level=st.integers(0, 1))
    def play_girders(self, choice, level):
        member, stage = self.pick(choice), shipped_packs().stages[level]
        played(Career(shipped_packs(), Family(pytest.fail, member.id)), stage, stage.solution())
        self.model.levels.add((member.id, stage.name))

    @rule()
    def back_up(self):
        file = self.folder / f"{next(self.numbers)}.zip"
        back_up(file)
        self.backups[file] = self.model.copy()

    @precondition(lambda self: self.backups)
    @rule(choice=st.integers(0, 5))
    def restore(self, choice):
        file = list(self.backups)[choice % len(self.backups)]
        restore(file)
        self.before_restore = self.model
        self.model = self.backups[file].copy()

    @precondition(lambda self: self.before_restore)
    @rule()
    def undo_the_restore(self):
        restore(kept_folders()[0])
        self.model, self.before_restore = self.before_restore, self.model

    @invariant()
    def every_result_is_there_and_is_its_owners(self):
        family = Family(pytest.fail)
        assert {member.id: member.name for member in family.everyone} == self.model.names
        assert {member.id for member in family.former_members} == self.model.removed
        scores = open_highscores(family).value
        owners = [((each.game, each.points), each.player or each.name) for each in scores.results]
        assert sorted(owners) == sorted(self.model.owners.items())
        for member in family.everyone:
            assert len(scores.of_member(member)) == list(self.model.owners.values()).count(member.id)
        solved = {
            (each.id, level) for each in family.everyone for level in open_progress(each, pytest.fail).value.solved
        }
        assert solved == self.model.levels


TestYearsOfAFamily = YearsOfAFamily.TestCase
TestYearsOfAFamily.settings = settings(max_examples=20, stateful_step_count=30, phases=[Phase.generate])
