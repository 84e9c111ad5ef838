"""The properties of a map's objects, and where to tell the author that one is."""

from contextlib import suppress

from spielkiste.locale import _
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.omissions import place_of
from spielkiste.unicorn.play.tiled.source import MapObject, Properties
from spielkiste.unicorn.rules.properties import Choice, Number, Property


def properties_of(thing: MapObject) -> Properties:
    return thing.inherited | thing.own


def where(thing: MapObject) -> str:
    return place_of(thing.shape.path[0])


def value_of(thing: MapObject, wanted: Property) -> float | str:
    """Raises MapError."""
    return number_of(thing, wanted) if isinstance(wanted, Number) else choice_of(thing, wanted)


def choice_of(thing: MapObject, wanted: Choice) -> str:
    """Raises MapError."""
    word = str(properties_of(thing).get(wanted.name) or wanted.default).strip().lower()
    if word in wanted.options:
        return word
    *others, last = wanted.options
    cause = _("“{name}” of the {thing} at {place} must be {others} or {last}, not “{value}”")
    raise MapError(
        cause.format(
            name=wanted.name,
            thing=thing.class_name,
            place=where(thing),
            others=", ".join(others),
            last=last,
            value=excerpt(word),
        )
    )


def number_of(thing: MapObject, wanted: Number) -> float:
    """A comma may stand for the decimal point. Raises MapError."""
    text = str(properties_of(thing).get(wanted.name, wanted.default))
    with suppress(ValueError):
        number = float(text.replace(",", "."))
        if wanted.low <= number <= wanted.high:
            return number
    cause = _("“{name}” of the {thing} at {place} must be a number from {low} to {high}, not “{value}”")
    raise MapError(cause.format(thing=thing.class_name, place=where(thing), value=excerpt(text), **wanted._asdict()))
