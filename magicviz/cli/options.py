"""The options that several commands share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from magicviz.base.i18n import N_, _, either
from magicviz.base.refusal import refused
from magicviz.catalogue.contents import OPTIONS
from magicviz.catalogue.entry import Entry, Subject
from magicviz.catalogue.spec import LessonSpec, choose, is_method_file, no_listing
from magicviz.catalogue.topics import TOPICS
from magicviz.cli.parsing import F, option
from magicviz.lesson.view_options import CODE_LANGUAGES
from magicviz.methods.method import Method
from magicviz.methods.orders import read_order
from magicviz.puzzles.puzzle import LEVELS, Puzzle
from magicviz.stage.theme import THEMES

if TYPE_CHECKING:
    from magicviz.puzzles.lesson import SolutionLesson


def method_options(command: F) -> F:
    """Add -m, and every method's own options."""
    for each in reversed(OPTIONS):
        command = option(f"--{each.name}", metavar=each.metavar, says=each.describe)(command)
    says = N_("A name from `magicviz methods`, or a .py file of your own, which is run.")
    return option("-m", "--method", metavar="METHOD", says=says)(command)


def topic_option(command: F) -> F:
    names = [topic.name for topic in TOPICS]
    return option(
        "--topic",
        metavar="TOPIC",
        says=lambda: _("What the steps show: {topics}.", topics=either(names)),
    )(command)


def code_option(command: F) -> F:
    says = N_("Show a program in place of the rule list.")
    return option(
        "--code", type=click.Choice(list(CODE_LANGUAGES), case_sensitive=False), says=says
    )(command)


def require_code(code: str | None, specs: Sequence[Subject]) -> None:
    """In a running order, it is enough that one lesson has a program."""
    if code and not any(isinstance(spec, LessonSpec) and spec.has_code for spec in specs):
        raise no_listing()


def theme_and_plan_options(command: F) -> F:
    command = option("--plan", metavar="FILE", says=N_("A running order, in place of ORDER."))(
        command
    )
    return option("--theme", type=click.Choice(list(THEMES)), says=N_("The colours."))(command)


def puzzle_options(number_flag: str, says: str) -> Callable[[F], F]:
    """Add a flag for a puzzle's number, with --level and --first."""
    added: tuple[Callable[[F], F], ...] = (
        option(number_flag, "number", type=int, metavar="N", says=says),
        option(
            "--level",
            type=click.Choice(list(LEVELS), case_sensitive=False),
            says=N_("How hard the puzzle is. The default is easy."),
        ),
        option(
            "--first",
            type=int,
            metavar="K",
            says=N_("The puzzle's smallest number. The default is 1."),
        ),
    )
    return lambda command: added[0](added[1](added[2](command)))


def puzzle_option(command: F) -> F:
    return puzzle_options("--puzzle", N_("That puzzle and its solution, in place of a method."))(
        command
    )


def format_option(*formats: str) -> Callable[[F], F]:
    return option(
        "--format",
        "form",
        type=click.Choice(formats),
        default=formats[0],
        says=lambda: _("How to print it. The default is {name}.", name=formats[0]),
    )


def force_option(command: F) -> F:
    return option("--force", is_flag=True, says=N_("Replace an older export."))(command)


def read_method(
    method: str | None, **options: Any
) -> tuple[Method | str | None, dict[str, object]]:
    """Read what `method_options` collected. A file of the user's own is run."""
    given = {o.name: o.read(text) for o in OPTIONS if (text := options[o.name]) is not None}
    if method is None or not is_method_file(method):
        return method, given
    from magicviz.catalogue.own_method.loading import load_method

    return load_method(Path(method)), given


def read_spec(order: str | None, topic: str | None = None, **request: Any) -> LessonSpec:
    """Read the order, and what `method_options` and `topic_option` collected."""
    number, (method, given) = 3 if order is None else read_order(order), read_method(**request)
    if order is None and isinstance(method, Method):
        from magicviz.catalogue.own_method.loading import first_buildable

        number = first_buildable(method, number).order
    return replace(choose(number, method, given, topic), size_chosen=order is not None)


def read_plan_option(file: str, **others: Any) -> tuple[list[Entry], str]:
    """A running order names its own lessons, so nothing else may."""
    from magicviz.catalogue.running_order_file import read_running_order
    from magicviz.cli.progress import finish

    for name in (name for name, value in others.items() if value is not None):
        stray = "ORDER" if name == "order" else f"--{name}"
        raise refused("--plan names its own lessons. Leave out {name}.", name=stray)
    return read_running_order(Path(file), finish)


def read_puzzle(
    order: str | None, number: int | None, level: str | None, first: int | None, **others: Any
) -> Puzzle:
    """Read what `puzzle_options` collected. The `others` do not go with a puzzle."""
    from magicviz.puzzles.making import make_puzzle

    for name in (
        name for name, value in others.items() if value is not None and value is not False
    ):
        raise refused("--{name} does not go with a puzzle. Leave it out.", name=name)
    return make_puzzle(
        3 if order is None else read_order(order),
        level or "easy",
        number,
        1 if first is None else first,
    )


def take_puzzle(request: dict[str, Any], **others: Any) -> "SolutionLesson | None":
    """Take what `puzzle_option` collected out of a request. None if it names no puzzle."""
    if request["number"] is None:
        refuse_puzzle_options(request, "--puzzle")
        return None
    from magicviz.puzzles.lesson import SolutionLesson
    from magicviz.puzzles.solution import solve

    return SolutionLesson(solve(read_puzzle(**request, **others)))


def refuse_puzzle_options(request: dict[str, Any], lacking: str) -> None:
    for name in "number", "level", "first", "versions":
        if request.pop(name, None) is not None:
            raise refused(
                "--{name} is for puzzles. Add {flag}, or leave it out.", name=name, flag=lacking
            )
