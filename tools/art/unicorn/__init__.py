"""Every picture of Unicorn Bubblegum.

Still things are the SVG files in this folder. Whatever moves or tiles is put together from the sheets in `parts`.
"""

from tools.art import svg
from tools.art.unicorn import (
    attacks,
    bosses,
    cake,
    enemies,
    extras,
    ground,
    guards,
    interludes,
    looks,
    pad,
    pictograms,
    props,
    rex,
    toys,
    underground,
    unicorn_poses,
)
from tools.art.unicorn.drawing import FOLDER

SHEETS = (
    "unicorn-pink", "unicorn-blue", "unicorn-rainbow", "paparazzo", "hunter", "story-rex", "story", "map", "menu",
    "forest", "canyon", "sky", "cave", "pictogram", "twin-pink", "twin-blue", "twin-rainbow", "toy", "van", "tower",
    "airship", "heaven", "landmark", "interlude", "album", "pad", "attack", "cake",
)  # fmt: skip
ENLARGED = (
    "bubble-pink",
    "flash",
    "pictogram",
    *(f"unicorn-pink-{pose}" for pose in ("idle", "gallop", "chew", "blow", "cheer")),
)


def pictures() -> dict[str, str]:
    """SVG sources by name. The frames of an animation are NAME-0, NAME-1 and so on."""
    return {
        **svg.read_folder(FOLDER),
        **unicorn_poses.pictures(),
        **enemies.pictures(),
        **rex.pictures(),
        **props.pictures(),
        **ground.pictures(),
        **underground.pictures(),
        **cake.pictures(),
        **pictograms.pictures(),
        **toys.pictures(),
        **guards.pictures(),
        **bosses.pictures(),
        **attacks.pictures(),
        **looks.pictures(),
        **interludes.pictures(),
        **extras.pictures(),
        **pad.pictures(),
    }
