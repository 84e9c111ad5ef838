"""Turns a map's objects into patrols, platforms and signs."""

import re
from contextlib import suppress
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.storage.text import composed, excerpt
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.omissions import Omissions, place_of, probably_meant
from spielkiste.unicorn.play.tiled.shapes import ShapeKind
from spielkiste.unicorn.play.tiled.source import MapObject, Properties
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.level import Cell, Patrol, Platform, Point, Sign

ENEMY_KINDS = {kind.map_class: name for name, kind in KINDS.items()}
CLASSES = (*ENEMY_KINDS, "platform", "sign")
LONGEST_SIGN = 240
PICTOGRAMS = (
    "run", "jump", "jump-high", "hop", "ledge", "checkpoint", "leap", "bonbon", "chocolate", "jump-pad", "goal", "horn",
    "wait", "pink-gum", "lob", "gum-wall", "hunter", "platform", "blue-gum", "pop", "rainbow", "coins",
)  # fmt: skip

_TRANSLATION = re.compile("text_([a-z]{2,3})")


class Number(NamedTuple):
    """A property, with its default and its range."""

    name: str
    default: float
    low: float
    high: float


COUNT, WIDTH, SPEED = Number("count", 3, 2, 20), Number("width", 3, 1, 40), Number("speed", 2, 0, 12)


class Objects:
    """`origin` is the tile that Tiled shows in the level's top left corner."""

    def __init__(self, origin: Cell, omissions: Omissions) -> None:
        self._origin, self._omissions = origin, omissions
        self.patrols: list[Patrol] = []
        self.platforms: list[Platform] = []
        self.signs: list[Sign] = []

    def add(self, thing: MapObject) -> None:
        """Raises MapError."""
        if thing.class_name == "platform":
            self.platforms.append(self._platform(thing))
        elif thing.class_name == "sign":
            self.signs.append(self._sign(thing))
        else:
            self.patrols.append(self._patrol(thing))

    def _patrol(self, thing: MapObject) -> Patrol:
        kind, path = ENEMY_KINDS[thing.class_name], self._in_level(thing.shape.path)
        if not KINDS[kind].comes_in_groups:
            self._check_names(thing, [])
            return Patrol(kind, path)
        self._check_names(thing, [COUNT.name])
        if _properties(thing).get(COUNT.name) in (1, "1"):
            cause = _("{thing} come in groups of two or more, but one is alone at {place}")
            raise MapError(cause.format(thing=thing.class_name, place=_place(thing)))
        return Patrol(kind, path, int(_number(thing, COUNT)))

    def _platform(self, thing: MapObject) -> Platform:
        """One that is drawn as a box has that box's top edge."""
        self._check_names(thing, [WIDTH.name, SPEED.name])
        path = thing.shape.points
        if thing.shape.kind is ShapeKind.BOX:
            left, top, right, _bottom = thing.shape.bounds
            path = [((left + right) / 2, top)]
            thing = thing._replace(own={WIDTH.name: max(WIDTH.low, round(right - left, 3))} | thing.own)
        return Platform(self._in_level(path), _number(thing, WIDTH), _number(thing, SPEED))

    def _sign(self, thing: MapObject) -> Sign:
        texts = {name: composed(str(value)) for name, value in _properties(thing).items()}
        languages = {found[0]: found[1] for found in map(_TRANSLATION.fullmatch, texts) if found}
        self._check_names(thing, ["text", "picture", *languages])
        picture = texts.get("picture", "")
        if picture and picture not in PICTOGRAMS:
            warning = _("The sign at {place} has a picture that is none of these: {known}")
            self._omissions.add(warning.format(place=_place(thing), known=", ".join(PICTOGRAMS)))
            picture = ""
        texts = {name: text for name, text in texts.items() if text and name in ("text", *languages)}
        if not (texts or picture):
            self._omissions.add(_("The sign at {place} has no text.").format(place=_place(thing)))
        if any(len(text) > LONGEST_SIGN for text in texts.values()):
            warning = _("The sign at {place} is cut off after {most} characters.")
            self._omissions.add(warning.format(place=_place(thing), most=LONGEST_SIGN))
        translations = {code: texts[name][:LONGEST_SIGN] for name, code in languages.items() if name in texts}
        return Sign(self._in_level(thing.shape.path)[0], texts.get("text", "")[:LONGEST_SIGN], translations, picture)

    def _check_names(self, thing: MapObject, known: list[str]) -> None:
        """An inherited property may be meant for something else, and is only pointed out if it looks misspelt."""
        for name in _properties(thing):
            if name not in known and (name in thing.own or probably_meant(name, known)):
                self._omissions.unknown_property(name, thing.class_name, _place(thing), known)

    def _in_level(self, path: list[Point]) -> tuple[Point, ...]:
        return tuple((round(x - self._origin[0], 3), round(y - self._origin[1], 3)) for x, y in path)


def _properties(thing: MapObject) -> Properties:
    return thing.inherited | thing.own


def _place(thing: MapObject) -> str:
    return place_of(thing.shape.path[0])


def _number(thing: MapObject, wanted: Number) -> float:
    text = str(_properties(thing).get(wanted.name, wanted.default))
    with suppress(ValueError):
        if wanted.low <= (number := float(text.replace(",", "."))) <= wanted.high:
            return number
    cause = _("“{name}” of the {thing} at {place} must be a number from {low} to {high}, not “{value}”")
    raise MapError(cause.format(thing=thing.class_name, place=_place(thing), value=excerpt(text), **wanted._asdict()))
