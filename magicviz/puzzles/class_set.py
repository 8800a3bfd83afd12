"""Choose the puzzles for a class: a different sheet for each pupil."""

from collections.abc import Iterator, Sequence
from itertools import count

from magicviz.base.refusal import Refusal, refused
from magicviz.lesson.moment import Moment
from magicviz.puzzles.lesson import SolutionLesson
from magicviz.puzzles.making import make_puzzle
from magicviz.puzzles.puzzle import PUZZLE_NUMBERS, Puzzle
from magicviz.puzzles.solution import Solution, solve
from magicviz.squares.editor import Cells

PER_PAGE = 6
MOST_PUZZLES = 12
MOST_VERSIONS = 200
_MOST_PASSED_OVER = 3000  # sheets that are like an earlier one

Sheet = Sequence[Solution]


def class_set(first: Puzzle, puzzles: int, versions: int) -> Iterator[Sheet]:
    """Make so many different `versions` of a sheet of so many `puzzles`.

    The request is checked at once, and each sheet is made when it is asked for. The puzzles are
    numbered on from the first.
    """
    if not 1 <= puzzles <= MOST_PUZZLES:
        raise refused(
            "A sheet holds from 1 to {most} puzzles, not {count}.", most=MOST_PUZZLES, count=puzzles
        )
    if not 1 <= versions <= MOST_VERSIONS:
        raise refused(
            "There can be from 1 to {most} versions, not {count}.",
            most=MOST_VERSIONS,
            count=versions,
        )
    return _sheets(first, puzzles, versions)


def own_sheet(solution: Solution) -> Sheet:
    """Make a sheet of a user's own puzzle, or refuse and say why it has no solution."""
    if solution.square is None:
        lesson = SolutionLesson(solution)
        ending = Moment.at(lesson.timeline, lesson.timeline.last)
        raise Refusal(str(lesson.caption(ending)))
    return [solution]


def _sheets(first: Puzzle, puzzles: int, versions: int) -> Iterator[Sheet]:
    """Yield sheets, no two of which have the same set of puzzles."""
    solutions = _solutions_from(first)
    seen: set[frozenset[Cells]] = set()
    for _try in range(versions + _MOST_PASSED_OVER):
        sheet = _fill_sheet(solutions, puzzles)
        contents = frozenset(solution.puzzle.cells for solution in sheet)
        if contents not in seen:
            seen.add(contents)
            yield sheet
        if len(seen) == versions:
            return
    raise refused(
        "Only {count} different sheets were found. "
        "Put more puzzles on a sheet, or use a larger order.",
        count=len(seen),
    )


def _solutions_from(first: Puzzle) -> Iterator[Solution]:
    """Solve the first puzzle and each one after it, going round to 1 after the last number."""
    for position in count(first.number):
        number = 1 + (position - 1) % len(PUZZLE_NUMBERS)
        yield solve(make_puzzle(first.order, first.level, number, first.first))


def _fill_sheet(solutions: Iterator[Solution], puzzles: int) -> Sheet:
    """Take the next puzzles that can share a sheet."""
    sheet: list[Solution] = []
    while len(sheet) < puzzles:
        candidate = next(solutions)
        page_start = len(sheet) // PER_PAGE * PER_PAGE
        # No puzzle may give away another on its page, as two 3 × 3s often would.
        gives_away = any(candidate.square == other.square for other in sheet[page_start:])
        repeats = any(candidate.puzzle.cells == other.puzzle.cells for other in sheet)
        if not gives_away and not repeats:
            sheet.append(candidate)
    return sheet
