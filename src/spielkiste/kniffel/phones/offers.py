"""A phone's choices as buttons: their words, their pictures, and what is asked before one counts."""

from typing import NamedTuple

from spielkiste.kniffel.phones import calls
from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.play.players import Player, portrait_of
from spielkiste.kniffel.play.words import BEST_OF_NAMES, RULE_NAMES, STRENGTH_NAMES, giving_up_question
from spielkiste.locale import _


class Offer(NamedTuple):
    label: str
    picture: str = ""
    question: str = ""
    is_chosen: bool = False


def offer_of(choice: calls.Choice, table: PhoneTable, phone: str) -> Offer:
    me = table.person_with(phone)
    if not isinstance(choice, calls.AboutSomebody):
        return _about_the_table(choice, table)
    if me and me.name == choice.name:
        return _about_oneself(choice, table, me)
    person = next(person for person in table.everybody if person.name == choice.name)
    offer = _about_another(choice, table, person)
    return offer._replace(label=offer.label.format(name=person.name), question=offer.question.format(name=person.name))


def _about_the_table(choice: calls.Choice, table: PhoneTable) -> Offer:
    match choice:
        case calls.Computer(strength):
            return Offer("+ " + _(STRENGTH_NAMES[strength]), portrait_of(0, Player("", strength)))
        case calls.Rules(rules):
            return Offer(_(RULE_NAMES[rules]), is_chosen=rules == table.gathering.rules)
        case calls.Length(best_of):
            return Offer(_(BEST_OF_NAMES[best_of]), is_chosen=best_of == table.gathering.best_of)
        case calls.Watch(is_on):
            return Offer(_("Just watch"), "icon-eye") if is_on else Offer(_("Join in"), "icon-person-add")
        case calls.Release():
            question = _("Change phones? Scan the code with the other one, and tap your face there.")
            return Offer(_("Change phones"), "icon-phone", question)
        case calls.Lead():
            return Offer(_("Become the host"), "icon-star", _("The host does not answer. Be the host instead?"))
        case calls.Start():
            return Offer(_("Start game"), "icon-dice")
        case calls.GiveUp() if table.match:
            return Offer(_("Different game"), "icon-shuffle", giving_up_question(table.match.evening))
        case calls.Gather():
            return Offer(_("Different game"), "icon-shuffle")
        case calls.Rematch():
            return Offer(_("Next game") if table.is_between_games_of_an_evening else _("Rematch"), "icon-restart")
    return Offer(_("Go on"), "icon-play")


def _about_oneself(choice: calls.AboutSomebody, table: PhoneTable, me: Player) -> Offer:
    match choice:
        case calls.Claim():
            return Offer(_("I am back"), "icon-play")
        case calls.Replace():
            question = _("A computer plays for you until you are back. All right?")
            return Offer(_("A computer plays for me"), "icon-gamepad", question)
        case calls.GoOnWithout() if table.others_are_playing(me):
            return Offer(_("Leave the table"), "icon-home", _("Leave, and lose your points in this game?"))
    if table.match is None or me not in table.players or not table.match.evening.is_unfinished:
        question = ""
    elif table.others_are_playing(me):
        question = _("Leave? The evening goes on without you.")
    else:
        question = giving_up_question(table.match.evening)
    return Offer(_("Leave the table"), "icon-home", question)


def _about_another(choice: calls.AboutSomebody, table: PhoneTable, person: Player) -> Offer:
    """Its words still have a place for the name."""
    match choice:
        case calls.Claim():
            return Offer("{name}", question=_("Are you {name}? This phone then gets that seat."))
        case calls.PlayFor():
            return Offer(_("Play this turn for {name}"), "icon-dice")
        case calls.Replace():
            question = _("A computer plays until {name} is back. All right?")
            return Offer(_("A computer plays for {name}"), "icon-gamepad", question)
        case calls.GoOnWithout() if table.others_are_playing(person):
            question = _("Go on without {name}? They lose their points in this game.")
            return Offer(_("Go on without {name}"), "icon-minus", question)
        case calls.GoOnWithout():
            return Offer(_("End the game"), "icon-flag", _("Nobody plays but {name}. End their game for good?"))
    return Offer(_("Remove") + ": {name}", "icon-cross")
