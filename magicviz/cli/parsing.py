"""Teach Click our grammar, and our languages: it has no Korean, so its help is written here."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

import click

from magicviz.base.i18n import LANGUAGES, N_, _, either
from magicviz.base.refusal import refused
from magicviz.methods.orders import read_order

F = TypeVar("F", bound=Callable[..., Any])


class Option(click.Option):
    """Its help is a message, or a function that gives one, translated when it is shown."""

    def __init__(self, *names: Any, says: str | Callable[[], str], **settings: Any) -> None:
        super().__init__(*names, **settings)
        self.says = says


def option(*names: str, says: str | Callable[[], str], **settings: Any) -> Callable[[F], F]:
    return click.option(*names, cls=Option, says=says, **settings)


class Command(click.Command):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        # The language is set before parsing begins, so that even a parsing error is in it.
        says, codes = N_("The language; by default, the system's."), click.Choice(list(LANGUAGES))
        self.params.append(
            Option(["--lang"], says=says, type=codes, expose_value=self.name == "window")
        )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except click.NoSuchOption as error:
            if re.fullmatch(r"-\d", error.option_name):
                read_order(next(arg for arg in args if arg.startswith(error.option_name)))
            raise

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(
            ctx.command_path, " ".join(self.collect_usage_pieces(ctx)), _("Usage: ")
        )
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(_(str(self.help)))
        for heading, rows in self.sections(ctx).items():
            with formatter.section(heading):
                formatter.write_dl(rows)
        with formatter.section(_("Examples")):
            for line in (self.epilog or "").splitlines():
                formatter.write(f"  {line}\n")

    def sections(self, ctx: click.Context) -> dict[str, list[tuple[str, str]]]:
        rows = [
            (record[0], param.says() if callable(param.says) else _(param.says))
            for param in self.params
            if isinstance(param, Option) and (record := param.get_help_record(ctx))
        ]
        return {_("Options"): [*rows, ("-h, --help", _("Show this help."))]}


class Program(Command, click.Group):
    """The window is the default command, and its options are listed as the program's own."""

    command_class = Command

    def __init__(self, *arguments: Any, others: dict[str, str], **settings: Any) -> None:
        """`others` gives the module of each command that opening the window should not load."""
        super().__init__(*arguments, **settings)
        self._others = others

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if module := self._others.get(cmd_name):
            self.add_command(getattr(import_module(f"magicviz.cli.{module}"), cmd_name))
        return super().get_command(ctx, cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args[:1] == ["--lang"] or (args and args[0].startswith("--lang=")):
            length = 1 + (args[0] == "--lang")
            args = [*args[length:], *args[:length]]
        if args[:1] == ["help"]:
            args = [*args[1:], "--help"]
        if args and args[0] in (*self.commands, *self._others):
            return super().parse_args(ctx, args)
        if args and args[0].isalpha() and (near := _near(args[0], self._listed())):
            raise refused(
                "There is no command {word!r}. Try {near}.", word=args[0], near=either(near)
            )
        if own := [arg for arg in args if arg in (*ctx.help_option_names, "--version")]:
            return super().parse_args(ctx, own)
        return super().parse_args(ctx, ["window", *args])

    def sections(self, ctx: click.Context) -> dict[str, list[tuple[str, str]]]:
        window = self.commands["window"]
        assert isinstance(window, Command)
        sections = window.sections(ctx)
        sections[_("Options")].append(("--version", _("Show the version.")))
        commands = [
            (name, _(str(command.help)))
            for name in self._listed()
            if (command := self.get_command(ctx, name))
        ]
        return sections | {_("Commands"): commands}

    def _listed(self) -> list[str]:
        own = (name for name, command in self.commands.items() if not command.hidden)
        return [*(name for name in own if name not in self._others), *self._others]


def wanted_language(arguments: list[str]) -> str | None:
    found = re.findall(r"(?:^|\0)--lang[=\0]([a-z]+)(?=\0|$)", "\0".join(arguments))
    return next((code for code in reversed(found) if code in LANGUAGES), None)


def explain(error: click.UsageError) -> str:
    """Say what Click would, in the user's language."""
    param = getattr(error, "param", None)
    name = param and (
        param.opts[-1] if isinstance(param, click.Option) else param.human_readable_name
    )
    if isinstance(error, click.NoSuchOption):
        cause = _("There is no option {name} here.", name=error.option_name)
    elif isinstance(error, click.MissingParameter):
        cause = _("{name} is missing.", name=name)
    elif isinstance(error, click.BadOptionUsage):
        cause = _("{name} lacks its value, or takes none.", name=error.option_name)
    elif param and isinstance(param.type, click.Choice):
        cause = _("{name} must be {choices}.", name=name, choices=either(list(param.type.choices)))
    elif param:
        cause = _(
            "{name} must be {kind}.",
            name=name,
            kind=_("a whole number") if param.type is click.INT else _("a number"),
        )
    else:
        cause = _(
            "There are too many arguments. A command comes before its order, "
            "and a value has no spaces in it, as in 2,3,4 or 16cm."
        )
    command = error.ctx.command_path.removesuffix(" window") if error.ctx else "magicviz"
    return f"{cause} " + _("See {command} --help.", command=command)


def _near(word: str, names: list[str]) -> list[str]:
    from difflib import get_close_matches

    return get_close_matches(word, names, cutoff=0.7)
