"""The properties of a map's objects, and where to tell the author that one is."""

from contextlib import suppress
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.omissions import place_of
from spielkiste.unicorn.play.tiled.source import MapObject, Properties


class Number(NamedTuple):
    """A property, with its default and its range."""

    name: str
    default: float
    low: float
    high: float


def properties_of(thing: MapObject) -> Properties:
    return thing.inherited | thing.own


def where(thing: MapObject) -> str:
    return place_of(thing.shape.path[0])


def number_of(thing: MapObject, wanted: Number) -> float:
    text = str(properties_of(thing).get(wanted.name, wanted.default))
    with suppress(ValueError):
        if wanted.low <= (number := float(text.replace(",", "."))) <= wanted.high:
            return number
    cause = _("“{name}” of the {thing} at {place} must be a number from {low} to {high}, not “{value}”")
    raise MapError(cause.format(thing=thing.class_name, place=where(thing), value=excerpt(text), **wanted._asdict()))
