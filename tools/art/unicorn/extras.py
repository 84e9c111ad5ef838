"""What two players need, things to wear, the badges, and the photo album."""

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn import wardrobe
from tools.art.unicorn.drawing import inked, parts, put, turned
from tools.art.unicorn.unicorn_rig import CHOCOLATE, WHITE, Coat, Pose, portrait

_PHOTO_WINDOW = "M14,14H286V190H14Z"


def pictures() -> dict[str, str]:
    return {
        **numbered("marker", (_picture(32, 36, put(f"marker-{player}", 16, 14.5)) for player in range(2))),
        **numbered("head", (_head(WHITE, "smile"), _head(CHOCOLATE, "open"))),
        **numbered("soap-bubble", (_soap_bubble(time) for time in loop(4))),
        **wardrobe.pictures(),
        **_badges(),
        "photo-frame": _photo_frame(),
        "album-backdrop": _album(),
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


def _badges() -> dict[str, str]:
    """A flower, a sunburst and a shield, so that they differ without their colours."""
    scallops = _ring(10, (18,), "A6,6 0 0 1 ")
    rays = _ring(16, (23, 16), "L")
    face = '<circle r="15" fill="url(#milk)" stroke="#c2266e" stroke-width="1"/>'
    heart = '<use href="#heart-shape" fill="url(#berry)" stroke-width="2"/>'
    shield = [
        '<use href="#shield-shape" fill="url(#mint)"/>',
        '<use href="#shield-shape" transform="scale(.72)" fill="url(#milk)" stroke-width="1.9"/>',
        svg.placed(heart, 0, 0, 0, 0.75, 0.75),
    ]
    sweets = f'<path d="{scallops}" fill="url(#berry)"/>{face}{put("emblem-sweet", size=1.15)}'
    time = f'<path d="{rays}" fill="url(#azure)"/>{put("emblem-watch", size=1.12)}'
    empty = '<circle r="19" fill="#e6def5"/><circle r="13" fill="#d5c9ec" stroke-width="1.5" stroke-dasharray="3 3.8"/>'
    badges = {
        "all-sweets": _ribbons("#ff5cab") + sweets,
        "par-time": _ribbons("#3aa8ff") + time,
        "no-hit": _ribbons("#2fc98a") + "".join(shield),
        "empty": f'<g stroke="#9c8bc0" opacity="0.75">{_ribbons("#d5c9ec")}{empty}</g>',
    }
    return {f"badge-{name}": _picture(56, 56, svg.placed(body, 28, 24.5)) for name, body in badges.items()}


def _ring(corners: int, radii: tuple[float, ...], join: str) -> str:
    """A closed path round the origin, whose corners take the radii in turn."""
    points = [turned(0, -radii[step % len(radii)], 360 * step / corners) for step in range(corners + 1)]
    return "M" + join.join(f"{x:.1f},{y:.1f}" for x, y in points) + "Z"


def _ribbons(colour: str) -> str:
    return f'<g fill="{colour}">{put("ribbon", -3, 2, 24)}{put("ribbon", 3, 2, -24)}</g>'


def _photo_frame() -> str:
    """The strip under the window is left clear for a caption."""
    card = "M7,2H291Q296,2 296,7V230Q296,235 291,235H7Q2,235 2,230V7Q2,2 7,2Z"
    window = '<path d="M12.5,12.5H287.5V191.5H12.5Z" fill="none" stroke="#d9c9f5" stroke-width="3"/>'
    layers = [
        '<path d="M9,236H292Q297,236 297,231V9" fill="none" stroke-width="6" stroke-opacity="0.18"/>',
        f'<path d="{card}{_PHOTO_WINDOW}" fill="url(#card)" fill-rule="evenodd" stroke="none"/>',
        window,
        f'<path d="{card}" fill="none"/>',
        _sticker("heart-shape", "#ffb3d1", 18, 220, -14, 0.6),
        _sticker("star-shape", "#ffdf80", 281, 220, 12, 0.62),
    ]
    return _picture(300, 240, "".join(layers))


def _sticker(shape: str, colour: str, x: float, y: float, angle: float, size: float) -> str:
    backing = f'<use href="#{shape}" stroke="#fff" stroke-width="6"/>'
    return svg.placed(f'{backing}<use href="#{shape}" fill="{colour}" stroke="{colour}"/>', x, y, angle, size, size)


def _album() -> str:
    """All ornament keeps to the margins, to leave the pages to the photos."""
    page = svg.use("page")
    layers = [
        svg.use("album-cover"),
        svg.placed(page, 640),
        svg.placed(page, 640, sx=-1),
        *(put("stitch", 640, y) for y in range(110, 611, 125)),
        put("tape-mint", 82, 62, -38),
        put("tape-pink", 1198, 654, -38),
        put("doodle-rainbow", 1184, 88, 10),
        put("doodle-lolly", 80, 622, -16),
        _sticker("star-shape", "#ffdf80", 1128, 60, -10, 0.9),
        _sticker("heart-shape", "#ffb3d1", 128, 660, 14, 1.1),
        _sticker("star-shape", "#cdb8fa", 70, 134, 14, 0.8),
        _sticker("heart-shape", "#a9dcff", 1210, 584, -12, 0.9),
    ]
    return svg.document(1280, 720, inked("".join(layers)), parts("extras", "album"))
