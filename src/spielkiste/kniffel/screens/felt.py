"""The left of the table: where things lie on it, and the words about whose turn it is."""

from spielkiste.geometry import Rect, Vector
from spielkiste.kniffel.play.announcements import need_line, round_line
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import portrait_of
from spielkiste.kniffel.rules.boxes import DICE
from spielkiste.kniffel.rules.game import Game
from spielkiste.kniffel.rules.rule_sets import ROLLS
from spielkiste.kniffel.screens.look import FELT
from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import ICON_SIZE, MIDDLE, Canvas
from spielkiste.shell.drawing.text import NOTE, STRONG, SUBHEADING, TITLE
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, columns, inset, row_of, rows

_SIDE = Rect(24, 30, 480, 668)  # beside the pad
WHO, ROLLS_LEFT, _OPEN_FELT, TRAY, ROLL_BUTTON, SMALL_BUTTONS = rows(
    _SIDE, 76, 32, REST, 108, 60, CONTROL_HEIGHT, gap=GAP
)
SMALL_BUTTON_PLACES = columns(SMALL_BUTTONS, 182, 152, REST, gap=8)
# On a phone the two rows of buttons become one tall row.
TALL_ROLL_BUTTON, *TALL_BUTTON_PLACES = columns(ROLL_BUTTON.union(SMALL_BUTTONS), REST, 86, 86, 86, gap=8)
GUIDANCE = Rect.at(_OPEN_FELT.moved(10, 6).top_left, (262, 126))  # beside the cup
REAL_GUIDANCE, KEYPAD = rows(inset(ROLLS_LEFT.union(_OPEN_FELT), 6, 0), REST, 190)
DIE_SIZE = 84
_SLOTS = row_of(DICE, inset(TRAY, 10), gap=0)


def slot_of(position: int) -> Vector:
    """Where a die lies in the tray while it is held."""
    return Vector(*_SLOTS[position].centre)


def draw_tray(canvas: Canvas) -> None:
    canvas.picture("tray", *TRAY.centre)
    for position in range(DICE):
        canvas.picture("die-slot", slot_of(position).x, TRAY.centre_y)


def draw_hold_keys(canvas: Canvas, keys: list[str]) -> None:
    """Shows in each slot of the tray the key that holds its die."""
    style = NOTE.coloured("#d9b48c").with_keys()
    for position, key in enumerate(keys):
        x, y = slot_of(position)
        canvas.text(key, x, y + style.size, style, MIDDLE, width=DIE_SIZE)


def draw_turn(canvas: Canvas, match: Match, width_of_toys: float, shows_need: bool) -> None:
    game = match.game
    portrait, words, _toys = columns(WHO, 80, REST, width_of_toys, gap=4)
    canvas.picture(portrait_of(game.seat, match.player), *portrait.centre)
    name, progress = rows(words, 48, REST)
    canvas.label(match.player.name, name, TITLE.coloured(GOLD, INK))
    if shows_need and (need := need_line(game)):
        canvas.label(need, progress, SUBHEADING.coloured(GOLD))
    else:
        line = round_line(game)
        if match.seed is not None:
            line += " · " + _("seeded")
        canvas.label(line, progress, STRONG.coloured(CREAM))
    if not match.has_real_dice:
        _draw_rolls_left(canvas, game)


def _draw_rolls_left(canvas: Canvas, game: Game) -> None:
    place = inset(ROLLS_LEFT, 10, 0)
    width = canvas.label(_("Rolls left"), place, STRONG.coloured(CREAM))
    _label, *icons = columns(place, width + 4, *[ICON_SIZE] * ROLLS, gap=6)
    for roll, icon in enumerate(icons):
        canvas.icon("dice", *icon.centre, GOLD if roll < game.rolls_left else FELT.top)
