"""The commands that make a puzzle, and solve one."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

import click

from magicviz.base.i18n import N_, _
from magicviz.base.limits import MOST_DIGITS
from magicviz.base.refusal import refused
from magicviz.cli.checking import read_argument
from magicviz.cli.options import format_option, puzzle_options, read_puzzle
from magicviz.cli.parsing import Command, option
from magicviz.cli.printing import NOT_MAGIC, grid_lines, step_text
from magicviz.puzzles.lesson import SolutionLesson
from magicviz.puzzles.puzzle import as_cells, own_puzzle
from magicviz.puzzles.solution import Solution
from magicviz.puzzles.solution import solve as solve_puzzle
from magicviz.puzzles.words import instruction, still_to_place
from magicviz.squares.reading.files import read_cells_with_gaps


@click.command(
    cls=Command,
    help=N_("Print a square with gaps, which has one solution and needs no guessing."),
    epilog="magicviz puzzle 4\nmagicviz puzzle 3 --level hard --number 12 --first -4 --format json",
)
@click.argument("order")
@puzzle_options("--number", N_("Which puzzle, from 1 to 999999; by default, any."))
@format_option("text", "json")
def puzzle(order: str, form: str, **request: Any) -> None:
    made = read_puzzle(order, **request)
    if form == "json":
        named = {"order": made.order, "level": made.level, "number": made.number}
        click.echo(json.dumps(named | _record(solve_puzzle(made))))
        return
    command = f"magicviz steps {made.order} --puzzle {made.number} --level {made.level}"
    command += f" --first {made.first}" * (made.first != 1)
    heading = made.title, instruction(made, made.known_total), ""
    ending = (
        still_to_place(made.unused(made.clues)),
        _("To see it solved: {command}", command=command),
    )
    click.echo("\n".join((*heading, *grid_lines(made.cells), "", *ending)))


@click.command(
    cls=Command,
    help=N_(
        "Solve a square with gaps, and give the reason for each number; - reads standard input."
    ),
    epilog="magicviz solve homework.csv\nmagicviz puzzle 4 --level hard | magicviz solve -",
)
@click.argument("file", metavar="FILE")
@option("--any-numbers", is_flag=True, says=N_("Allow any numbers, so long as none repeats."))
@option("--sum", "total", type=int, metavar="S", says=N_("What every line must add to."))
@format_option("text", "json")
def solve(file: str, any_numbers: bool, total: int | None, form: str) -> None:
    if total is not None and abs(total) >= 10 ** (MOST_DIGITS + 2):
        raise refused("That sum is too large. A number has at most 18 digits.")
    cells, stated = read_cells_with_gaps(partial(read_argument, file))
    brought = own_puzzle(cells, any_numbers, stated if total is None else total)
    solution, notes = solve_puzzle(brought), []
    if total is None and stated is not None:
        notes.append(_("The file gives the total as {sum}.", sum=stated))
    if brought.cells != cells:
        notes.append(_("Each 0 was taken for a gap. If it is a number, add --any-numbers."))
    if form == "json":
        rules = [step.rule for step in solution.steps]
        click.echo(
            json.dumps(_record(solution) | {"solutions": solution.solutions, "rules": rules})
        )
    else:
        click.echo("\n".join(_report(solution, notes)))
    if solution.solutions != 1:
        raise click.exceptions.Exit(NOT_MAGIC)


def _record(solution: Solution) -> dict[str, object]:
    cells, square = solution.puzzle.cells, solution.square
    return {
        "puzzle": cells,
        "solution": square and as_cells(len(cells), square),
        "total": solution.total,
    }


def _report(solution: Solution, notes: list[str]) -> Iterator[str]:
    """It begins with the puzzle as it was read, so that a misreading would be seen."""
    brought, lesson = solution.puzzle, SolutionLesson(solution)
    yield from (f"{brought.order} × {brought.order}", "", *grid_lines(brought.cells), "", *notes)
    yield from (step_text(lesson, step) for step in lesson.steps)
    if solution.square:
        yield from ("", *grid_lines(as_cells(brought.order, solution.square)))
    if brought.numbers and solution.solutions == 0:
        yield _(
            "If it is not meant to hold 1 to {last}, add --any-numbers.",
            last=brought.numbers[-1],
        )
    elif solution.solutions != 1 and solution.solutions != 0 and brought.known_total is None:
        yield _("If you know the total, give it with --sum.")
