"""What tells one level from the next: skies, weather and a landmark in the distance."""

from spielkiste.unicorn.play.campaign import worlds
from tools.art import svg
from tools.art.animation import numbered
from tools.art.unicorn.drawing import parts

_HEAVENS = ("dawn", "sunset", "dusk", "night", "storm", "aurora")

# Angle, width and height of each frame. They serve as three variants, or in turn as a flutter.
_WEATHER = {
    "petals": ((-35, 1, 1), (20, 0.65, 1), (75, 0.9, 0.85)),
    "sugar": ((0, 1, 1), (20, 0.8, 0.8), (40, 0.62, 0.62)),
    "rain": ((8, 1, 1), (8, 0.85, 0.9), (8, 0.75, 0.75)),
    "fireflies": ((-15, 1, 1), (5, 0.85, 0.85), (20, 0.7, 0.7)),
    "fizz": ((0, 1, 1), (8, -0.9, 0.9), (-10, 0.75, 0.75)),
    "leaves": ((-50, 1, 1), (10, 0.7, 1), (65, 0.95, 0.9)),
}
_PARTICLE = 32

_LANDMARK = (420, 440)
_SITE = (210, 342)  # Where a landmark meets its hill, just above the middle layer.
_HAZE = {"forest": ("#d4eeff", 0.23), "canyon": ("#fbb9a8", 0.3), "sky": ("#b490ec", 0.32)}  # The air, and its share.


def pictures() -> dict[str, str]:
    return {**_heavens(), **_weather(), **_landmarks()}


def _rounded(content: str) -> str:
    return f'<g stroke-linejoin="round" stroke-linecap="round">{content}</g>'


def _heavens() -> dict[str, str]:
    defs = parts("heavens")
    return {f"heaven-{name}": svg.document(1280, 720, _rounded(svg.use(f"heaven-{name}")), defs) for name in _HEAVENS}


def _weather() -> dict[str, str]:
    defs, middle = parts("weather"), _PARTICLE / 2
    found: dict[str, str] = {}
    for name, frames in _WEATHER.items():
        bodies = (_rounded(svg.placed(svg.use(name), middle, middle, *frame)) for frame in frames)
        found |= numbered(f"weather-{name}", (svg.document(_PARTICLE, _PARTICLE, body, defs) for body in bodies))
    return found


def _landmarks() -> dict[str, str]:
    """One for each level, from the group with its name in its theme's sheet."""
    found: dict[str, str] = {}
    for world in worlds():
        defs = parts("landmarks", f"landmarks-{world.theme}") + _haze(*_HAZE[world.theme])
        for stage in world.stages + world.bonus_stages:
            motif = _rounded(svg.placed(svg.use(stage.name), *_SITE))
            body = f'<g mask="url(#fade)"><g filter="url(#haze)">{motif}</g></g>'
            found[f"landmark-{stage.name}"] = svg.document(*_LANDMARK, body, defs)
    return found


def _haze(colour: str, share: float) -> str:
    """Mixes the air's colour in. Mere transparency would let the far layer show through."""
    channels = "".join(
        f'<feFunc{channel} type="linear" slope="{1 - share:.2f}" intercept="{share * value / 255:.3f}"/>'
        for channel, value in zip("RGB", bytes.fromhex(colour[1:]), strict=True)
    )
    transfer = f"<feComponentTransfer>{channels}</feComponentTransfer>"
    return f'<filter id="haze" color-interpolation-filters="sRGB">{transfer}</filter>'
