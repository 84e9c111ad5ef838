import pytest

from spielkiste.kniffel.listing import LISTING
from spielkiste.kniffel.play.evening import Terms, open_evening
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Write
from spielkiste.kniffel.screens.routes import Routes
from spielkiste.storage.family import Family
from spielkiste.storage.record_notes import open_record_notes
from tools.gallery.kniffel import put_on_the_table, store_results, throw_these


@pytest.fixture
def family():
    family = Family(pytest.fail)
    family.change(family.current, "Mama", "fox")
    for name in ("Papa", "Oma", "Mia"):
        family.add(name)
    return family


def test_new_seats_are_offered_to_those_of_the_family_who_have_none(start, family):
    driver = start()
    driver.click("kniffel", "Start game")
    driver.pick_option("count", 5)
    assert [widget.label for widget in driver.scene.usable()][:3] == ["Oma", "Mia", "Guest"]
    driver.click("Mia", "Oma")
    assert [driver.widget(f"name {number}").value for number in range(1, 6)] == ["Mama", "Papa", "Mia", "Oma", ""]


@pytest.mark.parametrize(("presses", "head_starts"), [
    ([], (0, 0)), (["suggestion"], (0, 30)), (["head-start", "more 1", "less 2", "done"], (5, 0)),
])  # fmt: skip
def test_a_head_start_is_given_only_by_a_press(start, family, presses, head_starts):
    store_results(family, family.named("Mama"), "d6", [200] * 3)
    store_results(family, family.named("Papa"), "d6", [160] * 3)
    driver = start()
    driver.click("kniffel", "Start game", *presses, "Start game")
    assert driver.scene.match.game.head_starts == head_starts


@pytest.mark.parametrize(("faces", "hopping"), [((4, 4, 4, 1, 2), [0]), ((4, 4, 3, 1, 2), [])])
def test_a_toy_hops_when_its_owner_scores_well(start, family, faces, hopping):
    put_on_the_table(family, family.named("Mama"), "teddy")
    put_on_the_table(family, family.named("Papa"), "from-the-future")
    driver = start()
    driver.click("kniffel", "Start game", "Start game")
    toys = driver.scene.top.toys
    throw_these(driver, faces)
    driver.wait(60)
    driver.click("fours")
    assert (toys.pictures, list(toys.hopping)) == ({0: "trophy-teddy"}, hopping)


@pytest.mark.parametrize(("player", "record", "is_beaten"), [
    ("Mia", 62, True), ("Mia", 63, False), ("Papa", 62, False), ("A guest", 62, False),
])  # fmt: skip
def test_a_record_that_passes_within_the_family_is_cheered_and_noted(start, family, player, record, is_beaten):
    papa = family.named("Papa")
    store_results(family, papa, "kids", [record])
    driver = start()
    routes = driver.open(Routes)
    match = routes.games.start([Player(player, head_start=10)], "kids", Terms(real_dice=True))
    for face, box in enumerate(match.game.rules.boxes, 1):
        match.want(0, Write(box, 3 * face))
    routes.sit_down(match)
    driver.wait(1)
    notes = [(note.contest.key, note.beaten_by) for note in open_record_notes(papa, pytest.fail).value.waiting]
    assert notes == ([("kniffel/kids", family.named("Mia").id)] if is_beaten else [])
    assert ("A new family record! Mia has beaten Papa." in driver.app.notices.showing) == is_beaten


def test_trying_again_opens_a_game_under_those_rules_and_lets_another_wait(start, family):
    waiting = SavedGames(family).start([Player("Mama")], "d8").evening
    driver = start()
    LISTING.rematches.begin(driver.app, "classic")
    assert (driver.scene.match.evening.rules, driver.scene.match.players) == ("classic", [Player("Mama")])
    assert open_evening(family).value.waiting == [waiting]
    assert [LISTING.rematches.title_of(subject) for subject in ("classic", "d20")] == ["Classic", None]


def test_a_game_waits_only_for_those_who_sit_at_it_or_started_it(family):
    SavedGames(family).start([Player("Papa"), Player("Opa")], "d6")
    family.switch_to(family.named("Mia"))
    SavedGames(family).play_at_once()
    told = []
    for member in family.members:
        family.switch_to(member)
        if LISTING.standing(family).summary == "A game is waiting":
            told.append(member.name)
    assert told == ["Mama", "Papa", "Mia"]
