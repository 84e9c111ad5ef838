"""Counted phrases that several screens and commands use."""

from spielkiste.locale import ngettext


def minis_saved(saved: int, total: int) -> str:
    return ngettext("{saved} of {n} Mini saved", "{saved} of {n} Minis saved", total).format(saved=saved)


def size_in_tiles(width: int, height: int) -> str:
    """English says “3 × 1 tiles”, but in other languages the noun follows the number right before it."""
    return ngettext("{width} × {n} tiles", "{width} × {n} tiles", height).format(width=width)
