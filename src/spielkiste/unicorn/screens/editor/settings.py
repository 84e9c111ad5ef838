"""A small panel with the settings of the selected part. It keeps clear of the part, which changes at once."""

import math
from collections.abc import Iterable
from functools import partial

from spielkiste.geometry import BOTTOM, TOP, Rect, clamp
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import SUBHEADING
from spielkiste.shell.input.events import Event, PointerDown
from spielkiste.shell.theme import PANEL
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import REST, centred_in, columns, grid_of, inset, rows
from spielkiste.shell.widgets.tool_button import ToolButton
from spielkiste.unicorn.play.editing.settings import options_for, step_above, step_below
from spielkiste.unicorn.play.tiled.parts import Part, points_of, settings_of, value_in, with_value
from spielkiste.unicorn.rules.level import Sign
from spielkiste.unicorn.rules.properties import Choice, Number, Property
from spielkiste.unicorn.screens.editor.cards import Card, Offer, Piece
from spielkiste.unicorn.screens.editor.editor import Editor
from spielkiste.unicorn.screens.editor.meter import Meter
from spielkiste.unicorn.screens.editor.setting_looks import figure_of, look_of, option_name, option_pieces
from spielkiste.unicorn.screens.editor.sign_dialog import SignDialog

GAP = 10
MARGIN = 16
WIDTH = 1140
PICTURE_WIDTH = 60
TITLE_WIDTH = 200
SMALLEST_BUTTON = 76
LARGEST_BUTTON = 96
MOST_ACROSS = 5  # options
HEADROOM = 3  # tiles above a part's points that count as the part


def open_settings(app: App, editor: Editor, part: Part) -> None:
    """`part` is the selected one."""
    editor.enter()  # ends a stroke that another finger is still making
    if editor.toolbox.selected is part:
        app.push(SignDialog(app, editor, part) if isinstance(part, Sign) else PartSettings(app, editor, part))


class PartSettings(Dialog):
    """Each change is a step of undo. A tap beside the panel closes it."""

    dims = False

    def __init__(self, app: App, editor: Editor, part: Part) -> None:
        super().__init__(app)
        self._editor = editor
        self._part = part
        self._last_stepper = ""
        self._titles: dict[Property, Rect] = {}
        self.meters: dict[str, Meter] = {}  # by the name of the setting

    @property
    def animating(self) -> bool:
        return self._editor.sheet.animating

    @property
    def spoken(self) -> list[str]:
        refusal = self._editor.sheet.refusal
        return [refusal.words] if refusal else super().spoken

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        yield from super().needs(canvas)
        for setting, place in self._titles.items():
            yield self._piece_of(setting).need(self.art, _picture_in(place))
        for meter in self.meters.values():
            yield from meter.needs(self.art)

    def enter(self) -> None:
        self._side = clamp(self.app.fingertip, SMALLEST_BUTTON, LARGEST_BUTTON)
        self._heights = [self._lines_of(setting) * (self._side + GAP) - GAP for setting in settings_of(self._part)]
        self.frame = self._clear_of_the_part(sum(self._heights) + GAP * (len(self._heights) - 1) + 2 * MARGIN)
        super().enter()

    def _lines_of(self, setting: Property) -> int:
        if isinstance(setting, Number):
            return 1
        return math.ceil(len(options_for(self._part, setting)) / MOST_ACROSS)

    def _clear_of_the_part(self, height: float) -> Rect:
        """Along the edge that is further from it. The sheet scrolls if the part would still be hidden."""
        view = self._editor.sheet.view
        x, y = points_of(self._part)[0]
        ys = [y for _x, y in points_of(self._part)]
        view.reveal(self._editor.draft.page.on_sheet((math.floor(x), math.floor(y))), 2 * view.tile)
        top = view.from_level(x, min(ys) - HEADROOM)[1]
        bottom = view.from_level(x, max(ys) + 0.5)[1]
        window = inset(self.app.canvas.bounds, 6)
        below = Rect.at(window.bottom_middle, (WIDTH, height), BOTTOM)
        above = Rect.at(window.top_middle, (WIDTH, height), TOP)
        hidden_below = max(0, bottom - below.top)
        hidden_above = max(0, above.bottom - top)
        is_below = hidden_below <= hidden_above
        room = max(0, top - view.area.top) if is_below else max(0, view.area.bottom - bottom)
        view.scroll_by(0, -min(hidden_below, room) if is_below else min(hidden_above, room))
        return below if is_below else above

    def build(self) -> None:
        body, done = columns(inset(self.frame, MARGIN), REST, self._side, gap=2 * GAP)
        for setting, row in zip(settings_of(self._part), rows(body, *self._heights, gap=GAP), strict=True):
            self._titles[setting], place = columns(row, PICTURE_WIDTH + TITLE_WIDTH, REST, gap=GAP)
            if isinstance(setting, Number):
                self._add_stepper(setting, place)
            else:
                self._add_options(setting, place)
        self.add(ToolButton(done, Entry("done", _("Done"), self.back, "check"), primary=True))

    def _add_stepper(self, setting: Number, place: Rect) -> None:
        look = look_of(self._part, setting)
        value = float(value_in(self._part, setting))
        less, middle, more = columns(place, self._side, REST, self._side, gap=GAP)
        self.meters[setting.name] = Meter(middle, setting, look, value, figure_of(self._part, look))
        steppers = [
            (less, "minus", _("Less"), step_below(setting, value)),
            (more, "plus", _("More"), step_above(setting, value)),
        ]
        for rect, icon, label, step in steppers:
            name = f"{setting.name}:{icon}"
            # At the limit it keeps the focus of the keys, or one press too many would land on another button.
            enabled = step is not None or (name == self._last_stepper and self.app.input.by_keys)
            entry = Entry(name, label, partial(self._step, name, setting, step), icon, enabled)
            self.add(Stepper(rect, entry), " ".join([_(look.title), label]))

    def _add_options(self, setting: Choice, place: Rect) -> None:
        options = options_for(self._part, setting)
        places = grid_of(min(len(options), MOST_ACROSS), self._lines_of(setting), place, GAP)
        for rect, option in zip(places, options, strict=False):
            pieces = option_pieces(self._part, setting, option)
            name = option_name(self._part, setting, option)
            is_chosen = option == value_in(self._part, setting)
            offer = Offer(f"{setting.name}:{option}", name, pieces, partial(self._set, setting, option), is_chosen)
            self.add(Card(rect, offer, has_caption=not (pieces and option)))

    def _step(self, stepper: str, setting: Number, value: float | None) -> None:
        self._last_stepper = stepper
        if value is None:
            self.app.audio.play("refuse")
        else:
            self._set(setting, value)

    def _set(self, setting: Property, value: float | str) -> None:
        editor = self._editor
        editor.sheet.refusal = None
        editor.sheet.refuse(editor.toolbox.replace_selected(with_value(self._part, setting, value)))
        self._part = editor.toolbox.selected or self._part
        editor.show_changes()
        self.rebuild()
        self.app.reload_pictures()

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) and not self.frame.contains(event.at):
            self.back()
        else:
            super().handle(event)

    def tick(self) -> None:
        super().tick()
        self._editor.sheet.tick(focused=False)  # so that a refusal goes by itself

    def _piece_of(self, setting: Property) -> Piece:
        return Piece(look_of(self._part, setting).picture, 0.8)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.plate(self.frame, PANEL)
        for setting, place in self._titles.items():
            self._piece_of(setting).draw(canvas, _picture_in(place))
            _picture, title = columns(place, PICTURE_WIDTH + 6, REST)
            canvas.paragraph(_(look_of(self._part, setting).title), title, SUBHEADING, valign=0.5)
            if meter := self.meters.get(setting.name):
                meter.draw(canvas)

    def draw(self, canvas: Canvas, between: float) -> None:
        super().draw(canvas, between)
        sheet = self._editor.sheet
        if sheet.refusal:  # once more, since the panel may hide it
            sheet.refusal.draw(canvas, sheet.view, self.app.settings.calm)


class Stepper(ToolButton):
    """Its sign says all, and a tip would hide the setting above it."""

    @property
    def tip(self) -> str:
        return ""


def _picture_in(title: Rect) -> Rect:
    return centred_in(columns(title, PICTURE_WIDTH, REST)[0], height=PICTURE_WIDTH)
