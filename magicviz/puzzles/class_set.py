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

PER_PAGE, MOST_PUZZLES, MOST_VERSIONS = 6, 12, 200
_MOST_PASSED_OVER = 3000  # sheets that are like an earlier one

Sheet = Sequence[Solution]


def class_set(first: Puzzle, puzzles: int, versions: int) -> Iterator[Sheet]:
    """Check the request at once. The puzzles are numbered on from the first."""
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
    if solution.square is None:
        lesson = SolutionLesson(solution)
        raise Refusal(str(lesson.caption(Moment.at(lesson.timeline, lesson.timeline.last))))
    return [solution]


def _sheets(first: Puzzle, puzzles: int, versions: int) -> Iterator[Sheet]:
    numbers = (1 + (number - 1) % len(PUZZLE_NUMBERS) for number in count(first.number))
    stream = (solve(make_puzzle(first.order, first.level, n, first.first)) for n in numbers)
    seen: set[frozenset[Cells]] = set()
    for _try in range(versions + _MOST_PASSED_OVER):
        sheet: list[Solution] = []
        while len(sheet) < puzzles:
            # No puzzle may give away another on its page, as two 3 × 3s often would.
            page, coming = sheet[len(sheet) // PER_PAGE * PER_PAGE :], next(stream)
            if all(coming.square != each.square for each in page) and all(
                coming.puzzle.cells != each.puzzle.cells for each in sheet
            ):
                sheet.append(coming)
        if (key := frozenset(each.puzzle.cells for each in sheet)) not in seen:
            seen.add(key)
            yield sheet
        if len(seen) == versions:
            return
    raise refused(
        "Only {count} different sheets were found. "
        "Put more puzzles on a sheet, or use a larger order.",
        count=len(seen),
    )
