"""The command that checks a square."""

import json
import sys
from pathlib import Path

import click

from magicviz.base.i18n import N_, _
from magicviz.catalogue.recognise import recognise
from magicviz.cli.options import format_option
from magicviz.cli.parsing import Command, option
from magicviz.cli.printing import NOT_MAGIC
from magicviz.lesson.findings import findings
from magicviz.methods.orders import require_order
from magicviz.squares.reading.files import read_file, read_square
from magicviz.squares.verdict import Verdict, judge

# A larger square would only scroll its verdict off the screen.
_SHOWN_UP_TO = 20


@click.command(
    cls=Command,
    help=N_("Check a square in a text, CSV or .xlsx file; - reads standard input."),
    epilog="magicviz check homework.csv\nmagicviz square 5 | magicviz check - --format json",
)
@click.argument("file")
@option("--any-numbers", is_flag=True, says=N_("Allow any numbers, so long as none repeats."))
@format_option("text", "json")
def check(file: str, any_numbers: bool, form: str) -> None:
    square = read_square(sys.stdin.buffer) if file == "-" else read_file(Path(file))
    require_order(len(square))
    verdict = judge(square, any_numbers)
    click.echo(json.dumps(verdict) if form == "json" else _report(verdict, any_numbers))
    if not verdict["magic"]:
        raise click.exceptions.Exit(NOT_MAGIC)


def _report(verdict: Verdict, any_numbers: bool) -> str:
    """It begins with the square as it was read, so that a misreading would be seen."""
    square, order = verdict["square"], verdict["order"]
    lines = [f"{order} × {order}", ""]
    if order <= _SHOWN_UP_TO:
        width = max(len(str(number)) for row in square for number in row) + 2
        lines += [*("".join(f"{number:>{width}}" for number in row) for row in square), ""]
    lines += findings(verdict, any_numbers)
    if method := recognise(verdict):
        command = f"magicviz {order} -m {method.name}"
        lines.append(
            _("To watch it being built, perhaps turned or flipped: {command}", command=command)
        )
    return "\n".join(lines)
