"""A small child's level list: the Nursery's pictures, and nothing to read."""

from collections.abc import Callable, Sequence
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.screens.look import THEME
from spielkiste.girders.screens.thumbnail import Thumbnail
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import BUTTON
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.large_buttons import LargeButton
from spielkiste.shell.widgets.layout import GAP, REST, SCREEN, columns, grid_of, inset, rows
from spielkiste.shell.widgets.widget import draw_focus, draw_tick

SIDE, PICTURES = columns(inset(SCREEN, 20), 190, REST, gap=24)
WAY_ON, PUZZLES, BACK = rows(SIDE, REST, 158, 158, gap=GAP)
ACROSS = 4
DOWN = 4


class PictureCard(Pressable):
    def __init__(self, rect: Rect, stage: Stage, is_solved: bool, is_next: bool, action: Callable[[], object]) -> None:
        super().__init__(rect, stage.name, action)
        self.label = stage.title
        self._is_solved = is_solved
        self._is_next = is_next
        self._thumbnail = Thumbnail(stage)

    @property
    def is_on(self) -> bool:
        return self._is_solved

    def needs(self) -> list[Need]:
        return self._thumbnail.needs(self.app.canvas, self.app.art_of(self.theme), inset(self.rect, 8))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -4 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, self.theme.primary if self._is_next else BUTTON)
        self._thumbnail.draw(canvas, inset(rect, 8))
        if self._is_solved:
            draw_tick(canvas, rect.right - 18, rect.top + 18, 20)


class PictureMap(Form):
    """`way_on` and `puzzles` are the large buttons at the side."""

    def __init__(
        self, app: App, stages: Sequence[Stage], solved: set[str], next_stage: Stage | None,
        play: Callable[[Stage], object], way_on: Entry, puzzles: Entry,
    ) -> None:  # fmt: skip
        super().__init__(app, THEME)
        self._stages = stages
        self._solved = solved  # by name
        self._next_stage = next_stage
        self._play = play
        self._way_on = way_on
        self._puzzles = puzzles

    @property
    def backdrop(self) -> str:
        return "nursery-backdrop"

    @property
    def read_aloud(self) -> str:
        return _("Choose a picture!")

    def build(self) -> None:
        self.add(LargeButton(WAY_ON, self._way_on, primary=True))
        self.add(LargeButton(PUZZLES, self._puzzles))
        self.add(LargeButton(BACK, Entry("back", _("Back"), self.back, "back")))
        for place, stage in zip(grid_of(ACROSS, DOWN, PICTURES), self._stages, strict=False):
            is_solved = stage.name in self._solved
            self.add(PictureCard(place, stage, is_solved, stage == self._next_stage, partial(self._play, stage)))
