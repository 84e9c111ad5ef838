"""Turns a map's objects into patrols, platforms, signs, toys and the yards of bosses."""

import re

from spielkiste.locale import _, ngettext
from spielkiste.storage.text import composed
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.omissions import Omissions, probably_meant
from spielkiste.unicorn.play.tiled.pictograms import PICTOGRAMS
from spielkiste.unicorn.play.tiled.properties import choice_of, number_of, properties_of, value_of, where
from spielkiste.unicorn.play.tiled.shapes import ShapeKind
from spielkiste.unicorn.play.tiled.source import MapObject
from spielkiste.unicorn.rules.attacks.kinds import ATTACKS
from spielkiste.unicorn.rules.boss import LAST_PHASE
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.level import Patrol, Platform, Sign, Yard
from spielkiste.unicorn.rules.properties import Choice, Number
from spielkiste.unicorn.rules.terrain import Area, Cell, Point
from spielkiste.unicorn.rules.toy import Shape, Toy
from spielkiste.unicorn.rules.toys.kinds import TOYS

ENEMY_KINDS = {kind.map_class: name for name, kind in KINDS.items()}
CLASSES = (*ENEMY_KINDS, "platform", "sign", *TOYS, *BOSSES)
LONGEST_SIGN = 240
SIGN_PICTURES = (*PICTOGRAMS, *(f"attack-{name}" for name in ATTACKS))

_TRANSLATION = re.compile("text_[a-z]{2,3}(_[A-Z]{2})?")

COUNT = Number("count", default=3, low=2, high=20)  # of enemies in a group
WIDTH = Number("width", default=3, low=1, high=40)  # of a platform
SPEED = Number("speed", default=2, low=0, high=12)  # of a platform
PHASE = Number("phase", default=LAST_PHASE, low=1, high=LAST_PHASE)  # of a boss
ATTACK = Choice("attack", "", tuple(ATTACKS))  # of a boss, who has one of its own for each phase


class Objects:
    """`origin` is the tile that Tiled shows in the level's top left corner."""

    def __init__(self, origin: Cell, omissions: Omissions) -> None:
        self._origin = origin
        self._omissions = omissions
        self.patrols: list[Patrol] = []
        self.platforms: list[Platform] = []
        self.signs: list[Sign] = []
        self.yards: list[Yard] = []
        self._toys: dict[str, list[Toy]] = {name: [] for name in TOYS}

    @property
    def toys(self) -> list[Toy]:
        """Kind by kind, in the order of their table."""
        return [toy for of_one_kind in self._toys.values() for toy in of_one_kind]

    def add(self, thing: MapObject) -> None:
        """Raises MapError."""
        if thing.class_name == "platform":
            self.platforms.append(self._platform(thing))
        elif thing.class_name == "sign":
            self.signs.append(self._sign(thing))
        elif thing.class_name in ENEMY_KINDS:
            self.patrols.append(self._patrol(thing))
        elif thing.class_name in TOYS:
            self._toys[thing.class_name].append(self._toy(thing))
        else:
            self.yards.append(self._yard(thing))

    def _toy(self, thing: MapObject) -> Toy:
        kind = TOYS[thing.class_name]
        self._check_names(thing, [wanted.name for wanted in kind.properties])
        values = {wanted.name: value_of(thing, wanted) for wanted in kind.properties}
        toy: Toy = kind.toy_class(self._place(thing, kind.shape), **values)
        return toy

    def _place(self, thing: MapObject, shape: Shape) -> Cell | Point | Area:
        """Whatever the author has drawn is taken as the shape that is wanted."""
        match shape:
            case Shape.TILE:
                column, row = thing.shape.cell
                return column - self._origin[0], row - self._origin[1]
            case Shape.POINT:
                return self._in_level(thing.shape.path)[0]
            case Shape.RECTANGLE:
                left, top, right, bottom = thing.shape.bounds
                top_left, bottom_right = self._in_level([(left, top), (right, bottom)])
                return Area(*top_left, *bottom_right)

    def _yard(self, thing: MapObject) -> Yard:
        self._check_names(thing, [PHASE.name, ATTACK.name])
        path = self._in_level(thing.shape.path)
        xs = [x for x, _y in path]
        attack = choice_of(thing, ATTACK) if properties_of(thing).get(ATTACK.name) else ""
        return Yard(thing.class_name, int(number_of(thing, PHASE)), path[0], min(xs), max(xs), attack)

    def _patrol(self, thing: MapObject) -> Patrol:
        kind = ENEMY_KINDS[thing.class_name]
        path = self._in_level(thing.shape.path)
        if not KINDS[kind].comes_in_groups:
            self._check_names(thing, [])
            return Patrol(kind, path)
        self._check_names(thing, [COUNT.name])
        if properties_of(thing).get(COUNT.name) in (1, "1"):
            cause = _("{thing} come in groups of two or more, but one is alone at {place}")
            raise MapError(cause.format(thing=thing.class_name, place=where(thing)))
        return Patrol(kind, path, int(number_of(thing, COUNT)))

    def _platform(self, thing: MapObject) -> Platform:
        """One that is drawn as a box has that box's top edge."""
        self._check_names(thing, [WIDTH.name, SPEED.name])
        path = thing.shape.points
        if thing.shape.kind is ShapeKind.BOX:
            left, top, right, _bottom = thing.shape.bounds
            path = [((left + right) / 2, top)]
            drawn_width = max(WIDTH.low, round(right - left, 3))
            thing = thing._replace(own={WIDTH.name: drawn_width} | thing.own)  # a width that is written counts more
        return Platform(self._in_level(path), number_of(thing, WIDTH), number_of(thing, SPEED))

    def _sign(self, thing: MapObject) -> Sign:
        texts = {name: composed(str(value)) for name, value in properties_of(thing).items()}
        languages = {name: name.removeprefix("text_") for name in texts if _TRANSLATION.fullmatch(name)}
        self._check_names(thing, ["text", "picture", *languages])
        picture = texts.get("picture", "")
        if picture and picture not in SIGN_PICTURES:
            warning = _("The sign at {place} has a picture that is none of these: {known}")
            self._omissions.add(warning.format(place=where(thing), known=", ".join(SIGN_PICTURES)))
            picture = ""
        texts = {name: text for name, text in texts.items() if text and name in ("text", *languages)}
        if not (texts or picture):
            self._omissions.add(_("The sign at {place} has no text.").format(place=where(thing)))
        if any(len(text) > LONGEST_SIGN for text in texts.values()):
            warning = ngettext(
                "The sign at {place} is cut off after {n} character.",
                "The sign at {place} is cut off after {n} characters.",
                LONGEST_SIGN,
            )
            self._omissions.add(warning.format(place=where(thing)))
        translations = {code: texts[name][:LONGEST_SIGN] for name, code in languages.items() if name in texts}
        return Sign(self._in_level(thing.shape.path)[0], texts.get("text", "")[:LONGEST_SIGN], translations, picture)

    def _check_names(self, thing: MapObject, known: list[str]) -> None:
        """An inherited property may be meant for something else, and is only pointed out if it looks misspelt."""
        for name in properties_of(thing):
            if name not in known and (name in thing.own or probably_meant(name, known)):
                self._omissions.unknown_property(name, thing.class_name, where(thing), known)

    def _in_level(self, path: list[Point]) -> tuple[Point, ...]:
        return tuple((round(x - self._origin[0], 3), round(y - self._origin[1], 3)) for x, y in path)
