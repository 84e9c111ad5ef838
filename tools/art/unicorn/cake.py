"""The inside of a cake, as a back wall."""

from spielkiste.unicorn.screens.dressing import GARLAND
from spielkiste.unicorn.screens.walls import CAKE
from tools.art import svg
from tools.art.unicorn.drawing import inked, parts
from tools.art.unicorn.underground import wall_pictures

_TILE = 48


def pictures() -> dict[str, str]:
    defs = parts("cake")
    return {
        **wall_pictures(CAKE.courses, "cake-grain", defs),
        CAKE.beam: svg.document(_TILE, 16, inked(svg.use("cake-beam")), defs),
        CAKE.prop: svg.document(_TILE, _TILE, inked(svg.use("cake-prop")), defs),
        CAKE.garland: svg.document(GARLAND * _TILE, _TILE, inked(svg.use("cake-lights")), defs),
    }
