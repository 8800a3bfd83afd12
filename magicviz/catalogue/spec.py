"""Check an order, a method, its options and a topic together, and fill in the defaults."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from magicviz.base.i18n import N_, _, either
from magicviz.base.limits import MAX_ORDER
from magicviz.base.refusal import Refusal, refused
from magicviz.catalogue.contents import METHODS, fitting, reliable
from magicviz.catalogue.topics import TOPICS, Topic
from magicviz.lesson.building.construction import Construction, Setup
from magicviz.lesson.lesson import Lesson
from magicviz.methods.method import Method, Property
from magicviz.methods.orders import require_order
from magicviz.squares.analysis import is_magic
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Event
from magicviz.timeline.timeline import FEW


@dataclass(frozen=True)
class LessonSpec:
    """A request that is known to work. Make one with `choose`."""

    order: int
    method: Method | None  # None at order 2, where no method is the default
    options: Mapping[str, object]
    topic: Topic
    size_chosen: bool = field(default=False, compare=False)  # by the user, and not by default
    # The construction, once made. The topics of one square share it, and so its recording.
    _made: list[Construction] = field(default_factory=list, compare=False, repr=False)

    @property
    def name(self) -> str:
        """Such as "3-siamese-up-left" or "4-tiled-constant", for naming files."""
        parts = (
            self.order,
            self.method and Path(self.method.name).stem,
            not self.topic.builds and self.topic.name,
        )
        return "-".join(str(part) for part in parts if part)

    @property
    def file(self) -> Path | None:
        """The method's file, if it is a user's own."""
        return self.method.file if self.method else None

    @property
    def fewest_steps(self) -> int:
        """What is certain at once. A topic is only counted once its square has been worked out."""
        return self.order if self.topic.grows and self.builder().reliable else 1

    def events(self) -> Iterator[Event]:
        return self.builder().generator(self.order, **self.options)

    def builder(self) -> Method:
        if self.method is None:
            raise Refusal(_no_square_of_two())
        return self.method

    def construction(self) -> Construction:
        if not self._made:
            method = self.builder()
            setup = Setup(
                self._titled(self.method_title()),
                self.order,
                self.events(),
                method.rules,
                self.options,
                method.listing and method.listing(self.options),
            )
            self._made.append(method.lesson(setup))
        return self._made[0]

    def lesson(self) -> Lesson:
        lesson = self.topic.lesson(self.title(), self.construction)
        lesson.title = self.title()  # a shared construction may date from another language
        return lesson

    def title(self) -> str:
        topic = self.topic
        return self._titled(self.method_title() if topic.builds else self.topic_title(topic))

    def method_title(self) -> str:
        method = self.builder()
        return method.titled(self.options) if method.titled else _(method.title)

    def arguments(self) -> list[str]:
        """What names this square on the command line."""
        method, words = self.builder(), []
        for option in method.options:
            if (value := self.options[option.name]) != option.settle(
                None, self.order
            ) or method.board_options:
                words += [f"--{option.name}", option.write(value)]
        return [str(self.order), "-m", method.name, *words]

    @property
    def has_code(self) -> bool:
        return bool(self.topic.builds and self.builder().listing)

    def topic_title(self, topic: Topic) -> str:
        return _(topic.title, sum=Grid(self.order).constant)

    def topics(self) -> list[Topic]:
        """Those that apply. One that needs a look at the square counts once that is finished."""
        fit = (topic for topic in TOPICS if topic.fits(self.order, self.method))
        return [topic for topic in fit if all(self._has(each, wait=False) for each in topic.needs)]

    def next_topic(self) -> Topic | None:
        return next((t for t in self.topics() if TOPICS.index(t) > TOPICS.index(self.topic)), None)

    def with_order(self, order: int) -> "LessonSpec":
        """Keep the method and its options where they still fit, and start building again."""
        method = self.method
        if not method or not method.orders.accepts(order) or (order == 2 and method.square):
            return replace(choose(order), size_chosen=True)
        spec = replace(choose(order, method), size_chosen=True)
        for option in method.options:
            if (value := self.options[option.name]) != option.settle(None, self.order):
                with suppress(Refusal):
                    spec = spec.with_option(option.name, option.resized(value, self.order, order))
        return spec

    def with_method(self, method: Method) -> "LessonSpec":
        """Keep the options that it has too, and a size that the user chose, if it fits."""
        kept = {option.name: self.options.get(option.name) for option in method.list_options}
        if self.size_chosen and method.orders.accepts(self.order):
            return replace(choose(self.order, method, kept), size_chosen=True)
        return choose(
            method.clearest_order or next(filter(method.orders.accepts, count(3))), method, kept
        )

    def with_option(self, name: str, value: object) -> "LessonSpec":
        spec = choose(self.order, self.builder(), {**self.options, name: value})
        return replace(spec, size_chosen=self.size_chosen)

    def with_topic(self, name: str) -> "LessonSpec":
        topic = next((topic for topic in TOPICS if topic.name == name), None)
        if topic is None:
            cause = _("There is no topic called {name!r}.", name=name)
        elif not topic.fits(self.order, self.method):
            cause = (
                _(topic.misfit, topic=name) if self.method else _("Order 2 has no magic square.")
            )
        elif unmet := [each for each in topic.needs if not self._has(each, wait=True)]:
            message = N_("The topic {topic} is not true of this square.")
            if is_magic in unmet and self.builder().walks:
                message = N_("The topic {topic} needs a magic square, and this walk makes none.")
            cause = _(message, topic=name)
        else:
            return replace(self, topic=topic)
        names = either([topic.name for topic in self.topics()])
        raise Refusal(f"{cause} " + _("Here use the topic {topics}.", topics=names))

    def _has(self, wanted: Property, wait: bool) -> bool:
        if wanted in self.builder().always:
            return True
        built = self.construction()
        built.timeline.record(FEW)
        return (wait or built.timeline.complete) and wanted(built.geometry, built.finished())

    def _titled(self, subject: str) -> str:
        return f"{self.order} × {self.order}  ·  {subject}"


def choose(
    order: object,
    method: Method | str | None = None,
    options: Mapping[str, object] | None = None,
    topic: str | None = None,
) -> LessonSpec:
    """Anything left out, or None, takes its default. Anything that does not fit is refused."""
    order = require_order(order)
    method = _method(order, method)
    given = {key: value for key, value in (options or {}).items() if value is not None}
    own = method.options if method else ()
    settled = {option.name: option.settle(given.pop(option.name, None), order) for option in own}
    if given:
        raise Refusal(_stray_option(order, method, next(iter(given))))
    first = next(each for each in TOPICS if each.fits(order, method))
    spec = LessonSpec(order, method, settled, first)
    return spec if topic is None else spec.with_topic(topic)


def choose_any_order(method: Method | str | None, options: Mapping[str, object]) -> LessonSpec:
    """Check a method and its options where no order is given: at the largest that it takes."""
    known = next((each for each in METHODS if each.name == method), method or METHODS[0])
    if not isinstance(known, Method):
        names = either([each.name for each in METHODS])
        raise Refusal(
            _("There is no method called {name!r}.", name=method)
            + " "
            + _("Use {methods}.", methods=names)
        )
    return choose(next(filter(known.orders.accepts, range(MAX_ORDER, 0, -1))), known, options)


def is_method_file(name: object) -> bool:
    return not isinstance(name, Method) and str(name).lower().endswith(".py")


def no_listing() -> Refusal:
    names = either([method.name for method in METHODS if method.listing])
    return refused("There is code only for building with {methods}.", methods=names)


def _method(order: int, wanted: Method | str | None) -> Method | None:
    methods = reliable(order)
    if wanted is None:
        return methods[0] if methods else None
    method = (
        wanted
        if isinstance(wanted, Method)
        else next((m for m in METHODS if m.name == wanted), None)
    )
    if method and method.orders.accepts(order):
        return method
    if is_method_file(wanted):
        message = N_("{name!r} is a Python file. Only -m and File › Open a method run one.")
        cause = _(message, name=str(wanted))
    elif method is None:
        cause = _("There is no method called {name!r}.", name=wanted)
    elif method.file:
        raise refused(method.orders.misfit)
    elif not methods:
        raise Refusal(_no_square_of_two())
    else:
        cause = _(method.orders.misfit, order=order, method=method.name)
    names = either([method.name for method in methods or fitting(order)])
    raise Refusal(f"{cause} " + _("For order {order} use {methods}.", order=order, methods=names))


def _no_square_of_two() -> str:
    return _(
        "There is no magic square of order 2: the top row a + b and the left column a + c "
        "could only be equal if b and c were the same number. Try order 3."
    )


def _stray_option(order: int, method: Method | None, name: str) -> str:
    owners = [other for other in METHODS if name in (option.name for option in other.options)]
    if not owners:
        return _("There is no option called {name!r}.", name=name)
    if method is None:
        return _no_square_of_two()
    if not owners[0].orders.accepts(order):
        return _(
            "The method {method} has no {option} option, and nor has any other for order {order}. "
            "Leave it out.",
            method=method.name,
            option=name,
            order=order,
        )
    return _(
        "The method {method} has no {option} option. Leave it out, or use {owners}.",
        method=method.name,
        option=name,
        owners=either([owner.name for owner in owners]),
    )
