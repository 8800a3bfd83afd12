"""Check an order, a method and its options together, and fill in the defaults."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from magicviz.catalogue.methods import METHODS, Method, fitting
from magicviz.catalogue.orders import require_order
from magicviz.core.events import Event
from magicviz.core.i18n import _, either
from magicviz.core.refusal import Refusal
from magicviz.lesson.construction import Construction


@dataclass(frozen=True)
class Choice:
    """A request that is known to work. Make one with `choose`."""

    order: int
    method: Method
    options: Mapping[str, object]

    def events(self) -> Iterator[Event]:
        return self.method.generator(self.order, **self.options)

    def construction(self) -> Construction:
        title = f"{self.order} × {self.order}  ·  {_(self.method.title)}"
        return self.method.lesson(title, self.events(), self.order, **self.options)

    def with_order(self, order: int) -> "Choice":
        """Keep the method if it still fits, and otherwise take the order's default."""
        if self.method.orders.accepts(order):
            return choose(order, self.method.name, self.options)
        return choose(order)

    def with_method(self, method: Method) -> "Choice":
        """Keep the options that the new method has too."""
        kept = {option.name: self.options.get(option.name) for option in method.options}
        return choose(self.order, method.name, kept)

    def with_option(self, name: str, value: object) -> "Choice":
        return choose(self.order, self.method.name, {**self.options, name: value})


def choose(
    order: object, name: str | None = None, options: Mapping[str, object] | None = None
) -> Choice:
    """Anything left out, or None, takes its default. Anything that does not fit is refused."""
    order = require_order(order)
    method = _method(order, name)
    given = {key: value for key, value in (options or {}).items() if value is not None}
    settled = {
        option.name: option.settle(given.pop(option.name, None)) for option in method.options
    }
    for stray in given:
        raise Refusal(_stray_option(method, stray))
    return Choice(order, method, settled)


def _method(order: int, name: str | None) -> Method:
    methods = fitting(order)
    if not methods:
        raise Refusal(_no_method(order))
    if name is None:
        return methods[0]
    method = next((method for method in METHODS if method.name == name), None)
    if method is None:
        cause = _("There is no method called {name!r}.", name=name)
    elif method not in methods:
        cause = _(method.orders.misfit, order=order, method=name)
    else:
        return method
    names = either([method.name for method in methods])
    raise Refusal(f"{cause} {_('For order {order} use {methods}.', order=order, methods=names)}")


def _no_method(order: int) -> str:
    if order == 2:
        return _(
            "There is no magic square of order 2: the top row a + b and the left column a + c "
            "could only be equal if b and c were the same number. Try order 3."
        )
    return _(
        "No method here builds order {order}, which is even but not a multiple of 4. "
        "Try order {below} or {above}.",
        order=order,
        below=order - 1,
        above=order + 1,
    )


def _stray_option(method: Method, name: str) -> str:
    owners = [other.name for other in METHODS if name in (option.name for option in other.options)]
    if not owners:
        return _("There is no option called {name!r}.", name=name)
    return _(
        "The method {method} has no {option} option. Leave it out, or use {owners}.",
        method=method.name,
        option=name,
        owners=either(owners),
    )
