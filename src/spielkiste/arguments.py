"""The options before a game's name, and the way to each game's own commands."""

import re

import click

from spielkiste import __version__
from spielkiste.locale import _, language_codes

SMALLEST_WIDTH = 800
SMALLEST_HEIGHT = 450
LARGEST_SIDE = 16384
FAMILY_COMMANDS = ("players", "progress", "backup", "restore", "web")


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
        if ctx.obj:  # there is none while a shell asks for completions
            ctx.obj.begin(_language_asked_for(args))
        _translated(self)
        return super().parse_args(ctx, args)


def _language_asked_for(arguments: list[str]) -> str | None:
    """The value of the last `--lang` that names a language of ours."""
    any_code = "|".join(language_codes())
    asked = re.findall(rf"--lang[= ]({any_code})\b", " ".join(arguments))
    return asked[-1] if asked else None


def _translated(command: click.Command) -> click.Command:
    if command.help:
        command.help = _(command.help)
    for option in command.params:
        if isinstance(option, click.Option) and option.help:
            option.help = _(option.help)
        # With its own names for these types, click would ask for a "valid integer range".
        if isinstance(option.type, click.IntRange):
            option.type.name = _("whole number")
        elif isinstance(option.type, click.FloatRange):
            option.type.name = _("number")
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            _translated(subcommand)
    return command


def _window_size(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if found := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text):
        width, height = int(found[1]), int(found[2])
        if SMALLEST_WIDTH <= width <= LARGEST_SIDE and SMALLEST_HEIGHT <= height <= LARGEST_SIDE:
            return width, height
    raise click.BadParameter(_("write it like 1280x720, from 800x450 up"))


def _choose_player(context: click.Context, option: click.Parameter, name: str | None) -> None:
    if name is not None and context.obj:
        context.obj.choose_player(name)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--lang", type=click.Choice(language_codes()), expose_value=False, help="The language for this run.")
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
