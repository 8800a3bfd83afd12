"""The command that checks squares: one, or a whole class's."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import click

from magicviz.base.i18n import N_, _, printable
from magicviz.base.refusal import Refusal, refused
from magicviz.catalogue.own_method.loading import UnfitOrder
from magicviz.catalogue.spec import LessonSpec, choose, choose_any_order
from magicviz.cli.options import format_option, method_options, read_method
from magicviz.cli.parsing import Command, option
from magicviz.cli.printing import NOT_MAGIC, grid_lines
from magicviz.lesson.findings import findings
from magicviz.marking.built_by import built_by, turned_from, with_built_by
from magicviz.marking.comparison import SLIPS, Comparison, compare
from magicviz.methods.method import Method
from magicviz.methods.orders import require_order
from magicviz.methods.walks.generator import falls_back_after_multiples
from magicviz.squares.reading.block import Gaps, Reading
from magicviz.squares.reading.files import read_file, read_squares
from magicviz.squares.verdict import Verdict, judge, only_unusual

# A larger square would only scroll its verdict off the screen.
_SHOWN_UP_TO = 20
_UNREADABLE = 2  # the exit status


class Marked(NamedTuple):
    reading: Reading
    verdict: Verdict
    method: Method | None  # that it was compared with
    comparison: Comparison | None  # None if the method does not fit its order

    @property
    def passes(self) -> bool:
        if self.method:
            return self.comparison is not None and self.comparison.first_wrong is None
        return self.verdict["magic"]


@click.command(
    cls=Command,
    help=N_(
        "Check the squares in text, CSV or .xlsx files; - reads standard input. "
        "With -m, find the first number that differs from that method's."
    ),
    epilog="magicviz check homework.csv\n"
    "magicviz check homework.csv -m siamese-up-right --format jsonl\n"
    "magicviz square 5 | magicviz check - --format json",
)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@method_options
@option("--any-numbers", is_flag=True, says=N_("Allow any numbers, so long as none repeats."))
@format_option("text", "json", "jsonl")
def check(files: tuple[str, ...], any_numbers: bool, form: str, **request: Any) -> None:
    mark, worst = _marker(any_numbers, **request), 0
    if form == "json" and len(files) > 1:
        raise _one_object_only()
    # Where the results scroll by, they are the progress.
    hidden = len(files) < 2 or sys.stdout.isatty() or not sys.stderr.isatty()
    with click.progressbar(files, file=sys.stderr, hidden=hidden) as progress:
        for file in progress:
            try:
                readings = _read(file)
            except Refusal as refusal:
                if len(files) == 1 and form != "jsonl":
                    raise
                click.echo(printable(f"{file}: {refusal}"), err=True)
                if form == "jsonl":
                    click.echo(json.dumps({"file": file, "error": str(refusal)}))
                worst = _UNREADABLE
                continue
            if form == "json" and len(readings) > 1:
                raise _one_object_only()
            for index, marked in enumerate(map(mark, readings), start=1):
                worst = max(worst, NOT_MAGIC * (not marked.passes))
                if form != "text":
                    click.echo(
                        json.dumps(({"file": file} if form == "jsonl" else {}) | _record(marked))
                    )
                elif len(files) == len(readings) == 1:
                    click.echo("\n".join(_report(marked, any_numbers)))
                else:
                    name = printable(file) + (f" #{index}" if len(readings) > 1 else "")
                    click.echo(f"{name}: {_summary(marked, any_numbers)}")
    raise click.exceptions.Exit(worst)


def _one_object_only() -> Refusal:
    return refused("--format json gives one square, and here are several. Use --format jsonl.")


def _read(file: str) -> list[Reading]:
    try:
        readings = read_argument(file)
    except Gaps as gaps:
        advice = _("To fill in the gaps: magicviz solve {file}", file=printable(file))
        raise Refusal(f"{gaps} {advice}") from gaps
    for reading in readings:
        require_order(len(reading.square))
    return readings


def read_argument(file: str) -> list[Reading]:
    return read_squares(sys.stdin.buffer) if file == "-" else read_file(Path(file))


def _marker(any_numbers: bool, **request: Any) -> Callable[[Reading], Marked]:
    name, options = read_method(**request)
    if name is None and options:
        raise refused(
            "--{option} belongs to a method. Name one with -m.", option=next(iter(options))
        )
    method = None if name is None else choose_any_order(name, options).builder()
    if method and not method.square:
        raise refused("The method {method} builds no square to compare with.", method=method.name)

    @lru_cache(4)
    def fitted(order: int) -> LessonSpec | None:
        try:
            spec = choose(order, method, options)
        except Refusal:
            return None
        with suppress(UnfitOrder):
            spec.construction()
            return spec
        return None

    def mark(reading: Reading) -> Marked:
        spec = fitted(len(reading.square)) if method else None
        comparison = compare(reading.square, spec) if spec else None
        return Marked(reading, judge(reading.square, any_numbers), method, comparison)

    return mark


def _record(marked: Marked) -> dict[str, object]:
    record = with_built_by(marked.verdict) | {"ignored": marked.reading.ignored}
    if marked.method:
        _spec, first_wrong, slip, *_cells = marked.comparison or (None, None, None)
        fits = marked.comparison is not None
        record["against"] = {
            "method": marked.method.name,
            "fits": fits,
            "first_wrong": first_wrong,
            "slip": slip,
        }
    return record


def _report(marked: Marked, any_numbers: bool) -> Iterator[str]:
    """It begins with the square as it was read, so that a misreading would be seen."""
    verdict, comparison = marked.verdict, marked.comparison
    square, order = verdict["square"], verdict["order"]
    yield from (f"{order} × {order}", "")
    if order <= _SHOWN_UP_TO:
        yield from (*grid_lines(square), "")
    yield from _ignored(marked)
    if marked.method and not marked.passes:
        yield next(findings(verdict, any_numbers))
    else:
        yield from findings(verdict, any_numbers)
    if only_unusual(verdict):
        yield _("To count it as magic, add --any-numbers.")
    if marked.method:
        yield _against(marked)
        if comparison and comparison.first_wrong is not None:
            yield (
                _(SLIPS[comparison.slip])
                if comparison.slip
                else _("No usual slip explains the whole square") + "."
            )
    elif spec := built_by(verdict):
        yield _("To watch exactly this square being built: {command}", command=_command(spec))
        if (walk := spec.construction().whole_walk) and falls_back_after_multiples(walk):
            yield _("Falling back after each multiple of {order} is the same rule.", order=order)
    elif spec := turned_from(verdict):
        yield _("To watch it being built, turned or flipped: {command}", command=_command(spec))


def _summary(marked: Marked, any_numbers: bool) -> str:
    verdict = marked.verdict
    if marked.method:
        said = [_against(marked)]
    elif spec := verdict["magic"] and built_by(verdict):
        said = [_("Magic, as from: {command}", command=_command(spec))]
    else:
        said = list(islice(findings(verdict, any_numbers, terms=False), 2))
    return "  ".join((f"{verdict['order']} × {verdict['order']}.", *said, *_ignored(marked)))


def _against(marked: Marked) -> str:
    assert marked.method is not None
    name, comparison = printable(marked.method.name), marked.comparison
    if comparison is None:
        return _("{method} builds no square of this order.", method=name)
    if comparison.first_wrong is None:
        return _("It is exactly the square of {method}.", method=name)
    said = _("{number} is the first to go wrong", number=comparison.first_wrong)
    return f"{said}{f' ({comparison.slip})' if comparison.slip else ''}. {comparison.whereabouts()}"


def _ignored(marked: Marked) -> list[str]:
    ignored = marked.reading.ignored
    return [_("Ignored: {things}", things="; ".join(ignored))] if ignored else []


def _command(spec: LessonSpec) -> str:
    return " ".join(("magicviz", *spec.arguments()))
