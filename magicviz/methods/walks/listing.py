"""The programs of the walks: one with the Siamese rules spelled out, and one that wraps with %."""

from functools import partial

from magicviz.lesson.listing import Listing, Trace
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment
from magicviz.methods.walks.generator import WRAP_COLUMN, WRAP_ROW
from magicviz.squares.cells import PLACES, Cell, Move, NamedCell
from magicviz.timeline.events import Collide, Place, Stuck, Try, Wrap

_ROLES = {
    "first": Role.PLACED,
    "try": Role.TENTATIVE,
    WRAP_ROW: Role.WRAPPED,
    WRAP_COLUMN: Role.WRAPPED,
    "blocked": Role.BLOCKING,
    "fallback": Role.FALLBACK,
    "stuck": Role.BLOCKING,
    "place": Role.PLACED,
}


def siamese_listing(start: str, move: Move, fallback: Move) -> Listing:
    fields = {
        "misfit": "n % 2 == 0",
        "orders": "an odd number",
        "back_row": _plus("row", fallback.down),
    }
    for name, letter, cells, first in zip(("row", "col"), "rc", move, PLACES[start], strict=True):
        fields |= {
            f"start_{name}": first,
            f"move_{name}": _plus(name, cells),
            f"{name}_off": f"{letter} < 0" if cells < 0 else f"{letter} == n",
            f"{name}_on": f"{letter} >= 0" if cells < 0 else f"{letter} < n",
            f"far_{name}": "n - 1" if cells < 0 else "0",
        }
    return Listing("siamese", tuple(fields.items()), _ROLES, partial(_trace, spelled_out=True))


def any_walk_listing(start: Cell, move: Move, fallback: Move, **fit: str) -> Listing:
    """`fit` replaces the `misfit` and the `orders` that the numbers themselves call for."""
    named = isinstance(start, NamedCell) and PLACES[start.name]
    least = 1 + max(1, *map(abs, (*move, *fallback)), *(() if named else start))
    fields = {"misfit": f"n < {least}", "orders": f"at least {least}"} | fit
    for name, first, ahead, back in zip(
        ("row", "col"), named or start, move, fallback, strict=True
    ):
        fields |= {
            f"start_{name}": str(first),
            f"move_{name}": f"({_plus(name, ahead)} + n) % n" if ahead else name,
            f"back_{name}": f"({_plus(name, back)} + n) % n" if back else name,
        }
    return Listing("walk", tuple(fields.items()), _ROLES, partial(_trace, spelled_out=False))


def _plus(name: str, cells: int) -> str:
    return f"{name} {'-' if cells < 0 else '+'} {abs(cells)}"


def _trace(moment: Moment, spelled_out: bool) -> Trace:
    step, names = moment.step, ("k", "row", "col", "r", "c")
    if (attempt := step.find(Try)) is None:
        start = place.cell if (place := step.find(Place)) else (None, None)
        done = ["start", "first"] if place else []
        return Trace(tuple(done), dict(zip(names, (None, *start, None, None), strict=True)))
    collide, wrap = step.find(Collide), step.events[1]
    # With %, the cell is wrapped as soon as it is worked out.
    wrapped = collide.cell if collide else wrap.cell if isinstance(wrap, Wrap) else attempt.cell
    done, cell = ["try"], attempt.cell if spelled_out else wrapped
    for event in step.events[1 : moment.beat + 1]:
        if isinstance(event, Collide):
            done.append("blocked")
        elif isinstance(event, Wrap | Place | Stuck):
            cell = event.cell
            if "blocked" in done and "fallback" not in done:
                done.append("fallback")
            if spelled_out or not isinstance(event, Wrap):
                done.append(step.rule if isinstance(event, Wrap) else event.kind)
    return Trace(
        tuple(done), dict(zip(names, (attempt.number, *attempt.origin, *cell), strict=True))
    )
