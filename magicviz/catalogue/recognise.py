"""Find the method that builds a square."""

from magicviz.catalogue.contents import reliable
from magicviz.catalogue.spec import choose
from magicviz.methods.method import Method
from magicviz.squares.verdict import Verdict, frenicle

# Every method has to be run to be compared, which above this order takes too long.
_LARGEST = 101


def recognise(verdict: Verdict) -> Method | None:
    """In any of the eight forms; a method that gives this very form is preferred.

    A sweep's options only turn and flip its square, so its default stands for them all.
    """
    order = verdict["order"]
    if order > _LARGEST or not (verdict["normal"] and verdict["sums_agree"]):
        return None
    built = [
        (method, choose(order, method.name).construction().square()) for method in reliable(order)
    ]
    built.sort(key=lambda pair: pair[1].tolist() != verdict["square"])
    return next(
        (method for method, square in built if frenicle(square) == verdict["frenicle"]), None
    )
