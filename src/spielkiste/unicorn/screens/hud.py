"""Lives, hits, sweets, time and cooldowns, and the text of a nearby sign."""

import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from spielkiste.geometry import TOP, Point, Rect
from spielkiste.locale import language, level_text
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.sticker import Sticker
from spielkiste.shell.drawing.text import by_size
from spielkiste.shell.theme import GOLD, WHITE
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, SCREEN, centred_in, columns, inset, rows
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import LAST_PHASE
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Sign
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.screens.hud_plates import (
    ICON_ZOOM,
    PICTOGRAM_ZOOM,
    SOAP,
    BossBar,
    Companion,
    Dial,
    Health,
    Notice,
    Painted,
    Pockets,
    Split,
    Standing,
)
from spielkiste.unicorn.screens.look import BLUE, PINK, TILE

SIGN_REACH = 3.5
SEE_THROUGH = 0.3  # how much is left of a plate while somebody is behind it
DIAL_WIDTH, DIAL_HEIGHT = 68, 96
DIAL_STEPS = 48  # a dial moves in steps, so that it need not be painted in every frame
MOST_DIALS = 5  # of one player
_ICONS = "life", "heart", "heart-empty", "coin-0", "bonbon", "blue-gum", "pink-gum", "horn", "stopwatch", "rainbow-gum"
NEEDS = [SOAP, Canvas.icon_need("ghost"), *(Need(icon, ICON_ZOOM) for icon in (*_ICONS, "head-1"))]
SPLIT_TICKS = 3 * tuning.SECOND

_KEY = re.compile(r"{(left|right|up|down|jump|horn|pink|blue)}")

KeyCap = Callable[[int, str], str]  # of a seat and a button


class Hud:
    """Each plate is painted anew only when its figures change, and fades while it would hide somebody."""

    def __init__(self, key_cap: KeyCap) -> None:
        self._key_cap = key_cap
        self._notice = Sticker()
        self.split: Split | None = None
        self._split_until = 0
        self.lay_out(SCREEN)

    def lay_out(self, bounds: Rect) -> None:
        top, _level, bottom = rows(inset(bounds, 12, 10), CONTROL_HEIGHT, REST, DIAL_HEIGHT)
        top_places = columns(top, 218, 278, REST, by_size(306, 346), 52, gap=10)
        self._health, self._pockets, _sky, self._standing, self.corner = top_places
        dial_widths = [DIAL_WIDTH] * MOST_DIALS
        self._dial_places = columns(bottom, *dial_widths, REST, *dial_widths, gap=8)
        self._companion = Rect(bottom.right - 268, bottom.top - CONTROL_HEIGHT - 8, 268, CONTROL_HEIGHT)
        self._boss_bar = centred_in(rows(bottom, REST, CONTROL_HEIGHT)[1], 320)
        self._split_place = Rect(self._standing.right - 160, self._standing.bottom + 8, 160, 44)
        self._stickers: defaultdict[Point, Sticker] = defaultdict(Sticker)

    def show_split(self, words: str, is_ahead: bool, tick: int) -> None:
        self.split = Split(words, is_ahead)
        self._split_until = tick + SPLIT_TICKS

    def draw(self, canvas: Canvas, game: Game, origin: Point) -> None:
        figures = _figures_in(game, origin)
        for rect, plate in self._plates(game):
            hides_somebody = any(rect.overlaps(figure) for figure in figures)
            self._stickers[rect.top_left].draw(canvas, rect, plate, plate.paint, SEE_THROUGH if hides_somebody else 1)

    def _plates(self, game: Game) -> Iterator[tuple[Rect, Painted]]:
        """The first player's figures share the top plates with those of the run. A companion's are bottom right."""
        first, *companions = game.players
        is_endless = any(Button.ENDLESS in player.held for player in game.players)
        yield self._health, Health("∞" if is_endless else f"×{game.lives}", first.hits)
        yield self._pockets, Pockets(game.coins, game.bonbons, first.blue_gum)
        yield self._standing, Standing(language(), game.sweets, game.tick // tuning.SECOND)
        yield from zip(self._dial_places, self._dials(game, first), strict=False)
        for player in companions:
            yield self._companion, Companion(player.seat, player.hits, player.blue_gum)
            yield from zip(reversed(self._dial_places), reversed(self._dials(game, player)), strict=False)
        if boss := game.boss:
            yield self._boss_bar, BossBar(boss.yard.kind, LAST_PHASE + 1 - boss.yard.phase)
        if self.split and game.tick < self._split_until:
            yield self._split_place, self.split

    def draw_sign(self, canvas: Canvas, game: Game) -> None:
        """Shows what the first sign says that a unicorn stands before, with that player's keys."""
        for player, sign in itertools.product(game.players, game.level.signs):
            x, y = sign.at
            if abs(x - player.unicorn.x) < SIGN_REACH and -2 < y - player.unicorn.y < 4.5:
                words = self._with_keys(words_on(sign), player.seat)
                if words or sign.picture:
                    self.draw_notice(canvas, words, sign.picture)
                return

    def _with_keys(self, words: str, seat: int) -> str:
        return _KEY.sub(lambda key: self._key_cap(seat, key[1]), words)

    def draw_notice(self, canvas: Canvas, message: str, pictogram: str = "") -> None:
        notice = Notice(message, pictogram)
        rect = Rect.at((SCREEN.centre_x, self.corner.bottom + 20), notice.size, TOP)
        self._notice.draw(canvas, rect, notice, notice.paint)

    def _dials(self, game: Game, player: Player) -> list[Dial]:
        unicorn = player.unicorn
        keys = {name: self._key_cap(player.seat, name) for name in ("horn", "pink", "blue")}
        flight = 1.0 if player.blue_gum else 0.0
        if unicorn.mode is Mode.FLYING:
            flight = 1 - unicorn.mode_ticks / tuning.FLIGHT_TICKS
        dials = [
            Dial("horn", keys["horn"], GOLD, _stepped(1 - unicorn.horn_cooldown / tuning.HORN_COOLDOWN)),
            Dial("pink-gum", keys["pink"], PINK, _stepped(1 - unicorn.pink_cooldown / tuning.PINK_COOLDOWN)),
            Dial("blue-gum", keys["blue"], BLUE, _stepped(flight)),
        ]
        if len(game.players) > 1:
            dials.append(Dial(SOAP.name, self._key_cap(player.seat, "carry"), WHITE, 1))
        if unicorn.rainbow:
            dials.append(Dial("rainbow-gum", "", WHITE, _stepped(unicorn.rainbow / tuning.RAINBOW_TICKS)))
        return dials


def needs_of(level: Level) -> list[Need]:
    pictograms = [Need(f"pictogram-{sign.picture}", PICTOGRAM_ZOOM) for sign in level.signs if sign.picture]
    return pictograms + [Need(f"{yard.kind}-portrait", ICON_ZOOM) for yard in level.yards]


def words_on(sign: Sign) -> str:
    """In the player's language if its author or the catalogue has them so, and else in any."""
    without_region = language().partition("_")[0]
    by_its_author = sign.translations.get(language()) or sign.translations.get(without_region)
    return by_its_author or level_text(sign.text) or next(iter(sign.translations.values()), "")


def _stepped(share: float) -> float:
    return int(share * DIAL_STEPS) / DIAL_STEPS


def _figures_in(game: Game, origin: Point) -> list[Rect]:
    """Roughly where the unicorn, the enemies and their shots are on the canvas."""
    middles = [player.unicorn.centre for player in game.players]
    middles += [enemy.centre for enemy in game.world.awake if enemy.alive]
    middles += [(shot.x, shot.y) for shot in game.world.shots]
    return [Rect(origin[0] + (x - 1) * TILE, origin[1] + (y - 1) * TILE, 2 * TILE, 2 * TILE) for x, y in middles]
