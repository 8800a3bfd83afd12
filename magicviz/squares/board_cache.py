"""Remember what has been worked out about a board, for as long as the board exists."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from magicviz.base.arrays import np

F = TypeVar("F", bound=Callable[..., Any])


def per_board(function: F) -> F:
    """Cache a function's results by the identity of the read-only arrays that it is given.

    That costs nothing, and a read-only array always holds the same numbers. The other arguments
    must be hashable, and the result must not refer to the arrays.
    """
    results: dict[tuple[object, ...], object] = {}

    @wraps(function)
    def cached(*arguments: object) -> object:
        arrays = [argument for argument in arguments if isinstance(argument, np.ndarray)]
        if any(array.flags.writeable for array in arrays):
            return function(*arguments)
        key = tuple(id(each) if isinstance(each, np.ndarray) else each for each in arguments)
        if key not in results:
            results[key] = function(*arguments)
            for array in arrays:
                # Forget the result when the array goes, since a new one may then get its id.
                weakref.finalize(array, results.pop, key, None)
        return results[key]

    return cast(F, cached)
