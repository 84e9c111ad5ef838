"""Lives, hits, sweets, time and cooldowns, and the text of a nearby sign."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from spielkiste.locale import _, format_duration, language, level_text
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas, Point
from spielkiste.shell.notices import note_size, write_note
from spielkiste.shell.sticker import Sticker
from spielkiste.shell.text import LABEL, STRONG, SUBHEADING, by_size
from spielkiste.shell.theme import GOLD, PANEL, WHITE
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, SCREEN, columns, inset, rows
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Sign
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.screens.look import BLUE, GLASS, PINK, TILE

ICON_ZOOM = 0.75
PICTOGRAM, PICTOGRAM_ZOOM = FRect(0, 0, 196, 124), 1.5
SIGN_REACH = 3.5
SEE_THROUGH = 0.3  # how much is left of a plate while somebody is behind it
DIAL_WIDTH, DIAL_HEIGHT, DIAL_STEPS, MOST_DIALS = 68, 96, 48, 4
_ICONS = "life", "heart", "heart-empty", "coin-0", "bonbon", "blue-gum", "pink-gum", "horn", "stopwatch", "rainbow-gum"
NEEDS = [Need(icon, ICON_ZOOM) for icon in _ICONS]

_FIGURE = SUBHEADING.coloured(WHITE)
_NOTICE = SUBHEADING.with_keys()
_KEY = re.compile(r"{(left|right|up|down|jump|horn|pink|blue)}")

KeyCap = Callable[[str], str]


class Dial(NamedTuple):
    icon: str
    key: str
    colour: str
    share: float  # 1 when it is ready

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        canvas.plate(rect, GLASS)
        face, key, _margin = rows(inset(rect, 3, 0), 66, 22, REST)
        canvas.picture(self.icon, *face.center, zoom=ICON_ZOOM, alpha=1 if self.share >= 1 else 0.45)
        canvas.gauge(*face.center, self.colour, 25, self.share, 5)
        canvas.label(self.key, key, LABEL.coloured(WHITE).with_keys(), MIDDLE, may_elide=True)


class Health(NamedTuple):
    lives: str
    hits: int

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        canvas.plate(rect, GLASS)
        lives, *hearts = columns(inset(rect, 6, 0), REST, *[37] * tuning.HITS)
        _draw_counter(canvas, lives, "life", self.lives)
        for hit, heart in enumerate(hearts):
            canvas.picture("heart" if hit < self.hits else "heart-empty", *heart.center, zoom=ICON_ZOOM)


class Pockets(NamedTuple):
    coins: int
    bonbons: int
    blue_gum: int

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        canvas.plate(rect, GLASS)
        places = columns(inset(rect, 6, 0), 100, 90, REST)
        for place, icon, count in zip(places, ("coin-0", "bonbon", "blue-gum"), self, strict=True):
            _draw_counter(canvas, place, icon, str(count))


class Standing(NamedTuple):
    language: str
    sweets: int
    seconds: int

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        canvas.plate(rect, GLASS)
        points, time = columns(inset(rect, 20, 0), by_size(136, 168), REST, gap=16)
        canvas.label(_("Score"), points, STRONG.coloured(WHITE))
        canvas.label(str(self.sweets), points, _FIGURE.coloured(GOLD), RIGHT)
        _draw_counter(canvas, time, "stopwatch", format_duration(self.seconds))


class Notice(NamedTuple):
    message: str
    pictogram: str

    @property
    def size(self) -> Point:
        width, height = note_size(self.message, _NOTICE) if self.message else (GAP, 0)
        return (width + PICTOGRAM.width, max(height, PICTOGRAM.height)) if self.pictogram else (width, height)

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        canvas.plate(rect, PANEL)
        if self.pictogram:
            picture, rect = columns(rect, PICTOGRAM.width, REST)
            canvas.picture(f"pictogram-{self.pictogram}", picture.centerx + 8, picture.centery, zoom=PICTOGRAM_ZOOM)
        if self.message:
            write_note(canvas, self.message, _NOTICE, rect)


class Hud:
    """Each plate is painted anew only when its figures change, and fades while it would hide somebody."""

    def __init__(self, key_cap: KeyCap) -> None:
        self._key_cap = key_cap
        self._notice = Sticker()
        self.lay_out(SCREEN)

    def lay_out(self, bounds: FRect) -> None:
        top, _level, bottom = rows(inset(bounds, 12, 10), CONTROL_HEIGHT, REST, DIAL_HEIGHT)
        health, pockets, _sky, standing, self.corner = columns(top, 218, 278, REST, by_size(306, 346), 52, gap=10)
        self._places = [health, pockets, standing, *columns(bottom, *[DIAL_WIDTH] * MOST_DIALS, gap=8)]
        self._stickers = [Sticker() for _place in self._places]

    def draw(self, canvas: Canvas, game: Game, origin: Point) -> None:
        player = game.player
        plates: list[Health | Pockets | Standing | Dial] = [
            Health("∞" if Button.ENDLESS in player.held else f"×{game.lives}", player.hits),
            Pockets(game.coins, game.bonbons, player.blue_gum),
            Standing(language(), game.sweets, game.tick // tuning.SECOND),
            *self._dials(player),
        ]
        figures = _figures_in(game, origin)
        for rect, sticker, plate in zip(self._places, self._stickers, plates, strict=False):
            hides_somebody = rect.collidelist(figures) >= 0
            sticker.draw(canvas, rect, plate, plate.paint, SEE_THROUGH if hides_somebody else 1)

    def draw_sign(self, canvas: Canvas, game: Game) -> None:
        unicorn = game.player.unicorn
        for sign in game.level.signs:
            if abs(sign.at[0] - unicorn.x) < SIGN_REACH and -2 < sign.at[1] - unicorn.y < 4.5:
                words = _KEY.sub(lambda key: self._key_cap(f"unicorn.{key[1]}"), words_on(sign))
                if words or sign.picture:
                    self.draw_notice(canvas, words, sign.picture)
                return

    def draw_notice(self, canvas: Canvas, message: str, pictogram: str = "") -> None:
        notice = Notice(message, pictogram)
        rect = FRect((0, 0), notice.size)
        rect.midtop = SCREEN.centerx, self.corner.bottom + 20
        self._notice.draw(canvas, rect, notice, notice.paint)

    def _dials(self, player: Player) -> list[Dial]:
        unicorn, keys = player.unicorn, {name: self._key_cap(f"unicorn.{name}") for name in ("horn", "pink", "blue")}
        flight = 1.0 if player.blue_gum else 0.0
        if unicorn.mode is Mode.FLYING:
            flight = 1 - unicorn.mode_ticks / tuning.FLIGHT_TICKS
        dials = [
            Dial("horn", keys["horn"], GOLD, _stepped(1 - unicorn.horn_cooldown / tuning.HORN_COOLDOWN)),
            Dial("pink-gum", keys["pink"], PINK, _stepped(1 - unicorn.pink_cooldown / tuning.PINK_COOLDOWN)),
            Dial("blue-gum", keys["blue"], BLUE, _stepped(flight)),
        ]
        if unicorn.rainbow:
            dials.append(Dial("rainbow-gum", "", WHITE, _stepped(unicorn.rainbow / tuning.RAINBOW_TICKS)))
        return dials


def pictogram_needs(level: Level) -> list[Need]:
    return [Need(f"pictogram-{sign.picture}", PICTOGRAM_ZOOM) for sign in level.signs if sign.picture]


def words_on(sign: Sign) -> str:
    """In the player's language if its author or the catalogue has them so, and else in any."""
    return sign.translations.get(language()) or level_text(sign.text) or next(iter(sign.translations.values()), "")


def _stepped(share: float) -> float:
    return int(share * DIAL_STEPS) / DIAL_STEPS


def _figures_in(game: Game, origin: Point) -> list[FRect]:
    """Roughly where the unicorn, the enemies and their shots are on the canvas."""
    enemies = (enemy.centre for enemy in game.world.awake if enemy.alive)
    middles = [game.player.unicorn.centre, *enemies, *((shot.x, shot.y) for shot in game.world.shots)]
    return [FRect(origin[0] + (x - 1) * TILE, origin[1] + (y - 1) * TILE, 2 * TILE, 2 * TILE) for x, y in middles]


def _draw_counter(canvas: Canvas, rect: FRect, icon: str, figure: str) -> None:
    picture, words = columns(rect, 40, REST, gap=3)
    canvas.picture(icon, *picture.center, zoom=ICON_ZOOM)
    canvas.text(figure, *words.midleft, _FIGURE)
