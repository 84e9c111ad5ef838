"""What the window can do when the game waits for a phone."""

from collections.abc import Callable
from functools import partial

from spielkiste.kniffel.phones.table import WINDOW, PhoneTable
from spielkiste.kniffel.play.match import Match
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, cancel_entry, confirm


def ask_how_to_go_on(app: App, table: PhoneTable, match: Match) -> None:
    player = match.player
    turn = match.game.turns

    def if_still_their_turn(action: Callable[[], object]) -> Callable[[], object]:
        """The phone may have come back while the dialog was open."""
        return lambda: action() if table.match is match and match.game.turns == turn else None

    def ask_to_remove() -> None:
        question = _("Go on without {name}? Their points in this game are gone then.").format(name=player.name)
        confirm(app, player.name, question, if_still_their_turn(partial(table.remove, player.name)))

    play_here = if_still_their_turn(partial(table.play_for_this_turn, WINDOW))
    replace = if_still_their_turn(partial(table.replace_by_computer, player.name))
    has_company = table.others_are_playing(player)
    answers = [
        cancel_entry(),
        Entry("here", _("This turn here"), play_here, "keyboard"),
        Entry("computer", _("A computer plays"), replace, "gamepad", has_company),
        Entry("without", _("Go on without"), ask_to_remove, "minus", has_company),
    ]
    message = _(
        "You can play this one turn for {name}, let a computer play until they are back, or go on without them."
    )
    app.push(Message(app, player.name, message.format(name=player.name), answers))
