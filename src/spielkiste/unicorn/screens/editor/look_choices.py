"""The name and the picture of each of a level's own properties, and of each value that it can have."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.locale import _, later
from spielkiste.unicorn.play.campaign import shipped, worlds
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.screens.distance import heaven_of
from spielkiste.unicorn.screens.editor.cards import NOTHING, Piece
from spielkiste.unicorn.screens.walls import walls_of


class Aspect(NamedTuple):
    title: str
    picture: str  # it may name the {theme}; it is from a sheet that the editor has fetched anyway
    names: Callable[[], dict[str, str]]  # of its values, in the player's language
    pieces: Callable[[Level], list[Piece]]  # shows the value that this level has
    is_main: bool = True


def _world_names() -> dict[str, str]:
    return {world.theme: world.title for world in reversed(worlds())}


def _world(level: Level) -> list[Piece]:
    theme = level.theme
    ground = [Piece(f"{theme}-ledge-mid", 0.3, (index + 0.5) / 8, 0.92) for index in range(8)]
    return [
        Piece(f"{theme}-heaven", 1, covers=True),
        Piece(f"{theme}-tree-0", 0.85, 0.25, 0.45),
        Piece(f"{theme}-tree-1", 0.85, 0.75, 0.45),
        *ground,
    ]


def _sky_names() -> dict[str, str]:
    return {
        "": _("Its usual"), "dawn": _("Dawn"), "sunset": _("Sunset"), "dusk": _("Dusk"), "night": _("Night"),
        "storm": _("Storm"), "aurora": _("Aurora"),
    }  # fmt: skip


def _sky(level: Level) -> list[Piece]:
    return [Piece(heaven_of(level), 1.1, covers=True)]


def _weather_names() -> dict[str, str]:
    return {
        "": _("Nothing"), "petals": _("Petals"), "sugar": _("Sugar snow"), "rain": _("Rain"),
        "fireflies": _("Fireflies"), "fizz": _("Fizz"), "leaves": _("Leaves"),
    }  # fmt: skip


def _weather(level: Level) -> list[Piece]:
    """Before the night, on which the pale flakes show."""
    if not level.look.weather:
        return [NOTHING]
    places = (0.5, 0.5), (0.2, 0.35), (0.8, 0.65)
    flakes = [Piece(f"weather-{level.look.weather}-{index}", 0.75, *place) for index, place in enumerate(places)]
    return [Piece("heaven-night", 2.5, 1.2, 0.9, covers=True), *flakes]


def _tune_names() -> dict[str, str]:
    return {"": _("First tune"), "second": _("Second tune"), "boss": _("Boss tune")}


def _tune(level: Level) -> list[Piece]:
    singers = {"": "head-0", "second": "head-1", "boss": "bodyguard-idle-0"}
    singer = singers.get(level.look.tune, "bonbon")
    return [Piece(singer, 0.9, 0.35), Piece("icon-music", 0.55, 0.72)]


def _landmark_names() -> dict[str, str]:
    return {"": _("Nothing")} | {stage.name: stage.title for stage in shipped()}


def _landmark(level: Level) -> list[Piece]:
    return [Piece(f"landmark-{level.look.landmark}", 1)] if level.look.landmark else [NOTHING]


def _wall_names() -> dict[str, str]:
    return {"": _("Its usual"), "cake": _("Cake"), "none": _("Nothing")}


def _walls(level: Level) -> list[Piece]:
    if level.look.walls == "none":
        return [NOTHING]
    walls = walls_of(level)
    return [Piece(f"{walls.course(row)}-run-0", 1, 0.5, (row + 0.5) / 2) for row in range(2)]


def _waiting_names() -> dict[str, str]:
    return {"": _("Nobody"), "t-rex": _("T-Rex")}


def _waiting(level: Level) -> list[Piece]:
    if not level.look.waiting:
        return [Piece("goal-0")]
    return [Piece("goal-0", 0.9, 0.3), Piece("rex-waiting-0", 0.9, 0.72)]


# By the property of a map, in the order in which they are shown.
ASPECTS = {
    "theme": Aspect(later("World"), "{theme}-tree-0", _world_names, _world),
    "sky": Aspect(later("Sky"), "icon-sky", _sky_names, _sky),
    "weather": Aspect(later("Weather"), "weather-leaves-0", _weather_names, _weather),
    "tune": Aspect(later("Tune"), "icon-music", _tune_names, _tune),
    "landmark": Aspect(later("In the distance"), "icon-home", _landmark_names, _landmark, is_main=False),
    "walls": Aspect(later("Walls behind rooms"), "icon-grid", _wall_names, _walls, is_main=False),
    "waiting": Aspect(later("Who waits at the goal?"), "rex-waiting-0", _waiting_names, _waiting, is_main=False),
}
