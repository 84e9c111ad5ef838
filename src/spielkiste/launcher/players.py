"""The list of players, and the form in which one is added or changed."""

import math
from functools import partial

from spielkiste.locale import _, language, set_language
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, cancel_entry, confirm, refuse
from spielkiste.shell.widgets.faces import FaceButton, FaceCard, face_picture, member_entry
from spielkiste.shell.widgets.layout import GAP, REST, Panel, centred_in, columns, grid_of, inset, rows
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.family import FACES, MOST_MEMBERS, FamilyError, Member, numbered_name

ACROSS, CARD_WIDTH, CARD_HEIGHT = 4, 280, 160
EDIT_PANEL = Panel.centred(820, 470)
_NAME_LINE, FACE_GRID = rows(inset(EDIT_PANEL.body, 10), 56, REST, gap=24)
PORTRAIT, NAME_FIELD = columns(centred_in(_NAME_LINE, 520), 64, REST, gap=GAP)


class Players(Dialog):
    def build(self) -> None:
        family = self.app.family
        across, down = min(ACROSS, len(family.members)), math.ceil(len(family.members) / ACROSS)
        self._panel = Panel.around(max(across, 3) * CARD_WIDTH, down * CARD_HEIGHT + GAP)
        places = grid_of(across, down, centred_in(self._panel.body, across * CARD_WIDTH, down * CARD_HEIGHT))
        for place, member in zip(places, family.members, strict=False):
            card, side = columns(place, REST, 48, gap=4)
            self.add(FaceCard(card, member_entry(member, partial(self._switch, member)), member == family.current))
            change = partial(self._edit, member)
            entry = Entry(f"change {member.card.number}", _("Change"), change, "pencil")
            self.add_button(centred_in(side, height=48), entry, icon_only=True)
        new, back = self._panel.buttons(2, 320)
        has_room = len(family.members) < MOST_MEMBERS
        self.add_button(new, Entry("new", _("New player"), partial(self._edit, None), "person-add", has_room), True)
        self.add_back_button(back)

    def _switch(self, member: Member) -> None:
        self.app.switch_player(member.id)
        self.app.pop()

    def _edit(self, member: Member | None) -> None:
        self.app.push(PlayerForm(self.app, member))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Who is playing?"))


class PlayerForm(Dialog):
    """For a member, or for a new one."""

    def __init__(self, app: App, member: Member | None) -> None:
        super().__init__(app)
        self._member = member
        self._name = member.own_name if member else ""
        self._face = member.face if member else app.family.free_face
        # A child who cannot write yet only picks a face.
        self._suggested = member.name if member else numbered_name(len(app.family.everyone) + 1)

    def build(self) -> None:
        self.add(
            TextField(NAME_FIELD, "name", self._name, self._rename, entered=self._save, placeholder=self._suggested)
        )
        for place, face in zip(grid_of(6, 2, FACE_GRID), FACES, strict=True):
            entry = Entry(face, "", partial(self._pick, face), face_picture(face))
            self.add(FaceButton(centred_in(place, 96, 96), entry, is_chosen=face == self._face))
        entries = [Entry("done", _("Done"), self._save, "check"), cancel_entry(self.back)]
        if self._member and self.app.family.has_several:
            entries.append(Entry("remove", _("Remove"), partial(self._ask_to_remove, self._member), "trash"))
        self.add_buttons(EDIT_PANEL.buttons(len(entries)), entries, first_is_primary=True)

    def _rename(self, name: str) -> None:
        self._name = name

    def _pick(self, face: str) -> None:
        self._face = face
        self.rebuild()

    def _save(self) -> None:
        try:
            if self._member:
                self.app.family.change(self._member, self._name, self._face)
                self.app.pop()
            else:
                self._welcome(self.app.family.add(self._name.strip() or self._suggested, self._face))
        except FamilyError as error:
            refuse(self.app, str(error))

    def _welcome(self, member: Member) -> None:
        spoken = language()
        self.app.switch_player(member.id)
        if self.app.preferences.language is None and language() != spoken:
            self.app.change_preferences(lambda preferences: setattr(preferences, "language", spoken))
            set_language(spoken)
        self.app.return_to(self.app.scenes[0])

    def _ask_to_remove(self, member: Member) -> None:
        question = _("Remove {name}? Their progress is kept aside, and comes back if you add that name again.")
        confirm(self.app, _("Remove"), question.format(name=member.name), partial(self._remove, member))

    def _remove(self, member: Member) -> None:
        try:
            self.app.family.remove(member)
        except FamilyError as error:
            refuse(self.app, str(error))
            return
        self.app.switch_player(self.app.family.current.id)
        self.app.pop()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, EDIT_PANEL, _("Name and face"))
        canvas.picture(face_picture(self._face), *PORTRAIT.center)
