"""Draws shapes with smooth edges. pygame's own are jagged, so they are drawn larger and then shrunk."""

import math
from collections.abc import Sequence

import pygame

from spielkiste.device.desktop.images import clear_surface, resized
from spielkiste.device.protocol import PixelSize
from spielkiste.device.shapes import Disc, Polygon, RoundedBox, Shape
from spielkiste.geometry import Rect

_ENLARGEMENT = 3
_CLEAR = (0, 0, 0, 0)
_MIDDLE = 4  # of a wide or tall shape's middle, only this much is drawn


def draw_shape(size: PixelSize, parts: Sequence[Shape]) -> pygame.Surface:
    """Between the corners of wide boxes all columns are alike, so one is drawn and then stretched."""
    width, height = size
    boxes = [part for part in parts if isinstance(part, RoundedBox)]
    if not boxes or len(boxes) < len(parts):
        return _draw_whole(size, parts)
    end_width = math.ceil(max(max(box.rect.left, width - box.rect.right) + box.radius for box in boxes))
    left_out = width - 2 * end_width - _MIDDLE
    if left_out <= 0:
        return _draw_whole(size, parts)
    narrow = _draw_narrow((width - left_out, height), [_shrunk(box, left_out, 0) for box in boxes])
    return _widened(narrow, width)


def _draw_narrow(size: PixelSize, boxes: Sequence[RoundedBox]) -> pygame.Surface:
    """The same holds for the rows of tall boxes, unless they are shaded."""
    width, height = size
    end_height = math.ceil(max(max(box.rect.top, height - box.rect.bottom) + box.radius for box in boxes))
    left_out = height - 2 * end_height - _MIDDLE
    if left_out <= 0 or any(_is_shaded(box) for box in boxes):
        return _draw_whole(size, boxes)
    short = _draw_whole((width, height - left_out), [_shrunk(box, 0, left_out) for box in boxes])
    lying = _widened(pygame.transform.rotate(short, 90), height)
    return pygame.transform.rotate(lying, -90)


def _is_shaded(box: RoundedBox) -> bool:
    return box.bottom_colour not in (None, box.colour)


def _shrunk(box: RoundedBox, across: int, down: int) -> RoundedBox:
    return box._replace(rect=Rect(box.rect.left, box.rect.top, box.rect.width - across, box.rect.height - down))


def _widened(narrow: pygame.Surface, width: int) -> pygame.Surface:
    half = narrow.width // 2
    surface = pygame.transform.scale(narrow.subsurface(half, 0, 1, narrow.height), (width, narrow.height))
    for source_left, left in ((0, 0), (narrow.width - half, width - half)):
        _copy(narrow.subsurface(source_left, 0, half, narrow.height), surface, left)
    return surface


def _copy(source: pygame.Surface, target: pygame.Surface, left: int) -> None:
    """Replaces the target's pixels, where a plain blit would mix the two."""
    target.fill(_CLEAR, source.get_rect(left=left))
    target.blit(source, (left, 0), special_flags=pygame.BLEND_RGBA_ADD)


def _draw_whole(size: PixelSize, parts: Sequence[Shape]) -> pygame.Surface:
    edge_colour = parts[0].colour if parts else "#000000"
    surface = clear_surface((size[0] * _ENLARGEMENT, size[1] * _ENLARGEMENT), edge_colour)
    for part in parts:
        match part:
            case RoundedBox():
                _draw_box(surface, part)
            case Disc((x, y), radius, colour):
                centre = int(x * _ENLARGEMENT), int(y * _ENLARGEMENT)
                pygame.draw.circle(surface, colour, centre, radius * _ENLARGEMENT)
            case Polygon(corners, colour):
                pygame.draw.polygon(surface, colour, [(x * _ENLARGEMENT, y * _ENLARGEMENT) for x, y in corners])
    return resized(surface, size)


def _draw_box(surface: pygame.Surface, box: RoundedBox) -> None:
    left, top = (round(side * _ENLARGEMENT) for side in box.rect.top_left)
    right, bottom = (round(side * _ENLARGEMENT) for side in box.rect.bottom_right)
    if right <= left or bottom <= top:
        return
    area = pygame.Rect(left, top, right - left, bottom - top)
    radius = round(box.radius * _ENLARGEMENT)
    if box.blends:
        surface.blit(_filled_box(area.size, radius, box), area)
    elif not _is_shaded(box):
        pygame.draw.rect(surface, box.colour, area, border_radius=radius)
    else:
        pygame.draw.rect(surface, _CLEAR, area, border_radius=radius)
        surface.blit(_filled_box(area.size, radius, box), area, special_flags=pygame.BLEND_RGBA_ADD)


def _filled_box(size: PixelSize, radius: int, box: RoundedBox) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(surface, "white", surface.get_rect(), border_radius=radius)
    top = pygame.Color(box.colour)
    bottom = pygame.Color(box.bottom_colour or box.colour)
    gradient = pygame.Surface((1, surface.height), pygame.SRCALPHA)
    for y in range(surface.height):
        gradient.set_at((0, y), top.lerp(bottom, y / surface.height))
    surface.blit(pygame.transform.scale(gradient, size), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
