"""The editor's screen: the sheet, and the bars of tools round it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from spielkiste.geometry import BOTTOM_LEFT, Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.controls import DIRECTIONS, InputDevice
from spielkiste.shell.input.events import Event, PointerDown, Press, Wheel
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.neighbours import nearest_toward
from spielkiste.shell.widgets.tool_button import ToolButton
from spielkiste.shell.widgets.widget import Widget
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.toolbox import BRUSHES, ERASER, HAND, Toolbox
from spielkiste.unicorn.play.tiled.parts import Part, settings_of
from spielkiste.unicorn.rules.level import Sign
from spielkiste.unicorn.screens.editor import notes
from spielkiste.unicorn.screens.editor.bar import BAR, Bar
from spielkiste.unicorn.screens.editor.floating import floating_places
from spielkiste.unicorn.screens.editor.keys import SET_UP, SHORTCUTS, Cursor
from spielkiste.unicorn.screens.editor.layout import editor_layout
from spielkiste.unicorn.screens.editor.pointers import Pointers
from spielkiste.unicorn.screens.editor.sheet import Sheet
from spielkiste.unicorn.screens.editor.small_map import SmallMap
from spielkiste.unicorn.screens.editor.swatch import Swatch, palette_needs
from spielkiste.unicorn.screens.level_screen import music_of
from spielkiste.unicorn.screens.look import THEME

TOOLS = HAND, ERASER, *BRUSHES


class EditorWays(NamedTuple):
    play: Callable[[], object]
    play_from_here: Callable[[], object]
    check: Callable[[], object]
    choose_look: Callable[[], object]
    set_up: Callable[[Part], object]  # the selected one
    menu: Callable[[], object]


class Editor(Form):
    def __init__(self, app: App, draft: Draft, ways: EditorWays) -> None:
        super().__init__(app, THEME)
        self.draft = draft
        self.toolbox = Toolbox(draft)
        self._ways = ways
        self.layout = editor_layout(app.canvas.bounds, app.fingertip)
        self.sheet = Sheet(app, self.layout.sheet, self.toolbox, self.show_changes)
        self._small_map = SmallMap(self.sheet)
        self._bars = Bar(), Bar()
        self._pointers = Pointers(app, self.sheet)
        self._cursor = Cursor(app, self.sheet)
        self._first_brush = 0  # of those that the palette shows
        self._loaded_for: object = None

    @property
    def music(self) -> str:
        return music_of(self.draft.level)

    @property
    def spoken(self) -> list[str]:
        return [self.sheet.refusal.words] if self.sheet.refusal else super().spoken

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        palette = palette_needs(self.art, self.draft.level.theme, self.layout.swatches[0])
        return [*palette, *(need for widget in self.widgets for need in widget.needs())]

    def enter(self) -> None:
        self._pointers.let_go()
        self.toolbox.just_placed = None
        self.layout = editor_layout(self.app.canvas.bounds, self.app.fingertip)
        self.sheet.lay_out(self.layout.sheet)
        self.show_changes()

    def leave(self) -> None:
        self.toolbox.end()

    def show_changes(self) -> None:
        self.rebuild()
        if self._pictures_wanted != self._loaded_for:
            self._loaded_for = self._pictures_wanted
            self.app.reload_pictures()

    @property
    def _pictures_wanted(self) -> object:
        level = self.draft.level
        return self.sheet.view.tile, level.theme, level.look

    def build(self) -> None:
        level = self.draft.level
        self.add(self.sheet).label = _("The level, {width} wide and {height} high").format(
            width=level.width, height=level.height
        )
        self._add_top_bar()
        self._add_bottom_bar()
        view = self.sheet.view
        nearer = Entry("nearer", _("Zoom in"), partial(self.sheet.zoom_by, 1), "plus", view.tile < view.tiles[-1])
        further = Entry("further", _("Zoom out"), partial(self.sheet.zoom_by, -1), "minus", view.tile > view.tiles[0])
        self._add_tools(self.layout.zoom, [nearer, further])
        self._add_floating_tools()

    def _add_top_bar(self) -> None:
        layout = self.layout
        ways = self._ways
        left = [
            Entry("back", _("Back"), self.app.pop, "back"),
            Entry("menu", _("Menu"), ways.menu, "menu"),
            Entry("undo", _("Undo"), partial(self._go_through_history, self.draft.undo), "undo", self.draft.can_undo),
            Entry("redo", _("Redo"), partial(self._go_through_history, self.draft.redo), "redo", self.draft.can_redo),
        ]
        self._add_tools(layout.left_tools, left)
        self._small_map.rect = layout.small_map
        self.add(self._small_map)
        look, reach, *others = layout.right_tools
        self._add_tools([look], [Entry("look", _("World, sky, weather and tune"), ways.choose_look, "sky")])
        shows_reach = self.sheet.marks.shows_reach
        self._add_switch(reach, Entry("reach", _("How far can I jump?"), self._switch_reach, "jump"), shows_reach)
        check = Entry("check", _("Can this be won?"), ways.check, "robot")
        self._add_tools(others, [check, Entry("here", _("Play from here"), ways.play_from_here, "play-here")])
        self.add_button(layout.play, Entry("play", _("Play"), ways.play, "play"), primary=True)

    def _add_bottom_bar(self) -> None:
        layout = self.layout
        toolbox = self.toolbox
        hand, eraser, box = layout.hand_tools
        self._add_switch(hand, Entry(HAND, _("Move"), partial(self.take, HAND), "move"), toolbox.tool == HAND)
        self._add_switch(
            eraser, Entry(ERASER, _("Eraser"), partial(self.take, ERASER), "eraser"), toolbox.tool == ERASER
        )
        has_a_box = toolbox.covers or toolbox.tool == HAND
        label = _("Mark a stretch") if toolbox.tool == HAND else _("Fill a whole box")
        self._add_switch(box, Entry("box", label, self._switch_box, "box", has_a_box), toolbox.as_box and has_a_box)
        self._add_tools([layout.earlier], [Entry("earlier", _("Earlier things"), partial(self._turn_by, -1), "left")])
        for place, brush in zip(layout.swatches, BRUSHES[self._first_brush :], strict=False):
            self.add(Swatch(place, brush, self.draft.level.theme, toolbox.tool == brush, partial(self.take, brush)))
        self._add_tools([layout.more], [Entry("more", _("More things"), partial(self._turn_by, 1), "right")])

    def _add_floating_tools(self) -> None:
        """For what is selected, marked or being copied."""
        toolbox = self.toolbox
        part = toolbox.selected
        entries = []
        if part:
            entries.append(Entry("delete", _("Delete"), self._erase_selected, "trash"))
        if part and _has_settings(part):
            entries.append(Entry("set-up", _("Change it"), partial(self._ways.set_up, part), "options"))
        if toolbox.copied or toolbox.can_copy:
            entries.append(Entry("copy", _("Make copies"), self._switch_copying, "copy"))
        if not entries:
            return
        for place, entry in zip(floating_places(len(entries), self.layout, self.sheet), entries, strict=True):
            if entry.name == "copy":
                self._add_switch(place, entry, toolbox.copied is not None)
            else:
                self.add(ToolButton(place, entry))

    def _add_tools(self, places: list[Rect], entries: list[Entry]) -> None:
        for place, entry in zip(places, entries, strict=True):
            self.add(ToolButton(place, entry))

    def _add_switch(self, place: Rect, entry: Entry, is_on: bool) -> None:
        self.add(ToolButton(place, entry, primary=is_on)).is_switch = True

    def take(self, tool: str) -> None:
        """With keys, the focus goes back to the sheet, where the tool is wanted."""
        self._pointers.let_go()
        self.toolbox.take(tool)
        if tool in BRUSHES:
            index = BRUSHES.index(tool)
            self._first_brush = index - index % len(self.layout.swatches)
        if self.app.input.by_keys:
            self.focus = self.sheet
        self.show_changes()

    def _turn_by(self, pages: int) -> None:
        """The palette goes round."""
        firsts = range(0, len(BRUSHES), len(self.layout.swatches))
        self._first_brush = firsts[(self._first_brush // firsts.step + pages) % len(firsts)]
        self.show_changes()

    def _switch_box(self) -> None:
        self.toolbox.switch_box()
        self.show_changes()

    def _switch_copying(self) -> None:
        self.toolbox.switch_copying()
        if self.app.input.by_keys:
            self.focus = self.sheet
        self.show_changes()

    def _switch_reach(self) -> None:
        self.sheet.marks.shows_reach = not self.sheet.marks.shows_reach
        self.show_changes()

    def _erase_selected(self) -> None:
        self.sheet.refuse(self.toolbox.erase_selected())
        self.show_changes()

    def _go_through_history(self, step: Callable[[], None]) -> None:
        self._pointers.let_go()
        step()
        self.sheet.refusal = None
        self.sheet.view.scroll_by(0, 0)  # the level may have shrunk
        self.show_changes()

    def handle(self, event: Event) -> None:
        is_on_a_button = isinstance(event, PointerDown | Wheel) and self._widget_under(event) is not self.sheet
        if is_on_a_button or not self._pointers.take(event):
            super().handle(event)
        elif isinstance(event, PointerDown):
            self.focus = self.sheet

    def _widget_under(self, event: PointerDown | Wheel) -> Widget | None:
        """A button that is greyed out still shields the sheet."""
        return next((widget for widget in reversed(self.widgets) if widget.rect.contains(event.at)), None)

    def press(self, press: Press) -> None:
        if self.focus is self.sheet and self._cursor.press(press):
            return
        if step := press.step("page-up", "page-down"):
            self.take(TOOLS[(TOOLS.index(self.toolbox.tool) + step) % len(TOOLS)])
        elif self.focus is self.sheet and press.means("next"):
            self.move_focus(self.widget("play"))
        elif SET_UP.matches(press):
            self._set_up_what_is_meant()
        elif name := next((name for name, shortcut in SHORTCUTS.items() if shortcut.matches(press)), None):
            self._press_button("redo" if name == "undo" and press.shift else name, press)
        else:
            super().press(press)

    def _press_button(self, name: str, press: Press) -> None:
        self._pointers.let_go()
        button = self.widget(name)
        if isinstance(button, Pressable) and button.enabled and (name in ("undo", "redo") or not press.repeat):
            button.activate()

    def _set_up_what_is_meant(self) -> None:
        """What is under the cursor, or else what is selected."""
        self._pointers.let_go()
        self.toolbox.select_at(self.sheet.cursor_spot)
        self.show_changes()
        part = self.toolbox.selected
        if part and _has_settings(part):
            self._ways.set_up(part)

    def back(self) -> None:
        """A gamepad has no Tab, so there it first leads from the sheet to the buttons."""
        self._pointers.let_go()
        if self.focus is self.sheet and self.app.input.device is InputDevice.GAMEPAD:
            self.move_focus(self.widget("play"))
        else:
            super().back()

    def neighbour(self, widget: Widget, arrow: str) -> Widget | None:
        """Each bar is a row, and the sheet lies between the two."""
        layout = self.layout
        for bar, inward in ((layout.top_bar, "down"), (layout.bottom_bar, "up")):
            if bar.encloses(widget.rect):
                row = [other for other in self.usable() if bar.encloses(other.rect)]
                index = nearest_toward(widget.rect, [other.rect for other in row], DIRECTIONS[arrow])
                if arrow in ("left", "right"):
                    return None if index is None else row[index]
                return self.sheet if arrow == inward else None
        return super().neighbour(widget, arrow)

    def tick(self) -> None:
        super().tick()
        self._pointers.tick()
        self._cursor.tick()
        if self._pictures_wanted != self._loaded_for:  # after a pinch
            self.show_changes()
        self._ask_what_a_new_sign_says()

    def _ask_what_a_new_sign_says(self) -> None:
        part, self.toolbox.just_placed = self.toolbox.just_placed, None
        if isinstance(part, Sign) and part is self.toolbox.selected:
            self._ways.set_up(part)

    def draw_backdrop(self, canvas: Canvas) -> None:
        pinch = self._pointers.fingers.zooming
        if pinch is None or not pinch.has_picture:
            self.sheet.draw_level(canvas, has_focus=self.focus is self.sheet and self is self.app.scene)
        if pinch:
            if not pinch.has_picture:
                pinch.capture(canvas)
            canvas.fill(self.layout.sheet, BAR)
            pinch.draw(canvas)

    @property
    def _shows_a_tip_at_the_top(self) -> bool:
        widget = self.widget_with_a_tip
        return widget is not None and self.layout.top_bar.encloses(widget.rect)

    def paint(self, canvas: Canvas, between: float) -> None:
        layout = self.layout
        if self is not self.app.scene:
            return
        if not (self.app.notices.showing or self._shows_a_tip_at_the_top):
            notes.draw_advice(canvas, layout, self.toolbox)
        if self.focus is self.sheet and self.app.input.by_keys:
            notes.draw_key_hints(canvas, layout, self.app)

    def draw_widgets(self, canvas: Canvas, widgets: list[Widget]) -> None:
        """The bars draw their own buttons, except the one with the focus, whose ring may reach over the sheet."""
        layout = self.layout
        sheet = layout.sheet
        rims = Rect.at(sheet.top_left, (sheet.width, 2), BOTTOM_LEFT), Rect.at(sheet.bottom_left, (sheet.width, 2))
        buttons = [widget for widget in widgets if isinstance(widget, Pressable) and widget is not self.focus]
        drawn: set[Widget] = set()
        for bar, area, rim in zip(self._bars, (layout.top_bar, layout.bottom_bar), rims, strict=True):
            its_own = [button for button in buttons if area.contains(button.rect.top_left)]
            bar.draw(canvas, area, rim, its_own)
            drawn.update(its_own)
        others = [widget for widget in widgets if widget not in drawn]
        if self is not self.app.scene:  # a dialog could half cover the buttons that float on the sheet
            others = [widget for widget in others if not sheet.encloses(widget.rect)]
        super().draw_widgets(canvas, others)


def _has_settings(part: Part) -> bool:
    return isinstance(part, Sign) or bool(settings_of(part))
