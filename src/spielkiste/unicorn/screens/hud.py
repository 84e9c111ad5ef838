"""Lives, hits, sweets, time and cooldowns, and the text of a nearby sign."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from spielkiste.geometry import BOTTOM, TOP, Point, Rect
from spielkiste.locale import _, language
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.sticker import Sticker
from spielkiste.shell.drawing.text import by_size
from spielkiste.shell.theme import WHITE
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, SCREEN, centred_in, columns, inset, rows
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.screens.boss_plates import BANNER_SIZE, BossBar, banner_of, bar_of
from spielkiste.unicorn.screens.hud_plates import (
    ICON_ZOOM,
    SOAP,
    Companion,
    Dial,
    Health,
    Hearts,
    Painted,
    Pockets,
    Split,
    Standing,
)
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.notice import BUTTON_NAME, PICTOGRAM_ZOOM, Notice, buttons_needed
from spielkiste.unicorn.screens.pad import RING_COLOURS, readiness
from spielkiste.unicorn.screens.pad_layout import PadLayout
from spielkiste.unicorn.screens.signs import Reading, words_on

SEE_THROUGH = 0.3  # how much is left of a plate while somebody is behind it
DIAL_WIDTH, DIAL_HEIGHT = 68, 96
DIAL_STEPS = 48  # a dial moves in steps, so that it need not be painted in every frame
LARGE_CORNER = 80  # for a small child
MOST_DIALS = 5  # of one player
_ICONS = "life", "heart", "heart-empty", "coin-0", "bonbon", "blue-gum", "pink-gum", "horn", "stopwatch", "rainbow-gum"
NEEDS = [SOAP, Canvas.icon_need("ghost"), *(Need(icon, ICON_ZOOM) for icon in (*_ICONS, "head-1"))]
SPLIT_TICKS = 3 * tuning.SECOND

_DIAL_ICONS = {Button.HORN: "horn", Button.PINK: "pink-gum", Button.BLUE: "blue-gum"}

KeyCap = Callable[[int, str], str]  # of a seat and a button; empty for a player who has no keys


class Hud:
    """Each plate is painted anew only when its figures change, and fades while it would hide somebody.

    A small child is shown no lives, score or time.
    """

    def __init__(self, key_cap: KeyCap, is_for_a_small_child: bool = False) -> None:
        self._is_for_a_small_child = is_for_a_small_child
        self._key_cap = cache(key_cap)
        self._notice = Sticker()
        self._notice_size = lru_cache(maxsize=1)(lambda notice: notice.size)
        self._figures: list[Point] = []
        self.split: Split | None = None
        self._split_until = 0
        self.lay_out(SCREEN)

    def lay_out(self, bounds: Rect, fingertip: float = 0, pad: PadLayout | None = None) -> None:
        """The button in the corner is at least a `fingertip` large, and the plates keep clear of a `pad`."""
        if self._is_for_a_small_child:
            fingertip = max(fingertip, LARGE_CORNER)
        top, _level, bottom = rows(inset(bounds, 12, 10), CONTROL_HEIGHT, REST, DIAL_HEIGHT)
        top_places = columns(top, 218, 278, REST, by_size(306, 346), max(52, fingertip), gap=10)
        self._health, self._pockets, sky, self._standing, corner = top_places
        self.corner = Rect.at(corner.top_left, (corner.width, max(corner.height, fingertip)))
        self.beside_the_corner = self.corner.moved(-self.corner.width - 14, 0)
        self.below_the_top = SCREEN.centre_x, top.bottom + 20
        if self._is_for_a_small_child:
            self._pockets, self._health, _rest = columns(top, self._pockets.width, 130, REST, gap=10)
            self.below_the_top = SCREEN.centre_x, self.corner.bottom + 8
        self._boss_bar = centred_in(rows(bottom, REST, CONTROL_HEIGHT)[1], 320)
        self._banner = Rect.at((self._boss_bar.centre_x, self._boss_bar.top - 10), BANNER_SIZE, BOTTOM)  # on the ground
        self._has_pad = pad is not None
        if pad:
            bottom = _clear_of(pad, bottom)
            self._boss_bar = centred_in(sky, min(320, max(200, sky.width)))
        dial_widths = [DIAL_WIDTH] * MOST_DIALS
        self._dial_places = columns(bottom, *dial_widths, REST, *dial_widths, gap=8)
        self._companion = Rect(bottom.right - 268, bottom.top - CONTROL_HEIGHT - 8, 268, CONTROL_HEIGHT)
        self._split_place = Rect(self._standing.right - 160, self._standing.bottom + 8, 160, 44)
        self._stickers: defaultdict[Rect, Sticker] = defaultdict(Sticker)
        self._notice_size.cache_clear()
        self.forget_keys()

    def forget_keys(self) -> None:
        """Somebody may have taken up another device."""
        self._key_cap.cache_clear()

    def show_split(self, words: str, is_ahead: bool, tick: int) -> None:
        self.split = Split(words, is_ahead)
        self._split_until = tick + SPLIT_TICKS

    def draw(self, canvas: Canvas, game: Game, origin: Point) -> None:
        self._figures = _figures_in(game, origin)
        for rect, plate in self._plates(game):
            alpha = SEE_THROUGH if self.hides_somebody(rect) else 1
            self._stickers[rect].draw(canvas, rect, plate, plate.paint, alpha)
        if shown := banner_of(game):
            banner, alpha = shown
            self._stickers[self._banner].draw(canvas, self._banner, banner, banner.paint, alpha)

    def hides_somebody(self, rect: Rect) -> bool:
        """In the frame that was drawn last."""
        left, top = rect.left - TILE, rect.top - TILE
        right, bottom = left + rect.width + 2 * TILE, top + rect.height + 2 * TILE
        for x, y in self._figures:  # noqa: SIM110 (this runs for every plate in every frame, and `any` is slower)
            if top < y < bottom and left < x < right:
                return True
        return False

    def _plates(self, game: Game) -> Iterator[tuple[Rect, Painted | BossBar]]:
        """The first player's figures share the top plates with those of the run. A companion's are bottom right."""
        first, *companions = game.players
        yield self._pockets, Pockets(game.coins, game.bonbons, first.blue_gum)
        if not self._is_for_a_small_child:
            yield from self._plates_of_the_contest(game)
        elif first.hits < tuning.HITS:
            yield self._health, Hearts(first.hits)
        first_dials = _rainbow_dial(first) if self._has_pad else self._dials(game, first)
        yield from zip(self._dial_places, first_dials, strict=False)
        for player in companions:
            yield self._companion, Companion(player.seat, player.hits, player.blue_gum)
            yield from zip(reversed(self._dial_places), reversed(self._dials(game, player)), strict=False)
        if bar := bar_of(game):
            yield self._boss_bar, bar

    def _plates_of_the_contest(self, game: Game) -> Iterator[tuple[Rect, Painted]]:
        is_endless = any(Button.ENDLESS in player.held for player in game.players)
        yield self._health, Health("∞" if is_endless else f"×{game.lives}", game.players[0].hits)
        yield self._standing, Standing(language(), game.sweets, game.tick // tuning.SECOND)
        if self.split and game.tick < self._split_until:
            yield self._split_place, self.split

    def notice_of(self, reading: Reading) -> Notice | None:
        """What the sign says, with the keys of the player who reads it."""
        written = words_on(reading.sign)
        words = self._with_keys(written, reading.seat)
        return Notice(words, reading.sign.picture, has_keys=words != written) if words or reading.sign.picture else None

    def _with_keys(self, words: str, seat: int) -> str:
        return BUTTON_NAME.sub(lambda name: self._key_cap(seat, name[1]) or name[0], words)

    def draw_notice(self, canvas: Canvas, notice: Notice) -> None:
        rect = Rect.at(self.below_the_top, self._notice_size(notice), TOP)
        self._notice.draw(canvas, rect, notice, notice.paint)

    def _dials(self, game: Game, player: Player) -> list[Dial]:
        dials = [
            Dial(_DIAL_ICONS[button], self._key_cap(player.seat, button), RING_COLOURS[button], _stepped(share))
            for button, share in readiness(player).items()
        ]
        if len(game.players) > 1:
            dials.append(Dial(SOAP.name, self._key_cap(player.seat, "carry"), WHITE, 1))
        return dials + _rainbow_dial(player)


def needs_of(level: Level) -> list[Need]:
    pictograms = [Need(f"pictogram-{sign.picture}", PICTOGRAM_ZOOM) for sign in level.signs if sign.picture]
    portraits = [Need(f"{yard.kind}-portrait", ICON_ZOOM) for yard in level.yards]
    return pictograms + portraits + buttons_needed()


def spoken_figures(game: Game) -> str:
    words = _("Lives: {lives}. Hearts: {hearts}. Score: {score}.")
    return words.format(lives=game.lives, hearts=game.players[0].hits, score=game.sweets)


def _clear_of(pad: PadLayout, row: Rect) -> Rect:
    """The part of the row between the thumbs. Where that is too narrow for the dials, the row above them."""
    between = Rect.between(pad.cross.right + 24, row.top, pad.arc.left - 24, row.bottom)
    if between.width >= (MOST_DIALS + 1) * (DIAL_WIDTH + 8):
        return between
    return row.moved(0, min(pad.cross.top, pad.arc.top) - 24 - row.bottom)


def _rainbow_dial(player: Player) -> list[Dial]:
    """Only while the gum lasts."""
    ticks = player.unicorn.rainbow
    return [Dial("rainbow-gum", "", WHITE, _stepped(ticks / tuning.RAINBOW_TICKS))] if ticks else []


def _stepped(share: float) -> float:
    return int(share * DIAL_STEPS) / DIAL_STEPS


def _figures_in(game: Game, origin: Point) -> list[Point]:
    """Where the middles of the unicorns, the enemies and their shots are on the canvas."""
    middles = [player.unicorn.centre for player in game.players]
    middles += [enemy.centre for enemy in game.world.awake if enemy.alive]
    middles += [(shot.x, shot.y) for shot in game.world.shots]
    left, top = origin
    return [(left + x * TILE, top + y * TILE) for x, y in middles]
