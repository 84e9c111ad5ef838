"""Which dialog follows which while players are chosen, added, changed, removed or brought back."""

from functools import partial

from spielkiste.launcher.guests import claim, count_unclaimed
from spielkiste.launcher.roster import Profile, new_profile, profile_of, roster_of
from spielkiste.launcher.screens.players import PlayerForm, Players, PlayersWays
from spielkiste.locale import _, language, ngettext, set_language
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, confirm, refuse
from spielkiste.shell.widgets.faces import MOST_PICKS, FacePicker, member_entry
from spielkiste.storage.family import FamilyError, Member


class PlayerRoutes:
    def __init__(self, app: App) -> None:
        self._app = app
        ways = PlayersWays(self._switch_to, self._show_form, self._show_empty_form, self._show_former_members)
        self._list = Players(app, roster_of(app.family), ways)

    def show_list(self) -> None:
        self._app.family.reload()  # another copy of the app may have added somebody
        self._update_list()
        self._app.push(self._list)

    def _update_list(self) -> None:
        self._list.show(roster_of(self._app.family))

    def _switch_to(self, member: Member) -> None:
        self._app.switch_player(member.id)
        self._app.pop()

    def _show_empty_form(self) -> None:
        self._app.push(PlayerForm(self._app, new_profile(self._app.family), self._add))

    def _show_form(self, member: Member) -> None:
        remove = partial(self._ask_to_remove, member) if roster_of(self._app.family).can_remove else None
        self._app.push(PlayerForm(self._app, profile_of(member), partial(self._save, member), remove))

    def _show_former_members(self) -> None:
        shown = self._app.family.former_members[:MOST_PICKS]
        picks = [member_entry(member, partial(self._bring_back, member)) for member in shown]
        self._app.push(FacePicker(self._app, _("Who comes back?"), picks))

    def _add(self, profile: Profile) -> None:
        try:
            member = self._app.family.add(profile.name.strip() or None, profile.face, profile.is_small)
        except FamilyError as error:
            self._refuse(error)
            return
        self._welcome(member)

    def _save(self, member: Member, profile: Profile) -> None:
        former = self._app.family.formerly_named(profile.name)
        if former and not member.answers_to(profile.name) and roster_of(self._app.family).can_bring_back:
            self._offer_former(former, member, profile)
        else:
            self._change(member, profile)

    def _change(self, member: Member, profile: Profile) -> None:
        try:
            changed = self._app.family.change(member, profile.name, profile.face, profile.is_small)
        except FamilyError as error:
            self._refuse(error)
            return
        self._update_list()
        self._app.pop()
        self._app.switch_player(self._app.family.current.id)  # reads all anew, so that the launcher shows the change
        self._offer_guest_results(changed)

    def _offer_former(self, former: Member, member: Member, profile: Profile) -> None:
        """`member` is about to take the name of `former`, who was removed."""
        question = _(
            "There was a player called {former} before. Shall {former} come back, with all that progress? "
            "{name} is then kept aside."
        ).format(former=former.name, name=member.name)
        answers = [
            Entry("no", _("No"), partial(self._change, member, profile), "cross"),
            Entry("yes", _("Yes"), partial(self._bring_back, former, instead_of=member), "check"),
            Entry("back", _("Back"), lambda: None, "back"),
        ]
        self._app.push(Message(self._app, former.name, question, answers))

    def _ask_to_remove(self, member: Member) -> None:
        question = _("Remove {name}? Their progress is kept aside, and comes back if you add that name again.")
        confirm(self._app, _("Remove"), question.format(name=member.name), partial(self._remove, member))

    def _remove(self, member: Member) -> None:
        try:
            self._app.family.remove(member)
        except FamilyError as error:
            self._refuse(error)
            return
        self._app.switch_player(self._app.family.current.id)
        self._update_list()
        self._app.pop()

    def _bring_back(self, former: Member, instead_of: Member | None = None) -> None:
        try:
            member = self._app.family.bring_back(former, instead_of)
        except FamilyError as error:
            self._refuse(error)
            return
        self._welcome(member)

    def _refuse(self, error: FamilyError) -> None:
        self._update_list()  # the cause may be a change that another copy of the app has made
        refuse(self._app, str(error))

    def _welcome(self, member: Member) -> None:
        """Makes them the current player. If they have chosen no language, the one on the screen stays."""
        app = self._app
        spoken = language()
        app.switch_player(member.id)
        if app.preferences.language is None and language() != spoken:
            app.change_preferences(lambda preferences: setattr(preferences, "language", spoken))
            set_language(spoken)
            app.enter_anew()
        app.return_to(app.scenes[0])
        self._offer_guest_results(member)

    def _offer_guest_results(self, member: Member) -> None:
        games = count_unclaimed(self._app.family, member)
        if not games:
            return
        question = ngettext(
            "A guest called {name} has played a game here. Was that you?",
            "A guest called {name} has played {n} games here. Was that you?",
            games,
        )
        answers = [
            Entry("yes", _("Yes"), partial(self._claim_guest_results, member), "check"),
            Entry("no", _("No"), lambda: None, "cross"),
        ]
        self._app.push(Message(self._app, member.name, question.format(name=member.name), answers))

    def _claim_guest_results(self, member: Member) -> None:
        claim(self._app.family, member)
        self._app.switch_player(self._app.family.current.id)  # reads all anew, so that the launcher shows them
