"""The list of players, and the form in which one is added or changed."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.launcher.roster import Profile, Roster
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import STRONG
from spielkiste.shell.theme import BUTTON, GOLDEN
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, cancel_entry
from spielkiste.shell.widgets.faces import FACE_NAMES, FaceButton, FaceCard, face_picture, member_entry
from spielkiste.shell.widgets.layout import GAP, REST, Panel, centred_in, columns, grid_of, inset, row_of, rows
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.family import Member

MOST_CARDS_ACROSS = 4
CARD_WIDTH, CARD_HEIGHT = 280, 160
NARROWEST_BODY = 3 * CARD_WIDTH  # so that the buttons fit
EDIT_PANEL = Panel.centred(860, 600)
_NAME_LINE, FACE_GRID, KINDS = rows(inset(EDIT_PANEL.body, 10, 6), 56, REST, 104, gap=22)
PORTRAIT, NAME_FIELD = columns(centred_in(_NAME_LINE, 520), 64, REST, gap=GAP)


class PlayersWays(NamedTuple):
    switch_to: Callable[[Member], object]
    edit: Callable[[Member], object]
    add: Callable[[], object]
    bring_back: Callable[[], object]


class Players(Dialog):
    def __init__(self, app: App, roster: Roster, ways: PlayersWays) -> None:
        super().__init__(app)
        self._roster = roster
        self._ways = ways

    def show(self, roster: Roster) -> None:
        self._roster = roster
        self.rebuild()

    def build(self) -> None:
        roster = self._roster
        across = min(MOST_CARDS_ACROSS, len(roster.members))
        down = math.ceil(len(roster.members) / MOST_CARDS_ACROSS)
        width, height = across * CARD_WIDTH, down * CARD_HEIGHT
        self._panel = Panel.around(max(width, NARROWEST_BODY), height + GAP)
        places = grid_of(across, down, centred_in(self._panel.body, width, height))
        for place, member in zip(places, roster.members, strict=False):
            card, side = columns(place, REST, 48, gap=4)
            switch = member_entry(member, partial(self._ways.switch_to, member))
            self.add(FaceCard(card, switch, member == roster.current))
            change = Entry(f"change {member.card.number}", _("Change"), partial(self._ways.edit, member), "pencil")
            self.add_button(centred_in(side, height=48), change, icon_only=True)
        entries = [Entry("new", _("New player"), self._ways.add, "person-add", roster.has_room)]
        if roster.can_bring_back:
            entries.append(Entry("former", _("Bring back"), self._ways.bring_back, "undo", roster.has_room))
        entries.append(Entry("back", _("Back"), self.back, "back"))
        self.add_buttons(self._panel.buttons(len(entries), 320), entries, first_is_primary=True)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Who is playing?"))


class KindCard(FaceCard):
    """A picture of a kind of player, with its name beside it."""

    def draw_card(self, canvas: Canvas, rect: Rect) -> None:
        canvas.plate(rect, GOLDEN if self.is_on else BUTTON)
        picture, words = columns(inset(rect, 12, 8), 88, REST, gap=GAP)
        self.draw_face(canvas, picture)
        canvas.paragraph(self.label, words, STRONG, valign=0.5)


class PlayerForm(Dialog):
    """`save` is called with the profile as it has become. Without `remove`, there is no button for it."""

    def __init__(
        self, app: App, profile: Profile, save: Callable[[Profile], object], remove: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app)
        self._profile = profile
        self._save = save
        self._remove = remove

    def build(self) -> None:
        profile = self._profile
        field = TextField(
            NAME_FIELD, "name", profile.name, self._rename, entered=self._finish, placeholder=profile.suggested_name
        )
        self.add(field, _("Name"))
        for place, face in zip(grid_of(6, 2, FACE_GRID), profile.faces_on_offer, strict=True):
            entry = Entry(face, _(FACE_NAMES[face]), partial(self._pick, face), face_picture(face))
            self.add(FaceButton(centred_in(place, 96, 96), entry, is_chosen=face == profile.face))
        kinds = {
            True: Entry("small", _("A small child who cannot read yet"), partial(self._set_small, True), "kind-small"),
            False: Entry("big", _("A bigger child or a grown-up"), partial(self._set_small, False), "kind-big"),
        }
        for place, (is_small, kind) in zip(row_of(len(kinds), KINDS), kinds.items(), strict=True):
            self.add(KindCard(place, kind, is_chosen=is_small == profile.is_small))
        entries = [Entry("done", _("Done"), self._finish, "check"), cancel_entry(self.back)]
        if self._remove:
            entries.append(Entry("remove", _("Remove"), self._remove, "trash"))
        self.add_buttons(EDIT_PANEL.buttons(len(entries)), entries, first_is_primary=True)

    def _rename(self, name: str) -> None:
        self._profile = self._profile._replace(name=name)

    def _pick(self, face: str) -> None:
        self._profile = self._profile._replace(face=face)
        self.rebuild()

    def _set_small(self, is_small: bool) -> None:
        self._profile = self._profile._replace(is_small=is_small)
        self.rebuild()

    def _finish(self) -> None:
        self._save(self._profile)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, EDIT_PANEL, _("Name and face"))
        canvas.picture(face_picture(self._profile.face), *PORTRAIT.centre)
