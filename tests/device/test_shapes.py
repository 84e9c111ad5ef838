import pygame
import pytest

from spielkiste.device.desktop.shapes import draw_shape
from spielkiste.device.shapes import Disc, RoundedBox
from spielkiste.geometry import Rect


@pytest.mark.parametrize("size", [(300, 40), (40, 300), (300, 200), (30, 30)])
@pytest.mark.parametrize("bottom_colour", [None, "#0000ff"])
def test_a_box_that_is_stretched_from_a_small_one_looks_like_one_drawn_whole(size, bottom_colour):
    outer = Rect(0, 0, *size)
    boxes = [RoundedBox(outer, 12, "#33213f"), RoundedBox(outer.grown(-6, -6), 9, "#ff0000", bottom_colour)]
    out_of_sight = Disc((-50, -50), 1, "#000000")  # with anything but boxes, nothing is stretched
    stretched = draw_shape(size, boxes)
    whole = draw_shape(size, [*boxes, out_of_sight])
    assert pygame.image.tobytes(stretched, "RGBA") == pygame.image.tobytes(whole, "RGBA")
