"""The pad of the children's rules, for a table with a small child."""

from spielkiste.geometry import Rect
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.screens.pad import KidsPad
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import GOOD, Plate
from spielkiste.shell.widgets.layout import REST, centred_in, columns, inset, row_of, rows

ON_OFFER = Plate("#eefbe6", "#bfeab0", GOOD, gloss=False, shadow=False)


class PicturePad(KidsPad):
    """A box holds the dice that went into it, or that would, beside their points."""

    LABEL_WIDTH = KidsPad.DIE_WIDTH + 8
    OFFER_HEIGHT = 36
    FIGURE_WIDTH = 64
    DIE_PITCH = 84  # at full size
    DIE_HEIGHT = 72
    ZOOMS = (0.5, 0.375, 0.25)

    @property
    def _title(self) -> str:
        return ""

    def needs(self, art: Art) -> list[Need]:
        return [need for zoom in self.ZOOMS for need in art.needs("d6-", zoom=zoom)]

    def _draw_dice_that_count(self, canvas: Canvas) -> None:
        """They lie in the boxes here."""

    def _draw_entry(self, canvas: Canvas, box: Box, cell: Rect, points: int) -> None:
        figure = self._draw_dice(canvas, box, cell, points) if points else cell
        super()._draw_entry(canvas, box, figure, points)

    def _draw_offer(self, canvas: Canvas, box: Box, cell: Rect, points: int) -> None:
        if points:
            canvas.plate(inset(cell, 2, 3), ON_OFFER)
            cell = self._draw_dice(canvas, box, cell, points)
        super()._draw_offer(canvas, box, cell, points)

    def _draw_dice(self, canvas: Canvas, box: Box, cell: Rect, points: int) -> Rect:
        """Returns the place that is left for the figure."""
        if cell.width >= DICE * self.DIE_PITCH * self.ZOOMS[0] + self.FIGURE_WIDTH:
            dice, figure = columns(inset(cell, 8, 0), REST, self.FIGURE_WIDTH)
        else:
            dice, figure = rows(inset(cell, 0, 5), REST, self.OFFER_HEIGHT)
        largest = min(dice.width / (DICE * self.DIE_PITCH), dice.height / self.DIE_HEIGHT)
        zoom = next((zoom for zoom in self.ZOOMS if zoom <= largest), self.ZOOMS[-1])
        face = self._rules.boxes.index(box) + 1
        count = points // face
        for place in row_of(count, centred_in(dice, count * self.DIE_PITCH * zoom), gap=0):
            canvas.picture(f"d6-{face}", *place.centre, zoom=zoom)
        return figure
