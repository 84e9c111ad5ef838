"""Lives, hits, sweets, time and cooldowns, and the text of a nearby sign."""

import re
from collections.abc import Callable

from pygame import FRect

from spielkiste.locale import _, format_duration, localised
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.notices import draw_note
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import GOLD, PANEL, WHITE
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.screens.look import BLUE, GLASS, PINK

ICON_ZOOM = 0.75
SIGN_REACH = 3.5
_FIGURE = Style(26, Face.HEADING, WHITE)
_KEY_STYLE = Style(18, Face.BOLD, WHITE, keys=True)
_ICONS = (
    "life",
    "heart",
    "heart-empty",
    "coin-0",
    "bonbon",
    "blue-gum",
    "pink-gum",
    "horn",
    "stopwatch",
    "rainbow-gum",
)
_KEY = re.compile(r"{(left|right|up|down|jump|horn|pink|blue)}")


def needs() -> list[Need]:
    return [Need(icon, ICON_ZOOM) for icon in _ICONS]


def draw_hud(canvas: Canvas, game: Game, key_cap: Callable[[str], str]) -> None:
    left, right, y = canvas.bounds.left, canvas.bounds.right, canvas.bounds.top + 34
    canvas.plate(FRect(left + 12, y - 24, 218, 48), GLASS)
    _counter(canvas, "life", "∞" if Button.ENDLESS in game.player.held else f"×{game.lives}", left + 38, y)
    for hit in range(tuning.HITS):
        canvas.picture("heart" if hit < game.player.hits else "heart-empty", left + 128 + 37 * hit, y, zoom=ICON_ZOOM)
    canvas.plate(FRect(left + 240, y - 24, 278, 48), GLASS)
    _counter(canvas, "coin-0", str(game.coins), left + 266, y)
    _counter(canvas, "bonbon", str(game.bonbons), left + 366, y)
    _counter(canvas, "blue-gum", str(game.player.blue_gum), left + 456, y)
    canvas.plate(FRect(right - 380, y - 24, 306, 48), GLASS)
    canvas.text(_("Score"), right - 360, y, Style(20, Face.BOLD, WHITE))
    canvas.text(str(game.sweets), right - 224, y, Style(26, Face.HEADING, GOLD), RIGHT)
    _counter(canvas, "stopwatch", format_duration(game.tick / tuning.SECOND), right - 180, y)
    _draw_abilities(canvas, game, key_cap)


def _counter(canvas: Canvas, icon: str, figure: str, x: float, y: float) -> None:
    canvas.picture(icon, x, y, zoom=ICON_ZOOM)
    canvas.text(figure, x + 23, y, _FIGURE)


def _draw_abilities(canvas: Canvas, game: Game, key_cap: Callable[[str], str]) -> None:
    unicorn = game.player.unicorn
    flight = (
        1 - unicorn.mode_ticks / tuning.FLIGHT_TICKS if unicorn.mode is Mode.FLYING else float(game.player.blue_gum > 0)
    )
    dials = [
        ("horn", key_cap("unicorn.horn"), GOLD, 1 - unicorn.horn_cooldown / tuning.HORN_COOLDOWN),
        ("pink-gum", key_cap("unicorn.pink"), PINK, 1 - unicorn.pink_cooldown / tuning.PINK_COOLDOWN),
        ("blue-gum", key_cap("unicorn.blue"), BLUE, flight),
        *[("rainbow-gum", "", WHITE, unicorn.rainbow / tuning.RAINBOW_TICKS)] * (unicorn.rainbow > 0),
    ]
    for index, (icon, key, colour, share) in enumerate(dials):
        box = FRect(canvas.bounds.left + 12 + 76 * index, canvas.bounds.bottom - 106, 68, 96)
        canvas.plate(box, GLASS)
        canvas.picture(icon, box.centerx, box.top + 33, zoom=ICON_ZOOM, alpha=1 if share >= 1 else 0.45)
        canvas.gauge(box.centerx, box.top + 33, colour, 25, share, 5)
        canvas.text(key, box.centerx, box.bottom - 19, _KEY_STYLE, MIDDLE, width=62, may_elide=True)


def draw_sign(canvas: Canvas, game: Game, key_cap: Callable[[str], str]) -> None:
    unicorn = game.player.unicorn
    for sign in game.level.signs:
        if abs(sign.at[0] - unicorn.x) < SIGN_REACH and -2 < sign.at[1] - unicorn.y < 4.5:
            draw_notice(canvas, _KEY.sub(lambda key: key_cap(f"unicorn.{key[1]}"), localised(sign.texts)))
            return


def draw_notice(canvas: Canvas, message: str) -> None:
    draw_note(canvas, message, canvas.bounds.top + 78, Style(24, Face.BOLD, keys=True), PANEL)
