import pytest

from spielkiste.device.events import FocusChanged, PointerCancelled
from spielkiste.geometry import Rect
from spielkiste.girders.play.draft import BLANK
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.screens.board_layout import finger_layout
from spielkiste.girders.screens.builder import clear_of
from spielkiste.girders.screens.routes import Routes
from spielkiste.shell.input.controls import InputDevice
from tools.gallery.girders import click_cell, place_of
from tools.hands import FingerOnPhone

BRIDGE = Stage("Bridge", Level(("M______D", "WS____SW", "WWXXXXWW")))
LONG = Stage("Long", Level(("M" + "_" * 118 + "D", "WS____S" + "W" * 113)))
MINI, LEFT, RIGHT = (0, 0), (1, 1), (6, 1)
PHONE = (779, 360)


@pytest.fixture
def phone(start):
    driver = start(PHONE, FingerOnPhone)
    driver.draws = False
    return driver


def playing(driver, stage=BRIDGE):
    driver.open(Routes).play(stage)
    driver.app.draw()
    return driver.scene


def pinch(driver, at, wider=60):
    x, y = at
    driver.finger_down(at)
    driver.finger_down((x + 100, y), 2)
    driver.finger_to((x + 100 + wider, y), 2)
    driver.app.draw()
    driver.finger_up((x + 100 + wider, y), 2)
    driver.finger_up(at)


def test_taps_that_miss_by_half_a_fingertip_build_wake_and_clear(phone):
    play = playing(phone)
    for cell, miss in ((LEFT, 40), (RIGHT, 40), (MINI, -40)):
        x, y = place_of(phone, cell)
        phone.click_at((x, y + miss))
    assert (play.game.terrain.girders, play.round.sleepers) == ((girder_between(LEFT, RIGHT),), [])
    assert (play.builder.target, play.builder.finger) == (None, None)
    click_cell(phone, LEFT)
    click_cell(phone, LEFT)
    assert play.game.terrain.girders == ()


@pytest.mark.parametrize(("end", "girders"), [(RIGHT, 1), ((3, 0), 0), (LEFT, 0), (MINI, 0)])
def test_a_drag_builds_only_if_it_ends_on_another_socket(phone, end, girders):
    play = playing(phone)
    phone.drag([place_of(phone, LEFT), place_of(phone, (3, 1)), place_of(phone, end)])
    assert (len(play.timeline.moves), play.builder.selected) == (girders, None)


@pytest.mark.parametrize("cell", [MINI, LEFT, RIGHT, (3, 0)])
def test_a_pinch_zooms_and_makes_no_move_and_keeps_the_future(phone, cell):
    play = playing(phone)
    click_cell(phone, LEFT)
    phone.wait(5)
    play.round.wake_all()
    play.seek(0)
    moves = list(play.timeline.moves)
    pinch(phone, place_of(phone, cell))
    assert (play.timeline.moves, play.builder.selected) == (moves, LEFT)
    assert play.board.view.tile == pytest.approx(80, abs=3)


def test_a_pinch_loads_no_picture_and_holds_the_game_until_a_finger_lifts(phone, monkeypatch):
    play = playing(phone)
    loads = []
    monkeypatch.setattr(phone.desktop.graphics, "load", lambda wanted, loaded: loads.append(wanted))
    phone.finger_down((600, 300))
    phone.finger_down((700, 300), 2)
    for x in (720, 740, 760):
        phone.finger_to((x, 300), 2)
        phone.wait(1)
        phone.app.draw()
    assert (loads, play.game.tick) == ([], 0)
    phone.finger_up((760, 300), 2)
    phone.app.draw()
    assert len(loads) == 1


@pytest.mark.parametrize("event", [PointerCancelled(1), FocusChanged(False)])
def test_a_finger_that_is_taken_away_does_nothing(phone, event):
    play = playing(phone)
    click_cell(phone, LEFT)
    phone.finger_down(place_of(phone, RIGHT))
    phone.app.receive(event)
    assert (play.timeline.moves, play.builder.selected, play.builder.finger) == ([], LEFT, None)


def test_empty_ground_pans_and_a_girder_dragged_to_the_edge_scrolls(phone):
    view = playing(phone, LONG).board.view
    left = view.origin[0]
    phone.drag([(800, 200), (780, 200), (760, 200)])
    assert view.origin[0] == left - 40
    phone.finger_down(place_of(phone, RIGHT))
    phone.finger_to((view.area.right + 20, 300))
    phone.wait(10)
    assert view.origin[0] < left - 100


def test_a_replay_is_pinched_and_the_zoom_button_goes_back(phone):
    stage = shipped_packs().stages[7]
    phone.open(Routes).watch(stage, stage.solution())
    usual = phone.scene.board.view.tile
    pinch(phone, (500, 300))
    assert phone.scene.board.view.tile > usual
    phone.click("Zoom")
    assert phone.scene.board.view.tile == usual


def test_rewinding_goes_on_while_the_offers_change(phone):
    play = playing(phone)
    phone.wait(200)
    phone.finger_down(phone.widget("Rewind").rect.centre)
    play.rebuild()
    phone.wait(60)
    assert play.game.tick < 50


def test_the_layout_does_not_move_under_a_finger(phone):
    phone.app.input.device = InputDevice.MOUSE
    play = playing(phone)
    phone.finger_down(place_of(phone, LEFT))
    phone.wait(2)
    assert not play.layout.is_large
    phone.finger_up(place_of(phone, LEFT))
    phone.wait(1)
    assert (play.layout.is_large, play.builder.selected) == (True, LEFT)


@pytest.mark.parametrize(
    ("width", "height", "fingertip"),
    [(1558, 720, 81), (1380, 720, 81), (1280, 720, 96), (1280, 960, 48), (1280, 800, 44), (1280, 2400, 144)],
)
def test_every_tool_is_a_fingertip_large_and_clear_of_the_level(width, height, fingertip):
    bounds = Rect(0, 0, 1280, 720).grown(width - 1280, height - 720)
    layout = finger_layout(bounds, fingertip)
    assert len(layout.tools) == 12
    assert not any(tool.overlaps(layout.area) for tool in layout.tools.values())
    for place in [*layout.tools.values(), *layout.offer_places(["go", "wake-all"]), *layout.offer_places(["before"])]:
        assert min(place.size) >= fingertip
        assert bounds.encloses(place)
        assert not place.overlaps(layout.figures)


@pytest.mark.parametrize("corner", [(10, 10), (1100, 10), (600, 300)])
def test_the_cost_tag_keeps_clear_of_the_hand(corner):
    area = Rect(0, 0, 1280, 600)
    hand = Rect.at(corner, (100, 600))
    tag = clear_of(hand, Rect.at(corner, (170, 38)), area)
    assert area.encloses(tag)
    assert not tag.overlaps(hand)


def test_the_editor_paints_with_one_finger_and_zooms_with_two(phone):
    phone.open(Routes).edit()
    editor = phone.scene

    def place(cell):
        return editor.sheet.board.view.rect(cell).centre

    pinch(phone, place((5, 3)))
    zoomed = editor.sheet.board.view.tile
    assert (editor.draft.level, editor.draft.can_undo, zoomed > 70) == (BLANK, False, True)
    phone.drag([place((4, 3)), place((6, 3))])
    phone.click(Tile.EMPTY.name)
    phone.click_at(place((5, 3)))
    assert editor.draft.level.rows[3].strip("_") == "W_W"
    phone.click("Undo")
    assert (editor.draft.level.rows[3].strip("_"), editor.sheet.board.view.tile) == ("WWW", zoomed)


def test_no_words_name_a_key_or_a_click_to_a_finger(phone):
    play = playing(phone, shipped_packs().stages[1])
    words = [BRIDGE.guidance, *(stage.guidance for stage in shipped_packs().stages)]
    phone.click("Hint", "Show a hint", "Show where")
    words.append(play.caption)
    phone.wait_until(lambda: play.round.hints.way)
    words.append(play.caption)
    phone.click("Menu", "Help")
    words += [topic.text for topics in phone.scene._pages.values() for topic in topics]
    phone.open(Routes).watch(BRIDGE, [])
    words.append(phone.scene.caption)
    assert [line for line in words if "[" in line or "click" in line.lower()] == []
