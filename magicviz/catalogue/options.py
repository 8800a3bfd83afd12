"""The options that some methods take."""

from typing import NamedTuple

from magicviz.core.i18n import N_, _, either
from magicviz.core.refusal import Refusal
from magicviz.lesson.sweep import CORNERS, SCANS


class Option(NamedTuple):
    name: str
    help: str
    choices: dict[str, str]  # each value and its label; the first is the default

    def settle(self, value: object) -> str:
        """Check a value, or supply the default for None."""
        if value is None:
            return next(iter(self.choices))
        if not isinstance(value, str) or value not in self.choices:
            raise Refusal(
                _(
                    "The {option} cannot be {value!r}. Use {choices}.",
                    option=self.name,
                    value=value,
                    choices=either(list(self.choices)),
                )
            )
        return value


CORNER = Option("corner", N_("Where the sweep starts"), CORNERS)
SCAN = Option("scan", N_("How the sweep runs"), SCANS)
OPTIONS = (CORNER, SCAN)
