"""The tool in hand, and the stroke that it makes where it comes down."""

from math import dist

from spielkiste.unicorn.play.editing.carrying import Moving, Placing, Shifting, Stretching, carrying_a_twin
from spielkiste.unicorn.play.editing.changes import replaced
from spielkiste.unicorn.play.editing.copying import Box, Cutting, Marking, Stamping, can_be_copied, cutting_from
from spielkiste.unicorn.play.editing.covering import Erasing, Painting, erased
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.faults import Fault
from spielkiste.unicorn.play.editing.picking import cell_at, clump_at, handle_at, part_at
from spielkiste.unicorn.play.editing.placing import NEEDED, SWEETS
from spielkiste.unicorn.play.editing.resizing import Resizing, edge_at
from spielkiste.unicorn.play.editing.strokes import Stroke
from spielkiste.unicorn.play.tiled.parts import Item, Part, class_of, foot_of, objects_of
from spielkiste.unicorn.play.tiled.reader import CLASSES, GROUNDS, THINGS
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.rules.terrain import Point

HAND = "hand"
ERASER = "eraser"
_SIMPLEST = (
    "ground", "ledge", "coin", "bonbon", "chocolate", "jump_pad", "paparazzi", "platform", "checkpoint", "start",
    "goal", "hunter", "blue_gum", "rainbow_gum", "gate", "target", "wafer", "biscuit", "syrup", "sign", "life",
)  # fmt: skip
# Every class that a map can hold. A new one comes last by itself.
BRUSHES = (*_SIMPLEST, *(name for name in CLASSES if name not in _SIMPLEST))


class Toolbox:
    """Spots are the sheet's. A fault's tile is the level's."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tool = BRUSHES[0]  # or the hand, or the eraser
        self.as_box = False
        self.stroke: Stroke | None = None
        self.marked: Box | None = None
        self.copied: Part | Cutting | None = None  # while there is one, it takes the place of the tool
        self.just_placed: Part | None = None  # by the last stroke, from the palette
        self._selected: Part | None = None

    @property
    def selected(self) -> Part | None:
        """The part that was touched last, for as long as the level holds it."""
        part = self.stroke.part if self.stroke else self._selected
        level = self.draft.level
        if isinstance(part, Item):
            return part if part.thing in level.things.get(part.cell, ()) else None
        return next((each for each in objects_of(level) if each is part), None)

    @property
    def covers(self) -> bool:
        """Whether the tool works tile by tile, and so can fill a box."""
        return self.tool in (ERASER, *GROUNDS, *SWEETS)

    @property
    def marks(self) -> bool:
        """The hand's box marks a stretch."""
        return self.tool == HAND and self.as_box

    @property
    def can_copy(self) -> bool:
        if self.marked:
            return bool(cutting_from(self.draft.page, self.marked).cells)
        part = self.selected
        return part is not None and can_be_copied(part)

    def take(self, tool: str) -> None:
        """A box for painting does not become one for marking, since the hand is also taken just to look around."""
        self.take_back()
        if HAND in (tool, self.tool):
            self.as_box = False
        self.tool = tool
        self.drop_selection()

    def switch_box(self) -> None:
        self.as_box = not self.as_box
        self.drop_selection()

    def switch_copying(self) -> None:
        """While it is on, each stroke puts down a copy of what was marked or selected."""
        if self.copied:
            self.copied = None
            self.as_box = self.as_box and not self.marks
        elif self.can_copy:
            self.copied = cutting_from(self.draft.page, self.marked) if self.marked else self.selected
            self.marked = None

    def select_at(self, spot: Point) -> None:
        """If there is a part."""
        self._selected = part_at(self.draft.level, self.draft.page.spot_in_level(spot)) or self._selected

    def drop_selection(self) -> None:
        self._selected = None
        self.marked = None
        self.copied = None

    def begin(self, spot: Point, reach: float = 0.75, erases: bool = False) -> bool:
        """`reach` is how near to a handle it must be. False if there is nothing to act on."""
        self.take_back()
        self.stroke = self._stroke_at(spot, ERASER if erases else self.tool, reach)
        return self.stroke is not None

    def go_to(self, spot: Point) -> None:
        if self.stroke:
            self.stroke.go_to(spot)

    def end(self) -> Fault | None:
        stroke, self.stroke = self.stroke, None
        if stroke is None:
            return None
        fault = self.draft.commit()
        self._selected = stroke.part
        self.just_placed = self.selected if isinstance(stroke, Placing) else None
        is_a_box = isinstance(stroke, Marking) and stroke.last != stroke.first
        self.marked = (stroke.first, stroke.last) if is_a_box else None
        return fault

    def take_back(self) -> None:
        self.stroke = None
        self.draft.take_back()

    def erase_selected(self) -> Fault | None:
        part = self.selected
        if part is None:
            return None
        level, fault = erased(self.draft.level, [part])
        return fault or self.draft.change(level)

    def replace_selected(self, new: Part) -> Fault | None:
        old = self.selected
        if old is None or old == new:
            return None
        fault = self.draft.change(replaced(self.draft.level, old, new))
        self._selected = old if fault else new
        return fault

    def _stroke_at(self, spot: Point, tool: str, reach: float) -> Stroke | None:
        draft = self.draft
        if tool == ERASER:
            return Erasing(draft, spot, self.as_box)
        in_level = draft.page.spot_in_level(spot)
        selected = self.selected
        if selected and (handle := handle_at(selected, in_level, reach)):
            return Stretching(draft, spot, selected, handle)
        if isinstance(self.copied, Cutting):
            return Stamping(draft, spot, self.copied)
        if self.copied:
            return carrying_a_twin(draft, spot, self.copied)
        if self.marks:
            return Marking(draft, spot)
        if tool in GROUNDS:
            return Painting(draft, spot, self.as_box, GROUNDS[tool])
        if tool in SWEETS:
            return Painting(draft, spot, self.as_box, THINGS[tool])
        touched = part_at(draft.level, in_level)
        if touched and tool in (HAND, class_of(touched)):
            return Moving(draft, spot, touched)
        if tool == HAND and (edge := edge_at(draft.level, in_level, reach)):
            return Resizing(draft, spot, edge)
        if tool == HAND:
            clump = clump_at(draft.level, cell_at(in_level))
            return Shifting(draft, spot, clump) if clump else None
        if tool in NEEDED:
            return self._fetching(THINGS[tool], spot)
        return Placing(draft, spot, tool)

    def _fetching(self, thing: Thing, spot: Point) -> Stroke:
        """The start or the goal is not put down anew, but comes over."""
        page = self.draft.page
        cell = min(page.level.cells(thing), key=lambda each: dist(each, page.spot_in_level(spot)))
        x, y = foot_of(page.on_sheet(cell))
        stroke = Moving(self.draft, (x, y - 0.5), Item(cell, thing))
        stroke.go_to(spot)
        return stroke
