"""The options before a game's name, and the way to each game's own commands."""

import re

import click

from spielkiste import __version__
from spielkiste.locale import _, languages

SMALLEST_WINDOW, LARGEST_SIDE = (800, 450), 16384
FAMILY_COMMANDS = ("players", "progress", "backup", "restore")


class Commands(click.Group):
    """Imports a game only when it is named."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return ["girders", "kniffel", "unicorn", *FAMILY_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command
        match cmd_name:
            case "girders":
                from spielkiste.girders.cli import command
            case "kniffel":
                from spielkiste.kniffel.cli import command
            case "unicorn":
                from spielkiste.unicorn.cli import command
            case _ if cmd_name in FAMILY_COMMANDS:
                from spielkiste.launcher.cli import commands

                command = commands[cmd_name]
            case _:
                return None
        return _translated(command)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """The language comes first, so that help and complaints about the other arguments are in it."""
        asked = re.findall(rf"--lang[= ]({'|'.join(languages())})\b", " ".join(args))
        if ctx.obj:  # there is none while a shell asks for completions
            ctx.obj.begin(asked[-1] if asked else None)
        _translated(self)
        return super().parse_args(ctx, args)


def _translated(command: click.Command) -> click.Command:
    command.help = command.help and _(command.help)
    for option in command.params:
        if isinstance(option, click.Option):
            option.help = option.help and _(option.help)
        if isinstance(option.type, click.IntRange | click.FloatRange):  # click would ask for a "valid integer range"
            option.type.name = _("whole number") if isinstance(option.type, click.IntRange) else _("number")
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            _translated(subcommand)
    return command


def _window_size(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    width, height = map(int, found.groups()) if found else (0, 0)
    if width < SMALLEST_WINDOW[0] or height < SMALLEST_WINDOW[1] or max(width, height) > LARGEST_SIDE:
        raise click.BadParameter(_("write it like 1280x720, from 800x450 up"))
    return width, height


def _choose_player(context: click.Context, option: click.Parameter, name: str | None) -> None:
    if name is not None and context.obj:
        context.obj.choose_player(name)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--lang", type=click.Choice(list(languages())), expose_value=False, help="The language for this run.")
@click.option(
    "--player", metavar="NAME", expose_value=False, is_eager=True, callback=_choose_player,
    help="Whose progress to use; without it, the one who played last.",
)  # fmt: skip
@click.option("--size", metavar="WxH", callback=_window_size, help="The size of the window.")
@click.version_option(__version__, message="spielkiste %(version)s")
@click.pass_context
def command(context: click.Context, size: tuple[int, int] | None) -> None:
    """Three games in one toy chest. With no game, it opens the launcher."""
    context.obj.window_size = size
    if context.invoked_subcommand is None:
        context.obj.open_window()
