"""What a frame costs, in full-screen blits; how soon input shows; and what a still screen costs."""

import statistics
import time
from dataclasses import replace

import pygame

from benchmarks.rules import cpu_of
from benchmarks.scenes import fullest_of_girders
from spielkiste.device.desktop.loop import Loop
from spielkiste.device.events import FocusChanged
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes as Girders
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.screens.routes import Routes as Kniffel
from spielkiste.unicorn.play.campaign import campaign as unicorn_campaign
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.routes import Routes as Unicorn
from tools.driver import Driver

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


def _costs(driver: Driver, frames: int) -> list[float]:
    """Of a tick and a frame. The blit is timed again and again between them, under the same conditions."""
    app, screen = driver.app, driver.desktop.window.surface
    source, target = screen.copy(), screen.copy()
    driver.wait(12)
    costs, blits = [], []
    for frame in range(frames):
        if frame % 100 == 0:
            blits.append(cpu_of(lambda: [target.blit(source) for _blit in range(4)], 2) / 4)
        start = time.thread_time()
        app.tick()
        app.draw(0.5)
        costs.append(time.thread_time() - start)
    return [cost / statistics.median(blits) for cost in costs]


def _print(title: str, costs: list[float]) -> None:
    worst = sorted(costs)[len(costs) * 99 // 100]
    print(f"{title}: mean {statistics.mean(costs):.1f} blits, 99th percentile {worst:.1f}", flush=True)


def _repeated(level: Level, times: int) -> Level:
    def shifted(path: tuple, copy: int) -> tuple:
        return tuple((x + copy * level.width, y) for x, y in path)

    copies = range(times)
    return Level(
        tuple(row * times for row in level.rows),
        {(x + copy * level.width, y): things for copy in copies for (x, y), things in level.things.items()},
        tuple(replace(patrol, path=shifted(patrol.path, copy)) for copy in copies for patrol in level.patrols),
        tuple(replace(platform, path=shifted(platform.path, copy)) for copy in copies for platform in level.platforms),
        tuple(replace(sign, at=shifted((sign.at,), copy)[0]) for copy in copies for sign in level.signs),
        level.theme,
        level.toys,
        level.look,
        level.yards,
    )


def _report_games(driver: Driver, unicorn_frames: int) -> tuple[Level, Recording]:
    """Returns the Unicorn level that costs most."""
    app = driver.app
    print("At {} × {}".format(*driver.desktop.window.surface.size))
    stage = fullest_of_girders()
    driver.open(Girders).watch(stage, stage.solution())
    _print(f"Girders, {stage.name}", _costs(driver, 1200))

    kniffel = driver.open(lambda app: Kniffel(app, seed=1))
    kniffel.sit_down(kniffel.games.start([Player(f"Player {n}", Strength.EASY) for n in range(6)], "d8"))
    while driver.scene.match.game.turns < 70:
        driver.scene.computer.hurry()
        app.tick()
    _print("Kniffel, six players and eight sides", _costs(driver, 1200))

    runs = []
    for stage in unicorn_campaign():
        level = read_map(stage.path).level
        recording = read_inputs(stage.solution_path, level)
        driver.open(Unicorn).watch(recording, 10**6)
        runs.append((_costs(driver, unicorn_frames), stage.name, level, recording))
    cheapest, *_others, (costs, name, level, recording) = sorted(runs, key=lambda run: statistics.mean(run[0]))
    _print(f"Unicorn at its cheapest, {cheapest[1]}", cheapest[0])
    _print(f"Unicorn at its dearest, {name}", costs)
    return level, recording


def report_large() -> None:
    driver = Driver(ULTRA_HD)
    _report_games(driver, 500)
    driver.close()


def report() -> None:
    driver = Driver(FULL_HD)
    level, recording = _report_games(driver, 2000)
    means = []
    for times in (1, 10):
        driver.open(Unicorn).watch(replace(recording, level=_repeated(level, times)), 10**6)
        means.append(statistics.mean(_costs(driver, 700)))
    print(f"Unicorn, a level ten times as long: {means[1] / means[0]:.2f}× the cost per frame")
    _report_two(driver, level, recording)
    _report_latency(driver)
    driver.close()


def _report_two(driver: Driver, level: Level, alone: Recording) -> None:
    """The second is carried, so that the first plays the same run, with the same scenery."""
    carried = Recording(level)
    for change in alone.changes:
        carried.add(change.tick, change.held[0], frozenset({Button.PLAY, Button.CARRY}))
    means = [0.0, 0.0]
    for _round in range(3):
        for players, recording in enumerate((alone, carried)):
            driver.open(Unicorn).watch(recording, 10**6)
            means[players] += statistics.mean(_costs(driver, 700))
    print(f"Unicorn for two: {means[1] / means[0]:.2f}× the cost per frame")


def _report_latency(driver: Driver) -> None:
    """Two identical starts, one with a key press: how many frames pass until they differ?"""
    stage, pictures = unicorn_campaign()[0], []
    for presses in (False, True):
        driver.open(Unicorn).play(stage)
        driver.wait(30)
        if presses:
            driver.key_down("Space")
        pictures.append([])
        for _frame in range(5):
            driver.app.tick()
            driver.app.draw(0)
            pictures[-1].append(driver.picture())
    frames = next(count for count, (one, other) in enumerate(zip(*pictures, strict=True), 1) if one != other)
    print(f"From a key press to the frame that shows it: {frames}")


def report_idle() -> None:
    driver = Driver(FULL_HD)

    def pause_a_level() -> None:
        driver.open(Girders).play(shipped_packs().stages[-1])
        driver.keys("P", "P")  # the level waits for the first, and the second pauses it

    situations = {
        "a still screen": lambda: None,
        "paused": pause_a_level,
        "unfocused": lambda: (driver.keys("P"), driver.send(FocusChanged(False))),
    }
    for name, bring_about in situations.items():
        bring_about()
        driver.wait(400)
        pygame.time.set_timer(pygame.QUIT, 5000, loops=1)
        start = time.process_time()
        driver.app.running = True
        Loop(driver.desktop, driver.app).run()
        print(f"CPU while {name}: {100 * (time.process_time() - start) / 5:.1f}% of a core")
        driver.app.running = True
    driver.close()
