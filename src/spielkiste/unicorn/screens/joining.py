"""How a second player comes, comes back, and goes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.events import Press
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message
from spielkiste.shell.widgets.faces import FacePicker, face_picture, member_entry
from spielkiste.storage.family import GUEST_FACE, Member
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.screens.seats import FIRST, Seats, buttons_in

_IN_MENUS = {"unicorn.2-left": "left", "unicorn.2-right": "right", "unicorn.2-up": "accept"}


def asks_to_join(press: Press) -> bool:
    """Not every key of the second set does, since some lie where the first player's finger may slip."""
    return press.gamepad is not None or not press.actions.isdisjoint(_IN_MENUS)


class Join(FacePicker):
    """Opens at a press of somebody new, whose keys work in it."""

    def __init__(self, app: App, career: Career, seats: Seats, press: Press) -> None:
        def join(member: Member | None) -> None:
            seats.give_to_second(press)
            career.take_partner(member)

        others = [member for member in app.family.members if member != app.family.current]
        picks = [member_entry(member, partial(join, member)) for member in others]
        picks.append(Entry("guest", _("Guest"), partial(join, None), face_picture(GUEST_FACE)))
        only_me = Entry("only-me", _("It is only me"), partial(seats.give_to_first, press), "gamepad")
        super().__init__(app, _("Who is joining in?"), picks, [] if press.gamepad is None else [only_me])

    def press(self, press: Press) -> None:
        meant = {_IN_MENUS[action] for action in press.actions & _IN_MENUS.keys()}
        super().press(replace(press, actions=press.actions | meant))


class Unplugged(Message):
    """Waits for the second player, on any gamepad but the first player's, or on the second set of keys."""

    def __init__(self, app: App, name: str, seats: Seats, go_on_alone: Callable[[], object]) -> None:
        message = _("{name}, plug it in again and press a button to come back.").format(name=name)
        super().__init__(app, _("A gamepad is gone"), message, [Entry("alone", _("Go on alone"), go_on_alone, "play")])
        self._seats, self._go_on_alone = seats, go_on_alone

    def press(self, press: Press) -> None:
        if buttons_in(press) and self._seats.seat_of(press) != FIRST:
            self._seats.give_to_second(press)
            self.app.pop()
        else:
            super().press(press)

    def back(self) -> None:
        self.app.pop()
        self._go_on_alone()


def explain_joining(app: App) -> None:
    app.push(Message(app, _("Two unicorns"), how_to_join(app).replace("[", "").replace("]", "")))


def how_to_join(app: App) -> str:
    keys = " ".join(app.key_cap(f"unicorn.2-{button}") for button in ("left", "up", "right"))
    return _("To join in at any moment, press a button on a second gamepad, or one of {keys}.").format(keys=keys)
