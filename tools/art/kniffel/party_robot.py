"""The tin robot's victory dance."""

import math
from pathlib import Path

from tools.art import svg
from tools.art.animation import loop, numbered

WIDTH, HEIGHT = 200, 220
FRAMES = 8
FLOOR = 208
LEG_LENGTH = 44


def pictures() -> dict[str, str]:
    parts = svg.read_parts(Path(__file__).parent / "parts" / "robot.svg")
    return numbered("party-robot", (svg.document(WIDTH, HEIGHT, _dancing(math.tau * t), parts) for t in loop(FRAMES)))


def _dancing(phase: float) -> str:
    """He sways from foot to foot, and hops on the way across."""
    sway, swing = math.sin(phase), math.cos(phase)
    hop = 7 * swing**2
    legs = _both_sides(_leg(kick=max(0, -sway)), _leg(kick=max(0, sway)))
    arms = _both_sides(_arm(sway, swing), _arm(-sway, -swing))
    head = svg.placed(svg.use("head"), y=-58, angle=9 * math.sin(phase - 0.8))
    trunk = svg.placed(arms + head + svg.use("body"), angle=7 * sway)
    shadow = svg.placed(svg.use("shadow"), WIDTH / 2, FLOOR, sx=1 - hop / 40)
    return shadow + svg.placed(legs + trunk, WIDTH / 2 + 4 * sway, FLOOR - LEG_LENGTH - hop)


def _both_sides(right: str, left: str) -> str:
    return right + svg.placed(left, sx=-1)


def _leg(kick: float) -> str:
    return svg.placed(svg.use("leg"), x=16, y=-4 * kick, angle=-38 * kick)


def _arm(lift: float, wave: float) -> str:
    forearm = svg.placed(svg.use("forearm"), x=22, angle=-22 - 42 * lift + 30 * wave)
    return svg.placed(svg.use("upper-arm") + forearm, x=33, y=-43, angle=15 - 42 * lift)
