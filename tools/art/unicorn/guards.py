"""The bodyguard, whose shield stops the horn until he is glued, and the camera drone."""

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn.drawing import inked, parts, put


def pictures() -> dict[str, str]:
    defs = parts("enemies", "candy", "guards")

    def guard(body: str) -> str:
        return svg.document(96, 96, svg.placed(inked(_rimmed(body)), 48, 92), defs)

    def drone(body: str) -> str:
        return svg.document(92, 64, svg.placed(inked(body), 46, 31), defs)

    return {
        **numbered("bodyguard-idle", (guard(_idle(time)) for time in loop(4))),
        **numbered("bodyguard-block", (guard(_block(frame)) for frame in range(3))),
        **numbered("bodyguard-glued", (guard(_glued(time)) for time in loop(4))),
        **numbered("drone-fly", (drone(_flying(time)) for time in loop(4))),
        **numbered("drone-snap", (drone(_snapping(frame)) for frame in range(2))),
        **numbered("drone-down", (drone(_fallen(frame)) for frame in range(2))),
    }


def _bodyguard(face: str, sag: float = 0, lean: float = 0, nod: float = 0, arm: float = 0) -> str:
    head = svg.placed(svg.use("guard-head") + face, 1, -70 + sag / 2, nod)
    upper = svg.use("guard-trunk") + head + put("guard-arm", -19, -50, arm)
    return put("guard-legs", -3) + svg.placed(svg.placed(upper, y=16), -4, sag - 16, lean)


def _cool(mouth: str) -> str:
    return svg.use(mouth) + svg.use("guard-glasses") + svg.use("guard-nose")


def _idle(time: float) -> str:
    body = _bodyguard(_cool("guard-stern"), sag=0.8 + 0.8 * wave(time), nod=2 * wave(time, 0.25), arm=2 * wave(time))
    return body + put("shield", 27, -36 + 0.7 * wave(time, 0.25))


def _block(frame: int) -> str:
    force = (1, -0.6, 0.25)[frame]
    body = _bodyguard(_cool("guard-smug"), sag=2, lean=-3 - 3 * force, arm=-10)
    shield = put("shield", 24 - force, -36, -3 * force)
    rings = "".join(put("ringing", 33 + 2 * frame, -39 + side * (23 + 3 * frame), 35 * side) for side in (-1, 1))
    return body + shield + rings + (put("ringing", 37 + 2 * frame, -38) if frame else put("clang", 35, -38))


def _glued(time: float) -> str:
    """The shield has dropped, so that a child sees the way is open for the horn."""
    face = svg.use("guard-startled") + svg.use("guard-nose") + put("guard-glasses", 0, -8, -14 + 5 * wave(time))
    body = _bodyguard(face, sag=3, lean=6 * wave(time), nod=7 * wave(time, 0.15), arm=-25 + 20 * wave(time, 0.25))
    shield = put("shield", 20, -17, 58 + 3 * wave(time), 0.72)
    gum = put("puddle", -7, 1, size=0.9) + put("splat", 13, -10, 20, 0.6)
    return body + shield + gum + put("sweat", 26 + 8 * time, -68 - 8 * time, -130)


def _drone(time: float) -> str:
    rotors = ""
    for side in (-1, 1):
        blades = svg.placed(svg.use("rotor"), sx=0.3 + 0.7 * abs(wave(time / 2, side / 8)))
        rotors += svg.placed(svg.use("rotor-blur") + blades, 29 * side, -20)
    return _rimmed(svg.use("drone-frame") + svg.use("drone-body")) + rotors + svg.use("drone-eye")


def _rimmed(content: str) -> str:
    return f'<g filter="url(#rim)">{content}</g>'


def _flying(time: float) -> str:
    return svg.placed(_drone(time), y=1 + wave(time), angle=2 * wave(time, 0.25))


def _snapping(frame: int) -> str:
    flash = put("glow", 7, 2, size=1.1 - 0.3 * frame) + put("pop", 7, 2, 22 * frame, 1.4 - 0.6 * frame)
    return svg.placed(_drone(frame / 2), y=1, angle=frame - 1) + flash


def _fallen(frame: int) -> str:
    rotors = put("rotor", -29, -18, -24 + 14 * frame, 0.85) + put("rotor", 29, -18, 24 - 10 * frame, 0.8)
    body = _rimmed(svg.use("drone-frame") + svg.use("drone-body")) + rotors + svg.use("drone-out")
    wreck = svg.placed(body + put("splat", -12, -8, size=0.75), y=1.5, angle=7 + 3 * frame)
    puddle = svg.placed(svg.use("puddle"), y=24, sx=0.85, sy=0.42)
    return wreck + puddle + put("star", 3 + 12 * frame, -22, 30 * frame, 0.6)
