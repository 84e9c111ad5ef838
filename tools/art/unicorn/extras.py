"""Small pictures for two players."""

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn.drawing import inked, parts, put, turned
from tools.art.unicorn.unicorn_rig import CHOCOLATE, WHITE, Coat, Pose, portrait


def pictures() -> dict[str, str]:
    return {
        **numbered("marker", (_picture(32, 36, put(f"marker-{player}", 16, 14.5)) for player in range(2))),
        **numbered("head", (_head(WHITE, "smile"), _head(CHOCOLATE, "open"))),
        **numbered("soap-bubble", (_soap_bubble(time) for time in loop(4))),
    }


def _picture(width: int, height: int, body: str) -> str:
    return svg.document(width, height, inked(body), parts("extras"))


def _head(coat: Coat, mouth: str) -> str:
    head = portrait(Pose(mouth=mouth, mane=-14), coat)
    return svg.document(48, 48, svg.placed(head, 25, 28.6, 0, 0.65, 0.65), parts(*coat.sheets, "mane-pink"))


def _soap_bubble(time: float) -> str:
    def film(radius: float, paint: str) -> str:
        points = []
        for share in loop(90):
            swell = 2 * wave(2 * share, time) + 1.1 * wave(3 * share, 0.2 - time)
            points.append("{:.1f},{:.1f}".format(*turned(radius + swell, 0, 360 * share)))
        return f'<polygon points="{" ".join(points)}" {paint}/>'

    # The colours run once round the rim in a loop.
    turn = 360 * time
    colours = f'<linearGradient id="swirl" href="#sheen" gradientTransform="rotate({turn:g} .5 .5)"/>'
    layers = [
        colours,
        film(66, 'fill="url(#soap)" stroke="none"'),
        film(61, 'fill="none" stroke="url(#swirl)" stroke-width="10" stroke-opacity="0.28"'),
        film(64, 'fill="none" stroke="url(#swirl)" stroke-width="4.5" stroke-opacity="0.9"'),
        film(66.8, 'fill="none" stroke="#8a5cc9" stroke-width="1.6"'),
        put("soap-shine", angle=4 * wave(time)),
        put("glint", 38, -35, size=1 + 0.3 * wave(time)),
        put("suds", 58, 56 + 2 * wave(time), size=1.1),
        put("suds", 47, 65 + 1.5 * wave(time, 0.25), size=0.65),
        put("suds", -58, -57 + 2 * wave(time, 0.5), size=0.8),
    ]
    return _picture(144, 144, svg.placed("".join(layers), 72, 72))
