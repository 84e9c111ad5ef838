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
from spielkiste.shell.widgets.fresh_form import FreshForm
from spielkiste.shell.widgets.layout import grid_of

CARDS_ACROSS = 4
CARDS_DOWN = 2
CARD_GAP = 32


class CardWays(NamedTuple):
    play: Callable[[Stage], object]
    watch_best: Callable[[Stage], object]
    refresh: Callable[[], object]  # asks for the cards to be read again and shown


class CardScreen(FreshForm):
    def __init__(self, app: App, ways: CardWays) -> None:
        super().__init__(app, THEME, ways.refresh)
        self._card_ways = ways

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
