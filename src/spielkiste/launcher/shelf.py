"""The launcher: one box for each game."""

from collections.abc import Iterable
from pathlib import Path

from pygame import FRect

from spielkiste.catalog import GAMES, Listing
from spielkiste.launcher.room import draw_room, room_needs
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.audio import SHELL_SOUNDS
from spielkiste.shell.canvas import MIDDLE, TOP_LEFT, WIDTH, Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import CREAM, INK, Plate, Theme
from spielkiste.shell.widgets.button import Button, Pressable
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.widget import draw_focus

THEME = Theme(
    "launcher",
    Path(__file__).parent / "pictures",
    SHELL_SOUNDS,
    "music-launcher",
    Plate("#1f8a93", "#11636d"),
    "backdrop",
)
BOX_PITCH = 360


class GameBox(Pressable):
    press_sound = "open"

    def __init__(self, rect: FRect, game: Listing, shelf: "Shelf") -> None:
        super().__init__(rect, game.name, lambda: shelf.open(game))
        self._game = game
        self._progress = ""
        self._drawn = False

    def tick(self, focused: bool) -> None:
        super().tick(focused)
        # Reading three games' files, perhaps with thousands of results, must not hold up the first frame.
        if self._drawn and not self._progress:
            self._progress = self._game.module("play.progress").summary(self.form.app.notify)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, self._drawn = self.rect.move(0, -14 * self.lift), True
        with canvas.clipped(FRect(0, 0, WIDTH, 588)):  # the rest is behind the front of the chest
            if focused:
                draw_focus(canvas, FRect(rect.left - 3, rect.top - 3, rect.width + 4, 500), 18)
            canvas.picture(f"box-{self.name}", *rect.topleft, TOP_LEFT)
        canvas.picture(f"cover-{self.name}", rect.left + 16, rect.top + 16, TOP_LEFT)
        canvas.text(_(self._game.title), rect.centerx, rect.top + 290, Style(32, Face.HEADING), MIDDLE, width=296)
        canvas.paragraph(_(self._game.blurb), FRect(rect.left + 26, rect.top + 312, 300, 76), Style(19), MIDDLE, 0.5)
        canvas.text(self._progress, rect.centerx, rect.top + 406, Style(19, Face.BOLD, THEME.accent), MIDDLE, width=300)


class Shelf(Form):
    def __init__(self, app: App) -> None:
        super().__init__(app, THEME)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*room_needs(canvas), *self.art.needs("chest-front", "box-", "cover-")]

    def build(self) -> None:
        for index, game in enumerate(GAMES):
            left = WIDTH / 2 + (index - (len(GAMES) - 1) / 2) * BOX_PITCH - 176
            self.add(GameBox(FRect(left, 150, 352, 440), game, self))
        self.add(Button(FRect(392, 640, 236, 52), _("Options"), self._show_options, "options"))
        self.add(Button(FRect(652, 640, 236, 52), _("Quit"), self.app.quit, "power"))

    def _show_options(self) -> None:
        from spielkiste.shell.screens.options import Options  # not needed for the first frame

        self.app.push(Options(self))

    def open(self, game: Listing) -> None:
        self.app.return_to(self, *game.module("screens.entry").menu(self.app))

    def back(self) -> None:
        self.move_focus(self.widgets[-1])

    def take_file(self, path: Path) -> bool:
        """Hands a dropped level to its game."""
        self.open(next((game for game in GAMES if path.suffix.lower() in game.level_suffixes), GAMES[0]))
        return self.app.scene.take_file(path)

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_room(canvas)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.text("Spielkiste", WIDTH / 2, 76, Style(66, Face.HEADING, CREAM, INK), MIDDLE)
        canvas.picture("chest-front", 0, 570, TOP_LEFT)
