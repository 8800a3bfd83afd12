"""Teach Click our grammar: the window is the default command, and "-3" is a bad order."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, TypeVar

import click

from magicviz.catalogue import OPTIONS, TOPICS, Choice, choose, read_order
from magicviz.core.i18n import _, either

F = TypeVar("F", bound=Callable[..., Any])


class Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except click.NoSuchOption as error:
            if re.fullmatch(r"-\d", error.option_name):
                read_order(next(arg for arg in args if arg.startswith(error.option_name)))
            raise

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """The epilog holds examples, one to a line, which must not be rewrapped."""
        with formatter.section(_("Examples")):
            for line in (self.epilog or "").splitlines():
                formatter.write(f"  {line}\n")


class Program(Command, click.Group):
    command_class = Command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args[:1] == ["help"]:
            args = [*args[1:2], "--help"]
        if args and args[0] in self.commands:
            return super().parse_args(ctx, args)
        names = [name for name, command in self.commands.items() if not command.hidden]
        if args and args[0].isalpha() and (near := get_close_matches(args[0], names, cutoff=0.7)):
            message = _(
                "There is no command {word!r}. Try {near}.", word=args[0], near=either(near)
            )
            raise click.UsageError(message, ctx)
        if own := [arg for arg in args if arg in (*ctx.help_option_names, "--version")]:
            return super().parse_args(ctx, own)
        return super().parse_args(ctx, ["window", *args])

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the window's options as the program's own."""
        params = [*self.commands["window"].params, *self.get_params(ctx)]
        params = [param for param in params if isinstance(param, click.Option)]
        with formatter.section(_("Options")):
            formatter.write_dl([row for param in params if (row := param.get_help_record(ctx))])
        self.format_commands(ctx, formatter)


def method_options(command: F) -> F:
    """Add -m, and every method's own options."""
    for option in reversed(OPTIONS):
        command = click.option(f"--{option.name}", metavar=option.metavar, help=option.describe())(
            command
        )
    text = _("How to build the square; `magicviz methods` lists them.")
    return click.option("-m", "--method", metavar="METHOD", help=text)(command)


def topic_option(command: F) -> F:
    text = _("What the steps show: {topics}.", topics=either([topic.name for topic in TOPICS]))
    return click.option("--topic", metavar="TOPIC", help=text)(command)


def read_choice(
    order: str, method: str | None, topic: str | None = None, **options: str | None
) -> Choice:
    """Turn the order and what `method_options` and `topic_option` collected into a choice."""
    number = read_order(order)
    given = {o.name: o.read(text) for o in OPTIONS if (text := options[o.name]) is not None}
    return choose(number, method, given, topic)


def format_option(*formats: str) -> Callable[[F], F]:
    return click.option(
        "--format",
        "form",
        type=click.Choice(formats),
        default=formats[0],
        help=_("How to print it. The default is {name}.", name=formats[0]),
    )
