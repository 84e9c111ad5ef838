"""SVG sources: reading them, posing their parts, and turning them into pixels."""

import re
from pathlib import Path

import resvg_py

_SIZE = re.compile(r' width="([\d.]+)" height="([\d.]+)"(?= viewBox=)')
_DEFS = re.compile(r"<defs>(.*)</defs>", re.DOTALL)


def read_folder(folder: Path) -> dict[str, str]:
    """Every SVG file directly in the folder, by its name without the extension."""
    return {file.stem: file.read_text(encoding="utf-8") for file in sorted(folder.glob("*.svg"))}


def read_parts(file: Path) -> str:
    """The definitions of a parts sheet, for a document whose body places them with `use`."""
    found = _DEFS.search(file.read_text(encoding="utf-8"))
    if found is None:
        raise ValueError(f"{file.name} has no <defs>")
    return found[1]


def document(width: float, height: float, body: str, defs: str = "") -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}"><defs>{defs}</defs>{body}</svg>'
    )


def use(part: str) -> str:
    return f'<use href="#{part}"/>'


def placed(content: str, x: float = 0, y: float = 0, angle: float = 0, sx: float = 1, sy: float = 1) -> str:
    """The content scaled, then turned clockwise by degrees about its origin, then moved to x, y."""
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({angle:.1f}) scale({sx:.3f} {sy:.3f})">{content}</g>'


def size_of(source: str) -> tuple[float, float]:
    """A picture's size in logical pixels."""
    found = _SIZE.search(source)
    if found is None:
        raise ValueError("an SVG needs a width, a height and a viewBox, in that order")
    return float(found[1]), float(found[2])


def pixel_size(source: str, scale: float) -> tuple[int, int]:
    width, height = size_of(source)
    return max(1, round(width * scale)), max(1, round(height * scale))


def to_png(source: str, scale: float) -> bytes:
    # resvg would keep the proportions, so that a tall, narrow picture came out whole rows too short or too long.
    width, height = pixel_size(source, scale)
    exact = _SIZE.sub(f' width="{width}" height="{height}" preserveAspectRatio="none"', source, count=1)
    return bytes(resvg_py.svg_to_bytes(svg_string=exact, skip_system_fonts=True))
