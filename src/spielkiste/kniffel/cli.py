"""`spielkiste kniffel …`"""

import click

from spielkiste.commands import Session, json_option, print_result, warn
from spielkiste.kniffel.highscores import open_highscores
from spielkiste.kniffel.rules.boxes import DICE, Dice, points
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RuleSet
from spielkiste.kniffel.words import box_name
from spielkiste.locale import _, format_date
from spielkiste.storage.text import printable

rules_option = click.option(
    "--rules",
    type=click.Choice(list(RULE_SETS)),
    default="d6",
    show_default=True,
    callback=lambda _context, _option, name: RULE_SETS[name],
    help="The rule set.",
)


@click.group(invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """The dice game, with six- or eight-sided dice."""
    if context.invoked_subcommand is None:
        context.invoke(play)


@command.command()
@click.option("--terminal", is_flag=True, help="Play here instead of in a window.")
@click.option("--seed", type=click.IntRange(-(2**63), 2**63 - 1), metavar="N", help="Repeatable dice; no high score.")
@click.pass_obj
def play(session: Session, terminal: bool, seed: int | None) -> None:
    """Open the menu, in the window or in the terminal."""
    if terminal:
        from spielkiste.kniffel.terminal.menu import run

        run(seed)
    else:
        from spielkiste.kniffel.screens import entry

        session.open_window(lambda app: entry.menu(app, seed))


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
    listed = [{"name": r.name, "points": r.points, "date": r.date.isoformat(), "rules": r.rules} for r in results]
    lines = [f"{r.points:>5}  {format_date(r.date)}  {r.rules:<8} {printable(r.name)}" for r in results]
    print_result(listed, as_json, lines or [_("No high scores yet.")])


def _parse_dice(text: str, rules: RuleSet) -> Dice:
    if len(text) != DICE or not set(text) <= set("12345678"[: rules.sides]):
        raise click.BadParameter(_("write five digits from 1 to {sides}").format(sides=rules.sides), param_hint="DICE")
    return tuple(map(int, text))
