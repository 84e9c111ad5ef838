"""Things that move by themselves: coin, checkpoint, goal, jump pad and chocolate river."""

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn.drawing import inked, parts, put

_TILE = 48
_JELLY_SHAPES = ((1, 1), (1.16, 0.5), (0.76, 2.05), (1.06, 0.84))  # At rest, squashed, stretched, settling.
_PENNANTS = ("#ff4d6d", "#ffe23d", "#4fdc6b", "#35b8ff", "#a05cff")


def pictures() -> dict[str, str]:
    defs = parts("props")

    def framed(width: int, height: int, x: float, y: float, body: str) -> str:
        return svg.document(width, height, svg.placed(inked(body), x, y), defs)

    return {
        **numbered("coin", (framed(48, 48, 24, 24, _coin(time)) for time in loop(8))),
        **numbered("checkpoint-off", (framed(144, 156, 72, 156, _waiting_checkpoint(time)) for time in loop(6))),
        **numbered("checkpoint-on", (framed(144, 156, 72, 156, _reached_checkpoint(time)) for time in loop(6))),
        **numbered("goal", (framed(168, 192, 84, 192, _goal(time)) for time in loop(6))),
        **numbered("jump-pad", (framed(64, 56, 32, 56, _jump_pad(*shape)) for shape in _JELLY_SHAPES)),
        **numbered("chocolate-top", (framed(_TILE, _TILE, 0, 0, _river(time)) for time in loop(8))),
    }


def _coin(time: float) -> str:
    """Half a turn is a whole loop, since both faces are alike."""
    width = max(0.14, abs(wave(time / 2, -0.25)))
    thickness = 2.4 * wave(time / 2) * (1 if time <= 0.5 else -1)
    edge = "".join(svg.placed(svg.use("coin-edge"), thickness * depth, sx=width) for depth in (1, 0.3, -0.3))
    return edge + svg.placed(svg.use("coin-face"), -thickness, sx=width)


def _waiting_checkpoint(time: float) -> str:
    """Nothing in the scenery is a flag, or has this colour. It is hoisted when it is reached."""
    return _flag(time, -70, "signal") + svg.use("pole")


def _reached_checkpoint(time: float) -> str:
    return (
        put("flag-glow", 22, -104)
        + _flag(time, -122, "mint")
        + svg.use("pole")
        + put("twinkle", -22, -124, size=1 + 0.5 * wave(time))
        + put("twinkle", -18, -82, size=1 - 0.5 * wave(time))
    )


def _flag(time: float, top: float, paint: str) -> str:
    belly, tip = 6 * wave(time), 4 * wave(time, 0.3)
    cloth = f"M3,0Q32,{belly:.1f} 64,{tip:.1f}L53,{21 + tip:.1f}L64,{42 + tip:.1f}Q32,{42 + belly:.1f} 3,42Z"
    heart = put("flag-heart", 28, 21 + belly / 2, size=3)
    return svg.placed(f'<path d="{cloth}" fill="url(#{paint})" stroke-width="2.6"/>{heart}', y=top)


def _goal(time: float) -> str:
    body = svg.use("arch")
    for place, colour in enumerate(_PENNANTS, start=-2):
        pennant = put("pennant", 13 * place, -92 - place**2, -8 * place + 12 * wave(time, place / 5))
        body += f'<g fill="{colour}">{pennant}</g>'
    for side in (-1, 1):
        body += svg.placed(svg.use("goal-flag"), 58 * side, -177, sx=side * (1 + 0.18 * wave(time, side / 4)))
        body += put("twinkle", 22 * side, -46 + 12 * side, size=0.9 + 0.5 * side * wave(time))
    return body + put("goal-star", 0, -170, 10 * wave(time), 1 + 0.07 * wave(time, 0.25))


def _jump_pad(width: float, height: float) -> str:
    return svg.placed(svg.use("jelly-body"), y=-6, sx=width, sy=height) + svg.use("plate")


def _river(time: float) -> str:
    """Wave and swirls repeat every tile and drift one tile a loop, so the river joins up in space and time."""
    bubble = put("river-bubble", 30, 40 - 24 * time, size=0.3 + time)
    return put("river-wave", _TILE * time) + put("river-swirl", _TILE * time, wave(time)) + bubble
