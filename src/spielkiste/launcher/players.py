"""The list of players, and the form in which one is added or changed."""

import math
from functools import partial

from spielkiste.launcher.guests import claim, count_unclaimed
from spielkiste.locale import _, language, ngettext, set_language
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, Message, cancel_entry, confirm, refuse
from spielkiste.shell.widgets.faces import MOST_PICKS, FaceButton, FaceCard, FacePicker, face_picture, member_entry
from spielkiste.shell.widgets.layout import GAP, REST, Panel, centred_in, columns, grid_of, inset, rows
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.family import FACES, MOST_MEMBERS, FamilyError, Member, numbered_name

ACROSS, CARD_WIDTH, CARD_HEIGHT = 4, 280, 160
EDIT_PANEL = Panel.centred(820, 470)
_NAME_LINE, FACE_GRID = rows(inset(EDIT_PANEL.body, 10), 56, REST, gap=24)
PORTRAIT, NAME_FIELD = columns(centred_in(_NAME_LINE, 520), 64, REST, gap=GAP)


class Players(Dialog):
    def enter(self) -> None:
        self.app.family.reload()  # another copy of the app may have added somebody
        super().enter()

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
        has_room = len(family.members) < MOST_MEMBERS
        entries = [Entry("new", _("New player"), partial(self._edit, None), "person-add", has_room)]
        if family.former_members:
            entries.append(Entry("former", _("Bring back"), self._show_former_members, "undo", has_room))
        entries.append(Entry("back", _("Back"), self.back, "back"))
        self.add_buttons(self._panel.buttons(len(entries), 320), entries, first_is_primary=True)

    def _show_former_members(self) -> None:
        shown = self.app.family.former_members[:MOST_PICKS]
        picks = [member_entry(member, partial(_bring_back, self.app, member)) for member in shown]
        self.app.push(FacePicker(self.app, _("Who comes back?"), picks))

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
        self._suggested = member.name if member else numbered_name(app.family.next_number)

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
        family = self.app.family
        if self._member is None:
            self._add()
        elif (former := family.formerly_named(self._name)) and not self._member.answers_to(self._name):
            self._offer_former(self._member, former)
        else:
            self._change(self._member)

    def _add(self) -> None:
        try:
            member = self.app.family.add(self._name.strip() or None, self._face)
        except FamilyError as error:
            refuse(self.app, str(error))
        else:
            _welcome(self.app, member)

    def _change(self, member: Member) -> None:
        try:
            changed = self.app.family.change(member, self._name, self._face)
        except FamilyError as error:
            refuse(self.app, str(error))
        else:
            self.app.pop()
            self.app.enter_anew()  # the launcher behind shows the name and the face
            _offer_guest_results(self.app, changed)

    def _offer_former(self, member: Member, former: Member) -> None:
        question = _(
            "There was a player called {former} before. Shall {former} come back, with all that progress? "
            "{name} is then kept aside."
        )
        answers = [
            Entry("no", _("No"), partial(self._change, member), "cross"),
            Entry("yes", _("Yes"), partial(_bring_back, self.app, former, member), "check"),
            Entry("back", _("Back"), lambda: None, "back"),
        ]
        self.app.push(Message(self.app, former.name, question.format(former=former.name, name=member.name), answers))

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
        canvas.picture(face_picture(self._face), *PORTRAIT.centre)


def _bring_back(app: App, former: Member, instead_of: Member | None = None) -> None:
    try:
        member = app.family.bring_back(former, instead_of)
    except FamilyError as error:
        refuse(app, str(error))
    else:
        _welcome(app, member)


def _welcome(app: App, member: Member) -> None:
    """Somebody who has chosen no language keeps the one that is spoken."""
    spoken = language()
    app.switch_player(member.id)
    if app.preferences.language is None and language() != spoken:
        app.change_preferences(lambda preferences: setattr(preferences, "language", spoken))
        set_language(spoken)
    app.return_to(app.scenes[0])
    _offer_guest_results(app, member)


def _offer_guest_results(app: App, member: Member) -> None:
    def take_them() -> None:
        claim(app.family, member)
        app.switch_player(app.family.current.id)  # so that the launcher shows them

    if count := count_unclaimed(app.family, member):
        question = ngettext(
            "A guest called {name} has played a game here. Was that you?",
            "A guest called {name} has played {n} games here. Was that you?",
            count,
        )
        answers = [Entry("yes", _("Yes"), take_them, "check"), Entry("no", _("No"), lambda: None, "cross")]
        app.push(Message(app, member.name, question.format(name=member.name), answers))
