"""What one phone is to show, as JSON. It is all in words already, so the page needs no catalogue and no rules."""

from spielkiste.kniffel.phones import calls
from spielkiste.kniffel.phones.choices import choices_for, is_held_up
from spielkiste.kniffel.phones.game_views import Json, game_view
from spielkiste.kniffel.phones.offers import offer_of
from spielkiste.kniffel.phones.page_words import PAGE_WORDS
from spielkiste.kniffel.phones.table import WINDOW, PhoneTable
from spielkiste.kniffel.play.announcements import headline, host_line, queue_line, stand_in_line, tally_line
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import GUEST_PORTRAIT, Player, portrait_of
from spielkiste.kniffel.play.words import BEST_OF_NAMES, RULE_BLURBS, RULE_NAMES
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.locale import _, language
from spielkiste.storage.family import Family


def view_for(table: PhoneTable, phone: str) -> Json:
    """The phone must have been heard."""
    visitor = table.visitors.by_phone[phone]
    view = {
        "language": language(),
        "words": {name: _(words) for name, words in PAGE_WORDS.items()},
        "step": table.step,
        "players": _people(table, phone, table.players),
        "queue": _people(table, phone, table.gathering.queue),
        "hostLine": _host_line(table, phone),
        "offers": [_offer(choice, table, phone) for choice in choices_for(table, phone)],
    }
    if visitor.result:
        return view | _podium(table, visitor.result, phone) | {"note": _what_has_begun(table, phone)}
    if table.person_with(phone) is None and not (visitor.is_watching and table.match):
        return view | _join(table, visitor.lost_name)
    if table.match is None:
        return view | _lobby(table)
    if table.match.game.over:
        note = _prospect(table, table.match, phone) or queue_line(table.gathering.queue)
        return view | _podium(table, table.match, phone) | {"note": note}
    return view | _turn(table, table.match, phone)


def _offer(choice: calls.Choice, table: PhoneTable, phone: str) -> Json:
    offer = offer_of(choice, table, phone)
    return {
        "request": choice,
        "label": offer.label,
        "picture": offer.picture,
        "question": offer.question,
        "isChosen": offer.is_chosen,
    }


def _people(table: PhoneTable, phone: str, people: list[Player]) -> list[Json]:
    return [
        {
            "name": person.name,
            "picture": portrait_of(seat, person) if person.face or person.computer else GUEST_PORTRAIT,
            "headStart": _("Head start") + f" +{person.head_start}" if person.head_start else "",
            "isMe": person.phone == phone,
            "isHost": person.phone is not None and person.phone == table.hosts_phone,
            "isAway": table.is_silent(person) and not table.has_left(person),
        }
        for seat, person in enumerate(people)
    ]


def _host_line(table: PhoneTable, phone: str) -> str:
    if phone == table.hosts_phone:
        return _("You are the host.")
    if host := table.person_with(table.hosts_phone):
        return host_line(host.name)
    return _("The host is at the computer.") if table.has_window else ""


def _what_has_begun(table: PhoneTable, phone: str) -> str:
    if table.match is None:
        return _("The next game is being set up.")
    if table.owner_of(table.match.player) == phone and not table.match.game.over:
        return _("The next game has begun.") + " " + _("It is your turn!")
    return _("The next game has begun.")


def _join(table: PhoneTable, lost_name: str) -> Json:
    """For a phone that has no name."""
    notes = []
    if any(person.name == lost_name and not table.is_silent(person) for person in table.everybody):
        notes.append(_("{name} is on another phone now.").format(name=lost_name))
    elif lost_name:
        notes.append(_("The table has gone on without you. You can join in again."))
    if table.match and not table.match.game.over:
        names = ", ".join(player.name for player in table.players)
        notes.append(_("A game is on: {names}.").format(names=names))
    if table.match and any(table.can_be_claimed(player) for player in table.players):
        notes.append(_("Were you playing? Then tap your face."))
    members = _absent_members(table.games.family, table.everybody)
    return {"screen": "join", "members": members, "note": " ".join(notes), "isRunning": table.match is not None}


def _absent_members(family: Family, people: list[Player]) -> list[Json]:
    if not family.has_several and not family.current.own_name:
        return []  # nobody has set up a player yet
    absent = [member for member in family.members if not any(member.answers_to(person.name) for person in people)]
    return [{"name": member.name, "picture": f"face-{member.face}"} for member in absent]


def _lobby(table: PhoneTable) -> Json:
    gathering = table.gathering
    return {
        "screen": "lobby",
        "terms": _(RULE_NAMES[gathering.rules]) + " · " + _(BEST_OF_NAMES[gathering.best_of]),
        "blurb": _(RULE_BLURBS[gathering.rules]),
    }


def _turn(table: PhoneTable, match: Match, phone: str) -> Json:
    return game_view(match) | {
        "screen": "turn",
        "isMine": table.owner_of(match.player) == phone,
        "whose": _whose_turn(table, match.player, phone),
        "isHeldUp": is_held_up(table, match),
        "canUndo": table.who_may_take_back() == phone,
        "note": queue_line(table.gathering.queue),
        "prospect": _prospect(table, match, phone),
    }


def _prospect(table: PhoneTable, match: Match, phone: str) -> str:
    """For a phone in the queue."""
    if table.person_with(phone) not in table.gathering.queue:
        return ""
    people = [person for person in table.staying if not person.computer] + table.gathering.queue
    if table.person_with(phone) not in people[:MOST_PLAYERS]:
        return _("You get the next free seat.")
    if match.evening_goes_on:
        return _("You join when this evening is decided.")
    return _("You are in the next game.")


def _whose_turn(table: PhoneTable, player: Player, phone: str) -> str:
    owner = table.owner_of(player)
    if owner == phone:
        words = _("It is your turn!") if player.phone == phone else _("You play for {name}")
    elif player.is_replaced:
        words = _("A computer plays for {name}")
    elif owner == WINDOW:
        words = _("At the computer: {name}")
    elif table.stand_in and (helper := table.person_with(owner)):
        return stand_in_line(helper.name, player.name)
    else:
        words = _("{name} to play")
    return words.format(name=player.name)


def _podium(table: PhoneTable, match: Match, phone: str) -> Json:
    """With all that a turn has, since the page shows the last entry for a moment first."""
    champions = match.winners_of_the_evening() or match.winners()
    return game_view(match) | {
        "screen": "podium",
        "step": match.id,
        "players": _people(table, phone, match.players),
        "whose": _("The game is over."),
        "headline": headline(match),
        "crowned": [match.seat_of(name) for name in champions],
        "ranking": [{"place": place, "seat": seat} for place, seat in match.ranking()],
        "tally": tally_line(match.evening),
    }
