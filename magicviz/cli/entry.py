"""Run a command, and turn however it ends into a short message and an exit status."""

import errno
import io
import os
import sys
from typing import NoReturn

import click

from magicviz.cli.commands import program
from magicviz.core.i18n import _
from magicviz.core.refusal import Refusal

DONE, REFUSED, INTERRUPTED = 0, 2, 130


def main() -> NoReturn:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # some consoles cannot show "×"
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Click's own `main` is not used: it exits 1 for errors, and 1 means "not magic" here."""
    try:
        with program.make_context("magicviz", list(arguments)) as context:
            program.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.UsageError as error:
        command = error.ctx.command_path.removesuffix(" window") if error.ctx else "magicviz"
        hint = _("See {command} --help.", command=command)
        cause = error.format_message()
        return _refuse(f"{cause}{'' if cause.endswith(('.', '?', '?)')) else '.'} {hint}")
    except Refusal as refusal:
        return _refuse(str(refusal))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes the output again on leaving; give it somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL):
            return DONE
        return _refuse(_("The output could not be written: {cause}.", cause=error.strerror))
    except MemoryError:
        return _refuse(_("There is not enough memory. Try a smaller order or size."))
    return DONE


def _refuse(message: str) -> int:
    click.echo(message, err=True)
    return REFUSED
