"""The commands. Qt is imported only by the two that draw."""

import json
from typing import Any

import click

from magicviz import __version__
from magicviz.catalogue import METHODS, fitting, read_order
from magicviz.cli import printing
from magicviz.cli.parsing import Program, format_option, method_options, read_choice, topic_option
from magicviz.cli.progress import run_export
from magicviz.core.analysis import is_magic
from magicviz.core.i18n import _
from magicviz.core.refusal import Refusal
from magicviz.export.request import make_request, read_size, read_steps
from magicviz.export.staging import OlderExport
from magicviz.lesson.frame import Options
from magicviz.stage.startup import start_qt

NOT_MAGIC = 1


@click.group(
    cls=Program,
    help=_(
        "Watch a magic square being built, one placement at a time. With no command, this opens "
        "the window. ORDER is the number of rows, and is 3 if left out."
    ),
    subcommand_metavar="[ORDER] | COMMAND ...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="magicviz\n"
    "magicviz 8 -m tiled --step 27\n"
    "magicviz 3 --topic constant\n"
    "magicviz square 5\n"
    "magicviz export 3 -o frames",
)
@click.version_option(__version__, message="magicviz %(version)s")
def program() -> None:
    pass


@program.command(hidden=True, epilog="magicviz 5 --step 6")
@click.argument("order", default="3")
@method_options
@topic_option
@click.option("--step", default="0", metavar="K", help=_("Open at this step."))
def window(step: str, **request: Any) -> None:
    choice = read_choice(**request)
    first = choice.lesson().read_step(step)
    application = start_qt(window=True)
    from magicviz.ui.application import show_window

    show_window(application, choice, first)


@program.command(
    help=_("List the ways to build a square."),
    epilog="magicviz methods\nmagicviz methods --order 8 --format json",
)
@click.option("--order", metavar="N", help=_("List only those that build this order."))
@format_option("text", "json")
def methods(order: str | None, form: str) -> None:
    listed = list(METHODS) if order is None else fitting(read_order(order))
    if form == "json":
        click.echo(json.dumps([{"name": each.name, "title": _(each.title)} for each in listed]))
    else:
        click.echo(printing.method_table(listed))


@program.command(
    help=_("Print the finished square, and check it."),
    epilog="magicviz square 5\nmagicviz square 8 -m tiled --corner bottom-right --format json",
)
@click.argument("order")
@method_options
@format_option("report", "json")
def square(form: str, **request: Any) -> None:
    choice = read_choice(**request)
    lesson = choice.construction()
    magic = is_magic(lesson.geometry, lesson.finished())
    if form == "json":
        click.echo(printing.square_json(choice, lesson))
    else:
        click.echo(printing.report(lesson, magic))
    if not magic:
        raise click.exceptions.Exit(NOT_MAGIC)


@program.command(
    help=_("Print every step, with its reason."),
    epilog="magicviz steps 3\nmagicviz steps 5 -m custom --start 1,1 --move -1,1\n"
    "magicviz steps 5 -m siamese-up-right --format jsonl",
)
@click.argument("order")
@method_options
@topic_option
@format_option("text", "jsonl")
def steps(form: str, **request: Any) -> None:
    lesson = read_choice(**request).lesson()
    describe = printing.step_json if form == "jsonl" else printing.step_text
    for step in range(lesson.timeline.last + 1):
        click.echo(describe(lesson, step))


@program.command(
    help=_("Write the steps as PNG pictures. Needs no display."),
    epilog="magicviz export 3 -o frames\n"
    "magicviz export 5 -o frames --steps 4-7 --size 1280x720 --force\n"
    "magicviz export 4 -o square.png --board-only --transparent",
)
@click.argument("order")
@method_options
@topic_option
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="PATH",
    help=_("A folder for step-00.png, step-01.png, …, or a .png file for one step."),
)
@click.option("--steps", "picked", metavar="A-B", help=_("Only these steps: 4, or 4-7."))
@click.option("--size", default="1920x1080", metavar="WxH", help=_("The default is 1920x1080."))
@click.option("--board-only", is_flag=True, help=_("Leave out the words."))
@click.option("--transparent", is_flag=True, help=_("Leave out the background."))
@click.option("--trail", is_flag=True, help=_("Keep each cell's rule colour, and draw the path."))
@click.option("--sums", is_flag=True, help=_("Show each line's sum so far."))
@click.option("--force", is_flag=True, help=_("Replace an older export."))
def export(
    output: str,
    picked: str | None,
    size: str,
    board_only: bool,
    transparent: bool,
    trail: bool,
    sums: bool,
    force: bool,
    **request: Any,
) -> None:
    width, height = read_size(size)
    steps = None if picked is None else read_steps(picked)
    lesson = read_choice(**request).lesson()
    if trail and "trail" not in lesson.offers:
        raise Refusal(
            _("--trail is for building by a walk. Leave it out, or use one at an odd order.")
        )
    if sums and "sums" not in lesson.offers:
        raise Refusal(_("--sums is for building a square. Leave it out, or use --topic build."))
    files = make_request(lesson, output, steps)
    start_qt(window=False)
    from magicviz.export.png import export_png
    from magicviz.stage.stage import Picture

    job = export_png(
        lesson,
        Options(trail=trail, sums=sums),
        Picture(width, height, board_only, transparent),
        files,
        force,
    )
    try:
        run_export(job, len(files.names))
    except OlderExport as older:
        way_out = _("Add --force to replace it, or choose another place.")
        raise Refusal(f"{older} {way_out}") from older
    click.echo(files.summary())
