import base64
import gzip
import json
import os
import shutil
import struct
import subprocess
import tracemalloc
import zlib

import pytest

from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.campaign import LEVELS, campaign
from spielkiste.unicorn.play.inputs import stamp_of
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.play.tiled.tile_data import zstd
from spielkiste.unicorn.rules.level import Patrol, Platform, Thing

CLASSES = {"#": "ground", "~": "chocolate", "U": "start", "G": "goal", "!": "checkpoint", "o": "coin", "L": "life"}
TILES = "".join(f'<tile id="{index}" type="{name}"/>' for index, name in enumerate(CLASSES.values()))
TILESET = f'<tileset firstgid="1">{TILES}</tileset>'
SKETCH = "........ ........ .U.o..G. ####~###"
STROLL = "........ ........ .U.o..G. ########"
HUNTER = '<object type="hunter" x="48" y="48"><polyline points="0,0 -16,0"/></object>'
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def gids(sketch=SKETCH):
    return [list(CLASSES).index(letter) + 1 if letter in CLASSES else 0 for letter in sketch.replace(" ", "")]


def csv(numbers):
    return f'<data encoding="csv">{",".join(map(str, numbers))}</data>'


def packed(numbers, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(numbers)}I", *numbers))).decode()


def tmx(data=None, objects=HUNTER, tileset=TILESET, attributes='width="8" height="4"', layers=None):
    """With every optional attribute absent."""
    layers = layers or f"<layer>{data or csv(gids())}</layer><objectgroup>{objects}</objectgroup>"
    return f'<map {attributes} tilewidth="16" tileheight="16">{tileset}{layers}</map>'


def tmj(layer, objects=({"class": "hunter", "x": 48, "y": 48, "polyline": [{"x": 0, "y": 0}, {"x": -16, "y": 0}]},)):
    tiles = [{"id": index, "class": name} for index, name in enumerate(CLASSES.values())]
    layers = [{"type": "tilelayer", **layer}, {"type": "objectgroup", "objects": objects}, {"type": "imagelayer"}]
    size = {"width": 8, "height": 4, "tilewidth": 16, "tileheight": 16}
    return json.dumps(size | {"tilesets": [{"firstgid": 1, "tiles": tiles}], "layers": layers}, indent=1)


def chunk(x, sketch):
    return f'<chunk x="{x}" y="0" width="4" height="4">{",".join(map(str, gids(sketch)))}</chunk>'


SAME_MAP = {
    **{
        f"tmx base64 {c}": tmx(f'<data encoding="base64" compression="{c}">\n {packed(gids(), c)}\n</data>')
        for c in PACKERS
    },
    **{f"json base64 {c}": tmj({"encoding": "base64", "compression": c, "data": packed(gids(), c)}) for c in PACKERS},
    "json": tmj({"data": gids()}),
    "xml tiles": tmx("<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids()) + "</data>"),
    "flipped": tmx(csv([gid and gid | 0xA0000000 for gid in gids()])),
    "class": tmx().replace("type=", "class="),
    "external tileset": tmx(tileset='<tileset firstgid="1" source="set.tsx"/>'),
    "template": tmx(objects='<object template="hunter.tx" x="48" y="48"/>'),
    "json template in tmx": tmx(objects='<object template="hunter.tj" x="48" y="48"/>'),
    "tmx template in json": tmj({"data": gids()}, [{"template": "hunter.tx", "x": 48, "y": 48}]),
    "groups with an offset": tmx(
        layers=f'<group><layer>{csv(gids())}</layer><group offsetx="40"><objectgroup offsetx="8">'
        + HUNTER.replace('x="48"', 'x="0"')
        + "</objectgroup></group></group><imagelayer/>"
    ),
    "infinite": tmx(
        f'<data encoding="csv">{chunk(-4, ".... .... .U.o ####")}{chunk(0, ".... .... ..G. ~###")}</data>',
        HUNTER.replace('x="48"', 'x="-16"'),
        attributes='width="2" height="2" infinite="1"',
    ),
}


@pytest.mark.parametrize("form", SAME_MAP)
def test_every_form_of_a_map_reads_the_same(read, form):
    plain, other = read(tmx()), read(SAME_MAP[form])
    assert plain.level.patrols == (Patrol("hunter", ((3, 3), (2, 3))),)
    assert {name: count for name, count in plain.counts.items() if count} == {
        "ground": 7, "chocolate": 1, "start": 1, "goal": 1, "coin": 1, "hunter": 1,
    }  # fmt: skip
    assert (stamp_of(other.level), other.counts) == (stamp_of(plain.level), plain.counts)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_map_saved_by_a_windows_editor_reads_the_same(read, encoding):
    sign = '<object type="sign"><properties><property name="text">Grüße</property></properties></object>'
    text = '<?xml version="1.0" encoding="UTF-8"?>\r\n' + tmx(objects=sign)
    assert read(text, encoding).level.signs[0].text == "Grüße"


def with_property(kind, name, value):
    properties = f'<properties><property name="{name}" value="{value}"/></properties>'
    return tmx(objects=f'<object type="{kind}" x="48" y="48">{properties}</object>')


def test_properties_and_their_defaults(read):
    assert read(with_property("paparazzi", "mood", "pushy")).level.patrols[0].count == 3
    assert read(with_property("platform", "speed", "1.5")).level.platforms == (Platform(((3, 3),), 3, 1.5),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tmx(csv(gids(SKETCH.replace("U", ".")))), "no start"),
        (tmx(csv(gids(SKETCH.replace("G", ".")))), "no goal"),
        (tmx(csv(gids(SKETCH.replace("o", "U")))), "more than one start"),
        (tmx(csv(gids(SKETCH.replace(".o..", "LLL.")))), "more than two extra lives"),
        (tmx(csv(gids("........ ........ .U..!.G. ###~~~##"))), "checkpoint at 4,2 kills at once"),
        (tmx(csv(gids("........ ........ .U....G. ...#####"))), "at 1,2 kills at once"),
        (tmx(csv(gids("........ ........ #U#...G. ########"))), "no room"),
        (with_property("paparazzi", "count", "1"), "one is alone at 3,3"),
        (with_property("platform", "speed", "nan"), "“speed” of the platform at 3,3 must be a number"),
        (tmx(csv(gids()[:-1])), "does not have 32 tiles"),
        (tmx('<data encoding="base64" compression="zlib">AAAA</data>'), "cannot be read"),
        (tmx(attributes='width="8" height="4" orientation="isometric"'), "orthogonal"),
        (tmx(attributes='width="2001" height="4"'), "at most 2000 × 500"),
        (tmx(attributes='width="eight" height="4"'), r"\$\.width"),
        (tmx(tileset='<tileset firstgid="1" source="gone.tsx"/>'), "gone.tsx: there is no such file"),
        ("<map>\n<layer>\n</map>", "line 3: the XML is broken"),
        ('{\n"width": }', "line 2: the JSON is broken"),
        ("M__D", "not a Tiled map"),
        ('<!DOCTYPE m [<!ENTITY a "aaaa">]><map>&a;</map>', "entities"),
        ("<group>" * 5000 + "</group>" * 5000, "nested"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_map_gets_a_message_that_names_the_cause(read, text, message):
    with pytest.raises(FileError, match=message):
        read(text)


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_that_unpacks_to_too_much_is_refused_in_little_memory(read, compression):
    bomb = base64.b64encode(PACKERS[compression](bytes(40_000_000))).decode()
    tracemalloc.start()
    with pytest.raises(FileError, match="does not have 32 tiles"):
        read(tmx(f'<data encoding="base64" compression="{compression}">{bomb}</data>'))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


@pytest.mark.parametrize("kind", ["tmx", "json"])
@pytest.mark.parametrize("path", [campaign()[-1].path, LEVELS / "kit/template.tmx"], ids=lambda path: path.stem)
def test_tiled_opens_our_maps_and_its_export_reads_the_same(tmp_path, path, kind):
    if not shutil.which("tiled"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the Tiled editor")
    exported = tmp_path / f"exported.{kind}"
    private = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    subprocess.run(
        ["tiled", "--export-map", kind, path, exported], env=os.environ | private, check=True, capture_output=True
    )
    assert stamp_of(read_map(exported).level) == stamp_of(read_map(path).level)


def test_the_commands_check_replay_and_draw_the_template(spielkiste, tmp_path):
    template = spielkiste("unicorn", "template", "mine").stdout.strip()
    counts = spielkiste("unicorn", "check", template, "--json").json["counts"]
    assert all(counts[name] for name in ("ground", "ledge", "chocolate", "platform", "hunter", "paparazzi"))
    assert [thing for thing in Thing if not counts[thing]] == [Thing.GIFT, Thing.SECRET_EXIT]
    (tmp_path / "inputs").write_text("0 right\r\n20 -", encoding="utf-16")
    result = spielkiste("unicorn", "replay", template, "inputs", "--until", 40, "--json").json
    assert (result["tick"], result["outcome"], result["mode"], result["lives"]) == (40, "playing", "ground", 3)
    spielkiste("unicorn", "map", template, "-o", "map.png", SDL_VIDEODRIVER=None, DISPLAY=None)
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
    (tmp_path / "inputs").write_text("0 right\n5 fly")
    assert "line 2" in spielkiste("unicorn", "replay", template, "inputs").stderr
