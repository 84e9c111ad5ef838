"""The launcher: one box for each game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from spielkiste.commands import Listing
from spielkiste.device.elements import Element
from spielkiste.geometry import BOTTOM, TOP_LEFT, Rect
from spielkiste.launcher.challenges import Challenge
from spielkiste.launcher.collection import ToyCollection
from spielkiste.launcher.screens.challenge_note import add_note
from spielkiste.launcher.screens.room import draw_room, room_needs
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.cheers import toy_picture
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.drawing.text import BANNER, HEADING, LABEL, NOTE, by_size
from spielkiste.shell.input.events import Event, PointerDown, Press
from spielkiste.shell.sound.audio import SHELL_SOUNDS
from spielkiste.shell.theme import BUTTON, CREAM, INK, Plate, Theme
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.faces import FaceButton, face_picture, member_entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, centred_in, columns, inset, row_of, rows
from spielkiste.shell.widgets.widget import Widget, draw_focus
from spielkiste.storage.family import Member

THEME = Theme(
    "launcher",
    Path(__file__).parents[1] / "pictures",
    SHELL_SOUNDS,
    "music-launcher",
    Plate("#1f8a93", "#11636d"),
    "backdrop",
)
# These follow the picture of the chest.
SIGN = Rect(0, 36, WIDTH, 80)
BOXES = Rect(104, 150, 1072, 440)
CHEST_FRONT = Rect(0, 570, WIDTH, 150)
ABOVE_THE_RIM = Rect(0, 0, WIDTH, 588)
FRONT_LINE = Rect(104, 634, 1072, 60)
PLAYER, _SIGN, TOYS = columns(Rect(20, 20, 1240, 76), 300, REST, 300)
TOYS_SHOWN = 3
BUTTON_WIDTHS = {"tablets": 320, "options": 220, "quit": 220}
GAP_BETWEEN_FACES = 10


class ShelfWays(NamedTuple):
    open_game: Callable[[Listing], object]
    switch_to: Callable[[Member], object]
    options: Callable[[], object]
    players: Callable[[], object]
    tablets: Callable[[], object]
    serves_tablets: Callable[[], bool]
    toys: Callable[[ToyCollection], object]
    try_again: Callable[[Challenge], object]
    decline: Callable[[Challenge], object]
    take_file: Callable[[Path], bool]
    paste: Callable[[], object]
    catch_up: Callable[[], object]  # calls `Shelf.show` if there is anything new to show


class GameBox(Pressable):
    """A game's box, which rises out of the chest while it has the focus."""

    press_sound = "open"

    def __init__(self, rect: Rect, game: Listing, action: Callable[[], object], progress: str) -> None:
        super().__init__(rect, game.name, action)
        self.label = _(game.title)
        self._game = game
        self._progress = progress

    def element(self) -> Element:
        blurb = _(self._game.blurb)
        return replace(super().element(), description=f"{blurb} {self._progress}")

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -14 * self.lift)
        with canvas.clipped(ABOVE_THE_RIM):
            if focused:
                draw_focus(canvas, Rect(rect.left - 3, rect.top - 3, rect.width + 4, 500), 18)
            canvas.picture(f"box-{self.name}", *rect.top_left, TOP_LEFT)
        cover, title, blurb, progress = rows(inset(rect, 16), 252, 44, 76, 36)
        canvas.picture(f"cover-{self.name}", *cover.top_left, TOP_LEFT)
        canvas.label(_(self._game.title), inset(title, 8, 0), HEADING, MIDDLE)
        blurb = by_size(blurb.grown(-20, 0), blurb.grown(0, 16))
        canvas.paragraph(_(self._game.blurb), blurb, NOTE, MIDDLE, 0.5)
        canvas.label(self._progress, progress, LABEL.coloured(THEME.accent), MIDDLE)


class PlayerButton(Pressable):
    def __init__(self, member: Member, action: Callable[[], object]) -> None:
        super().__init__(PLAYER, "players", action)
        self.label = _("Players") + f": {member.name}"
        self._member = member

    @property
    def tip(self) -> str:
        return _("Players")

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -2 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BUTTON)
        face, name, icon = columns(inset(rect, 10, 0), 60, REST, 34, gap=6)
        canvas.picture(face_picture(self._member.face), *face.centre, zoom=0.875)
        canvas.label(self._member.name, name, HEADING)
        canvas.icon("people", *icon.centre, THEME.accent)


class ToyButton(Pressable):
    """Shows the newest toys, and leads to all of them."""

    def __init__(self, collection: ToyCollection | None, action: Callable[[], object]) -> None:
        super().__init__(TOYS, "toys", action)
        self._collection = collection

    @property
    def tip(self) -> str:
        return _("Your toys")

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -2 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BUTTON)
        if self._collection is None:
            return
        earned = self._collection.earned
        *places, icon, count = columns(inset(rect, 10, 8), *[60] * TOYS_SHOWN, 44, REST)
        for place, toy in zip(places, _toys_on_button(self._collection), strict=False):
            if toy in earned:
                canvas.picture(toy_picture(toy), *place.bottom_middle, BOTTOM, zoom=0.625)
            else:
                canvas.silhouette(toy_picture(toy), *place.bottom_middle, INK, zoom=0.625, alpha=0.2)
        canvas.icon("trophy", *icon.centre, THEME.accent)
        canvas.label(str(len(earned)), count, HEADING, MIDDLE)
        if self._collection.unseen:
            canvas.picture("star-full", rect.left + 2, rect.bottom - 4, zoom=0.875)


def _toys_on_button(collection: ToyCollection) -> list[str]:
    """The newest toys, followed by the first toy of each game where that is still to come."""
    newest = collection.earned[-TOYS_SHOWN:]
    first_toys = [shelf[0].toy for shelf in collection.shelves]
    return newest + [toy for toy in first_toys if toy not in collection.earned]


class Shelf(Form):
    """Its first frame shows no toys and no progress, because working them out imports all the games."""

    def __init__(self, app: App, games: Sequence[Listing], ways: ShelfWays) -> None:
        super().__init__(app, THEME)
        self._games = games
        self._ways = ways
        self._collection: ToyCollection | None = None
        self._challenges: dict[str, Challenge] = {}  # by the game's name
        self._is_drawn = False

    @property
    def animating(self) -> bool:
        return self._collection is None

    @property
    def read_aloud(self) -> str:
        return _("Hello, {name}! Choose a game.").format(name=self.app.family.current.name)

    def show(self, collection: ToyCollection, challenges: dict[str, Challenge]) -> None:
        self._collection = collection
        self._challenges = challenges
        self.rebuild()

    def tick(self) -> None:
        super().tick()
        if self._is_drawn:
            self._ways.catch_up()

    def handle(self, event: Event) -> None:
        if isinstance(event, Press | PointerDown):  # it may come before the next tick, and may open the toys
            self._ways.catch_up()
        super().handle(event)

    def press(self, press: Press) -> None:
        if press.is_paste:
            self._ways.paste()
        else:
            super().press(press)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*room_needs(canvas), *self.art.needs("chest-front", "box-", "cover-")]

    def build(self) -> None:
        family = self.app.family
        summaries = self._collection.summaries if self._collection and not family.current.is_small else {}
        for rect, game in zip(row_of(len(self._games), BOXES, gap=8), self._games, strict=True):
            self.add(GameBox(rect, game, partial(self._ways.open_game, game), summaries.get(game.name, "")))
            if challenge := self._challenges.get(game.name):
                self._add_note(rect, challenge)
        self._add_front_line(family.members if family.has_several else [], self._entries())
        self.add(PlayerButton(family.current, self._ways.players))
        self.add(ToyButton(self._collection, self._open_toys))

    def _add_note(self, box: Rect, challenge: Challenge) -> None:
        place = Rect(box.left + 10, box.top - 42, box.width - 20, by_size(190, 290))
        add_note(
            self, place, challenge, partial(self._ways.try_again, challenge), partial(self._ways.decline, challenge)
        )

    def _entries(self) -> list[Entry]:
        traits = self.app.device.traits
        entries = []
        if traits.can_serve and self._ways.serves_tablets():
            entries.append(Entry("tablets", _("Tablets can play"), self._ways.tablets, "check"))
        elif traits.can_serve and not self.app.is_for_a_small_child:
            entries.append(Entry("tablets", _("Play on a tablet"), self._ways.tablets, "tablet"))
        entries.append(Entry("options", _("Options"), self._ways.options, "options"))
        if traits.can_quit:
            entries.append(Entry("quit", _("Quit"), self.app.quit, "power"))
        return entries

    def _add_front_line(self, members: list[Member], entries: list[Entry]) -> None:
        """Where the faces leave too little room, the buttons show only an icon, from the right."""
        square = FRONT_LINE.height
        gap = GAP_BETWEEN_FACES if members else 24
        faces = [*[square] * len(members), 0] if members else []  # the empty column doubles the gap after them
        widths = [*faces, *(BUTTON_WIDTHS[entry.name] for entry in entries)]
        for index in reversed(range(len(faces), len(widths))):
            if sum(widths) + gap * (len(widths) - 1) > FRONT_LINE.width:
                widths[index] = square
        places = columns(centred_in(FRONT_LINE, sum(widths) + gap * (len(widths) - 1)), *widths, gap=gap)
        for place, member in zip(places, members, strict=False):
            entry = member_entry(member, partial(self._ways.switch_to, member))
            self.add(FaceButton(place, entry, is_chosen=member == self.app.family.current))
        for place, entry in zip(places[len(faces) :], entries, strict=True):
            self.add_button(centred_in(place, height=52), entry, icon_only=place.width == square)

    def neighbour(self, widget: Widget, arrow: str) -> Widget | None:
        """A note lies on its box, so neither would count as beyond the other."""
        for game in self._challenges:
            if widget.name == game and arrow == "up":
                return self.widget(f"try again {game}")
            if widget.name in (f"try again {game}", f"decline {game}") and arrow == "down":
                return self.widget(game)
        return super().neighbour(widget, arrow)

    def _open_toys(self) -> None:
        if self._collection:
            self._ways.toys(self._collection)

    def back(self) -> None:
        self.move_focus(self.widget("quit") or self.focus)

    def take_file(self, path: Path) -> bool:
        return self._ways.take_file(path)

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_room(canvas)

    def paint(self, canvas: Canvas, between: float) -> None:
        self._is_drawn = True
        canvas.label("Spielkiste", SIGN, BANNER.coloured(CREAM, INK), MIDDLE)
        canvas.picture("chest-front", *CHEST_FRONT.top_left, TOP_LEFT)
