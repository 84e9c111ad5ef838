"""Asks who is to take a seat."""

from collections.abc import Callable
from functools import partial

from spielkiste.kniffel.play.players import GUEST_PORTRAIT, Player, portrait_of
from spielkiste.kniffel.play.words import STRENGTH_NAMES
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.faces import FacePicker, member_entry


def seat_picker(app: App, others: list[Player], chosen: Callable[[Player], object]) -> FacePicker:
    """`others` have seats already. For a guest or a computer, `chosen` gets a player whose name is empty."""
    taken = {player.member for player in others}
    picks = [
        member_entry(member, partial(chosen, Player(member.name)), member.id not in taken)
        for member in app.family.members
    ]
    picks.append(Entry("guest", _("Guest"), partial(chosen, Player("")), GUEST_PORTRAIT))
    for strength, name in STRENGTH_NAMES.items():
        computer = Player("", strength)
        picks.append(Entry(strength, _(name), partial(chosen, computer), portrait_of(0, computer)))
    return FacePicker(app, _("Who is playing?"), picks)


class PartnerPicker(FacePicker):
    """Asks a small child with whom to play: somebody of the family, or a guest if there is nobody else."""

    def __init__(self, app: App, chosen: Callable[[Player], object]) -> None:
        others = [member for member in app.family.members if member != app.family.current]
        picks = [member_entry(member, partial(chosen, Player(member.name))) for member in others]
        guest = Entry("guest", _("Guest"), partial(chosen, Player("")), GUEST_PORTRAIT)
        super().__init__(app, self.read_aloud, picks or [guest])

    @property
    def read_aloud(self) -> str:
        return _("Who plays with you?")
