"""The lines of advice that lie on the editor's sheet."""

from spielkiste.geometry import TOP, Point, Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import LABEL, SUBHEADING, Style
from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.theme import CREAM, SMOKED
from spielkiste.shell.widgets.layout import inset
from spielkiste.unicorn.play.editing.toolbox import Toolbox
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.screens.editor.keys import ERASE, SET_UP, SHORTCUTS
from spielkiste.unicorn.screens.editor.layout import EditorLayout

PADDING = 32


def draw_advice(canvas: Canvas, layout: EditorLayout, toolbox: Toolbox) -> None:
    if words := _advice_for(toolbox):
        _draw_note(canvas, words, inset(layout.sheet, 0, 20).top_middle, SUBHEADING.coloured(CREAM))


def _advice_for(toolbox: Toolbox) -> str:
    if toolbox.stroke:
        return ""
    if toolbox.copied:
        return _("Where shall the copy go?")
    if toolbox.marks and not toolbox.marked:
        return _("Draw a box round what you want to copy.")
    if toolbox.tool == "gate" and Ground.GATE not in toolbox.draft.level.grounds:
        return _("Draw it high, so that nobody can jump over it.")
    is_untouched = not (toolbox.draft.can_undo or toolbox.draft.can_redo or toolbox.marked)
    return _("Choose a picture below, and draw!") if is_untouched else ""


def draw_key_hints(canvas: Canvas, layout: EditorLayout, app: App) -> None:
    to_the_buttons = "back" if app.input.device is InputDevice.GAMEPAD else "next"
    undo = SHORTCUTS["undo"].cap(app), _("Undo")
    hints = [
        (app.key_cap("accept"), _("Draw")),
        (ERASE.cap(app), _("Erase")),
        (app.key_cap("page-up") + app.key_cap("page-down"), _("Choose")),
        (SET_UP.cap(app), _("Change it")),
        undo,
        (SHORTCUTS["here"].cap(app), _("Play")),
        (app.key_cap(to_the_buttons), _("Buttons")),
    ]
    style = LABEL.coloured(CREAM).with_keys()
    if text.width_of(_line_of(hints), style) + PADDING > _widest(canvas):
        hints.remove(undo)  # it has a button too
    top = layout.sheet.centre_x - layout.side / 2, layout.sheet.bottom - 46
    _draw_note(canvas, _line_of(hints), top, style)


def _line_of(hints: list[tuple[str, str]]) -> str:
    return "  ".join(f"{cap} {words}" for cap, words in hints)


def _widest(canvas: Canvas) -> float:
    return canvas.bounds.width - 120


def _draw_note(canvas: Canvas, words: str, top: Point, style: Style) -> None:
    width = min(text.width_of(words, style) + PADDING, _widest(canvas))
    plate = Rect.at(top, (width, style.size + 20), TOP)
    canvas.plate(plate, SMOKED)
    canvas.label(words, inset(plate, 12, 0), style, MIDDLE)
