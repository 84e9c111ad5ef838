"""A map plays as Tiled shows it, and whatever is left out is pointed out, with the place as Tiled has it."""

import io
import json
import os
import re
import shutil
import subprocess

import pygame
import pytest

from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.level import Level, Patrol, Platform, Sign, Thing
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.screens.overview import overview
from tests.unicorn.test_maps import TILES, chunk, csv, gids, tmx

FIELD = "........ ........ ........ ........ .U....G. ########"
SIZE = 'width="8" height="6"'
CHOCOLATE = 2
KIT = (
    '<tileset firstgid="20" tilewidth="16" tileheight="16"><tile id="0" type="platform"/><tile id="1" type="hunter"/>'
    '<tile id="2" type="paparazzi"><properties><property name="count" value="5"/></properties></tile></tileset>'
)


def field(objects="", data=None, tileset=f'<tileset firstgid="1">{TILES}</tileset>{KIT}'):
    return tmx(data or csv(gids(FIELD)), objects, tileset, SIZE)


def river(level):
    return {(x, y) for y, row in enumerate(level.rows) for x, ground in enumerate(row) if ground == Ground.CHOCOLATE}


def properties(**values):
    return "<properties>" + "".join(f'<property name="{n}" value="{v}"/>' for n, v in values.items()) + "</properties>"


@pytest.mark.parametrize(
    ("shape", "cells"),
    [
        ('type="chocolate" x="48" y="16" width="32" height="16">', {(3, 1), (4, 1)}),
        ('type="chocolate" x="51" y="19" width="28" height="15">', {(3, 1), (4, 1)}),
        ('type="chocolate" x="48" y="16" width="32" height="16" rotation="90">', {(2, 1), (2, 2)}),
        ('type="chocolate" x="49" y="17" width="3" height="3">', {(3, 1)}),
        ('type="chocolate" x="96" y="0" width="99" height="16">', {(6, 0), (7, 0)}),
        ('type="chocolate" x="48" y="0"><polygon points="0,0 0,32 36,32"/>', {(3, 0), (3, 1), (4, 1)}),
        ('type="chocolate" x="48" y="16"><polyline points="0,0 32,0"/>', {(3, 1), (4, 1)}),
        (f'gid="{CHOCOLATE}" x="48" y="32" width="32" height="16">', {(3, 1), (4, 1)}),
    ],
)
def test_a_shape_fills_the_tiles_that_it_covers(read, shape, cells):
    assert river(read(field(f"<object {shape}</object>")).level) == cells


def test_an_ellipse_leaves_its_corners(read):
    cells = river(read(field('<object type="chocolate" x="48" y="0" width="64" height="64"><ellipse/></object>')).level)
    assert (len(cells), (3, 0) in cells) == (12, False)


@pytest.mark.parametrize("alignment", ["unspecified", "topleft", "center", "bottom", "right", "topright"])
@pytest.mark.parametrize("rotation", [0, 90, 180])
def test_a_tile_object_lies_where_tiled_draws_it(read, tmp_path, alignment, rotation):
    if not shutil.which("tmxrasterizer"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the Tiled editor")
    red = pygame.Surface((16, 16))
    red.fill("red")
    pygame.image.save(red, tmp_path / "red.png")
    tileset = (
        f'<tileset firstgid="1" tilewidth="16" tileheight="16">{TILES}</tileset>'
        f'<tileset firstgid="30" tilewidth="16" tileheight="16" objectalignment="{alignment}">'
        '<image source="red.png" width="16" height="16"/><tile id="0" type="coin"/></tileset>'
    )
    shape = f'<object gid="30" x="64" y="32" width="32" height="32" rotation="{rotation}"/>'
    text = field(shape, tileset=tileset).replace("<map ", '<map orientation="orthogonal" ')
    level = read(text.replace("<layer>", f'<layer visible="0" {SIZE}>')).level
    private = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    command = ["tmxrasterizer", tmp_path / "map.tmx", tmp_path / "map.png"]
    subprocess.run(command, env=os.environ | private, check=True, capture_output=True)
    drawn = pygame.image.load(tmp_path / "map.png")
    shown = [
        (x, y) for x in range(8) for y in range(6) if drawn.get_at((16 * x + 8, 16 * y + 8)) == pygame.Color("red")
    ]
    assert (level.cells(Thing.COIN), len(shown)) == (shown, 4)


def test_a_start_drawn_as_a_box_is_one_start_even_if_it_dips_into_the_floor(read):
    text = field('<object type="start" x="8" y="50" width="32" height="32"/>', csv(gids(FIELD.replace("U", "."))))
    assert read(text).level.cells(Thing.START) == [(1, 4)]


def test_a_platform_drawn_as_a_box_has_its_top_edge_and_width(read):
    level = read(field('<object gid="20" x="16" y="48" width="80" height="16"/>')).level
    assert level.platforms == (Platform(((3.5, 2),), 5, 2),)


def test_an_enemy_painted_into_a_tile_layer_stands_guard(read):
    numbers = gids(FIELD)
    numbers[4 * 8 + 4] = 21
    assert read(field(data=csv(numbers))).level.patrols == (Patrol("hunter", ((4.5, 5),)),)


def test_properties_come_from_the_object_then_its_template_its_tile_and_its_class(read, tmp_path):
    members = [{"name": "count", "value": 4}]
    (tmp_path / "my.tiled-project").write_text(
        json.dumps({"propertyTypes": [{"name": "paparazzi", "members": members}]})
    )
    (tmp_path / "six.tx").write_text(f"<template><object>{properties(count=6)}</object></template>")
    objects = [
        'type="paparazzi">',
        'gid="22">',
        'gid="22" template="six.tx">',
        f'gid="22" template="six.tx">{properties(count=7)}',
    ]
    file = read(field("".join(f'<object x="64" y="80" {each}</object>' for each in objects)))
    assert ([patrol.count for patrol in file.level.patrols], file.warnings) == ([4, 5, 6, 7], [])
    (tmp_path / "deeper").mkdir()
    (tmp_path / "deeper/map.tmx").write_text(field('<object type="paparazzi" x="64" y="80"/>'))
    assert read_map(tmp_path / "deeper/map.tmx").level.patrols[0].count == 4


def test_a_tileset_that_has_grown_does_not_claim_the_tiles_of_the_next(read):
    grown = f'<tileset firstgid="1">{TILES}<tile id="8" type="chocolate"/></tileset><tileset firstgid="9"/>'
    file = read(field(data=csv([9, *gids(FIELD)[1:]]), tileset=grown))
    assert (river(file.level), file.warnings) == (
        set(),
        ["Tiles without a class are left out, such as the one at 0,0."],
    )


def test_a_text_object_is_a_sign(read):
    sign = '<object type="sign" x="32" y="64" width="32" height="16"><text>Hello</text></object>'
    assert read(field(sign)).level.signs == (Sign((3, 5), "Hello", {}),)


@pytest.mark.parametrize(
    ("thing", "warning"),
    [
        (
            f'type="paparazzi" x="64" y="80">{properties(cuont=4)}',
            "at 4,5 has no use for .*“cuont”. Did you mean “count”",
        ),
        (f'type="sign" x="64" y="80">{properties(text="a", Text_de="b")}', "“Text_de”"),
        ('name="Hunter" x="64" y="80">', "at 4,4 has no class.*“hunter”"),
        ('type="huntr" x="64" y="80">', "“huntr” at 4,4 is unknown.*“hunter”"),
        ('type="coin" x="200" y="40">', "coin at 12,2 is outside"),
        ('type="ground" x="200" y="40" width="16" height="16">', "ground at 13,3 is outside"),
        ('type="platform" x="-40" y="40">', "platform at -3,2 is outside"),
        ('type="sign" x="64" y="80">', "at 4,5 has no text"),
        (f'type="sign" x="64" y="80">{properties(text="a" * 241)}', "cut off after 240"),
    ],
)
def test_what_is_left_out_is_pointed_out(read, thing, warning):
    (said,) = read(field(f"<object {thing}</object>")).warnings
    assert re.search(warning, said)


def test_a_broken_project_only_earns_a_warning(read, tmp_path):
    (tmp_path / "my.tiled-project").write_text("{")
    assert read(field()).warnings == ["The project my.tiled-project cannot be read, and is left out."]


def test_on_an_infinite_map_places_are_those_of_tiled(read):
    data = f'<data encoding="csv">{chunk(-8, ".... .... .U.G ~~~#")}</data>'
    with pytest.raises(FileError, match="at -7,2 kills at once"):
        read(tmx(data, "", attributes='width="2" height="2" infinite="1"'))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (field(tileset='<tileset firstgid="1"/>'), "its tiles have no class"),
        (field('<object type="hunter" x="64" y="80"/>' * 121), "more than 120 enemies within 100 columns"),
        (field('<object type="platform" x="64" y="40"/>' * 121), "more than 120 platforms"),
        (field('<object type="coin" width="8000" height="8000"/>'), "more than 50000 coins"),
        (field('<object type="ground" width="1e8" height="1e8"/>'), "more than 8000000 tiles"),
        (field("<object/>" * 2001), "more than 2000 objects"),
        (field(tileset="<tileset/>" * 51), "more than 50 tilesets"),
        ("<map>" + "<a/>" * 300_000, "more than 300000 elements"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_refusal_names_its_limit(read, text, cause):
    with pytest.raises(FileError, match=cause):
        read(text)


def test_the_largest_map_is_drawn_as_a_plan_of_sensible_size(driver):
    level = Level((bytes(2000),) * 499 + (bytes([Ground.GROUND]) * 2000,), {(5, 498): (Thing.START,)})
    done = []
    graphics = driver.desktop.graphics
    files = []
    graphics.encode(overview(graphics, level, done.append), "png", files.append)
    picture = pygame.image.load(io.BytesIO(files[0]))
    assert (picture.size, sum(done)) == ((8000, 2000), 2000)
    assert picture.get_at((4000, 1999)) != picture.get_at((4000, 1000))
