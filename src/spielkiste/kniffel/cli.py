"""`spielkiste kniffel …`"""

import os
import sys

import click

from spielkiste.commands import Session, game_group, json_option, print_result, warn
from spielkiste.kniffel.listing import LISTING
from spielkiste.kniffel.play.coach.explain import move_in_words, reason
from spielkiste.kniffel.play.coach.lattice import lattice_of
from spielkiste.kniffel.play.coach.turn import options
from spielkiste.kniffel.play.highscores import open_highscores
from spielkiste.kniffel.play.words import box_name
from spielkiste.kniffel.rules.boxes import DICE, Box, Dice, points
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.rule_sets import ROLLS, RULE_SETS, RuleSet
from spielkiste.locale import _, format_date, format_number
from spielkiste.storage.text import printable

rules_option = click.option(
    "--rules",
    type=click.Choice(list(RULE_SETS)),
    default="d6",
    show_default=True,
    callback=lambda _context, _option, name: RULE_SETS[name],
    help="The rule set.",
)


command = game_group(LISTING)


@command.command()
@click.option("--terminal", is_flag=True, help="Play here instead of in a window.")
@click.option("--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="Repeatable dice; no high score.")
@click.pass_obj
def play(session: Session, terminal: bool, seed: int | None) -> None:
    """Open the menu, in the window or in the terminal."""
    if terminal:
        from spielkiste.kniffel.terminal.menu import run

        run(seed, session.family)
    else:
        from spielkiste.kniffel.screens.routes import Routes

        session.open_window(lambda app: Routes(app, seed).show_menu())


@command.command()
@click.argument("dice")
@rules_option
@json_option
def score(dice: str, rules: RuleSet, as_json: bool) -> None:
    """Show what five dice, such as 12246, give in every box."""
    faces = _parse_dice(dice, rules)
    worth = {box: points(box, faces) for box in rules.boxes}
    print_result(worth, as_json, [f"{box_name(box):<16}{value:>3}" for box, value in worth.items()])


@command.command()
@json_option
@click.pass_context
def scores(context: click.Context, as_json: bool) -> None:
    """List the high scores, best first."""
    troubles: list[str] = []
    results = open_highscores(troubles.append).value.best_first()
    if troubles:
        warn(troubles[0])
        context.exit(1)
    listed = [
        {"name": r.name, "points": r.points, "date": r.date.isoformat(), "rules": r.rules, "coached": r.coached}
        for r in results
    ]
    lines = [
        f"{r.points:>5}{'*' if r.coached else ' '} {format_date(r.date)}  {r.rules:<8} {printable(r.name)}"
        for r in results
    ]
    print_result(listed, as_json, lines or [_("No high scores yet.")])


@command.command()
@click.argument("dice")
@click.option("--rolls-left", type=click.IntRange(0, ROLLS - 1), required=True, metavar="N", help="0, 1 or 2.")
@rules_option
@click.option("--filled", multiple=True, metavar="BOX=POINTS", help="A box that is filled already.")
@json_option
def advise(dice: str, rolls_left: int, rules: RuleSet, filled: tuple[str, ...], as_json: bool) -> None:
    """List every legal move, best first, with the expected final total."""
    faces, card = _parse_dice(dice, rules), _parse_card(filled, rules)
    found = options(card, faces, rolls_left)
    listed = [{"move": str(move), "expected": round(expected, 3)} for move, expected in found]
    rows = [
        (format_number(expected, 2), move_in_words(move, card, faces), reason(move, card, faces, rolls_left))
        for move, expected in found
    ]
    lines = [f"{expected:>7}  {move:<36} {why}".rstrip() for expected, move, why in rows]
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


def _parse_card(entries: tuple[str, ...], rules: RuleSet) -> Card:
    filled: dict[Box, int] = {}
    for entry in entries:
        name, _equals, value = (part.strip() for part in entry.lower().partition("="))
        box = next((box for box in rules.boxes if box == name and box not in filled), None)
        if box is None:
            cause = _("“{entry}” must name one of these boxes, and each only once: {boxes}")
        elif value not in {str(points(box, roll)) for roll in lattice_of(rules.sides).rolls}:
            cause = _("“{entry}” gives points that this box cannot hold")
        else:
            filled[box] = int(value)
            continue
        raise click.BadParameter(cause.format(entry=entry, boxes=" ".join(rules.boxes)), param_hint="--filled")
    if len(filled) == len(rules.boxes):
        raise click.BadParameter(_("every box is filled, so there is no move left"), param_hint="--filled")
    return Card(rules, filled)


def _parse_dice(text: str, rules: RuleSet) -> Dice:
    if len(text) != DICE or not set(text) <= set("12345678"[: rules.sides]):
        raise click.BadParameter(_("write five digits from 1 to {sides}").format(sides=rules.sides), param_hint="DICE")
    return tuple(map(int, text))
