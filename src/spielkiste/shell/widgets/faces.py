"""Players' faces, to look at and to pick."""

import math
from collections.abc import Callable, Sequence

from spielkiste.geometry import Rect
from spielkiste.locale import later
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import SUBHEADING
from spielkiste.shell.theme import BUTTON, DISABLED
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.dialogs import Dialog, cancel_entry, closing
from spielkiste.shell.widgets.layout import GAP, REST, Panel, centred_in, grid_of, inset, rows
from spielkiste.shell.widgets.widget import draw_focus, draw_tick
from spielkiste.storage.family import Member

FACE_SIZE = 64  # as they are drawn
CARD_SIZE = (176, 140)
MOST_ACROSS = 6
MOST_PICKS = 3 * MOST_ACROSS
FACE_NAMES = {
    "fox": later("Fox"),
    "owl": later("Owl"),
    "frog": later("Frog"),
    "bear": later("Bear"),
    "cat": later("Cat"),
    "rabbit": later("Rabbit"),
    "dog": later("Dog"),
    "panda": later("Panda"),
    "penguin": later("Penguin"),
    "pig": later("Pig"),
    "lion": later("Lion"),
    "elephant": later("Elephant"),
}


def face_picture(face: str) -> str:
    return f"face-{face}"


class FaceButton(Pressable):
    """A picture alone, with its name as a tip. The entry's `icon` is the picture."""

    holds_names = True

    def __init__(self, rect: Rect, entry: Entry, is_chosen: bool = False) -> None:
        super().__init__(rect, entry.name, entry.action, entry.enabled)
        self.label = entry.label
        self._picture = entry.icon or ""
        self._is_chosen = is_chosen

    @property
    def tip(self) -> str:
        return self.label

    @property
    def is_on(self) -> bool | None:
        return True if self._is_chosen else None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -4 * self.lift)
        if focused:
            draw_focus(canvas, rect, rect.height / 2)
        self.draw_face(canvas, rect)

    def draw_face(self, canvas: Canvas, rect: Rect) -> None:
        side = min(rect.size)
        zoom = side / max(canvas.art.size(self._picture))
        canvas.picture(self._picture, *rect.centre, zoom=zoom, alpha=1 if self.enabled else 0.3)
        if self._is_chosen:
            draw_tick(canvas, rect.centre_x + 0.375 * side, rect.centre_y + 0.345 * side)


class FaceCard(FaceButton):
    """A picture with its name beneath."""

    @property
    def tip(self) -> str:
        return ""

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -3 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        self.draw_card(canvas, rect)

    def draw_card(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, BUTTON if self.enabled else DISABLED)
        face, name = rows(inset(rect, 8, 10), REST, 36)
        self.draw_face(canvas, face)
        canvas.label(self.label, name, SUBHEADING, MIDDLE)


def member_entry(member: Member, action: Callable[[], object], enabled: bool = True) -> Entry:
    return Entry(f"player {member.card.number}", member.name, action, face_picture(member.face), enabled)


class FacePicker(Dialog):
    """Asks for one of up to `MOST_PICKS` pictures, and closes. `others` are buttons beneath them."""

    def __init__(self, app: App, title: str, picks: Sequence[Entry], others: Sequence[Entry] = ()) -> None:
        super().__init__(app)
        self._title = title
        self._picks = picks
        self._others = others
        down = math.ceil(len(picks) / MOST_ACROSS) or 1
        across = math.ceil(len(picks) / down) or 1
        size = across * (CARD_SIZE[0] + GAP) - GAP, down * (CARD_SIZE[1] + GAP) - GAP
        self._panel = Panel.around(max(size[0], 640), size[1] + GAP)
        self._places = grid_of(across, down, centred_in(self._panel.body, *size))

    def build(self) -> None:
        for place, pick in zip(self._places, self._picks, strict=False):
            self.add(FaceCard(place, pick._replace(action=closing(self.app, pick.action))))
        entries = [entry._replace(action=closing(self.app, entry.action)) for entry in (*self._others, cancel_entry())]
        self.add_buttons(self._panel.buttons(len(entries), 300), entries)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, self._title)
