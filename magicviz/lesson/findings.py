"""Put the verdict on someone's own square into sentences."""

from collections.abc import Iterator

from magicviz.base.arrays import Objects
from magicviz.base.i18n import N_, _
from magicviz.lesson.counting import cell_name
from magicviz.lesson.lines import line_name
from magicviz.squares.geometry import Grid
from magicviz.squares.verdict import Verdict, every_sum, only_unusual, repair, target

_MOST_LISTED = 12


def findings(
    verdict: Verdict, any_numbers: bool, most_lines: int = _MOST_LISTED, terms: bool = True
) -> Iterator[str]:
    goal = target(verdict, any_numbers)
    if unusual := only_unusual(verdict):
        yield _(
            "Only its numbers are unusual: they are not 1 to {largest}.",
            largest=verdict["order"] ** 2,
        )
    else:
        yield _("This is a magic square.") if verdict["magic"] else _("This is not a magic square.")
    if verdict["sums_agree"]:
        yield _("Every row, column and diagonal adds to {sum}.", sum=goal)
    misses = [(line, total) for line, total in enumerate(every_sum(verdict)) if total != goal]
    for line, total in misses[:most_lines]:
        name = line_name(Grid(verdict["order"]), line)
        yield _("{line} adds to {total}, not {sum}.", line=name, total=total, sum=goal)
    if len(misses) > most_lines:
        yield _("In all, {count} lines miss.", count=len(misses))
    if verdict["repeated"]:
        yield _("Used more than once: {numbers}", numbers=listed(verdict["repeated"]))
    if verdict["missing"] and not any_numbers and not unusual:
        yield _("Not used: {numbers}", numbers=listed(verdict["missing"]))
    if terms:
        yield from properties(verdict)
    if not verdict["magic"]:
        yield from _repair_advice(verdict, any_numbers)


def properties(verdict: Verdict) -> Iterator[str]:
    """What mathematicians would call it."""
    if verdict["semimagic"] and not verdict["sums_agree"]:
        yield _("It is semimagic: the rows and columns share a sum, but not both diagonals.")
    for holds, message in (
        (verdict["pandiagonal"], N_("It is pandiagonal: diagonals that wrap round add up too.")),
        (
            verdict["associative"],
            N_("It is associative: cells opposite through the centre share a sum."),
        ),
        (
            verdict["most_perfect"],
            N_(
                "It is most-perfect: every 2 × 2 block has one sum, "
                "and so do cells half way along a diagonal."
            ),
        ),
    ):
        if holds:
            yield _(message)


def _repair_advice(verdict: Verdict, any_numbers: bool) -> Iterator[str]:
    change = repair(verdict, any_numbers)
    places = [cell_name(*cell) for cell in change]
    if len(places) == 2:
        yield _("Swapping {first} with {second} would mend it.", first=places[0], second=places[1])
    elif places:
        yield _(
            "Changing {place} to {number} would mend it.",
            place=places[0],
            number=next(iter(change.values())),
        )


def listed(numbers: list[int] | Objects) -> str:
    return ", ".join(map(str, numbers[:_MOST_LISTED])) + ", …" * (len(numbers) > _MOST_LISTED)
