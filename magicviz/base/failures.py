"""Keep a log of the exceptions that nobody expected, beside the settings."""

import platform
from contextlib import closing
from logging import Formatter, makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from magicviz.base.files import user_folder
from magicviz.base.i18n import _
from magicviz.base.version import VERSION

_MOST_BYTES = 200_000


def log_path() -> Path:
    return user_folder() / "errors.log"


def log_failure(error: BaseException) -> str:
    """Write it down, and return a sentence that says where, or failing that, what it was."""
    heading = f"magicviz {VERSION}  Python {platform.python_version()}  {platform.platform()}"
    try:
        log_path().parent.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(log_path(), "a", _MOST_BYTES, 1, "utf-8", errors="replace")
    except OSError:
        return _("The cause was {cause}.", cause=repr(error))
    with closing(log):
        log.namer = lambda _name: str(log_path().with_name("errors-older.log"))
        log.setFormatter(Formatter("%(asctime)s  %(message)s"))
        log.emit(makeLogRecord({"msg": heading, "exc_info": (None, error, error.__traceback__)}))
    return _("The details are in {path}", path=log_path())
