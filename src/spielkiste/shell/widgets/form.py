"""A scene made of widgets, one of which has the focus."""

from collections.abc import Iterable
from typing import TypeVar

from spielkiste.device.elements import Element
from spielkiste.device.events import ElementEdited, ElementFocused, ElementPressed
from spielkiste.geometry import CENTRE, Point, Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, LABEL
from spielkiste.shell.input.controls import DIRECTIONS
from spielkiste.shell.input.events import Event, Interrupted, PointerDown, PointerMove, PointerUp, Press, Typed, Wheel
from spielkiste.shell.scene import Scene
from spielkiste.shell.theme import CREAM, PANEL, SMOKED, WHITE, Theme
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.layout import GAP, Panel, inset
from spielkiste.shell.widgets.neighbours import nearest_toward
from spielkiste.shell.widgets.widget import Widget

W = TypeVar("W", bound=Widget)


class Form(Scene):
    hover_only = False  # for a scene that needs the keys itself: a widget has the focus only under the pointer

    def __init__(self, app: App, theme: Theme) -> None:
        super().__init__(theme)
        self.app = app
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self._grabbed: dict[int, Widget] = {}  # by the pointer that is down on it
        self._painted_words: list[str] = []

    def build(self) -> None:
        """Adds the widgets. It may set `focus`, but a widget that had the focus before keeps it."""

    def paint(self, canvas: Canvas, between: float) -> None:
        """Draws what lies under the widgets."""

    def back(self) -> None:
        self.app.pop()

    @property
    def art(self) -> Art:
        return self.app.art_of(self.theme)

    @property
    def backdrop(self) -> str:
        return self.theme.backdrop

    @property
    def animating(self) -> bool:
        return any(widget.animating for widget in self.widgets)

    @property
    def spoken(self) -> list[str]:
        """Unless a form says otherwise, the texts that `paint` draws."""
        return self._painted_words

    @property
    def is_lively(self) -> bool:
        return self.hover_only and not self.overlay

    @property
    def focus_name(self) -> str | None:
        return self.focus.name if self.focus else None

    @property
    def widget_with_a_tip(self) -> Widget | None:
        """The one whose tip shows now."""
        if self.focus and self.focus.tip and self.shows_focus(self.focus) and self is self.app.scene:
            return self.focus
        return None

    def elements(self) -> list[Element]:
        return [widget.element() for widget in self.widgets]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        needs = [need for widget in self.widgets for need in widget.needs()]
        return needs if self.overlay else [*needs, canvas.covering(self.backdrop)]

    def enter(self) -> None:
        self.rebuild()

    def rebuild(self, keep_focus: bool = True) -> None:
        name = self.focus.name if self.focus and keep_focus else None
        self.widgets = []
        self.focus = None
        self.build()
        if self.hover_only:
            return
        usable = self.usable()
        focused_before = [widget for widget in usable if widget.name == name]
        if focused_before:
            self.focus = focused_before[0]
        elif self.focus is None and usable:
            self.focus = usable[0]

    def add(self, widget: W, label: str = "") -> W:
        """`label` is for a screen reader, where the widget does not show what it is for."""
        widget.label = label or widget.label
        widget.app = self.app
        widget.theme = self.theme
        widget.added()
        self.widgets.append(widget)
        return widget

    def add_button(self, rect: Rect, entry: Entry, primary: bool = False, icon_only: bool = False) -> Button:
        return self.add(Button(rect, entry, primary=primary, icon_only=icon_only))

    def add_buttons(self, rects: Iterable[Rect], entries: Iterable[Entry], first_is_primary: bool = False) -> None:
        for index, (rect, entry) in enumerate(zip(rects, entries, strict=True)):
            self.add_button(rect, entry, primary=first_is_primary and index == 0)

    def add_back_button(self, rect: Rect) -> Button:
        return self.add_button(rect, Entry("back", _("Back"), self.back, "back"))

    def widget(self, name: str) -> Widget | None:
        return next((widget for widget in self.widgets if widget.name == name), None)

    def usable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.enabled]

    def widget_at(self, at: Point) -> Widget | None:
        """A finger that lands on a disabled widget is not meant for its neighbour."""
        reached = [widget for widget in reversed(self.widgets) if widget.reach.contains(at)]
        nearest = min(reached, key=lambda widget: (widget.rect.distance_to(at), not widget.enabled), default=None)
        return nearest if nearest and nearest.enabled else None

    def shows_focus(self, widget: Widget) -> bool:
        """To a finger, only while it is on the widget, or while that waits for text."""
        if widget is not self.focus:
            return False
        is_touched = any(grabbed.name == widget.name for grabbed in self._grabbed.values())
        return is_touched or widget.keeps_focus or not self.app.input.by_touch

    def handle(self, event: Event) -> None:
        match event:
            case Press():
                self.press(event)
            case Typed(typed) if self.focus:
                self.focus.type(typed)
            case PointerMove(at, pointer) if pointer in self._grabbed:
                self._grabbed[pointer].pointer_move(at, dragging=True)
            case PointerMove() if self.app.input.by_touch:
                pass  # a finger does not hover
            case PointerMove(at) if widget := self.widget_at(at):
                if not (self.focus and self.focus.keeps_focus):
                    self.move_focus(widget)
                widget.pointer_move(at, dragging=False)
            case PointerMove() if self.hover_only:
                self.focus = None
            case PointerDown(at, secondary=False, pointer=pointer) if widget := self.widget_at(at):
                self.focus = widget
                self._grabbed[pointer] = widget
                widget.pointer_down(at)
            case PointerUp(at, pointer) if pointer in self._grabbed:
                # By its name, since the form may have been rebuilt while the pointer was down.
                widget = self.widget(self._grabbed.pop(pointer).name)
                if widget and widget.enabled:
                    widget.pointer_up(at)
            case Wheel(at, down) if widget := self.widget_at(at):
                widget.scroll(down)
            case ElementFocused() | ElementPressed() | ElementEdited():
                self._use_element(event)
            case Interrupted():
                self._grabbed.clear()

    def _use_element(self, event: ElementFocused | ElementPressed | ElementEdited) -> None:
        widget = self.widget(event.name)
        if widget is None or not widget.enabled:
            return
        self.focus = widget
        match event:
            case ElementEdited(_name, value):
                widget.edit(value)
            case ElementFocused(_name, str(part)):
                widget.focus_part(part)
            case ElementPressed(_name, str(part)):
                widget.press_part(part)
            case ElementPressed():
                self.handle(PointerDown(widget.rect.centre))
                if self is self.app.scene:
                    self.handle(PointerUp(widget.rect.centre))

    def press(self, press: Press) -> None:
        if self.focus and self.focus.enabled and self.focus.press(press):
            return
        if press.means("back"):
            self.app.audio.play("back")
            self.back()
        elif "next" in press.actions:
            self.move_focus(self.following(self.focus, -1 if press.shift else 1))
        for arrow in press.actions & DIRECTIONS.keys():
            neighbour = self.neighbour(self.focus, arrow) if self.focus else None
            # At the edge a fresh press goes round, while a held one stops.
            if neighbour or not press.repeat:
                self.move_focus(neighbour or self.following(self.focus, sum(DIRECTIONS[arrow])))

    def neighbour(self, widget: Widget, arrow: str) -> Widget | None:
        usable = self.usable()
        index = nearest_toward(widget.rect, [other.rect for other in usable], DIRECTIONS[arrow])
        return None if index is None else usable[index]

    def following(self, widget: Widget | None, step: int) -> Widget | None:
        """In the order in which they were added, and round again."""
        usable = self.usable()
        if widget not in usable:
            return next(iter(usable), None)
        return usable[(usable.index(widget) + step) % len(usable)]

    def move_focus(self, widget: Widget | None) -> None:
        if widget is not self.focus:
            self.focus = widget
            self.app.audio.play("focus")

    def tick(self) -> None:
        for lifted in self._grabbed.keys() - self.app.input.pointers_down:
            del self._grabbed[lifted]
        for widget in self.widgets:
            widget.tick(self.shows_focus(widget))

    def draw(self, canvas: Canvas, between: float) -> None:
        self.draw_backdrop(canvas)
        with canvas.transcribed() as self._painted_words:
            self.paint(canvas, between)
        self.draw_widgets(canvas, self.widgets)
        if widget := self.widget_with_a_tip:
            _draw_tip(canvas, widget)

    def draw_widgets(self, canvas: Canvas, widgets: list[Widget]) -> None:
        for widget in sorted(widgets, key=lambda widget: (widget.on_top, widget is self.focus)):
            widget.draw(canvas, self.shows_focus(widget) and self is self.app.scene)

    def draw_backdrop(self, canvas: Canvas) -> None:
        if not self.overlay:
            canvas.backdrop(self.backdrop)

    def draw_panel(self, canvas: Canvas, panel: Panel, title: str) -> None:
        """A cream panel with its title on a plaque across the top edge."""
        canvas.plate(panel.frame, PANEL)
        width = min(text.width_of(title, HEADING) + 80, panel.body.width)
        plaque = Rect.at(panel.frame.top_middle, (width, 60), CENTRE)
        canvas.plate(plaque, self.theme.primary)
        canvas.label(title, inset(plaque, GAP), HEADING.coloured(WHITE), MIDDLE)


def _draw_tip(canvas: Canvas, widget: Widget) -> None:
    tip = widget.tip
    near = widget.rect
    style = LABEL.coloured(CREAM) if widget.holds_names else LABEL.coloured(CREAM).with_keys()
    has_room_above = near.top > 100
    y = near.top - 28 if has_room_above else near.bottom + 30
    box = Rect.at((near.centre_x, y), (text.width_of(tip, style) + 24, 38), CENTRE)
    box = box.kept_inside(inset(canvas.bounds, 4, 0))
    canvas.plate(box, SMOKED)
    canvas.label(tip, box, style, MIDDLE)
