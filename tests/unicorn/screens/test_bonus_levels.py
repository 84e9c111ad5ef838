"""The levels off the path: on the map, at the finish and in the high scores."""

import math
from dataclasses import replace
from itertools import combinations

import pytest

from spielkiste.storage.family import FIRST, Family
from spielkiste.unicorn.play.campaign import WorldStage, campaign, shipped, stage_named, worlds
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.progress import open_progress
from spielkiste.unicorn.play.standing import standing
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.screens.routes import Routes
from tests.unicorn.sketch import level
from tools.hands import FINGERS, HANDS

HIDING, FOLLOWING = campaign()[1:3]
VAN, SITE = stage_named("the-van"), stage_named("building-site")
TO_THE_GOAL = level(".U.o.G...o")
TO_THE_DOOR = level(".U.o$?...oG")


def hide_behind(stage, own_map):
    world = worlds()[0]
    kept = list(world.bonus_stages)
    world.bonus_stages[:] = [WorldStage("cellar", own_map, "Cellar", 10, "", (110, 210), stage.name)]
    yield world.bonus_stages[0]
    world.bonus_stages[:] = kept


@pytest.fixture
def bonus(own_map):
    yield from hide_behind(HIDING, own_map)


@pytest.fixture
def last_bonus(own_map):
    yield from hide_behind(campaign()[-1], own_map)


def file_of(sketched):
    return replace(read_map(HIDING.path), level=sketched)


def finish(career, stage, sketched):
    run = career.start(stage, file_of(sketched))
    while run.game.outcome == "playing":
        run.step(frozenset({Button.RIGHT}))


def stroll(driver):
    play = driver.scene
    while play.running:
        play.run.step(frozenset({Button.RIGHT}))
    driver.wait_until(lambda: driver.scene is not play)
    driver.wait(0)


def buttons(driver):
    return [widget.name for widget in driver.scene.widgets if widget.name != "name"]


def career():
    return Career(Family(lambda set_aside: None))  # a ghost from another sketch


def test_the_map_hints_at_a_secret_only_between_finishing_the_level_and_finding_it(bonus, driver):
    seen = []
    for sketched in (None, TO_THE_GOAL, TO_THE_DOOR):
        if sketched:
            finish(career(), HIDING, sketched)
        driver.open(Routes).show_map()
        driver.scene.selected = HIDING
        driver.wait(0)
        seen.append(("A secret door is hidden here." in driver.scene.spoken, bonus.name in buttons(driver)))
    assert seen == [(False, False), (True, False), (False, True)]


@pytest.mark.parametrize(("hand", "is_small"), [("gamepad", False), ("tablet", True)])
def test_arrows_and_fingers_reach_a_bonus_level(bonus, start, hand, is_small):
    driver = start(kind=(HANDS | FINGERS)[hand])
    driver.app.switch_player(driver.app.family.add("Lea", small=is_small).id)
    routes = driver.open(Routes)
    finish(routes.career, HIDING, TO_THE_DOOR)
    routes.show_map()
    if hand == "gamepad":
        driver.pad("right", "right", "A")
    else:
        driver.click(bonus.name, bonus.name)
    assert driver.scene.run.stage is bonus


@pytest.mark.parametrize(("hand", "size"), [("phone", (974, 450)), ("tablet", (800, 600))])
def test_no_stops_overlap(start, hand, size):
    names = [stage.name for stage in shipped()]
    open_progress(FIRST, pytest.fail).change(lambda progress: progress.opened.extend(names))
    driver = start(size, kind=(HANDS | FINGERS)[hand])
    driver.click("unicorn", "Start game", "Skip")
    for one, other in combinations(map(driver.widget, names), 2):
        reach = (one.rect.width + other.rect.width) / 2
        assert math.dist(one.rect.centre, other.rect.centre) >= reach, (one.name, other.name)


@pytest.mark.parametrize("is_small", [False, True])
def test_a_secret_door_leads_to_the_bonus_level_and_that_back_to_the_path(bonus, driver, is_small):
    driver.app.switch_player(driver.app.family.add("Lea", small=is_small).id)
    driver.open(Routes).play_map(HIDING, file_of(TO_THE_DOOR))
    stroll(driver)
    assert ("A secret door!" in driver.scene.spoken, buttons(driver)) == (True, ["bonus", "next", "again", "map"])
    driver.keys("Return")
    assert driver.scene.run.stage is bonus
    stroll(driver)
    assert buttons(driver) == ["next", "again", "map"]
    driver.click("next")
    assert driver.scene.run.stage is FOLLOWING


def test_a_bonus_level_never_leads_to_the_ending(last_bonus, driver):
    driver.open(Routes).play(last_bonus)
    stroll(driver)
    assert buttons(driver) == ["map", "again"]


def test_a_gift_is_worth_five_bonbons_but_is_not_one_of_the_levels_sweets(bonus, driver):
    driver.open(Routes).play_map(HIDING, file_of(TO_THE_DOOR))
    stroll(driver)
    assert {"1 of 2 sweets", "(1 + 3 × 5) × 3"} <= set(driver.scene.spoken)


def test_a_bonus_level_comes_next_only_after_the_path_and_counts_like_any_other(bonus):
    player = career()
    finish(player, HIDING, TO_THE_DOOR)
    assert player.next_stage is campaign()[0]
    for stage in campaign():
        finish(player, stage, TO_THE_GOAL)
    assert player.next_stage is bonus
    badges = player.badges
    finish(player, bonus, TO_THE_GOAL)
    assert (player.next_stage, player.badges) == (campaign()[-1], badges + 2)
    assert standing(player.family).summary == f"{len(campaign()) + 1} levels finished"


def test_the_high_scores_list_a_bonus_level_once_it_is_found(bonus, driver):
    def third_title():
        driver.open(Routes)
        driver.click("High scores")
        return list(driver.scene._titles.values())[2]

    assert third_title() == f"3. {FOLLOWING.title}"
    finish(career(), HIDING, TO_THE_DOOR)
    assert third_title() == "Bonus: Cellar"


def test_whoever_has_finished_the_van_finds_the_building_site_open_and_no_keyhole(driver):
    driver.open(Routes).show_map()
    assert SITE.name not in buttons(driver)
    finish(career(), VAN, TO_THE_GOAL)
    routes = driver.open(Routes)
    routes.show_map()
    assert routes.career.progress.opened == []  # as in the files of those who finished it before the site was there
    assert driver.widget(SITE.name).enabled
    assert not routes.career.has_a_secret_left(VAN)


@pytest.mark.parametrize("is_small", [False, True])
def test_the_vans_finish_offers_the_building_site_once_and_behind_the_way_on(driver, is_small):
    driver.app.switch_player(driver.app.family.add("Lea", small=is_small).id)
    routes = driver.open(Routes)
    routes.play_map(VAN, file_of(TO_THE_GOAL))
    stroll(driver)
    assert buttons(driver) == ["next", "bonus", "again", "map"]
    driver.click("bonus")
    assert driver.scene.run.stage is SITE
    routes.play_map(VAN, file_of(TO_THE_GOAL))
    stroll(driver)
    assert buttons(driver) == ["next", "again", "map"]


def test_the_building_site_leads_on_through_the_interlude_that_it_has_put_off(driver):
    driver.open(Routes).play_map(SITE, file_of(TO_THE_GOAL))
    stroll(driver)
    driver.click("next")
    assert driver.screen == "Interlude"


def test_the_forests_toy_needs_no_bonus_level():
    player = career()
    for stage in worlds()[0].stages:
        finish(player, stage, TO_THE_GOAL)
    (goal,) = [goal for goal in standing(player.family).goals if goal.toy == "candy-cane"]
    assert goal.is_reached
