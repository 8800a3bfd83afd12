"""Put each step of a solution into words: where to look, the sum to do, and the answer."""

from collections.abc import Sequence
from typing import NamedTuple

from magicviz.base.i18n import N_, _
from magicviz.lesson.counting import cell_name
from magicviz.lesson.frame import Explanation, Notes, Section
from magicviz.lesson.lines import line_name, signed
from magicviz.puzzles.puzzle import Knowledge, Puzzle, line_cells
from magicviz.puzzles.solution import SEARCH
from magicviz.puzzles.solver import CENTRE, CROSS, FAR_PAIR, LINE, TOTAL, Contradiction, Deduce
from magicviz.squares.geometry import Grid


class Told(NamedTuple):
    headline: str
    look: str
    task: str
    answer: str
    why: tuple[Section, ...] = ()


RULES = {
    TOTAL: N_("Find the total"),
    LINE: N_("Fill a line that has one gap"),
    CENTRE: N_("The centre is a third of the total"),
    FAR_PAIR: N_("A corner is half way between its far pair"),
    CROSS: N_("Find the one number that suits two lines"),
    SEARCH: N_("No reason left? Search"),
}
_MOST_TERMS, _MOST_PAIRS = 6, 8


def instruction(puzzle: Puzzle, total: int | None) -> str:
    if puzzle.numbers:
        use = _(
            "Use {first} to {last}, once each.",
            first=signed(puzzle.numbers[0]),
            last=signed(puzzle.numbers[-1]),
        )
    else:
        use = _("Use any whole numbers, so long as none repeats.")
    if total is None:
        return f"{use} " + _("Each row, column and diagonal must have the same sum.")
    return f"{use} " + _("Each row, column and diagonal must add to {sum}.", sum=signed(total))


def still_to_place(numbers: Sequence[int]) -> str:
    return _("Still to place: {numbers}", numbers=", ".join(map(signed, numbers)))


def tell_reason(reason: Deduce, knowledge: Knowledge) -> Told:
    """`knowledge` is from before the step."""
    tellers = {TOTAL: _total, LINE: _line, CENTRE: _centre, FAR_PAIR: _far_pair, CROSS: _cross}
    return tellers.get(reason.rule, _search)(reason, knowledge)


def tell_contradiction(
    broken: Contradiction, knowledge: Knowledge, worked_out: bool = False
) -> str:
    known, numbers, total = knowledge.known, knowledge.numbers, signed(knowledge.total or 0)
    places = [cell_name(*cell) for cell in broken.cells]
    match broken.cause:
        case "twice":
            message = N_("{number} would be there twice: at {one}, and at {other}.")
            return _(message, number=signed(known[broken.cells[0]]), one=places[0], other=places[1])
        case "stray" if numbers:
            message = N_("{number}, at {place}, is not from {first} to {last}.")
            if worked_out:
                message = N_(
                    "The clues lead to {number} at {place}, which is not from {first} to {last}."
                )
            return _(
                message,
                number=signed(known[broken.cells[0]]),
                place=places[0],
                first=signed(numbers[0]),
                last=signed(numbers[-1]),
            )
        case "sum":
            (line,) = broken.lines
            return _(
                "{line} adds to {total}, not {sum}.",
                line=_name(knowledge, line),
                total=signed(knowledge.sums[line]),
                sum=total,
            )
        case "third":
            return _("The centre must be a third of {sum}, which is not a whole number.", sum=total)
        case "half":
            one, other = (signed(known[cell]) for cell in broken.cells[1:])
            message = N_(
                "The number at {place} must be half way between {one} and {other}, and no whole "
                "number is."
            )
            return _(message, place=places[0], one=one, other=other)
        case "pair":
            (line,) = broken.lines
            message = N_("{line} needs {needs} more, and no two unused numbers make that.")
            return _(message, line=_name(knowledge, line), needs=signed(knowledge.needs(line)))
    if numbers:
        return _("The reasons ran out, so a search tried every way to fill the rest. None works.")
    return _("Taken together as equations, the lines have no answer in different whole numbers.")


def _total(reason: Deduce, knowledge: Knowledge) -> Told:
    total, order, numbers = signed(reason.number), knowledge.order, knowledge.numbers or range(0)
    if reason.lines:
        terms = _terms(knowledge, *reason.lines)
        working = f"{terms} = {total}"
        return Told(
            _("{line} is full", line=_name(knowledge, *reason.lines)),
            _("Add it up: every line must have the same sum."),
            _("What is {sum}?", sum=terms),
            _(
                "{working}, so every line must add to {sum}.",
                working=working,
                sum=total,
            ),
        )
    share = f"{signed(sum(numbers))} ÷ {order}"
    ends = {"first": signed(numbers[0]), "last": signed(numbers[-1]), "all": signed(sum(numbers))}
    adding = _(
        "{first} to {last} add to {all}, and the {order} rows share that equally.",
        order=order,
        **ends,
    )
    return Told(
        _("First find the total"),
        adding,
        f"{adding} " + _("What is {sum}?", sum=share),
        f"{adding} {share} = {total}.",
    )


def _line(reason: Deduce, knowledge: Knowledge) -> Told:
    (line,) = reason.lines
    so_far, total = knowledge.sums[line], signed(knowledge.total or 0)
    adding = f"{_terms(knowledge, line)} = {signed(so_far)}"
    rest = f"{total} − {_term(so_far)} = {signed(reason.number)}"
    return Told(
        _("{line} has one gap", line=_name(knowledge, line)),
        _("Add up its other numbers. What is missing?"),
        _("{working}. How much more makes {sum}?", working=adding, sum=total),
        _(
            "{working}, and {rest}.",
            working=adding,
            rest=rest,
        ),
    )


def _centre(reason: Deduce, knowledge: Knowledge) -> Told:
    why = Explanation(
        _("Why is the centre a third of the total?"),
        _(
            "Add the four lines through the centre: 4 totals. "
            "That is every cell once (3 totals), and the centre 3 more times. "
            "So 3 centres make 1 total."
        ),
    )
    if len(reason.cells) == 3:
        look = _(
            "The centre is half way between any two opposite cells, since it is a third of their "
            "line."
        )
        return Told(_("The centre is half way"), look, *_half_way(reason, knowledge), (why,))
    if reason.cell is None:
        headline, working = _("The total is three centres"), f"3 × {_term(reason.number // 3)}"
    else:
        headline, working = _("The centre is a third"), f"{signed(3 * reason.number)} ÷ 3"
    look = _("In every 3 × 3 magic square, the centre is a third of the total.")
    answer = f"{look} {working} = {signed(reason.number)}."
    return Told(headline, look, f"{look} " + _("What is {sum}?", sum=working), answer, (why,))


def _far_pair(reason: Deduce, knowledge: Knowledge) -> Told:
    why = Explanation(
        _("Why is a corner half way?"),
        _(
            "Its row and its diagonal add to the same as the two columns that miss it. "
            "Take away what they share: two corners make the far pair."
        ),
    )
    look = _("A corner is half way between its far pair: the two side cells that do not touch it.")
    return Told(_("A corner and its far pair"), look, *_half_way(reason, knowledge), (why,))


def _half_way(reason: Deduce, knowledge: Knowledge) -> tuple[str, str]:
    """The sum to do, and the answer."""
    half, *ends = (knowledge.known.get(cell) for cell in reason.cells)
    known = [end for end in ends if end is not None]
    one, other = known[0], known[-1]
    if half is None:
        working = f"({signed(one)} + {_term(other)}) ÷ 2"
        said = _(
            "The gap is half way between {one} and {other}.", one=signed(one), other=signed(other)
        )
    else:
        working = f"2 × {_term(half)} − {_term(one)}"
        said = _(
            "{half} is half way between {one} and the gap.", half=signed(half), one=signed(one)
        )
    return f"{said} " + _(
        "What is {sum}?", sum=working
    ), f"{said} {working} = {signed(reason.number)}."


def _cross(reason: Deduce, knowledge: Knowledge) -> Told:
    number, rows, workings = reason.number, [], []
    for line in reason.lines:
        needs = knowledge.needs(line)
        pairs = [
            f"{signed(n)} + {_term(needs - n)}"
            for n in sorted(knowledge.in_pairs(line))
            if 2 * n < needs
        ]
        label = _("{line} needs {needs}", line=_name(knowledge, line), needs=signed(needs))
        rows.append(
            f"{label}:  " + ",  ".join(pairs[:_MOST_PAIRS]) + ", …" * (len(pairs) > _MOST_PAIRS)
        )
        workings.append(f"{label} = {signed(number)} + {_term(needs - number)}.")
    return Told(
        _("Two lines cross here"),
        _("Each has two gaps. Which pairs of unused numbers could fill them?"),
        _("These pairs of unused numbers could fill the two lines. Which number is in both lists?"),
        " ".join(
            (
                _("Of the unused numbers, only {number} suits both.", number=signed(number)),
                *workings,
            )
        ),
        (Notes(tuple(rows)),),
    )


def _search(reason: Deduce, knowledge: Knowledge) -> Told:
    if knowledge.numbers:
        how = _("A search of every way to fill the rest finds only one that works.")
    else:
        how = _("Taken together as equations, the lines have only one answer.")
    return Told(
        _("The reasons run out"),
        how,
        how,
        f"{how} " + _("It has {number} here.", number=signed(reason.number)),
    )


def _terms(knowledge: Knowledge, line: int) -> str:
    cells = line_cells(knowledge.order)[line]
    first, *rest = (knowledge.known[cell] for cell in cells if cell in knowledge.known)
    terms = [signed(first), *map(_term, rest)]
    return " + ".join(terms if len(terms) <= _MOST_TERMS else [*terms[:2], "…", terms[-1]])


def _term(number: int) -> str:
    """As it is written after an operator."""
    return f"({signed(number)})" if number < 0 else str(number)


def _name(knowledge: Knowledge, line: int) -> str:
    return line_name(Grid(knowledge.order), line)
