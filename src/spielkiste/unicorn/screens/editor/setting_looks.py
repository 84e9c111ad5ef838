"""The name and the picture of each setting of a part, and what its values mean."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from spielkiste.locale import _, format_number, later, ngettext
from spielkiste.unicorn.play.tiled.objects import ATTACK
from spielkiste.unicorn.play.tiled.parts import Part, class_of
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.level import Yard
from spielkiste.unicorn.rules.properties import Choice, Property
from spielkiste.unicorn.screens.editor.brushes import LOOKS
from spielkiste.unicorn.screens.editor.cards import Piece


def _plain(number: float) -> str:
    """With no more decimals than it has."""
    decimals = len(f"{number:.3f}".rstrip("0").partition(".")[2])
    return format_number(number, decimals)


def _seconds(seconds: float) -> str:
    if seconds >= 60 and seconds % 60 == 0:
        return ngettext("{n} minute", "{n} minutes", int(seconds // 60))
    if seconds == int(seconds):
        return ngettext("{n} second", "{n} seconds", int(seconds))
    return _("{number} seconds").format(number=_plain(seconds))


class SettingLook(NamedTuple):
    title: str
    picture: str
    # Of a number.
    words: Callable[[float], str] = _plain
    at_zero: tuple[str, str] | None = None  # the words and the picture, where 0 means something of its own
    figure: str = ""  # is shown that many times; {part} stands for the picture of the part
    # Of a choice.
    options: Mapping[str, str] = {}  # their names
    option_picture: str = ""  # names the {option}


_ATTACKS = {
    "": later("Its usual"), "charge": later("Charge"), "tyre": later("Tyre"), "photos": later("Photos"),
    "pudding": later("Pudding"), "ball": later("Ball"), "jam": later("Jam"), "bombs": later("Bombs"),
    "wall": later("Wafer wall"), "fan": later("Fan"),
}  # fmt: skip
_DIRECTIONS = {
    "left": later("To the left"), "right": later("To the right"), "up": later("Upward"), "down": later("Downward"),
}  # fmt: skip

# By the name of the property, or by its class and name where it means something else there.
SETTING_LOOKS = {
    "count": SettingLook(later("How many?"), "icon-people", figure="{part}"),
    "width": SettingLook(later("How wide?"), "platform-mid"),
    "height": SettingLook(later("How high?"), "icon-up"),
    "speed": SettingLook(later("How fast?"), "icon-fast-forward", at_zero=(later("Stands still"), "icon-pause")),
    "seconds": SettingLook(later("How long?"), "stopwatch", _seconds),
    "target seconds": SettingLook(
        later("Open how long?"), "stopwatch", _seconds, (later("Stays open"), "toy-gate-open")
    ),
    "delay": SettingLook(later("Starts after"), "stopwatch", _seconds),
    "direction": SettingLook(later("Which way?"), "icon-move", options=_DIRECTIONS, option_picture="icon-{option}"),
    "phase": SettingLook(later("Which round?"), "icon-flag", figure="star-full"),
    "attack": SettingLook(
        later("Attack"), "attack-danger", options=_ATTACKS, option_picture="pictogram-attack-{option}"
    ),
}


def look_of(part: Part, setting: Property) -> SettingLook:
    """One that has no line in the table still works, under its name on a map."""
    look = SETTING_LOOKS.get(f"{class_of(part)} {setting.name}") or SETTING_LOOKS.get(setting.name)
    return look or SettingLook(setting.name, "icon-options")


def figure_of(part: Part, look: SettingLook) -> str:
    return look.figure.format(part=LOOKS[class_of(part)].picture)


def option_name(part: Part, setting: Choice, option: str) -> str:
    names = look_of(part, setting).options
    return _(names[option]) if option in names else option


def option_pieces(part: Part, setting: Choice, option: str) -> list[Piece]:
    """A boss's usual attack is the one that it has in that phase."""
    look = look_of(part, setting)
    if isinstance(part, Yard) and setting == ATTACK and not option:
        option = BOSSES[part.kind].attacks[part.phase - 1]
    if not (look.option_picture and option in look.options):
        return []
    return [Piece(look.option_picture.format(option=option), 0.95)]
