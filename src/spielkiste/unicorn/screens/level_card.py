"""One of “My levels”: its picture, its maker, the times to beat, and all that can be done with it."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.geometry import TOP_RIGHT, Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import RIGHT, Canvas
from spielkiste.shell.drawing.text import BODY, LABEL, STRONG, SUBHEADING
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.large_buttons import LargeButton, add_large_row
from spielkiste.shell.widgets.layout import REST, Panel, column_of, columns, inset, rows
from spielkiste.storage.family import Member
from spielkiste.unicorn.play.level_cards import Card
from spielkiste.unicorn.screens.level_tile import PORTRAIT_SIDE, draw_portrait, name_of_maker, time_in_words
from spielkiste.unicorn.screens.thumbnails import Thumbnails

PANEL = Panel.centred(1200, 630)
_ABOUT, BUTTONS = rows(inset(PANEL.body.union(PANEL.footer), 4, 8), REST, 140, gap=26)
PICTURE, _WORDS = columns(_ABOUT, 640, REST, gap=32)
MAKER, TIMES_HEAD, TIMES = rows(_WORDS, 48, 52, REST)
DOWNLOAD = Rect.at(inset(PICTURE, 12).top_right, (250, 56), TOP_RIGHT)
MOST_TIMES = 6


class CardWays(NamedTuple):
    play: Callable[[], object]
    edit: Callable[[], object]
    race: Callable[[], object]
    send: Callable[[], object]
    rename: Callable[[], object]
    delete: Callable[[], object]
    download: Callable[[], object]


class _Time(NamedTuple):
    member: Member | None
    name: str
    ticks: int
    assisted: bool


class LevelCard(Dialog):
    def __init__(self, app: App, thumbnails: Thumbnails, card: Card, ways: CardWays) -> None:
        super().__init__(app)
        self.card = card
        self._thumbnails = thumbnails
        self._ways = ways

    @property
    def read_aloud(self) -> str:
        return _("This level is called: {title}").format(title=self.card.stage.title)

    def show(self, card: Card) -> None:
        self.card = card
        self.rebuild()

    def build(self) -> None:
        ways = self._ways
        play = Entry("play", _("Play"), ways.play, "play")
        edit = Entry("edit", _("Edit"), ways.edit, "pencil")
        back = Entry("back", _("Back"), self.back, "back")
        if self.app.is_for_a_small_child:
            add_large_row(self, BUTTONS, [play, edit, back])
            return
        others = [
            edit,
            Entry("ghost", _("Ghost"), ways.race, "ghost", bool(self._times())),
            Entry("send", _("Send"), ways.send, "phone"),
            Entry("rename", _("Rename"), ways.rename, "text-size"),
            Entry("delete", _("Delete"), ways.delete, "trash"),
            back,
        ]
        first, *places = columns(BUTTONS, REST, *[146] * len(others), gap=12)
        self.add(LargeButton(first, play, primary=True))
        for place, entry in zip(places, others, strict=True):
            self.add(LargeButton(place, entry))
        if not self.app.device.traits.has_folders:
            self.add_button(DOWNLOAD, Entry("download", _("Download"), ways.download, "backup"))

    def _times(self) -> list[_Time]:
        """The best first. The one that came with the level is always among them, but never twice."""
        stage = self.card.stage
        times = [_Time(member, member.name, record.best_ticks, record.assisted) for member, record in self.card.times]
        challenge = stage.challenge
        shown = [(time.name, time.ticks) for time in times[:MOST_TIMES]]
        if challenge and (stage.maker.name, challenge.ticks) not in shown:
            times[MOST_TIMES - 1 :] = []
            times.insert(0, _Time(None, name_of_maker(stage.maker), challenge.ticks, challenge.assisted))
        return sorted(times, key=lambda time: (time.assisted, time.ticks))[:MOST_TIMES]

    def paint(self, canvas: Canvas, between: float) -> None:
        stage = self.card.stage
        self.draw_panel(canvas, PANEL, stage.title)
        if self is self.app.scene:
            self._thumbnails.begin_frame()
        self._thumbnails.draw(canvas, PICTURE, stage.level)
        face, name = columns(MAKER, PORTRAIT_SIDE, REST, gap=12)
        draw_portrait(canvas, face, stage.maker.member)
        by_whom = _("by {name}").format(name=stage.maker.name) if stage.maker.name else _("by a friend")
        canvas.label(by_whom, name, SUBHEADING.coloured(self.theme.accent))
        times = self._times()
        if not times:
            words = _("Nobody has finished this level yet.")
            canvas.paragraph(words, TIMES_HEAD.union(TIMES).moved(0, 12), BODY.coloured(FAINT_INK))
            return
        canvas.label(_("Times to beat"), TIMES_HEAD, LABEL.coloured(FAINT_INK))
        for line, time in zip(column_of(MOST_TIMES, TIMES, gap=0), times, strict=False):
            self._draw_time(canvas, line, time)

    def _draw_time(self, canvas: Canvas, line: Rect, time: _Time) -> None:
        face, name, heart, figures = columns(line, PORTRAIT_SIDE, REST, 24, 110, gap=12)
        draw_portrait(canvas, face, time.member)
        canvas.label(time.name, name, BODY)
        if time.assisted:
            canvas.icon("heart", *heart.centre, self.theme.accent, 20)
        canvas.label(time_in_words(time.ticks), figures, STRONG, RIGHT)
