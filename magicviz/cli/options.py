"""The options that several commands share."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from magicviz.base.i18n import N_, _, either
from magicviz.base.refusal import refused
from magicviz.catalogue.contents import OPTIONS, TOPICS
from magicviz.catalogue.entry import Entry
from magicviz.catalogue.spec import LessonSpec, choose, is_method_file
from magicviz.cli.parsing import F, option
from magicviz.methods.orders import read_order
from magicviz.stage.theme import THEMES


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


def theme_and_plan_options(command: F) -> F:
    command = option("--plan", metavar="FILE", says=N_("A running order, in place of ORDER."))(
        command
    )
    return option("--theme", type=click.Choice(list(THEMES)), says=N_("The colours."))(command)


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


def read_spec(
    order: str | None, method: str | None, topic: str | None = None, **options: Any
) -> LessonSpec:
    """Read the order, and what `method_options` and `topic_option` collected."""
    number = 3 if order is None else read_order(order)
    given = {o.name: o.read(text) for o in OPTIONS if (text := options[o.name]) is not None}
    if method is None or not is_method_file(method):
        return replace(choose(number, method, given, topic), size_chosen=order is not None)
    from magicviz.catalogue.own_method.loading import first_buildable, load_method

    own = load_method(Path(method))
    return choose(
        first_buildable(own, number).order if order is None else number, own, given, topic
    )


def read_plan_option(file: str, **others: Any) -> tuple[list[Entry], str]:
    """A running order names its own lessons, so nothing else may."""
    from magicviz.catalogue.running_order_file import read_running_order

    for name in (name for name, value in others.items() if value is not None):
        stray = "ORDER" if name == "order" else f"--{name}"
        raise refused("--plan names its own lessons. Leave out {name}.", name=stray)
    return read_running_order(Path(file))
