"""The commands that write files. They start Qt only once the request has been checked."""

from collections.abc import Sequence
from typing import Any

import click

from magicviz.base.i18n import N_, _
from magicviz.base.refusal import refused
from magicviz.catalogue.spec import LessonSpec
from magicviz.cli.options import (
    code_option,
    force_option,
    method_options,
    puzzle_option,
    puzzle_options,
    read_plan_option,
    read_puzzle,
    read_spec,
    refuse_puzzle_options,
    require_code,
    take_puzzle,
    theme_and_plan_options,
    topic_option,
)
from magicviz.cli.parsing import Command, option
from magicviz.cli.progress import finish, record_until, run_export
from magicviz.export import job
from magicviz.export.deck import Part
from magicviz.export.figure.request import LABELS, USUAL_DPI, figure_path, make_figure
from magicviz.export.formats import PAPERS
from magicviz.export.request import (
    ExportOptions,
    make_request,
    read_export_options,
    require_offered,
    require_practice_order,
    require_within,
    worksheet_path,
)
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.view_options import ViewOptions
from magicviz.lesson.worksheet import Worksheet
from magicviz.puzzles.class_set import class_set
from magicviz.stage.picture import Picture, read_size
from magicviz.stage.startup import start_qt
from magicviz.stage.theme import THEMES


@click.command(
    cls=Command,
    help=N_("Write the steps as pictures, slides, video or a web page. Needs no display."),
    epilog="magicviz export 3 -o frames\n"
    "magicviz export 5 -o slides.pptx --steps 4-7 --ask --theme dark\n"
    "magicviz export 3 -o handout.pdf --per-page 6 --theme print\n"
    "magicviz export 3 -o walk.gif --speed 4 --size 640x360\n"
    "magicviz export 4 -o square.png --board-only --transparent",
)
@click.argument("order", required=False)
@method_options
@topic_option
@theme_and_plan_options
@code_option
@puzzle_option
@option(
    "-o",
    "--output",
    required=True,
    metavar="PATH",
    says=N_("A folder, or a .png, .svg, .pdf, .pptx, .html, .gif or .mp4 file."),
)
@option(
    "--format", "form", type=click.Choice(["png", "svg"]), says=N_("What a folder is filled with.")
)
@option("--steps", metavar="LIST", says=N_("Only these steps, such as 4, 4-7 or 2,4-5,7."))
@option("--size", default="1920x1080", metavar="WxH", says=N_("The default is 1920x1080."))
@option("--board-only", is_flag=True, says=N_("Leave out the words."))
@option("--transparent", is_flag=True, says=N_("Leave out the background."))
@option("--trail", is_flag=True, says=N_("Keep each cell's rule colour, and draw the path."))
@option("--sums", is_flag=True, says=N_("Show each line's sum so far."))
@option("--coordinates", is_flag=True, says=N_("Number the rows and columns."))
@option("--practice", is_flag=True, says=N_("Make the web page a round of practice."))
@option("--beats", is_flag=True, says=N_("A picture for each beat of a step."))
@option("--ask", is_flag=True, says=N_("Put the question before each step."))
@option("--per-page", type=int, metavar="N", says=N_("Lay several steps on each page."))
@option("--speed", type=float, metavar="X", says=N_("How fast a GIF or an MP4 plays."))
@force_option
def export(
    output: str,
    form: str | None,
    theme: str | None,
    plan: str | None,
    code: str | None,
    steps: str | None,
    size: str,
    board_only: bool,
    transparent: bool,
    trail: bool,
    sums: bool,
    coordinates: bool,
    practice: bool,
    beats: bool,
    ask: bool,
    per_page: int | None,
    speed: float | None,
    force: bool,
    **request: Any,
) -> None:
    picture = Picture(*read_size(size), board_only, transparent)
    export_options = ExportOptions(
        output, form, picture, THEMES[theme or "light"], beats, ask, per_page, speed, practice
    )
    options, limit = (
        ViewOptions(trail=trail, sums=sums, coordinates=coordinates, code=code or ""),
        read_export_options(export_options)[1].limit,
    )
    if solution := take_puzzle(request, plan=plan, code=code):
        parts = [
            Part(
                solution,
                solution.read_steps(steps) if steps is not None else solution.steps,
                options,
            )
        ]
    elif plan is not None:
        entries, _preamble = read_plan_option(plan, steps=steps, **request)
        require_code(code, [entry.spec for entry in entries])
        parts = [Part.of(entry, options) for entry in entries]
    elif request["order"] is None:
        raise refused("Give an order, such as 3, or a running order with --plan.")
    else:
        spec = read_spec(**request)
        require_code(code, [spec])
        if practice:
            require_practice_order(spec.order)
        if steps is None and spec.fewest_steps > limit:
            message = N_("This lesson is past the limit, which is {limit:,} steps. Choose fewer.")
            raise refused(message, limit=limit)
        lesson = _lesson(spec)
        parts = [Part(lesson, lesson.steps if steps is None else lesson.read_steps(steps), options)]
    require_offered(parts, trail=trail, sums=sums, coordinates=coordinates)
    if beats:  # which are counted from the steps
        require_within(sum(len(part.still_steps) for part in parts), limit)
        _work_out(parts)
    checked = make_request(
        parts, export_options, steps_picked=steps is not None or plan is not None
    )
    if warning := checked.warning():
        click.echo(warning, err=True)
    _work_out(checked.parts)
    start_qt(window=False)
    run_export(job.export(checked, force), checked.total)
    click.echo(checked.summary())


@click.command(
    cls=Command,
    help=N_("Write some steps side by side, or the finished square, as a figure for print."),
    epilog="magicviz figure 3 --steps 2,3,4,7 --labels both -o rules.png\n"
    "magicviz figure 3 --topic symmetries --steps 0-3 -o turns.svg\n"
    "magicviz figure 4 --steps 8,16 --labels headlines -o passes.png\n"
    "magicviz figure 8 -m tiled --width 7cm --theme print -o tiled.pdf",
)
@click.argument("order")
@method_options
@topic_option
@puzzle_option
@option("-o", "--output", required=True, metavar="FILE", says=N_("A .png, .svg or .pdf file."))
@option(
    "--steps",
    metavar="LIST",
    says=N_("A panel for each, such as 2,3,4,7; by default, the finished square."),
)
@option("--columns", type=int, metavar="N", says=N_("By default, the panels stand in one row."))
@option(
    "--labels",
    type=click.Choice(list(LABELS)),
    default="none",
    says=N_("What stands under each panel."),
)
@option("--width", metavar="WIDTH", says=N_("Such as 16cm, 6in or 1200px."))
@option("--dpi", type=int, default=USUAL_DPI, metavar="N", says=N_("The default is 300."))
@option("--theme", type=click.Choice(list(THEMES)), default="light", says=N_("The colours."))
@option("--transparent", is_flag=True, says=N_("Leave out the background."))
@force_option
def figure(
    output: str,
    steps: str | None,
    columns: int | None,
    labels: str,
    width: str | None,
    dpi: int,
    theme: str,
    transparent: bool,
    force: bool,
    **request: Any,
) -> None:
    path, lesson = figure_path(output), take_puzzle(request) or _lesson(read_spec(**request))
    checked = make_figure(
        lesson, steps, ViewOptions(), THEMES[theme], labels, columns, width, dpi, transparent
    )
    record_until(lesson.timeline, checked.last_step)
    start_qt(window=False)
    from magicviz.export.figure.drawing import export_figure

    run_export(export_figure(checked, path, force), 1)
    click.echo(_("Wrote {path}", path=path))


@click.command(
    cls=Command,
    help=N_("Write a worksheet to fill in by hand, or sheets of puzzles, with the answers."),
    epilog="magicviz worksheet 5 -o five.pdf\n"
    "magicviz worksheet 4 -o four.pdf --given 3 --paper letter\n"
    "magicviz worksheet 4 --puzzles 6 --level medium --versions 30 -o class.pdf",
)
@click.argument("order")
@method_options
@option("-o", "--output", required=True, metavar="FILE.pdf", says=N_("The file to write."))
@option(
    "--given",
    type=int,
    metavar="K",
    says=N_("How many numbers are filled in; by default, one."),
)
@option(
    "--puzzles", type=int, metavar="K", says=N_("Sheets of so many puzzles, in place of a method.")
)
@option("--versions", type=int, metavar="V", says=N_("How many different sheets; by default, one."))
@puzzle_options("--number", N_("The number of the first puzzle; by default, any."))
@option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    says=N_("The default is a4."),
)
@force_option
def worksheet(
    output: str, given: int | None, puzzles: int | None, paper: str, force: bool, **request: Any
) -> None:
    path = worksheet_path(output)
    if puzzles is None:
        refuse_puzzle_options(request, "--puzzles")
        sheet = Worksheet(read_spec(**request).construction(), 1 if given is None else given)
        title, total = sheet.title, len(sheet.steps)
    else:
        total = 1 if (versions := request.pop("versions")) is None else versions
        first = read_puzzle(given=given, **request)
        title, sheets = first.title, class_set(first, puzzles, total)
    start_qt(window=False)
    from magicviz.export.class_set import class_set_pages
    from magicviz.export.worksheet import print_pages, worksheet_pages

    pages = worksheet_pages(sheet) if puzzles is None else class_set_pages(sheets, numbered=True)
    run_export(print_pages(pages, title, path, paper, force), total)
    click.echo(_("Wrote {path}", path=path))


def _lesson(spec: LessonSpec) -> Lesson:
    if not spec.topic.builds:
        finish(spec)
    return spec.lesson()


def _work_out(parts: Sequence[Part]) -> None:
    for part in parts:
        record_until(part.lesson.timeline, part.steps[-1])
