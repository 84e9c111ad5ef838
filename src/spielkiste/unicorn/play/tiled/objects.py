"""Turns a map's objects into patrols, platforms, signs and toys."""

import re

from spielkiste.locale import _
from spielkiste.storage.text import composed, excerpt
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.omissions import Omissions, probably_meant
from spielkiste.unicorn.play.tiled.properties import Number, number_of, properties_of, where
from spielkiste.unicorn.play.tiled.shapes import ShapeKind
from spielkiste.unicorn.play.tiled.source import MapObject
from spielkiste.unicorn.rules.boss import LAST_PHASE
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.level import Area, Flood, Gear, Geyser, Patrol, Platform, Sign, Target, Toys, Wind, Yard
from spielkiste.unicorn.rules.terrain import Cell, Point

ENEMY_KINDS = {kind.map_class: name for name, kind in KINDS.items()}
CLASSES = (*ENEMY_KINDS, "platform", "sign", "target", "gear", "geyser", "wind", "flood", *BOSSES)
LONGEST_SIGN = 240
PICTOGRAMS = (
    "run", "jump", "jump-high", "hop", "ledge", "checkpoint", "leap", "bonbon", "chocolate", "jump-pad", "goal", "horn",
    "wait", "pink-gum", "lob", "gum-wall", "hunter", "platform", "blue-gum", "pop", "rainbow", "coins",
    "wafer", "target", "syrup", "biscuit", "gear", "geyser", "wind", "flood", "bodyguard", "drone", "van", "tower",
    "airship", "carry",
)  # fmt: skip

_TRANSLATION = re.compile("text_([a-z]{2,3})")


COUNT, WIDTH, SPEED = Number("count", 3, 2, 20), Number("width", 3, 1, 40), Number("speed", 2, 0, 12)

OPEN_SECONDS, JAMMED_SECONDS = Number("seconds", 0, 0, 600), Number("seconds", 5, 1, 600)
HEIGHT, DELAY = Number("height", 6, 1, 40), Number("delay", 0, 0, 4)
WIND_SPEED, FLOOD_SPEED = Number("speed", 4, 0, 12), Number("speed", 1, 0.1, 12)
PHASE = Number("phase", LAST_PHASE, 1, LAST_PHASE)
DIRECTIONS = {"right": (1, 0), "left": (-1, 0), "up": (0, -1), "down": (0, 1)}


class Objects:
    """`origin` is the tile that Tiled shows in the level's top left corner."""

    def __init__(self, origin: Cell, omissions: Omissions) -> None:
        self._origin, self._omissions = origin, omissions
        self.patrols: list[Patrol] = []
        self.platforms: list[Platform] = []
        self.signs: list[Sign] = []
        self.toys = Toys()

    def add(self, thing: MapObject) -> None:
        """Raises MapError."""
        if thing.class_name == "platform":
            self.platforms.append(self._platform(thing))
        elif thing.class_name == "sign":
            self.signs.append(self._sign(thing))
        elif thing.class_name in ENEMY_KINDS:
            self.patrols.append(self._patrol(thing))
        else:
            self.toys = self._with_toy(self.toys, thing)

    def _with_toy(self, toys: Toys, thing: MapObject) -> Toys:
        cell = thing.shape.cell[0] - self._origin[0], thing.shape.cell[1] - self._origin[1]
        match thing.class_name:
            case "target":
                return toys._replace(targets=(*toys.targets, Target(cell, *self._numbers(thing, OPEN_SECONDS))))
            case "gear":
                return toys._replace(gears=(*toys.gears, Gear(cell, *self._numbers(thing, JAMMED_SECONDS))))
            case "geyser":
                geyser = Geyser(self._in_level(thing.shape.path)[0], *self._numbers(thing, HEIGHT, DELAY))
                return toys._replace(geysers=(*toys.geysers, geyser))
            case "wind":
                return toys._replace(winds=(*toys.winds, self._wind(thing)))
            case "flood":
                return toys._replace(
                    floods=(*toys.floods, Flood(self._area(thing), *self._numbers(thing, FLOOD_SPEED)))
                )
        path, (phase,) = self._in_level(thing.shape.path), self._numbers(thing, PHASE)
        return toys._replace(
            yards=(*toys.yards, Yard(thing.class_name, int(phase), path[0], min(path)[0], max(path)[0]))
        )

    def _numbers(self, thing: MapObject, *wanted: Number) -> list[float]:
        self._check_names(thing, [number.name for number in wanted])
        return [number_of(thing, number) for number in wanted]

    def _wind(self, thing: MapObject) -> Wind:
        self._check_names(thing, ["direction", WIND_SPEED.name])
        direction, speed = (
            str(properties_of(thing).get("direction") or "right").strip().lower(),
            number_of(thing, WIND_SPEED),
        )
        if direction not in DIRECTIONS:
            cause = _("“direction” of the wind at {place} must be left, right, up or down, not “{value}”")
            raise MapError(cause.format(place=where(thing), value=excerpt(direction)))
        return Wind(self._area(thing), DIRECTIONS[direction][0] * speed, DIRECTIONS[direction][1] * speed)

    def _area(self, thing: MapObject) -> Area:
        left, top, right, bottom = thing.shape.bounds
        top_left, bottom_right = self._in_level([(left, top), (right, bottom)])
        return Area(*top_left, *bottom_right)

    def _patrol(self, thing: MapObject) -> Patrol:
        kind, path = ENEMY_KINDS[thing.class_name], self._in_level(thing.shape.path)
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
            thing = thing._replace(own={WIDTH.name: max(WIDTH.low, round(right - left, 3))} | thing.own)
        return Platform(self._in_level(path), number_of(thing, WIDTH), number_of(thing, SPEED))

    def _sign(self, thing: MapObject) -> Sign:
        texts = {name: composed(str(value)) for name, value in properties_of(thing).items()}
        languages = {found[0]: found[1] for found in map(_TRANSLATION.fullmatch, texts) if found}
        self._check_names(thing, ["text", "picture", *languages])
        picture = texts.get("picture", "")
        if picture and picture not in PICTOGRAMS:
            warning = _("The sign at {place} has a picture that is none of these: {known}")
            self._omissions.add(warning.format(place=where(thing), known=", ".join(PICTOGRAMS)))
            picture = ""
        texts = {name: text for name, text in texts.items() if text and name in ("text", *languages)}
        if not (texts or picture):
            self._omissions.add(_("The sign at {place} has no text.").format(place=where(thing)))
        if any(len(text) > LONGEST_SIGN for text in texts.values()):
            warning = _("The sign at {place} is cut off after {most} characters.")
            self._omissions.add(warning.format(place=where(thing), most=LONGEST_SIGN))
        translations = {code: texts[name][:LONGEST_SIGN] for name, code in languages.items() if name in texts}
        return Sign(self._in_level(thing.shape.path)[0], texts.get("text", "")[:LONGEST_SIGN], translations, picture)

    def _check_names(self, thing: MapObject, known: list[str]) -> None:
        """An inherited property may be meant for something else, and is only pointed out if it looks misspelt."""
        for name in properties_of(thing):
            if name not in known and (name in thing.own or probably_meant(name, known)):
                self._omissions.unknown_property(name, thing.class_name, where(thing), known)

    def _in_level(self, path: list[Point]) -> tuple[Point, ...]:
        return tuple((round(x - self._origin[0], 3), round(y - self._origin[1], 3)) for x, y in path)
