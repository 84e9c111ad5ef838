"""Trying a level out in Unicorn's editor."""

from collections.abc import Iterator
from dataclasses import replace

from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.level import Level, Patrol, Thing
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.toys.plate import Plate
from tools.driver import Driver
from tools.editing import open_editor


def tour(driver: Driver) -> Iterator[str]:
    level = filled(filled(blank_level(), Ground.CHOCOLATE, (12, 13), (15, 14)), Ground.LEDGE, (18, 10), (21, 10))
    draft = Draft(replace(level, things=level.things | {(24, 12): (Thing.JUMP_PAD,)}))
    editor = open_editor(driver, draft)
    driver.click("reach")
    editor.sheet.cursor = 10, 12
    yield "reach"
    editor.sheet.look_at((24.5, 12.5))
    editor.sheet.cursor = 24, 12
    yield "reach-of-a-pad"
    driver.click("reach")
    editor.sheet.look_at((6.5, 12.5))
    editor.sheet.cursor = 6, 12
    driver.wait(1)
    driver.click("here")
    yield "try"
    yield from _fall_and_win(driver)
    yield "trail"
    yield from _ask(driver, "yes")
    wall = filled(level, Ground.GROUND, (24, 3), (25, 12))
    draft.change(replace(wall, patrols=(Patrol("paparazzo", ((17, 13), (22, 13)), 2),)))
    driver.click("check")
    yield "searching"
    driver.wait_until(lambda: driver.scene.robot.finding)
    yield "stuck"
    driver.click("done")
    gate = filled(level, Ground.GATE, (24, 0), (24, 12))
    draft.change(gate)
    yield from _ask(driver, "shut-gate")
    draft.change(replace(gate, toys=(Plate((8.5, 13)), Plate((20.5, 13)))))
    yield from _ask(driver, "takes-two")


def filled(level: Level, ground: Ground, first: tuple[int, int], last: tuple[int, int]) -> Level:
    rows = [bytearray(row) for row in level.rows]
    for row in rows[first[1] : last[1] + 1]:
        row[first[0] : last[0] + 1] = [ground] * (last[0] + 1 - first[0])
    return replace(level, rows=tuple(map(bytes, rows)))


def _fall_and_win(driver: Driver) -> Iterator[str]:
    """The buttons go straight into the run, since a mouse has none."""
    play = driver.scene
    player = play.game.players[0]
    while not play.run.has_finished:
        jumps = play.game.deaths and 11.8 < player.unicorn.x < 16
        play.run.step(frozenset({Button.RIGHT, Button.JUMP} if jumps else {Button.RIGHT}))
    play.camera.jump_to(play.game)
    yield "cheer"
    driver.wait_until(lambda: driver.scene is not play)


def _ask(driver: Driver, name: str) -> Iterator[str]:
    driver.click("check")
    driver.wait_until(lambda: driver.scene.robot.finding)
    yield name
    driver.click("done")
