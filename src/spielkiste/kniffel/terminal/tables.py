"""The dice, the score pad and the lists, drawn in 80 columns. Colour only repeats what signs already say."""

from collections.abc import Iterable, Sequence

from rich import box as borders
from rich.table import Table
from rich.text import Text

from spielkiste.kniffel.play.coach.explain import (
    chance_as_percent,
    criticism_of,
    move_in_words,
    praise_of,
    reason,
    spelled,
)
from spielkiste.kniffel.play.coach.review import Review
from spielkiste.kniffel.play.coach.turn import Keep, Option
from spielkiste.kniffel.play.highscores import Result
from spielkiste.kniffel.play.histories import History
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.words import box_name
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.rules.game import Game, Score, Show
from spielkiste.locale import _, format_date, format_number, ngettext
from spielkiste.storage.family import Family
from spielkiste.storage.text import printable

OPTIONS_SHOWN = 4
BARS = "▁▂▃▄▅▆▇█"


def dice(game: Game) -> Table:
    table = Table(box=borders.ROUNDED, show_header=False, show_lines=True)
    table.add_row(_("Dice"), *(Text(f" {face} ", "bold reverse") for face in game.dice))
    table.add_row(_("Number"), *(Text(f"({position})", "dim") for position in range(1, len(game.dice) + 1)))
    return table


def pad(match: Match) -> Table:
    game = match.game
    table = Table(box=borders.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    table.add_column("", justify="right", min_width=2)
    table.add_column("", no_wrap=True, min_width=14)
    for seat, player in enumerate(match.players):
        playing = seat == game.seat and not game.over
        table.add_column(
            Text(player.name), justify="right", overflow="fold", min_width=5, style="bold" if playing else ""
        )
    for number, box in enumerate(game.rules.boxes, 1):
        table.add_row(str(number), box_name(box), *(_cell(game, seat, box) for seat in range(len(game.cards))))
        if box is game.rules.upper[-1] and game.rules.bonus:
            bonuses = (str(card.bonus or f"{card.upper_sum}/{game.rules.bonus_at}") for card in game.cards)
            table.add_row("", _("Bonus"), *bonuses, style="cyan")
    if game.rules.extra:
        table.add_row("", _("Extra Kniffel"), *(str(card.extra) for card in game.cards), style="cyan")
    if any(game.head_starts):
        table.add_row("", _("Head start"), *map(str, game.head_starts), style="cyan")
    table.add_row("", _("Total"), *map(str, game.standings), style="bold")
    return table


def _cell(game: Game, seat: int, box: Box) -> Text:
    card = game.cards[seat]
    if box in card.filled:
        return Text(str(card.filled[box]))
    if seat == game.seat and game.dice:
        worth = card.worth(box, game.dice)
        return Text(f"+{worth}", "green" if worth else "dim")
    return Text(".", "dim")


def listing(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: Sequence[int] = (1,)) -> Table:
    table = Table(box=borders.SIMPLE_HEAD, show_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="left" if index in text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    return table


def high_scores(ranked: Sequence[tuple[int, Result]], family: Family) -> Table:
    rows = (
        (f"{place}.", result.name_in(family), _marked_points(result), format_date(result.date))
        for place, result in ranked
    )
    return listing([_("Place"), _("Name"), _("Score"), _("Date")], rows)


def _marked_points(result: Result) -> str:
    marks = []
    if result.coached:
        marks.append("*")
    if result.real_dice:
        marks.append("#")
    return " ".join([*marks, str(result.points)])


def advice(game: Game, found: Sequence[Option]) -> Table:
    rows = (
        (
            move_in_words(move, game.card, game.dice),
            _what_to_type(move, game),
            reason(move, game.card, game.dice, game.rolls_left),
            format_number(expected) if chance is None else chance_as_percent(chance),
        )
        for move, expected, chance in found[:OPTIONS_SHOWN]
    )
    figure = _("Expected total") if found[0].chance is None else _("Chance to win")
    return listing([_("Coach"), _("Type"), "", figure], rows, text_columns=(0, 1, 2))


def _what_to_type(move: Keep | Score, game: Game) -> str:
    """The coach speaks of faces, but the question asks for the numbers under the dice."""
    has_real_dice = isinstance(game.last_move, Show)
    if isinstance(move, Keep):
        if has_real_dice:
            return ""
        held = move.positions(game.dice)
        return " ".join(str(position + 1) for position in range(DICE) if position not in held)
    number = str(game.rules.boxes.index(move.box) + 1)
    if game.rolls_left and not has_real_dice:
        return _("Enter") + f", {number}"
    return number


def review(name: str, total: int, review: Review) -> Text:
    if review.is_whole:
        line = _("{total} = {start} with best play, {luck} luck, {choices} choices").format(
            total=total,
            start=format_number(review.expected[0]),
            luck=format_number(review.luck, signed=True),
            choices=format_number(review.choices, signed=True),
        )
    else:
        line = ngettext(
            "{n} point. With real dice, only the choice of box can be judged.",
            "{n} points. With real dice, only the choice of box can be judged.",
            total,
        )
    remarks = [(decision, criticism_of(decision)) for decision in review.costliest()]
    if finest := review.finest():
        remarks.append((finest, praise_of(finest)))
    for decision, (when, cost, made, better) in remarks:
        line += f"\n  {when}, {spelled(decision.before.dice)}: {cost}\n    {made} {better}"
    return Text.assemble((f"\n{name}", "bold cyan"), f"  {_bar_chart(review.expected)}\n  {line}")


def _bar_chart(values: list[float]) -> str:
    lowest = min(values)
    span = (max(values) - lowest) or 1
    tallest = len(BARS) - 1
    return "".join(BARS[round(tallest * (value - lowest) / span)] for value in values)


def statistics(histories: Sequence[History]) -> Table:
    headings = [_("Name"), *histories[0].figures()]
    rows = ([history.name, *history.figures().values()] for history in histories)
    return listing(headings, rows, text_columns=(0,))
