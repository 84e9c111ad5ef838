"""Things to wear. Each picture's centre goes on the anchor that `unicorn_poses.heads` gives for the pose."""

from tools.art import svg
from tools.art.unicorn.drawing import inked, parts, put
from tools.art.unicorn.unicorn_rig import HAT_ANCHOR

_SIZE = 96
# From the head's centre, with the tilt. Hats sit far back, over the near ear, to leave the horn free.
_HATS = {
    "party": (-11, -20, -24),
    "straw": (-12, -18, -15),
    "pirate": (-11.5, -20, -21),
    "crown": (-12, -21, -23),
    "wizard": (-11.5, -18.5, -16),
    "propeller": (-10, -19, -19),
}


def pictures() -> dict[str, str]:
    worn = {f"hat-{name}": put(f"hat-{name}", *seat) for name, seat in _HATS.items()}
    # These keep to the hairline, as the locks behind it swing and their colour tells the gum.
    worn |= {"mane-flowers": _flowers(), "mane-stars": _stars(), "mane-flames": _flames()}
    x, y = (_SIZE / 2 - offset for offset in HAT_ANCHOR)
    defs = parts("wardrobe")
    return {name: svg.document(_SIZE, _SIZE, svg.placed(inked(body), x, y), defs) for name, body in worn.items()}


def _flowers() -> str:
    leaves = ((-2, -16, 85), (-14, -10, -75), (-20, 1, -110), (-17, 13, -135), (-9, 21, 115))
    flowers = [
        put("buttercup", -9, 22, 20, 0.75),
        put("daisy", -18, 14, 40, 0.9),
        put("buttercup", -21, 2, 0, 0.8),
        put("buttercup", -3, -17, 10, 0.8),
        put("daisy", -15, -11, -15, 1.1),
    ]
    return "".join(put("leaf", *leaf) for leaf in leaves) + "".join(flowers)


def _stars() -> str:
    chain = 'd="M-2,-18Q-24,-15 -22,5Q-21,17 -12,21" fill="none"'
    layers = [
        f'<path {chain} stroke-width="3"/><path {chain} stroke="#ffe680" stroke-width="1.2"/>',
        put("gold-star", -12, 21, 10, 0.95),
        put("gold-star", -22, 7, -20, 1.2),
        put("gold-star", -2, -18, 20, 0.95),
        put("gold-star", -18, -12, -12, 1.65),
        put("gold-star", -32, -27, 15, 0.85),
        put("glint", -38, -12),
        put("glint", -6, -32, size=0.9),
    ]
    return "".join(layers)


def _flames() -> str:
    flames = (
        (-3, -21, -8, 1),
        (-12, -20, -22, 1.3),
        (-20, -14, -42, 1),
        (-20, 5, -52, 0.7),
        (-16, 15, -62, 0.7),
    )
    return "".join(put("flame", *flame) for flame in flames)
