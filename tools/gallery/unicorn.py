"""The screens of Unicorn Bubblegum."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from spielkiste.device.events import MOUSE, KeyDown, KeyUp, PointerPressed, PointerReleased
from spielkiste.shell.input.controls import InputDevice
from spielkiste.unicorn.play.campaign import Stage, campaign, find_stage, worlds
from spielkiste.unicorn.play.headway import NOWHERE_TICKS, PATIENCE
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.progress import Assists
from spielkiste.unicorn.rules.boss import Act
from spielkiste.unicorn.rules.buttons import NONE, PLAYED, Button, Buttons
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.rules.tuning import DYING_TICKS, LEASH_ACROSS, LIVES
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.screens.ending import CHEWS
from spielkiste.unicorn.screens.routes import Routes
from spielkiste.unicorn.screens.small.ending import PUFFS
from tools.driver import Driver
from tools.gallery.shell import help_pages

_POINTERS = InputDevice.MOUSE, InputDevice.TOUCH


def hold(driver: Driver, held: Buttons, wanted: Buttons) -> None:
    """Changes from the buttons that are held to those that are wanted, by keys or by fingers."""
    if driver.device is not InputDevice.TOUCH:
        for button in wanted ^ held:
            driver.hold(f"unicorn.{button}", button in wanted)
        return
    for finger, button in enumerate(PLAYED, 1):
        if button in wanted ^ held:
            # A recording may jump with "up", which on the pad only flies. The jump button does both.
            place = driver.widget("pad-jump" if button is Button.UP else f"pad-{button}").rect
            (driver.finger_down if button in wanted else driver.finger_up)(place.centre, finger)


def follow_recording(driver: Driver, until: Callable[[Game], object] = lambda game: False, let_go: bool = True) -> None:
    """Presses the keys of the level's recording, until the condition holds or the run is over."""
    play = driver.scene
    recording, held = (
        read_inputs(play.run.stage.solution_path, play.game.level),
        NONE if let_go else play.game.players[0].held,
    )
    while play.running and not until(play.game):
        wanted = recording.at(play.game.tick).held[0]
        hold(driver, held, wanted)
        held = wanted
        driver.app.tick()
    if let_go:
        hold(driver, held, NONE)


def follow_hand(driver: Driver, until: Callable[[], object] = lambda: False, delay: int = 0) -> None:
    """Holds what the hand has asked for `delay` ticks ago, until the condition holds or the level is left."""
    play = driver.scene
    seen = deque([NONE] * delay)
    held = NONE

    def follow() -> bool:
        nonlocal held
        if driver.scene is not play or not play.running or until():
            return True
        seen.append(play.guide.asked)
        wanted = seen.popleft()
        hold(driver, held, wanted)
        held = wanted
        return False

    driver.wait_until(follow, most=60_000)
    if driver.scene is play:
        hold(driver, held, NONE)


def _enemies_near(game: Game) -> list:
    return [
        enemy
        for enemy in game.world.awake
        if enemy.alive and enemy.watching and 2.5 < enemy.x - game.leader.unicorn.x < 6
    ]


def _boss_is(act: Act, phase: int, ticks: int) -> Callable[[Game], bool]:
    return lambda game: game.world.bosses[phase - 1].act is act and game.world.bosses[phase - 1].ticks > ticks


MOMENTS: dict[str, Callable[[Game], object]] = {
    "no-photos-please": lambda game: (
        len(_enemies_near(game)) > 1 and game.tick > 600 and game.world.clock - game.world.last_flash > 14
    ),
    "up-and-away": lambda game: game.leader.unicorn.mode is Mode.FLYING and game.leader.unicorn.mode_ticks > 150,
    "hunters-gorge": lambda game: any(enemy.aiming > 35 for enemy in game.world.awake),
    "down-the-mine": lambda game: game.tick > 2300 and any(shot.age > 20 for shot in game.world.shots),
    "rainbow-rush": lambda game: (
        game.leader.unicorn.rainbow and game.leader.unicorn.mode is Mode.AIR and game.tick > 700
    ),
    "big-wheel": lambda game: game.leader.unicorn.riding and game.tick > 900,
    "syrup-springs": lambda game: game.tick > 900 and game.leader.unicorn.mode is Mode.CHARGING and game.world.blobs,
    "the-van": _boss_is(Act.ATTACKING, 1, 10),
    "the-chiefs-tower": _boss_is(Act.WEAK, 1, 0),
    "the-airship": _boss_is(Act.WEAK, 1, 0),
}


def tour(driver: Driver) -> Iterator[str]:
    driver.click("unicorn")
    yield "menu"
    yield from help_pages(driver)
    driver.click("Start game")
    for part in range(5):
        driver.wait(80)
        yield f"opening-{part + 1}"
        driver.click_at((640, 360)) if driver.device in _POINTERS else driver.press("right")
    driver.click("Start game")
    yield from _first_level(driver)
    driver.click("Level select")
    yield "map"
    driver.click("Assists")
    yield "assists"
    driver.click("Back")
    driver.go_to(campaign()[0].name)
    driver.click("Best run")
    if not driver.app.device.traits.has_folders:
        yield "watch-or-download"
        driver.click("watch")
    driver.wait(200)
    yield "replay"
    driver.use("back", "Back")
    driver.click("Back", "High scores")
    yield "scores"
    for name, moment in MOMENTS.items():
        yield from _moment(driver, find_stage(name), moment)
    yield from _in_trouble(driver)
    yield from _for_two(driver)
    yield from _secret(driver, "")
    driver.open(Routes)
    driver.click("High scores")
    yield "scores-with-bonus"
    yield from _keepsakes(driver)
    yield from _ending(driver)
    yield from _small_child(driver)


def _first_level(driver: Driver) -> Iterator[str]:
    yield "start"
    driver.use("unicorn.menu", "Menu")
    yield "paused"
    for life in range(LIVES):
        if life:
            driver.use("unicorn.menu", "Menu")
        driver.click("To the checkpoint")
        if life == 0:
            yield "give-up"
        driver.click("Yes")
        driver.wait(DYING_TICKS + 5)
    yield "no-lives"
    driver.click("Show me")
    driver.wait(120)
    yield "show-me"
    driver.use("back", "Back")
    driver.wait(2)
    driver.click("Try again")
    driver.scene.speed = 0  # so that the recording still fits
    yield "stuck"
    driver.scene.speed = 1
    follow_recording(driver)
    driver.wait_until(lambda: driver.screen == "Finish")
    driver.write("name", "Mia")
    yield "finish"
    driver.wait_until(lambda: not driver.app.notices.showing)  # of the new toy


def _moment(driver: Driver, stage: Stage, moment: Callable[[Game], object]) -> Iterator[str]:
    driver.open(Routes).play(stage)
    follow_recording(driver, moment)
    driver.scene.speed = 0  # or the moment would be over before it is seen
    yield stage.name


def _lose_the_last_life(driver: Driver) -> None:
    """By a fall, after the level's first checkpoint."""
    play = driver.scene
    game = play.game
    game.checkpoint = min(game.level.cells(Thing.CHECKPOINT))
    game.lives = 1
    game.leader.unicorn.y = game.level.height + 5
    driver.wait_until(lambda: driver.scene is not play)


def _in_trouble(driver: Driver) -> Iterator[str]:
    driver.open(Routes).play(campaign()[0])
    play = driver.scene
    for _tick in range(PATIENCE * NOWHERE_TICKS):
        play.step()
    driver.wait(1)
    yield "getting-nowhere"
    _lose_the_last_life(driver)
    yield "go-on"
    driver.click("go-on")


def _secret(driver: Driver, prefix: str) -> Iterator[str]:
    for bonus in [stage for stage in worlds()[0].bonus_stages if stage.behind]:
        hiding = find_stage(bonus.behind)
        routes = driver.open(Routes)
        _finish_at(driver, routes, hiding, Thing.GOAL)
        driver.click("map")
        driver.scene.selected = hiding
        driver.scene.rebuild(keep_focus=False)
        yield f"{prefix}map-keyhole"
        _finish_at(driver, routes, hiding, Thing.SECRET_EXIT)
        yield f"{prefix}secret-door"
        driver.click("map")
        driver.scene.selected = bonus
        driver.scene.rebuild(keep_focus=False)
        yield f"{prefix}map-bonus"
    _finish_at(driver, driver.open(Routes), find_stage("the-van"), Thing.GOAL)
    yield f"{prefix}bonus-won"
    driver.click("map")
    yield f"{prefix}map-bonus-won"


def _finish_at(driver: Driver, routes: Routes, stage: Stage, way_out: Thing) -> None:
    routes.play(stage)
    play = driver.scene
    column, row = play.game.level.cells(way_out)[0]
    play.game.leader.unicorn.x, play.game.leader.unicorn.y = column + 0.5, row + 1
    driver.wait_until(lambda: driver.scene is not play)
    driver.wait_until(lambda: not driver.app.notices.showing)


def _for_two(driver: Driver) -> Iterator[str]:
    driver.open(Routes).play(campaign()[0])
    second = partial(Driver.send, driver)  # at the keyboard, whatever the first has in hand
    second(KeyDown("L", "L"))
    second(KeyUp("L"))
    driver.wait(0)
    yield "join"
    driver.click("Guest")
    second(KeyDown("L", "L"))
    driver.wait(70)
    second(KeyUp("L"))
    yield "two"
    driver.scene.game.players[1].unicorn.x += 2 * LEASH_ACROSS
    driver.wait(1)
    driver.scene.speed = 0
    yield "two-out-of-view"
    driver.use("unicorn.menu", "Menu")
    driver.click("Assists")
    yield "two-assists"
    driver.click("Back", "To the main menu")


def _keepsakes(driver: Driver) -> Iterator[str]:
    routes = driver.open(Routes)
    routes.show_map()
    driver.click("Wardrobe", "party")
    yield "wardrobe"
    driver.click("Back", "Photo album")
    yield "album"
    routes.show_interlude("forest", routes.show_menu)
    driver.wait(130)
    yield "interlude"
    driver.use("back", "Skip")


def _ending(driver: Driver) -> Iterator[str]:
    def teach(down: bool) -> None:
        if driver.device is InputDevice.MOUSE:
            driver.send(PointerPressed(MOUSE, (300, 300)) if down else PointerReleased(MOUSE, (300, 300)))
        elif driver.device is InputDevice.TOUCH:
            (driver.finger_down if down else driver.finger_up)((300, 300))
        else:
            driver.hold("unicorn.pink", down)

    driver.open(Routes).show_ending()
    for chew in range(CHEWS):
        teach(True)
        teach(False)
        if chew == 2:
            yield "ending-chew"
    teach(True)
    driver.wait(110)
    yield "ending-blow"
    teach(False)
    driver.wait(90)
    yield "ending-learnt"
    driver.wait(400)
    yield "credits"
    driver.click("To the main menu")


def _small_child(driver: Driver) -> Iterator[str]:
    driver.app.return_to(driver.app.scenes[0])
    driver.app.switch_player(driver.app.family.add("Lea", small=True).id)
    routes = driver.open(Routes)
    yield "small-menu"
    driver.click("wardrobe")
    yield "small-wardrobe"
    driver.click("back", "map")
    yield "small-map"
    driver.click("story")
    yield "small-story"
    driver.use("back", "Skip")
    driver.click("start")
    yield from _small_level(driver)
    routes.show_interlude("forest", routes.show_ending)
    yield "small-interlude"
    driver.use("accept", "on")
    for _press in range(CHEWS + PUFFS - 1):
        driver.use("accept", "on")
    driver.wait(30)
    yield "small-ending"
    driver.use("unicorn.menu", "Skip")
    yield "small-credits"
    routes.career.participants[0].set_assists(Assists())
    routes.play(campaign()[1])
    _lose_the_last_life(driver)
    yield "small-no-lives"
    yield from _secret(driver, "small-")


def _small_level(driver: Driver) -> Iterator[str]:
    guide = driver.scene.guide
    driver.wait_until(lambda: guide.asked)
    yield "small-start"
    driver.use("unicorn.menu", "Menu")
    yield "small-paused"
    driver.click("assists")
    yield "small-assists"
    driver.click("back", "resume")
    if driver.device is not InputDevice.MOUSE:  # which cannot steer
        follow_hand(driver, until=lambda: Button.JUMP in guide.asked)
        yield "small-jump"
    driver.scene.game.outcome = Outcome.FINISHED
    driver.wait_until(lambda: driver.screen == "SmallFinish")
    yield "small-finish"
