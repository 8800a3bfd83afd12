"""Run a command, and turn however it ends into a short message and an exit status."""

import errno
import os
import sys
from typing import NoReturn

import click

from magicviz.base.files import cause_of
from magicviz.base.i18n import _, printable, set_language, system_language
from magicviz.base.refusal import Refusal
from magicviz.cli.commands import program
from magicviz.cli.parsing import explain, wanted_language
from magicviz.cli.streams import prepare_streams

DONE, REFUSED, INTERRUPTED = 0, 2, 130


def main() -> NoReturn:
    # NumPy would start a thread for each core, for algebra that we never do.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams(wanted_language(sys.argv[1:]) or system_language())
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Click's own `main` is not used: it exits 1 for errors, and 1 means "not magic" here."""
    set_language(wanted_language(arguments) or system_language())
    try:
        with program.make_context("magicviz", list(arguments)) as context:
            program.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.UsageError as error:
        return _refuse(explain(error))
    except Refusal as refusal:
        return _refuse(str(refusal))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes the output again on leaving; give it somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        closed = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
        if error.errno in closed and error.filename is None:
            return DONE
        return _refuse(_("The output could not be written: {cause}.", cause=cause_of(error)))
    except MemoryError:
        return _refuse(_("There is not enough memory. Try a smaller order or size."))
    except Exception as error:
        from magicviz.base.failures import log_failure

        return _refuse(_("That failed, through a fault in magicviz.") + f" {log_failure(error)}")
    return DONE


def _refuse(message: str) -> int:
    click.echo("\n".join(map(printable, message.split("\n"))), err=True)
    return REFUSED
