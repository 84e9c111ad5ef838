"""The screens of Girders."""

from collections.abc import Iterator

from spielkiste.girders.campaign import campaign
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import Build, Clear, TimedMove, Wake
from spielkiste.storage.folders import data_folder
from tools.driver import Driver


def click_cell(driver: Driver, cell: Cell) -> None:
    play = driver.scene
    targets = play.builder.targets(play.game, play.board.view)
    driver.click_at((targets.get(cell) or play.board.view.rect(cell)).center)


def play_by_mouse(driver: Driver, moves: list[TimedMove]) -> None:
    play = driver.scene
    for tick, move in moves:
        driver.wait(tick - play.game.tick)
        match move:
            case Build(one, other):
                cells = [one, other]
            case Clear(socket):
                cells = [socket, socket]
            case Wake(home):
                cells = [home]
        for cell in cells:
            click_cell(driver, cell)


def tour(driver: Driver) -> Iterator[str]:
    driver.click("girders")
    driver.wait(20)
    yield "menu"
    menu = driver.scene
    driver.click("Help")
    for page in range(3):
        driver.pick("page", (page + 0.5) / 3)
        driver.wait(20)
        yield f"help-{page + 1}"
    driver.click("Back")
    for stage in campaign()[1:3]:
        menu.play(stage)
        play_by_mouse(driver, stage.solution())
        driver.wait_until(lambda: driver.screen == "End")
        driver.click("Save high score")
    driver.wait(100)
    yield "won"
    driver.click("Main menu", "Level")
    driver.wait(20)
    yield "levels"
    for chapter in range(1, 5):
        driver.pick("chapter", (chapter + 0.5) / 5)
        driver.wait(20)
        yield f"levels-{chapter + 1}"
    driver.click("Choose a level file")
    driver.wait(20)
    yield "files"
    ragged = data_folder() / "Level.txt"
    ragged.write_text("M__D\nWWW\nWWWW\n")
    driver.drop(ragged)
    driver.wait(20)
    yield "refused"
    driver.click("OK", "Back", "High scores")
    driver.wait(20)
    yield "scores"
    yield from _playing(driver, menu)


def _playing(driver: Driver, menu) -> Iterator[str]:
    stage = campaign()[7]
    menu.play(stage)
    play, moves = driver.scene, stage.solution()
    play_by_mouse(driver, moves[:3])
    driver.wait(70)
    build = [move for _tick, move in moves if isinstance(move, Build)][-1]
    click_cell(driver, build.one)
    driver.point_at(play.board.view.rect(build.other).center)
    yield "play"
    driver.keys("X", "P", "Right")
    driver.wait(20)
    yield "paused"
    driver.keys("H")
    driver.click("Show a hint")
    driver.wait(20)
    yield "hint"
    driver.keys("Escape")
    driver.wait(100)
    yield "ended"
    driver.click("Main menu", "Editor", "SPIKES")
    view = driver.scene.sheet.board.view
    driver.drag([view.rect((6, 7)).center, view.rect((10, 7)).center])
    driver.click("Can this be won?")
    driver.wait_until(lambda: driver.screen == "Message")
    driver.wait(20)
    yield "verdict"
    driver.click("OK")
    driver.drop(campaign()[-3].path)
    driver.click("Yes", "SOCKET")
    driver.point_at((640, 240))
    driver.wait(20)
    yield "editor"
    driver.click("Save")
    driver.wait(20)
    yield "save"
