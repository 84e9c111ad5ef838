"""The same work for a desktop and for a page. This module also runs under Pyodide."""

import time
from collections.abc import Callable, Iterator

from spielkiste.girders.play.packs import PackStage, shipped_packs
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.girders.screens.routes import Routes as Girders
from spielkiste.shell.app import App
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.screens.routes import Routes as Unicorn

FULLEST_OF_GIRDERS = "girders"
LEVELS = [FULLEST_OF_GIRDERS, *(stage.name for stage in campaign())]


def fullest_of_girders() -> PackStage:
    return max(shipped_packs().stages, key=lambda stage: sum(tile not in "WS" for tile in stage.level.tiles.values()))


def watch(app: App, name: str) -> None:
    """Opens a level, replaying its recording."""
    app.return_to(app.scenes[0])
    if name == FULLEST_OF_GIRDERS:
        stage = fullest_of_girders()
        Girders(app).watch(stage, stage.solution())
    else:
        (stage,) = (stage for stage in campaign() if stage.name == name)
        level = read_map(stage.path).level
        Unicorn(app).watch(read_inputs(stage.solution_path, level), 10**6)


def seconds_of_frames(app: App, count: int, finish: Callable[[], object] = lambda: None) -> list[float]:
    """Each is a tick and a picture, by the clock, as a page has no other."""
    seconds = []
    for _frame in range(count):
        start = time.perf_counter()
        app.tick()
        app.draw(0.5)
        finish()
        seconds.append(time.perf_counter() - start)
    return seconds


def long_jobs(app: App) -> Iterator[tuple[str, Callable[[], bool]]]:
    """Starts one after another, and yields its kind, and how to tell that it is still going on."""
    girders = Girders(app)
    girders.show_menu()
    for difficulty in Difficulty:
        for number in (1, 2, 3):
            girders.play_puzzle(PuzzleId(number, difficulty))
            building = app.scene
            yield "building a puzzle", lambda building=building: app.scene is building
    for stage in shipped_packs().stages[7::8]:
        girders.edit()
        app.scene.draft.open(stage, None)
        app.scene.enter()
        app.scene.widget("check").action()
        checking = app.scene
        yield "“Can this be won?”", lambda checking=checking: app.scene is checking
