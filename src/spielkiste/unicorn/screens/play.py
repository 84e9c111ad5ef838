"""Playing a level."""

from collections.abc import Hashable, Iterable

from spielkiste.geometry import TOP, Point, Rect
from spielkiste.locale import _, format_number
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Press
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.pause import PauseMenu
from spielkiste.shell.widgets.button import Entry
from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.campaign import WorldStage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.demonstration import SETBACKS_BEFORE_OFFER
from spielkiste.unicorn.play.run import Ghost, Run
from spielkiste.unicorn.rules.events import Event as GameEvent
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.game import Outcome
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.notice import Notice
from spielkiste.unicorn.screens.photographer import Photographer
from spielkiste.unicorn.screens.play_menu import PlayWays, confirm_retry, pause_entries
from spielkiste.unicorn.screens.seats import Seats
from spielkiste.unicorn.screens.steered import CHEER_TICKS, Steered

WATCH_FILE_TICKS = 30
OFFER_REACH = 4  # tiles from the checkpoint
OFFER_WIDTH, OFFER_HEIGHT = 680, 68


class Play(Steered):
    def __init__(self, app: App, run: Run, career: Career, seats: Seats, ways: PlayWays) -> None:
        self._ways = ways
        super().__init__(app, run, career, seats)
        self._photographer = Photographer()
        self._timed: set[Cell] = set()  # the checkpoints whose split has been shown

    @property
    def ghost(self) -> Ghost | None:
        return self.run.ghost if self._career.progress.ghost and self.game.is_solo else None

    @property
    def corner_entry(self) -> Entry:
        return Entry("menu", _("Menu"), self.back, "pause", shortcut="unicorn.menu")

    @property
    def offers_showing(self) -> bool:
        is_in_trouble = self._has_had_setbacks or self.run.headway.is_stuck
        return isinstance(self.run.stage, WorldStage) and is_in_trouble

    @property
    def _has_had_setbacks(self) -> bool:
        return self._career.setbacks[self.run.stage, self.game.checkpoint] >= SETBACKS_BEFORE_OFFER

    @property
    def _offer_place(self) -> Rect | None:
        """After lost lives the offer stays behind at the checkpoint. It lies below the words of a sign."""
        if not (self.running and self.offers_showing):
            return None
        is_at_the_checkpoint = distance(self.game.leader.unicorn.foot, self.game.checkpoint) < OFFER_REACH
        if not (is_at_the_checkpoint or self.run.headway.is_stuck):
            return None
        sign = self.notice_place
        top = sign.moved(0, 10).bottom_middle if sign else self.hud.below_the_top
        return Rect.at(top, (OFFER_WIDTH, max(OFFER_HEIGHT, self.app.fingertip)), TOP)

    @property
    def notice(self) -> Notice | None:
        return Notice(_("Oops!")) if self.game.outcome is Outcome.OUT_OF_LIVES else super().notice

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), Canvas.icon_need("hint")]

    def _widgets_wanted(self) -> Hashable:
        return super()._widgets_wanted(), self._offer_place

    def build(self) -> None:
        super().build()
        if place := self._offer_place:
            words = _("Stuck? Tap here to see how.") if self._has_pad else _("Stuck? See how it is done.")
            self.add_button(place, Entry("show", words, self._ways.show_me, "hint", shortcut="unicorn.show"))

    def leave(self) -> None:
        self._hand_in_photos()

    def _hand_in_photos(self) -> None:
        self._photographer.hand_in(self.app.device.graphics, self._ways.keep_photo)

    def press(self, press: Press) -> None:
        if press.means("unicorn.show") and self.running and self.offers_showing:
            self._ways.show_me()
        else:
            super().press(press)

    def _start_again(self) -> None:
        self._ways.again()

    def step(self) -> list[GameEvent]:
        game = self.game
        deaths_before = game.deaths
        events = super().step()
        self._career.setbacks[self.run.stage, game.checkpoint] += game.deaths - deaths_before
        for event in events:
            if event.what is Happening.CHECKPOINT:
                self._show_split()
            elif event.what is Happening.FLASHED:
                self._photographer.notice(game, event)
        return events

    def _show_split(self) -> None:
        checkpoint = self.game.checkpoint
        if self.ghost and checkpoint not in self._timed:
            ghost_tick = self.ghost.tick_at(checkpoint)
            if ghost_tick is not None:
                seconds = (self.game.tick - ghost_tick) / SECOND
                self.hud.show_split(format_number(seconds, 1, signed=True) + " s", seconds <= 0, self.game.tick)
        self._timed.add(checkpoint)

    def _follow_the_run(self) -> None:
        if self.game.outcome is Outcome.OUT_OF_LIVES:
            if not self.ticks_over:
                self.app.audio.play("game-over")
            if self._is_calm:
                self._ways.out_of_lives()
        elif self.ticks_over >= CHEER_TICKS:
            self._ways.finished()
        elif self.running and self.game.tick % WATCH_FILE_TICKS == 0 and self.run.map_has_changed:
            self._reload()

    def paint_stage(self, canvas: Canvas, origin: Point, behind: float) -> None:
        super().paint_stage(canvas, origin, behind)
        self._photographer.shoot(canvas, origin)

    def _reload(self) -> None:
        try:
            self.run.reload_map()
        except FileError as error:
            self.app.notify(error.brief)
            return
        self.begin(self.run.game)
        self.app.reload_pictures()
        for notice in [_("The map has changed and is loaded anew. This run will not be scored."), *self.run.warnings]:
            self.app.notify(notice)

    def back(self) -> None:
        if self.running:
            self.app.audio.stop("charge")
            self._hand_in_photos()  # the album can be opened over the paused run
            self.app.push(self._pause_menu())

    def _pause_menu(self) -> Scene:
        return PauseMenu(self.app, self._menu_entries, "unicorn.menu")

    def _menu_entries(self) -> list[Entry]:
        return pause_entries(
            self.app,
            self._seats,
            self._ways,
            retry=self._ask_to_retry,
            go_on_alone=self._go_on_alone,
            offers_showing=self.offers_showing,
        )

    def _ask_to_retry(self) -> None:
        if any(each.assists.endless_lives for each in self._career.participants):
            self._retry()
        else:
            confirm_retry(self.app, self.game.lives, self._retry)

    def _retry(self) -> None:
        self._reins.ask_for_the_checkpoint()
        self.app.pop()
