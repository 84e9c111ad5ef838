"""What the level map and “My levels” share: a grid of level cards that is kept up to date."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spielkiste.geometry import BOTTOM_RIGHT, Rect
from spielkiste.girders.play.cards import Card
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.screens.level_card import LevelCard
from spielkiste.girders.screens.look import THEME
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import grid_of

CARDS_ACROSS = 4
CARDS_DOWN = 2
CARD_GAP = 32


class CardWays(NamedTuple):
    play: Callable[[Stage], object]
    watch_best: Callable[[Stage], object]
    refresh: Callable[[], object]  # asks for the cards to be read again and shown


class CardScreen(Form):
    """It opens with the cards that it is given.

    When it comes back into view it asks for fresh ones, since another copy of the app may have saved meanwhile.
    """

    def __init__(self, app: App, ways: CardWays) -> None:
        super().__init__(app, THEME)
        self._card_ways = ways
        self._has_opened = False
        self._needs_refresh = False

    def enter(self) -> None:
        if self._has_opened:
            self._needs_refresh = True
        self._has_opened = True
        super().enter()

    def tick(self) -> None:
        if self._needs_refresh:
            self._needs_refresh = False
            self._card_ways.refresh()
        super().tick()

    def add_card(self, rect: Rect, card: Card) -> None:
        """Adds it with a button for the best run, if there is one."""
        stage = card.stage
        self.add(LevelCard(rect, card, partial(self._card_ways.play, stage)))
        if card.has_best_run:
            watch = partial(self._card_ways.watch_best, stage)
            entry = Entry(f"watch {stage.name}", _("Watch the best run"), watch, "eye")
            corner = Rect.at(rect.moved(6, 6).bottom_right, (56, 44), BOTTOM_RIGHT)
            self.add_button(corner, entry, icon_only=True).on_top = True


def card_places(area: Rect) -> list[Rect]:
    return grid_of(CARDS_ACROSS, CARDS_DOWN, area, CARD_GAP)
