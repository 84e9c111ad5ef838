"""Draws the rounded plates that buttons and panels are made of, and discs and rings.

pygame's shapes have jagged edges, so each is drawn larger and then shrunk.
"""

import math

import pygame
from pygame import FRect

from spielkiste.shell.drawing.bitmaps import resized
from spielkiste.shell.theme import Plate

SHADOW = 5  # logical pixels below a plate
_FINE = 3  # so many times as large
_SHADOW_COLOUR, _GLOSS_COLOUR, _NOTHING = (26, 13, 36, 89), (255, 255, 255, 115), (0, 0, 0, 0)


def plate_surface(plate: Plate, width: float, height: float, scale: float) -> pygame.Surface:
    """Only the two ends are drawn; the middle is one column of them, stretched."""
    narrow = min(width, 2 * plate.radius + 16)
    ends = _whole_plate(plate, narrow, height, scale)
    if narrow == width:
        return ends
    half = ends.width // 2
    surface = pygame.transform.scale(ends.subsurface(half, 0, 1, ends.height), (round(width * scale), ends.height))
    for source_x, x in ((0, 0), (ends.width - half, surface.width - half)):
        surface.fill(_NOTHING, (x, 0, half, ends.height))
        surface.blit(ends, (x, 0), (source_x, 0, half, ends.height), pygame.BLEND_RGBA_MAX)
    return surface


def disc_surface(colour: str, radius: float, scale: float) -> pygame.Surface:
    surface = _sheet(2 * radius + 2, 2 * radius + 2, scale, colour)
    pygame.draw.circle(surface, colour, surface.get_rect().center, radius * scale * _FINE)
    return _shrunk(surface)


def ring_surface(colour: str, radius: float, thickness: float, share: float, scale: float) -> pygame.Surface:
    """That share of a ring, clockwise from the top."""
    surface = _sheet(2 * (radius + thickness), 2 * (radius + thickness), scale, colour)
    centre, up = pygame.Vector2(surface.get_rect().center), pygame.Vector2(0, -scale * _FINE)
    steps = math.ceil(60 * share)
    if steps > 0:
        rays = [up.rotate(360 * share * step / steps) for step in range(steps + 1)]
        outer = [centre + ray * (radius + thickness / 2) for ray in rays]
        inner = [centre + ray * (radius - thickness / 2) for ray in reversed(rays)]
        pygame.draw.polygon(surface, colour, outer + inner)
    return _shrunk(surface)


def _whole_plate(plate: Plate, width: float, height: float, scale: float) -> pygame.Surface:
    surface, unit = _sheet(width, height + SHADOW, scale, plate.outline), scale * _FINE
    radius = min(plate.radius, height / 2)
    outer, outer_radius = FRect(0, 0, surface.width, round(height * unit)), round((radius + plate.border / 2) * unit)
    border = round(plate.border * unit)
    inner, inner_radius = outer.inflate(-2 * border, -2 * border), max(0, outer_radius - border)
    if plate.shadow:
        shadow = outer.inflate(-border, -border).move(0, SHADOW * unit)
        pygame.draw.rect(surface, _SHADOW_COLOUR, shadow, border_radius=round(radius * unit))
    pygame.draw.rect(surface, _faded(plate.outline, plate.opacity), outer, border_radius=outer_radius)
    pygame.draw.rect(surface, _NOTHING, inner, border_radius=inner_radius)
    surface.blit(_face(plate, inner, inner_radius), inner, special_flags=pygame.BLEND_RGBA_ADD)
    if plate.gloss:
        gloss = pygame.Surface((max(0, width - 1.4 * radius) * unit, 4 * unit), pygame.SRCALPHA)
        pygame.draw.rect(gloss, _GLOSS_COLOUR, gloss.get_rect(), border_radius=round(2 * unit))
        surface.blit(gloss, (0.7 * radius * unit, 5.5 * unit))
    return _shrunk(surface)


def _face(plate: Plate, rect: FRect, radius: int) -> pygame.Surface:
    """The gradient within the outline."""
    face = pygame.Surface((max(0, rect.width), max(0, rect.height)), pygame.SRCALPHA)
    pygame.draw.rect(face, "white", face.get_rect(), border_radius=radius)
    top, bottom = _faded(plate.top, plate.opacity), _faded(plate.bottom, plate.opacity)
    for y in range(face.height):
        face.fill(top.lerp(bottom, y / face.height), (0, y, face.width, 1), pygame.BLEND_RGBA_MULT)
    return face


def _faded(colour: str, opacity: float) -> pygame.Color:
    faded = pygame.Color(colour)
    faded.a = round(faded.a * opacity)
    return faded


def _sheet(width: float, height: float, scale: float, colour: str) -> pygame.Surface:
    """Clear, but in the colour of the shape's edge, which shrinking mixes it with."""
    size = _FINE * max(1, round(width * scale)), _FINE * max(1, round(height * scale))
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(_faded(colour, 0))
    return surface


def _shrunk(surface: pygame.Surface) -> pygame.Surface:
    return resized(surface, (surface.width // _FINE, surface.height // _FINE))
