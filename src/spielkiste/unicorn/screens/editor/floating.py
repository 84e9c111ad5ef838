"""Where the buttons for what is selected float on the sheet."""

from spielkiste.geometry import BOTTOM_LEFT, CENTRE, TOP_RIGHT, Rect
from spielkiste.shell.widgets.layout import inset, row_of
from spielkiste.unicorn.play.editing.picking import body_of, handles_of
from spielkiste.unicorn.screens.editor.layout import GAP, EditorLayout
from spielkiste.unicorn.screens.editor.sheet import Sheet

CLEARANCE = 80  # logical pixels that they keep from the work, since the next stroke is likely to begin there


def floating_places(count: int, layout: EditorLayout, sheet: Sheet) -> list[Rect]:
    """In the first corner that is clear of what is selected."""
    room = inset(layout.sheet, 2 * GAP)
    size = count * (layout.side + GAP) - GAP, layout.side
    corners = [
        Rect.at(room.top_left, size),
        Rect.at(room.top_right, size, TOP_RIGHT),
        Rect.at(room.bottom_left, size, BOTTOM_LEFT),
    ]
    work = [each.grown(2 * CLEARANCE, 2 * CLEARANCE) for each in _work_on(sheet)]
    clear = (corner for corner in corners if not any(corner.overlaps(each) for each in work))
    return row_of(count, next(clear, corners[0]), GAP)


def _work_on(sheet: Sheet) -> list[Rect]:
    view = sheet.view
    if box := sheet.toolbox.marked:
        return [view.box(*box)]
    if part := sheet.toolbox.selected:
        handles = [Rect.at(view.from_level(*handle.at), (1, 1), CENTRE) for handle in handles_of(part)]
        return [view.rect_from_level(body_of(sheet.draft.level, part)), *handles]
    return []
