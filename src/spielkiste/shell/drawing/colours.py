"""Colours are "#rrggbb", or "#rrggbbaa" where they are partly clear."""

from typing import NamedTuple


class Tint(NamedTuple):
    """A picture's colours are multiplied by the first, and then the second is added."""

    multiply: str
    add: str = "#000000"


def faded(colour: str, opacity: float) -> str:
    alpha = int(colour[7:] or "ff", 16)
    return f"{colour[:7]}{round(alpha * opacity):02x}"


def multiplied(colour: str, other: str) -> str:
    """As the one looks in light of the other."""
    channels = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(first * second / 255) for first, second in channels).hex()
