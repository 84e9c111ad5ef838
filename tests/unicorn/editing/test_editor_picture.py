"""The editor dresses only what a change reaches, and still shows what play shows."""

import gc
import random
import weakref
from dataclasses import replace

import pytest

from spielkiste.shell.drawing.art import Art
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.play.editing import changes
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.draft import Draft, Page
from spielkiste.unicorn.play.editing.links import link_of
from spielkiste.unicorn.play.editing.toolbox import BRUSHES, ERASER, HAND
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Look, Thing
from spielkiste.unicorn.rules.terrain import Area, Ground
from spielkiste.unicorn.rules.toys.flood import Flood
from spielkiste.unicorn.screens import props
from spielkiste.unicorn.screens.dressing import Depth
from spielkiste.unicorn.screens.editor import scenery
from spielkiste.unicorn.screens.editor.excerpt import excerpt_of
from spielkiste.unicorn.screens.editor.scenery import Scenery
from spielkiste.unicorn.screens.landscape import Landscape
from spielkiste.unicorn.screens.room_search import rooms_of, search_rooms
from tools.editing import open_editor

CAVE = Level(
    changes.painted(
        changes.painted(blank_level(), [(x, y) for x in range(6, 27) for y in range(3, 13)], Ground.GROUND),
        [(x, y) for x in range(6, 22) for y in range(9, 12)],
        Ground.AIR,
    ).rows,
    blank_level().things,
)


def shipped(name):
    return read_map(find_stage(name).path).level


def edit(start, level):
    driver = start((480, 270))
    open_editor(driver, Draft(level))
    driver.wait(12)
    return driver


def picture_by(drawn, driver):
    """Of the scenery alone, once it has caught up."""
    editor = driver.scene
    while True:
        drawn.draw(driver.app.canvas, editor.draft.page, editor.sheet.view, is_changing=False)
        if not drawn.is_catching_up:
            return driver.picture(editor.sheet.rect)


def all_pieces(landscape):
    chunks = range(-2, 13), range(-2, 11)
    return [landscape._layers[depth]._pieces_of(landscape._dressing, *chunks) for depth in Depth]


def changed_by_chance(level, chance):
    column, row = chance.randrange(level.width), chance.randrange(level.height)
    match chance.randrange(12):
        case 0:
            return changes.with_things(level, {(column, row): (chance.choice([Thing.COIN, Thing.JUMP_PAD]),)})
        case 1:
            return replace(level, toys=(Flood(Area(column, row, column + 6, row + 4), 1),))
        case 2 if level.width < 44:
            return changes.grown(level, changes.Growth(*(chance.choice([0, 0, 1, 3]) for _edge in range(4))))
    columns = range(column, min(level.width, column + chance.choice([1, 1, 5])))
    rows = range(row, min(level.height, row + chance.choice([1, 1, 3])))
    ground = chance.choice([Ground.GROUND, Ground.GROUND, Ground.AIR, Ground.AIR, chance.choice(list(Ground))])
    return changes.painted(level, [(x, y) for x in columns for y in rows], ground)


@pytest.mark.parametrize("walls", ["", "cake"])
def test_a_landscape_that_follows_changes_has_the_pieces_of_a_new_one(walls):
    chance = random.Random(walls)
    levels = [replace(CAVE, look=Look(walls=walls))]
    landscape = Landscape(levels[0])
    for _change in range(30):
        levels.append(chance.choice(levels) if chance.random() < 0.1 else changed_by_chance(levels[-1], chance))
        landscape.follow(levels[-1], rooms_of(levels[-1]))
        assert all_pieces(landscape) == all_pieces(Landscape(levels[-1]))


def test_after_strokes_undo_and_growth_the_picture_is_that_of_a_new_editor(start):
    chance = random.Random(2)
    driver = edit(start, CAVE)
    editor = driver.scene
    sheet, draft = editor.sheet, editor.draft
    corners = set()
    for tool in [*chance.sample(BRUSHES, len(BRUSHES)), *["ground", ERASER, HAND] * 3]:
        editor.toolbox.take(tool)
        x, y = chance.uniform(-3, 30), chance.uniform(-3, 14)
        sheet.look_at((x, y))
        sheet.begin((x, y))
        for _move in range(2):
            sheet.go_to((x + chance.uniform(-4, 4), y + chance.uniform(-3, 3)))
            driver.wait(0)
        sheet.end()
        if chance.random() < 0.2:
            draft.undo()
        corners.add(draft.page.corner)
        assert picture_by(sheet._scenery, driver) == picture_by(Scenery(draft.page), driver), tool
    assert min(x for x, _y in corners) < 0
    assert min(y for _x, y in corners) < 0


def test_the_editor_draws_what_play_draws_of_the_whole_level(start, monkeypatch):
    level = shipped("members-only")
    driver = edit(start, level)
    sheet = driver.scene.sheet
    monkeypatch.setattr(scenery.Grid, "draw", lambda *_arguments: None)
    drawn = Scenery(Page(level))
    landscape, game = Landscape(level), Game(level)
    for toy in level.toys:
        sheet.look_at(link_of(level, toy).end)
        shown = picture_by(drawn, driver)
        canvas = driver.app.canvas
        scenery.Backdrop().draw(canvas, level, sheet.view, opening=lambda: sheet.rect)
        zoomed = canvas.zoomed(sheet.view.zoom, sheet.rect)
        origin = zoomed.point_of(canvas, sheet.view.level_origin)
        landscape.draw_decoration(zoomed, origin)
        props.draw_things(zoomed, game, origin, 0, {})
        landscape.draw_ground(zoomed, origin, 0)
        scenery._draw_actors(zoomed, game, origin, sheet.view.zoom)
        assert driver.picture(sheet.rect) == shown


def test_a_far_target_belongs_to_the_excerpt_of_its_gate():
    level = shipped("bullseye")
    links = {toy: link_of(level, toy) for toy in level.toys}
    toy = max(level.toys, key=lambda toy: abs(links[toy].end[0] - toy.middle[0]))
    column = int(links[toy].end[0])
    assert toy in excerpt_of(level, range(column, column + 1), links).toys
    assert toy not in excerpt_of(level, range(column, column + 1), {}).toys


def test_no_first_piece_of_any_kind_needs_a_picture_that_was_not_listed(start, monkeypatch):
    driver = edit(start, replace(CAVE, look=Look(sky="night", weather="rain", waiting="rex")))
    editor = driver.scene
    editor.sheet.zoom_by(-1)
    editor.sheet.look_at((16, 8))
    driver.wait(0)
    asked = set()
    image = Art.image

    def noting(art, name, scale, tint=None):
        asked.add((name, scale, tint))
        return image(art, name, scale, tint)

    monkeypatch.setattr(Art, "image", noting)
    canvas = driver.app.canvas
    for tool in BRUSHES:
        editor.toolbox.take(tool)
        editor.sheet.begin((10.5, 2.5))
        editor.sheet.go_to((15.5, 0.5))
        editor.sheet.draw_level(canvas, has_focus=False)
        editor.sheet.take_back()
    assert asked <= {(need.name, canvas.scale * need.zoom, need.tint) for need in editor.needs(canvas)}


def test_ground_that_is_dug_out_of_a_room_is_indoors_at_once():
    dug = changes.painted(CAVE, [(15, 8), (15, 3)], Ground.AIR)
    guess = rooms_of(CAVE).dug_out(CAVE, dug)
    assert [guess.holds(15, row) for row in (3, 8, 9)] == [False, True, True]
    assert [guess.moved(2, 3).holds(17, row) for row in (10, 11)] == [False, True]
    assert guess.moved(2, 3).moved(-2, -3) == guess


def test_the_search_for_rooms_pauses_at_least_once_in_every_row_and_column():
    assert len(list(search_rooms(CAVE))) > CAVE.width + CAVE.height


def test_the_scenery_lets_go_of_the_levels_that_a_stroke_has_passed_through(start):
    driver = edit(start, CAVE)
    sheet = driver.scene.sheet
    driver.scene.toolbox.take("wafer")
    sheet.begin((0.5, 1.5))
    passed = []
    for column in range(1, 25):
        sheet.go_to((column + 0.5, 1.5))
        driver.wait(0)
        passed.append(weakref.ref(sheet.draft.level))
    gc.collect()
    assert [level() for level in passed[:-10]] == [None] * 14


def test_a_bar_shows_at_once_that_a_button_is_held_or_replaced(start):
    driver = edit(start, CAVE)
    editor = driver.scene

    def bar():
        driver.wait(0)
        return driver.picture(editor.layout.bottom_bar)

    at_rest = bar()
    editor.widget("more").held = True
    assert bar() != at_rest
    editor.widget("more").held = False
    assert bar() == at_rest
    editor.take(ERASER)
    assert bar() != at_rest
