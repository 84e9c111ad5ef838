"""Watching a recorded run."""

from collections.abc import Iterable

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.drawing.text import HEADING
from spielkiste.shell.theme import WHITE
from spielkiste.shell.widgets.button import Entry
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import PLAYED, Button
from spielkiste.unicorn.rules.events import Event
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens import pad
from spielkiste.unicorn.screens.level_screen import LevelScreen
from spielkiste.unicorn.screens.look import PLUM
from spielkiste.unicorn.screens.notice import Notice
from spielkiste.unicorn.screens.seats import FIRST

SHOWN_BUTTON = 75  # logical pixels
KEYS_HEIGHT = 110  # of their middle, above the bottom edge
KEYS_HEIGHT_AT_A_BOSS = 182  # clear of its name plate


class Watch(LevelScreen):
    def __init__(self, app: App, game: Game, recording: Recording, until: int | None = None) -> None:
        super().__init__(app, game)
        self._recording = recording
        self._until = until

    @property
    def running(self) -> bool:
        return super().running and self.game.tick != self._until

    @property
    def seats_expected(self) -> int:
        return self._recording.seats_used

    @property
    def animating(self) -> bool:
        return self.ticks_over < 2 * tuning.SECOND

    @property
    def corner_entry(self) -> Entry:
        return Entry("back", _("Back"), self.back, "cross", shortcut="back")

    def step(self) -> list[Event]:
        return self._recording.step(self.game)

    @property
    def notice(self) -> Notice:
        if self.app.input.by_touch:
            return Notice(_("You are watching a replay.") if self.running else _("The replay is over."))
        if self.running:
            line = _("You are watching a replay. {key} goes back.")
        else:
            line = _("The replay is over. {key} goes back.")
        return Notice(line.format(key=self.app.key_cap("back")))


class Glimpse(Watch):
    """It goes back by itself, a moment after the run is over."""

    def tick(self) -> None:
        super().tick()
        if self.ticks_over == tuning.SECOND:
            self.back()


class ShowMe(Glimpse):
    """A ghost plays a stretch, and the keys or buttons that it holds are shown. Then the player is back."""

    solidity = 0.7

    @property
    def read_aloud(self) -> str:
        return _("Watch!")

    def build(self) -> None:
        super().build()
        self.corner_button.is_primary = self.app.is_for_a_small_child

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *(pad.picture_of(button, SHOWN_BUTTON) for button in PLAYED)]

    @property
    def notice(self) -> Notice:
        if self.app.input.by_touch:
            return Notice(_("Watch!"))
        return Notice(_("Watch! {key} goes back.").format(key=self.app.key_cap("back")))

    def paint_words(self, canvas: Canvas) -> None:
        super().paint_words(canvas)
        held = [button for button in PLAYED if button in self.game.leader.held]
        y = canvas.bounds.bottom - (KEYS_HEIGHT_AT_A_BOSS if self.game.level.yards else KEYS_HEIGHT)
        if self.app.input.by_touch:
            self._draw_buttons(canvas, held, y)
        else:
            keys = " ".join(self.key_cap(FIRST, button) for button in held)
            canvas.text(keys, WIDTH / 2, y, HEADING.coloured(WHITE, PLUM).with_keys(), MIDDLE)

    def _draw_buttons(self, canvas: Canvas, held: list[Button], y: float) -> None:
        for place, button in enumerate(held):
            picture = pad.picture_of(button, SHOWN_BUTTON)
            x = WIDTH / 2 + (place - (len(held) - 1) / 2) * (SHOWN_BUTTON + 8)
            canvas.picture(picture.name, x, y, zoom=picture.zoom)
