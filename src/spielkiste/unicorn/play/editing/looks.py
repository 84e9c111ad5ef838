"""The properties of a level as a whole: its world, sky, weather, tune and the like."""

from dataclasses import replace

from spielkiste.unicorn.play.editing.changes import Growth, grown
from spielkiste.unicorn.play.tiled.limits import WIDEST
from spielkiste.unicorn.play.tiled.reader import map_choices
from spielkiste.unicorn.rules.level import Level, Look

ROOM_FOR_WAITING = 6  # tiles to the right of the goal


def look_choices() -> dict[str, tuple[str, ...]]:
    """What each property can be. All but the theme can be empty."""
    return {name: values if name == "theme" else ("", *values) for name, values in map_choices().items()}


def chosen_in(level: Level) -> dict[str, str]:
    return {"theme": level.theme} | level.look._asdict()


def with_chosen(level: Level, chosen: dict[str, str]) -> Level:
    """If somebody comes to wait behind the goal, the level grows until there is room for that."""
    look = Look(**{name: chosen[name] for name in Look._fields})
    if look.waiting and not level.look.waiting:
        last_column = max(column for column, _row in level.goals)
        width = min(WIDEST, last_column + 1 + ROOM_FOR_WAITING)
        level = grown(level, Growth(right=max(0, width - level.width)))
    return replace(level, theme=chosen["theme"], look=look)
