"""Draws the rounded plates that buttons and panels are made of, and discs and rings."""

import math

import pygame

from spielkiste.shell import svg
from spielkiste.shell.pixel_cache import PixelCache, rasterise
from spielkiste.shell.theme import Plate

SHADOW = 5


def plate_surface(plate: Plate, width: float, height: float, scale: float) -> pygame.Surface:
    """Only the two ends are rasterised; the middle is one column of them, stretched."""
    narrow = min(width, 2 * plate.radius + 16)
    # Outlined plates come in a few sizes and are worth keeping; plain ones are bars of any length.
    ends = (PixelCache().surface if plate.border else rasterise)(_source(narrow, height, plate), scale)
    if narrow == width:
        return ends
    half = ends.width // 2
    surface = pygame.transform.scale(ends.subsurface(half, 0, 1, ends.height), (round(width * scale), ends.height))
    for source_x, x in ((0, 0), (ends.width - half, surface.width - half)):
        surface.fill((0, 0, 0, 0), (x, 0, half, ends.height))
        surface.blit(ends, (x, 0), (source_x, 0, half, ends.height), pygame.BLEND_RGBA_MAX)
    return surface


def disc_surface(colour: str, radius: float, scale: float) -> pygame.Surface:
    side = 2 * math.ceil(radius) + 2
    return rasterise(
        svg.document(side, side, f'<circle cx="{side / 2}" cy="{side / 2}" r="{radius}" fill="{colour}"/>'), scale
    )


def ring_surface(colour: str, radius: float, thickness: float, share: float, scale: float) -> pygame.Surface:
    middle, length = radius + thickness, math.tau * radius
    ring = f'<circle r="{radius}" fill="none" stroke="{colour}" stroke-width="{thickness}"'
    ring += f' stroke-dasharray="{share * length} {length}"/>'
    return rasterise(svg.document(2 * middle, 2 * middle, svg.placed(ring, middle, middle, -90)), scale)


def _source(width: float, height: float, plate: Plate) -> str:
    """A plate with room for its shadow below."""
    inset, radius = plate.border / 2, min(plate.radius, height / 2)
    box = f'x="{inset}" width="{width - plate.border}" height="{height - plate.border}" rx="{radius}"'
    fill = f'<linearGradient id="g" x2="0" y2="1"><stop stop-color="{plate.top}"/>'
    fill += f'<stop offset="1" stop-color="{plate.bottom}"/></linearGradient>'
    body = f'<rect {box} y="{inset + SHADOW}" fill="#1a0d24" opacity=".35"/>' if plate.shadow else ""
    body += f'<rect {box} y="{inset}" fill="url(#g)" stroke="{plate.outline}" stroke-width="{plate.border}"'
    body += f' opacity="{plate.opacity}"/>'
    if plate.gloss:
        body += f'<rect x="{radius * 0.7}" y="5.5" width="{width - radius * 1.4}" height="4" rx="2"'
        body += ' fill="#fff" opacity=".45"/>'
    return svg.document(width, height + SHADOW, body, fill)
