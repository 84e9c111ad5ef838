"""Every picture of Unicorn Bubblegum.

Still things are the SVG files in this folder. Whatever moves or tiles is put together from the sheets in `parts`.
"""

from spielkiste.shell import svg
from spielkiste.unicorn.art import enemies, ground, props, rex, underground, unicorn_poses
from spielkiste.unicorn.art.drawing import FOLDER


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
    }
