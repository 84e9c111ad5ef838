"""The line on the felt that tells the player what to do next."""

from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.play.announcements import stand_in_line
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.words import box_name, rule_of
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.game import Game
from spielkiste.kniffel.screens.pad_widgets import BoxButton
from spielkiste.locale import _
from spielkiste.shell.widgets.widget import Widget


def for_a_turn_here(game: Game, touched: Box | None, focus: Widget | None, by_touch: bool) -> str:
    """With the rule of the box that has the focus. A finger does not hover, so for it, of the box last `touched`."""
    if by_touch:
        rule = f"{box_name(touched)}\n{rule_of(touched)}" if touched else ""
    else:
        rule = rule_of(focus.box) if isinstance(focus, BoxButton) else ""
    if not game.dice:
        return rule or _("It is your turn. Roll the dice!")
    if game.rolls_left or (rule and by_touch):
        return rule or _("Hold the dice that you like and roll again, or choose a box.")
    return _("Choose a box on the pad.") + f"\n{rule}"


def for_a_turn_on_a_phone(table: PhoneTable, player: Player) -> str:
    if table.stand_in and (helper := table.person_with(table.stand_in.phone)):
        return stand_in_line(helper.name, player.name)
    if table.is_silent(player):
        return _("This phone is asleep or gone. Its seat is kept.")
    return _("Play on your phone!")
