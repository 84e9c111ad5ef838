"""What one phone is to show, as JSON. It is all in words already, so the page needs no catalogue and no rules."""

from collections.abc import Callable
from typing import Any

from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.play.announcements import headline, need_line, round_line, tally_line, written_line
from spielkiste.kniffel.play.coach.explain import move_in_words, outlook_in_words, reason, verdict_on
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.match import Match, occasion_in
from spielkiste.kniffel.play.players import Player, portrait_of, seated
from spielkiste.kniffel.play.wishes import Advised
from spielkiste.kniffel.play.words import (
    BEST_OF_NAMES,
    RULE_BLURBS,
    RULE_NAMES,
    STRENGTH_NAMES,
    box_icon,
    box_name,
    zero_question,
)
from spielkiste.kniffel.rules.boxes import Box, Dice
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Game, Roll, Score
from spielkiste.locale import _, language, ngettext
from spielkiste.storage.family import Family

Json = dict[str, Any]

OPTIONS_SHOWN = 3


def view_for(table: PhoneTable, phone: str) -> Json:
    view = {"language": language(), "words": _words(), "players": _players(table, phone), "step": table.step}
    if not table.is_seated(phone):
        return view | _join(table)
    if table.match is None:
        return view | _lobby(table, phone)
    if table.match.game.over:
        return view | _podium(table.match)
    return view | _turn(table, table.match, phone)


def advice_view(advised: Advised, held: frozenset[int]) -> Json:
    game = advised.game
    best = advised.options[0]
    shown = [
        {
            "move": move_in_words(option.move, game.card, game.dice),
            "reason": reason(option.move, game.card, game.dice, game.rolls_left),
            "verdict": verdict_on(option, best),
            "box": option.move.box if isinstance(option.move, Score) else None,
            "held": sorted(option.move.positions(game.dice, held)) if isinstance(option.move, Keep) else None,
        }
        for option in advised.options[:OPTIONS_SHOWN]
    ]
    return {"outlook": outlook_in_words(best), "options": shown}


def _players(table: PhoneTable, phone: str) -> list[Json]:
    players = table.players if table.match else seated(table.players, table.games.family)
    return [
        {
            "name": player.name,
            "picture": portrait_of(seat, player),
            "isMe": player.phone == phone,
            "isAway": player.phone is not None and not table.is_present(player),
        }
        for seat, player in enumerate(players)
    ]


def _join(table: PhoneTable) -> Json:
    """For a phone that has no seat. A note says why it cannot take a new one."""
    if table.match:
        faces = _faces(table.players, table.can_be_claimed)
        note = _("The game has begun. To play on with this phone, ask the host to take your seat over first.")
    else:
        players = seated(table.players, table.games.family)
        faces = _faces(players, table.is_played_by_host)
        if table.gathering.has_room:
            faces += _faces_of_absent_members(table.games.family, players)
            note = ""
        else:
            note = _("The table is full.")
    return {"screen": "join", "faces": faces, "note": note, "isRunning": table.match is not None, "mayType": not note}


def _faces(players: list[Player], is_free: Callable[[Player], bool]) -> list[Json]:
    faces = []
    for seat, player in enumerate(players):
        if is_free(player):
            faces.append({"name": player.name, "picture": portrait_of(seat, player)})
    return faces


def _faces_of_absent_members(family: Family, players: list[Player]) -> list[Json]:
    if not family.has_several and not family.current.own_name:
        return []  # nobody has set up a player yet
    seated_ids = {player.member for player in players}
    absent = [member for member in family.members if member.id not in seated_ids]
    return [{"name": member.name, "picture": f"face-{member.face}"} for member in absent]


def _lobby(table: PhoneTable, phone: str) -> Json:
    gathering = table.gathering
    computers = [
        {"id": strength, "name": _(name), "picture": portrait_of(0, Player("", strength))}
        for strength, name in STRENGTH_NAMES.items()
    ]
    return {
        "screen": "lobby",
        "isHost": phone == table.host_phone,
        "rules": gathering.rules,
        "ruleSets": [{"id": rules, "name": _(name)} for rules, name in RULE_NAMES.items()],
        "blurb": _(RULE_BLURBS[gathering.rules]),
        "bestOf": gathering.best_of,
        "lengths": [{"id": best_of, "name": _(name)} for best_of, name in BEST_OF_NAMES.items()],
        "computers": computers if gathering.has_room else [],
    }


def _turn(table: PhoneTable, match: Match, phone: str) -> Json:
    game = match.game
    undoing = match.seat_that_can_take_back
    occasion = occasion_in(game)
    is_mine = table.plays_for(phone, match.player)
    whose = _("It is your turn!") if match.player.phone == phone else _("{name} to play").format(name=match.player.name)
    return {
        "screen": "turn",
        "seat": game.seat,
        "isMine": is_mine,
        "whose": whose,
        "progress": need_line(game) or round_line(game),
        "news": _news(match),
        "sides": game.rules.sides,
        "dice": game.dice,
        "held": sorted(match.held),
        "isThrown": isinstance(game.last_move, Roll),
        "rollsLeft": game.rolls_left,
        "rollsLine": ngettext("{n} roll left.", "{n} rolls left.", game.rolls_left),
        "cards": [_card(game, seat, player) for seat, player in enumerate(match.players)],
        "canUndo": undoing is not None and table.plays_for(phone, match.players[undoing]),
        "takeOver": _("Play for {name}").format(name=match.player.name) if table.can_take_over(phone) else "",
        "party": box_name(occasion) if occasion else "",
    }


def _news(match: Match) -> str:
    """The box that was filled last, until the next throw."""
    game = match.game
    if not (isinstance(game.last_move, Score) and game.before):
        return ""
    seat = game.before.seat
    box = game.last_move.box
    return written_line(match.players[seat].name, box, game.cards[seat].filled[box])


def _card(game: Game, seat: int, player: Player) -> Json:
    card = game.cards[seat]
    dice = game.dice if seat == game.seat else ()
    return {
        "total": card.total,
        "label": ngettext("{name}: {n} point", "{name}: {n} points", card.total).format(name=player.name),
        "upper": [_box(card, box, dice) for box in game.rules.upper],
        "lower": [_box(card, box, dice) for box in game.rules.lower],
        "sums": _sums(card),
    }


def _box(card: Card, box: Box, dice: Dice) -> Json:
    """With dice, an open box offers what they would give. The label is what a screen reader says."""
    offer = None
    if box in card.filled:
        label = ngettext("{box}: filled with {n}", "{box}: filled with {n}", card.filled[box])
    elif dice:
        offer = card.worth(box, dice)
        label = ngettext("{box}: gives {n}", "{box}: gives {n}", offer)
    else:
        label = _("{box}: open")
    return {
        "id": box,
        "name": box_name(box),
        "label": label.format(box=box_name(box)),
        "picture": box_icon(box),
        "points": card.filled.get(box),
        "offer": offer,
        "question": zero_question(box) if offer == 0 else "",
    }


def _sums(card: Card) -> list[Json]:
    sums = []
    if card.rules.bonus:
        sums.append({"name": _("Bonus"), "text": str(card.bonus or f"{card.upper_sum}/{card.rules.bonus_at}")})
    if card.rules.extra:
        sums.append({"name": _("Extra"), "text": str(card.extra)})
    return sums


def _podium(match: Match) -> Json:
    ranking = [{"place": place, "seat": seat, "total": match.game.cards[seat].total} for place, seat in match.ranking()]
    return {"screen": "podium", "headline": headline(match), "ranking": ranking, "tally": tally_line(match.evening)}


def _words() -> dict[str, str]:
    return {
        "who": _("Who are you?"),
        "name": _("Your name"),
        "join": _("Join in"),
        "table": _("Who is playing?"),
        "remove": _("Remove"),
        "variant": _("Variant"),
        "length": _("Length"),
        "start": _("Start game"),
        "wait": _("The game will begin in a moment."),
        "roll": _("Roll"),
        "coach": _("Coach"),
        "undo": _("Take back"),
        "die": _("Die {number} shows {face}"),
        "away": _("away"),
        "pad": _("Score pad"),
        "yes": _("Yes"),
        "no": _("No"),
        "back": _("Back"),
        "rematch": _("Rematch"),
        "lost": _("No connection to the table. Your seat is kept."),
    }
