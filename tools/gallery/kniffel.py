"""The screens of Kniffel."""

import datetime
import random
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager
from unittest import mock

from spielkiste.kniffel.play.highscores import Result, open_highscores
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.rule_sets import RULE_SETS
from spielkiste.kniffel.screens.fingers import needs_large_targets
from spielkiste.kniffel.screens.pad import PAPER
from spielkiste.kniffel.screens.routes import Routes
from spielkiste.shell.input.controls import InputDevice
from spielkiste.storage.family import Family, Member
from spielkiste.storage.trophies import open_trophies
from tools.driver import Driver
from tools.gallery.shell import help_pages

NAMES = ["Mama", "Papa", "Oma", "Opa", "Jörg", "Mia"]
TOYS = ["teddy", "rocket", "owl", "kite", "gem", "plush-rex"]


def sit_down(driver: Driver, names: list[str], rules: int) -> None:
    """Fills in the set-up screen. `rules` counts from 0 in the order shown."""
    driver.pick("count", (len(names) - 0.5) / 6)
    for number, name in enumerate(names, 1):
        driver.write(f"name {number}", name)
    driver.pick("rules", (rules + 0.5) / len(RULE_SETS))


def seat_computer(driver: Driver, number: int) -> None:
    """The perfect one. On a phone, only the face leads to that choice."""
    if driver.scene.widget(f"kind {number}"):
        driver.pick(f"kind {number}", 0.9)
    else:
        driver.click(f"face {number}", "perfect")


def seat_guest(driver: Driver, number: int, name: str) -> None:
    if driver.scene.widget(f"kind {number}"):
        driver.pick(f"kind {number}", 0.1)
    else:
        driver.click(f"face {number}", "guest")
        driver.write(f"name {number}", name)


def choose(driver: Driver, box: str) -> None:
    """On a phone, the first tap opens the chooser."""
    driver.click(box)
    if driver.screen == "BoxChooser":
        driver.click(box)


def roll(driver: Driver) -> None:
    driver.use("kniffel.roll", "roll")
    driver.wait_until(lambda: not driver.scene.dice.moving)


def hold_commonest(driver: Driver) -> None:
    dice = driver.scene.dice
    face = Counter(dice.faces).most_common(1)[0][0]
    for die, shown in enumerate(dice.faces):
        if (shown == face) != (die in dice.held):
            driver.use(f"kniffel.hold-{die}", f"die {die + 1}")


def play_turn(driver: Driver) -> None:
    """Collects the commonest face, and takes the box that gives most."""
    match = driver.scene.match
    while match.game.rolls_left and len(set(match.game.dice)) != 1:
        if match.game.dice:
            hold_commonest(driver)
        roll(driver)
    game = match.game
    best = max(game.card.open_boxes, key=lambda box: game.card.worth(box, game.dice) - 12 * (box is Box.CHANCE))
    choose(driver, best)
    if driver.screen == "Message":
        driver.click("Yes")


def throw_these(driver: Driver, faces: tuple[int, ...]) -> None:
    for die in sorted(driver.scene.match.held):
        driver.use(f"kniffel.hold-{die}", f"die {die + 1}")
    with mock.patch("random.SystemRandom") as dice:
        dice.return_value.randint.side_effect = faces
        driver.use("kniffel.roll", "roll")


def repeatable_dice(seed: int) -> AbstractContextManager[object]:
    """Without `--seed`, which would keep the results out of the high scores."""
    return mock.patch("random.SystemRandom", return_value=random.Random(seed))


def follow_the_hand(driver: Driver) -> None:
    """Waits for the hand, and does the one thing that it asks for."""
    driver.wait_until(lambda: driver.scene.pointed_at or "Podium" in driver.screen)
    if not driver.scene.pointed_at:
        return
    if driver.device in (InputDevice.KEYBOARD, InputDevice.GAMEPAD):
        driver.wait(1)
        driver.press("accept")
    else:
        driver.click_at(*driver.scene.pointed_at)


def store_results(family: Family, member: Member, rules: str, scored: list[int]) -> None:
    results = [
        Result(member.name, points, datetime.date(2026, 1, 1), rules, f"{member.id}-{rules}-{game}", player=member.id)
        for game, points in enumerate(scored)
    ]
    open_highscores(family).change(lambda scores: scores.add(results))


def put_on_the_table(family: Family, member: Member, toy: str) -> None:
    open_trophies(member, family.report).change(lambda trophies: setattr(trophies, "on_table", toy))


def tour(driver: Driver) -> Iterator[str]:
    with repeatable_dice(2):
        yield from _tour(driver)


def _tour(driver: Driver) -> Iterator[str]:
    driver.click("kniffel")
    yield "menu"
    yield from help_pages(driver)
    driver.click("Start game")
    sit_down(driver, NAMES, 1)
    yield "setup"
    if driver.device is not InputDevice.KEYBOARD and not driver.app.device.traits.has_mirror:
        driver.click("name 6") if driver.device is InputDevice.GAMEPAD else driver.pick("name 6", 0.99)
        yield "keyboard"
        driver.click("Done")
    driver.click("Start game")
    yield from _six_players(driver)
    driver.click("Main menu", "Start game")
    sit_down(driver, NAMES[4:], 3)
    seat_computer(driver, 2)
    driver.click("Start game")
    for _turn in range(4):
        driver.wait_until(lambda: not driver.scene.match.computer_is_playing)
        play_turn(driver)
    driver.wait_until(lambda: driver.scene.computer.remark)
    yield "computer"
    driver.wait_until(lambda: not driver.scene.match.computer_is_playing)
    roll(driver)
    hold_commonest(driver)
    driver.use("kniffel.roll", "roll")
    driver.wait(8)
    yield "tumbling"
    driver.wait(200)
    yield "two-players"
    driver.use("kniffel.menu", "Menu")
    yield "paused"
    driver.click("Main menu")
    yield "game-waiting"
    driver.click("Delete high scores")
    yield "delete"
    driver.click("No")
    yield from _real_dice(driver)
    yield from _phones_and_kids(driver)
    yield from _generations(driver)
    yield from _small_child(driver)


def _real_dice(driver: Driver) -> Iterator[str]:
    driver.click("Start game", "Yes")
    seat_guest(driver, 2, NAMES[5])
    driver.pick("dice", 0.9)
    driver.click("Start game", "face 3", "face 3", "face 5")
    yield "real-dice"
    driver.click("face 3", "face 5", "Coach", "1 left")
    yield "real-coach"
    driver.click("Back")
    choose(driver, "full-house")
    choose(driver, "chance")
    yield "points"
    driver.click("21 points", "Correct")
    yield "corrections"
    driver.pick_row("entries", 0)
    yield "correction"
    if needs_large_targets(driver.app):
        driver.click("boxes")
        yield "another-box"
        driver.click("Cancel")
    driver.click("22 points")
    for box, points in (("kniffel", 50), ("ones", 3), ("chance", 20)):
        choose(driver, box)
        driver.click(f"{points} points")
    driver.wait(1)
    yield "five-alike"
    driver.click("Yes")
    driver.use("kniffel.menu", "Menu")
    driver.click("Main menu")


def _phones_and_kids(driver: Driver) -> Iterator[str]:
    driver.click("Start game", "Yes")
    driver.pick("dice", 0.1)
    driver.pick("length", 0.5)
    driver.pick("rules", 0.99)
    has_phones = driver.app.device.traits.can_serve
    if has_phones:
        driver.click("With phones", "add", "easy", "remove Robo 3")
        yield "lobby"
    driver.click("Start game")
    for _turn in range(11):
        play_turn(driver)
    roll(driver)
    yield "kids"
    yield from _chooser(driver, "kids-chooser")
    driver.click("Coach")
    yield "to-win"
    driver.click("Back")
    play_turn(driver)
    driver.wait(90)
    driver.wait_until(lambda: not driver.app.notices.showing)
    yield "tally"
    driver.click("Main menu")
    yield "evening-waiting"
    driver.click("Start game")
    yield "give-up-evening"
    driver.click("No", "Resume evening")
    driver.wait(1)
    driver.click("Rematch")
    driver.use("kniffel.menu", "Menu")
    if has_phones:
        driver.click("code")
        yield "code"
        driver.click("back", "gather")
        yield "different-game"


def _chooser(driver: Driver, shot: str) -> Iterator[str]:
    if needs_large_targets(driver.app):
        driver.click(driver.scene.match.game.card.open_boxes[0])
        yield shot
        driver.click("Cancel")


def _six_players(driver: Driver) -> Iterator[str]:
    table = driver.scene
    for _turn in range(56):
        play_turn(driver)
    roll(driver)
    hold_commonest(driver)
    driver.wait(200)
    yield "table"
    yield from _chooser(driver, "chooser")
    driver.click("Coach")
    yield "coach"
    driver.click("Back")
    # Waiting for a real R2D2 would take all day.
    throw_these(driver, (1, 8, 2, 4, 2))
    driver.wait(100)
    yield "r2d2"
    while not table.match.game.over:
        play_turn(driver)
    driver.wait(90)
    driver.wait_until(lambda: not driver.app.notices.showing)
    yield "podium"
    driver.click("Review")
    yield "review"
    driver.click("Back", "Score pad")
    yield "final-pad"
    driver.click("Back", "High scores")
    yield "scores"
    driver.click("Statistics")
    yield "statistics"
    driver.click("Back", "Back")


def _generations(driver: Driver) -> Iterator[str]:
    """Six of the family with their toys, of whom Mia is a small child, and two get a head start."""
    family = driver.app.family
    driver.app.return_to(driver.app.scenes[0])
    family.change(family.current, NAMES[0], "fox")
    for name in NAMES[1:]:
        family.add(name, small=name == "Mia")
    for member, toy, points in zip(family.members, TOYS, (30, 30, 30, 30, 24, 10), strict=True):
        put_on_the_table(family, member, toy)
        store_results(family, member, "kids", [points] * 3)
    driver.click("kniffel", "Start game", "Yes")
    driver.pick_option("length", 1)
    driver.pick("count", 0.45)
    yield "free-seat"
    driver.click("player 1")
    for number in (2, 3, 4):
        driver.pick_option("count", number + 2)
        driver.click(f"player {number}")
    driver.click("suggestion")
    yield "evened-out"
    driver.click("head-start", "more 1")
    yield "head-starts"
    driver.click("done", "Start game")
    match = driver.scene.match
    while not match.game.over:
        if not driver.scene.is_a_childs_turn:
            play_turn(driver)
            continue
        follow_the_hand(driver)
        if match.game.round == 4 and match.game.rolls_left == 2 and not match.held:
            driver.wait_until(lambda: driver.scene.pointed_at)
            yield "generations"
    driver.wait(90)
    driver.wait_until(lambda: not driver.app.notices.showing)
    yield "head-start-podium"
    driver.click("Score pad")
    yield "head-start-pad"


def _small_child(driver: Driver) -> Iterator[str]:
    driver.app.return_to(driver.app.scenes[0])
    large_text = driver.app.preferences.large_text
    child = driver.app.family.add("Ben", small=True)
    put_on_the_table(driver.app.family, child, "teddy")
    driver.app.switch_player(child.id)
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", large_text))
    driver.open(Routes)
    yield "small-menu"
    driver.click("together")
    yield "small-partner"
    driver.click("cancel", "play")
    yield "small-cup"
    match = driver.scene.match
    while match.game.round < 4 or not match.game.dice:
        follow_the_hand(driver)
    driver.wait_until(lambda: driver.scene.pointed_at)
    yield "small-die"
    while driver.scene.pointed_at[0][0] < PAPER.left:
        follow_the_hand(driver)
        driver.wait_until(lambda: driver.scene.pointed_at)
    yield "small-box"
    driver.use("kniffel.menu", "Menu")
    yield "small-paused"
    driver.click("resume")
    while driver.screen == "Table":
        follow_the_hand(driver)
    driver.wait_until(lambda: not driver.app.notices.showing)
    yield "small-podium"
