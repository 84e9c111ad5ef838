"""Carries out what a phone asks of the table, if it may."""

from spielkiste.kniffel.phones import calls
from spielkiste.kniffel.phones.choices import choices_for
from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.wishes import Advised, AskCoach, Hold, TakeBack, Throw, Wish, Write
from spielkiste.kniffel.rules.game import IllegalMoveError


def act(table: PhoneTable, phone: str, request: calls.Request) -> Advised | None:
    """Raises SeatError for the player to read, and IllegalMoveError if the page was behind the table."""
    advised = None
    if isinstance(request, calls.Join) and table.person_with(phone) is None:
        table.join(phone, request.name)
    elif isinstance(request, calls.Choice) and request in choices_for(table, phone):
        _carry_out(table, phone, request)
    elif isinstance(request, calls.Move) and table.match and request.step == table.step:
        advised = _move(table, table.match, phone, request)
    else:
        raise IllegalMoveError("this phone may not do that now")
    table.visitors.begin_afresh(phone, is_watching=request == calls.Watch(is_on=True))
    table.settle()
    return advised


def _carry_out(table: PhoneTable, phone: str, choice: calls.Choice) -> None:
    me = table.person_with(phone)
    match choice:
        case calls.Claim(name):
            table.give_seat_to(name, phone)
        case calls.Release() if me:
            table.release(me.name)
        case calls.Remove(name) | calls.GoOnWithout(name):
            table.remove(name)
        case calls.PlayFor():
            table.play_for_this_turn(phone)
        case calls.Replace(name):
            table.replace_by_computer(name)
        case calls.Lead():
            table.hosts_phone = phone
        case calls.Computer(strength):
            table.gathering.add_computer(strength)
        case calls.Rules(rules):
            table.gathering.rules = rules
        case calls.Length(best_of):
            table.gathering.best_of = best_of
        case calls.Start():
            table.start()
        case calls.GiveUp():
            table.give_up()
        case calls.Rematch():
            table.rematch()
        case calls.Gather():
            table.gather()


def _move(table: PhoneTable, match: Match, phone: str, move: calls.Move) -> Advised | None:
    is_undo = isinstance(move, calls.Undo)
    seat = match.seat_that_can_take_back if is_undo else match.game.seat
    entitled = table.who_may_take_back() if is_undo else table.owner_of(match.player)
    if seat is None or entitled != phone:
        raise IllegalMoveError("it is not this phone's turn")
    for wish in _wishes_for(move, match):
        for event in match.want(seat, wish):
            if isinstance(event, Advised):
                return event
            table.on_event(event)
    return None


def _wishes_for(move: calls.Move, match: Match) -> list[Wish]:
    match move:
        case calls.Hold(_step, held):
            return [Hold(held)]
        case calls.Roll(_step, held):
            return [Throw()] if held == match.held else [Hold(held), Throw()]
        case calls.Write(_step, box):
            return [Write(box)]
        case calls.Undo():
            return [TakeBack()]
    return [AskCoach()]
