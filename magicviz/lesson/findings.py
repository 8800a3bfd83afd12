"""Put the verdict on someone's own square into sentences."""

from collections.abc import Iterator

from magicviz.base.arrays import Objects
from magicviz.base.i18n import _
from magicviz.lesson.counting import cell_name
from magicviz.lesson.lines import line_name
from magicviz.squares.geometry import Grid
from magicviz.squares.verdict import Verdict, every_sum, only_unusual, repair, target

_MOST_LISTED = 12


def findings(
    verdict: Verdict, any_numbers: bool, most_lines: int = _MOST_LISTED, terms: bool = True
) -> Iterator[str]:
    """Yield sentences that say whether a square is magic, what is wrong, and how to mend it.

    At most `most_lines` wrong lines are named. With `terms`, its `properties` are named too.
    """
    target_sum = target(verdict, any_numbers)
    unusual = only_unusual(verdict)
    if unusual:
        largest = verdict["order"] ** 2
        yield _("Only its numbers are unusual: they are not 1 to {largest}.", largest=largest)
    elif verdict["magic"]:
        yield _("This is a magic square.")
    else:
        yield _("This is not a magic square.")
    if verdict["sums_agree"]:
        yield _("Every row, column and diagonal adds to {sum}.", sum=target_sum)
    yield from _wrong_lines(verdict, target_sum, most_lines)
    if verdict["repeated"]:
        yield _("Used more than once: {numbers}", numbers=list_numbers(verdict["repeated"]))
    if verdict["missing"] and not any_numbers and not unusual:
        yield _("Not used: {numbers}", numbers=list_numbers(verdict["missing"]))
    if terms:
        yield from properties(verdict)
    if not verdict["magic"]:
        yield from _repair_advice(verdict, any_numbers)


def properties(verdict: Verdict) -> Iterator[str]:
    """Yield a sentence for each name that mathematicians would give the square."""
    if verdict["semimagic"] and not verdict["sums_agree"]:
        yield _("It is semimagic: the rows and columns share a sum, but not both diagonals.")
    if verdict["pandiagonal"]:
        yield _("It is pandiagonal: diagonals that wrap round add up too.")
    if verdict["associative"]:
        yield _("It is associative: cells opposite through the centre share a sum.")
    if verdict["most_perfect"]:
        yield _(
            "It is most-perfect: every 2 × 2 block has one sum, "
            "and so do cells half way along a diagonal."
        )


def list_numbers(numbers: list[int] | Objects) -> str:
    """Write numbers with commas between them, cutting a long list short."""
    text = ", ".join(map(str, numbers[:_MOST_LISTED]))
    if len(numbers) > _MOST_LISTED:
        text += ", …"
    return text


def _wrong_lines(verdict: Verdict, target_sum: int, most_lines: int) -> Iterator[str]:
    """Yield a sentence for each of the first lines that miss, then a count if there are more."""
    grid = Grid(verdict["order"])
    misses = [(line, total) for line, total in enumerate(every_sum(verdict)) if total != target_sum]
    for line, total in misses[:most_lines]:
        name = line_name(grid, line)
        yield _("{line} adds to {total}, not {sum}.", line=name, total=total, sum=target_sum)
    if len(misses) > most_lines:
        yield _("In all, {count} lines miss.", count=len(misses))


def _repair_advice(verdict: Verdict, any_numbers: bool) -> Iterator[str]:
    """Yield the one swap or change that would make the square magic, if there is one."""
    new_numbers = repair(verdict, any_numbers)
    places = [cell_name(*cell) for cell in new_numbers]
    if len(places) == 2:
        yield _("Swapping {first} with {second} would mend it.", first=places[0], second=places[1])
    elif places:
        number = next(iter(new_numbers.values()))
        yield _("Changing {place} to {number} would mend it.", place=places[0], number=number)
