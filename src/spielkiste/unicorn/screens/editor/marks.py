"""What trying the level out leaves on the sheet."""

from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.screens.editor.view import SheetView


class Marks:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.shows_reach = False

    def aim_at(self, spot: Point) -> None:
        """The maker's attention has come to rest on this spot of the sheet."""

    def needs(self, art: Art, zoom: float) -> list[Need]:
        return []

    def draw(self, canvas: Canvas, view: SheetView) -> None:
        pass
