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
    """Write an exception to the log, and return a sentence that says where the log is.

    If the log cannot be opened, the sentence names the exception instead.
    """
    heading = f"magicviz {VERSION}  Python {platform.python_version()}  {platform.platform()}"
    try:
        log_path().parent.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(
            log_path(), maxBytes=_MOST_BYTES, backupCount=1, encoding="utf-8", errors="replace"
        )
    except OSError:
        return _("The cause was {cause}.", cause=repr(error))
    with closing(log):
        log.namer = lambda _name: str(log_path().with_name("errors-older.log"))
        log.setFormatter(Formatter("%(asctime)s  %(message)s"))
        record = makeLogRecord({"msg": heading, "exc_info": (None, error, error.__traceback__)})
        log.emit(record)
    return _("The details are in {path}", path=log_path())
