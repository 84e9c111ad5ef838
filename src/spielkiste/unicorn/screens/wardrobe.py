"""The hats and manes that badges unlock."""

from collections.abc import Callable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.locale import _, later, ngettext
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, NOTE, STRONG
from spielkiste.shell.theme import BUTTON, DISABLED, GOOD, WHITE
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.large_buttons import add_large_row
from spielkiste.shell.widgets.layout import REST, Panel, column_of, columns, grid_of, inset, rows
from spielkiste.shell.widgets.widget import draw_focus
from spielkiste.unicorn.play.badges import GARMENTS, Badge, Garment, with_garment, worn
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.progress import Outfit
from spielkiste.unicorn.screens.figures import UNICORN_FOOT, draw_outfit
from spielkiste.unicorn.screens.look import SKY

PANEL = Panel.centred(1160, 650)
_LEFT, HOOKS = columns(PANEL.body, 400, REST, gap=24)
MIRROR, COUNT, RULES = rows(_LEFT, 250, 46, REST, gap=6)
MODEL = "unicorn-pink-idle-0"
MODEL_ZOOM = 2
BADGE_TITLES = {
    Badge.ALL_SWEETS: later("All sweets in one run"),
    Badge.PAR_TIME: later("Within the par time"),
    Badge.NO_HIT: later("No hit, and no assists"),
}


class Hook(Pressable):
    """A garment to put on and take off, or the number of badges that it takes."""

    def __init__(self, rect: Rect, garment: Garment, career: Career, action: Callable[[], object]) -> None:
        super().__init__(rect, garment.name, action, enabled=career.badges >= garment.badges)
        self._garment = garment
        self._is_worn = garment in worn(career.progress.outfit)
        title = _(garment.title)
        self.label = title if self.enabled else f"{title}: {badge_count(garment.badges)}"

    @property
    def is_on(self) -> bool:
        return self._is_worn

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -3 * self.lift)
        garment = self._garment
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BUTTON if self.enabled else DISABLED)
        picture, title = rows(inset(rect, 8), REST, 30)
        foot = picture.centre_x, picture.bottom + 2
        alpha = 1 if self.enabled else 0.35
        canvas.picture(MODEL, *foot, UNICORN_FOOT, zoom=0.875, alpha=alpha)
        draw_outfit(canvas, with_garment(Outfit(), garment), MODEL, foot, zoom=0.875, alpha=alpha)
        canvas.label(_(garment.title) if self.enabled else badge_count(garment.badges), title, STRONG, MIDDLE)
        if self._is_worn:
            canvas.circle(rect.right - 26, rect.top + 26, GOOD, 16)
            canvas.icon("check", rect.right - 26, rect.top + 26, WHITE, 22)


class Wardrobe(Dialog):
    def __init__(self, app: App, career: Career) -> None:
        super().__init__(app)
        self._career = career

    def build(self) -> None:
        for place, garment in zip(grid_of(3, 3, HOOKS, gap=12), GARMENTS, strict=True):
            self.add(Hook(place, garment, self._career, partial(self._put_on_or_off, garment)))
        if self.app.is_for_a_small_child:
            add_large_row(self, RULES.moved(0, 30), [Entry("back", _("Back"), self.back, "check")])
        else:
            self.add_back_button(PANEL.buttons(1)[0])

    def _put_on_or_off(self, garment: Garment) -> None:
        outfit = self._career.progress.outfit
        self._career.wear(with_garment(outfit, garment, is_worn=garment not in worn(outfit)))
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Wardrobe"))
        canvas.plate(MIRROR, SKY)
        foot = MIRROR.centre_x, MIRROR.bottom - 24
        canvas.picture(MODEL, *foot, UNICORN_FOOT, zoom=MODEL_ZOOM)
        draw_outfit(canvas, self._career.progress.outfit, MODEL, foot, zoom=MODEL_ZOOM)
        canvas.label(badge_count(self._career.badges), COUNT, HEADING.coloured(self.theme.accent), MIDDLE)
        if not self.app.is_for_a_small_child:
            self._explain_badges(canvas)

    def _explain_badges(self, canvas: Canvas) -> None:
        for line, (badge, title) in zip(column_of(len(Badge), RULES, gap=0), BADGE_TITLES.items(), strict=True):
            picture, words = columns(line, 46, REST, gap=6)
            canvas.picture(f"badge-{badge}", *picture.centre, zoom=0.75)
            canvas.paragraph(_(title), words, NOTE, valign=0.5)


def badge_count(count: int) -> str:
    return ngettext("{n} badge", "{n} badges", count)
