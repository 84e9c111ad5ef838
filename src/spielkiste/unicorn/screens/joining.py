"""How a second player comes, comes back, and goes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.input.events import Event, Interrupted, Press
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message
from spielkiste.shell.widgets.faces import FaceCard, FacePicker, face_picture, member_entry
from spielkiste.storage.family import GUEST_FACE, Member
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.participant import face_of
from spielkiste.unicorn.screens.seats import FIRST, SECOND, Seats, buttons_in

_IN_MENUS = {"unicorn.2-left": "left", "unicorn.2-right": "right", "unicorn.2-up": "accept"}


def asks_to_join(press: Press) -> bool:
    """Not every key of the second set does, since some lie where the first player's finger may slip."""
    return press.gamepad is not None or not press.actions.isdisjoint(_IN_MENUS)


class Join(FacePicker):
    """Opens at a press of somebody new, whose keys work in it."""

    def __init__(self, app: App, career: Career, seats: Seats, press: Press) -> None:
        def join(member: Member | None) -> None:
            seats.give(SECOND, press)
            career.let_join(member)

        others = [member for member in app.family.members if member != app.family.current]
        picks = [member_entry(member, partial(join, member)) for member in others]
        picks.append(Entry("guest", _("Guest"), partial(join, None), face_picture(GUEST_FACE)))
        other_answers = []
        if press.gamepad is not None:
            other_answers.append(Entry("only-me", _("It is only me"), partial(seats.give, FIRST, press), "gamepad"))
        super().__init__(app, _("Who is joining in?"), picks, other_answers)

    def press(self, press: Press) -> None:
        meant = {_IN_MENUS[action] for action in press.actions & _IN_MENUS.keys()}
        focus = self.focus
        super().press(replace(press, actions=press.actions | meant))
        has_left_the_faces = self.app.scene is self and not isinstance(self.focus, FaceCard)
        if meant and press.gamepad is None and has_left_the_faces:
            self.focus = focus  # a child who keeps pressing to run must not end on "Cancel"


class Unplugged(Message):
    """Waits until one player is back, on a gamepad or on their keys. If the other is missing too, it opens anew."""

    def __init__(self, app: App, career: Career, seats: Seats, go_on_alone: Callable[[], object]) -> None:
        names = [career.participants[seat].name for seat in seats.waiting]
        if len(names) == 1:
            title = _("A gamepad is gone")
            message = _("{name}, plug it in again and press a button to come back.").format(name=names[0])
        else:
            title = _("Both gamepads are gone")
            message = _("{first} and {second}, plug them in again. Then each press a button to come back.")
            message = message.format(first=names[0], second=names[1])
        if SECOND in seats.waiting:
            self._way_out = Entry("alone", _("Go on alone"), go_on_alone, "play")
        elif app.device.traits.is_touched or app.input.by_touch:
            self._way_out = Entry("touch", _("Use the screen"), seats.note_touch, "play")
        else:
            self._way_out = Entry("keys", _("Use the keys"), seats.go_on_with_keys, "play")
        super().__init__(app, title, message, [self._way_out])
        self._career = career
        self._seats = seats

    def handle(self, event: Event) -> None:
        if isinstance(event, Interrupted):
            self.app.pop()  # the other gamepad may be gone too
        else:
            super().handle(event)

    def press(self, press: Press) -> None:
        if press.repeat:
            return
        seat = self._seats.seat_of(press)
        if seat is None and press.gamepad is not None:
            self.app.pop()
            seat_new_gamepad(self.app, self._career, self._seats, press)
        elif seat in self._seats.waiting and buttons_in(press):
            self._seats.hear(press)
            self.app.pop()
        elif press.gamepad is None or not press.means("back"):  # on a gamepad, that is also the pink gum
            super().press(press)

    def back(self) -> None:
        self.app.pop()
        self._way_out.action()


class WhoseGamepad(FacePicker):
    """For a new gamepad that could be either player's."""

    def __init__(self, app: App, career: Career, seats: Seats, press: Press) -> None:
        self._seats = seats
        self._latest_press = press
        picks = []
        for seat, participant in enumerate(career.participants):
            face = face_picture(face_of(participant.member))
            picks.append(Entry(f"seat {seat}", participant.name, partial(self._give, seat), face))
        super().__init__(app, _("Whose gamepad is this?"), picks)

    def press(self, press: Press) -> None:
        # Both may be back at once. Whoever answers means the gamepad in their own hands.
        if press.gamepad is not None and self._seats.seat_of(press) is None:
            self._latest_press = press
        super().press(press)

    def _give(self, seat: int) -> None:
        self._seats.give(seat, self._latest_press)


def seat_new_gamepad(app: App, career: Career, seats: Seats, press: Press) -> None:
    """In a game for two, gives the press's gamepad to the player who lost it, or asks who that is."""
    make = None if press.gamepad is None else app.input.gamepads.makes.get(press.gamepad)
    seat = seats.owner_of(make)
    if seat is None:
        app.push(WhoseGamepad(app, career, seats, press))
    else:
        seats.give(seat, press)


def explain_joining(app: App) -> None:
    app.push(Message(app, _("Two unicorns"), how_to_join(app).replace("[", "").replace("]", "")))


def how_to_join(app: App) -> str:
    if app.input.by_touch:
        return _("The screen is yours. A second player joins in at any moment, with a gamepad or a keyboard.")
    keys = " ".join(app.key_cap(f"unicorn.2-{button}") for button in ("left", "up", "right"))
    return _("To join in at any moment, press a button on a second gamepad, or one of {keys}.").format(keys=keys)
