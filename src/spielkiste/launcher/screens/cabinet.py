"""The cabinet of toys: those that a player has earned, and the shadows of those still to come."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from spielkiste.device.elements import Element
from spielkiste.geometry import BOTTOM, TOP_LEFT, Rect
from spielkiste.launcher.collection import ToyCollection, ToyUses
from spielkiste.launcher.screens.room import draw_room, room_needs
from spielkiste.launcher.screens.toy_card import ToyCard
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.cheers import toy_picture
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY, HEADING, STRONG, TITLE
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.faces import face_picture
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, centred_in, columns, row_of, rows
from spielkiste.shell.widgets.widget import draw_focus
from spielkiste.storage.trophies import Goal

# These follow the picture of the cabinet.
NAME_BOARD = Rect(416, 18, 448, 62)
SHELVES = [Rect(53, top, 1170, 84) for top in (142, 286, 430)]
BASE = Rect(68, 562, 1144, 124)
PLACES_ON_A_SHELF = 13

PORTRAIT, _WORDS, _SIDE = columns(BASE, 124, REST, 230, gap=20)
TOY_TITLE, TOY_HINT = rows(_WORDS, 48, REST)
COUNT, BACK = rows(_SIDE, REST, 50, gap=8)
TOY_ZOOM = 0.875
PORTRAIT_ZOOM = 1.25


class Toy(Pressable):
    """A toy on a shelf. Once it is earned, pressing it calls `show`."""

    HOP_TICKS = 24
    HOP_HEIGHT = 22.5

    def __init__(self, rect: Rect, goal: Goal, is_earned: bool, is_new: bool, show: Callable[["Toy"], object]) -> None:
        super().__init__(rect, goal.toy, lambda: is_earned and show(self))
        self.icons: list[str] = []  # of its uses
        self.label = goal.title
        self.goal = goal
        self.is_earned = is_earned
        self._is_new = is_new
        self.press_sound = "award" if is_earned else "press"
        self._hopping = 0

    @property
    def animating(self) -> bool:
        return self._hopping > 0

    def element(self) -> Element:
        state = _("It is yours.") if self.is_earned else _("Still to come.")
        return replace(super().element(), description=f"{state} {self.goal.hint}")

    def hop(self) -> None:
        self._hopping = self.HOP_TICKS

    def tick(self, focused: bool) -> None:
        super().tick(focused)
        self._hopping = max(0, self._hopping - 1)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect.grown(-6, 4).moved(0, -4))
        share = self._hopping / self.HOP_TICKS
        arc = 4 * share * (1 - share)  # from 0 up to 1 and back
        place = self.rect.moved(0, -self.HOP_HEIGHT * arc)
        self.draw_toy(canvas, place, TOY_ZOOM)
        if self._is_new:
            canvas.picture("star-full", place.right - 14, place.top + 4, zoom=0.625)
        for number, icon in enumerate(self.icons):
            x = self.rect.left + 16 + 36 * number
            canvas.circle(x, self.rect.bottom + 12, INK, 18)
            canvas.circle(x, self.rect.bottom + 12, GOLD, 16)
            canvas.icon(icon, x, self.rect.bottom + 12, INK, 24)

    def draw_toy(self, canvas: Canvas, place: Rect, zoom: float, shadow: str = "#2a140c") -> None:
        if self.is_earned:
            canvas.picture(toy_picture(self.name), *place.bottom_middle, BOTTOM, zoom=zoom)
        else:
            canvas.silhouette(toy_picture(self.name), *place.bottom_middle, shadow, zoom=zoom, alpha=0.45)


class Cabinet(Form):
    def __init__(
        self, app: App, collection: ToyCollection, use: Callable[[ToyUses], object], closed: Callable[[], object]
    ) -> None:
        super().__init__(app, app.scene.theme)
        self._collection = collection
        self._uses = collection.uses
        self._use = use
        self._closed = closed
        if collection.unseen:
            app.audio.play("fanfare")

    @property
    def read_aloud(self) -> str:
        if not isinstance(self.focus, Toy):
            return ""
        goal = self.focus.goal
        return goal.title if self.focus.is_earned else f"{goal.title}. {goal.hint}"

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*room_needs(canvas), Need("cabinet"), *self.art.needs("trophy-", zoom=TOY_ZOOM)]

    def build(self) -> None:
        earned = self._collection.earned
        unseen = self._collection.unseen
        for shelf, goals in zip(SHELVES, self._collection.shelves, strict=True):
            used = centred_in(shelf, shelf.width * len(goals) / PLACES_ON_A_SHELF)
            for place, goal in zip(row_of(len(goals), used, gap=0), goals, strict=True):
                toy = self.add(Toy(place, goal, goal.toy in earned, goal.toy in unseen, self._show_card))
                if toy.name == self._uses.worn:
                    toy.icons.append("hat")
                if toy.name == self._uses.on_table:
                    toy.icons.append("dice")
        self.add_back_button(BACK)
        if unseen:
            self.focus = self.widget(unseen[0])

    def _show_card(self, toy: Toy) -> None:
        self.app.push(ToyCard(self.app, toy.goal, self._uses, self._change_uses))

    def _change_uses(self, uses: ToyUses) -> None:
        self._uses = uses
        self._use(uses)
        self.rebuild()
        if isinstance(self.focus, Toy):
            self.focus.hop()

    def leave(self) -> None:
        self._closed()

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_room(canvas)
        canvas.picture("cabinet", 0, 0, TOP_LEFT)

    def paint(self, canvas: Canvas, between: float) -> None:
        member = self._collection.owner
        face, name = columns(NAME_BOARD, 56, REST, gap=8)
        canvas.picture(face_picture(member.face), *face.centre, zoom=0.875)
        canvas.label(member.name, name, TITLE.coloured(CREAM, INK), MIDDLE)
        count = f"{len(self._collection.earned)} / {len(self._collection.goals)}"
        canvas.label(count, COUNT, TITLE.coloured(GOLD), MIDDLE)
        if isinstance(self.focus, Toy):
            self._describe(canvas, self.focus)

    def _describe(self, canvas: Canvas, toy: Toy) -> None:
        goal = toy.goal
        toy.draw_toy(canvas, PORTRAIT, PORTRAIT_ZOOM, shadow=CREAM)
        width = canvas.label(goal.title, TOY_TITLE, HEADING.coloured(GOLD if toy.is_earned else CREAM))
        _title, state = columns(TOY_TITLE, width, REST, gap=24)
        if toy.is_earned:
            canvas.icon("check", state.left + 14, state.centre_y, GOLD)
        elif goal.needed > 1:
            canvas.label(f"{goal.done} / {goal.needed}", state, STRONG.coloured(GOLD))
        canvas.paragraph(goal.hint, TOY_HINT, BODY.coloured(CREAM))
