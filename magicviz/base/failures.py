"""Keep a log of the exceptions that nobody expected, beside the settings."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from magicviz.base.files import user_folder
from magicviz.base.i18n import _
from magicviz.base.version import VERSION

_MOST_BYTES = 200_000


def log_path() -> Path:
    return user_folder() / "errors.log"


def log_failure(error: BaseException) -> str:
    """Write it down, and return a sentence that says where, or failing that, what it was."""
    when = datetime.now().isoformat(" ", "seconds")
    heading = (
        f"{when}  magicviz {VERSION}  Python {platform.python_version()}  {platform.platform()}"
    )
    path, entry = log_path(), "".join([heading, "\n", *traceback.format_exception(error), "\n"])
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file() and path.stat().st_size > _MOST_BYTES:
            path.replace(path.with_name("errors-older.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(entry)
    except OSError:
        return _("The cause was {cause}.", cause=repr(error))
    return _("The details are in {path}", path=path)
