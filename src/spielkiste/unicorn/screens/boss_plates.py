"""A boss's plates in the HUD: its bar, and the banner at its entrance and at its end."""

from typing import NamedTuple

from spielkiste.geometry import Rect, clamp
from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING
from spielkiste.shell.theme import GOLD, WHITE
from spielkiste.shell.widgets.layout import REST, centred_in, columns, inset, row_of
from spielkiste.unicorn.play.fights import is_left_behind
from spielkiste.unicorn.rules.boss import LAST_PHASE, Act, Boss
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.bosses import LOOKS
from spielkiste.unicorn.screens.hud_plates import ICON_ZOOM
from spielkiste.unicorn.screens.look import GLASS, PINK, PLUM

BAR_STEPS = 20  # in a phase, so that the bar need not be painted in every frame
FILLING_TICKS = SECOND
DRAINING_TICKS = 80
BANNER_TICKS = 3 * SECOND
FADING_TICKS = 15
BANNER_SIZE = 520, 72


class BossBar(NamedTuple):
    kind: str
    phases_left: float
    draining: float = 0  # of the phase that has just been lost
    phases: int = LAST_PHASE  # fewer, if the level leaves out the first

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GLASS)
        portrait, bar = columns(inset(rect, 12, 0), 56, REST, gap=8)
        canvas.picture(f"{self.kind}-portrait", *portrait.centre, zoom=ICON_ZOOM)
        for phase, place in enumerate(row_of(self.phases, centred_in(bar, height=20), gap=6)):
            canvas.fill(place, "#2a1548", radius=8)
            colour = PINK if phase < self.phases_left else GOLD
            if share := clamp(self.phases_left + self.draining - phase, 0, 1):
                canvas.fill(Rect.at(place.top_left, (place.width * share, place.height)), colour, radius=8)


class Banner(NamedTuple):
    kind: str
    words: str

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GLASS)
        portrait, words = columns(inset(rect, 14, 4), 64, REST, gap=8)
        canvas.picture(f"{self.kind}-portrait", *portrait.centre)
        canvas.label(self.words, words, HEADING.coloured(WHITE, PLUM), MIDDLE)


def bar_of(game: Game) -> BossBar | None:
    """From a boss's entrance until the cheering for its end is over."""
    boss = _latest(game)
    if boss is None:
        return None
    phases_after = LAST_PHASE - boss.yard.phase
    bar = BossBar(boss.yard.kind, phases_after, phases=LAST_PHASE + 1 - _first_phase_of(boss, game))
    if boss.act is Act.BEATEN and boss.ticks < BANNER_TICKS:
        return bar._replace(draining=_stepped(1 - boss.ticks / DRAINING_TICKS))
    if boss.act is Act.BEATEN or not boss.age:
        return bar if phases_after else None
    filled = _stepped(boss.age / FILLING_TICKS) if _is_the_first(boss, game) else 1
    return bar._replace(phases_left=(phases_after + 1) * filled)


def banner_of(game: Game) -> tuple[Banner, float] | None:
    """With how solid it is."""
    boss = _latest(game)
    if boss is None:
        return None
    if boss.act is Act.BEATEN and boss.yard.phase == LAST_PHASE:
        words, ticks = _("Hooray, you have won!"), boss.ticks
    elif boss is game.boss and _is_the_first(boss, game):
        words, ticks = _(LOOKS[boss.yard.kind].name), boss.age
    else:
        return None
    if ticks >= BANNER_TICKS:
        return None
    return Banner(boss.yard.kind, words), min(1, ticks / FADING_TICKS, (BANNER_TICKS - ticks) / FADING_TICKS)


def _latest(game: Game) -> Boss | None:
    """Of the phases that have begun, the one furthest on."""
    begun = [boss for boss in game.world.bosses if boss.age or is_left_behind(boss, game)]
    if game.boss in begun:
        return game.boss
    return max(begun, key=lambda boss: boss.yard.right, default=None)


def _is_the_first(boss: Boss, game: Game) -> bool:
    return boss.yard.phase == _first_phase_of(boss, game)


def _first_phase_of(boss: Boss, game: Game) -> int:
    return min(yard.phase for yard in game.level.yards if yard.kind == boss.yard.kind)


def _stepped(share: float) -> float:
    return round(clamp(share, 0, 1) * BAR_STEPS) / BAR_STEPS
