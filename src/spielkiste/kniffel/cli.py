"""`spielkiste kniffel …`"""

import os
import sys

import click

from spielkiste.commands import Session, game_group, host_option, json_option, port_option, print_result, warn
from spielkiste.kniffel.listing import LISTING
from spielkiste.kniffel.play.coach.explain import chance_as_percent, move_in_words, reason
from spielkiste.kniffel.play.coach.turn import Option, options
from spielkiste.kniffel.play.coach.winning import options_by_chance
from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.highscores import Result, open_highscores
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.words import BEST_OF_NAMES, box_name
from spielkiste.kniffel.rules.boxes import DICE, Box, Dice, points, possible_points
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.rule_sets import ROLLS, RULE_SETS, RuleSet
from spielkiste.locale import _, format_date, format_number
from spielkiste.storage.family import Family
from spielkiste.storage.text import printable
from spielkiste.text_tables import TextColumn, lined_up

rules_option = click.option(
    "--rules",
    type=click.Choice(list(RULE_SETS)),
    default="d6",
    show_default=True,
    callback=lambda _context, _option, name: RULE_SETS[name],
    help="The rule set.",
)
seed_option = click.option(
    "--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="Repeatable dice; no high score."
)

command = game_group(LISTING)


@command.command()
@click.option("--terminal", is_flag=True, help="Play here instead of in a window.")
@click.option("--real-dice", is_flag=True, help="Only keep the score, for dice on the table.")
@click.option("--best-of", type=click.Choice(["3", "5"]), help="Play an evening of that many games.")
@seed_option
@click.pass_obj
def play(session: Session, terminal: bool, real_dice: bool, best_of: str | None, seed: int | None) -> None:
    """Open the menu, in the window or in the terminal."""
    lengths = {str(length): length for length in BEST_OF_NAMES}
    terms = Terms(real_dice, lengths[best_of or "1"])
    if terminal:
        from spielkiste.kniffel.terminal.menu import run

        run(seed, terms, session.family)
    else:
        from spielkiste.kniffel.screens.routes import Routes

        asked_terms = terms if real_dice or best_of else None
        session.open_window(lambda app: Routes(app, seed, asked_terms).show_menu())


@command.command()
@host_option
@port_option
@click.option("--new", "is_new", is_flag=True, help="Open a new table, and let an unfinished evening wait.")
@seed_option
@click.pass_obj
def serve(session: Session, host: str | None, port: int | None, is_new: bool, seed: int | None) -> None:
    """Open a table for phones, with no window."""
    from spielkiste.kniffel.phones import serve
    from spielkiste.serving.network import NetworkError
    from spielkiste.serving.server import Place

    try:
        serve.serve(SavedGames(session.family(warn), seed), Place(host, port), is_new)
    except NetworkError as error:
        sys.exit(str(error))


@command.command()
@click.argument("dice")
@rules_option
@json_option
def score(dice: str, rules: RuleSet, as_json: bool) -> None:
    """Show what five dice, such as 12246, give in every box."""
    faces = _parse_dice(dice, rules)
    worth = {box: points(box, faces) for box in rules.boxes}
    print_result(worth, as_json, [] if as_json else _score_table(worth))


@command.command()
@json_option
@click.pass_context
def scores(context: click.Context, as_json: bool) -> None:
    """List the high scores, best first."""
    troubles: list[str] = []
    family = context.obj.family(troubles.append)
    results = open_highscores(family).value.best_first()
    if troubles:
        warn(troubles[0])
        context.exit(1)
    listed = [_result_as_json(result, family) for result in results]
    lines = [_result_as_line(result, family) for result in results]
    print_result(listed, as_json, lines or [_("No high scores yet.")])


@command.command()
@click.argument("dice")
@click.option("--rolls-left", type=click.IntRange(0, ROLLS - 1), required=True, metavar="N", help="0, 1 or 2.")
@rules_option
@click.option("--filled", multiple=True, metavar="BOX=POINTS", help="A box that is filled already.")
@click.option(
    "--need", type=click.IntRange(0, 10_000), metavar="POINTS", help="In the last round: play for this total."
)
@json_option
def advise(
    dice: str, rolls_left: int, rules: RuleSet, filled: tuple[str, ...], need: int | None, as_json: bool
) -> None:
    """List every legal move, best first, with the expected final total."""
    faces = _parse_dice(dice, rules)
    card = _parse_card(filled, rules)
    if need is None:
        found = options(card, faces, rolls_left)
    elif len(card.open_boxes) == 1:
        found = options_by_chance(card, faces, rolls_left, lambda total: 1.0 if total >= need else 0.0)
    else:
        raise click.BadParameter(_("this works only with exactly one box open"), param_hint="--need")
    listed = [_option_as_json(option) for option in found]
    lines = [_option_as_line(option, card, faces, rolls_left) for option in found]
    print_result(listed, as_json, lines)


@command.command()
@rules_option
def solve(rules: RuleSet) -> None:
    """Solve a rule set from nothing, and print the mean score of best play."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # no matrix is multiplied, so idle threads would only spin
    try:
        from spielkiste.kniffel.play.coach.solver import Solver
    except ImportError:
        sys.exit(_('Solving needs NumPy. In the project\'s folder, run: pip install ".[solver]"'))
    solver = Solver(rules)
    with click.progressbar(length=solver.states, label=rules.name, file=sys.stderr) as bar:
        for states in solver.solve():
            bar.update(states)
    click.echo(f"{solver.mean:.4f}")


def _score_table(worth: dict[Box, int]) -> list[str]:
    rows = [(box_name(box), str(value)) for box, value in worth.items()]
    return lined_up([TextColumn(16), TextColumn(3, "right")], rows)


def _option_as_json(option: Option) -> dict[str, object]:
    listed: dict[str, object] = {"move": str(option.move), "expected": round(option.expected, 3)}
    if option.chance is not None:
        listed["chance"] = option.chance
    return listed


def _option_as_line(option: Option, card: Card, dice: Dice, rolls_left: int) -> str:
    """Padded here, because importing rich would make the whole command a quarter slower."""
    chance = "" if option.chance is None else f"{chance_as_percent(option.chance):>6}"
    expected = format_number(option.expected, 2)
    move = move_in_words(option.move, card, dice)
    why = reason(option.move, card, dice, rolls_left)
    return f"{chance}{expected:>7}  {move:<36} {why}".rstrip()


def _result_as_json(result: Result, family: Family) -> dict[str, object]:
    listed: dict[str, object] = {
        "name": result.name_for_programs(family),
        "points": result.points,
        "date": result.date.isoformat(),
        "rules": result.rules,
        "coached": result.coached,
    }
    if result.real_dice:
        listed["real_dice"] = True
    return listed


def _result_as_line(result: Result, family: Family) -> str:
    """Padded here, because rich takes seconds to lay out the results of ten years."""
    mark = "*" if result.coached else " "
    line = f"{result.points:>5}{mark} {format_date(result.date)}  {result.rules:<8} {printable(result.name_in(family))}"
    if result.real_dice:
        line += " (" + _("real dice") + ")"
    return line


def _parse_card(entries: tuple[str, ...], rules: RuleSet) -> Card:
    filled: dict[Box, int] = {}
    for entry in entries:
        name, _equals, value = (part.strip() for part in entry.lower().partition("="))
        if name not in rules.boxes or name in filled:
            cause = _("“{entry}” must name one of these boxes, and each only once: {boxes}")
            raise click.BadParameter(cause.format(entry=entry, boxes=" ".join(rules.boxes)), param_hint="--filled")
        box = Box(name)
        if value not in map(str, possible_points(box, rules.sides)):
            cause = _("“{entry}” gives points that this box cannot hold")
            raise click.BadParameter(cause.format(entry=entry), param_hint="--filled")
        filled[box] = int(value)
    if len(filled) == len(rules.boxes):
        raise click.BadParameter(_("every box is filled, so there is no move left"), param_hint="--filled")
    return Card(rules, filled)


def _parse_dice(text: str, rules: RuleSet) -> Dice:
    faces = {str(face) for face in range(1, rules.sides + 1)}
    if len(text) != DICE or not set(text) <= faces:
        raise click.BadParameter(_("write five digits from 1 to {sides}").format(sides=rules.sides), param_hint="DICE")
    return tuple(map(int, text))
