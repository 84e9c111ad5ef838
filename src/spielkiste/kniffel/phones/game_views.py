"""A game as a phone shows it: the pads, the dice and the coach's advice."""

from typing import Any

from spielkiste.kniffel.play.announcements import need_line, reward_lines, round_line, written_line
from spielkiste.kniffel.play.coach.explain import move_in_words, outlook_in_words, reason, verdict_on
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.match import Match, occasion_in
from spielkiste.kniffel.play.narration import offer_label, total_line
from spielkiste.kniffel.play.wishes import Advised
from spielkiste.kniffel.play.words import box_icon, box_name, rule_of, zero_question
from spielkiste.kniffel.rules.boxes import Box, Dice
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Game, Roll, Score
from spielkiste.locale import _, ngettext

Json = dict[str, Any]

OPTIONS_SHOWN = 3


def game_view(match: Match) -> Json:
    """It is the same for every phone of one language."""
    game = match.game
    return {
        "seat": game.seat,
        "progress": need_line(game) or round_line(game),
        "news": " ".join(_news(match)),
        "party": _party(game),
        "sides": game.rules.sides,
        "dice": game.dice,
        "held": sorted(match.held),
        "isThrown": isinstance(game.last_move, Roll),
        "rollsLeft": game.rolls_left,
        "rollsLine": ngettext("{n} roll left.", "{n} rolls left.", game.rolls_left),
        "cards": [_card(match, seat) for seat in range(len(game.cards))],
    }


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


def _news(match: Match) -> list[str]:
    """The box that was filled last, until the next throw."""
    game = match.game
    if not (isinstance(game.last_move, Score) and game.before):
        return []
    before = game.before.card
    after = game.cards[game.before.seat]
    name = match.players[game.before.seat].name
    box = game.last_move.box
    rewards = reward_lines(name, after.extra - before.extra, after.bonus > before.bonus)
    return [written_line(name, box, after.filled[box]), *rewards]


def _party(game: Game) -> Json | None:
    """What the last move gives cause to celebrate."""
    if occasion := occasion_in(game):
        return {"title": box_name(occasion) + "!", "line": rule_of(occasion) if occasion is Box.R2D2 else ""}
    if game.before:
        before = game.before.card
        after = game.cards[game.before.seat]
        if after.bonus > before.bonus:
            return {"title": _("Bonus") + "!", "line": f"+{after.bonus}"}
        if after.extra > before.extra:
            return {"title": _("Extra") + "!", "line": f"+{after.extra - before.extra}"}
    return None


def _card(match: Match, seat: int) -> Json:
    game = match.game
    card = game.cards[seat]
    dice = game.dice if seat == game.seat else ()
    return {
        "total": game.standings[seat],
        "label": total_line(match, seat),
        "upper": [_box(card, box, dice) for box in game.rules.upper],
        "lower": [_box(card, box, dice) for box in game.rules.lower],
        "sums": _sums(card),
    }


def _box(card: Card, box: Box, dice: Dice) -> Json:
    """With dice, an open box offers what they would give. The label is what a screen reader says."""
    offer = card.worth(box, dice) if dice and box not in card.filled else None
    if box in card.filled:
        label = ngettext("{box}: filled with {n}", "{box}: filled with {n}", card.filled[box]).format(box=box_name(box))
    else:
        label = offer_label(box, offer)
    return {
        "id": box,
        "name": box_name(box),
        "rule": rule_of(box),
        "label": label,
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
