"""What the viewer has chosen to see, and the table of the options that a lesson may support.

A row of the table gives an option its item in the View menu, its flag on `export`, its key in a
running order, and its refusal.
"""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from magicviz.base.i18n import N_
from magicviz.squares.cells import Cell

CODE_LANGUAGES = {"c": "C", "java": "Java", "python": "Python"}


class ViewOptions(NamedTuple):
    """All that decides a frame, besides its lesson and its position."""

    rules: bool = True
    # Each of these has a row in VIEW_OPTIONS.
    coordinates: bool = False
    trail: bool = False
    sums: bool = False
    code: str = ""  # the language of the program to show
    # The program sets the rest.
    ask: bool = False  # at rest, ask about the next step
    lacks: tuple[str, ...] = ()  # colours that the words must not name
    # These are only ever set on a screen.
    cursor: Cell | None = None
    picking: bool = False  # a click on the board picks a cell
    prompt: str = ""  # what the window asks of the learner at step 0
    guiding: bool = False  # show the ladder, and what to do next; never in a lecture


class ViewOption(NamedTuple):
    """Something that can be added to the picture of a lesson that supports it."""

    name: str  # its field in ViewOptions, and also its flag and its key in a running order
    text: str  # in the View menu
    help: str  # for its flag
    refusal: str  # for a lesson that does not support it; {methods} lists those that have code
    since: int  # the first version of running orders that has its key
    choices: Mapping[str, str] = {}  # each value and its label; a toggle has none
    none_chosen: str = ""  # with choices, the menu item that turns it off

    @property
    def off(self) -> bool | str:
        return "" if self.choices else False

    def value(self, options: ViewOptions) -> bool | str:
        value: bool | str = getattr(options, self.name)
        return value

    def set(self, options: ViewOptions, value: bool | str) -> ViewOptions:
        """Return the same options, but with this one at a new value."""
        change: dict[str, Any] = {self.name: value}
        return options._replace(**change)


VIEW_OPTIONS = [
    ViewOption(
        "coordinates",
        N_("Row and column numbers"),
        N_("Number the rows and columns."),
        N_(
            "Row and column numbers are for building a square. "
            "Leave them out, or use the topic build."
        ),
        since=2,
    ),
    ViewOption(
        "trail",
        N_("Rule colours and path"),
        N_("Keep each cell's rule colour, and draw the path."),
        N_("The trail is for building by a walk. Leave it out, or use one at an odd order."),
        since=1,
    ),
    ViewOption(
        "sums",
        N_("Running sums"),
        N_("Show each line's sum so far."),
        N_("Running sums are for building a square. Leave them out, or use the topic build."),
        since=1,
    ),
    ViewOption(
        "code",
        N_("Code"),
        N_("Show a program in place of the rule list."),
        N_("There is code only for building with {methods}."),
        since=2,
        choices=CODE_LANGUAGES,
        none_chosen=N_("No code"),
    ),
]


def read_view_options(values: Mapping[str, Any]) -> ViewOptions:
    """Make options from flags or keys, by their names. What is missing or None is off."""
    options = ViewOptions()
    for row in VIEW_OPTIONS:
        options = row.set(options, values.get(row.name) or row.off)
    return options


def switched_on(options: ViewOptions) -> list[ViewOption]:
    return [row for row in VIEW_OPTIONS if row.value(options)]


def combined(first: ViewOptions, second: ViewOptions) -> ViewOptions:
    """Return the first options, with whatever the second switches on."""
    for row in switched_on(second):
        first = row.set(first, row.value(second))
    return first


def only_supported(options: ViewOptions, supported: Collection[str]) -> ViewOptions:
    """Return the options, with every row switched off that is not among the supported."""
    for row in switched_on(options):
        if row.name not in supported:
            options = row.set(options, row.off)
    return options
