"""What the window can do when the game waits for a phone."""

from functools import partial

from spielkiste.kniffel.phones.table import WINDOW, PhoneTable
from spielkiste.kniffel.play.match import Match
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, cancel_entry


class _AboutThisTurn(Message):
    """It closes by itself if the phone comes back and ends its turn."""

    def __init__(self, app: App, match: Match, message: str, answers: list[Entry]) -> None:
        super().__init__(app, match.player.name, message.format(name=match.player.name), answers)
        self._match = match
        self._turn = match.game.turns

    def tick(self) -> None:
        super().tick()
        if self._match.game.turns != self._turn:
            self.app.pop()


def ask_how_to_go_on(app: App, table: PhoneTable, match: Match) -> None:
    name = match.player.name

    def ask_to_remove() -> None:
        question = _("Go on without {name}? They lose their points in this game.")
        answers = [
            Entry("no", _("No"), lambda: None, "cross"),
            Entry("yes", _("Yes"), partial(table.remove, name), "check"),
        ]
        app.push(_AboutThisTurn(app, match, question, answers))

    has_company = table.others_are_playing(match.player)
    answers = [
        cancel_entry(),
        Entry("here", _("Play one turn"), partial(table.play_for_this_turn, WINDOW), "keyboard"),
        Entry("computer", _("A computer plays"), partial(table.replace_by_computer, name), "gamepad", has_company),
        Entry("without", _("Remove"), ask_to_remove, "minus", has_company),
    ]
    message = _(
        "You can play this one turn for {name}, let a computer play until they are back, or go on without them."
    )
    app.push(_AboutThisTurn(app, match, message, answers))


def comeback_entries(table: PhoneTable) -> list[Entry]:
    """For each person whom a computer has replaced. They may have no phone on which to say that they are back."""
    entries = []
    for player in table.players:
        if player.is_replaced:
            label = _("{name} plays on here").format(name=player.name)
            entries.append(
                Entry(f"back {player.name}", label, partial(table.play_at_the_window, player.name), "keyboard")
            )
    return entries
