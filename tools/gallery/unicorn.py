"""The screens of Unicorn Bubblegum."""

from collections.abc import Callable, Iterator

from spielkiste.unicorn.campaign import Stage, campaign
from spielkiste.unicorn.inputs import read_inputs
from spielkiste.unicorn.rules.buttons import NONE
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.unicorn import Mode
from tools.driver import Driver


def follow_recording(driver: Driver, until: Callable[[Game], object] = lambda game: False, let_go: bool = True) -> None:
    """Presses the keys of the level's recording, until the condition holds or the run is over."""
    play = driver.scene
    recording, held = read_inputs(play.stage.solution_path, play.game.level), NONE if let_go else play.game.held
    keys = {
        name.partition(".")[2]: action.keys[0]
        for name, action in driver.app.input.controls.actions.items()
        if action.group == "unicorn"
    }
    while play.running and not until(play.game):
        wanted = recording.at(play.game.tick)
        for button in wanted ^ held:
            (driver.key_down if button in wanted else driver.key_up)(keys[button])
        held = wanted
        driver.app.tick()
    for button in held if let_go else ():
        driver.key_up(keys[button])


def _enemies_near(game: Game) -> list:
    return [
        enemy for enemy in game.world.awake if enemy.alive and enemy.watching and 2.5 < enemy.x - game.unicorn.x < 6
    ]


MOMENTS: dict[int, Callable[[Game], object]] = {
    1: lambda game: len(_enemies_near(game)) > 1 and game.tick > 600 and game.world.clock - game.world.last_flash > 14,
    3: lambda game: game.unicorn.mode is Mode.FLYING and game.unicorn.mode_ticks > 150,
    5: lambda game: any(enemy.aiming > 35 for enemy in game.world.awake),
    7: lambda game: game.unicorn.rainbow and game.unicorn.mode is Mode.AIR and game.tick > 700,
    10: lambda game: game.unicorn.riding and game.tick > 900,
}


def tour(driver: Driver) -> Iterator[str]:
    driver.click("unicorn")
    driver.wait(20)
    yield "menu"
    menu = driver.scene
    driver.click("Help")
    for page in range(2):
        driver.pick("page", (page + 0.5) / 2)
        driver.wait(20)
        yield f"help-{page + 1}"
    driver.click("Back", "Start game")
    for part in range(5):
        driver.wait(100)
        yield f"opening-{part + 1}"
        driver.keys("Right")
    driver.click("Start game")
    yield from _first_level(driver)
    driver.click("Level select")
    driver.wait(20)
    yield "map"
    driver.click("Assists")
    driver.wait(20)
    yield "assists"
    driver.click("Back", "Back", "High scores")
    driver.wait(20)
    yield "scores"
    for index, stage in enumerate(campaign()):
        if index in MOMENTS:
            yield from _moment(driver, menu, stage, MOMENTS[index])
    yield from _ending(driver, menu)


def _first_level(driver: Driver) -> Iterator[str]:
    follow_recording(driver, lambda game: game.tick >= 20)
    yield "start"
    driver.keys("Escape")
    driver.wait(20)
    yield "paused"
    driver.app.scenes[-2].again()
    follow_recording(driver)
    driver.wait_until(lambda: driver.screen == "Finish")
    driver.type("Mia")
    driver.wait(20)
    yield "finish"


def _moment(driver: Driver, menu, stage: Stage, moment: Callable[[Game], object]) -> Iterator[str]:
    menu.play(stage)
    follow_recording(driver, moment)
    yield stage.name


def _ending(driver: Driver, menu) -> Iterator[str]:
    menu.show_ending()
    driver.keys("B", "B", "B")
    driver.wait(12)
    yield "ending-chew"
    driver.keys("B", "B", "B")
    driver.key_down("B")
    driver.wait(130)
    yield "ending-blow"
    driver.key_up("B")
    driver.wait(110)
    yield "ending-learnt"
    driver.wait(400)
    yield "credits"
