"""Run a command, and turn however it ends into a short message and an exit status."""

import errno
import gc
import os
import sys
from typing import NoReturn

import click

from magicviz.base.files import cause_of
from magicviz.base.i18n import _, printable_lines, set_language, system_language
from magicviz.base.refusal import Refusal
from magicviz.base.system import show_if_no_console
from magicviz.catalogue import own_method
from magicviz.cli.commands import program
from magicviz.cli.parsing import explain, wanted_language
from magicviz.cli.streams import prepare_streams

# Exit statuses.
DONE = 0
REFUSED = 2
INTERRUPTED = 130


def main() -> NoReturn:
    """Run the command line that this process was given, and exit."""
    # NumPy would start a thread for each core, for algebra that we never do.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams(wanted_language(sys.argv[1:]) or system_language())
    status = run(sys.argv[1:])
    _spare_the_last_collection()
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Run a command line, and return its exit status.

    Click's own `main` is not used: it exits 1 for errors, and 1 means "not magic" here.
    """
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
        devnull = os.open(os.devnull, os.O_WRONLY)
        os.dup2(devnull, sys.stdout.fileno())
        if _is_closed_pipe(error):
            return DONE
        return _refuse(_("The output could not be written: {cause}.", cause=cause_of(error)))
    except MemoryError:
        return _refuse(_("There is not enough memory. Try a smaller order or size."))
    except Exception as error:
        from magicviz.base.failures import log_failure

        return _refuse(_("That failed, through a fault in magicviz.") + f" {log_failure(error)}")
    return DONE


def _spare_the_last_collection() -> None:
    """Keep Python from freeing every object as it leaves, which is slow once Qt is loaded.

    A user's own method may have left a file open, and only that freeing would finish writing it.
    """
    if own_method.MODULE_NAME not in sys.modules:
        gc.freeze()


def _is_closed_pipe(error: OSError) -> bool:
    """Tell whether the error only means that the output's reader, such as `head`, has left."""
    codes = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
    return error.errno in codes and error.filename is None


def _refuse(message: str) -> int:
    """Print a message to standard error, and return the exit status of a refusal."""
    text = printable_lines(message)
    click.echo(text, err=True)
    show_if_no_console(text)
    return REFUSED
