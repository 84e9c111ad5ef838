"""The launcher: one box for each game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from spielkiste.commands import Listing
from spielkiste.launcher.room import draw_room, room_needs
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.audio import SHELL_SOUNDS
from spielkiste.shell.canvas import MIDDLE, TOP_LEFT, WIDTH, Canvas
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.text import BANNER, HEADING, LABEL, NOTE
from spielkiste.shell.theme import CREAM, INK, Plate, Theme
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import inset, row_of, rows
from spielkiste.shell.widgets.widget import draw_focus

THEME = Theme(
    "launcher",
    Path(__file__).parent / "pictures",
    SHELL_SOUNDS,
    "music-launcher",
    Plate("#1f8a93", "#11636d"),
    "backdrop",
)
# These follow the picture of the chest.
SIGN = FRect(0, 36, WIDTH, 80)
BOXES = FRect(104, 150, 1072, 440)
CHEST_FRONT = FRect(0, 570, WIDTH, 150)
ABOVE_THE_RIM = FRect(0, 0, WIDTH, 588)
BUTTONS = FRect(392, 640, 496, 52)


class GameBox(Pressable):
    """A game's box, which rises out of the chest while it has the focus."""

    press_sound = "open"

    def __init__(self, rect: FRect, game: Listing, action: Callable[[], object]) -> None:
        super().__init__(rect, game.name, action)
        self._game = game
        self._progress = ""
        self._drawn = False

    def tick(self, focused: bool) -> None:
        super().tick(focused)
        # Reading three games' files, perhaps with thousands of results, must not hold up the first frame.
        if self._drawn and not self._progress:
            self._progress = self._game.summary(self.app.notify)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, self._drawn = self.rect.move(0, -14 * self.lift), True
        with canvas.clipped(ABOVE_THE_RIM):
            if focused:
                draw_focus(canvas, FRect(rect.left - 3, rect.top - 3, rect.width + 4, 500), 18)
            canvas.picture(f"box-{self.name}", *rect.topleft, TOP_LEFT)
        cover, title, blurb, progress = rows(inset(rect, 16), 252, 44, 76, 36)
        canvas.picture(f"cover-{self.name}", *cover.topleft, TOP_LEFT)
        canvas.label(_(self._game.title), title, HEADING, MIDDLE)
        canvas.paragraph(_(self._game.blurb), inset(blurb, 10, 0), NOTE, MIDDLE, 0.5)
        canvas.label(self._progress, progress, LABEL.coloured(THEME.accent), MIDDLE)


class Shelf(Form):
    def __init__(self, app: App, games: Sequence[Listing]) -> None:
        super().__init__(app, THEME)
        self._games = games

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*room_needs(canvas), *self.art.needs("chest-front", "box-", "cover-")]

    def build(self) -> None:
        for rect, game in zip(row_of(len(self._games), BOXES, gap=8), self._games, strict=True):
            self.add(GameBox(rect, game, partial(game.open_menu, self.app)))
        options, leave = row_of(2, BUTTONS, gap=24)
        self.add_button(options, options_entry(self.app))
        self.add_button(leave, Entry("quit", _("Quit"), self.app.quit, "power"))

    def back(self) -> None:
        self.move_focus(self.widget("quit"))

    def take_file(self, path: Path) -> bool:
        """Hands a dropped level to its game. The first takes files of any name."""
        game = next((game for game in self._games if path.suffix.lower() in game.level_suffixes), self._games[0])
        self.app.return_to(self)
        game.open_menu(self.app)
        return self.app.scene.take_file(path)

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_room(canvas)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label("Spielkiste", SIGN, BANNER.coloured(CREAM, INK), MIDDLE)
        canvas.picture("chest-front", *CHEST_FRONT.topleft, TOP_LEFT)
