import io

import pygame
import pytest

from spielkiste.device.desktop.graphics import DesktopGraphics, scaled_surface
from spielkiste.shell.drawing.sheets import EDGES_FILE, pictures_in
from tools.art import bitmaps, edges, svg
from tools.art.bitmaps import FOLDERS, PACKAGE, Drawing

real_load = DesktopGraphics.load  # taken before `tests/shortcuts.py` replaces it


def square(colour, side=8):
    return svg.document(side, side, f'<rect x="2" y="2" width="{side - 4}" height="{side - 4}" fill="{colour}"/>')


@pytest.mark.parametrize("name", FOLDERS)
def test_no_bitmap_is_stale(name):
    stale = bitmaps.stale_files(PACKAGE / name / "pictures", bitmaps.sheets_of(FOLDERS[name]))
    assert [file.name for file in stale] == [], "run python -m tools.art"


@pytest.mark.parametrize(("name", "endings"), edges.CONTINUED.items())
def test_the_measured_edges_are_those_of_the_bitmaps(name, endings):
    folder = PACKAGE / name / "pictures"
    assert (folder / EDGES_FILE).read_text() == edges.edges_as_json(folder, endings), "run python -m tools.art"


def test_a_changed_drawing_makes_only_its_own_sheet_stale(tmp_path):
    sheets = {"one": [Drawing("a", square("red"), 2)], "other": [Drawing("b", square("red"), 2)]}
    assert len(list(bitmaps.update(tmp_path, sheets))) == 3
    sheets["other"] = [Drawing("b", square("blue"), 2)]
    assert [file.name for file in bitmaps.stale_files(tmp_path, sheets)] == ["other.zip"]


@pytest.mark.parametrize("count", [1, 20])
def test_pictures_that_are_loaded_side_by_side_come_whole_and_in_their_order(driver, count):
    wanted = [(picture, 0.625) for picture in pictures_in(PACKAGE / "kniffel/pictures").values()][:count]
    images = []
    real_load(driver.desktop.graphics, wanted, images.extend)
    loaded = [pygame.image.tobytes(image.surface, "RGBA") for image in images]
    assert loaded == [pygame.image.tobytes(scaled_surface(*each), "RGBA") for each in wanted]


@pytest.mark.parametrize("scale", [0.625, 0.875, 1.375])
def test_a_scaled_sprite_has_no_dark_fringe(driver, tmp_path, scale):
    list(bitmaps.update(tmp_path, {"props": [Drawing("a", square("white", 21), 2)]}))
    sprite = scaled_surface(pictures_in(tmp_path)["a"], scale)
    pixels = [sprite.get_at((x, y)) for x in range(sprite.width) for y in range(sprite.height)]
    assert any(0 < pixel.a < 255 for pixel in pixels)
    assert min(pixel.r for pixel in pixels if pixel.a) > 245


@pytest.mark.parametrize("eighths", range(5, 17))
def test_a_ground_tile_covers_its_square_and_no_more_at_every_scale(driver, eighths):
    tile = scaled_surface(pictures_in(PACKAGE / "unicorn/pictures")["forest-ground-0-0"], eighths / 8)
    assert tile.get_bounding_rect(1) == (eighths, eighths, 6 * eighths, 6 * eighths)
    assert pygame.mask.from_surface(tile, 254).count() == (6 * eighths) ** 2


@pytest.mark.parametrize(
    ("game", "name"), [("unicorn", "hunter-aim-0"), ("kniffel", "pad"), ("girders", "roof-backdrop")]
)
def test_a_bitmap_shows_what_its_drawing_does(driver, game, name):
    drawn = pygame.image.load(io.BytesIO(svg.to_png(FOLDERS[game].pictures()[name], 1))).convert_alpha()
    shipped = scaled_surface(pictures_in(PACKAGE / game / "pictures")[name], 1).convert_alpha()
    # Blurred, since the two differ along every edge.
    blurred = (pygame.transform.smoothscale_by(surface.premul_alpha(), 1 / 8) for surface in (drawn, shipped))
    pairs = zip(*(pygame.image.tobytes(surface, "RGBA") for surface in blurred), strict=True)
    assert max(abs(one - other) for one, other in pairs) < 16
