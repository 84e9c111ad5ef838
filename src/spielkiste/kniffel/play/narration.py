"""A match in plain sentences, for a player who listens to it. Each line holds one fact."""

from collections.abc import Iterable

from spielkiste.kniffel.play import wishes
from spielkiste.kniffel.play.announcements import (
    headline,
    need_line,
    reward_lines,
    round_line,
    tally_line,
    written_line,
)
from spielkiste.kniffel.play.match import Match, occasion_in
from spielkiste.kniffel.play.words import box_name, way_to_bonus
from spielkiste.kniffel.rules.boxes import Box, Dice
from spielkiste.kniffel.rules.game import Enter, Score
from spielkiste.locale import _, ngettext


class News:
    """What each seat did to the pad last. It stays until the seat's next entry, so that a quick turn is not missed."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._by_seat: dict[int, wishes.Written | wishes.Corrected] = {}  # the oldest first
        self._was_taken_back = False

    def hear(self, event: wishes.Event) -> None:
        match event:
            case wishes.Written() | wishes.Corrected():
                self._by_seat.pop(event.seat, None)
                self._by_seat[event.seat] = event
                self._was_taken_back = False
            case wishes.TakenBack():
                self._by_seat = {}
                self._was_taken_back = True

    def lines(self) -> list[str]:
        lines = [_("The last box is taken back.")] if self._was_taken_back else []
        for seat, event in self._by_seat.items():
            lines.append(_entry_line(self._match, seat, event.box))
            if isinstance(event, wishes.Written):
                lines += reward_lines(self._match.players[seat].name, event.extra, event.earned_bonus)
        return lines


def turn_lines(match: Match) -> list[str]:
    lines = [round_line(match.game), _("{name} to play").format(name=match.player.name)]
    if need := need_line(match.game):
        lines.append(need)
    return lines


def dice_line(faces: Dice) -> str:
    return _("Dice: {faces}.").format(faces=", ".join(map(str, faces)))


def throw_lines(match: Match, remark: str) -> list[str]:
    """`remark` is what a computer has said of the throw."""
    game = match.game
    if not game.dice:
        return []
    lines = [dice_line(game.dice), ngettext("{n} roll left.", "{n} rolls left.", game.rolls_left)]
    if occasion := occasion_in(game):
        lines.append(box_name(occasion) + "!")
    if remark:
        lines.append(f"{match.player.name}: {remark}")
    return lines


def total_lines(match: Match) -> list[str]:
    return [total_line(match, seat) for seat in range(len(match.players))]


def total_line(match: Match, seat: int) -> str:
    player = match.players[seat]
    line = ngettext("{name}: {n} point", "{name}: {n} points", match.game.standings[seat]).format(name=player.name)
    if player.head_start:
        return _("{total}, with a head start of {points}").format(total=line, points=player.head_start)
    return line


def result_lines(match: Match) -> list[str]:
    """The game must be over."""
    lines = [headline(match)]
    for place, seat in match.ranking():
        lines.append(_("Place {place}, {total}").format(place=place, total=total_line(match, seat)))
    if tally := tally_line(match.evening):
        lines.append(tally)
    return lines


def last_entry_lines(match: Match) -> list[str]:
    game = match.game
    if game.before and isinstance(game.last_move, Score | Enter):
        return [_entry_line(match, game.before.seat, game.last_move.box)]
    return []


def offer_label(box: Box, points: int | None) -> str:
    """Of an open box. Without dice to count, `points` is None."""
    words = _("{box}: open") if points is None else ngettext("{box}: gives {n}", "{box}: gives {n}", points)
    return words.format(box=box_name(box))


def card_in_words(match: Match, seat: int) -> str:
    """All of one player's column."""
    card = match.game.cards[seat]
    sentences = [total_line(match, seat)]
    sentences += [f"{box_name(box)}: {card.filled[box]}" for box in card.rules.boxes if box in card.filled]
    if card.extra:
        sentences.append(_("Extra Kniffel") + f": {card.extra}")
    if bonus := way_to_bonus(card):
        sentences.append(bonus)
    if card.open_boxes:
        sentences.append(_("Still open: {boxes}").format(boxes=", ".join(map(box_name, card.open_boxes))))
    return as_sentences(sentences)


def as_sentences(parts: Iterable[str]) -> str:
    """A screen reader pauses at a full stop."""
    return " ".join(part if part.endswith((".", "!")) else f"{part}." for part in parts)


def figure_lines(figures: dict[str, str]) -> list[str]:
    return [f"{label}: {figure}" for label, figure in figures.items()]


def _entry_line(match: Match, seat: int, box: Box) -> str:
    return written_line(match.players[seat].name, box, match.game.cards[seat].filled[box])
