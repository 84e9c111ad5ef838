"""What a frame of Unicorn's editor costs while a finger paints, against a frame of play on the same level."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from benchmarks.frames import FULL_HD
from spielkiste.geometry import Point
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.play.editing import changes
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.labels import Label
from spielkiste.unicorn.play.tiled.limits import HIGHEST
from spielkiste.unicorn.play.tiled.parts import moved, objects_of, points_of
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.play.tiled.writer import format_map
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.routes import Routes
from tools.driver import Driver
from tools.editing import open_editor

STAGES = "members-only", "bullseye", "gummed-up-works"  # between them enemies, rooms, gates, platforms and floods
COLUMNS = 200
ROUNDS = 8
PLAY_FRAMES = 200  # in each round
_ONCE = Thing.START, Thing.LIFE

Costs = dict[str, list[float]]


def furnished(whole: Level, times: int) -> Level:
    """Its first columns with all that is in them, so many times over."""
    things = {
        (column + copy * COLUMNS, row): kinds
        for copy in range(times)
        for (column, row), kinds in whole.things.items()
        if column < COLUMNS and (copy == 0 or kinds[0] not in _ONCE)
    }
    things[times * COLUMNS - 2, 2] = (Thing.GOAL,)
    level = Level(tuple(row[:COLUMNS] * times for row in whole.rows), things, theme=whole.theme, look=whole.look)
    for part in objects_of(whole):
        if max(points_of(part))[0] < COLUMNS:
            for copy in range(times):
                level = changes.with_part(level, moved(part, copy * COLUMNS, 0))
    return level


def _frame(driver: Driver, event: Callable[..., object] = lambda: None, *arguments: object) -> float:
    start = time.thread_time()
    event(*arguments)
    driver.app.tick()
    driver.app.draw(0.5)
    return time.thread_time() - start


def _play(driver: Driver, recording: Recording, costs: Costs, number: int) -> None:
    """Each round sees another stretch of the run. Returns with the watched game still open."""
    driver.open(Routes).watch(recording, 10**6)
    driver.wait(12 + number * PLAY_FRAMES)
    driver.wait(1)
    costs["play"] += [_frame(driver) for _frame_number in range(PLAY_FRAMES)]


def _zigzag(driver: Driver) -> Iterator[Point]:
    """A new tile each time: across the view and back, up and down through air and ground."""
    view = driver.scene.sheet.view
    area = view.area.grown(-300, -2 * view.tile)
    level = view.rect_from_level(view.seen._replace(top=1, bottom=driver.scene.draft.level.height - 1))
    area = area.intersection(level)
    columns, rows = int(area.width / view.tile), int(area.height / view.tile)
    for step in range(2 * columns):
        column = min(step, 2 * columns - step)
        yield area.left + column * view.tile, area.top + abs(step // 2 % (2 * rows) - rows) * view.tile


def _stroke(driver: Driver, points: list[Point], costs: Costs, name: str) -> None:
    driver.finger_down(points[0])
    for point in points[1:]:
        before = driver.scene.draft.level
        costs[name].append(_frame(driver, driver.finger_to, point))
        if driver.scene.draft.level is not before:
            costs[f"{name}, changing"].append(costs[name][-1])
    costs["end"].append(_frame(driver, driver.finger_up, points[-1]))
    while driver.scene.sheet.animating:
        costs["after"].append(_frame(driver))
    driver.click("undo")
    driver.wait_until(lambda: driver.wait(0) or not driver.scene.sheet.animating)


def _edit(driver: Driver, level: Level, middle: Point, costs: Costs) -> None:
    draft = Draft(level, keep=lambda level: format_map(level, Label()))
    costs["open"].append(_frame(driver, open_editor, driver, draft))
    driver.wait(12)
    sheet = driver.scene.sheet
    sheet.look_at(middle)
    driver.wait_until(lambda: driver.wait(0) or not sheet.animating)
    _stroke(driver, list(_zigzag(driver)), costs, "paint")
    x, y = sheet.rect.right - 10, sheet.rect.centre_y
    _stroke(driver, [(x - 100, y), *[(x, y)] * 60], costs, "scroll")
    sheet.zoom_by(-9)
    sheet.look_at(middle)
    costs["zoom"].append(_frame(driver))
    _stroke(driver, list(_zigzag(driver)), costs, "far")


def _report_on(driver: Driver, title: str, recording: Recording) -> None:
    """Play and the editor take turns, and the editor paints where the unicorn has just run."""
    costs: Costs = defaultdict(list)
    level = recording.level
    for number in range(ROUNDS):
        _play(driver, recording, costs, number)
        x, y = driver.scene.game.leader.unicorn.foot
        _edit(driver, level, (max(x, 40), y - 2), costs)
    play = statistics.mean(costs["play"])
    paint, scroll, far, end = (statistics.mean(costs[name]) / play for name in ("paint", "scroll", "far", "end"))
    changing = statistics.mean(costs["paint, changing"]) / play
    longest = max(max(costs[name], default=0) for name in ("paint", "scroll", "far", "after"))
    print(
        f"{title}, {level.width} × {level.height}: play {1000 * play:.1f} ms; painting {paint:.2f}×, "
        f"in the frames that change a tile {changing:.2f}×, "
        f"while scrolling {scroll:.2f}×, at the furthest zoom {far:.2f}×; a stroke's end {end:.1f}× "
        f"({1000 * end * play:.0f} ms); the longest other frame {1000 * longest:.0f} ms; "
        f"opening {1000 * min(costs['open']):.0f} ms, zooming {1000 * min(costs['zoom']):.0f} ms",
        flush=True,
    )


def report() -> None:
    driver = Driver(FULL_HD)
    for name in STAGES:
        stage = find_stage(name)
        whole = read_map(stage.path).level
        recording = read_inputs(stage.solution_path, whole)
        for times in (1, 10):
            _report_on(driver, name, replace(recording, level=furnished(whole, times)))
    largest = changes.grown(furnished(whole, 10), changes.Growth(bottom=HIGHEST - whole.height))
    _report_on(driver, name, replace(recording, level=largest))
    driver.close()
