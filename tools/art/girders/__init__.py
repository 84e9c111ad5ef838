"""The pictures of Girders: still ones are SVG files here, moving ones are posed from the sheets in `parts/`."""

from pathlib import Path

from tools.art import svg
from tools.art.girders import chapter_scenes, figure_parts, fire, mini, props, scenes

LOOKS = ("workshop", "attic", "boiler", "clock", "roof", "nursery", "factory", "laboratory", "observatory")
SHEETS = (*LOOKS, "mini", "starmini", "fire", "menu", "end", "scene", "figure")
ENLARGED = ()


def pictures() -> dict[str, str]:
    """Every picture's SVG source, by name. An animation is `NAME-0`, `NAME-1` and so on."""
    stills = svg.read_folder(Path(__file__).parent)
    sprites = mini.pictures() | fire.pictures() | props.pictures()
    return stills | sprites | scenes.pictures() | chapter_scenes.pictures() | figure_parts.pictures()
