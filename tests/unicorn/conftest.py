import pytest

from spielkiste.unicorn.play.tiled.reader import read_map
from tests.unicorn.test_maps import TILES


@pytest.fixture
def read(tmp_path):
    """Reads the text of a map, which may link to a tileset and two templates."""
    (tmp_path / "set.tsx").write_text(f"<tileset>{TILES}</tileset>")
    (tmp_path / "hunter.tx").write_text(
        '<template><object class="hunter"><polyline points="0,0 -16,0"/></object></template>'
    )
    (tmp_path / "hunter.tj").write_text(
        '{"object": {"type": "hunter", "polyline": [{"x": 0, "y": 0}, {"x": -16, "y": 0}]}}'
    )

    def read(text, encoding="utf-8"):
        (tmp_path / "map.tmx").write_text(text, encoding=encoding)
        return read_map(tmp_path / "map.tmx")

    return read
