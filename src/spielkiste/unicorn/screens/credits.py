"""The credits, after the ending."""

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, STRONG
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.large_buttons import HEIGHT, PRIMARY_WIDTH, LargeButton
from spielkiste.shell.widgets.layout import REST, Panel, centred_in, column_of, inset, rows
from spielkiste.unicorn.screens.story import CAPTION, StoryScene

CREDITS = Panel.at(Rect(70, 80, 600, 490))
LARGE_WAY_HOME = Rect(CREDITS.frame.centre_x - PRIMARY_WIDTH / 2, CREDITS.frame.bottom + 5, PRIMARY_WIDTH, HEIGHT)


class Credits(StoryScene):
    REX_POSES = ("cheer",)
    UNICORN_POSES = ("cheer",)
    hover_only = False

    @property
    def animating(self) -> bool:
        return self.age < 600

    @property
    def read_aloud(self) -> str:
        return _("Thank you for playing!")

    def build(self) -> None:
        entry = Entry("menu", _("To the main menu"), self.back, "home")
        if self.app.is_for_a_small_child:
            self.add(LargeButton(LARGE_WAY_HOME, entry, primary=True))
        else:
            self.add_button(centred_in(CAPTION, 300, 54), entry, primary=True)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_rex(canvas, "cheer", self.age / 6)
        self.draw_unicorn(canvas, "cheer", self.age / 6, 1130)
        self.draw_panel(canvas, CREDITS, _("Thank you for playing!"))
        credits_ = {
            _("Game, pictures, music and levels"): _("The Spielkiste developers"),
            _("Starring"): _("The unicorn and the T-Rex"),
            _("Lettering"): "Fredoka · Nunito",
            _("Made with"): "Python · pygame-ce · Pyodide · Tiled",
        }
        places = column_of(len(credits_), inset(CREDITS.body.union(CREDITS.footer), 0, 14), gap=30)
        for index, (place, (role, names)) in enumerate(zip(places, credits_.items(), strict=True)):
            above, below = rows(place, 28, REST)
            shown = min(1, (self.age + between) / 20 - 1.5 * index)
            canvas.label(role, above, STRONG.coloured(FAINT_INK), MIDDLE, alpha=shown)
            canvas.label(names, below, HEADING.coloured(self.theme.accent), MIDDLE, alpha=shown)
