import pytest

from spielkiste.kniffel.play.evening import Terms, open_evening
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.pointing_coach import STUCK_TICKS
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.screens.dice import CUP_RECT
from spielkiste.kniffel.screens.routes import Routes
from spielkiste.storage.family import Family
from spielkiste.storage.unfinished import pile_of
from tools.gallery.kniffel import follow_the_hand, repeatable_dice, roll, store_results, throw_these
from tools.hands import Finger, FingerOnPhone


@pytest.fixture
def family():
    """Mia is a small child, and the current player."""
    family = Family(pytest.fail)
    family.change(family.current, "Mama", "fox")
    family.switch_to(family.add("Mia", small=True))
    return family


@pytest.fixture
def practised(family):
    store_results(family, family.current, "kids", [20])
    return family


def table_of_a_grown_up(start, family, names, rules, kind=Finger, terms=None):
    family.switch_to(family.named("Mama"))
    driver = start(kind=kind)
    driver.draws = False
    routes = driver.open(Routes)
    routes.sit_down(routes.games.start([Player(name) for name in names], rules, terms))
    return driver


def press_what_stands_out(driver):
    scene = driver.scene
    primary = [widget for widget in scene.widgets if getattr(widget, "is_primary", False)]
    assert len(primary) <= 1
    if scene.pointed_at:
        driver.click_at(*scene.pointed_at)
    elif primary:
        driver.click_at(primary[0].rect.centre)
    driver.wait(10)


@pytest.mark.parametrize(("kind", "earlier"), [(Finger, []), (FingerOnPhone, [20])])
def test_the_biggest_button_and_the_hand_lead_through_a_whole_game(start, family, kind, earlier):
    store_results(family, family.current, "kids", earlier)
    driver = start(kind=kind)
    driver.draws = False
    driver.click("kniffel")
    assert [widget.name for widget in driver.scene.widgets] == ["play", "together", "launcher"]
    seen = set()
    with repeatable_dice(1):
        for _step in range(1000):
            if driver.scene.shows_a_result:
                break
            seen.add(driver.screen)
            press_what_stands_out(driver)
    assert (seen, driver.screen) == ({"MainMenu", "Table"}, "SmallPodium")
    assert [widget.name for widget in driver.scene.widgets] == ["rematch", "menu"]
    result = SavedGames(family).highscores.results[-1]
    assert (result.name, result.rules, result.coached) == ("Mia", "kids", True)


def test_a_child_resumes_its_own_games_and_leaves_the_others_waiting(start, family):
    theirs = SavedGames(family).start([Player("Mama"), Player("Mia"), Player("Opa")], "d8").evening
    driver = start(kind=Finger)
    driver.click("kniffel", "play")
    alone = driver.scene.match
    assert [player.computer for player in alone.players] == [None, Strength.EASY]
    driver.click("menu")
    assert [widget.name for widget in driver.scene.widgets] == ["resume", "menu"]
    driver.click("menu", "together", "player 1")
    together = driver.scene.match
    assert ([player.name for player in together.players], together.evening.rules) == (["Mia", "Mama"], "kids")
    driver.click("menu", "menu", "play")
    assert driver.scene.match.id == alone.id
    assert pile_of(open_evening(family).value) == [alone.evening, together.evening, theirs]


def test_the_hand_comes_when_the_child_is_stuck_or_asks_and_goes_with_the_turn(start, practised):
    driver = table_of_a_grown_up(start, practised, ["Mia"], "kids")
    driver.wait(STUCK_TICKS - 1)
    assert driver.scene.pointed_at == []
    driver.wait(1)
    assert driver.scene.pointed_at == [CUP_RECT.centre]
    throw_these(driver, (6, 6, 6, 6, 6))
    follow_the_hand(driver)
    assert (driver.scene.match.game.card.filled, driver.scene.pointed_at) == ({"sixes": 30}, [])
    driver.click("coach")
    assert driver.scene.pointed_at == [CUP_RECT.centre]


def test_the_hand_points_at_each_die_to_hold_or_let_go_and_then_at_the_cup(start, family):
    driver = table_of_a_grown_up(start, family, ["Mia", "Mama"], "kids")
    said = []
    driver.app.audio.say = said.append
    throw_these(driver, (1, 6, 6, 2, 6))
    driver.wait(60)
    driver.click("die 1")
    held = []
    while driver.scene.pointed_at != [CUP_RECT.centre]:
        driver.wait(1)
        follow_the_hand(driver)
        held.append(sorted(driver.scene.match.held))
    driver.wait(1)
    assert held == [[], [1], [1, 2], [1, 2, 4]]
    assert said == ["Keep this die!", "Let this die go!", "Keep this die!", "Now roll again!"]


def test_a_grown_ups_seat_keeps_the_coach_that_speaks(start, family):
    driver = table_of_a_grown_up(start, family, ["Mama", "Mia"], "d6")
    roll(driver)
    driver.wait(STUCK_TICKS)
    assert (driver.scene.pointed_at, driver.scene.match.evening.games[0].coached) == ([], ())
    driver.click("coach")
    assert driver.screen == "Advice"


def test_on_a_phone_the_hand_goes_on_into_the_tiles_of_a_full_pad(start, family):
    driver = table_of_a_grown_up(start, family, ["Mia", "Mama"], "d6", FingerOnPhone)
    throw_these(driver, (2, 3, 4, 5, 6))
    follow_the_hand(driver)
    assert driver.screen == "GuidedBoxChooser"
    follow_the_hand(driver)
    assert driver.scene.match.game.cards[0].filled == {"large-straight": 40}


def test_with_real_dice_the_hand_shows_the_box_for_the_faces_told(start, family):
    driver = table_of_a_grown_up(start, family, ["Mia", "Mama"], "kids", terms=Terms(real_dice=True))
    assert driver.scene.pointed_at == []
    driver.click(*["face 5"] * 4, "face 1")
    follow_the_hand(driver)
    assert driver.scene.match.game.cards[0].filled == {"fives": 20}
