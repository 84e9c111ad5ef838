"""The screens of Girders."""

from collections.abc import Iterator

from spielkiste.geometry import Point, Rect
from spielkiste.girders.listing import LISTING
from spielkiste.girders.play.codes import code_of
from spielkiste.girders.play.draft import levels_folder
from spielkiste.girders.play.hints import cells_of
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.play.tags import Tag
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import Build, TimedMove
from spielkiste.shell.input.controls import DIRECTIONS, InputDevice
from spielkiste.shell.widgets.neighbours import nearest_toward
from tools.driver import Driver
from tools.gallery.shell import help_pages
from tools.hands import shortest_ways

POINTERS = (InputDevice.MOUSE, InputDevice.TOUCH)


def ways_from(start: Cell, targets: dict[Cell, Rect]) -> dict[Cell, list[str]]:
    """The arrows that lead the hand to each target that it can reach."""
    cells, rects = list(targets), list(targets.values())

    def beside(cell: Cell) -> dict[str, Cell]:
        nearest = {arrow: nearest_toward(targets[cell], rects, direction) for arrow, direction in DIRECTIONS.items()}
        return {arrow: cells[index] for arrow, index in nearest.items() if index is not None}

    return shortest_ways(start, beside)


def place_of(driver: Driver, cell: Cell) -> Point:
    play = driver.scene
    targets = play.builder.targets(play.game, play.board.view)
    return (targets.get(cell) or play.board.view.rect(cell)).centre


def point_at_cell(driver: Driver, cell: Cell) -> None:
    play = driver.scene
    targets = play.builder.targets(play.game, play.board.view)
    if driver.device is InputDevice.MOUSE:
        driver.point_at(place_of(driver, cell))
    elif driver.device is InputDevice.TOUCH:
        driver.finger_down(place_of(driver, cell))  # it stays down, since a finger cannot hover
    else:
        driver.press(*ways_from(play.builder.target, targets)[cell], draw=False)


def click_cell(driver: Driver, cell: Cell) -> None:
    if driver.device in POINTERS:
        driver.click_at(place_of(driver, cell))
    else:
        point_at_cell(driver, cell)
        driver.press("girders.choose")


def play_moves(driver: Driver, moves: list[TimedMove]) -> None:
    play = driver.scene
    for tick, move in moves:
        if tick and play.round.is_waiting:
            driver.use("girders.pause", "Go")
        driver.wait(tick - play.game.tick)
        for cell in cells_of(move):
            click_cell(driver, cell)


def tour(driver: Driver) -> Iterator[str]:
    levels_folder().mkdir(parents=True)
    (levels_folder() / "Level.txt").write_text("M__D\nWWW\nWWWW\n")
    (levels_folder() / "Turm.txt").write_bytes(shipped_packs().stages[-3].path.read_bytes())
    driver.click("girders")
    yield "menu"
    yield from help_pages(driver)
    yield from _campaign(driver)
    yield from _playing(driver, shipped_packs().stages[7])
    yield from _chapter_end(driver)
    yield from _through_sockets(driver)
    yield from _puzzles(driver)
    yield from _present(driver)
    yield from _editor(driver)


def _campaign(driver: Driver) -> Iterator[str]:
    driver.click("Start")
    for stage in shipped_packs().stages[:2]:
        play_moves(driver, stage.solution())
        driver.wait_until(lambda: driver.screen == "End")
        driver.click("Save high score")
        if stage is shipped_packs().stages[0]:
            driver.click("Next level")
    driver.wait(100)
    yield "won"
    driver.click("Main menu", "High scores")
    driver.pick_row("files", 1)
    yield "scores"
    driver.click("Back", "Level", f"watch {shipped_packs().stages[1].name}")
    driver.wait(60)
    yield "replay"
    driver.use("back", "Back")
    for pack in reversed(shipped_packs().packs):
        driver.click(pack.look)
        yield f"levels-{pack.order}"
    driver.click("My levels")
    yield "my-levels"
    driver.click("change Turm")
    yield "rename-level"
    driver.click("Cancel")
    driver.click("Back")
    if driver.app.device.traits.has_folders:
        driver.click("Choose a level file")
        yield "files"
        driver.pick_row("files", 0)
    else:
        driver.drop(levels_folder() / "Level.txt")
    yield "refused"
    driver.click("OK")


def _playing(driver: Driver, stage: Stage) -> Iterator[str]:
    driver.click(stage.name)
    play_moves(driver, stage.solution()[:3])
    driver.wait(50)
    build = [move for _tick, move in stage.solution() if isinstance(move, Build)][-1]
    click_cell(driver, build.one)
    point_at_cell(driver, build.other)
    yield "play"
    if driver.device is InputDevice.TOUCH:
        yield from _pinching(driver)
    driver.use("girders.pause", "Pause")
    yield "paused"
    driver.use("girders.menu", "Menu")
    yield "pause-menu"
    driver.click("Resume game")
    driver.use("girders.hint", "Hint")
    yield "ask-for-hint"
    driver.click("Show a hint")
    yield "nudge"
    driver.click("Tell me more")
    yield "idea"
    driver.click("Show where")
    driver.wait_until(lambda: driver.scene.round.hints.way)
    yield "where"
    driver.use("girders.hint", "Hint")
    driver.wait_until(lambda: driver.scene.round.move_to_show)
    yield "hint"
    driver.use("girders.end", "End the round")
    driver.wait(100)
    yield "ended"
    driver.click("Main menu")


def _pinching(driver: Driver) -> Iterator[str]:
    """A second finger joins the one that is down."""
    x, y = driver.app.input.pointer
    driver.finger_down((x + 100, y), 2)
    driver.finger_to((x + 170, y), 2)
    yield "pinching"
    driver.finger_up((x + 170, y), 2)
    driver.finger_up((x, y))
    yield "zoomed"
    driver.click("Zoom")


def _chapter_end(driver: Driver) -> Iterator[str]:
    crowd, last = shipped_packs().named("early-shift"), shipped_packs().stages[7]
    driver.click("Level", crowd.look, crowd.name)
    yield "waiting"
    driver.use("girders.offer", "Wake all")
    driver.wait_until(lambda: driver.scene.game.lost)
    yield "loss"
    driver.use("girders.end", "End the round")
    driver.click("Main menu", "Level", last.look, last.name)
    play_moves(driver, last.solution())
    driver.wait_until(lambda: driver.screen == "End")
    driver.click("Next level")
    driver.wait(260)
    yield "chapter-end"
    driver.click("Go on")
    driver.use("girders.end", "End the round")
    driver.click("Main menu")


def _through_sockets(driver: Driver) -> Iterator[str]:
    stage = shipped_packs().named("wormhole")
    driver.click("Level", stage.look, stage.name)
    play_moves(driver, stage.solution()[:2])
    driver.wait(625)
    yield "open-sockets"
    driver.use("girders.end", "End the round")
    driver.click("Main menu")


def _puzzles(driver: Driver) -> Iterator[str]:
    driver.click("Puzzles", "Today's puzzle")
    yield "building"
    driver.wait_until(lambda: driver.screen == "Play")
    yield "daily"
    play_moves(driver, driver.scene.stage.solution())
    driver.wait_until(lambda: driver.screen == "End")
    driver.click("Next level")
    yield "calendar"
    driver.click("Back")


def _present(driver: Driver) -> Iterator[str]:
    stage = shipped_packs().stages[1]
    tag = Tag("Omas Brücke", "Hildegard", "roof", 950, "Maximilian Alexander")
    driver.app.return_to(driver.app.scenes[0])  # a link arrives at the toy chest
    LISTING.open_code(driver.app, code_of(stage.level, tag))
    yield "parcel"
    driver.wait(160)
    yield "present"
    driver.click("Play")
    yield "score-to-beat"
    play_moves(driver, stage.solution())
    driver.wait_until(lambda: driver.screen == "End")
    driver.wait(100)
    yield "score-beaten"
    driver.click("Main menu", "Level", "My levels")
    yield "present-kept"
    driver.click(f"change {tag.title}", "Delete", "Yes", "Back", "Back")


def _editor(driver: Driver) -> Iterator[str]:
    driver.click("Editor", "SPIKES")
    _paint_row(driver, 7, range(6, 11))
    driver.click("Can this be won?")
    driver.wait_until(lambda: driver.screen == "Message")
    yield "verdict"
    driver.click("OK")
    if driver.device is InputDevice.TOUCH:
        driver.click("Menu")
        yield "editor-menu"
    if driver.app.device.traits.has_folders:
        driver.click("Choose a level file")
        driver.pick_row("files", 1)
    else:
        driver.drop(levels_folder() / "Turm.txt")
    yield "unsaved"
    driver.click("Yes", "COIN")
    _paint_row(driver, 0, range(10, 13))
    yield "editor"
    driver.click("look")
    yield "looks"
    driver.click("nursery")
    yield "editor-in-a-look"
    driver.click("Save")
    yield "save"
    driver.write("file", "Neu")
    driver.click("Save")
    yield "saved"


def _paint_row(driver: Driver, row: int, columns: range) -> None:
    sheet = driver.scene.sheet
    if driver.device in POINTERS:
        driver.drag([sheet.board.view.rect((column, row)).centre for column in (columns[0], columns[-1])])
    else:
        driver.go_to("sheet")
        across, down = columns[0] - sheet.cursor[0], row - sheet.cursor[1]
        driver.press(*["right"] * across, *["left"] * -across, *["down"] * down, *["up"] * -down)
        driver.hold("accept")
        driver.press(*["right"] * (len(columns) - 1))
        driver.hold("accept", False)
    driver.wait(1)
