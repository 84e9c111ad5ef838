"""Chooses a level's world, sky, weather and tune. It takes over the editor's bars, and the level stays between them."""

import math
from collections.abc import Iterable
from functools import partial

from spielkiste.geometry import Point, Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import SUBHEADING, by_size
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, centred_in, columns, inset, row_of, rows
from spielkiste.shell.widgets.tool_button import ToolButton
from spielkiste.shell.widgets.widget import Widget
from spielkiste.unicorn.play.editing.looks import chosen_in, look_choices, with_chosen
from spielkiste.unicorn.play.editing.visit import Visit
from spielkiste.unicorn.screens.editor.bar import BAR
from spielkiste.unicorn.screens.editor.cards import Card, Offer, Piece
from spielkiste.unicorn.screens.editor.editor import Editor
from spielkiste.unicorn.screens.editor.look_choices import ASPECTS
from spielkiste.unicorn.screens.look import PINK, THEME
from spielkiste.unicorn.screens.weather import draw_weather

GAP = 10
CARD_HEIGHT = 132
WIDEST_CARD = 280
MOST_CARDS = 7  # side by side
DONE_WIDTH = 170


def open_look_chooser(app: App, editor: Editor) -> None:
    editor.enter()  # ends a stroke that another finger is still making
    app.push(LookChooser(app, editor))


class LookChooser(Form):
    """Only the pictures of the cards in sight are loaded, and at the size of a card."""

    def __init__(self, app: App, editor: Editor) -> None:
        super().__init__(app, THEME)
        self._editor = editor
        self._draft = editor.draft
        self._visit = Visit(editor.draft)
        self._choices = look_choices()
        self._aspect = next(iter(ASPECTS))
        self._page = 0
        self._clock = 0
        self._left_off: Point | None = None  # the middle of the view, while that shows the goal instead

    @property
    def music(self) -> str:
        return self._editor.music

    @property
    def animating(self) -> bool:
        return bool(self._draft.level.look.weather) and not self.app.settings.calm

    @property
    def is_lively(self) -> bool:
        return False

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*self._editor.sheet.needs(), *(need for widget in self.widgets for need in widget.needs())]

    def enter(self) -> None:
        self._editor.enter()  # the window may have another size
        super().enter()

    def leave(self) -> None:
        self._look_back()

    def build(self) -> None:
        self._top_bar = self._editor.layout.top_bar
        _rest, self._bottom_bar = rows(self.app.canvas.bounds, REST, CARD_HEIGHT + 2 * GAP)
        self._add_cards(inset(self._bottom_bar, GAP))
        self._add_tabs(inset(self._top_bar, GAP, 9))

    def _add_tabs(self, area: Rect) -> None:
        widths = [REST if aspect.is_main else area.height for aspect in ASPECTS.values()]
        *places, done = columns(area, *widths, DONE_WIDTH, gap=GAP)
        for place, (name, aspect) in zip(places, ASPECTS.items(), strict=True):
            entry = Entry(name, _(aspect.title), partial(self._turn_to, name))
            picture = aspect.picture.format(theme=self._draft.level.theme)
            self.add(Tab(place, entry, picture, name == self._aspect, has_caption=aspect.is_main))
        self.add_button(done, Entry("done", _("Done"), self.back, "check"), primary=True)

    def _add_cards(self, area: Rect) -> None:
        values = self._choices[self._aspect]
        is_paged = len(values) > MOST_CARDS
        if is_paged:
            earlier, area, later = columns(area, self._top_bar.height, REST, self._top_bar.height, gap=GAP)
            self.add(ToolButton(earlier, Entry("earlier", _("Back"), partial(self._turn_by, -1), "left")))
            self.add(ToolButton(later, Entry("later", _("More"), partial(self._turn_by, 1), "right")))
        count = min(len(values), MOST_CARDS)
        places = row_of(count, centred_in(area, min(area.width, count * WIDEST_CARD)), GAP)
        for place, value in zip(places, values[self._page * MOST_CARDS :], strict=False):
            card = self.add(Card(place, self._offer(value), has_caption=not is_paged))
            if card.is_on:
                self.focus = card

    def _offer(self, value: str) -> Offer:
        aspect = ASPECTS[self._aspect]
        chosen = chosen_in(self._draft.level)
        tried = chosen | {self._aspect: value}
        pieces = aspect.pieces(with_chosen(self._draft.level, tried))
        label = aspect.names().get(value, value)
        return Offer(f"{self._aspect}:{value}", label, pieces, partial(self._choose, tried), tried == chosen)

    def _choose(self, chosen: dict[str, str]) -> None:
        if chosen != chosen_in(self._draft.level):
            self._editor.sheet.refuse(self._visit.change(with_chosen(self._visit.first, chosen)))
            self._editor.show_changes()
            self._show_anew()

    def _turn_to(self, aspect: str) -> None:
        self._aspect = aspect
        self._page = self._choices[aspect].index(chosen_in(self._draft.level)[aspect]) // MOST_CARDS
        self._show_anew()

    def _turn_by(self, pages: int) -> None:
        self._page = (self._page + pages) % math.ceil(len(self._choices[self._aspect]) / MOST_CARDS)
        self._show_anew()

    def _show_anew(self) -> None:
        self._look_back()
        if self._aspect == "waiting":
            self._look_at_the_goal()
        self.rebuild()
        self.app.reload_pictures()

    def _look_at_the_goal(self) -> None:
        view = self._editor.sheet.view
        self._left_off = view.middle
        view.bring(self._draft.page.on_sheet(max(self._draft.level.goals)), view.area.centre)

    def _look_back(self) -> None:
        view = self._editor.sheet.view
        if self._left_off:
            view.bring(self._left_off, view.area.centre)
            self._left_off = None

    def neighbour(self, widget: Widget, arrow: str) -> Widget | None:
        """From one bar to the other, the focus goes to what is chosen there."""
        if arrow == "up" and self._bottom_bar.encloses(widget.rect):
            return self.widget(self._aspect)
        if arrow == "down" and self._top_bar.encloses(widget.rect):
            cards = [card for card in self.widgets if isinstance(card, Card)]
            return next((card for card in cards if card.is_on), cards[0])
        return super().neighbour(widget, arrow)

    def tick(self) -> None:
        super().tick()
        if self.animating:
            self._clock += 1

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._editor.sheet.draw_level(canvas, has_focus=False)

    def paint(self, canvas: Canvas, between: float) -> None:
        if weather := self._draft.level.look.weather:
            draw_weather(canvas, weather, (0, 0), self._clock + between if self.animating else 0)
        for bar in (self._top_bar, self._bottom_bar):
            canvas.fill(bar.grown(0, 4), PINK)
            canvas.fill(bar, BAR)


class Tab(Button):
    """A picture, with its label beside it or as its tip."""

    def __init__(self, rect: Rect, entry: Entry, picture: str, is_open: bool, has_caption: bool) -> None:
        super().__init__(rect, entry._replace(icon=picture), primary=is_open, icon_only=not has_caption)
        self._has_caption = has_caption
        self._piece = Piece(picture, 0.8)
        self._side = min(rect.height, by_size(72, 60)) if has_caption else rect.height

    @property
    def is_on(self) -> bool:
        return self.is_primary

    def needs(self) -> list[Need]:
        return [self._piece.need(self.app.art_of(self.theme), Rect(0, 0, self._side, self._side))]

    def draw_content(self, canvas: Canvas, rect: Rect, colour: str) -> None:
        place, caption, _margin = columns(rect, self._side, REST, 6)
        self._piece.draw(canvas, centred_in(place, height=self._side), colour)
        if self._has_caption:
            canvas.label(self.label, caption, SUBHEADING.coloured(colour))
