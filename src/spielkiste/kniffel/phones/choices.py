"""What each phone may choose now. The page offers just these, and the table accepts just these."""

from spielkiste.kniffel.phones import calls
from spielkiste.kniffel.phones.calls import Choice
from spielkiste.kniffel.phones.table import WINDOW, PhoneTable
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.words import BEST_OF_NAMES, RULE_NAMES


def choices_for(table: PhoneTable, phone: str) -> list[Choice]:
    me = table.person_with(phone)
    if table.visitors.by_phone[phone].result:
        return [calls.GoOn()]
    if me is None:
        return _of_a_newcomer(table, phone)
    if table.match is None:
        choices = _while_gathering(table, me)
    elif table.match.game.over:
        choices = _after_the_game(table, table.match, me)
    else:
        choices = _during_the_game(table, table.match, me)
    if not _is_host(table, me) and _host_is_missing(table):
        choices.append(calls.Lead())
    return choices


def is_held_up(table: PhoneTable, match: Match) -> bool:
    """The game waits for a person who is not there, or who does nothing."""
    if match.game.over or match.player.computer:
        return False
    owner = table.owner_of(match.player)
    return table.is_stalled or (owner != WINDOW and not table.visitors.is_present(owner))


def _is_host(table: PhoneTable, person: Player) -> bool:
    return person.phone == table.hosts_phone


def _host_is_missing(table: PhoneTable) -> bool:
    """Their phone is silent, or the table has long been waiting for them."""
    if table.hosts_phone and not table.visitors.is_present(table.hosts_phone):
        return True
    if table.match is None or table.match.game.over:
        return table.is_stalled
    return table.is_stalled and table.owner_of(table.match.player) == (table.hosts_phone or WINDOW)


def _of_a_newcomer(table: PhoneTable, phone: str) -> list[Choice]:
    choices: list[Choice] = [calls.Claim(person.name) for person in table.everybody if table.can_be_claimed(person)]
    if table.match:
        choices.append(calls.Watch(not table.visitors.by_phone[phone].is_watching))
    return choices


def _while_gathering(table: PhoneTable, me: Player) -> list[Choice]:
    if not _is_host(table, me):
        return [calls.Remove(me.name)]
    choices: list[Choice] = [calls.Remove(person.name) for person in table.everybody]
    if table.gathering.has_room:
        choices += [calls.Computer(strength, len(table.players)) for strength in Strength]
    choices += [calls.Rules(rules) for rules in RULE_NAMES]
    choices += [calls.Length(best_of) for best_of in BEST_OF_NAMES]
    return [*choices, calls.Start()]


def _during_the_game(table: PhoneTable, match: Match, me: Player) -> list[Choice]:
    choices: list[Choice] = []
    is_played_for_me = me == match.player and table.stand_in is not None
    if is_played_for_me or me.is_replaced:
        choices.append(calls.Claim(me.name))
    if _may_play_for_another(table, match, me):
        choices.append(calls.PlayFor(match.player.name))
    for player in match.players:
        if _may_decide_about(table, match, me, player):
            if not player.computer and table.others_are_playing(player):
                choices.append(calls.Replace(player.name))
            choices.append(calls.GoOnWithout(player.name))
    choices.append(calls.Release() if me in match.players else calls.Remove(me.name))
    if _is_host(table, me):
        choices.append(calls.GiveUp())
    return choices


def _may_play_for_another(table: PhoneTable, match: Match, me: Player) -> bool:
    """The host need not wait until the game is held up."""
    if match.player == me or table.owner_of(match.player) in (None, me.phone):
        return False
    return is_held_up(table, match) or (_is_host(table, me) and table.stand_in is None)


def _may_decide_about(table: PhoneTable, match: Match, me: Player, player: Player) -> bool:
    if player.computer and not player.is_replaced:
        return False
    holds_the_game_up = player == match.player and is_held_up(table, match)
    return player == me or _is_host(table, me) or table.is_silent(player) or holds_the_game_up


def _after_the_game(table: PhoneTable, match: Match, me: Player) -> list[Choice]:
    choices: list[Choice] = []
    if me in match.players or not table.is_between_games_of_an_evening:
        choices.append(calls.Rematch())
    if not match.evening.is_unfinished:
        choices.append(calls.Gather())
    elif _is_host(table, me):
        choices.append(calls.GiveUp())
    return [*choices, calls.Remove(me.name)]
