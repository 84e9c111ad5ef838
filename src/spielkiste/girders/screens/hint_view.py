"""Shows the hint that a round has reached: in words, and on the board."""

import math
from collections.abc import Callable

from spielkiste.girders.play.hints import Hints, cells_of
from spielkiste.girders.play.round import Round
from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.moves import Build, Clear, Wake
from spielkiste.girders.rules.tuning import SECOND
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.guide import where_is
from spielkiste.locale import _, later, ngettext
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import GOLD
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, ok_entry

PLACE_RADIUS = 1.6  # tiles
_SOON = {
    Build: later("In {seconds} s, build the glowing girder. The game will wait for you."),
    Clear: later("In {seconds} s, clear the glowing socket. The game will wait for you."),
    Wake: later("In {seconds} s, wake the glowing Mini. The game will wait for you."),
}
_NOW = {
    Build: later("Now build the glowing girder. {key} shows the whole solution."),
    Clear: later("Now choose the glowing socket twice, to clear it. {key} shows the whole solution."),
    Wake: later("Now wake the glowing Mini. {key} shows the whole solution."),
}


def hint_key(app: App) -> str:
    """What to press for a hint, for the start of a sentence. A finger is told the button's picture."""
    return _("The light bulb") if app.input.by_touch else app.key_cap("girders.hint")


def hint_message(app: App, hints: Hints, ask_again: Callable[[], object]) -> Message:
    """Tells a hint in words. Its second button says what the next hint will be."""
    if hints.has_more_words:
        further = Entry("more", _("Tell me more"), ask_again, "hint")
    else:
        further = Entry("where", _("Show where"), ask_again, "search")
    return Message(app, _("Hint"), hints.words, [ok_entry(), further])


def hint_caption(app: App, round_: Round) -> str:
    """What the line under the level says of a hint on the board, or an empty text if there is none."""
    hints = round_.hints
    key = hint_key(app)
    now = round_.game.tick
    if hints.is_searching:
        stop = _("The cross") if app.input.by_touch else app.key_cap("girders.end")
        return _("Looking for a way on. {key} stops it.").format(key=stop)
    if hints.way is None:
        return ""
    if hints.must_go_back:
        taken_back = len(round_.timeline.past) - hints.way.moves_kept
        if taken_back:
            line = ngettext(
                "No way on was found from here. {key} goes back {seconds} s and {n} move.",
                "No way on was found from here. {key} goes back {seconds} s and {n} moves.",
                taken_back,
            )
        else:
            line = _("No way on was found from here. {key} goes back {seconds} s.")
        return line.format(key=key, seconds=math.ceil((now - hints.way.tick) / SECOND))
    if hints.place:
        return _("Something is to be done in the ring. {key} tells what, and when.").format(key=key)
    if hints.next_move is None:
        return _("All is done. The Minis will find their way.")
    tick, move = hints.next_move
    lines = _SOON if tick > now else _NOW
    return _(lines[type(move)]).format(key=key, seconds=math.ceil((tick - now) / SECOND))


def draw_hint(canvas: Canvas, board: Board, round_: Round) -> None:
    view = board.view
    if place := round_.hints.place:
        canvas.gauge(*view.rect(place).centre, GOLD, PLACE_RADIUS * view.tile, 1, 6)
    if timed := round_.hints.next_move:
        for cell in set(cells_of(timed.move)):
            canvas.picture("glow", *view.rect(where_is(cell, round_.game)).centre, zoom=view.zoom)
        if isinstance(timed.move, Build):
            girder = girder_between(timed.move.one, timed.move.other)
            board.draw_girder(canvas, girder, alpha=0.45)
            canvas.dots(view.point(girder.left, girder.left_y), view.point(girder.right, girder.right_y), GOLD, 4)
